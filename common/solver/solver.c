/* Chooses between searching for a solution and building one. Only the complete search, or a target
 * beyond anything that the cards can make, ever says that there is none. */
#include "common/solver/solver.h"

#include <assert.h>
#include <math.h>

#include "common/base/memory.h"
#include "common/solver/construct.h"
#include "common/solver/search.h"

enum {
    SEARCH_FIRST_CARDS = 8, /* the complete search is over in milliseconds */
    PLAINEST_CARDS = 10,    /* it can afford to look for each kind of solution in turn */
    PROVABLE_CARDS = 12,    /* beyond this it ends only if many cards are equal */
    LAST_ROUND = 1 << 16
};

static bool out_of_reach(const SolverProblem *problem)
{
    /* The margin covers the rounding of a million multiplications many times over. */
    return fabs((double)problem->target) >
           search_height(problem->numbers, problem->count) * 1.000001;
}

/* Quick ways to the plainest solutions of a hand that could be searched, but not at once. */
static bool solve_by_shortcut(const SolverProblem *problem, const SolverControl *control,
                              SolverStep *steps)
{
    SolverProblem plain = *problem;
    plain.rule = SOLVER_WHOLE | SOLVER_CHAIN;
    if (construct_run(&plain, control, 0, 1, steps) == SOLVER_SOLVED)
        return true;
    if (search_is_narrow(problem))
        return false;
    int64_t effort = INT64_MAX;
    if (search_attempt(&plain, control, &effort, steps))
        return true;
    plain.rule = SOLVER_WHOLE;
    return !(problem->rule & SOLVER_CHAIN) && search_attempt(&plain, control, &effort, steps);
}

static SolverResult solve_large(const SolverProblem *problem, const SolverControl *control,
                                SolverStep *steps)
{
    if (out_of_reach(problem))
        return SOLVER_IMPOSSIBLE;
    if (problem->count > SEARCH_FIRST_CARDS && problem->count <= PLAINEST_CARDS &&
        solve_by_shortcut(problem, control, steps))
        return SOLVER_SOLVED;
    if (problem->count <= PLAINEST_CARDS)
        return search_plainest(problem, control, steps);
    int rounds = problem->count <= PROVABLE_CARDS ? 15 : 63;
    SolverResult result = construct_run(problem, control, 0, rounds, steps);
    if (result == SOLVER_TOO_BIG)
        result = search_run(problem, control, steps);
    if (result == SOLVER_TOO_BIG)
        result = construct_run(problem, control, rounds, LAST_ROUND, steps);
    return result;
}

/* Solves with only one of the hand's zeros, and adds the others to the answer. That loses nothing.
 * A zero can use up cards, by multiplying them, and one does that as well as several. It can also
 * change a sign, as in 0 - x, and all changes of sign can be gathered into one. */
static SolverResult solve_with_one_zero(const SolverProblem *problem, const SolverControl *control,
                                        SolverStep *steps)
{
    size_t count = problem->count, kept = 0, spare = 0;
    Fraction *numbers = memory_new(count, sizeof *numbers);
    uint32_t *places = memory_new(count, sizeof *places); /* kept cards first, spare zeros last */
    bool has_zero = false;
    for (uint32_t i = 0; i < count; i++) {
        if (problem->numbers[i].num == 0 && has_zero) {
            places[count - ++spare] = i;
        } else {
            has_zero = has_zero || problem->numbers[i].num == 0;
            numbers[kept] = problem->numbers[i];
            places[kept++] = i;
        }
    }
    SolverProblem smaller = {numbers, kept, problem->target, problem->rule};
    SolverResult result = solve_large(&smaller, control, steps);
    for (size_t i = 0; result == SOLVER_SOLVED && i + 1 < count; i++) {
        SolverStep *step = &steps[i];
        if (i + 1 < kept) {
            step->left = step->left < kept ? places[step->left] : step->left + (uint32_t)spare;
            step->right = step->right < kept ? places[step->right] : step->right + (uint32_t)spare;
        } else {
            *step = (SolverStep){i > 0 ? (uint32_t)(count + i - 1) : places[0], places[i + 1],
                                 OPERATOR_ADD};
        }
    }
    free(places);
    free(numbers);
    return result;
}

SolverResult solver_solve(const SolverProblem *problem, const SolverControl *control,
                          SolverStep *steps)
{
    assert(problem->count >= 1 && problem->count <= SOLVER_MAX_CARDS);
    assert(!(problem->rule & SOLVER_NO_NEGATIVES));
    if (problem->count <= SEARCH_FIRST_CARDS)
        return search_plainest(problem, control, steps);
    return solve_with_one_zero(problem, control, steps);
}
