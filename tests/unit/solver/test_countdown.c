/* The Countdown solver and coach, against a naive search that shares no code with them. */
#include "tests/test.h"

#include <string.h>

#include "common/base/rng.h"
#include "common/coach/countdown.h"
#include "common/solver/countdown.h"

enum { WATCHED = 3000, NEVER = 99 };

typedef struct {
    int64_t value;
    int cards;
} Tile;

typedef struct {
    unsigned banned;
    int fewest[WATCHED + 1]; /* cards, for each value */
    int64_t least_beyond;    /* of the values above those; 0 for none */
} Naive;

/* Takes any two tiles, and puts back any legal result. */
static void naive_search(Naive *naive, const Tile *tiles, int count)
{
    for (int i = 0; i < count; i++) {
        Tile a = tiles[i];
        if (a.value <= WATCHED && a.cards < naive->fewest[a.value])
            naive->fewest[a.value] = a.cards;
        if (a.value > WATCHED && (!naive->least_beyond || a.value < naive->least_beyond))
            naive->least_beyond = a.value;
        for (int j = 0; j < i; j++) {
            int64_t high = a.value > tiles[j].value ? a.value : tiles[j].value;
            int64_t low = a.value + tiles[j].value - high;
            int64_t results[] = {high + low, high - low, high * low, high % low ? 0 : high / low};
            Tile next[HAND_MAX_CARDS];
            memcpy(next, tiles, count * sizeof *next);
            next[i] = next[count - 1];
            for (int op = 0; op < 4; op++) {
                next[j] = (Tile){results[op], a.cards + tiles[j].cards};
                if (results[op] > 0 && !(naive->banned >> op & 1))
                    naive_search(naive, next, count - 1);
            }
        }
    }
}

static void naive_solve(Naive *naive, const Puzzle *puzzle)
{
    *naive = (Naive){.banned = puzzle->rules.banned};
    for (int value = 0; value <= WATCHED; value++)
        naive->fewest[value] = NEVER;
    Tile tiles[HAND_MAX_CARDS];
    for (int i = 0; i < puzzle->hand.count; i++)
        tiles[i] = (Tile){puzzle->hand.cards[i].value.num, 1};
    naive_search(naive, tiles, puzzle->hand.count);
}

static int64_t naive_nearest(const Naive *naive, int64_t target)
{
    int64_t best = naive->least_beyond;
    for (int64_t value = WATCHED; value > 0; value--)
        if (naive->fewest[value] != NEVER &&
            (!best || llabs(value - target) <= llabs(best - target)))
            best = value;
    return best;
}

static Puzzle random_puzzle(Rng *rng, int count, unsigned banned)
{
    Puzzle puzzle = {.hand.count = count, .rules = {.banned = banned, .spare_cards = true}};
    for (int i = 0; i < count; i++) {
        uint64_t kind = rng_below(rng, 10);
        puzzle.hand.cards[i] = card_whole((int64_t)(kind < 7   ? 1 + rng_below(rng, 10)
                                                    : kind < 9 ? 25 + 25 * rng_below(rng, 4)
                                                               : 1 + rng_below(rng, 1000)));
    }
    return puzzle;
}

/* Checks that it makes `value` from the cards by legal steps, and returns how many it uses. */
static int check_answer(const Puzzle *puzzle, const Expr *answer, int64_t value)
{
    Fraction values[EXPR_MAX_NODES];
    assert_int_equal(expr_evaluate_nodes(answer, values), FRACTION_OK);
    assert_int_equal(values[expr_root(answer)].num, value);
    Hand left = puzzle->hand;
    for (int i = 0; i < answer->count; i++) {
        assert_true(values[i].den == 1 && values[i].num > 0);
        if (!answer->nodes[i].is_number) {
            assert_false(puzzle_bans(puzzle->rules, answer->nodes[i].op));
            continue;
        }
        int at = 0;
        while (at < left.count && left.cards[at].value.num != values[i].num)
            at++;
        assert_true(at < left.count);
        left.cards[at] = left.cards[--left.count];
    }
    return puzzle->hand.count - left.count;
}

static void check_target(Reach *reach, Puzzle puzzle, const Naive *naive)
{
    Expr answer;
    int fewest = naive->fewest[puzzle.target];
    assert_int_equal(countdown_solve(reach, puzzle.target, &answer), fewest != NEVER);
    assert_int_equal(countdown_nearest_value(reach, puzzle.target),
                     naive_nearest(naive, puzzle.target));
    if (fewest != NEVER)
        assert_int_equal(check_answer(&puzzle, &answer, puzzle.target), fewest);
}

static void check_coach(Puzzle puzzle, const Naive *naive)
{
    Expr answer;
    int fewest = naive->fewest[puzzle.target];
    assert_int_equal(countdown_is_solvable(&puzzle), fewest != NEVER);
    assert_int_equal(countdown_easiest(&puzzle, NULL, &answer), fewest != NEVER);
    if (fewest != NEVER)
        assert_int_equal(check_answer(&puzzle, &answer, puzzle.target), fewest);
    int64_t nearest = countdown_nearest(&puzzle, &answer);
    assert_int_equal(nearest, naive_nearest(naive, puzzle.target));
    check_answer(&puzzle, &answer, nearest);
}

/* One Reach serves all the hands with the same signs, so what it keeps between them is tested. */
TEST(agrees_with_a_naive_search)
{
    Rng rng;
    rng_seed_number(&rng, 1982);
    for (unsigned banned = 0; banned < 15; banned++) {
        Reach reach = {.banned = banned};
        for (int round = 0; round < (banned ? 6 : 60); round++) {
            Puzzle puzzle = random_puzzle(&rng, 1 + round % HAND_MAX_CARDS, banned);
            Naive naive;
            naive_solve(&naive, &puzzle);
            reach_open(&reach, puzzle.hand.cards, puzzle.hand.count);

            bool made[WATCHED + 1] = {0};
            int64_t lowest = round % 5 ? 1 + (int64_t)rng_below(&rng, 200) : 1;
            int64_t highest = lowest + (int64_t)rng_below(&rng, WATCHED - 200);
            countdown_mark(&reach, lowest, highest, made);
            for (int64_t value = 0; value <= WATCHED; value++)
                assert_int_equal(made[value], value >= lowest && value <= highest &&
                                                  naive.fewest[value] != NEVER);
            for (int i = 0; i < 8; i++) {
                puzzle.target = (int64_t)rng_below(&rng, i % 2 ? 60 : 1000);
                check_target(&reach, puzzle, &naive);
            }
            check_coach(puzzle, &naive);
        }
        reach_free(&reach);
    }
}

TEST(forgetting_its_sets_changes_no_answer)
{
    Reach reach = {0};
    for (int64_t card = 3; card < REACH_KEPT_SETS / 3; card++) {
        reach_open(&reach,
                   (Card[]){card_whole(card % 50 + 2), card_whole(60), card_whole(card + 60)}, 3);
        assert_int_equal(countdown_nearest_value(&reach, INT64_MAX),
                         (card % 50 + 2) * 60 * (card + 60));
    }
    reach_free(&reach);
}

static Puzzle puzzle_of(const char *cards, int64_t target)
{
    Puzzle puzzle = {.target = target, .rules.spare_cards = true};
    assert_int_equal(hand_parse(cards, &puzzle.hand), HAND_OK);
    return puzzle;
}

TEST(is_exact_up_to_the_largest_cards)
{
    Expr answer;
    Puzzle puzzle = puzzle_of("1000 1000 1000 1000 1000 1000", INT64_MAX);
    assert_int_equal(countdown_nearest(&puzzle, &answer), 1000000000000000000);
    assert_false(countdown_is_solvable(&puzzle));
    puzzle.target = 1000000000000000000;
    assert_true(countdown_is_solvable(&puzzle));
    puzzle.target = INT64_MIN;
    assert_int_equal(countdown_nearest(&puzzle, &answer), 1);

    const char *unfit[] = {"0 1 2", "-1 2 3", "9999 9999 9999 9999 9999",
                           "9223372036854775807 1 1"};
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        puzzle = puzzle_of(unfit[i], 1);
        assert_false(reach_fits(puzzle.hand.cards, puzzle.hand.count));
        assert_false(countdown_is_solvable(&puzzle));
    }
}

static uint64_t key_of(const char *text)
{
    Expr answer;
    assert_int_equal(expr_parse(text, &answer, NULL), EXPR_OK);
    return countdown_method_key(&answer);
}

TEST(needless_cards_make_no_new_method)
{
    const char *padded[] = {
        "3+6*100",       "100*6*1+3",     "100*6+3+5-5",     "100*6*(5-4)+3",
        "100*6+3+2+5-7", "100*6*8/2/4+3", "(100+7/7-1)*6+3", "(9+100*6)-(4+5-3)",
    };
    for (size_t i = 0; i < COUNT_OF(padded); i++)
        assert_int_equal(key_of(padded[i]), key_of("100*6+3"));
    const char *others[] = {"100*6+2+1", "100*(4+2)+3", "75*8+3", "(100+1)*6-3"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_int_not_equal(key_of(others[i]), key_of("100*6+3"));
    assert_int_equal(key_of("100*1+3-3"), key_of("100"));
}

typedef struct {
    Puzzle puzzle;
    ARRAY(uint64_t) keys;
    int cards; /* of the latest method */
} Listed;

static bool has_key(const Listed *listed, uint64_t key)
{
    for (size_t i = 0; i < listed->keys.count; i++)
        if (listed->keys.items[i] == key)
            return true;
    return false;
}

static bool note_method(const Expr *method, uint64_t key, void *context)
{
    Listed *listed = context;
    int cards = check_answer(&listed->puzzle, method, listed->puzzle.target);
    assert_true(cards >= listed->cards);
    assert_int_equal(key, countdown_method_key(method));
    assert_false(has_key(listed, key));
    listed->cards = cards;
    ARRAY_PUSH(listed->keys, key);
    return true;
}

/* Writes every legal answer, however padded, and returns how many are right. */
static int check_answers(const Listed *listed, Expr *work, const int *nodes, const int64_t *values,
                         int count)
{
    int right = 0;
    for (int pair = 0; pair < count * count * 4; pair++) {
        int i = pair / 4 / count, j = pair / 4 % count, op = pair % 4;
        if (i == j || (op % 2 == 0 && i > j))
            continue;
        int64_t a = values[i], b = values[j];
        int64_t result = (int64_t[]){a + b, a - b, a * b, a % b ? 0 : a / b}[op];
        if (result < 1)
            continue;
        int next_nodes[HAND_MAX_CARDS] = {expr_add_operation(work, op, nodes[i], nodes[j])};
        int64_t next_values[HAND_MAX_CARDS] = {result};
        for (int k = 0, kept = 1; k < count; k++) {
            if (k != i && k != j) {
                next_nodes[kept] = nodes[k];
                next_values[kept++] = values[k];
            }
        }
        if (result == listed->puzzle.target) {
            Expr answer = {0};
            expr_add_copy(&answer, work, next_nodes[0]);
            char text[EXPR_TEXT_SIZE];
            expr_print_grouped(&answer, text, sizeof text);
            if (!has_key(listed, countdown_method_key(&answer)))
                fail_msg("%s is none of the listed methods", text);
            right++;
        }
        right += check_answers(listed, work, next_nodes, next_values, count - 1);
        work->count--;
    }
    return right;
}

/* Otherwise a pupil could find more methods than the hand is said to have. */
TEST(every_right_answer_is_a_listed_method)
{
    Rng rng;
    rng_seed_number(&rng, 30);
    int right = 0;
    for (int round = 0; round < 60; round++) {
        Listed listed = {.puzzle = random_puzzle(&rng, round % 12 ? 5 : 6, 0)};
        listed.puzzle.target = 10 + (int64_t)rng_below(&rng, 200);
        countdown_methods(&listed.puzzle, note_method, &listed);
        Expr work = {0};
        int nodes[HAND_MAX_CARDS];
        int64_t values[HAND_MAX_CARDS];
        for (int i = 0; i < listed.puzzle.hand.count; i++) {
            nodes[i] = expr_add_card(&work, listed.puzzle.hand.cards[i]);
            values[i] = listed.puzzle.hand.cards[i].value.num;
        }
        right += check_answers(&listed, &work, nodes, values, listed.puzzle.hand.count);
        free(listed.keys.items);
    }
    assert_true(right > 1000);
}

TEST(a_method_for_a_hint_needs_the_pupils_part)
{
    Expr method;
    Puzzle puzzle = puzzle_of("100 6 3 75 8", 603);
    Card part = card_whole(75);
    assert_true(countdown_easiest(&puzzle, &part, &method));
    assert_int_equal(countdown_method_key(&method), key_of("75*8+3"));
    puzzle = puzzle_of("100 6 3 1", 600);
    part = card_whole(1);
    assert_false(countdown_easiest(&puzzle, &part, &method));
}

TEST(each_count_of_dots_has_a_useful_share)
{
    Rng rng;
    rng_seed_number(&rng, 3);
    int counts[GRADE_MAX_DOTS + 1] = {0};
    for (int round = 0; round < 150; round++) {
        Puzzle puzzle = random_puzzle(&rng, 6, 0);
        puzzle.target = 100 + (int64_t)rng_below(&rng, 900);
        counts[countdown_methods(&puzzle, NULL, NULL).dots]++;
    }
    for (int dots = 1; dots <= GRADE_MAX_DOTS; dots++)
        assert_in_range(counts[dots], 25, 70);
    Puzzle plain = puzzle_of("100 6 3 1 1 2", 603), famous = puzzle_of("25 50 75 100 3 6", 952);
    assert_int_equal(countdown_methods(&plain, NULL, NULL).dots, 1);
    assert_int_equal(countdown_methods(&famous, NULL, NULL).dots, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_a_naive_search),
        cmocka_unit_test(forgetting_its_sets_changes_no_answer),
        cmocka_unit_test(is_exact_up_to_the_largest_cards),
        cmocka_unit_test(needless_cards_make_no_new_method),
        cmocka_unit_test(every_right_answer_is_a_listed_method),
        cmocka_unit_test(a_method_for_a_hint_needs_the_pupils_part),
        cmocka_unit_test(each_count_of_dots_has_a_useful_share),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
