#include "common/coach/ladder.h"

int ladder_deal(const DealRules *rules, int level, Rng *rng, const uint64_t *avoid,
                size_t avoid_count, Study *out, int wanted)
{
    DealRules rung = *rules;
    rung.dots = 1 + (level - LEVEL_LEAST) * GRADE_MAX_DOTS / LEVEL_MOST;
    return deal_hands(&rung, rng, avoid, avoid_count, out, wanted, NULL);
}
