/* One rung of the classic ladder: a kind of hand, told by its cards and by its easiest method,
 * which is the one that hints and solutions follow. */
#ifndef RACE24_COMMON_COACH_RUNG_H
#define RACE24_COMMON_COACH_RUNG_H

#include "common/coach/deal.h"

typedef struct {
    int cards, least_card, most_card;
    int least_target, most_target; /* 0 for the target of the rules */
    unsigned signs;                /* that the easiest method may use */
    unsigned needed;               /* it uses one of these, unless there are none */
    int most_factor;      /* it multiplies and divides within the tables up to this; 0: any */
    bool brackets;        /* it may have some */
    int easiest, hardest; /* the difficulty that is aimed at */
} Rung;

/* The same rung, with room for the signs and the times tables that a topic asks for. */
Rung rung_within(Rung rung, Topic topic);

/* Draws cards and a target, which may prove impossible. False if this draw came to nothing. */
bool rung_draw(const Rung *rung, const DealRules *rules, Rng *rng, Puzzle *out);

/* Whether a hand that was drawn, and can be solved, has the kind of method that the rung is for. */
bool rung_admits(const Rung *rung, const DealRules *rules, const Study *study);

#endif
