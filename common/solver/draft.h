/* A solution under construction, private to this folder. It grows from both ends: steps combine
 * the items in hand into new ones, and last steps turn the target into an easier goal. */
#ifndef RACE24_COMMON_SOLVER_DRAFT_H
#define RACE24_COMMON_SOLVER_DRAFT_H

#include "common/base/rng.h"
#include "common/solver/problem.h"

typedef struct {
    int64_t value;
    uint32_t operand;
} Item;

typedef struct {
    const SolverProblem *problem;
    SolverRule rule; /* of this attempt: the problem's, or stricter */
    Rng rng;

    Item *items; /* not used yet, by rising magnitude */
    size_t count;
    bool has_zero; /* a zero is set aside, to be multiplied by whatever is left over */
    uint32_t zero;

    SolverStep *steps;
    size_t step_count;

    int64_t goal;
    SolverStep *last_steps; /* from the very last backwards; `left` is not known yet */
    size_t last_count;
} Draft;

static inline uint64_t draft_magnitude(const Draft *draft, size_t index)
{
    return magnitude_of(draft->items[index].value);
}

/* Orders items for qsort. */
int draft_compare(const void *a, const void *b);

/* The first index whose magnitude is at least this, or `count`. */
size_t draft_find(const Draft *draft, uint64_t magnitude);

Item draft_take(Draft *draft, size_t index);

/* Puts back an item made of some that were taken. */
void draft_put(Draft *draft, Item item);

/* Adds a step, and returns the operand that stands for its result. */
uint32_t draft_step(Draft *draft, uint32_t left, Operator op, uint32_t right);

/* Decides that the goal will come from "`goal` op operand", and makes that the new goal. */
void draft_last_step(Draft *draft, int64_t goal, Operator op, uint32_t operand);

/* Takes two items, and returns one whose magnitude is the difference of theirs. */
Item draft_cancel(Draft *draft, size_t smaller, size_t larger);

/* Multiplies the zero by an item that was taken. */
void draft_absorb(Draft *draft, Item item);

#endif
