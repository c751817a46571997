/* Plain recursion: take two numbers, put back what they make, and go on. It shares nothing with
 * the solver but exact fractions, which makes it the benchmark's baseline and the tests' judge.
 * It passes over steps that overflow, so it is for small numbers. */
#ifndef RACE24_TESTS_BENCH_SOLVER_PLAIN_H
#define RACE24_TESTS_BENCH_SOLVER_PLAIN_H

#include "common/solver/problem.h"

enum { PLAIN_MAX_NUMBERS = 10 };

static inline bool plain_allows(SolverRule rule, Fraction step)
{
    return !(rule & SOLVER_WHOLE && step.den != 1) && !(rule & SOLVER_NO_NEGATIVES && step.num < 0);
}

/* Each result goes to the front, and a chain that has begun must carry on from there. */
static inline bool plain_recurse(SolverProblem problem, bool begun)
{
    if (problem.count == 1)
        return fraction_equal(problem.numbers[0], fraction_whole(problem.target));
    bool chain = problem.rule & SOLVER_CHAIN;
    Fraction rest[PLAIN_MAX_NUMBERS];
    SolverProblem next = {rest, problem.count - 1, problem.target, problem.rule};
    for (size_t i = 0; i < (chain && begun ? 1 : problem.count); i++) {
        for (size_t j = 0; j < problem.count; j++) {
            if (i == j)
                continue;
            for (size_t k = 0, kept = 1; k < problem.count; k++)
                if (k != i && k != j)
                    rest[kept++] = problem.numbers[k];
            for (Operator op = OPERATOR_ADD; op < OPERATOR_COUNT; op++) {
                if (j < i && (op == OPERATOR_ADD || op == OPERATOR_MUL))
                    continue;
                if (fraction_apply(op, problem.numbers[i], problem.numbers[j], rest) ==
                        FRACTION_OK &&
                    plain_allows(problem.rule, rest[0]) && plain_recurse(next, true))
                    return true;
            }
        }
    }
    return false;
}

static inline bool plain_solve(SolverProblem problem)
{
    return plain_recurse(problem, false);
}

#endif
