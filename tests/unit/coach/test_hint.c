/* Hints, from nothing and from a pupil's unfinished work. */
#include "tests/test.h"

#include <stdio.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/coach/deal.h"
#include "common/coach/hint.h"
#include "common/maths/expr.h"

static void expect(const char *cards, const char *work, int level, const char *expected)
{
    Hand hand;
    assert_int_equal(hand_parse(cards, &hand), HAND_OK);
    Phrase hint = hint_give(&(Puzzle){hand, .target = 24}, work, level).phrase;
    char words[WORDS_TEXT_SIZE];
    assert_string_equal(words_say(LANGUAGE_ENGLISH, &hint, words, sizeof words), expected);
}

TEST(the_ladder_gives_the_idea_and_then_a_step)
{
    expect("1 3 7 7", NULL, 1, "Try to make 4 and 6");
    expect("1 3 7 7", "", 2, "Start with 7-3");
    expect("1 3 7 7", "", 0, "Try to make 4 and 6");
    expect("1 3 7 7", "", 9, "Start with 7-3");
    expect("3 3 8 8", "", 1, "Keep the 8 for last, and try to make 1/3 from the rest");
    expect("3 3 8 8", "", 2, "Start with 8/3");
    expect("1 2 8", "", 1, "Keep the 8 for last, and try to make 3 from the rest");
    expect("1 2 8", "", 2, "Start with 2+1");
}

TEST(a_cue_names_the_cards_to_work_on)
{
    static const struct {
        const char *cards, *work;
        int level;
        const char *cue;
    } cases[] = {
        {"1 3 7 7", "", 1, "7 3 = 4"},     {"1 3 7 7", "", 2, "7 - 3"},
        {"3 3 8 8", "", 1, "3 8 3 = 1/3"}, {"1 2 8", "2+1", 1, "8 3 = 24"},
        {"1 2 8", "(2+1)*8", 1, ""},       {"1 1 1 1", "", 1, ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hand hand;
        assert_int_equal(hand_parse(cases[i].cards, &hand), HAND_OK);
        Hint hint = hint_give(&(Puzzle){hand, .target = 24}, cases[i].work, cases[i].level);
        assert_string_equal(hint.cue, cases[i].cue);
    }
}

TEST(a_step_is_more_than_multiplying_by_one_unless_only_the_last_is_left)
{
    expect("1 1 4 7", "", 2, "Start with 7-1");
    expect("1 3 6 8", "", 2, "Start with 6-3");
    expect("1 3 6 8", "6-3", 2, "6-3 is a good start. Next, try 3*1");
}

TEST(unfinished_work_is_a_start)
{
    static const char *const works[] = {"7-1",     "(7-1",   "(7-1)*",    "(7-1)*(7",
                                        "(7-1)(",  "7*(7-1", "[7 − 1] ×", "7-1=6",
                                        "7-1, 3+", "7-1+",   "((7-1))",   "hello, 7-1"};
    for (size_t i = 0; i < COUNT_OF(works); i++)
        expect("1 3 7 7", works[i], 2, "7-1 is a good start. Next, try 7-3");
    expect("1 3 7 7", "7-1", 1,
           "7-1 is a good start. Keep the 6 for last, and try to make 4 from the rest");
    expect("3 3 8 8", "8/3", 2, "8/3 is a good start. Next, try 3-(8/3)");
}

TEST(nearly_finished_work_is_not_finished_for_the_pupil)
{
    static const char *const works[] = {"7-1, 7-3", "(7-1)*(7-3", "7-1=6；7-3=4"};
    for (size_t i = 0; i < COUNT_OF(works); i++)
        expect("1 3 7 7", works[i], 2, "7-3 is a good start. One more step will make 24");
    expect("1 2 8", "1+2", 2, "1+2 is a good start. One more step will make 24");
    expect("1 2 8", "8(1+2)", 2, "You have made 24. Check your answer!");
    expect("1 2 8", "1+2=3, 3*8", 1, "You have made 24. Check your answer!");
}

TEST(a_dead_end_is_named)
{
    expect("1 3 7 7", "7*7", 1,
           "24 can't be made from there. Start again, and try to make 4 and 6");
    expect("1 3 7 7", "1+3+7+7", 2, "24 can't be made from there. Start again with 7-3");
}

TEST(what_is_no_work_is_ignored)
{
    static const char *const works[] = {
        "7",   "7+3*", "5+1",  "1+1",         ")",
        "7 3", "-7+3", ",,;,", "\x1b[2J\xff", "99999999999999999999+1"};
    for (size_t i = 0; i < COUNT_OF(works); i++)
        expect("1 3 7 7", works[i], 2, "Start with 7-3");
    char brackets[2 * EXPR_MAX_BYTES] = "";
    memset(brackets, '(', sizeof brackets - 1);
    expect("1 3 7 7", brackets, 2, "Start with 7-3");
}

TEST(an_impossible_hand_has_no_step)
{
    const char *expected = "Not every hand can make 24. This may be a good time to give up";
    expect("1 1 1 1", "", 1, expected);
    expect("1 1 1 1", "1+1", 2, expected);
}

/* A pupil who does each step that is hinted stays on course, and is left the last one. */
TEST(following_the_steps_leads_to_the_last_one)
{
    Rng rng;
    rng_seed_number(&rng, 5);
    for (int size = HAND_MIN_CARDS; size <= HAND_MAX_CARDS; size++) {
        Study hands[20];
        DealRules rules = {.size = size, .lowest = 0, .highest = 13, .target = 24};
        int count = deal_hands(&rules, &rng, NULL, 0, hands, size < 6 ? 20 : 4, NULL);
        assert_true(count >= 4);
        for (int i = 0; i < count; i++) {
            char work[4 * (PHRASE_ARG_SIZE + 1) + 1] = "";
            size_t length = 0;
            Phrase hint = hint_give(&hands[i].puzzle, work, 2).phrase;
            for (int step = 0; step < size - 2; step++) {
                length +=
                    (size_t)snprintf(work + length, sizeof work - length, "%s,", hint.args[0]);
                hint = hint_give(&hands[i].puzzle, work, 2).phrase;
                assert_non_null(strstr(hint.key, "hint.good."));
            }
            assert_string_equal(hint.key, "hint.good.last_step");
        }
    }
}

TEST(any_text_gets_a_hint_that_has_words)
{
    static const char alphabet[] = "0126612+-*/(()),= x\xEF\xBC\x8C";
    Puzzle puzzle = {.target = 18};
    hand_parse("0 1 6 12", &puzzle.hand);
    Rng rng;
    rng_seed_number(&rng, 7);
    for (int trial = 0; trial < 10000; trial++) {
        char work[24] = "";
        for (uint64_t i = rng_below(&rng, sizeof work); i > 0; i--)
            work[i - 1] = alphabet[rng_below(&rng, sizeof alphabet - 1)];
        Phrase hint = hint_give(&puzzle, work, 1 + trial % HINT_LEVELS).phrase;
        assert_string_not_equal(hint.key, "hint.impossible");
        assert_string_not_equal(words_get(LANGUAGE_ENGLISH, hint.key), hint.key);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ladder_gives_the_idea_and_then_a_step),
        cmocka_unit_test(a_cue_names_the_cards_to_work_on),
        cmocka_unit_test(a_step_is_more_than_multiplying_by_one_unless_only_the_last_is_left),
        cmocka_unit_test(unfinished_work_is_a_start),
        cmocka_unit_test(nearly_finished_work_is_not_finished_for_the_pupil),
        cmocka_unit_test(a_dead_end_is_named),
        cmocka_unit_test(what_is_no_work_is_ignored),
        cmocka_unit_test(an_impossible_hand_has_no_step),
        cmocka_unit_test(following_the_steps_leads_to_the_last_one),
        cmocka_unit_test(any_text_gets_a_hint_that_has_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
