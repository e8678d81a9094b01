/* Notes the stack at each tick, and ends the process when its time is up. */
#include "trace.h"

#include <errno.h>
#include <stdlib.h>
#include <time.h>

/* Enough to reach the caller from the depths of a sort. */
enum { FRAMES = 96, MILLISECONDS = 1000, NANOSECONDS_A_MILLISECOND = 1000000 };

static long deadline;

static void take_sample(int number) {
    int interrupted_error = errno;
    struct timespec spent;
    (void)number;
    judge_note_stack("sample-at", FRAMES, "");
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    if (spent.tv_sec * MILLISECONDS + spent.tv_nsec / NANOSECONDS_A_MILLISECOND >= deadline) {
        _Exit(EXIT_SUCCESS);
    }
    errno = interrupted_error;
}

__attribute__((constructor(101))) static void start_sampling(void) {
    deadline = (long)judge_setting("JUDGE_SAMPLING_MS");
    /* The unwinder sets itself up on first use, which a signal handler could not do safely. */
    judge_note_stack("sample-at", 1, "");
    judge_on_ticks(take_sample);
}
