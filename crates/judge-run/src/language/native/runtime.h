/* What the C and C++ drivers share. It stands above the user's code, so it includes nothing and
 * every name starts with judge_. The typedefs outlive a later `#define int long long`. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ judge_size;
typedef int judge_status;

/* Opens the input and the result. */
void judge_begin(void);
void judge_start_clock(void);
void judge_stop_clock(void);
/* Completes the record; main returns what this returns. */
judge_status judge_finish(void);
/* Tells the judge a fact of the call. A signal handler may do so. */
void judge_note(const char *fact);
/* Ends the process: `solution` cannot take or give the problem's types. */
__attribute__((noreturn)) void judge_misdeclared(void);

/* Each takes the next value of the input, which must be of that kind. */
long long judge_read_integer(void);
double judge_read_double(void);
judge_size judge_read_list_length(void);
judge_size judge_read_string_length(void);
void judge_read_bytes(char *bytes, judge_size count);

void judge_write_json(const char *json);
void judge_write_signed(long long value);
void judge_write_unsigned(unsigned long long value);
void judge_write_double(double value);
void judge_write_string(const char *bytes, judge_size count);

#ifdef __cplusplus
}
#endif
