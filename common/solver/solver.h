/* The general solver: any number of whole cards, and any target. */
#ifndef RACE24_COMMON_SOLVER_SOLVER_H
#define RACE24_COMMON_SOLVER_SOLVER_H

#include "common/solver/problem.h"

enum { SOLVER_MAX_CARDS = 1000000 };

/* Fills `steps`, which has room for `count - 1`, if it returns SOLVER_SOLVED. It prefers whole
 * steps, and then a chain. The numbers are whole, and the rule is SOLVER_ANY or made of
 * SOLVER_WHOLE and SOLVER_CHAIN. */
SolverResult solver_solve(const SolverProblem *problem, const SolverControl *control,
                          SolverStep *steps);

#endif
