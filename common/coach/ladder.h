/* The ladder of levels: which hands each one is dealt. A level decides what is dealt, and never
 * what is accepted. docs/levels.md describes each, and so do the words `level.N`. */
#ifndef RACE24_COMMON_COACH_LADDER_H
#define RACE24_COMMON_COACH_LADDER_H

#include "common/coach/deal.h"

enum { LEVEL_LEAST = 1, LEVEL_MOST = 16 };

/* Like deal_hands, for one level within `rules->topic`. In the classic edition the level chooses
 * the cards, and most levels the target too. A level with few hands repeats some of `avoid`. It
 * falls back on the nearest level that has hands, so 0 means that the topic has none. */
int ladder_deal(const DealRules *rules, int level, Rng *rng, const uint64_t *avoid,
                size_t avoid_count, Study *out, int wanted);

/* The level that a hand dealt for `level` really stands at. The two differ where an edition or its
 * signs leave nothing so easy, or so hard. */
int ladder_level_of(const Puzzle *puzzle, int level);

#endif
