/* Using up cards beside a zero, where their value does not matter. Each gives one node for all the
 * cards, or 0 if the rules allow none. */
#ifndef RACE24_COMMON_COACH_GRAPH_SPARE_H
#define RACE24_COMMON_COACH_GRAPH_SPARE_H

#include "common/coach/graph_search.h"

/* To be multiplied by zero. */
uint32_t graph_any_factor(Search *search, unsigned cards);

/* For zero to be divided by. */
uint32_t graph_any_divisor(Search *search, unsigned cards);

#endif
