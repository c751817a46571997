/* Exact fractions. No verdict in Race24 rests on floating point. */
#ifndef RACE24_COMMON_MATHS_FRACTION_H
#define RACE24_COMMON_MATHS_FRACTION_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Room for any printed fraction and its terminator. */
#define FRACTION_TEXT_SIZE 42

/* Always in lowest terms with den > 0, so equal values have equal fields. */
typedef struct {
    int64_t num, den;
} Fraction;

/* The four signs, then the powers and roots. Those have one operand, which stands as both the left
 * and the right one. */
typedef enum {
    OPERATOR_ADD,
    OPERATOR_SUB,
    OPERATOR_MUL,
    OPERATOR_DIV,
    OPERATOR_SQUARE,
    OPERATOR_CUBE,
    OPERATOR_SQUARE_ROOT,
    OPERATOR_CUBE_ROOT,
} Operator;
#define OPERATOR_COUNT 4 /* of signs */

/* Of two faults in one expression, the later of these is reported. */
typedef enum {
    FRACTION_OK,
    FRACTION_OVERFLOW, /* the result does not fit, even in lowest terms */
    FRACTION_NO_ROOT,  /* no fraction is that root */
    FRACTION_DIV_ZERO,
} FractionStatus;

static inline Fraction fraction_whole(int64_t value)
{
    return (Fraction){value, 1};
}

static inline bool fraction_is_whole(Fraction value)
{
    return value.den == 1;
}

static inline bool fraction_equal(Fraction a, Fraction b)
{
    return a.num == b.num && a.den == b.den;
}

/* Of a sign: one of + - * / */
static inline char operator_symbol(Operator op)
{
    return "+-*/"[op];
}

/* Whether it is a power or a root. */
static inline bool operator_is_power(Operator op)
{
    return op >= OPERATOR_SQUARE;
}

static inline bool operator_is_root(Operator op)
{
    return op >= OPERATOR_SQUARE_ROOT;
}

/* 2 or 3, of a power or a root. */
static inline int operator_degree(Operator op)
{
    return op == OPERATOR_SQUARE || op == OPERATOR_SQUARE_ROOT ? 2 : 3;
}

/* Any operator in ASCII: "+", "^2", "sqrt". */
const char *operator_text(Operator op);

/* The same as it is printed in books: "×", "²", "√". */
const char *operator_glyph(Operator op);

/* Whether `op` binds tightly, as * and / do. */
static inline bool operator_is_tight(Operator op)
{
    return op == OPERATOR_MUL || op == OPERATOR_DIV;
}

/* These write `out` only when they return FRACTION_OK. */
FractionStatus fraction_make(int64_t num, int64_t den, Fraction *out);
FractionStatus fraction_apply(Operator op, Fraction a, Fraction b, Fraction *out);

/* -1, 0 or 1 as `a` is less than, equal to or greater than `b`. */
int fraction_compare(Fraction a, Fraction b);

/* Whether `value` is at most `gap` away from `target`. */
bool fraction_is_within(Fraction value, int64_t target, int gap);

/* Prints "22", "-3" or "49/2", and returns the length. */
size_t fraction_format(Fraction value, char out[FRACTION_TEXT_SIZE]);

#endif
