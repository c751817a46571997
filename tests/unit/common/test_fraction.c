#include "tests/test.h"

#include <string.h>

#include "common/base/number.h"
#include "common/base/rng.h"
#include "common/maths/fraction.h"

static void expect(Fraction a, Operator op, Fraction b, const char *expected)
{
    Fraction result;
    char text[FRACTION_TEXT_SIZE];
    FractionStatus status = fraction_apply(op, a, b, &result);
    if (status == FRACTION_OK)
        fraction_format(result, text);
    const char *failure = status == FRACTION_DIV_ZERO ? "div_zero" : "overflow";
    assert_string_equal(status == FRACTION_OK ? text : failure, expected);
}

TEST(results_are_in_lowest_terms)
{
    expect((Fraction){1, 6}, OPERATOR_ADD, (Fraction){1, 3}, "1/2");
    expect((Fraction){3, 1}, OPERATOR_SUB, (Fraction){8, 3}, "1/3");
    expect((Fraction){0, 1}, OPERATOR_MUL, (Fraction){-8, 3}, "0");
    expect((Fraction){6, 1}, OPERATOR_DIV, (Fraction){-4, 1}, "-3/2");
    expect((Fraction){0, 1}, OPERATOR_DIV, (Fraction){0, 1}, "div_zero");
}

TEST(overflow_is_only_of_the_reduced_result)
{
    Fraction most = fraction_whole(INT64_MAX);
    Fraction least = fraction_whole(INT64_MIN);
    expect(most, OPERATOR_ADD, fraction_whole(1), "overflow");
    expect(least, OPERATOR_DIV, fraction_whole(-1), "overflow");
    expect(fraction_whole(1), OPERATOR_DIV, least, "overflow");
    expect(fraction_whole(2), OPERATOR_DIV, least, "-1/4611686018427387904");
    expect(least, OPERATOR_DIV, least, "1");
    expect(fraction_whole(-1), OPERATOR_SUB, least, "9223372036854775807");
    expect(least, OPERATOR_DIV, most, "-9223372036854775808/9223372036854775807");
    expect((Fraction){INT64_MAX, 2}, OPERATOR_ADD, (Fraction){INT64_MAX, 2}, "9223372036854775807");
    expect((Fraction){INT64_MAX, 5}, OPERATOR_MUL, (Fraction){15, INT64_MAX}, "3");
}

TEST(comparison_is_exact_where_doubles_are_not)
{
    Fraction a = {INT64_MAX - 2, INT64_MAX - 1};
    Fraction b = {INT64_MAX - 1, INT64_MAX};
    assert_int_equal(fraction_compare(a, b), -1);
    assert_int_equal(fraction_compare(b, a), 1);
    assert_int_equal(fraction_compare(a, a), 0);
}

static Fraction random_fraction(Rng *rng)
{
    int64_t num = (int64_t)(rng_next(rng) >> (1 + rng_below(rng, 63)));
    int64_t den = (int64_t)(rng_next(rng) >> (2 + rng_below(rng, 62))) + 1;
    Fraction value;
    assert_int_equal(fraction_make(num, rng_below(rng, 2) ? den : -den, &value), FRACTION_OK);
    return value;
}

TEST(each_operation_is_undone_by_its_inverse)
{
    const Operator inverse[] = {OPERATOR_SUB, OPERATOR_ADD, OPERATOR_DIV, OPERATOR_MUL};
    Rng rng;
    rng_seed_number(&rng, 1);
    int checked = 0;
    for (int i = 0; i < 10000; i++) {
        Fraction a = random_fraction(&rng);
        Fraction b = random_fraction(&rng);
        Operator op = (Operator)rng_below(&rng, OPERATOR_COUNT);
        Fraction result;
        if (b.num == 0 || fraction_apply(op, a, b, &result) != FRACTION_OK)
            continue;
        assert_int_equal(fraction_apply(inverse[op], result, b, &result), FRACTION_OK);
        assert_true(fraction_equal(result, a));
        checked++;
    }
    assert_true(checked > 2000);
}

static NumberStatus parse(const char *text, int64_t *out)
{
    return number_parse(text, strlen(text), out);
}

TEST(numbers_are_read_strictly)
{
    int64_t value;
    assert_int_equal(parse("-9223372036854775808", &value), NUMBER_OK);
    assert_true(value == INT64_MIN);
    assert_int_equal(parse("+000000000000000000000024", &value), NUMBER_OK);
    assert_int_equal(value, 24);
    assert_int_equal(parse("9223372036854775808", &value), NUMBER_TOO_LARGE);
    assert_int_equal(parse("-9223372036854775809", &value), NUMBER_TOO_LARGE);
    assert_int_equal(parse("18446744073709551640", &value), NUMBER_TOO_LARGE);
    const char *malformed[] = {"", "-", "+-1", " 1", "1 ", "24.0", "0x10", "1e3", NULL};
    for (const char **text = malformed; *text; text++)
        assert_int_equal(parse(*text, &value), NUMBER_MALFORMED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_are_in_lowest_terms),
        cmocka_unit_test(overflow_is_only_of_the_reduced_result),
        cmocka_unit_test(comparison_is_exact_where_doubles_are_not),
        cmocka_unit_test(each_operation_is_undone_by_its_inverse),
        cmocka_unit_test(numbers_are_read_strictly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
