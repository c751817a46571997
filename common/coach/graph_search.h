/* The search that builds a graph, private to graph*.c: what it knows of each set of cards, its
 * index of nodes, and its limits. graph.c explains the method. */
#ifndef RACE24_COMMON_COACH_GRAPH_SEARCH_H
#define RACE24_COMMON_COACH_GRAPH_SEARCH_H

#include "common/base/inline.h"
#include "common/coach/graph_parts.h"
#include "common/coach/place_index.h"
#include "common/coach/sieve.h"
#include "common/coach/unreduced.h"
#include "common/solver/problem.h"
#include "common/solver/split.h"

enum {
    GRAPH_MAX_WORK = 60000000,
    GRAPH_MAX_STEPS = 4000000,
    GRAPH_STEPS_A_LOOK = 1024, /* at the memory in use */
};

/* Places that lie side by side in an array. */
typedef struct {
    uint32_t first, end;
} Range;

/* What is known of a set of cards. Each part is all zeros until it is first needed. */
typedef struct {
    Range splits;
    Range table;    /* nodes for all that it makes */
    bool has_large; /* in its table: a value that is not small, as unreduced.h means it */
    Sieve sieve;
} CardSet;

typedef struct {
    SolutionGraph *graph;
    Fraction numbers[METHODS_MAX_CARDS];
    SolverRule rule;
    unsigned banned;      /* operators */
    unsigned power;       /* its bit in a set; 0 if there is none */
    int table_size;       /* sets of up to this many cards are looked up */
    bool pairs_are_small; /* all that one or two cards make, as unreduced.h means it */
    CardSet *sets;
    ARRAY(Split) splits;
    Arena sieves;
    size_t sieve_bytes;
    PlaceIndex index; /* of nodes, by set and value */
    size_t look_at;   /* the count of steps at which the limits are next looked at */
} Search;

/* Whether the rule lets a step give `value`, which need not be reduced. */
static inline bool allows(const Search *search, Fraction value)
{
    return !((search->rule & SOLVER_WHOLE) && value.num % value.den != 0) &&
           !((search->rule & SOLVER_NO_NEGATIVES) && value.num < 0);
}

static inline bool bans(const Search *search, Operator op)
{
    return search->banned >> op & 1;
}

/* Whether the rule lets the small part be the left operand. */
static inline bool allows_reverse(const Search *search, Split split)
{
    return !(search->rule & SOLVER_CHAIN) || split.rest_size == 1;
}

static inline bool splits_off_power(const Search *search, Split split)
{
    return split.small == search->power || split.rest == search->power;
}

/* The indexed node in which the cards make `value`, or 0. */
ALWAYS_INLINE uint32_t look_up(const Search *search, unsigned cards, Fraction value)
{
    const PlaceIndex *index = &search->index;
    uint32_t hash = place_index_hash(unreduced_bits(value), cards);
    for (const PlaceSlot *at = place_index_first(index, hash); at->place;
         at = place_index_next(index, at)) {
        if (at->hash != hash)
            continue;
        const GraphNode *node = &search->graph->nodes.items[at->place];
        if (node->cards == cards && unreduced_equal(node->value, value))
            return at->place;
    }
    return 0;
}

static inline uint32_t add_node(SolutionGraph *graph, unsigned cards, Fraction value,
                                uint32_t first_step)
{
    if (value.den != 1)
        fraction_make(value.num, value.den, &value);
    ARRAY_PUSH(graph->nodes, (GraphNode){value, cards, first_step});
    return (uint32_t)graph->nodes.count - 1;
}

static inline uint32_t add_indexed(Search *search, unsigned cards, Fraction value,
                                   uint32_t first_step)
{
    uint32_t node = add_node(search->graph, cards, value, first_step);
    place_index_add(&search->index, place_index_hash(unreduced_bits(value), cards), node);
    return node;
}

/* Puts a step at the head of the list that starts at `*first`. */
static inline void add_step(SolutionGraph *graph, uint32_t *first, Operator op, uint32_t left,
                            uint32_t right)
{
    ARRAY_PUSH(graph->steps, (GraphStep){op, left, right, *first});
    *first = (uint32_t)graph->steps.count - 1;
}

static inline void note_overflow(SolutionGraph *graph)
{
    if (graph->status == METHODS_COMPLETE)
        graph->status = METHODS_OVERFLOW;
}

/* Whether the search is still within its limits. If not, the graph's status says why. */
bool graph_look_at_limits(Search *search);

/* Counts the work of trying every operation on one pair, and says whether it may be done. */
static inline bool may_work(Search *search)
{
    SolutionGraph *graph = search->graph;
    graph->work += 6;
    return (graph->work <= GRAPH_MAX_WORK && graph->steps.count <= search->look_at) ||
           graph_look_at_limits(search);
}

void graph_list_splits(Search *search, unsigned cards);

/* The splits that the rule allows. */
static inline Range splits_of(Search *search, unsigned cards)
{
    if (!search->sets[cards].splits.end)
        graph_list_splits(search, cards);
    return search->sets[cards].splits;
}

#endif
