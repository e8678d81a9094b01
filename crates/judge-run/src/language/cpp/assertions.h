// Turns on the standard library's own checks. libc++ has renamed its switch twice, and its version
// is not known until it is too late to set one, so the compiler's stands in for it.
#pragma once

#ifdef JUDGE_ASSERTIONS
#define _GLIBCXX_ASSERTIONS 1
#if __clang_major__ >= 18
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif __clang_major__ >= 15
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_DEBUG 0
#endif
#endif
