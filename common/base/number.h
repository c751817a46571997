/* Whole numbers to and from text, strictly and without the locale or printf. */
#ifndef RACE24_COMMON_BASE_NUMBER_H
#define RACE24_COMMON_BASE_NUMBER_H

#include <stddef.h>
#include <stdint.h>

/* Room for any printed 64-bit number and its terminator. */
#define NUMBER_TEXT_SIZE 21

typedef enum { NUMBER_OK, NUMBER_MALFORMED, NUMBER_TOO_LARGE } NumberStatus;

/* Accepts an optional sign, then ASCII digits, and nothing else. Writes `out` only on success. */
NumberStatus number_parse(const char *text, size_t length, int64_t *out);

/* Prints `value` with a terminator, and returns the length. */
size_t number_format(int64_t value, char *out);

#endif
