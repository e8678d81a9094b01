/* Writes the stack among the facts, as addresses that the judge turns into lines. */
#pragma once

#include <stddef.h>

/* Notes `KIND ADDRESS,ADDRESS,... WORDS`, innermost first. A signal handler may do so. */
void judge_note_stack(const char *kind, size_t frames, const char *words);
/* Ends the process with a fault of this cause, at the caller's place. */
__attribute__((noreturn)) void judge_fail(const char *cause, const char *message);
/* The same, on a line of the user's file that is known already. */
__attribute__((noreturn)) void judge_fail_on_line(const char *cause, unsigned line);
/* Runs `handler` whenever the calling thread has had about another millisecond of the processor. */
void judge_on_ticks(void (*handler)(int));
/* A number that the judge put in the environment. */
size_t judge_setting(const char *name);
