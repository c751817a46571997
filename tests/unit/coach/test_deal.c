/* Studying hands, and dealing them. */
#include "tests/test.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/coach/deal.h"
#include "common/coach/methods.h"
#include "common/maths/judge.h"

static const DealRules usual = {.size = 4, .lowest = 1, .highest = 9, .target = 24};

/* A match: what has been dealt so far, and the latest deal. */
typedef struct {
    Rng rng;
    uint64_t keys[1024];
    size_t dealt;
    Study hands[DEAL_MAX_WANTED];
    bool repeats;
} Match;

static int open_match(void **state)
{
    Match *match = memory_new(1, sizeof *match);
    rng_seed_number(&match->rng, 24);
    *state = match;
    return 0;
}

static int close_match(void **state)
{
    free(*state);
    return 0;
}

static bool uses_fractions(const char *text)
{
    Expr expr;
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    assert_int_equal(expr_parse(text, &expr, NULL), EXPR_OK);
    for (int i = expr_steps(&expr, steps); i > 0; i--)
        if (!fraction_is_whole(steps[i - 1].result))
            return true;
    return false;
}

static void expect_suitable(const DealRules *rules, const Study *study)
{
    assert_int_equal(study->puzzle.hand.count, rules->size);
    for (int i = 0; i < rules->size; i++)
        assert_in_range(study->puzzle.hand.cards[i].value.num, rules->lowest, rules->highest);
    if (!rules->unchecked) {
        assert_int_equal(study->solvable, !rules->impossible);
        assert_true(rules->fractions || !study->needs_fractions);
    }
    if (study->solvable)
        assert_int_equal(uses_fractions(study->methods[0].text), study->needs_fractions);
    for (int i = 0; i < study->listed; i++) {
        const char *text = study->methods[i].text;
        Expr expr;
        assert_int_equal(judge_answer(&study->puzzle, text).result, JUDGE_CORRECT);
        assert_int_equal(expr_parse(text, &expr, NULL), EXPR_OK);
        assert_int_equal(method_key(&expr), study->methods[i].key);
    }
}

/* Deals, checks the hands and remembers them. */
static int deal(Match *match, const DealRules *rules, int wanted)
{
    int count = deal_hands(rules, &match->rng, match->keys, match->dealt, match->hands, wanted,
                           &match->repeats);
    assert_in_range(count, 0, wanted);
    for (int i = 0; i < count; i++) {
        expect_suitable(rules, &match->hands[i]);
        assert_true(rules->unchecked || match->hands[i].dots == match->hands[0].dots);
        uint64_t key = hand_key(&match->hands[i].puzzle.hand);
        bool seen = false;
        for (size_t j = 0; j < match->dealt; j++)
            seen |= match->keys[j] == key;
        assert_int_equal(seen, match->repeats);
        if (!seen)
            match->keys[match->dealt++] = key;
    }
    return count;
}

static size_t count_until_repeat(Match *match, DealRules rules, int wanted)
{
    match->dealt = 0;
    do
        assert_true(deal(match, &rules, wanted) > 0);
    while (!match->repeats);
    return match->dealt;
}

static void every_hand_comes_before_any_repeat(void **state)
{
    DealRules rules = usual;
    assert_int_equal(count_until_repeat(*state, rules, 1), 397);
    rules.dots = 3;
    assert_int_equal(count_until_repeat(*state, rules, 30), 397);
    rules.fractions = true;
    assert_int_equal(count_until_repeat(*state, rules, 30), 404);
    rules.impossible = true;
    assert_int_equal(count_until_repeat(*state, rules, 30), 495 - 404);
    rules.unchecked = true;
    assert_int_equal(count_until_repeat(*state, rules, DEAL_MAX_WANTED), 495);
}

static void every_grade_is_well_stocked(void **state)
{
    Match *match = *state;
    DealRules rules = usual;
    for (rules.size = HAND_MIN_CARDS; rules.size <= HAND_MAX_CARDS; rules.size++) {
        int wanted = rules.size == 4 ? 90 : 5;
        for (rules.dots = 1; rules.dots <= 3; rules.dots++) {
            assert_int_equal(deal(match, &rules, wanted), wanted);
            assert_int_equal(match->hands[0].dots, rules.dots);
        }
    }
}

static void a_missing_grade_gives_the_nearest(void **state)
{
    Match *match = *state;
    DealRules sixes = {.size = 4, .lowest = 6, .highest = 6, .target = 24, .dots = 3};
    assert_int_equal(deal(match, &sixes, 5), 1);
    assert_int_equal(match->hands[0].dots, 1);
}

static void hopeless_or_bad_settings_deal_nothing(void **state)
{
    static const DealRules settings[] = {
        {.size = 4, .lowest = 1, .highest = 1, .target = 24},
        {.size = 3, .lowest = 0, .highest = 99, .target = INT64_MAX},
        {.size = 4, .lowest = 6, .highest = 6, .target = 24, .impossible = true},
        {.size = 2, .lowest = 1, .highest = 9, .target = 24},
        {.size = 7, .lowest = 1, .highest = 9, .target = 24},
        {.size = 4, .lowest = 9, .highest = 1, .target = 24},
        {.size = 4, .lowest = -1, .highest = 9, .target = 24},
        {.size = 4, .lowest = 1, .highest = 100, .target = 24},
        {.size = 4, .lowest = 1, .highest = 9, .target = 24, .dots = 4},
    };
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        assert_int_equal(deal(*state, &settings[i], 1), 0);
}

static void pools_too_large_to_shuffle_are_drawn_from(void **state)
{
    DealRules rules = {.size = 4, .lowest = 0, .highest = 99, .target = -7};
    assert_int_equal(deal(*state, &rules, DEAL_MAX_WANTED), DEAL_MAX_WANTED);
    rules.size = 6;
    assert_int_equal(deal(*state, &rules, 2), 2);
}

static void a_seed_repeats_its_deal_with_cards_out_of_order(void **state)
{
    Match *match = *state;
    Study again[40];
    Rng copy = match->rng;
    assert_int_equal(deal(match, &usual, 40), 40);
    assert_int_equal(deal_hands(&usual, &copy, NULL, 0, again, 40, NULL), 40);
    int falling = 0;
    for (int i = 0; i < 40; i++) {
        for (int card = 0; card < 4; card++)
            assert_int_equal(again[i].puzzle.hand.cards[card].value.num,
                             match->hands[i].puzzle.hand.cards[card].value.num);
        falling +=
            again[i].puzzle.hand.cards[0].value.num > again[i].puzzle.hand.cards[3].value.num;
    }
    assert_in_range(falling, 8, 32);
}

static Study studied(const char *cards)
{
    Hand hand;
    Study study;
    assert_int_equal(hand_parse(cards, &hand), HAND_OK);
    study_puzzle(&(Puzzle){hand, .target = 24}, &study);
    return study;
}

TEST(a_study_describes_its_hand)
{
    Study study = studied("8 3 8 3");
    assert_true(study.solvable && study.needs_fractions);
    assert_int_equal(study.dots, 3);
    assert_int_equal(study.method_count, 1);
    assert_string_equal(study.methods[0].text, "8/(3-8/3)");

    study = studied("1 1 1 1");
    assert_false(study.solvable);
    assert_int_equal(study.dots + study.method_count + study.listed, 0);

    study = studied("2 3 4 5 6 7");
    assert_int_equal(study.listed, STUDY_METHODS);
    assert_true(study.method_count > STUDY_METHODS);
}

TEST(methods_are_written_plainly)
{
    assert_string_equal(studied("1 1 2 12").methods[1].text, "12/(1-1/2)");
    assert_string_equal(studied("1 3 7 7").methods[0].text, "(7-3)*(7-1)");
    assert_null(strchr(studied("1 3 8 11").methods[0].text, '('));
}

TEST(difficulty_rises_from_sums_to_fractions)
{
    static const char *const hands[] = {"6 6 6 6", "2 3 4 5", "2 5 7 8", "1 3 4 6"};
    for (size_t i = 1; i < COUNT_OF(hands); i++)
        assert_true(studied(hands[i - 1]).difficulty < studied(hands[i]).difficulty);
    assert_int_equal(studied("5 4 3 2").difficulty, studied("2 3 4 5").difficulty);
}

#define MATCH_TEST(name) cmocka_unit_test_setup_teardown(name, open_match, close_match)

int main(void)
{
    const struct CMUnitTest tests[] = {
        MATCH_TEST(every_hand_comes_before_any_repeat),
        MATCH_TEST(every_grade_is_well_stocked),
        MATCH_TEST(a_missing_grade_gives_the_nearest),
        MATCH_TEST(hopeless_or_bad_settings_deal_nothing),
        MATCH_TEST(pools_too_large_to_shuffle_are_drawn_from),
        MATCH_TEST(a_seed_repeats_its_deal_with_cards_out_of_order),
        cmocka_unit_test(a_study_describes_its_hand),
        cmocka_unit_test(methods_are_written_plainly),
        cmocka_unit_test(difficulty_rises_from_sums_to_fractions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
