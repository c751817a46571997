/* The ladder of levels: which hands each one is dealt. A level decides what is dealt, and never
 * what is accepted. */
#ifndef RACE24_COMMON_COACH_LADDER_H
#define RACE24_COMMON_COACH_LADDER_H

#include "common/coach/deal.h"

enum { LEVEL_LEAST = 1, LEVEL_MOST = 12 };

/* Like deal_hands, for one level within `rules->topic`. It falls back on the nearest level that has
 * hands, so 0 means that the topic has none. */
int ladder_deal(const DealRules *rules, int level, Rng *rng, const uint64_t *avoid,
                size_t avoid_count, Study *out, int wanted);

#endif
