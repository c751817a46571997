/* Rules out nearly all of the values that a set of cards cannot make, for a few instructions each.
 * Every value that it can make has marked a byte, chosen by the value's size: the sign is dropped.
 *
 * A size is a quotient of whole numbers that doubles hold exactly. Division is correctly rounded,
 * so it is the same however the fraction is written, and no mark is ever missed. */
#ifndef RACE24_COMMON_COACH_SIEVE_H
#define RACE24_COMMON_COACH_SIEVE_H

#include <string.h>

#include "common/base/memory.h"
#include "common/maths/fraction.h"

enum { SIEVE_MARK = UINT8_MAX };

/* All zeros is none. */
typedef struct {
    uint8_t *marks;
    unsigned shift;
} Sieve;

/* For about `count` values. It lives in `arena`, and adds what it takes there to `*bytes`. */
static inline Sieve sieve_new(size_t count, Arena *arena, size_t *bytes)
{
    enum { LEAST_BYTES_A_VALUE = 16 };
    unsigned shift = (unsigned)__builtin_clzll(LEAST_BYTES_A_VALUE * (count + 1));
    size_t size = (size_t)1 << (64 - shift);
    *bytes += size;
    return (Sieve){arena_new(arena, size, 1), shift};
}

/* The multiplier is even, which drops the sign bit. */
static inline uint8_t *sieve_byte(Sieve sieve, double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return &sieve.marks[bits * UINT64_C(0x9e3779b97f4a7c16) >> sieve.shift];
}

/* What one step can make of two values. Dividing by zero gives a size like any other. */
typedef struct {
    double sum, difference, product, quotient, inverse;
} Sizes;

/* Both must be small, as unreduced.h means it. */
static inline Sizes sieve_sizes(Fraction x, Fraction y)
{
    double p = (double)x.num * (double)y.den, q = (double)x.den * (double)y.num;
    double num = (double)x.num * (double)y.num, den = (double)x.den * (double)y.den;
    return (Sizes){(p + q) / den, (p - q) / den, num / den, p / q, q / p};
}

static inline void sieve_mark_all(Sieve sieve, Sizes sizes)
{
    *sieve_byte(sieve, sizes.sum) = SIEVE_MARK;
    *sieve_byte(sieve, sizes.difference) = SIEVE_MARK;
    *sieve_byte(sieve, sizes.product) = SIEVE_MARK;
    *sieve_byte(sieve, sizes.quotient) = SIEVE_MARK;
    *sieve_byte(sieve, sizes.inverse) = SIEVE_MARK;
}

#endif
