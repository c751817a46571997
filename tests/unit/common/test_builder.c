#include "tests/test.h"

#include "common/maths/builder.h"

static Builder dealt(const char *cards)
{
    Hand hand;
    assert_int_equal(hand_parse(cards, &hand), HAND_OK);
    Builder builder;
    builder_start(&builder, &(Puzzle){hand, .target = 24});
    return builder;
}

/* `used` has an x for each place whose card is used, and a dot for each other. */
static void expect(const Builder *builder, const char *expected, const char *used)
{
    char text[BUILDER_TEXT_SIZE];
    builder_text(builder, text);
    assert_string_equal(text, expected);
    for (int place = 0; place < builder->puzzle.hand.count; place++)
        assert_int_equal(builder_is_used(builder, place), used[place] == 'x');
}

static void expect_typed(const char *cards, const char *keys, const char *text, const char *used)
{
    Builder builder = dealt(cards);
    while (*keys != '\0')
        builder_type(&builder, *keys++);
    expect(&builder, text, used);
}

TEST(undo_frees_the_very_card_that_was_used)
{
    Builder builder = dealt("8 3 8 3");
    assert_true(builder_add_card(&builder, 2));
    assert_false(builder_add_card(&builder, 2));
    assert_false(builder_add_card(&builder, 4));
    assert_true(builder_add_symbol(&builder, '+'));
    assert_true(builder_add_card(&builder, 0));
    expect(&builder, "8+8", "x.x.");
    assert_true(builder_undo(&builder));
    expect(&builder, "8+", "..x.");
    builder_clear(&builder);
    expect(&builder, "", "....");
    assert_false(builder_undo(&builder));
}

TEST(two_cards_never_become_one_number)
{
    Builder builder = dealt("1 2 12 -3");
    builder_add_card(&builder, 0);
    builder_type(&builder, '2');
    builder_add_card(&builder, 3);
    expect(&builder, "1 2 (-3)", "xx.x");
    expect_typed("1 2 3", "12", "1 2", "xx.");
    expect_typed("1 2 12", "1 2", "1 2", "xx.");
}

TEST(typed_digits_find_their_card)
{
    expect_typed("2 -1 2 8", "2+2+8-1", "2+2+8+(-1)", "xxxx");
    expect_typed("1 -1 2 8", "8-1", "8-1", "x..x");
    expect_typed("1 12 2", "12", "12", ".x.");
    expect_typed("1 12 2", "12x[1:2]", "12*(1/2)", "xxx");
    expect_typed("11 1 1", "11+1+1+1", "11+1+1+", "xxx");
    expect_typed("10 0 5", "0+10", "0+10", "xx.");
    expect_typed("10 3 5", "0q=7", "", "...");
    expect_typed("12 3 5", "1+ 3", "1", "...");
    expect_typed("12 3 5", "1+2+3", "12+3", "xx.");
}

TEST(a_shuffle_shows_and_keeps_the_expression)
{
    Rng rng;
    rng_seed_number(&rng, 4);
    Builder builder = dealt("5 5 7 5");
    builder_add_card(&builder, 2);
    for (int i = 0, seven = 2; i < 100; i++) {
        builder_shuffle(&builder, &rng);
        assert_int_equal(builder_card(&builder, seven).value.num, 5);
        char used[] = "....";
        for (seven = 0; builder_card(&builder, seven).value.num != 7;)
            seven++;
        used[seven] = 'x';
        expect(&builder, "7", used);
    }
    builder_undo(&builder);
    expect(&builder, "", "....");

    builder = dealt("6 6 6 6");
    builder_add_card(&builder, 1);
    builder_shuffle(&builder, &rng);
    expect(&builder, "6", ".x..");
}

TEST(a_full_builder_refuses_more)
{
    Builder builder = dealt("1 2 3");
    for (int place = 0; place < 3; place++) {
        assert_false(builder_all_used(&builder));
        builder_add_card(&builder, place);
    }
    assert_true(builder_all_used(&builder));
    while (builder_add_symbol(&builder, '('))
        assert_true(builder.count <= BUILDER_MAX_TOKENS);
    assert_int_equal(builder.count, BUILDER_MAX_TOKENS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_frees_the_very_card_that_was_used),
        cmocka_unit_test(two_cards_never_become_one_number),
        cmocka_unit_test(typed_digits_find_their_card),
        cmocka_unit_test(a_shuffle_shows_and_keeps_the_expression),
        cmocka_unit_test(a_full_builder_refuses_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
