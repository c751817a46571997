#include "common/solver/ratio.h"

#include <assert.h>
#include <string.h>

#include "common/base/memory.h"

/* Sizes are bounded, so only a lack of memory can fail. That ends the program, as in memory.h. */
static void must(mp_err status)
{
    if (status != MP_OKAY)
        abort();
}

static bool is_one(const mp_int *a)
{
    return mp_cmp_d(a, 1) == MP_EQ;
}

Ratio *ratio_new(size_t count)
{
    Ratio *ratios = memory_new(count, sizeof *ratios);
    for (size_t i = 0; i < count; i++)
        must(mp_init_multi(&ratios[i].num, &ratios[i].den, NULL));
    return ratios;
}

void ratio_free(Ratio *ratios, size_t count)
{
    for (size_t i = 0; i < count; i++)
        mp_clear_multi(&ratios[i].num, &ratios[i].den, NULL);
    free(ratios);
}

void ratio_set(Ratio *result, Fraction value)
{
    mp_set_i64(&result->num, value.num);
    mp_set_i64(&result->den, value.den);
}

void ratio_apply(Ratio *result, const Ratio *a, Operator op, const Ratio *b)
{
    mp_int *num = &result->num, *den = &result->den;
    must(mp_mul(&a->num, op == OPERATOR_MUL ? &b->num : &b->den, num));
    if (!operator_is_tight(op)) {
        mp_int *term = den; /* not needed yet */
        must(mp_mul(&b->num, &a->den, term));
        must(op == OPERATOR_ADD ? mp_add(num, term, num) : mp_sub(num, term, num));
    }
    must(mp_mul(&a->den, op == OPERATOR_DIV ? &b->num : &b->den, den));
    assert(!mp_iszero(den));
    if (mp_isneg(den)) {
        must(mp_neg(num, num));
        must(mp_neg(den, den));
    }
}

bool ratio_equal(const Ratio *a, const Ratio *b, Ratio *scratch)
{
    must(mp_mul(&a->num, &b->den, &scratch->num));
    must(mp_mul(&b->num, &a->den, &scratch->den));
    return mp_cmp(&scratch->num, &scratch->den) == MP_EQ;
}

bool ratio_is_whole(const Ratio *a, Ratio *scratch)
{
    if (is_one(&a->den))
        return true;
    must(mp_div(&a->num, &a->den, NULL, &scratch->num));
    return mp_iszero(&scratch->num);
}

void ratio_reduce(Ratio *a, Ratio *scratch)
{
    if (is_one(&a->den))
        return;
    mp_int *divisor = &scratch->num;
    must(mp_gcd(&a->num, &a->den, divisor));
    must(mp_div(&a->num, divisor, &a->num, NULL));
    must(mp_div(&a->den, divisor, &a->den, NULL));
}

void ratio_print(const Ratio *a, char text[RATIO_TEXT_SIZE])
{
    must(mp_to_radix(&a->num, text, RATIO_TEXT_SIZE / 2, NULL, 10));
    if (!is_one(&a->den)) {
        char *slash = text + strlen(text);
        *slash = '/';
        must(mp_to_radix(&a->den, slash + 1, RATIO_TEXT_SIZE / 2, NULL, 10));
    }
}
