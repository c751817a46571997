/* What each level deals, in every edition and under narrowed signs. */
#include "tests/test.h"

#include <stdio.h>
#include <string.h>

#include "common/coach/deck.h"
#include "common/coach/ladder.h"
#include "common/coach/practice.h"
#include "common/maths/judge.h"

enum { HANDS = 8 };

static DealRules rules_of(const char *edition, const char *operators, const char *tables)
{
    Topic topic;
    assert_true(topic_parse(edition, operators, tables, &topic, NULL));
    return practice_rules(topic, PRACTICE_TARGET, true, 0);
}

/* Deals, and checks that each hand's first method is a right answer under the topic's rules. */
static int deal(DealRules rules, int level, Study *hands, int wanted)
{
    Rng rng;
    rng_seed_number(&rng, (uint64_t)level);
    int count = ladder_deal(&rules, level, &rng, NULL, 0, hands, wanted);
    for (int i = 0; i < count; i++) {
        Puzzle puzzle = puzzle_of_topic(rules.topic, &hands[i].puzzle.hand, hands[i].puzzle.target);
        assert_int_equal(hands[i].puzzle.edition, rules.topic.edition);
        assert_int_equal(judge_answer(&puzzle, hands[i].methods[0].text).result, JUDGE_CORRECT);
    }
    return count;
}

TEST(every_classic_level_deals_whole_cards_and_has_a_description)
{
    for (int level = LEVEL_LEAST; level <= LEVEL_MOST; level++) {
        Study hands[HANDS];
        assert_int_equal(deal(rules_of(NULL, NULL, NULL), level, hands, HANDS), HANDS);
        for (int i = 0; i < HANDS; i++) {
            assert_true(hand_is_within(&hands[i].puzzle.hand, 1, 20));
            assert_int_equal(hands[i].puzzle.hand.count, level < 9 ? 3 : level < 16 ? 4 : 5);
            assert_false(hands[i].needs_fractions);
            assert_int_equal(hands[i].puzzle.rules.banned, 0);
        }
        char key[16], words[WORDS_TEXT_SIZE];
        snprintf(key, sizeof key, "level.%d", level);
        Phrase description = PHRASE(key);
        assert_string_not_equal(words_say(LANGUAGE_ENGLISH, &description, words, sizeof words),
                                key);
    }
}

TEST(a_solution_shows_no_sign_before_its_level)
{
    static const struct {
        const char *unknown, *needed;
    } signs[] = {{"-*/(", "+"}, {"-*/(", "+"}, {"*/(", "-"}, {"*/(", "-"},
                 {"-/(", "*"},  {"/(", "*"},   {"/", "*"},   {"", "/"}};
    for (size_t at = 0; at < COUNT_OF(signs); at++) {
        Study hands[2 * HANDS];
        int count = deal(rules_of(NULL, NULL, NULL), LEVEL_LEAST + (int)at, hands, 2 * HANDS);
        for (int i = 0; i < count; i++) {
            assert_null(strpbrk(hands[i].methods[0].text, signs[at].unknown));
            assert_non_null(strpbrk(hands[i].methods[0].text, signs[at].needed));
        }
    }
}

static bool practises(const Study *study, TimesTables tables)
{
    Expr method;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    judge_read(&study->puzzle, study->methods[0].text, &method);
    for (int i = expr_steps(&method, steps); i-- > 0;)
        if (deck_is_table_fact(&steps[i], tables))
            return true;
    return false;
}

TEST(the_ladder_lies_within_the_signs_and_the_tables)
{
    static const char *const topics[][2] = {{"+", ""},  {"+-", ""},  {"-", ""},     {"*/", ""},
                                            {"/", "6"}, {"+*", "2"}, {NULL, "7 8"}, {NULL, "12"}};
    for (size_t at = 0; at < COUNT_OF(topics); at++) {
        DealRules rules = rules_of(NULL, topics[at][0], topics[at][1]);
        for (int level = LEVEL_LEAST; level <= LEVEL_MOST; level++) {
            Study hand;
            assert_int_equal(deal(rules, level, &hand, 1), 1);
            assert_true(!rules.topic.tables || practises(&hand, rules.topic.tables));
        }
    }
    assert_int_equal(deal(rules_of(NULL, "+-", "7"), 5, &(Study){0}, 1), 0);
}

TEST(every_edition_is_harder_at_the_top)
{
    for (Edition edition = EDITION_CLASSIC + 1; edition < EDITION_COUNT; edition++) {
        DealRules rules = rules_of(edition_info(edition)->name, NULL, NULL);
        Study low, high;
        assert_int_equal(deal(rules, LEVEL_LEAST, &low, 1), 1);
        assert_int_equal(deal(rules, LEVEL_MOST, &high, 1), 1);
        assert_int_equal(low.dots, 1);
        assert_int_equal(high.dots, GRADE_MAX_DOTS);
        assert_true(ladder_level_of(&low.puzzle, LEVEL_LEAST) <
                    ladder_level_of(&high.puzzle, LEVEL_MOST));
    }
}

TEST(the_teachers_target_is_kept_where_it_can_be_made)
{
    DealRules rules = rules_of(NULL, NULL, NULL);
    Study hand;
    rules.target = 36;
    deal(rules, 12, &hand, 1);
    assert_int_equal(hand.puzzle.target, 36);
    rules.target = 1000000;
    assert_int_equal(deal(rules, 10, &hand, 1), 1);
    assert_true(hand.puzzle.target <= 20);
}

TEST(new_hands_come_before_repeats_and_a_small_level_never_runs_dry)
{
    DealRules rules = rules_of(NULL, NULL, NULL);
    Rng rng;
    rng_seed_number(&rng, 1);
    enum { FIRST_RUNG_HANDS = 13 }; /* three of 1 to 4 that add up to 8 at most */
    uint64_t dealt[8 * HANDS];
    for (size_t count = 0; count < COUNT_OF(dealt); count += HANDS) {
        Study hands[HANDS];
        assert_int_equal(ladder_deal(&rules, LEVEL_LEAST, &rng, dealt, count, hands, HANDS), HANDS);
        for (size_t i = 0; i < HANDS; i++) {
            dealt[count + i] = hand_key(&hands[i].puzzle.hand);
            for (size_t before = 0; count + i < FIRST_RUNG_HANDS && before < count + i; before++)
                assert_int_not_equal(dealt[before], dealt[count + i]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_classic_level_deals_whole_cards_and_has_a_description),
        cmocka_unit_test(a_solution_shows_no_sign_before_its_level),
        cmocka_unit_test(the_ladder_lies_within_the_signs_and_the_tables),
        cmocka_unit_test(every_edition_is_harder_at_the_top),
        cmocka_unit_test(the_teachers_target_is_kept_where_it_can_be_made),
        cmocka_unit_test(new_hands_come_before_repeats_and_a_small_level_never_runs_dry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
