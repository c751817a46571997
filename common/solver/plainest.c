/* Searches under one rule after another, in an order that wastes little on impossible hands. */
#include "common/solver/plainest.h"

#include "common/base/memory.h"
#include "common/solver/search.h"

static SolverResult search_with(const SolverProblem *problem, SolverRule more,
                                const SolverControl *control, SolverStep *steps)
{
    SolverProblem stricter = *problem;
    stricter.rule |= more;
    return search_run(&stricter, control, steps);
}

/* Whether every step gives an integer of 64 bits. */
static bool is_whole(const SolverProblem *problem, const SolverStep *steps)
{
    Fraction values[2 * SEARCH_MAX_NUMBERS];
    for (size_t i = 0; i < problem->count; i++)
        values[i] = problem->numbers[i];
    for (size_t i = 0; i + 1 < problem->count; i++) {
        Fraction *result = &values[problem->count + i];
        if (fraction_apply(steps[i].op, values[steps[i].left], values[steps[i].right], result) !=
                FRACTION_OK ||
            !fraction_is_whole(*result))
            return false;
    }
    return true;
}

SolverResult plainest_search(const SolverProblem *problem, const SolverControl *control,
                             SolverStep *steps)
{
    /* Most hands have the plainest kind, and it is much the quickest to look for. */
    SolverRule whole_chain = SOLVER_WHOLE | SOLVER_CHAIN;
    if (search_with(problem, whole_chain | SOLVER_NO_NEGATIVES, control, steps) == SOLVER_SOLVED)
        return SOLVER_SOLVED;
    SolverResult result = search_run(problem, control, steps);
    if (result != SOLVER_SOLVED)
        return result;
    if (search_with(problem, whole_chain, control, steps) != SOLVER_IMPOSSIBLE ||
        is_whole(problem, steps))
        return SOLVER_SOLVED;
    static const SolverRule next[] = {SOLVER_WHOLE, SOLVER_CHAIN | SOLVER_NO_NEGATIVES,
                                      SOLVER_CHAIN};
    for (size_t i = 0; i < COUNT_OF(next); i++)
        if (search_with(problem, next[i], control, steps) != SOLVER_IMPOSSIBLE)
            break;
    return SOLVER_SOLVED;
}
