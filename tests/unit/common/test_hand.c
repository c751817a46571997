#include "tests/test.h"

#include <stdlib.h>

#include "common/maths/hand_list.h"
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
    assert_int_equal(hand_parse("1 2 3.5.1", &hand), HAND_NOT_A_NUMBER);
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

/* `expected` is the list as it is stored, or the refusal. */
static void expect_in(Edition edition, const char *text, const char *expected)
{
    PackedHand hands[3], again[3];
    Phrase why;
    char refusal[WORDS_TEXT_SIZE];
    int count = hand_list_read(text, edition, hands, 3, &why);
    if (count < 0) {
        assert_string_equal(words_say(LANGUAGE_ENGLISH, &why, refusal, sizeof refusal), expected);
        return;
    }
    Arena arena = {0};
    assert_string_equal(hand_list_format(hands, count, &arena), expected);
    assert_int_equal(hand_list_read(expected, edition, again, 3, &why), count);
    assert_string_equal(hand_list_format(again, count, &arena), expected);
    arena_free(&arena);
}

static void expect_list(const char *text, const char *expected)
{
    expect_in(EDITION_CLASSIC, text, expected);
}

TEST(a_list_is_read_as_typed_or_pasted)
{
    expect_list("", "");
    expect_list("3 3 8 8; 1 2 3;", "3 3 8 8; 1 2 3");
    expect_list("\uFEFF3,3,8,8\r\n\r\n,,,\r“1 2 3”\n4\t5\t6", "3 3 8 8; 1 2 3; 4 5 6");
    expect_list("3;3;8;8\r\n\"1\";\"2\";\"3\";\r\n;;;", "3 3 8 8; 1 2 3");
}

TEST(a_bad_list_names_the_line_and_the_cause)
{
    expect_list("1 2 3\r\n\r\n1 K\x1B 3",
                "Line 3: \"K\" isn't a card. Write numbers, such as 3 3 8 8");
    expect_list("1 2 3; 1 2", "Line 1: a hand needs from 3 to 6 cards");
    expect_list("\n1 2 3 4 5 6 7", "Line 2: a hand needs from 3 to 6 cards");
    expect_list("1 2 100", "Line 1: 100 is out of range. Cards go from 0 to 99");
    expect_list("1 2 3;1 2 3\n1 2 3\n1 2 3", "Line 3: a list holds at most 3 hands");
}

TEST(a_list_takes_faces_and_targets)
{
    expect_in(EDITION_ADD_SUBTRACT, "3 4 5 = 12\n1,2,3＝0; 900 7 8",
              "3 4 5 = 12; 1 2 3 = 0; 900 7 8");
    expect_in(EDITION_KRYPTO, "3;4;5;=;12\n3;4;6;=13", "3 4 5 = 12; 3 4 6 = 13");
    expect_in(EDITION_INTEGERS, "−3 -999 ٣ = -1000000", "-3 -999 3 = -1000000");
    expect_in(EDITION_FRACTIONS, "½,2/4,3⁄4,-99/100,6/2", "1/2 1/2 3/4 -99/100 3");
    expect_in(EDITION_DECIMALS, ".5 0.250 -0.001 999 12.75", "0.5 0.25 -0.001 999 12.75");
    expect_in(EDITION_COUNTDOWN, "25 50 75 100 3 6 = 952", "25 50 75 100 3 6 = 952");
}

TEST(a_comma_is_a_decimal_mark_only_where_that_is_clear)
{
    const char *const clear[] = {"0,5 2 4 6",    "0,5;2;4;6", "0,5, 2, 4, 6", "\"0,5\",2,4,6",
                                 "0,5\t2\t4\t6", "0.5,2,4,6", "0.5, 2, 4, 6", "０．５,2,4,6"};
    for (size_t i = 0; i < COUNT_OF(clear); i++)
        expect_in(EDITION_DECIMALS, clear[i], "0.5 2 4 6");
    expect_in(EDITION_DECIMALS, "2,3,\"0,5\",4,6", "2 3 0.5 4 6");
    const char *const unclear[] = {"0,5,2,4,6", "0.5 1,5 4 6", "1,2,3"};
    for (size_t i = 0; i < COUNT_OF(unclear); i++) {
        PackedHand hand;
        Phrase why;
        assert_int_equal(hand_list_read(unclear[i], EDITION_DECIMALS, &hand, 1, &why), -1);
        assert_string_equal(why.key, "hand.unclear_comma");
    }
}

TEST(a_bad_face_or_target_is_named)
{
    static const struct {
        Edition edition;
        const char *text, *key;
    } cases[] = {
        {EDITION_FRACTIONS, "1/0 2 3", "hand.over_zero"},
        {EDITION_FRACTIONS, "1/2/3 2 3", "hand.not_a_card"},
        {EDITION_FRACTIONS, "1/101 2 3", "hand.long_fraction"},
        {EDITION_FRACTIONS, "0.5 2 3", "hand.needs_decimals"},
        {EDITION_DECIMALS, "0.1.2 2 3", "hand.not_a_card"},
        {EDITION_DECIMALS, "0.123456789012345678901234567890 2 3", "hand.too_long"},
        {EDITION_DECIMALS, "NaN,2,3", "hand.not_a_card"},
        {EDITION_DECIMALS, "0.0001 2 3", "hand.long_decimal"},
        {EDITION_DECIMALS, "9.999 9.999 9.999 9.999 9.999", "hand.too_large"},
        {EDITION_DECIMALS, "1/2 2 3", "hand.needs_fractions"},
        {EDITION_CLASSIC, "123456789012345678901234567890 2 3", "hand.too_long"},
        {EDITION_CLASSIC, "1.000 2 3", "hand.not_a_card"},
        {EDITION_ADD_SUBTRACT, "-1 2 3", "hand.range"},
        {EDITION_ADD_SUBTRACT, "1 2 3 = -4", "hand.target"},
        {EDITION_COUNTDOWN, "0 2 3", "hand.range"},
        {EDITION_KRYPTO, "1 2 3 =", "hand.no_target"},
        {EDITION_KRYPTO, "1 2 3 = 4 5", "hand.no_target"},
        {EDITION_KRYPTO, "= 4", "hand.size"},
        {EDITION_KRYPTO, "", "hand.size"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ListedHand listed;
        Phrase why;
        assert_false(hand_list_read_one(cases[i].text, cases[i].edition, &listed, &why));
        assert_string_equal(why.key, cases[i].key);
    }
}

TEST(a_list_is_checked_against_another_edition)
{
    PackedHand hands[2];
    Phrase why;
    char words[WORDS_TEXT_SIZE];
    assert_int_equal(hand_list_read("1 2 3; 1/2 3 4", EDITION_FRACTIONS, hands, 2, &why), 2);
    assert_true(hand_list_check(hands, 1, EDITION_CLASSIC, &why));
    assert_false(hand_list_check(hands, 2, EDITION_CLASSIC, &why));
    assert_string_equal(words_say(LANGUAGE_ENGLISH, &why, words, sizeof words),
                        "Your own hand 2: 1/2 is a fraction, which only the fractions edition has");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hand_is_read_with_any_separators),
        cmocka_unit_test(order_does_not_matter_but_repeats_do),
        cmocka_unit_test(a_list_is_read_as_typed_or_pasted),
        cmocka_unit_test(a_bad_list_names_the_line_and_the_cause),
        cmocka_unit_test(a_list_takes_faces_and_targets),
        cmocka_unit_test(a_comma_is_a_decimal_mark_only_where_that_is_clear),
        cmocka_unit_test(a_bad_face_or_target_is_named),
        cmocka_unit_test(a_list_is_checked_against_another_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
