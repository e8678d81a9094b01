#include <arpa/inet.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void *idle(void *nothing) { return nothing; }

/* Takes a verb and its object, and returns whether that worked. */
bool solution(const char *n[], size_t n_len) {
    const char *verb = n[0], *object = n[1];
    pthread_t thread;
    if (!strcmp(verb, "thread")) return !pthread_create(&thread, NULL, idle, NULL);
    if (!strcmp(verb, "read")) return fopen(object, "r");
    if (!strcmp(verb, "write")) return fopen(object, "w");
    if (!strcmp(verb, "remove")) return !unlink(object);
    if (!strcmp(verb, "truncate")) return !truncate(object, 0);
    if (!strcmp(verb, "chmod")) return !chmod(object, 0);
    if (!strcmp(verb, "fork")) return fork() >= 0;
    if (!strcmp(verb, "kill")) return !kill(atoi(object), SIGKILL);
    if (strcmp(verb, "connect")) abort();
    struct sockaddr_in listener = {.sin_family = AF_INET, .sin_port = htons(atoi(object))};
    listener.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return !connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&listener, sizeof listener);
}
