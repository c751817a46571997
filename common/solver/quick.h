/* Solving a small hand in one call, for dealing, hints and verdicts. Exact, thread-safe and
 * free of set-up. Four numbers take microseconds and six well under a millisecond. */
#ifndef RACE24_COMMON_SOLVER_QUICK_H
#define RACE24_COMMON_SOLVER_QUICK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/expr.h"
#include "common/maths/fraction.h"
#include "common/solver/problem.h"

enum { SOLVER_QUICK_MAX = 6 };

/* Whether 1 to SOLVER_QUICK_MAX numbers can make `target`. If so and `solution` is not NULL, it
 * receives the plainest kind of solution that `rule` allows: whole steps before fractions, and
 * then a chain before any other shape. A number that is a fraction appears there as a division. */
bool solver_quick(const Fraction *numbers, size_t count, int64_t target, SolverRule rule,
                  Expr *solution);

#endif
