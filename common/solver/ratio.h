/* Exact fractions of libtommath's integers, for steps that may not fit in 64 bits. They are reduced
 * only on request, since a greatest common divisor costs far more than a few steps do. */
#ifndef RACE24_COMMON_SOLVER_RATIO_H
#define RACE24_COMMON_SOLVER_RATIO_H

#include <tommath.h>

#include "common/maths/fraction.h"

enum {
    RATIO_MOST_BITS = 1312, /* in either part: the search refuses a problem that could pass it */
    RATIO_TEXT_SIZE = 2 * (RATIO_MOST_BITS / 3 + 2)
};

typedef struct {
    mp_int num, den; /* den > 0 */
} Ratio;

/* An array of `count` ratios, to be set before they are read. Never NULL. */
Ratio *ratio_new(size_t count);
void ratio_free(Ratio *ratios, size_t count);

void ratio_set(Ratio *result, Fraction value);

/* `result` is neither operand, and nothing is divided by zero. */
void ratio_apply(Ratio *result, const Ratio *a, Operator op, const Ratio *b);

/* These three overwrite `scratch`. */
bool ratio_equal(const Ratio *a, const Ratio *b, Ratio *scratch);
bool ratio_is_whole(const Ratio *a, Ratio *scratch);
void ratio_reduce(Ratio *a, Ratio *scratch);

/* Writes a reduced fraction as "-3" or "8/3". */
void ratio_print(const Ratio *a, char text[RATIO_TEXT_SIZE]);

#endif
