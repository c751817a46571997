#include "tests/test.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/maths/expr.h"
#include "common/text/text.h"

static Expr parsed(const char *text)
{
    Expr expr;
    assert_int_equal(expr_parse(text, &expr, NULL), EXPR_OK);
    return expr;
}

static void expect_prints(const char *typed, const char *minimal, const char *grouped)
{
    Expr expr = parsed(typed);
    char text[EXPR_TEXT_SIZE];
    assert_int_equal(expr_print(&expr, text, sizeof text), strlen(minimal));
    assert_string_equal(text, minimal);
    expr_print_grouped(&expr, text, sizeof text);
    assert_string_equal(text, grouped);
}

TEST(printing_keeps_what_it_promises_and_no_more)
{
    expect_prints("8 ÷ [3 − (8:3)]", "8/(3-8/3)", "8/(3-(8/3))");
    expect_prints("(6/2)*(9-1)", "6/2*(9-1)", "(6/2)*(9-1)");
    expect_prints("3+8+8+5", "3+8+8+5", "3+8+8+5");
    expect_prints("1+(2-3)-(4+5)", "1+2-3-(4+5)", "1+(2-3)-(4+5)");
    expect_prints("1*(2/3)/(4*5)", "1*2/3/(4*5)", "1*(2/3)/(4*5)");
    expect_prints("{(004)(((1+2))+3)} = 5318008", "4*(1+2+3)", "4*((1+2)+3)");
    expect_prints("[-3]-((-8))", "(-3)-(-8)", "(-3)-(-8)");
}

TEST(printing_is_cut_to_fit)
{
    Expr expr = parsed("10+20");
    char text[4];
    assert_int_equal(expr_print(&expr, text, sizeof text), 3);
    assert_string_equal(text, "10+");
}

TEST(the_longest_expression_fits_its_stated_room)
{
    Expr expr = {0};
    int node = expr_add_number(&expr, INT64_MIN);
    for (int i = 1; i < EXPR_MAX_NUMBERS; i++)
        node = expr_add_operation(&expr, OPERATOR_SUB, expr_add_number(&expr, INT64_MIN), node);
    char text[EXPR_TEXT_SIZE];
    assert_true(expr_print(&expr, text, sizeof text) < sizeof text - 1);
    assert_int_equal(parsed(text).count, EXPR_MAX_NODES);

    Fraction longest = {INT64_MIN, INT64_MAX};
    ExprStep step = {longest, longest, longest, OPERATOR_ADD, false};
    assert_true(expr_print_step(&step, text, sizeof text) < EXPR_STEP_SIZE);
}

TEST(steps_come_in_working_order)
{
    const char *expected[] = {"8 / 3 = 8/3", "3 - (8/3) = 1/3", "8 / (1/3) = 24"};
    Expr expr = parsed("8/(3-8/3)");
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    assert_int_equal(expr_steps(&expr, steps), COUNT_OF(expected));
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        char text[EXPR_STEP_SIZE];
        expr_print_step(&steps[i], text, sizeof text);
        assert_string_equal(text, expected[i]);
    }
    expr = parsed("1/0");
    assert_int_equal(expr_steps(&expr, steps), 0);
}

static ExprStatus parse_nested(size_t depth)
{
    char text[EXPR_MAX_BYTES + 2] = {0};
    memset(text, '(', depth);
    text[depth] = '1';
    memset(text + depth + 1, ')', depth);
    Expr expr;
    return expr_parse(text, &expr, NULL);
}

TEST(limits_are_exact)
{
    assert_int_equal(parse_nested(EXPR_MAX_DEPTH), EXPR_OK);
    assert_int_equal(parse_nested(EXPR_MAX_DEPTH + 1), EXPR_INVALID);

    Expr expr;
    char text[EXPR_MAX_BYTES + 2] = "1";
    memset(text + 1, ' ', EXPR_MAX_BYTES - 1);
    assert_int_equal(expr_parse(text, &expr, NULL), EXPR_OK);
    text[EXPR_MAX_BYTES] = ' ';
    assert_int_equal(expr_parse(text, &expr, NULL), EXPR_INVALID);

    for (size_t numbers = 2; numbers <= EXPR_MAX_NUMBERS + 1; numbers++) {
        memcpy(text + 2 * numbers - 3, "+1", sizeof "+1");
        assert_int_equal(expr_parse(text, &expr, NULL),
                         numbers <= EXPR_MAX_NUMBERS ? EXPR_OK : EXPR_TOO_LARGE);
    }
}

static int add_random(Expr *expr, Rng *rng, uint64_t numbers)
{
    if (numbers == 1)
        return expr_add_number(expr, (int64_t)rng_below(rng, 16) - 3);
    uint64_t on_left = 1 + rng_below(rng, numbers - 1);
    int left = add_random(expr, rng, on_left);
    int right = add_random(expr, rng, numbers - on_left);
    return expr_add_operation(expr, (Operator)rng_below(rng, OPERATOR_COUNT), left, right);
}

TEST(a_printed_expression_reads_back_with_its_value)
{
    Rng rng;
    rng_seed_number(&rng, 2);
    for (int i = 0; i < 5000; i++) {
        Expr expr = {0};
        add_random(&expr, &rng, 1 + rng_below(&rng, 8));
        Expr copy = {0};
        expr_add_copy(&copy, &expr, expr_root(&expr));
        char text[EXPR_TEXT_SIZE];
        expr_print(&copy, text, sizeof text);
        Expr again = parsed(text);
        Fraction before = {0};
        Fraction after = {0};
        assert_int_equal(expr_evaluate(&again, &after), expr_evaluate(&expr, &before));
        assert_true(fraction_equal(before, after));
    }
}

TEST(any_text_is_read_or_refused_with_a_cause)
{
    const char *pieces[] = {"1", "8", "０", "+", "-", "×", "/",    "(",    "(",           ")",
                            ")", "[", "]",  " ", "=", ".", "\xC3", "\x1B", "99999999999", "(-3)"};
    Rng rng;
    rng_seed_number(&rng, 3);
    int accepted = 0;
    for (int i = 0; i < 20000; i++) {
        char text[256];
        size_t length = 0;
        for (uint64_t left = 1 + rng_below(&rng, 8); left > 0; left--)
            length += text_copy(pieces[rng_below(&rng, COUNT_OF(pieces))], text + length, 16);
        Expr expr;
        Phrase why = {0};
        if (expr_parse(text, &expr, &why) != EXPR_OK) {
            assert_int_equal(expr.count, 0);
            assert_string_not_equal(words_get(LANGUAGE_ENGLISH, why.key), why.key);
            continue;
        }
        expr_print_grouped(&expr, text, sizeof text);
        expr = parsed(text);
        char again[256];
        expr_print_grouped(&expr, again, sizeof again);
        assert_string_equal(again, text);
        accepted++;
    }
    assert_true(accepted > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(printing_keeps_what_it_promises_and_no_more),
        cmocka_unit_test(printing_is_cut_to_fit),
        cmocka_unit_test(the_longest_expression_fits_its_stated_room),
        cmocka_unit_test(steps_come_in_working_order),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(a_printed_expression_reads_back_with_its_value),
        cmocka_unit_test(any_text_is_read_or_refused_with_a_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
