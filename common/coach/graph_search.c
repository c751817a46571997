#include "common/coach/graph_search.h"

/* Whether there is memory for the steps up to the next look, and for those under way by then. A
 * step adds at most one node. */
static bool has_room(const Search *search)
{
    const SolutionGraph *graph = search->graph;
    size_t more = 2 * GRAPH_STEPS_A_LOOK;
    return ARRAY_BYTES_AT(graph->steps, graph->steps.count + more) +
               ARRAY_BYTES_AT(graph->nodes, graph->nodes.count + more) +
               ARRAY_BYTES_AT(search->splits, search->splits.count + more) + search->sieve_bytes +
               place_index_peak_bytes(&search->index, search->index.count + more) <=
           graph->most_bytes;
}

bool graph_look_at_limits(Search *search)
{
    SolutionGraph *graph = search->graph;
    if (graph->status >= METHODS_LIMIT)
        return false;
    if (graph->work > GRAPH_MAX_WORK || graph->steps.count > GRAPH_MAX_STEPS)
        graph->status = METHODS_LIMIT;
    else if (!has_room(search))
        graph->status = METHODS_MEMORY;
    else
        search->look_at = graph->steps.count + GRAPH_STEPS_A_LOOK;
    return graph->status < METHODS_LIMIT;
}

void graph_list_splits(Search *search, unsigned cards)
{
    Range *splits = &search->sets[cards].splits;
    splits->first = (uint32_t)search->splits.count;
    for (Split split = {0}; split_next(cards, search->graph->twins, &split);)
        if (!(search->rule & SOLVER_CHAIN) || split_size(split.small) == 1)
            ARRAY_PUSH(search->splits, split);
    splits->end = (uint32_t)search->splits.count;
}
