/* Dealing: random hands that suit a teacher's settings. The search is bounded by a count of
 * steps, to a second or two in the plain classic game and well under one in any other, so it
 * belongs on a worker. A seed gives the same hands every time. */
#ifndef RACE24_COMMON_COACH_DEAL_H
#define RACE24_COMMON_COACH_DEAL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/rng.h"
#include "common/coach/study.h"
#include "common/maths/hand_list.h"

#define DEAL_HIGHEST_CARD 99
#define DEAL_MAX_WANTED 256

/* `size`, the range, `target` and `fractions` count only where the edition uses those settings. */
typedef struct {
    int size;            /* HAND_MIN_CARDS to HAND_MAX_CARDS */
    int lowest, highest; /* cards, from 0 to DEAL_HIGHEST_CARD */
    int64_t target;
    int dots;        /* 1 to 3, or 0 for those of the first hand found */
    bool fractions;  /* allow hands that need them */
    bool impossible; /* deal decoys; `dots`, `fractions` and the times tables are ignored */
    bool unchecked;  /* deal any hand, solvable or not; the three above are ignored */
    Topic topic;
    /* Unless 0, these keep to the gentler part of any deck. */
    int most_cards;
    int largest; /* card, and target if that is dealt */
} DealRules;

/* Writes up to `wanted` different hands to `out`, their cards in random order, and returns how
 * many. 0 means that no such hand turned up, or that the rules are out of range.
 *
 * `avoid` holds the hand_key of hands already dealt. They are dealt again only when no other hand
 * turns up, whatever its dots; then all of `out` are repeats and `*repeats` (unless NULL) is set,
 * so that the caller can forget its list and start afresh.
 *
 * The hands have equal dots: those wanted, or the nearest if no new hand has them. */
int deal_hands(const DealRules *rules, Rng *rng, const uint64_t *avoid, size_t avoid_count,
               Study *out, int wanted, bool *repeats);

/* Whether the signs rule out every hand: there are none, or none for the times tables. */
bool deal_lacks_signs(Topic topic);

void deal_shuffle(Hand *hand, Rng *rng);

/* After deal_hands has found nothing: says which setting to change. It searches too, briefly. */
Phrase deal_explain(const DealRules *rules);

/* The puzzle for a teacher's own hand. Without a target of its own it takes `target`; or, where the
 * edition deals targets, one that it can make, which is the same every time. That takes a search of
 * some milliseconds at most. */
Puzzle deal_own_hand(Topic topic, const ListedHand *own, int64_t target);

#endif
