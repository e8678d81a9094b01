/* What runtime.c needs of Windows: a clock, and that no crash or kill loses prints and facts. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HANDLER_STACK_BYTES = 65536, TICK_MILLISECONDS = 10, NANOSECONDS = 1000000000 };

/* Processor time moves in steps of 16 ms here, so real time always serves. */
static long long nanoseconds_now(int wants_processor_time) {
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    (void)wants_processor_time;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * NANOSECONDS +
           count.QuadPart % rate.QuadPart * NANOSECONDS / rate.QuadPart;
}

/* It allocates nothing, since a crash may have damaged the heap. */
static void note(const char *fact) {
    DWORD written = 0;
    HANDLE facts = CreateFileW(L"judge-facts", FILE_APPEND_DATA, FILE_SHARE_WRITE, NULL,
                               OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    WriteFile(facts, fact, (DWORD)strlen(fact), &written, NULL);
    WriteFile(facts, "\n", 1, &written, NULL);
    CloseHandle(facts);
}

/* Standard input is empty, so any read meets its end. */
static void note_read_input(void) {
    static volatile LONG is_noted;
    if (feof(stdin) && !InterlockedExchange(&is_noted, 1)) {
        note("read-input");
    }
}

static void end_in_crash(DWORD status) {
    note(status == STATUS_STACK_OVERFLOW ? "fault deep-recursion 0" : "fault other 0");
    note_read_input();
    fflush(stdout);
    TerminateProcess(GetCurrentProcess(), status);
}

/* C++ throws its exceptions this way too, under a status of its own. */
static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD status = exception->ExceptionRecord->ExceptionCode;
    switch (status) {
    case STATUS_ACCESS_VIOLATION:
    case STATUS_STACK_OVERFLOW:
    case STATUS_ILLEGAL_INSTRUCTION:
    case STATUS_INTEGER_DIVIDE_BY_ZERO:
    case STATUS_INTEGER_OVERFLOW:
        end_in_crash(status);
        break;
    default:
        break;
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

/* The older C library would exit with 3, as any program may. This is the newer one's status. */
static void on_abort(int number) {
    (void)number;
    fflush(stderr);
    end_in_crash(STATUS_STACK_BUFFER_OVERRUN);
}

static void watch_crashes(void) {
    ULONG handler_stack = HANDLER_STACK_BYTES;
    SetThreadStackGuarantee(&handler_stack);
    AddVectoredExceptionHandler(1, on_exception);
    signal(SIGABRT, on_abort);
}

static DWORD WINAPI keep_flushing(void *unused) {
    (void)unused;
    for (;;) {
        Sleep(TICK_MILLISECONDS);
        note_read_input();
        fflush(stdout);
    }
    return 0;
}

/* Windows cannot buffer by lines, and no buffer at all would slow a loop of prints many times. */
static void watch_streams(void) {
    CreateThread(NULL, HANDLER_STACK_BYTES, keep_flushing, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION,
                 NULL);
    atexit(note_read_input);
}
