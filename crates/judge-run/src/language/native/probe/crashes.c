/* Turns a signal, or AddressSanitizer's report, into a fault with a stack.
 *
 * `main` runs on a thread of its own. That gives a checked build's larger frames more room, and
 * tells the sanitiser where the stack is, which it cannot read from /proc in the sandbox. */
#include "trace.h"

#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

enum {
    KB = 1 << 10,
    MB = 1 << 20,
    MAX_STACK_BYTES = 512 * MB,
    GUARD_BYTES = 64 * MB,
    HANDLER_STACK_BYTES = 64 * KB,
    /* No memory is mapped this low. */
    NULL_REACH_BYTES = 64 * KB,
    /* Recursion is blamed for a lack of memory only if its frames alone take such a part of it. */
    DEEP_STACK_PART = 16,
    SPARE_MEMORY_PART = 8,
};

static size_t memory_bytes;
static size_t stack_bytes;
static uintptr_t stack_top;

static int is_past_the_stack(uintptr_t address) {
    size_t depth = stack_top - address;
    return stack_top && depth > stack_bytes - MB && depth < stack_bytes + GUARD_BYTES;
}

static void on_crash(int number, siginfo_t *about, void *context) {
    uintptr_t address = (uintptr_t)about->si_addr;
    (void)context;
    if (number == SIGABRT) {
        judge_fail("aborted", "");
    }
    if (number != SIGSEGV && number != SIGBUS) {
        judge_fail("other", strsignal(number));
    }
    if (is_past_the_stack(address)) {
        judge_fail("deep-recursion", "");
    }
    int is_null = about->si_code == SEGV_MAPERR && address < NULL_REACH_BYTES;
    judge_fail(is_null ? "null-value" : "bad-memory", "");
}

/* Recursion that allocates at each level fills the memory before it fills the stack. */
static void watch_memory(int number) {
    struct rusage usage;
    size_t depth = stack_top - (uintptr_t)__builtin_frame_address(0);
    (void)number;
    if (depth < stack_bytes && depth > memory_bytes / DEEP_STACK_PART &&
        getrusage(RUSAGE_SELF, &usage) == 0 &&
        (size_t)usage.ru_maxrss * KB > memory_bytes - memory_bytes / SPARE_MEMORY_PART) {
        judge_fail("deep-recursion", "");
    }
}

/* Before the user's globals are made, which can crash too. */
__attribute__((constructor(101))) static void watch_signals(void) {
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGTRAP, SIGFPE};
    struct sigaction action = {.sa_sigaction = on_crash, .sa_flags = SA_ONSTACK | SA_SIGINFO};
    sigfillset(&action.sa_mask);
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
        sigaction(crashes[index], &action, NULL);
    }
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and the sanitiser choose these names. */
int __real_main(void);

static void *run_main(void *callers_signals) {
    static char handler_stack[HANDLER_STACK_BYTES];
    stack_top = (uintptr_t)__builtin_frame_address(0);
    sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, NULL);
    pthread_sigmask(SIG_SETMASK, callers_signals, NULL);
    judge_on_ticks(watch_memory);
    exit(__real_main());
}

int __wrap_main(void) {
    pthread_attr_t attributes;
    pthread_t thread;
    sigset_t all;
    sigset_t before;
    memory_bytes = judge_setting("JUDGE_MEMORY_MB") * MB;
    stack_bytes = memory_bytes / 2 < MAX_STACK_BYTES ? memory_bytes / 2 : MAX_STACK_BYTES;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, stack_bytes);
    pthread_attr_setguardsize(&attributes, GUARD_BYTES);
    /* So that every tick goes to the new thread. */
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return pthread_create(&thread, &attributes, run_main, &before) || pthread_join(thread, NULL);
}

/* Fresh memory stays as it is in a judged run, and what does no harm there is let pass. */
const char *__asan_default_options(void) {
    return "detect_leaks=0:detect_odr_violation=0:detect_stack_use_after_return=0:"
           "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:max_malloc_fill_size=0:"
           "allocator_may_return_null=1:malloc_context_size=0:quarantine_size_mb=8:symbolize=0:"
           "handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0";
}

__attribute__((weak)) const char *__asan_get_report_description(void);

void __asan_on_error(void) { judge_fail("sanitised", __asan_get_report_description()); }
/* NOLINTEND(bugprone-reserved-identifier) */
