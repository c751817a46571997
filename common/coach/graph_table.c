#include "common/coach/graph_table.h"

ALWAYS_INLINE void tabulate(Search *search, unsigned cards, Operator op, uint32_t left,
                            uint32_t right, bool small)
{
    if (bans(search, op))
        return;
    SolutionGraph *graph = search->graph;
    Fraction a = graph->nodes.items[left].value;
    Fraction b = graph->nodes.items[right].value;
    Fraction value;
    FractionStatus status = unreduced_apply(op, a, b, small, &value);
    if (status == FRACTION_OVERFLOW)
        note_overflow(graph);
    if (status != FRACTION_OK || !allows(search, value))
        return;
    uint32_t node = look_up(search, cards, value);
    if (!node)
        node = add_indexed(search, cards, value, 0);
    add_step(graph, &graph->nodes.items[node].first_step, op, left, right);
}

static void tabulate_powers(Search *search, unsigned cards)
{
    Range operands = search->sets[cards & ~search->power].table;
    for (uint32_t node = operands.first; node < operands.end && may_work(search); node++)
        for (Operator op = OPERATOR_SQUARE; op <= OPERATOR_CUBE_ROOT; op++)
            tabulate(search, cards, op, node, node, false);
}

static void tabulate_split(Search *search, unsigned cards, Split split)
{
    if (splits_off_power(search, split)) {
        tabulate_powers(search, cards);
        return;
    }
    Range small = search->sets[split.small].table;
    Range rest = search->sets[split.rest].table;
    bool both_small = !search->sets[split.small].has_large && !search->sets[split.rest].has_large;
    for (uint32_t a = small.first; a < small.end; a++) {
        /* When the parts are alike, each pair would come twice. */
        for (uint32_t b = split.small == split.rest ? a : rest.first; b < rest.end; b++) {
            if (!may_work(search))
                return;
#pragma GCC unroll 4
            for (Operator op = 0; op < OPERATOR_COUNT; op++)
                tabulate(search, cards, op, b, a, both_small);
            if (a != b && allows_reverse(search, split)) {
                tabulate(search, cards, OPERATOR_SUB, a, b, both_small);
                tabulate(search, cards, OPERATOR_DIV, a, b, both_small);
            }
        }
    }
}

void graph_build_table(Search *search, unsigned cards)
{
    bool is_alone = (cards & (cards - 1)) == 0;
    Range splits = is_alone ? (Range){0} : splits_of(search, cards);
    for (uint32_t at = splits.first; at < splits.end; at++) {
        table_of(search, search->splits.items[at].small);
        table_of(search, search->splits.items[at].rest);
    }
    CardSet *set = &search->sets[cards];
    set->table.first = (uint32_t)search->graph->nodes.count;
    if (is_alone && cards != search->power)
        add_indexed(search, cards, search->numbers[__builtin_ctz(cards)], 0);
    for (uint32_t at = splits.first; at < splits.end; at++)
        tabulate_split(search, cards, search->splits.items[at]);
    set->table.end = (uint32_t)search->graph->nodes.count;
    for (uint32_t node = set->table.first; node < set->table.end; node++)
        set->has_large |= !unreduced_is_small(search->graph->nodes.items[node].value);
}

static Sieve sieve_of_table(Search *search, Range table)
{
    Sieve sieve = sieve_new(table.end - table.first, &search->sieves, &search->sieve_bytes);
    const GraphNode *nodes = search->graph->nodes.items;
    for (uint32_t at = table.first; at < table.end; at++)
        *sieve_byte(sieve, (double)nodes[at].value.num / (double)nodes[at].value.den) = SIEVE_MARK;
    return sieve;
}

/* Of three cards: each card with each value of the other two. */
static Sieve sieve_of_three(Search *search, unsigned cards)
{
    enum { USUAL_VALUES = 50 };
    Sieve sieve = sieve_new(USUAL_VALUES, &search->sieves, &search->sieve_bytes);
    Range splits = splits_of(search, cards);
    for (uint32_t at = splits.first; at < splits.end; at++) {
        Split split = search->splits.items[at];
        Range card = table_of(search, split.small), pair = table_of(search, split.rest);
        const GraphNode *nodes = search->graph->nodes.items;
        Fraction value = nodes[card.first].value;
        for (uint32_t node = pair.first; node < pair.end; node++)
            sieve_mark_all(sieve, sieve_sizes(value, nodes[node].value));
    }
    return sieve;
}

void graph_make_sieve(Search *search, unsigned cards, int size)
{
    if (size <= search->table_size)
        search->sets[cards].sieve = sieve_of_table(search, table_of(search, cards));
    else if (size == 3 && search->pairs_are_small && !(cards & search->power))
        search->sets[cards].sieve = sieve_of_three(search, cards);
}
