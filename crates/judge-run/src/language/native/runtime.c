/* Reads arguments and writes results for C and C++. It is compiled apart from the user's code. */
#include "runtime.h"

/* Each system has a file that gives `nanoseconds_now`, `note`, `watch_crashes` and `watch_streams`. */
#include "system.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PAYLOAD_BYTES = 8, BUFFER_BYTES = 65536 };

static FILE *input;
static FILE *result;
static int is_timed;
static long long started;
static long long stopped;

void judge_begin(void) {
    static char buffer[BUFFER_BYTES];
    input = fopen("judge-input", "rb");
    result = fopen("judge-result", "wb");
    if (!input || !result) {
        abort();
    }
    setvbuf(result, buffer, _IOFBF, sizeof buffer);
    is_timed = getenv("JUDGE_TIMED") != NULL;
    watch_crashes();
    watch_streams();
}

/* A whole program has a main of its own. Its prints are its answer, so no tick touches them. */
__attribute__((constructor)) static void begin_program(void) {
    if (getenv("JUDGE_PROGRAM")) {
        watch_crashes();
    }
}

void judge_note(const char *fact) { note(fact); }

void judge_start_clock(void) { started = nanoseconds_now(is_timed); }

void judge_stop_clock(void) {
    stopped = nanoseconds_now(is_timed);
    putc(' ', result);
    fflush(result);
}

judge_status judge_finish(void) {
    fprintf(result, "\n%lld\n", stopped - started);
    return fclose(result) != 0;
}

void judge_misdeclared(void) {
    fputs("\nmisdeclared\n", result);
    exit(fclose(result) != 0);
}

void judge_read_bytes(char *bytes, judge_size count) {
    if (fread(bytes, 1, count, input) != count) {
        abort();
    }
}

/* Returns the value's tag, which must be among `tags`. */
static char read_value(const char *tags, long long *payload) {
    char header[1 + PAYLOAD_BYTES];
    judge_read_bytes(header, sizeof header);
    if (!strchr(tags, header[0])) {
        judge_misdeclared();
    }
    memcpy(payload, header + 1, PAYLOAD_BYTES);
    return header[0];
}

static long long read_payload(const char *tags) {
    long long payload = 0;
    read_value(tags, &payload);
    return payload;
}

long long judge_read_integer(void) { return read_payload("ib"); }

judge_size judge_read_list_length(void) { return (judge_size)read_payload("l"); }

judge_size judge_read_string_length(void) { return (judge_size)read_payload("s"); }

double judge_read_double(void) {
    long long payload = 0;
    if (read_value("di", &payload) == 'i') {
        return (double)payload;
    }
    double value = 0;
    memcpy(&value, &payload, sizeof value);
    return value;
}

void judge_write_json(const char *json) { fputs(json, result); }

void judge_write_signed(long long value) { fprintf(result, "%lld", value); }

void judge_write_unsigned(unsigned long long value) { fprintf(result, "%llu", value); }

void judge_write_double(double value) {
    if (isnan(value)) {
        fputs("NaN", result);
    } else if (isinf(value)) {
        fputs(value > 0 ? "Infinity" : "-Infinity", result);
    } else {
        fprintf(result, "%.17e", value);
    }
}

void judge_write_string(const char *bytes, judge_size count) {
    putc('"', result);
    for (judge_size index = 0; index < count; index++) {
        unsigned char byte = (unsigned char)bytes[index];
        if (byte < ' ' || byte == '"' || byte == '\\') {
            fprintf(result, "\\u%04x", byte);
        } else {
            putc(byte, result);
        }
    }
    putc('"', result);
}
