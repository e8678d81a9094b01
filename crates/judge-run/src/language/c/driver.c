/* Builds C arguments and walks C results, given their layout. Assumes a little-endian machine. */
#include "driver.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Nothing but the stack lies this near to a frame. */
enum { STACK_REACH_BYTES = 8 << 20 };

static int is_null_a_local;

static struct judge_layout element_of(struct judge_layout layout) {
    layout.judge_depth--;
    return layout;
}

static judge_size size_of(struct judge_layout layout) {
    return layout.judge_depth || layout.judge_is_text ? sizeof(void *) : layout.judge_scalar_size;
}

/* A checked build must see a read just past an array. */
#ifdef JUDGE_PROBED
enum { SPARE_ITEMS = 0 };
#else
enum { SPARE_ITEMS = 1 };
#endif

/* Never a null pointer, even for an empty array. */
static char *allocate(judge_size count, judge_size size) {
    judge_size bytes = (count + SPARE_ITEMS) * size;
    char *memory = calloc(bytes ? bytes : 1, 1);
    if (!memory) {
        abort();
    }
    return memory;
}

static void read_into(void *slot, struct judge_layout layout, judge_size *lengths) {
    if (layout.judge_depth) {
        struct judge_layout element = element_of(layout);
        *lengths = judge_read_list_length();
        char *items = *(char **)slot = allocate(*lengths, size_of(element));
        for (judge_size index = 0; index < *lengths; index++) {
            read_into(items + index * size_of(element), element, lengths + 1);
        }
    } else if (layout.judge_is_text) {
        judge_size length = judge_read_string_length();
        judge_read_bytes(*(char **)slot = allocate(length + 1, 1), length);
    } else if (layout.judge_scalar_kind != JUDGE_FLOATING) {
        long long integer = judge_read_integer();
        memcpy(slot, &integer, layout.judge_scalar_size);
    } else if (layout.judge_scalar_size == sizeof(float)) {
        *(float *)slot = (float)judge_read_double();
    } else {
        *(double *)slot = judge_read_double();
    }
}

static void check_text(struct judge_layout layout) {
    if (layout.judge_is_text && layout.judge_scalar_kind != JUDGE_CHAR) {
        judge_misdeclared();
    }
}

struct judge_argument judge_read_argument(struct judge_layout layout) {
    struct judge_argument argument = {allocate(1, size_of(layout)), {0}};
    check_text(layout);
    read_into(argument.judge_value, layout, argument.judge_lengths);
    return argument;
}

void *judge_side_by_side(struct judge_argument rows, judge_size width, judge_size item_size) {
    judge_size count = rows.judge_lengths[0];
    judge_size columns = rows.judge_lengths[1];
    if (columns > width) {
        judge_misdeclared();
    }
    char *items = allocate(count * width, item_size);
    for (judge_size index = 0; index < count; index++) {
        char *row = (*(char ***)rows.judge_value)[index];
        memcpy(items + index * width * item_size, row, columns * item_size);
        free(row);
    }
    return items;
}

void judge_take_null_for_local(void) { is_null_a_local = 1; }

static void note_if_local(const void *items) {
    static int is_noted;
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    uintptr_t address = (uintptr_t)items;
    uintptr_t distance = address > frame ? address - frame : frame - address;
    if (!is_noted && (items ? distance < STACK_REACH_BYTES : is_null_a_local)) {
        is_noted = 1;
        judge_note("returned-local");
    }
}

static void write_scalar(const void *slot, struct judge_layout layout) {
    unsigned long long bits = 0;
    judge_size spare_bits = (sizeof bits - layout.judge_scalar_size) * CHAR_BIT;
    memcpy(&bits, slot, layout.judge_scalar_size);
    if (layout.judge_scalar_kind == JUDGE_BOOL) {
        judge_write_json(bits ? "true" : "false");
    } else if (layout.judge_scalar_kind == JUDGE_UNSIGNED) {
        judge_write_unsigned(bits);
    } else if (layout.judge_scalar_kind == JUDGE_FLOATING) {
        judge_write_double(spare_bits ? *(const float *)slot : *(const double *)slot);
    } else {
        judge_write_signed((long long)(bits << spare_bits) >> spare_bits);
    }
}

static void skip_lengths(judge_size count, judge_size depth) {
    for (; depth && count; count--) {
        skip_lengths(judge_read_list_length(), depth - 1);
    }
}

/* An array has no length of its own, so the input ends with the expected answer's lengths. */
void judge_write_result(const void *value, struct judge_layout layout) {
    check_text(layout);
    if (!layout.judge_depth && !layout.judge_is_text) {
        write_scalar(value, layout);
        return;
    }
    const char *items = *(const char *const *)value;
    note_if_local(items);
    if (!layout.judge_depth) {
        items ? judge_write_string(items, strlen(items)) : judge_write_json("null");
        return;
    }
    struct judge_layout element = element_of(layout);
    judge_size length = judge_read_list_length();
    if (!items && length) {
        judge_write_json("null");
        skip_lengths(length, element.judge_depth);
        return;
    }
    judge_write_json("[");
    for (judge_size index = 0; index < length; index++) {
        judge_write_json(index ? "," : "");
        judge_write_result(items + index * size_of(element), element);
    }
    judge_write_json("]");
}
