/* Working back from the target: each last step that is decided leaves a draft a smaller goal. These
 * are guesses that may lead nowhere, but the arithmetic is exact and never overflows. */
#ifndef RACE24_COMMON_SOLVER_DESCEND_H
#define RACE24_COMMON_SOLVER_DESCEND_H

#include "common/solver/draft.h"

/* Spends items on dividing the goal, until it is at most `small` or only `keep` are left. */
void descend_greedily(Draft *draft, uint64_t small, size_t keep);

/* Brings the goal to 0 by writing it in the base of the commonest item, if there are enough. */
void descend_in_base(Draft *draft);

/* Spends the largest items, keeping the goal small, until `keep` are left. Fails on overflow. */
bool descend_spending(Draft *draft, size_t keep);

#endif
