/* Sets of cards, and the different ways to cut one in two. A set has a bit for each card, in
 * rising order. Equal cards fill the lower of their bits, so equal sets have equal bits. `twins`
 * has a bit for each card that equals the one before. */
#ifndef RACE24_COMMON_SOLVER_SPLIT_H
#define RACE24_COMMON_SOLVER_SPLIT_H

#include <stdbool.h>

/* A set in two parts, of which `small` is no larger. */
typedef struct {
    unsigned small, rest;
    int rest_size;
} Split;

static inline int split_size(unsigned cards)
{
    int size = 0;
    for (; cards; cards &= cards - 1)
        size++;
    return size;
}

/* Whether these bits are a set: no card has a gap below it in its run of equal cards. */
static inline bool split_is_set(unsigned cards, unsigned twins)
{
    return !(cards & twins & ~(cards << 1));
}

/* What is left of `cards` without `part`. */
unsigned split_rest(unsigned cards, unsigned part, unsigned twins);

/* Steps to the next split, and returns false after the last. Start with all zeros. */
bool split_next(unsigned cards, unsigned twins, Split *split);

/* In how many ways `part` can be picked from `cards`, when equal cards are told apart. */
unsigned split_copies(unsigned cards, unsigned part, unsigned twins);

#endif
