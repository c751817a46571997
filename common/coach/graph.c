/* Builds the graph by meeting in the middle. Each small set of cards gets a table of all that
 * it makes. A larger set is asked for one value: for each value of a part, each operation tells
 * what the rest must make. A limit on work or memory leaves a smaller graph that is still true.
 *
 * The one power that an answer must have is one more member of the sets, after the cards. To split
 * it off by itself is to apply it to the rest. */
#include "common/coach/graph.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "common/coach/place_index.h"
#include "common/coach/unreduced.h"
#include "common/solver/split.h"

#define MAX_WORK 60000000
#define MAX_STEPS 4000000
#define STEPS_A_LOOK 1024 /* at the memory in use */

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
    unsigned power;  /* its bit in a set; 0 if there is none */
    int table_size;  /* sets of up to this many cards are looked up */
    CardSet *sets;
    ARRAY(Split) splits;
    PlaceIndex index; /* of nodes, by set and value */
    size_t look_at;   /* the count of steps at which the limits are next looked at */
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

/* Whether there is memory for the steps up to the next look, and for those under way by then. A
 * step adds at most one node. */
static bool has_room(const Search *search)
{
    const SolutionGraph *graph = search->graph;
    size_t more = 2 * STEPS_A_LOOK;
    return ARRAY_BYTES_AT(graph->steps, graph->steps.count + more) +
               ARRAY_BYTES_AT(graph->nodes, graph->nodes.count + more) +
               ARRAY_BYTES_AT(search->splits, search->splits.count + more) +
               place_index_peak_bytes(&search->index, search->index.count + more) <=
           graph->most_bytes;
}

static bool look_at_limits(Search *search)
{
    SolutionGraph *graph = search->graph;
    if (graph->status >= METHODS_LIMIT)
        return false;
    if (graph->work > MAX_WORK || graph->steps.count > MAX_STEPS)
        graph->status = METHODS_LIMIT;
    else if (!has_room(search))
        graph->status = METHODS_MEMORY;
    else
        search->look_at = graph->steps.count + STEPS_A_LOOK;
    return graph->status < METHODS_LIMIT;
}

/* Counts the work of trying every operation on one pair, and says whether it may be done. */
static inline bool may_work(Search *search)
{
    SolutionGraph *graph = search->graph;
    graph->work += 6;
    return (graph->work <= MAX_WORK && graph->steps.count <= search->look_at) ||
           look_at_limits(search);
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
    bool small = unreduced_is_small(a) && unreduced_is_small(b) && !operator_is_power(op);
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

static bool splits_off_power(const Search *search, Split split)
{
    return split.small == search->power || split.rest == search->power;
}

static void tabulate_powers(Search *search, unsigned cards)
{
    Range operands = search->sets[cards & ~search->power].table;
    for (uint32_t node = operands.first; node < operands.end && may_work(search); node++)
        for (Operator op = OPERATOR_SQUARE; op <= OPERATOR_CUBE_ROOT; op++)
            tabulate(search, cards, op, node, node);
}

static void tabulate_split(Search *search, unsigned cards, Split split)
{
    if (splits_off_power(search, split)) {
        tabulate_powers(search, cards);
        return;
    }
    Range small = search->sets[split.small].table;
    Range rest = search->sets[split.rest].table;
    for (uint32_t a = small.first; a < small.end; a++) {
        /* When the parts are alike, each pair would come twice. */
        for (uint32_t b = split.small == split.rest ? a : rest.first; b < rest.end; b++) {
            if (!may_work(search))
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
    if (split_size(cards) == 1 && cards != search->power)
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

/* Any one expression of the cards, to be multiplied by zero. */
static uint32_t any_node(Search *search, unsigned cards)
{
    unsigned rest = cards;
    uint32_t right = first_card(search, &rest);
    if (!rest)
        return right;
    uint32_t left = any_node(search, rest);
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

/* Any one expression of the cards by which zero can be divided. */
static uint32_t any_divisor(Search *search, unsigned cards)
{
    uint32_t parts[METHODS_MAX_CARDS];
    int count = 0;
    do
        parts[count] = first_card(search, &cards);
    while (parts[count++] && cards);
    return parts[count - 1] ? join_parts(search, parts, count) : 0;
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
        /* 0/x is the same method as x*0, so it is needed only where that is banned. */
        bool divide = bans(search, OPERATOR_MUL);
        if (goal.num != 0 || (divide && bans(search, OPERATOR_DIV)))
            return;
        rest = (divide ? any_divisor : any_node)(search, meeting->split.rest);
        if (rest)
            join(search, meeting, divide ? OPERATOR_DIV : OPERATOR_MUL, rest, divide);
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

static void add_power_step(Search *search, unsigned cards, Operator op, Fraction operand,
                           uint32_t *steps)
{
    bool tabled = split_size(cards) <= search->table_size;
    if (tabled)
        table_of(search, cards);
    uint32_t node = look_up(search, cards, operand);
    if (!node && !tabled)
        node = find_node(search, cards, operand);
    if (node)
        add_step(search->graph, steps, op, node, node);
}

/* Adds each way to reach the goal by a power or a root of all the cards. */
static void meet_powers(Search *search, unsigned cards, Fraction goal, uint32_t *steps)
{
    static const Operator inverses[] = {OPERATOR_SQUARE_ROOT, OPERATOR_CUBE_ROOT, OPERATOR_SQUARE,
                                        OPERATOR_CUBE};
    fraction_make(goal.num, goal.den, &goal);
    for (Operator op = OPERATOR_SQUARE; op <= OPERATOR_CUBE_ROOT; op++) {
        Fraction operand;
        if ((op == OPERATOR_SQUARE_ROOT && goal.num < 0) ||
            fraction_apply(inverses[op - OPERATOR_SQUARE], goal, goal, &operand) != FRACTION_OK)
            continue;
        add_power_step(search, cards, op, operand, steps);
        if (op == OPERATOR_SQUARE && operand.num != 0)
            add_power_step(search, cards, op, (Fraction){-operand.num, operand.den}, steps);
    }
}

static uint32_t find_node(Search *search, unsigned cards, Fraction goal)
{
    if (!allows(search, goal))
        return 0;
    SolutionGraph *graph = search->graph;
    uint32_t steps = 0;
    Meeting meeting = {.steps = &steps};
    Range splits = splits_of(search, cards);
    for (uint32_t at = splits.first; at < splits.end && graph->status < METHODS_LIMIT; at++) {
        meeting.split = search->splits.items[at];
        if (splits_off_power(search, meeting.split)) {
            meet_powers(search, cards & ~search->power, goal, &steps);
            continue;
        }
        if (meeting.split.rest_size <= search->table_size)
            table_of(search, meeting.split.rest);
        Range table = table_of(search, meeting.split.small);
        for (uint32_t node = table.first; node < table.end && may_work(search); node++) {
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

static void build(SolutionGraph *graph, const SolverProblem *problem, unsigned banned, bool power,
                  size_t most_bytes)
{
    /* By the number of cards: where a table costs less than the searches that it saves. It is at
     * least half of the cards, so no set is both tabulated and searched. */
    static const int table_sizes[METHODS_MAX_CARDS + 1] = {0, 1, 1, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6};
    size_t count = problem->count + power;
    assert(count >= 1 && count <= METHODS_MAX_CARDS);

    *graph = (SolutionGraph){.most_bytes = most_bytes};
    graph->nodes.items = memory_grow(NULL, &graph->nodes.capacity, 64, sizeof(GraphNode));
    graph->steps.items = memory_grow(NULL, &graph->steps.capacity, 64, sizeof(GraphStep));
    ARRAY_PUSH(graph->nodes, (GraphNode){0});
    ARRAY_PUSH(graph->steps, (GraphStep){0});
    Search search = {
        .graph = graph,
        .rule = problem->rule,
        .banned = banned,
        .power = (unsigned)power << problem->count,
        .table_size = table_sizes[count],
        .sets = memory_new((size_t)1 << count, sizeof(CardSet)),
        .index = place_index_new(128),
        .look_at = STEPS_A_LOOK,
    };
    search.splits.items = memory_grow(NULL, &search.splits.capacity, 32, sizeof(Split));
    take_numbers(&search, problem->numbers, (int)problem->count);

    Fraction goal = fraction_whole(problem->target);
    if (count > 1)
        graph->root = find_node(&search, (1U << count) - 1, goal);
    else if (fraction_equal(search.numbers[0], goal))
        graph->root = table_of(&search, 1).first;
    free(search.sets);
    free(search.splits.items);
    free(search.index.slots);
}

void graph_build(SolutionGraph *graph, const SolverProblem *problem, size_t most_bytes)
{
    build(graph, problem, 0, false, most_bytes);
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
    build(graph, &problem, puzzle->rules.banned, puzzle->rules.steps & STEPS_ONE_POWER, SIZE_MAX);
    graph->decimals = puzzle->rules.typing & TYPING_DECIMALS;
}

void graph_free(SolutionGraph *graph)
{
    free(graph->nodes.items);
    free(graph->steps.items);
    *graph = (SolutionGraph){0};
}
