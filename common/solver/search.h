/* The complete search: it finds a solution or proves that there is none. */
#ifndef RACE24_COMMON_SOLVER_SEARCH_H
#define RACE24_COMMON_SOLVER_SEARCH_H

#include "common/solver/problem.h"

/* Writes `steps` only on SOLVER_SOLVED. `control` may be NULL. A problem with more than 13
 * different numbers, or as many choices among repeated ones, is SOLVER_TOO_BIG at once. */
SolverResult search_run(const SolverProblem *problem, const SolverControl *control,
                        SolverStep *steps);

/* As search_run, but it prefers whole steps, then a chain, and in a chain no negative steps. If a
 * limit cuts the choice short, it keeps the solution that it has. */
SolverResult search_plainest(const SolverProblem *problem, const SolverControl *control,
                             SolverStep *steps);

/* A quicker search of whole numbers, whose failure proves nothing. It subtracts its work from
 * `effort`, stops when none is left, and may pass over whole steps beyond 2^51. */
bool search_attempt(const SolverProblem *problem, const SolverControl *control, int64_t *effort,
                    SolverStep *steps);

/* An upper bound on |numerator| + denominator of whatever the numbers can make, even if nothing
 * is ever reduced. It may be infinity. */
double search_height(const Fraction *numbers, size_t count);

/* Whether all values are sure to be small enough for the quicker arithmetic. */
bool search_is_narrow(const SolverProblem *problem);

/* Whether the target or any number is below zero. */
bool search_has_negative(const SolverProblem *problem);

#endif
