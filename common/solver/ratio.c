/* Exact fractions of big integers. */
#include "common/solver/ratio.h"

static bool is_one(const Big *a)
{
    return a->length == 1 && a->limbs[0] == 1 && !a->negative;
}

void ratio_set(Ratio *result, Fraction value)
{
    big_set(&result->num, value.num);
    big_set(&result->den, value.den);
}

bool ratio_apply(Ratio *result, const Ratio *a, Operator op, const Ratio *b)
{
    big_multiply(&result->num, &a->num, op == OPERATOR_MUL ? &b->num : &b->den);
    big_multiply(&result->den, &a->den, op == OPERATOR_DIV ? &b->num : &b->den);
    if (!operator_is_tight(op)) {
        Big term;
        big_multiply(&term, &b->num, &a->den);
        if (op == OPERATOR_SUB)
            big_negate(&term);
        big_add(&result->num, &result->num, &term);
    }
    if (result->den.negative) {
        big_negate(&result->num);
        big_negate(&result->den);
    }
    return result->den.length > 0;
}

bool ratio_equal(const Ratio *a, const Ratio *b)
{
    Big left, right;
    big_multiply(&left, &a->num, &b->den);
    big_multiply(&right, &b->num, &a->den);
    return big_equal(&left, &right);
}

bool ratio_is_whole(const Ratio *a)
{
    if (is_one(&a->den))
        return true;
    if (a->num.length < a->den.length)
        return a->num.length == 0;
    Big quotient, remainder;
    big_divide(&quotient, &remainder, &a->num, &a->den);
    return remainder.length == 0;
}

void ratio_reduce(Ratio *a)
{
    if (is_one(&a->den))
        return;
    Big divisor = a->den, rest = a->num, unused;
    rest.negative = false;
    while (rest.length > 0) {
        Big last = rest;
        big_divide(&unused, &rest, &divisor, &last);
        divisor = last;
    }
    big_divide(&a->num, &unused, &a->num, &divisor);
    big_divide(&a->den, &unused, &a->den, &divisor);
}

void ratio_print(const Ratio *a, char text[RATIO_TEXT_SIZE])
{
    size_t length = big_print(&a->num, text);
    if (!is_one(&a->den)) {
        text[length] = '/';
        big_print(&a->den, text + length + 1);
    }
}
