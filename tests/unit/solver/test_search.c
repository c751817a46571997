/* The complete search, against plain recursion and published totals. Values beyond 64 bits and the
 * printed steps are checked in tests/e2e/solver.test.js. SOLVER_TRIALS sets how many hands. */
#include "tests/test.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/solver/quick.h"
#include "common/solver/search.h"
#include "tests/bench/solver_plain.h"

static long trials(void)
{
    const char *text = getenv("SOLVER_TRIALS");
    return text ? strtol(text, NULL, 10) : 1500;
}

/* Replays a solution, and returns the rules that it keeps. */
static SolverRule replay(const SolverProblem *problem, const SolverStep *steps)
{
    size_t count = problem->count;
    Fraction values[2 * PLAIN_MAX_NUMBERS];
    bool used[2 * PLAIN_MAX_NUMBERS] = {false};
    unsigned kept = SOLVER_WHOLE | SOLVER_CHAIN | SOLVER_NO_NEGATIVES;
    for (size_t i = 0; i < count; i++)
        values[i] = problem->numbers[i];
    for (size_t made = count; made < 2 * count - 1; made++) {
        SolverStep step = steps[made - count];
        assert_true(step.left < made && step.right < made && step.left != step.right);
        assert_false(used[step.left] || used[step.right]);
        used[step.left] = used[step.right] = true;
        assert_int_equal(
            fraction_apply(step.op, values[step.left], values[step.right], &values[made]),
            FRACTION_OK);
        if (step.right >= count || (made > count && step.left != made - 1))
            kept &= ~SOLVER_CHAIN;
        kept &= ~((values[made].den != 1 ? SOLVER_WHOLE : 0) |
                  (values[made].num < 0 ? SOLVER_NO_NEGATIVES : 0));
    }
    assert_true(fraction_equal(values[2 * count - 2], fraction_whole(problem->target)));
    return kept;
}

static SolverProblem random_problem(Rng *rng, Fraction *numbers, size_t count)
{
    int64_t lowest = rng_below(rng, 2) ? 0 : -4;
    uint64_t range = rng_below(rng, 2) ? 6 : 14, dens = rng_below(rng, 4) ? 1 : 3;
    for (size_t i = 0; i < count; i++)
        fraction_make(lowest + (int64_t)rng_below(rng, range), 1 + (int64_t)rng_below(rng, dens),
                      &numbers[i]);
    int64_t target = (int64_t)rng_below(rng, UINT64_C(2) << rng_below(rng, 2 * count));
    return (SolverProblem){numbers, count, rng_below(rng, 4) ? target : -target,
                           (SolverRule)rng_below(rng, 8)};
}

TEST(agrees_with_plain_recursion_under_every_rule)
{
    Rng rng;
    rng_seed_number(&rng, 1);
    long solved = 0;
    for (long i = 0; i < trials(); i++) {
        Fraction numbers[6];
        SolverStep steps[5];
        size_t count = i % 1000 == 999 ? 6 : i % 20 == 0 ? 5 : 1 + rng_below(&rng, 4);
        SolverProblem problem = random_problem(&rng, numbers, count);
        bool solvable = plain_solve(problem);
        assert_int_equal(search_run(&problem, NULL, steps),
                         solvable ? SOLVER_SOLVED : SOLVER_IMPOSSIBLE);
        if (solvable)
            assert_int_equal(replay(&problem, steps) & problem.rule, problem.rule);
        solved += solvable;
    }
    assert_in_range(solved, trials() / 10, trials() * 9 / 10);
}

TEST(prefers_whole_steps_and_then_a_chain)
{
    static const SolverRule order[] = {SOLVER_WHOLE | SOLVER_CHAIN | SOLVER_NO_NEGATIVES,
                                       SOLVER_WHOLE | SOLVER_CHAIN, SOLVER_WHOLE, SOLVER_CHAIN,
                                       SOLVER_ANY};
    Rng rng;
    rng_seed_number(&rng, 2);
    int seen[COUNT_OF(order)] = {0};
    for (long i = 0; i < trials(); i++) {
        Fraction numbers[4];
        SolverStep steps[3];
        SolverProblem problem = random_problem(&rng, numbers, 4);
        problem.rule = SOLVER_ANY;
        if (search_plainest(&problem, NULL, steps) != SOLVER_SOLVED)
            continue;
        size_t best = 0;
        for (problem.rule = order[0]; !plain_solve(problem); problem.rule = order[best])
            assert_true(++best < COUNT_OF(order));
        assert_int_equal(replay(&problem, steps) & problem.rule, problem.rule);
        seen[best]++;
    }
    for (size_t i = 0; i < COUNT_OF(order); i++)
        assert_true(seen[i] > 0);
}

/* The solver leaves further zeros out of a large hand, so a proof rests on this. */
TEST(one_zero_does_the_work_of_many)
{
    Rng rng;
    rng_seed_number(&rng, 3);
    for (long i = 0; i < trials() / 5; i++) {
        Fraction numbers[7];
        SolverStep steps[6];
        SolverProblem problem = random_problem(&rng, numbers, 4);
        problem.rule &= ~SOLVER_NO_NEGATIVES;
        for (size_t k = 0; k < COUNT_OF(numbers); k++)
            numbers[k] = fraction_whole(k < 3 ? numbers[k].num : 0);
        bool solvable = plain_solve(problem);
        problem.count = COUNT_OF(numbers);
        assert_int_equal(search_run(&problem, NULL, steps) == SOLVER_SOLVED, solvable);
    }
}

typedef struct {
    int all, solvable, only_with_fractions;
} Totals;

/* Adds every rising hand that begins with the first `dealt` cards, with no five alike. */
static void count_hands(Fraction *cards, size_t dealt, size_t size, int64_t highest, Totals *totals)
{
    if (dealt < size) {
        for (int64_t card = dealt ? cards[dealt - 1].num : 1; card <= highest; card++) {
            cards[dealt] = fraction_whole(card);
            count_hands(cards, dealt + 1, size, highest, totals);
        }
    } else if (size < 5 || cards[0].num != cards[4].num) {
        bool solvable = solver_quick(cards, size, 24, SOLVER_ANY, NULL);
        totals->all++;
        totals->solvable += solvable;
        if (solvable && size == 4)
            totals->only_with_fractions += !solver_quick(cards, size, 24, SOLVER_WHOLE, NULL);
    }
}

static void assert_totals(size_t size, int64_t highest, Totals expected)
{
    Fraction cards[5];
    Totals totals = {0};
    count_hands(cards, 0, size, highest, &totals);
    assert_int_equal(totals.all, expected.all);
    assert_int_equal(totals.solvable, expected.solvable);
    assert_int_equal(totals.only_with_fractions, expected.only_with_fractions);
}

TEST(matches_the_known_totals)
{
    assert_totals(4, 9, (Totals){495, 404, 7});
    assert_totals(4, 10, (Totals){715, 566, 10});
    assert_totals(4, 13, (Totals){1820, 1362, 16});
    assert_totals(5, 13, (Totals){.all = 6175, .solvable = 6095});
}

static SolverResult search_one_to(size_t count, int64_t target, const SolverControl *control)
{
    Fraction numbers[PLAIN_MAX_NUMBERS];
    SolverStep steps[PLAIN_MAX_NUMBERS];
    for (size_t i = 0; i < count; i++)
        numbers[i] = fraction_whole((int64_t)i + 1);
    SolverProblem problem = {numbers, count, target, SOLVER_ANY};
    SolverResult result = search_run(&problem, control, steps);
    if (result == SOLVER_SOLVED)
        replay(&problem, steps);
    return result;
}

/* OEIS A060315. */
TEST(finds_the_smallest_number_that_one_to_n_cannot_make)
{
    static const int64_t smallest[] = {[4] = 29, 76, 284, 1413, 7187};
    for (size_t count = 4; count < COUNT_OF(smallest); count++) {
        int64_t first = count <= 6 ? 1 : smallest[count] - 10;
        for (int64_t target = first; target < smallest[count]; target++)
            assert_int_equal(search_one_to(count, target, NULL), SOLVER_SOLVED);
        assert_int_equal(search_one_to(count, smallest[count], NULL), SOLVER_IMPOSSIBLE);
    }
}

TEST(the_quick_call_writes_an_expression_of_fractions)
{
    Fraction numbers[] = {{8, 3}, {3, 1}, {8, 1}}, value;
    Expr expr;
    char text[EXPR_TEXT_SIZE];
    assert_true(solver_quick(numbers, 3, 24, SOLVER_ANY, &expr));
    assert_int_equal(expr_evaluate(&expr, &value), FRACTION_OK);
    assert_true(fraction_equal(value, fraction_whole(24)));
    expr_print(&expr, text, sizeof text);
    assert_string_equal(text, "8/(3-8/3)");
    assert_false(solver_quick(numbers, 3, 24, SOLVER_WHOLE, &expr));
}

static bool count_down(void *context, SolverProgress progress)
{
    assert_in_range(progress.stage, 1, progress.stages);
    assert_in_range(progress.percent, 0, 100);
    return --*(int *)context > 0;
}

TEST(a_search_that_is_cut_short_claims_no_proof)
{
    for (int patience = 1; patience < 30; patience += 7) {
        int left = patience;
        SolverControl control = {.proceed = count_down, .context = &left};
        assert_int_equal(search_one_to(8, 7187, &control), SOLVER_STOPPED);
        assert_int_equal(left, 0);
    }
    SolverControl control = {.most_bytes = 1};
    while (search_one_to(6, 284, &control) == SOLVER_TOO_BIG)
        control.most_bytes += control.most_bytes / 4 + 1;
    assert_true(control.most_bytes > 1);
    assert_int_equal(search_one_to(6, 284, &control), SOLVER_IMPOSSIBLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_plain_recursion_under_every_rule),
        cmocka_unit_test(prefers_whole_steps_and_then_a_chain),
        cmocka_unit_test(one_zero_does_the_work_of_many),
        cmocka_unit_test(matches_the_known_totals),
        cmocka_unit_test(finds_the_smallest_number_that_one_to_n_cannot_make),
        cmocka_unit_test(the_quick_call_writes_an_expression_of_fractions),
        cmocka_unit_test(a_search_that_is_cut_short_claims_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
