/* Big integers and their fractions, against known values and their own identities. */
#include "tests/test.h"

#include "common/base/rng.h"
#include "common/solver/ratio.h"

static Big big_of(int64_t value)
{
    Big big;
    big_set(&big, value);
    return big;
}

static void assert_prints(Big big, const char *expected)
{
    char text[BIG_TEXT_SIZE];
    big_print(&big, text);
    assert_string_equal(text, expected);
}

/* Limbs of all zeros and all ones are where carries go wrong. */
static Big random_big(Rng *rng)
{
    Big big = {.length = 1 + rng_below(rng, 6), .negative = rng_below(rng, 2)};
    for (size_t i = 0; i < big.length; i++)
        big.limbs[i] =
            rng_below(rng, 2) ? (uint32_t)rng_next(rng) : 0 - (uint32_t)rng_below(rng, 2);
    big.limbs[big.length - 1] |= 1;
    return big;
}

TEST(extremes_are_exact)
{
    Big least = big_of(INT64_MIN), most = big_of(INT64_MAX), result;
    assert_prints(least, "-9223372036854775808");
    big_add(&result, &least, &least);
    assert_prints(result, "-18446744073709551616");
    big_add(&result, &least, &most);
    assert_prints(result, "-1");
    big_multiply(&result, &least, &most);
    assert_prints(result, "-85070591730234615856620279821087277056");
}

TEST(zero_has_no_sign)
{
    Big a = big_of(-5), b = big_of(5), zero = big_of(0), result;
    big_add(&result, &a, &b);
    assert_true(big_equal(&result, &zero));
    big_multiply(&result, &a, &zero);
    big_negate(&result);
    assert_prints(result, "0");
}

TEST(division_undoes_multiplication)
{
    Rng rng;
    rng_seed_number(&rng, 1);
    for (int i = 0; i < 500; i++) {
        Big a = random_big(&rng), b = random_big(&rng), quotient, remainder, back;
        big_divide(&quotient, &remainder, &a, &b);
        big_multiply(&back, &quotient, &b);
        big_add(&back, &back, &remainder);
        assert_true(big_equal(&back, &a));

        big_multiply(&back, &a, &b);
        big_divide(&quotient, &remainder, &back, &b);
        assert_true(big_equal(&quotient, &a));
        assert_int_equal(remainder.length, 0);
    }
}

TEST(fractions_reduce_and_keep_their_sign_on_top)
{
    Ratio a, b, result;
    ratio_set(&a, (Fraction){INT64_MIN, 3});
    ratio_set(&b, (Fraction){-(INT64_C(1) << 60), 1});
    assert_true(ratio_apply(&result, &b, OPERATOR_DIV, &a));
    assert_false(ratio_is_whole(&result));
    ratio_reduce(&result);
    char text[RATIO_TEXT_SIZE];
    ratio_print(&result, text);
    assert_string_equal(text, "3/8");

    ratio_set(&b, fraction_whole(0));
    assert_false(ratio_apply(&result, &a, OPERATOR_DIV, &b));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(extremes_are_exact),
        cmocka_unit_test(zero_has_no_sign),
        cmocka_unit_test(division_undoes_multiplication),
        cmocka_unit_test(fractions_reduce_and_keep_their_sign_on_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
