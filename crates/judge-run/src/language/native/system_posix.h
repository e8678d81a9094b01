/* What runtime.c needs of POSIX: a clock, and that no crash or kill loses prints and facts.
 *
 * A user's global named `open`, `write` or `raise` takes the place of that function, so their less
 * known relatives are called here. */
#pragma once

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <time.h>

enum { LINE_BYTES = 8192, HANDLER_STACK_BYTES = 65536, TICK_MICROSECONDS = 10000 };
/* How near to the end of the stack an access is taken to have run off it. */
enum { ABOVE_MAIN_BYTES = 1 << 20, LARGE_FRAME_BYTES = 32 << 20 };
enum { NANOSECONDS = 1000000000 };

static long long nanoseconds_now(int wants_processor_time) {
    struct timespec now;
    clock_gettime(wants_processor_time ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC, &now);
    return (long long)now.tv_sec * NANOSECONDS + now.tv_nsec;
}

static void note(const char *fact) {
    int facts = openat(AT_FDCWD, "judge-facts", O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
    struct iovec line[] = {{(void *)fact, strlen(fact)}, {"\n", 1}};
    if (writev(facts, line, 2) < 0) {
        return;
    }
}

/* Standard input is empty, so any read meets its end. */
static void note_read_input(void) {
    static volatile sig_atomic_t is_noted;
    if (!is_noted && feof_unlocked(stdin)) {
        is_noted = 1;
        note("read-input");
    }
}

/* Flushes only a stream that stood still for a whole tick, and so is not in mid-print. */
static void on_tick(int number, siginfo_t *about, void *context) {
    static long last_position;
    (void)number, (void)about, (void)context;
    note_read_input();
    if (ftrylockfile(stdout) == 0) {
        long position = ftell(stdout);
        if (position == last_position) {
            fflush(stdout);
        }
        last_position = position;
        funlockfile(stdout);
    }
}

static uintptr_t stack_end;

/* Only this run can tell whether the stack ran out: a checked build has other frames. */
static void on_crash(int number, siginfo_t *about, void *context) {
    uintptr_t address = (uintptr_t)about->si_addr;
    int is_past_the_stack = number == SIGSEGV && address < stack_end + ABOVE_MAIN_BYTES &&
                            address > stack_end - LARGE_FRAME_BYTES;
    (void)context;
    note(is_past_the_stack ? "fault deep-recursion 0" : "fault other 0");
    note_read_input();
    if (ftrylockfile(stdout) == 0) {
        fflush(stdout);
    }
    pthread_kill(pthread_self(), number);
}

/* A probe's handler stays. */
static void handle(int number, void (*handler)(int, siginfo_t *, void *), int flags) {
    struct sigaction action = {.sa_sigaction = handler, .sa_flags = SA_ONSTACK | SA_SIGINFO | flags};
    struct sigaction before;
    sigfillset(&action.sa_mask);
    if (sigaction(number, NULL, &before) != 0 || !(before.sa_flags & SA_SIGINFO)) {
        sigaction(number, &action, NULL);
    }
}

static void watch_crashes(void) {
    static char handler_stack[HANDLER_STACK_BYTES];
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP, SIGFPE};
    struct rlimit stack;

    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack_end = (uintptr_t)__builtin_frame_address(0) - stack.rlim_cur;
    }
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
        handle(crashes[index], on_crash, (int)SA_RESETHAND);
    }
}

/* No buffer at all would make a loop of prints many times slower, and a thread would slow malloc.
 * The ticks count processor time, which cuts no sleep short. */
static void watch_streams(void) {
    static char line[LINE_BYTES];
    const struct timeval tick = {.tv_usec = TICK_MICROSECONDS};

    setvbuf(stdout, line, _IOLBF, sizeof line);
    handle(SIGPROF, on_tick, SA_RESTART);
    setitimer(ITIMER_PROF, &(struct itimerval){tick, tick}, NULL);
    atexit(note_read_input);
}
