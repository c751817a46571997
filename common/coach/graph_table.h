/* All that a small set of cards can make: as nodes in a table, and as marks in a sieve. */
#ifndef RACE24_COMMON_COACH_GRAPH_TABLE_H
#define RACE24_COMMON_COACH_GRAPH_TABLE_H

#include "common/coach/graph_search.h"

void graph_build_table(Search *search, unsigned cards);

static inline Range table_of(Search *search, unsigned cards)
{
    if (!search->sets[cards].table.end)
        graph_build_table(search, cards);
    return search->sets[cards].table;
}

/* Gives the set a sieve if it is to have a table, or if it has so few values that marking them all
 * costs less than searching for some. */
void graph_make_sieve(Search *search, unsigned cards, int size);

#endif
