/* Exact fractions that need not be in lowest terms. Nearly every value in a search is looked up
 * once and dropped, and reducing it would cost more than all the rest. */
#ifndef RACE24_COMMON_COACH_UNREDUCED_H
#define RACE24_COMMON_COACH_UNREDUCED_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "common/maths/fraction.h"

/* Any step on two small values stays below 2^53, where a double holds whole numbers exactly. */
enum { UNREDUCED_SMALL_BITS = 26 };

static inline bool unreduced_is_within(Fraction value, int bits)
{
    int64_t bound = INT64_C(1) << bits;
    return value.num > -bound && value.num < bound && value.den < bound;
}

static inline bool unreduced_is_small(Fraction value)
{
    return unreduced_is_within(value, UNREDUCED_SMALL_BITS);
}

/* Like fraction_apply. If both operands are `small`, the result is left unreduced. */
static inline FractionStatus unreduced_apply(Operator op, Fraction a, Fraction b, bool small,
                                             Fraction *out)
{
    if (!small) {
        /* Through a copy, so that `out` can stay in registers. */
        Fraction exact = {0, 1};
        FractionStatus status = fraction_apply(op, a, b, &exact);
        *out = exact;
        return status;
    }
    if (op == OPERATOR_ADD)
        *out = (Fraction){a.num * b.den + b.num * a.den, a.den * b.den};
    else if (op == OPERATOR_SUB)
        *out = (Fraction){a.num * b.den - b.num * a.den, a.den * b.den};
    else if (op == OPERATOR_MUL)
        *out = (Fraction){a.num * b.num, a.den * b.den};
    else if (b.num > 0)
        *out = (Fraction){a.num * b.den, a.den * b.num};
    else if (b.num < 0)
        *out = (Fraction){-a.num * b.den, -a.den * b.num};
    else
        return FRACTION_DIV_ZERO;
    return FRACTION_OK;
}

/* Bits to hash. Division is correctly rounded, so a value that is reduced or below 2^53 has one
 * quotient however it is written. Different values may share it. */
static inline uint64_t unreduced_bits(Fraction value)
{
    double quotient = (double)value.num / (double)value.den;
    uint64_t bits;
    memcpy(&bits, &quotient, sizeof bits);
    return bits;
}

static inline bool unreduced_equal(Fraction a, Fraction b)
{
    __extension__ typedef __int128 Wide;
    return (Wide)a.num * b.den == (Wide)b.num * a.den;
}

#endif
