/* The complete search: it finds a solution or proves that there is none. */
#ifndef RACE24_COMMON_SOLVER_SEARCH_H
#define RACE24_COMMON_SOLVER_SEARCH_H

#include "common/solver/problem.h"

enum { SEARCH_MAX_NUMBERS = 63 };

/* Writes `steps` only on SOLVER_SOLVED. `control` may be NULL. A problem with more than 13
 * different numbers, or the like in repeats, is SOLVER_TOO_BIG at once. */
SolverResult search_run(const SolverProblem *problem, const SolverControl *control,
                        SolverStep *steps);

/* A search of whole numbers that proves nothing, for the sake of speed. It subtracts its work from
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
