/* Whole-number chains of a few cards, by working back from the target. Most hands have one, and
 * this finds it in less time than the complete search takes to set up its tables. */
#ifndef RACE24_COMMON_SOLVER_CHAIN_H
#define RACE24_COMMON_SOLVER_CHAIN_H

#include "common/solver/problem.h"

/* Whether the problem is one for chain_search: it has such a rule, and a few small whole cards. */
bool chain_suits(const SolverProblem *problem);

/* Misses nothing, and writes `steps` only if it succeeds. */
bool chain_search(const SolverProblem *problem, SolverStep *steps);

#endif
