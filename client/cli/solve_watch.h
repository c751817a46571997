/* Runs the solver for a program: with a clock, a memory limit, every core, and progress on a
 * terminal. */
#ifndef RACE24_CLIENT_CLI_SOLVE_WATCH_H
#define RACE24_CLIENT_CLI_SOLVE_WATCH_H

#include "common/solver/solver.h"

enum { SOLVE_DEFAULT_SECONDS = 30, SOLVE_DEFAULT_MEBIBYTES = 900, SOLVE_MESSAGE_SIZE = 160 };

typedef struct {
    double seconds; /* 0 for no limit */
    int64_t mebibytes;
} SolveLimits;

/* As solver_solve. */
SolverResult solve_watched(const SolverProblem *problem, SolveLimits limits, SolverStep *steps);

/* Says why a search ended with SOLVER_STOPPED or SOLVER_TOO_BIG. */
void solve_explain_limit(SolverResult result, SolveLimits limits, char out[SOLVE_MESSAGE_SIZE]);

size_t solve_most_bytes(SolveLimits limits);

#endif
