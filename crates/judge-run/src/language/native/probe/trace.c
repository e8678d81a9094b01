/* As in system_posix.h, a user's global may take the place of `open` or `write`, so neither is called. */
#include "trace.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <time.h>
#include <unwind.h>

enum { MAX_FRAMES = 2048, ADDRESS_BYTES = 18, WORDS_BYTES = 512, TICK_NANOSECONDS = 1000000 };

struct trace {
    char *end;
    size_t frames_left;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *state) {
    struct trace *trace = state;
    int is_interrupted = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &is_interrupted);
    /* A return address lies just past its call, perhaps on the next line. */
    address -= !is_interrupted;
    trace->end += snprintf(trace->end, ADDRESS_BYTES, "%lx,", (unsigned long)address);
    return --trace->frames_left ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static int facts_file(void) {
    static int facts = -1;
    if (facts < 0) {
        facts = openat(AT_FDCWD, "judge-facts", O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
    }
    return facts;
}

void judge_note_stack(const char *kind, size_t frames, const char *words) {
    static char addresses[MAX_FRAMES * ADDRESS_BYTES];
    struct trace trace = {addresses, frames < MAX_FRAMES ? frames : MAX_FRAMES};
    _Unwind_Backtrace(add_frame, &trace);
    struct iovec line[] = {
        {(void *)kind, strlen(kind)},
        {" ", 1},
        {addresses, (size_t)(trace.end - addresses)},
        {" ", 1},
        {(void *)words, strlen(words)},
        {"\n", 1},
    };
    if (writev(facts_file(), line, sizeof line / sizeof *line) < 0) {
        _Exit(EXIT_FAILURE);
    }
}

void judge_fail(const char *cause, const char *message) {
    static char words[WORDS_BYTES];
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, NULL);
    snprintf(words, sizeof words, "%s %s", cause, message);
    judge_note_stack("fault-at", MAX_FRAMES, words);
    _Exit(EXIT_FAILURE);
}

void judge_fail_on_line(const char *cause, unsigned line) {
    dprintf(facts_file(), "fault %s %u\n", cause, line);
    _Exit(EXIT_FAILURE);
}

void judge_on_ticks(void (*handler)(int)) {
    const struct timespec tick = {.tv_nsec = TICK_NANOSECONDS};
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGVTALRM};
    timer_t timer;
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
    if (timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0) {
        timer_settime(timer, 0, &(struct itimerspec){tick, tick}, NULL);
    }
}

size_t judge_setting(const char *name) {
    enum { DECIMAL = 10 };
    const char *value = getenv(name);
    return value ? strtoul(value, NULL, DECIMAL) : 0;
}
