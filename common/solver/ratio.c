#include "common/solver/ratio.h"

#include <assert.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"

/* Sizes are bounded, so only a lack of memory can fail. That ends the program, as in memory.h. */
static void must(mp_err status)
{
    if (status != MP_OKAY)
        abort();
}

static bool is_one(const mp_int *a)
{
    return a->used == 1 && a->dp[0] == 1 && !mp_isneg(a);
}

/* Many factors are a denominator of 1, and copying costs a fraction of multiplying. */
static void multiply(const mp_int *a, const mp_int *b, mp_int *product)
{
    must(is_one(b) ? mp_copy(a, product) : is_one(a) ? mp_copy(b, product) : mp_mul(a, b, product));
}

/* mp_to_radix allocates for every digit, and nearly all numbers fit in 64 bits. */
static void print(const mp_int *a, char *text)
{
    if (mp_count_bits(a) < 64)
        number_format(mp_get_i64(a), text);
    else
        must(mp_to_radix(a, text, RATIO_TEXT_SIZE / 2, NULL, 10));
}

/* They start at the least size, since setting one clears all its room. */
Ratio *ratio_new(size_t count)
{
    Ratio *ratios = memory_new(count, sizeof *ratios);
    for (size_t i = 0; i < count; i++) {
        must(mp_init_size(&ratios[i].num, 0));
        must(mp_init_size(&ratios[i].den, 0));
    }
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
    multiply(&a->num, op == OPERATOR_MUL ? &b->num : &b->den, num);
    if (!operator_is_tight(op)) {
        mp_int *term = den; /* not needed yet */
        multiply(&b->num, &a->den, term);
        must(op == OPERATOR_ADD ? mp_add(num, term, num) : mp_sub(num, term, num));
    }
    multiply(&a->den, op == OPERATOR_DIV ? &b->num : &b->den, den);
    assert(!mp_iszero(den));
    if (mp_isneg(den)) {
        must(mp_neg(num, num));
        must(mp_neg(den, den));
    }
}

bool ratio_equal(const Ratio *a, const Ratio *b, Ratio *scratch)
{
    multiply(&a->num, &b->den, &scratch->num);
    multiply(&b->num, &a->den, &scratch->den);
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
    print(&a->num, text);
    if (!is_one(&a->den)) {
        char *slash = text + strlen(text);
        *slash = '/';
        print(&a->den, slash + 1);
    }
}
