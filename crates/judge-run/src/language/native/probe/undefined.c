/* What code built with -fsanitize calls on undefined behaviour. These stand in for the sanitiser's
 * own library, which many toolchains lack. A handler that returns lets the solution go on. */
#include "trace.h"

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* The linker's --wrap leads here, even where AddressSanitizer brings handlers of its own. */
#define HANDLER(name) void __wrap___ubsan_handle_##name

enum { MESSAGE_BYTES = 160, WORD_BITS = 64 };

/* The layouts that GCC and Clang both emit. */
struct type {
    uint16_t kind;
    /* Of an integer: the logarithm of its width, then a bit for its sign. Otherwise, the width. */
    uint16_t info;
    char name[];
};

struct check {
    const char *file;
    uint32_t line;
    uint32_t column;
    const struct type *first;
    const struct type *second;
};

/* A value that fits in a word; otherwise, its address. */
typedef uintptr_t operand;

static int is_signed(const struct type *type) { return type->info & 1; }

static int width(const struct type *type) { return 1 << (type->info >> 1); }

static long long integer(const struct type *type, operand value) {
    if (width(type) > WORD_BITS) {
        return *(const long long *)value; /* NOLINT(performance-no-int-to-ptr) */
    }
    int spare_bits = is_signed(type) ? WORD_BITS - width(type) : 0;
    return (long long)(value << spare_bits) >> spare_bits;
}

/* Libraries narrow and shift as they mean to. */
static int is_users(const struct check *check) {
    return check->file && strstr(check->file, "judge_submission");
}

#define FAIL(cause, ...)                                                                           \
    do {                                                                                           \
        char message[MESSAGE_BYTES];                                                               \
        snprintf(message, sizeof message, __VA_ARGS__);                                            \
        judge_fail(cause, message);                                                                \
    } while (0)

static void overflow(const struct check *check, operand left, const char *sign, operand right) {
    const struct type *type = check->first;
    if (width(type) > WORD_BITS) {
        judge_fail("overflow", type->name);
    }
    FAIL("overflow", "%lld %s %lld (%s)", integer(type, left), sign, integer(type, right),
         type->name);
}

HANDLER(add_overflow)(const struct check *check, operand left, operand right) {
    overflow(check, left, "+", right);
}

HANDLER(sub_overflow)(const struct check *check, operand left, operand right) {
    overflow(check, left, "-", right);
}

HANDLER(mul_overflow)(const struct check *check, operand left, operand right) {
    overflow(check, left, "*", right);
}

HANDLER(negate_overflow)(const struct check *check, operand value) {
    FAIL("overflow", "-(%lld) (%s)", integer(check->first, value), check->first->name);
}

HANDLER(divrem_overflow)(const struct check *check, operand left, operand right) {
    if (integer(check->first, right) == 0) {
        judge_fail("division-by-zero", "");
    }
    overflow(check, left, "/", right);
}

HANDLER(shift_out_of_bounds)(const struct check *check, operand left, operand right) {
    long long distance = integer(check->second, right);
    (void)left;
    if (is_users(check) && distance >= width(check->first)) {
        FAIL("overflow", "shift by %lld (%s)", distance, check->first->name);
    }
}

/* From an unsigned type is how `int last = v.size() - 1` comes to its -1. */
HANDLER(implicit_conversion)(const struct check *check, operand before, operand after) {
    (void)after;
    if (is_users(check) && is_signed(check->first) && is_signed(check->second)) {
        FAIL("overflow", "%lld -> %s", integer(check->first, before), check->second->name);
    }
}

/* An infinity or a NaN comes of a division, not of size. */
HANDLER(float_cast_overflow)(const struct check *check, operand before) {
    double value = NAN;
    if (check->first->info == WORD_BITS) {
        memcpy(&value, &before, sizeof value);
    }
    if (is_users(check) && is_signed(check->second) && isfinite(value)) {
        FAIL("overflow", "%.15g -> %s", value, check->second->name);
    }
}

HANDLER(out_of_bounds)(const struct check *check, operand index) {
    FAIL("out-of-bounds", "index %lld (%s)", integer(check->second, index), check->first->name);
}

/* The check has the line of the function's name, where the stack has that of any statement. */
HANDLER(missing_return)(const struct check *check) {
    judge_fail_on_line("missing-return", is_users(check) ? check->line : 0);
}
