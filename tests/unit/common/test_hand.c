#include "tests/test.h"

#include <stdlib.h>

#include "common/maths/hand.h"
#include "common/text/text.h"

static Hand hand_of(const char *text)
{
    Hand hand;
    assert_int_equal(hand_parse(text, &hand), HAND_OK);
    return hand;
}

TEST(a_hand_is_read_with_any_separators)
{
    Hand hand = hand_of("\uFEFF \"3\",3\t-8\u00A008，");
    char text[HAND_TEXT_SIZE];
    hand_format(&hand, text);
    assert_string_equal(text, "3 3 -8 8");
    hand = hand_of("[１２，３, −8, +8]");
    hand_format(&hand, text);
    assert_string_equal(text, "12 3 -8 8");
    assert_int_equal(hand_parse("1 2 3²", &hand), HAND_NOT_A_NUMBER);
    assert_int_equal(hand_parse("1 2", &hand), HAND_TOO_FEW);
    assert_int_equal(hand_parse("1 2 3 4 5 6 7", &hand), HAND_TOO_MANY);
    assert_int_equal(hand_parse("1 2 3.5", &hand), HAND_NOT_A_NUMBER);
    assert_int_equal(hand_parse("1 2 \xE2", &hand), HAND_NOT_A_NUMBER);
    assert_int_equal(hand_parse("1 2 99999999999999999999", &hand), HAND_NUMBER_TOO_LARGE);
}

TEST(order_does_not_matter_but_repeats_do)
{
    Hand hand = hand_of("8 3 8 3");
    Hand same = hand_of("3 3 8 8");
    Hand other = hand_of("3 8 8 8");
    Hand longer = hand_of("3 3 8 8 0");

    assert_true(hand_same(&hand, &same) && hand_key(&hand) == hand_key(&same));
    assert_false(hand_same(&hand, &other) || hand_key(&hand) == hand_key(&other));
    assert_false(hand_same(&hand, &longer) || hand_key(&hand) == hand_key(&longer));
}

/* `expected` is the hands with "|" after each, or the refusal. */
static void expect_list(const char *text, const char *expected)
{
    HandList list;
    Phrase why;
    char actual[WORDS_TEXT_SIZE] = "";
    if (!hand_list_parse(text, (HandListLimits){1, 99, 3}, &list, &why))
        words_say(LANGUAGE_ENGLISH, &why, actual, sizeof actual);
    size_t length = 0;
    for (size_t i = 0; i < list.count; i++) {
        length += hand_format(&list.items[i], actual + length);
        length += text_copy("|", actual + length, sizeof actual - length);
    }
    assert_string_equal(actual, expected);
    free(list.items);
}

TEST(a_list_is_read_as_typed_or_pasted)
{
    expect_list("", "");
    expect_list("3 3 8 8; 1 2 3;", "3 3 8 8|1 2 3|");
    expect_list("\uFEFF3,3,8,8\r\n\r\n,,,\r“1 2 3”\n4\t5\t6", "3 3 8 8|1 2 3|4 5 6|");
    expect_list("3;3;8;8\r\n\"1\";\"2\";\"3\";\r\n;;;", "3 3 8 8|1 2 3|");
}

TEST(a_bad_list_names_the_line_and_the_cause)
{
    expect_list("1 2 3\r\n\r\n1 K\x1B 3",
                "Line 3: \"K\" isn't a card. Use whole numbers, such as 3 3 8 8");
    expect_list("1 2 3; 1 2", "Line 1: a hand needs from 3 to 6 cards");
    expect_list("\n1 2 3 4 5 6 7", "Line 2: a hand needs from 3 to 6 cards");
    expect_list("1 2 100", "Line 1: 100 is out of range. Cards go from 1 to 99");
    expect_list("1 2 3;1 2 3\n1 2 3\n1 2 3", "Line 3: a list holds at most 3 hands");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_is_read_with_any_separators),
        cmocka_unit_test(order_does_not_matter_but_repeats_do),
        cmocka_unit_test(a_list_is_read_as_typed_or_pasted),
        cmocka_unit_test(a_bad_list_names_the_line_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
