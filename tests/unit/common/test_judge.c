#include "tests/test.h"

#include <stdio.h>
#include <string.h>

#include "common/maths/hand.h"
#include "common/maths/judge.h"

#define MOST "9223372036854775807"

static Judgement judge(const char *hand, const char *text)
{
    Card cards[EXPR_MAX_NUMBERS];
    HandScan scan = hand_scan(hand, strlen(hand), cards, EXPR_MAX_NUMBERS);
    assert_int_equal(scan.status, HAND_OK);
    return judge_cards(cards, (int)scan.count, 24, (PuzzleRules){0}, text);
}

static const char *next_field(char **rest)
{
    char *field = *rest;
    *rest += strcspn(field, "\t\r\n");
    if (**rest != '\0')
        *(*rest)++ = '\0';
    return field;
}

static void run_cases(const char *path)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    int count = 0;
    for (char line[512]; fgets(line, sizeof line, file);) {
        if (line[0] == '#')
            continue;
        char *rest = line;
        const char *cards = next_field(&rest);
        const char *text = next_field(&rest);
        const char *result = next_field(&rest);
        const char *value = next_field(&rest);
        Judgement judgement = judge(cards, text);
        char actual[FRACTION_TEXT_SIZE] = "";
        if (judgement.has_value)
            fraction_format(judgement.value, actual);
        const char *name = judge_result_name(judgement.result);
        if (strcmp(name, result) != 0 || strcmp(actual, value) != 0)
            fail_msg("%s: expected %s %s, got %s %s", text, result, value, name, actual);
        assert_string_not_equal(words_get(LANGUAGE_ENGLISH, judgement.phrase.key),
                                judgement.phrase.key);
        count++;
    }
    fclose(file);
    assert_true(count > 20);
}

TEST(the_everyday_cases)
{
    run_cases(CASES_DIR "/answers.tsv");
}

TEST(the_edge_cases)
{
    run_cases(CASES_DIR "/answers-edge.tsv");
}

static void expect_says(const char *hand, const char *text, const char *expected)
{
    Judgement judgement = judge(hand, text);
    char said[WORDS_TEXT_SIZE];
    assert_string_equal(words_say(LANGUAGE_ENGLISH, &judgement.plain, said, sizeof said), expected);
}

TEST(messages_say_what_is_missing_or_extra)
{
    expect_says("3 4 6", "4*6", "You haven't used the 3");
    expect_says("1 1 3 8", "3*8*1", "You haven't used the other 1");
    expect_says("3 4 4 6", "4*6", "You haven't used these cards: 3, 4");
    expect_says("1 4 6", "4*6*1*1", "You used the 1 too many times");
    expect_says("2 4 6", "4*6*1", "1 isn't one of your cards, and you haven't used: 2");
    expect_says("1 2 2", "12*2", "You can't join cards to make 12. You haven't used: 1, 2");
    expect_says("2 4 5", "4*5+2", "That makes 22");
}

TEST(an_invalid_answer_names_its_cause)
{
    const char *cases[][2] = {
        {" ", "empty"},
        {"1.5", "decimal"},
        {"2^3", "power"},
        {"2**3", "power"},
        {"2³", "power"},
        {"4!", "character"},
        {"4\x1B[2J", "hidden_character"},
        {"4\xFF", "hidden_character"},
        {"3*-8", "nothing_before"},
        {"(3+)", "nothing_after"},
        {"(-3)", "negative"},
        {"1 2", "no_sign"},
        {"6/2(1+3)", "ambiguous"},
        {"(1", "unclosed"},
        {"1)", "unopened"},
        {"(1]", "mismatched"},
        {"()", "empty_brackets"},
        {"6*3=18+1=19", "chain"},
        {"1+2=2+1", "equals"},
        {NULL},
    };
    for (int i = 0; cases[i][0]; i++) {
        Judgement judgement = judge("1 2 3 4", cases[i][0]);
        assert_int_equal(judgement.result, JUDGE_INVALID);
        assert_string_equal(judgement.phrase.key + strlen("judge."), cases[i][1]);
    }
}

TEST(slips_are_diagnosed)
{
    const char *cases[][3] = {
        {"1 2 3 4", "1+2+3*4", "brackets"},
        {"1 2 3 4 5 5", "1+2+3*4+5-5", "brackets"},
        {"3 3 8 8", "8/3-8/3", "brackets"},
        {"1 2 6 9", "(6/2)*(1-9)", "swapped"},
        {"2 7 8", "7/2*8", "remainder"},
        {"3 5 8 8", "3+8+8-5", "operator"},
        {"5 5 2", "5*5-2", "near_miss"},
        {"9 9 9", "9*9*9", "wrong_value"},
        {"3 4 6", "4*6", "card_missing"},
        {"1 4 6", "4*6*1*1", "card_twice"},
        {"2 4 6", "4*6*1", "card_extra"},
        {"1 2 2", "12*2", "cards_joined"},
        {"1 1 8", "8/(1-1)", "div_zero"},
        {"1 4 6", "4*6*1", ""},
        {"1 4 6", "4*6*", ""},
        {NULL},
    };
    for (int i = 0; cases[i][0]; i++) {
        Judgement judgement = judge(cases[i][0], cases[i][1]);
        assert_string_equal(slip_name(judgement.slip), cases[i][2]);
        assert_int_equal(slip_from_name(cases[i][2]), judgement.slip);
        assert_string_not_equal(words_get(LANGUAGE_ENGLISH, judgement.phrase.key),
                                judgement.phrase.key);
    }
    for (Slip slip = SLIP_NONE + 1; slip < SLIP_COUNT; slip++)
        assert_non_null(strstr(words_get(LANGUAGE_ENGLISH, slip_key(slip)), "{1} pupils"));
}

TEST(overflow_never_gives_a_wrong_verdict)
{
    assert_int_equal(judge(MOST " " MOST " 24", MOST "/" MOST "*24").result, JUDGE_CORRECT);
    /* In wrapping arithmetic this makes 24. */
    assert_int_equal(judge("4294967296 4294967296 24", "4294967296*4294967296+24").result,
                     JUDGE_TOO_LARGE);
    assert_int_equal(judge(MOST " 2 0", MOST "*2/0").result, JUDGE_DIV_ZERO);
    assert_int_equal(judge("-9223372036854775808 1", "(-9223372036854775808)+1").result,
                     JUDGE_WRONG_VALUE);
}

TEST(a_long_list_of_missing_cards_is_cut_between_numbers)
{
    Card cards[EXPR_MAX_NUMBERS];
    for (int i = 0; i < EXPR_MAX_NUMBERS; i++)
        cards[i] = card_whole(INT64_MAX);
    Judgement judgement = judge_cards(cards, EXPR_MAX_NUMBERS, 24, (PuzzleRules){0}, MOST);
    assert_non_null(strstr(judgement.phrase.args[0], MOST ", ..."));
}

TEST(a_preview_needs_no_cards)
{
    const Puzzle none = {0};
    Card card;
    assert_true(judge_preview(&none, "8/3", &card));
    assert_true(fraction_equal(card.value, (Fraction){8, 3}));
    assert_false(judge_preview(&none, "8/", &card));
    assert_false(judge_preview(&none, "8/0", &card));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_everyday_cases),
        cmocka_unit_test(the_edge_cases),
        cmocka_unit_test(messages_say_what_is_missing_or_extra),
        cmocka_unit_test(an_invalid_answer_names_its_cause),
        cmocka_unit_test(slips_are_diagnosed),
        cmocka_unit_test(overflow_never_gives_a_wrong_verdict),
        cmocka_unit_test(a_long_list_of_missing_cards_is_cut_between_numbers),
        cmocka_unit_test(a_preview_needs_no_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
