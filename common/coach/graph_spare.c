#include "common/coach/graph_spare.h"

#include "common/coach/graph_table.h"

/* A node for one step, if the rules allow it. It is not indexed, because an indexed node must list
 * every way to make its value. */
static uint32_t lone_step(Search *search, unsigned cards, Operator op, uint32_t left,
                          uint32_t right)
{
    SolutionGraph *graph = search->graph;
    const GraphNode *nodes = graph->nodes.items;
    Fraction value;
    if (bans(search, op) ||
        fraction_apply(op, nodes[left].value, nodes[right].value, &value) != FRACTION_OK ||
        !allows(search, value))
        return 0;
    uint32_t step = 0;
    add_step(graph, &step, op, left, right);
    return add_node(graph, cards, value, step);
}

/* The node of one card, which is squared if the power has yet to be used. */
static uint32_t first_card(Search *search, unsigned *cards)
{
    unsigned card = *cards & (0 - *cards);
    uint32_t node = table_of(search, card).first;
    unsigned power = *cards & search->power;
    *cards = split_rest(*cards, card | power, search->graph->twins);
    return power ? lone_step(search, card | power, OPERATOR_SQUARE, node, node) : node;
}

uint32_t graph_any_factor(Search *search, unsigned cards)
{
    unsigned rest = cards;
    uint32_t right = first_card(search, &rest);
    if (!rest)
        return right;
    uint32_t left = graph_any_factor(search, rest);
    uint32_t node = 0;
    for (Operator op = 0; left && right && !node && op < OPERATOR_COUNT; op++)
        node = lone_step(search, cards, op, left, right);
    if (!node)
        note_overflow(search->graph);
    return node;
}

/* Joins the parts into anything but zero, by trying every order. */
static uint32_t join_parts(Search *search, const uint32_t *parts, int count)
{
    SolutionGraph *graph = search->graph;
    if (count == 1)
        return graph->nodes.items[parts[0]].value.num != 0 ? parts[0] : 0;
    size_t nodes = graph->nodes.count;
    size_t steps = graph->steps.count;
    for (int pair = 0; pair < count * count && may_work(search); pair++) {
        int a = pair / count;
        int b = pair % count;
        for (Operator op = 0; a != b && op < OPERATOR_COUNT; op++) {
            unsigned cards =
                graph->nodes.items[parts[a]].cards | graph->nodes.items[parts[b]].cards;
            uint32_t next[METHODS_MAX_CARDS];
            memcpy(next, parts, (size_t)count * sizeof *parts);
            next[a] = lone_step(search, cards, op, parts[a], parts[b]);
            if (!next[a])
                continue;
            next[b] = next[count - 1];
            uint32_t node = join_parts(search, next, count - 1);
            if (node)
                return node;
            graph->nodes.count = nodes;
            graph->steps.count = steps;
        }
    }
    return 0;
}

uint32_t graph_any_divisor(Search *search, unsigned cards)
{
    uint32_t parts[METHODS_MAX_CARDS];
    int count = 0;
    do
        parts[count] = first_card(search, &cards);
    while (parts[count++] && cards);
    return parts[count - 1] ? join_parts(search, parts, count) : 0;
}
