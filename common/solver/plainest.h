/* Among a hand's solutions, one of the kind that is easiest to read. */
#ifndef RACE24_COMMON_SOLVER_PLAINEST_H
#define RACE24_COMMON_SOLVER_PLAINEST_H

#include "common/solver/problem.h"

/* As search_run, but it prefers whole steps, then a chain, and in a chain no negative steps. If a
 * limit cuts the choice short, it keeps the solution that it has. */
SolverResult plainest_search(const SolverProblem *problem, const SolverControl *control,
                             SolverStep *steps);

#endif
