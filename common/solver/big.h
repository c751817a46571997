/* Signed integers of a few thousand bits, held by value. They carry the steps of a solution
 * that leave 64 bits, which is rare, so the methods are the schoolbook ones. Results may alias
 * operands. Callers bound their numbers beforehand: running out of room is an assertion. */
#ifndef RACE24_COMMON_SOLVER_BIG_H
#define RACE24_COMMON_SOLVER_BIG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BIG_LIMBS = 84, BIG_BITS = 32 * BIG_LIMBS, BIG_TEXT_SIZE = 10 * BIG_LIMBS + 2 };

typedef struct {
    bool negative;             /* never set for zero */
    size_t length;             /* limbs in use: the last is not 0, and zero has none */
    uint32_t limbs[BIG_LIMBS]; /* least significant first */
} Big;

/* |value|, which is right for INT64_MIN too. */
static inline uint64_t big_magnitude(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

void big_set(Big *result, int64_t value);
bool big_equal(const Big *a, const Big *b);
void big_negate(Big *a);
void big_add(Big *sum, const Big *a, const Big *b);
void big_multiply(Big *product, const Big *a, const Big *b);

/* Divides as C does, towards zero. `b` is not zero. */
void big_divide(Big *quotient, Big *remainder, const Big *a, const Big *b);

/* Writes `a` in decimal, and returns the length. */
size_t big_print(const Big *a, char text[BIG_TEXT_SIZE]);

#endif
