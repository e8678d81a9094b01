/* The C driver's side of a call. The generated main describes each type that the user declared,
 * and driver.c builds or walks values of that layout. */
#pragma once

#include "runtime.h"

enum judge_kind { JUDGE_BOOL, JUDGE_CHAR, JUDGE_SIGNED, JUDGE_UNSIGNED, JUDGE_FLOATING };
enum { JUDGE_MAX_DEPTH = 3 };

/* `depth` levels of pointers to scalars, or to strings if `is_text`. */
struct judge_layout {
    enum judge_kind judge_scalar_kind;
    judge_size judge_scalar_size;
    judge_size judge_depth;
    judge_size judge_is_text;
};

struct judge_argument {
    void *judge_value;
    judge_size judge_lengths[JUDGE_MAX_DEPTH];
};

struct judge_argument judge_read_argument(struct judge_layout layout);
/* The rows of a two-dimensional argument side by side, for a parameter such as `int a[][2]`. */
void *judge_side_by_side(struct judge_argument rows, judge_size width, judge_size item_size);
/* Says that a null pointer in the result is what the compiler made of a local's address. */
void judge_take_null_for_local(void);
void judge_write_result(const void *value, struct judge_layout layout);

typedef _Bool judge_bool;
typedef char judge_char;
typedef short judge_short;
typedef int judge_int;
typedef long judge_long;
typedef long long judge_long_long;
typedef unsigned judge_unsigned;
typedef unsigned long judge_unsigned_long;
typedef unsigned long long judge_unsigned_long_long;
typedef float judge_float;
typedef double judge_double;

/* Has no default, so that a pointer where a scalar belongs does not compile. */
#define JUDGE_KIND(scalar)                                                                         \
    _Generic((scalar), judge_bool: JUDGE_BOOL, judge_char: JUDGE_CHAR, judge_short: JUDGE_SIGNED,  \
        judge_int: JUDGE_SIGNED, judge_long: JUDGE_SIGNED, judge_long_long: JUDGE_SIGNED,          \
        judge_unsigned: JUDGE_UNSIGNED, judge_unsigned_long: JUDGE_UNSIGNED,                       \
        judge_unsigned_long_long: JUDGE_UNSIGNED, judge_float: JUDGE_FLOATING,                     \
        judge_double: JUDGE_FLOATING)

#define JUDGE_LAYOUT(scalar, depth, is_text)                                                       \
    ((struct judge_layout){JUDGE_KIND(scalar), sizeof(scalar), depth, is_text})
