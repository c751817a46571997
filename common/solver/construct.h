/* Builds a solution for a hand that is too large to search. It never proves that there is none. */
#ifndef RACE24_COMMON_SOLVER_CONSTRUCT_H
#define RACE24_COMMON_SOLVER_CONSTRUCT_H

#include "common/solver/problem.h"

/* Tries rounds `first` up to `end`. Each tries the plainest kinds of solution first, and some
 * work harder than others. The same call gives the same solution. The numbers are whole.
 * Returns SOLVER_SOLVED, SOLVER_STOPPED, or SOLVER_TOO_BIG if the rounds ran out. */
SolverResult construct_run(const SolverProblem *problem, const SolverControl *control, int first,
                           int end, SolverStep *steps);

#endif
