/* The judge, the coach and the pad, with cards and rules other than the classic ones. */
#include "tests/test.h"

#include "common/coach/hint.h"
#include "common/coach/study.h"
#include "common/maths/builder.h"
#include "common/maths/judge.h"

static const PuzzleRules adding = {.banned = 1 << OPERATOR_MUL | 1 << OPERATOR_DIV,
                                   .steps = STEPS_NOT_NEGATIVE};
static const PuzzleRules countdown = {
    .steps = STEPS_WHOLE | STEPS_NOT_NEGATIVE, .spare_cards = true, .near = 10};

static Puzzle puzzle_of(const char *cards, int64_t target, PuzzleRules rules)
{
    Puzzle puzzle = {.target = target, .rules = rules};
    assert_int_equal(hand_parse(cards, &puzzle.hand), HAND_OK);
    return puzzle;
}

static void expect_words(Phrase phrase, const char *expected)
{
    char words[WORDS_TEXT_SIZE];
    assert_string_equal(words_say(LANGUAGE_ENGLISH, &phrase, words, sizeof words), expected);
}

static void expect(const Puzzle *puzzle, const char *text, const char *result, const char *words)
{
    Judgement judgement = judge_answer(puzzle, text);
    assert_string_equal(judge_result_name(judgement.result), result);
    if (words)
        expect_words(judgement.phrase, words);
}

TEST(a_forbidden_sign_or_step_is_named)
{
    Puzzle puzzle = puzzle_of("3 8 9", 14, adding);
    expect(&puzzle, "9+8-3", "correct", NULL);
    expect(&puzzle, "8-(3-9)", "wrong_rule",
           "3 - 9 = -6 goes below zero. No step may do that in this game");
    expect(&puzzle, "3*8-9", "wrong_rule", "× isn't allowed in this game");
    puzzle = puzzle_of("50 75 100", 150, countdown);
    expect(&puzzle, "75/50*100", "wrong_rule",
           "75 / 50 = 3/2 isn't a whole number. Every step must give one in this game");
}

TEST(no_slip_suggests_a_forbidden_change)
{
    Puzzle puzzle = puzzle_of("3 8 9", 33, (PuzzleRules){0});
    assert_int_equal(judge_answer(&puzzle, "3+8+9").slip, SLIP_OPERATOR);
    puzzle.rules = adding;
    assert_int_equal(judge_answer(&puzzle, "3+8+9").slip, SLIP_WRONG_VALUE);
}

TEST(cards_may_be_spare_and_near_may_count)
{
    Puzzle puzzle = puzzle_of("25 50 75 100 3 6", 175, countdown);
    expect(&puzzle, "100+75", "correct", NULL);
    expect(&puzzle, "100+100", "wrong_cards", NULL);
    puzzle.target = 185;
    expect(&puzzle, "100+75", "near", NULL);
    puzzle.target = 186;
    expect(&puzzle, "100+75", "wrong_value", NULL);
}

TEST(a_fraction_is_one_card)
{
    Puzzle puzzle = puzzle_of("0 1 2 24", 24, (PuzzleRules){.typing = TYPING_FRACTIONS});
    puzzle.hand.cards[0] = (Card){.value = {1, 2}};
    expect(&puzzle, "((1/2)+(1/2))*24", "correct", NULL);
    expect(&puzzle, "24*(2-1)", "wrong_cards", NULL);
    assert_string_equal(judge_answer(&puzzle, "24*(2-1)").phrase.args[0], "1/2");
    assert_string_equal(hint_give(&puzzle, "(1/2)*2", 1).phrase.args[3], "(1/2)*2");
}

TEST(hints_and_the_pad_keep_to_the_rules)
{
    Puzzle puzzle = puzzle_of("2 2 4", 8, adding);
    assert_string_equal(hint_give(&puzzle, "2+2", 2).phrase.key, "hint.good.last_step");
    assert_string_equal(hint_give(&puzzle, "2*2", 2).phrase.key, "hint.step");

    puzzle.hand.cards[0] = (Card){.value = {1, 2}};
    Builder builder;
    char text[BUILDER_TEXT_SIZE];
    builder_start(&builder, &puzzle);
    assert_true(builder_add_card(&builder, 0));
    assert_false(builder_type(&builder, 'x'));
    assert_true(builder_type(&builder, '+'));
    builder_text(&builder, text);
    assert_string_equal(text, "(1/2)+");
}

static bool plain_search(const Puzzle *puzzle)
{
    const Card *cards = puzzle->hand.cards;
    int count = puzzle->hand.count;
    for (int pair = 0; pair < count * count; pair++) {
        int a = pair / count, b = pair % count;
        for (Operator op = 0; a != b && op < OPERATOR_COUNT; op++) {
            Puzzle next = *puzzle;
            Fraction *value = &next.hand.cards[a].value;
            if (fraction_apply(op, cards[a].value, cards[b].value, value) != FRACTION_OK ||
                !puzzle_allows(puzzle->rules, op, *value))
                continue;
            next.hand.cards[b] = next.hand.cards[--next.hand.count];
            if (plain_search(&next))
                return true;
        }
    }
    return count == 1 && card_equal(cards[0], card_whole(puzzle->target));
}

TEST(the_coach_agrees_with_a_plain_search_and_the_judge)
{
    Rng rng;
    rng_seed_number(&rng, 13);
    int solved = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Puzzle puzzle = {.hand.count = 3 + trial % 2, .target = (int64_t)rng_below(&rng, 7)};
        puzzle.rules.typing = TYPING_FRACTIONS;
        puzzle.rules.banned = (unsigned)rng_below(&rng, 15);
        puzzle.rules.steps = (StepRule)rng_below(&rng, 4);
        for (int i = 0; i < puzzle.hand.count; i++) {
            int64_t den = puzzle.rules.steps & STEPS_WHOLE ? 1 : 1 + (int64_t)rng_below(&rng, 2);
            fraction_make((int64_t)rng_below(&rng, 7), den, &puzzle.hand.cards[i].value);
        }
        Study study;
        study_puzzle(&puzzle, &study);
        assert_int_equal(study.solvable, plain_search(&puzzle));
        assert_int_equal(study.solvable, study_is_solvable(&puzzle));
        for (int i = 0; i < study.listed; i++)
            expect(&puzzle, study.methods[i].text, "correct", NULL);
        solved += study.solvable;
    }
    assert_in_range(solved, 200, 1800);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forbidden_sign_or_step_is_named),
        cmocka_unit_test(no_slip_suggests_a_forbidden_change),
        cmocka_unit_test(cards_may_be_spare_and_near_may_count),
        cmocka_unit_test(a_fraction_is_one_card),
        cmocka_unit_test(hints_and_the_pad_keep_to_the_rules),
        cmocka_unit_test(the_coach_agrees_with_a_plain_search_and_the_judge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
