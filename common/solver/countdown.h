/* The solver for Countdown's rules: any of the cards, even one alone, with every step whole and
 * above 0. It is complete and exact. Each function asks about the hand that is open in `reach`. */
#ifndef RACE24_COMMON_SOLVER_COUNTDOWN_H
#define RACE24_COMMON_SOLVER_COUNTDOWN_H

#include "common/maths/expr.h"
#include "common/solver/reach.h"

#define COUNTDOWN_HIGHEST_MARKED 1000000

/* A value, and the set of cards that makes it. */
typedef struct {
    int64_t value;
    unsigned set;
} Part;

/* Receives one step. Returning false ends the list. */
typedef bool StepVisitor(Part left, Operator op, Part right, void *context);

/* Visits each last step that makes `whole`, with the larger operand on the left. False if the
 * visitor ended the list. */
bool countdown_last_steps(Reach *reach, Part whole, StepVisitor *visit, void *context);

/* Steps to the next set of cards that makes `part->value`, smaller sets first, and returns false
 * after the last. Start with the set 0. */
bool countdown_next_set(Reach *reach, Part *part);

/* Whether the target can be made. If so, `solution` (unless NULL) gets one with the fewest cards.
 */
bool countdown_solve(Reach *reach, int64_t target, Expr *solution);

/* The value nearest to the target that can be made; of two, the lower. */
int64_t countdown_nearest_value(Reach *reach, int64_t target);

/* Sets made[target] for each target from `lowest` to `highest` that can be made, and
 * leaves the rest alone. They lie from 1 to COUNTDOWN_HIGHEST_MARKED. */
void countdown_mark(Reach *reach, int64_t lowest, int64_t highest, bool *made);

#endif
