/* Builds the graph by meeting in the middle. Each small set of cards gets a table of all that
 * it makes. A larger set is asked for one value: for each value of a part, each operation tells
 * what the rest must make. A limit on work or memory leaves a smaller graph that is still true. */
#include "common/coach/graph.h"

#include <assert.h>
#include <math.h>

#include "common/coach/place_index.h"
#include "common/coach/unreduced.h"
#include "common/solver/split.h"

#define MAX_WORK 60000000
#define MAX_STEPS 4000000

/* The innermost loop is far shorter when each operator is a constant in it. */
#define INLINE static inline __attribute__((always_inline))

/* Places that lie side by side in an array. */
typedef struct {
    uint32_t first, end;
} Range;

/* What is known of a set of cards. Each range is all zeros until it is first needed. */
typedef struct {
    Range splits;
    Range table;    /* nodes for all that it makes */
    uint64_t sieve; /* one bit of the hash of each indexed node, to rule most look-ups out */
} CardSet;

typedef struct {
    SolutionGraph *graph;
    Fraction numbers[METHODS_MAX_CARDS];
    SolverRule rule;
    unsigned banned; /* operators */
    int table_size;  /* sets of up to this many cards are looked up */
    CardSet *sets;
    ARRAY(Split) splits;
    PlaceIndex index; /* of nodes, by set and value */
} Search;

/* Whether the rule lets a step give `value`, which need not be reduced. */
static bool allows(const Search *search, Fraction value)
{
    return !((search->rule & SOLVER_WHOLE) && value.num % value.den != 0) &&
           !((search->rule & SOLVER_NO_NEGATIVES) && value.num < 0);
}

static bool bans(const Search *search, Operator op)
{
    return search->banned >> op & 1;
}

/* Whether the rule lets the small part be the left operand. */
static bool allows_reverse(const Search *search, Split split)
{
    return !(search->rule & SOLVER_CHAIN) || split.rest_size == 1;
}

static uint32_t probe(const Search *search, unsigned cards, Fraction value, uint32_t hash)
{
    const PlaceIndex *index = &search->index;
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

INLINE uint32_t look_up(const Search *search, unsigned cards, Fraction value)
{
    uint32_t hash = place_index_hash(unreduced_bits(value), cards);
    return search->sets[cards].sieve >> (hash >> 26) & 1 ? probe(search, cards, value, hash) : 0;
}

static uint32_t add_node(SolutionGraph *graph, unsigned cards, Fraction value, uint32_t first_step)
{
    if (value.den != 1)
        fraction_make(value.num, value.den, &value);
    ARRAY_PUSH(graph->nodes, (GraphNode){value, cards, first_step});
    return (uint32_t)graph->nodes.count - 1;
}

static uint32_t add_indexed(Search *search, unsigned cards, Fraction value, uint32_t first_step)
{
    uint32_t node = add_node(search->graph, cards, value, first_step);
    uint32_t hash = place_index_hash(unreduced_bits(value), cards);
    place_index_add(&search->index, hash, node);
    search->sets[cards].sieve |= UINT64_C(1) << (hash >> 26);
    return node;
}

/* Puts a step at the head of the list that starts at `*first`. */
static void add_step(SolutionGraph *graph, uint32_t *first, Operator op, uint32_t left,
                     uint32_t right)
{
    ARRAY_PUSH(graph->steps, (GraphStep){op, left, right, *first});
    *first = (uint32_t)graph->steps.count - 1;
}

/* Counts the work of trying every operation on one pair, and says whether it may be done. */
static bool may_work(SolutionGraph *graph)
{
    graph->work += 6;
    if (graph->work <= MAX_WORK && graph->steps.count <= MAX_STEPS)
        return true;
    graph->status = METHODS_LIMIT;
    return false;
}

static void note_overflow(SolutionGraph *graph)
{
    if (graph->status == METHODS_COMPLETE)
        graph->status = METHODS_OVERFLOW;
}

static void tabulate(Search *search, unsigned cards, Operator op, uint32_t left, uint32_t right)
{
    if (bans(search, op))
        return;
    SolutionGraph *graph = search->graph;
    Fraction a = graph->nodes.items[left].value;
    Fraction b = graph->nodes.items[right].value;
    Fraction value;
    FractionStatus status =
        unreduced_apply(op, a, b, unreduced_is_small(a) && unreduced_is_small(b), &value);
    if (status == FRACTION_OVERFLOW)
        note_overflow(graph);
    if (status != FRACTION_OK || !allows(search, value))
        return;
    uint32_t node = look_up(search, cards, value);
    if (!node)
        node = add_indexed(search, cards, value, 0);
    add_step(graph, &graph->nodes.items[node].first_step, op, left, right);
}

static void tabulate_split(Search *search, unsigned cards, Split split)
{
    Range small = search->sets[split.small].table;
    Range rest = search->sets[split.rest].table;
    for (uint32_t a = small.first; a < small.end; a++) {
        /* When the parts are alike, each pair would come twice. */
        for (uint32_t b = split.small == split.rest ? a : rest.first; b < rest.end; b++) {
            if (!may_work(search->graph))
                return;
            for (Operator op = 0; op < OPERATOR_COUNT; op++)
                tabulate(search, cards, op, b, a);
            if (a != b && allows_reverse(search, split)) {
                tabulate(search, cards, OPERATOR_SUB, a, b);
                tabulate(search, cards, OPERATOR_DIV, a, b);
            }
        }
    }
}

INLINE Range table_of(Search *search, unsigned cards);

/* The splits that the rule allows. */
static Range splits_of(Search *search, unsigned cards)
{
    Range *splits = &search->sets[cards].splits;
    if (splits->end)
        return *splits;
    splits->first = (uint32_t)search->splits.count;
    for (Split split = {0}; split_next(cards, search->graph->twins, &split);)
        if (!(search->rule & SOLVER_CHAIN) || split_size(split.small) == 1)
            ARRAY_PUSH(search->splits, split);
    splits->end = (uint32_t)search->splits.count;
    return *splits;
}

static void build_table(Search *search, unsigned cards)
{
    Range splits = splits_of(search, cards);
    for (uint32_t at = splits.first; at < splits.end; at++) {
        table_of(search, search->splits.items[at].small);
        table_of(search, search->splits.items[at].rest);
    }
    Range *table = &search->sets[cards].table;
    table->first = (uint32_t)search->graph->nodes.count;
    if (split_size(cards) == 1)
        add_indexed(search, cards, search->numbers[split_size(cards - 1)], 0);
    for (uint32_t at = splits.first; at < splits.end; at++)
        tabulate_split(search, cards, search->splits.items[at]);
    table->end = (uint32_t)search->graph->nodes.count;
}

INLINE Range table_of(Search *search, unsigned cards)
{
    if (!search->sets[cards].table.end)
        build_table(search, cards);
    return search->sets[cards].table;
}

/* Any one expression of the cards, to be multiplied by zero. It is not indexed, because an
 * indexed node must list every way to make its value. */
static uint32_t any_node(Search *search, unsigned cards)
{
    SolutionGraph *graph = search->graph;
    unsigned card = cards & (0 - cards);
    uint32_t right = table_of(search, card).first;
    if (card == cards)
        return right;
    uint32_t left = any_node(search, split_rest(cards, card, graph->twins));
    for (Operator op = 0; left && op < OPERATOR_COUNT; op++) {
        Fraction value;
        if (!bans(search, op) &&
            fraction_apply(op, graph->nodes.items[left].value, graph->nodes.items[right].value,
                           &value) == FRACTION_OK &&
            allows(search, value)) {
            uint32_t step = 0;
            add_step(graph, &step, op, left, right);
            return add_node(graph, cards, value, step);
        }
    }
    note_overflow(graph);
    return 0;
}

/* No step makes |numerator| + denominator more than the product of its operands' own. */
static bool may_overflow(const Search *search, unsigned cards)
{
    double bound = 1;
    for (int i = 0; cards >> i; i++)
        if (cards >> i & 1)
            bound *= fabs((double)search->numbers[i].num) + (double)search->numbers[i].den;
    return split_size(cards) > 1 && bound > 9e18;
}

static uint32_t find_node(Search *search, unsigned cards, Fraction goal);

/* A known part of a split, and the list of steps that reach the goal. */
typedef struct {
    Split split;
    uint32_t known;
    uint32_t *steps;
} Meeting;

/* The node in which the rest of the cards make `a op b`, if they can. */
INLINE uint32_t rest_makes(Search *search, const Meeting *meeting, Operator op, Fraction a,
                           Fraction b, bool small)
{
    Split split = meeting->split;
    Fraction need;
    FractionStatus status = unreduced_apply(op, a, b, small, &need);
    if (status == FRACTION_OVERFLOW && may_overflow(search, split.rest))
        note_overflow(search->graph);
    if (status != FRACTION_OK)
        return 0;
    uint32_t node = look_up(search, split.rest, need);
    if (node || split.rest_size <= search->table_size)
        return node;
    return find_node(search, split.rest, need);
}

/* Adds `rest op known`, or the reverse. */
static void join(Search *search, const Meeting *meeting, Operator op, uint32_t rest, bool reverse)
{
    if (bans(search, op))
        return;
    SolutionGraph *graph = search->graph;
    /* When the parts are alike, each pair comes twice, once from each side. */
    if (meeting->split.small == meeting->split.rest) {
        Fraction known = graph->nodes.items[meeting->known].value;
        int order = fraction_compare(graph->nodes.items[rest].value, known);
        bool mirrored = op == OPERATOR_ADD || (op == OPERATOR_MUL && known.num != 0);
        if (reverse || (mirrored && order < 0))
            return;
    }
    if (reverse)
        add_step(graph, meeting->steps, op, meeting->known, rest);
    else
        add_step(graph, meeting->steps, op, rest, meeting->known);
}

INLINE void meet(Search *search, const Meeting *meeting, Fraction known, Fraction goal, bool small)
{
    bool reverse = allows_reverse(search, meeting->split);
    uint32_t rest = rest_makes(search, meeting, OPERATOR_SUB, goal, known, small);
    if (rest)
        join(search, meeting, OPERATOR_ADD, rest, false);
    rest = rest_makes(search, meeting, OPERATOR_ADD, goal, known, small);
    if (rest)
        join(search, meeting, OPERATOR_SUB, rest, false);
    rest = reverse ? rest_makes(search, meeting, OPERATOR_SUB, known, goal, small) : 0;
    if (rest)
        join(search, meeting, OPERATOR_SUB, rest, true);

    if (known.num == 0) {
        rest = goal.num == 0 ? any_node(search, meeting->split.rest) : 0;
        /* 0/x is the same method as x*0, so it is needed only where that is banned. */
        if (rest && !bans(search, OPERATOR_MUL))
            join(search, meeting, OPERATOR_MUL, rest, false);
        else if (rest && search->graph->nodes.items[rest].value.num != 0)
            join(search, meeting, OPERATOR_DIV, rest, true);
        return;
    }
    rest = rest_makes(search, meeting, OPERATOR_DIV, goal, known, small);
    if (rest)
        join(search, meeting, OPERATOR_MUL, rest, false);
    rest = rest_makes(search, meeting, OPERATOR_MUL, goal, known, small);
    if (rest)
        join(search, meeting, OPERATOR_DIV, rest, false);
    rest = reverse ? rest_makes(search, meeting, OPERATOR_DIV, known, goal, small) : 0;
    if (rest)
        join(search, meeting, OPERATOR_DIV, rest, true);
}

static uint32_t find_node(Search *search, unsigned cards, Fraction goal)
{
    if (!allows(search, goal))
        return 0;
    SolutionGraph *graph = search->graph;
    uint32_t steps = 0;
    Meeting meeting = {.steps = &steps};
    Range splits = splits_of(search, cards);
    for (uint32_t at = splits.first; at < splits.end && graph->status != METHODS_LIMIT; at++) {
        meeting.split = search->splits.items[at];
        if (meeting.split.rest_size <= search->table_size)
            table_of(search, meeting.split.rest);
        Range table = table_of(search, meeting.split.small);
        for (uint32_t node = table.first; node < table.end && may_work(graph); node++) {
            Fraction known = graph->nodes.items[node].value;
            meeting.known = node;
            if (unreduced_is_small(known) && unreduced_is_small(goal))
                meet(search, &meeting, known, goal, true);
            else
                meet(search, &meeting, known, goal, false);
        }
    }
    return steps ? add_indexed(search, cards, goal, steps) : 0;
}

static void take_numbers(Search *search, const Fraction *numbers, int count)
{
    Fraction *sorted = search->numbers;
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && fraction_compare(sorted[at - 1], numbers[i]) > 0; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = numbers[i];
    }
    for (int i = 1; i < count; i++)
        if (fraction_equal(sorted[i - 1], sorted[i]))
            search->graph->twins |= 1U << i;
}

void graph_build(SolutionGraph *graph, const SolverProblem *problem, unsigned banned)
{
    /* By the number of cards: where a table costs less than the searches that it saves. It is at
     * least half of the cards, so no set is both tabulated and searched. */
    static const int table_sizes[METHODS_MAX_CARDS + 1] = {0, 1, 1, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6};
    size_t count = problem->count;
    assert(count >= 1 && count <= METHODS_MAX_CARDS);

    *graph = (SolutionGraph){0};
    graph->nodes.items = memory_grow(NULL, &graph->nodes.capacity, 64, sizeof(GraphNode));
    graph->steps.items = memory_grow(NULL, &graph->steps.capacity, 64, sizeof(GraphStep));
    ARRAY_PUSH(graph->nodes, (GraphNode){0});
    ARRAY_PUSH(graph->steps, (GraphStep){0});
    Search search = {
        .graph = graph,
        .rule = problem->rule,
        .banned = banned,
        .table_size = table_sizes[count],
        .sets = memory_new((size_t)1 << count, sizeof(CardSet)),
        .index = place_index_new(128),
    };
    search.splits.items = memory_grow(NULL, &search.splits.capacity, 32, sizeof(Split));
    take_numbers(&search, problem->numbers, (int)count);

    Fraction goal = fraction_whole(problem->target);
    if (count > 1)
        graph->root = find_node(&search, (1U << count) - 1, goal);
    else if (fraction_equal(search.numbers[0], goal))
        graph->root = table_of(&search, 1).first;
    free(search.sets);
    free(search.splits.items);
    free(search.index.slots);
}

SolverProblem graph_problem(const Puzzle *puzzle, Fraction numbers[HAND_MAX_CARDS])
{
    for (int i = 0; i < puzzle->hand.count; i++)
        numbers[i] = puzzle->hand.cards[i].value;
    SolverRule rule = (puzzle->rules.steps & STEPS_WHOLE ? SOLVER_WHOLE : 0) |
                      (puzzle->rules.steps & STEPS_NOT_NEGATIVE ? SOLVER_NO_NEGATIVES : 0);
    return (SolverProblem){numbers, (size_t)puzzle->hand.count, puzzle->target, rule};
}

void graph_of_puzzle(SolutionGraph *graph, const Puzzle *puzzle)
{
    Fraction numbers[HAND_MAX_CARDS];
    SolverProblem problem = graph_problem(puzzle, numbers);
    graph_build(graph, &problem, puzzle->rules.banned);
}

void graph_free(SolutionGraph *graph)
{
    free(graph->nodes.items);
    free(graph->steps.items);
    *graph = (SolutionGraph){0};
}
