/* The solver's vocabulary: what is asked, what comes back, and the callbacks that limit a long
 * search and give it threads, since the solver has no clock or threads of its own. */
#ifndef RACE24_COMMON_SOLVER_PROBLEM_H
#define RACE24_COMMON_SOLVER_PROBLEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/fraction.h"

/* Restrictions, which combine with |. Every solution uses each number exactly once. */
typedef enum {
    SOLVER_ANY = 0,
    SOLVER_WHOLE = 1,       /* every step gives an integer */
    SOLVER_CHAIN = 2,       /* every step is: the result so far, an operator, a card */
    SOLVER_NO_NEGATIVES = 4 /* no step gives less than zero */
} SolverRule;

typedef struct {
    const Fraction *numbers; /* borrowed */
    size_t count;            /* at least 1 */
    int64_t target;
    SolverRule rule;
} SolverProblem;

/* A solution is `count - 1` steps, in working order. An operand below `count` is that number of
 * the problem, and `count + i` is the result of step i. */
typedef struct {
    uint32_t left, right;
    Operator op;
} SolverStep;

typedef enum {
    SOLVER_SOLVED,
    SOLVER_IMPOSSIBLE, /* proved */
    SOLVER_STOPPED,    /* nothing is known, as with the next */
    SOLVER_TOO_BIG     /* a complete search would not fit in the memory allowed */
} SolverResult;

/* A complete search goes through stages, each much longer than those before it. */
typedef struct {
    int stage, stages; /* 0 of 0 while the solver is trying to build a solution instead */
    int percent;       /* of this stage, roughly */
} SolverProgress;

/* All zeros means no limits and one thread. */
typedef struct {
    /* Asked every few milliseconds of a long search, from any of its threads. False stops it. */
    bool (*proceed)(void *context, SolverProgress progress);
    /* Calls work(argument) on each of several threads, and returns when all have. */
    void (*parallel)(void *context, void (*work)(void *), void *argument);
    void *context;
    size_t most_bytes;
} SolverControl;

/* |value|, which is right for INT64_MIN too. */
static inline uint64_t magnitude_of(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

#endif
