/* What each set of a hand's cards can reach under Countdown's rules, where every step is whole and
 * above 0. No step multiplies or divides by 1: cards may be left out, so that reaches nothing new.
 */
#ifndef RACE24_COMMON_SOLVER_REACH_H
#define RACE24_COMMON_SOLVER_REACH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/puzzle.h"

/* Different values, rising. REACH_END follows the last, so a scan up to a bound needs no count. */
typedef struct {
    const int64_t *items;
    size_t count;
} Values;

#define REACH_END INT64_MAX

/* No step of a hand that fits gives more than this. */
#define REACH_LARGEST (INT64_MAX / 4)

/* Hands have most of their sets in common, so their values are kept from one hand to the next.
 * Past either limit, all are forgotten. The whole of Countdown's deck stays within both. */
enum { REACH_KEPT_SETS = 16384, REACH_KEPT_VALUES = 8 << 20 };

/* Set `banned`, leave the rest zero, and release it with reach_free. */
typedef struct {
    unsigned banned;                           /* as in PuzzleRules */
    int64_t cards[HAND_MAX_CARDS];             /* rising */
    unsigned all, twins;                       /* sets of them, as in split.h */
    struct Group *groups[1 << HAND_MAX_CARDS]; /* by set; NULL until it is asked for */
    struct Store *store;
} Reach;

/* Whether there are 1 to HAND_MAX_CARDS cards, whole, above 0, and small enough to keep every step
 * within REACH_LARGEST. Six cards of up to 1,000 are. */
bool reach_fits(const Card *cards, size_t count);

/* Turns to a hand that fits. */
void reach_open(Reach *reach, const Card *cards, size_t count);

/* The values that use every card of a set. They last until the next hand is opened. */
Values reach_values(Reach *reach, unsigned set);

void reach_free(Reach *reach);

static inline bool reach_allows(const Reach *reach, Operator op)
{
    return !(reach->banned >> op & 1);
}

/* 0 if there are none. */
static inline int64_t values_largest(Values values)
{
    return values.count > 0 ? values.items[values.count - 1] : 0;
}

/* The first value that is at least `least`, which may be the REACH_END. */
static inline const int64_t *values_from(Values values, int64_t least)
{
    size_t low = 0, high = values.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (values.items[middle] < least)
            low = middle + 1;
        else
            high = middle;
    }
    return &values.items[low];
}

#endif
