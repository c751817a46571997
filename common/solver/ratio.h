/* Exact fractions of big integers. They are reduced only on request, since a greatest common
 * divisor costs far more than the few steps of a solution do. */
#ifndef RACE24_COMMON_SOLVER_RATIO_H
#define RACE24_COMMON_SOLVER_RATIO_H

#include "common/maths/fraction.h"
#include "common/solver/big.h"

enum { RATIO_TEXT_SIZE = 2 * BIG_TEXT_SIZE };

typedef struct {
    Big num, den; /* den > 0 */
} Ratio;

void ratio_set(Ratio *result, Fraction value);

/* Fails only on division by zero. `result` is neither operand. */
bool ratio_apply(Ratio *result, const Ratio *a, Operator op, const Ratio *b);

bool ratio_equal(const Ratio *a, const Ratio *b);
bool ratio_is_whole(const Ratio *a);
void ratio_reduce(Ratio *a);

/* Writes a reduced fraction as "-3" or "8/3". */
void ratio_print(const Ratio *a, char text[RATIO_TEXT_SIZE]);

#endif
