/* The canonical form of an expression, as two 64-bit fingerprints.
 *
 * A sum's fingerprint is the sum of its terms' `term`, and a product's is the sum of its factors'
 * `factor`, so order and grouping vanish, and so do +a-a and *a/a. One fingerprint is a scrambling
 * of the other that can be undone, so a sum left with one term is that term again. */
#ifndef RACE24_COMMON_COACH_FORM_H
#define RACE24_COMMON_COACH_FORM_H

#include <stdint.h>

#include "common/maths/fraction.h"

typedef struct {
    uint64_t term;   /* what it adds to a sum; negated with the value */
    uint64_t factor; /* what it adds to a product, whatever its sign */
    uint64_t unit;   /* a factor worth 1, which stands for the product if the rest cancels */
} Form;

Form form_of_number(Fraction value);

/* The form of `left op right`, whose value is `result`. */
Form form_combine(Operator op, Form left, Form right, Fraction result);

/* The method_key of a whole expression. */
uint64_t form_key(Form form, Fraction value);

#endif
