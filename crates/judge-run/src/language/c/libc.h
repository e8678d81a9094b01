/* The C library's functions that do not return `int`, or that take a size, under their headers.
 * A call with no declaration assumes `int` for both. Compilers know <math.h> by themselves.
 * prototypes.rs picks from these lines. */

/* string.h */
void *memccpy(void *, const void *, int, __SIZE_TYPE__);
void *memchr(const void *, int, __SIZE_TYPE__);
int memcmp(const void *, const void *, __SIZE_TYPE__);
void *memcpy(void *, const void *, __SIZE_TYPE__);
void *memmove(void *, const void *, __SIZE_TYPE__);
void *memset(void *, int, __SIZE_TYPE__);
char *index(const char *, int);
char *rindex(const char *, int);
char *stpcpy(char *, const char *);
char *stpncpy(char *, const char *, __SIZE_TYPE__);
char *strcat(char *, const char *);
char *strchr(const char *, int);
char *strcpy(char *, const char *);
__SIZE_TYPE__ strcspn(const char *, const char *);
char *strdup(const char *);
char *strerror(int);
__SIZE_TYPE__ strlen(const char *);
int strncasecmp(const char *, const char *, __SIZE_TYPE__);
char *strncat(char *, const char *, __SIZE_TYPE__);
int strncmp(const char *, const char *, __SIZE_TYPE__);
char *strncpy(char *, const char *, __SIZE_TYPE__);
char *strndup(const char *, __SIZE_TYPE__);
__SIZE_TYPE__ strnlen(const char *, __SIZE_TYPE__);
char *strpbrk(const char *, const char *);
char *strrchr(const char *, int);
char *strsep(char **, const char *);
__SIZE_TYPE__ strspn(const char *, const char *);
char *strstr(const char *, const char *);
char *strtok(char *, const char *);
char *strtok_r(char *, const char *, char **);

/* stdlib.h */
void *aligned_alloc(__SIZE_TYPE__, __SIZE_TYPE__);
double atof(const char *);
long atol(const char *);
long long atoll(const char *);
void *bsearch(const void *, const void *, __SIZE_TYPE__, __SIZE_TYPE__, int (*)(const void *, const void *));
void *calloc(__SIZE_TYPE__, __SIZE_TYPE__);
double drand48(void);
char *getenv(const char *);
long labs(long);
long long llabs(long long);
long lrand48(void);
void *malloc(__SIZE_TYPE__);
void qsort(void *, __SIZE_TYPE__, __SIZE_TYPE__, int (*)(const void *, const void *));
long random(void);
void *realloc(void *, __SIZE_TYPE__);
double strtod(const char *, char **);
float strtof(const char *, char **);
long strtol(const char *, char **, int);
long double strtold(const char *, char **);
long long strtoll(const char *, char **, int);
unsigned long strtoul(const char *, char **, int);
unsigned long long strtoull(const char *, char **, int);

/* time.h */
long clock(void);
char *ctime(const long *);
double difftime(long, long);
long time(long *);

/* GNU's own, which no header declares unless _GNU_SOURCE is set. */
void *memmem(const void *, __SIZE_TYPE__, const void *, __SIZE_TYPE__);
void *memrchr(const void *, int, __SIZE_TYPE__);
char *strcasestr(const char *, const char *);
char *strchrnul(const char *, int);
