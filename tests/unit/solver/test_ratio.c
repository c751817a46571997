/* Fractions of big integers, against known values and against those of 64 bits. */
#include "tests/test.h"

#include <string.h>

#include "common/base/rng.h"
#include "common/solver/ratio.h"

enum { A, B, RESULT, SCRATCH, RATIOS };

static void assert_step(Fraction a, Operator op, Fraction b, const char *expected)
{
    Ratio *r = ratio_new(RATIOS);
    ratio_set(&r[A], a);
    ratio_set(&r[B], b);
    ratio_apply(&r[RESULT], &r[A], op, &r[B]);
    assert_int_equal(ratio_is_whole(&r[RESULT], &r[SCRATCH]), strchr(expected, '/') == NULL);
    ratio_apply(&r[B], &r[RESULT], OPERATOR_SUB, &r[A]);
    assert_int_equal(ratio_equal(&r[RESULT], &r[A], &r[SCRATCH]), mp_iszero(&r[B].num));
    ratio_reduce(&r[RESULT], &r[SCRATCH]);
    char text[RATIO_TEXT_SIZE];
    ratio_print(&r[RESULT], text);
    assert_string_equal(text, expected);
    ratio_free(r, RATIOS);
}

TEST(extremes_are_exact)
{
    Fraction least = fraction_whole(INT64_MIN), most = fraction_whole(INT64_MAX);
    assert_step(least, OPERATOR_ADD, least, "-18446744073709551616");
    assert_step(least, OPERATOR_ADD, most, "-1");
    assert_step(least, OPERATOR_MUL, most, "-85070591730234615856620279821087277056");
    assert_step(most, OPERATOR_DIV, least, "-9223372036854775807/9223372036854775808");
    assert_step(fraction_whole(-(INT64_C(1) << 60)), OPERATOR_DIV, (Fraction){INT64_MIN, 3}, "3/8");
}

TEST(small_steps_agree_with_fractions)
{
    Rng rng;
    rng_seed_number(&rng, 1);
    for (int i = 0; i < 2000; i++) {
        Fraction x[2], result;
        for (int j = 0; j < 2; j++) {
            int64_t num = (int64_t)rng_below(&rng, 25) - 12;
            fraction_make(num, 1 + (int64_t)rng_below(&rng, 6), &x[j]);
        }
        Operator op = (Operator)(i % OPERATOR_COUNT);
        if (fraction_apply(op, x[0], x[1], &result) != FRACTION_OK)
            continue;
        char expected[FRACTION_TEXT_SIZE];
        fraction_format(result, expected);
        assert_step(x[0], op, x[1], expected);
    }
}

TEST(the_largest_value_has_room_to_print)
{
    Ratio *largest = ratio_new(1);
    assert_int_equal(mp_2expt(&largest->den, RATIO_MOST_BITS), MP_OKAY);
    assert_int_equal(mp_neg(&largest->den, &largest->num), MP_OKAY);
    char text[RATIO_TEXT_SIZE];
    ratio_print(largest, text);
    assert_int_equal(strlen(text), strlen("-/") + 395 + 395);
    ratio_free(largest, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(extremes_are_exact),
        cmocka_unit_test(small_steps_agree_with_fractions),
        cmocka_unit_test(the_largest_value_has_room_to_print),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
