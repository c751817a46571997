/* A solution as text, however many steps it has and however large its values grow. */
#ifndef RACE24_COMMON_SOLVER_WRITE_H
#define RACE24_COMMON_SOLVER_WRITE_H

#include "common/solver/problem.h"

/* Calls `line` for each step, such as "3 - (8/3) = 1/3". A lone number gives "24 = 24". */
void write_steps(const SolverProblem *problem, const SolverStep *steps,
                 void (*line)(void *context, const char *text), void *context);

/* One expression, with only the brackets that it needs: "8/(3-8/3)". The numbers are whole. The
 * caller frees it with free(). */
char *write_expression(const SolverProblem *problem, const SolverStep *steps);

#endif
