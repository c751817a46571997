/* Canonical forms. Keys are stored with results, so no constant here may change. */
#include "common/coach/form.h"

/* The `term` of the number 1, which is a product of no factors. */
#define ONE UINT64_C(0x9E3779B97F4A7C15)

/* MurmurHash3's finaliser, which keeps 0 in place, and its inverse. */
static uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 33)) * UINT64_C(0xFF51AFD7ED558CCD);
    bits = (bits ^ (bits >> 33)) * UINT64_C(0xC4CEB9FE1A85EC53);
    return bits ^ (bits >> 33);
}

static uint64_t unscramble(uint64_t bits)
{
    bits = (bits ^ (bits >> 33)) * UINT64_C(0x9CB4B2F8129337DB);
    bits = (bits ^ (bits >> 33)) * UINT64_C(0x4F74430C22A54005);
    return bits ^ (bits >> 33);
}

static uint64_t with_sign(uint64_t bits, Fraction value)
{
    return value.num < 0 ? 0 - bits : bits;
}

static uint64_t larger(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static Form product(uint64_t factor, uint64_t unit, Fraction value)
{
    /* Whatever is multiplied by zero is thrown away, however it was arranged. */
    if (value.num == 0)
        return (Form){0};
    uint64_t size = scramble(factor != 0 ? factor : unit) + ONE;
    return (Form){.term = with_sign(size, value), .factor = factor, .unit = unit};
}

static Form sum(uint64_t term, Fraction value)
{
    /* Leaving the sign out makes (1-5)*(1-7) the same as (5-1)*(7-1). */
    uint64_t factor = unscramble(with_sign(term, value) - ONE);
    if (value.den == 1 && (value.num == 1 || value.num == -1))
        return (Form){.term = term, .unit = factor};
    return (Form){.term = term, .factor = factor};
}

Form form_of_number(Fraction value)
{
    uint64_t size = with_sign((uint64_t)value.num, value);
    uint64_t factor = scramble(scramble(size - 1) + (uint64_t)value.den - 1);
    return product(factor, 0, value);
}

Form form_combine(Operator op, Form left, Form right, Fraction result)
{
    switch (op) {
    case OPERATOR_ADD:
        return sum(left.term + right.term, result);
    case OPERATOR_SUB:
        return sum(left.term - right.term, result);
    case OPERATOR_MUL:
        return product(left.factor + right.factor, larger(left.unit, right.unit), result);
    default:
        return product(left.factor - right.factor, larger(left.unit, right.unit), result);
    }
}

uint64_t form_key(Form form, Fraction value)
{
    /* Zero has no sign to tell a-b from b-a. */
    uint64_t key = value.num == 0 ? larger(form.term, 0 - form.term) : form.term;
    return key != 0 ? key : 1;
}
