/* Builds the graph by meeting in the middle. Each small set of cards gets a table of all that
 * it makes. A larger set is asked for one value: for each value of a part, each operation tells
 * what the rest must make, and a sieve rules out most of those. A limit on work or memory leaves a
 * smaller graph that is still true.
 *
 * The one power that an answer must have is one more member of the sets, after the cards. To split
 * it off by itself is to apply it to the rest. */
#include "common/coach/graph.h"

#include <assert.h>
#include <math.h>

#include "common/coach/graph_spare.h"
#include "common/coach/graph_table.h"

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
ALWAYS_INLINE uint32_t rest_makes(Search *search, const Meeting *meeting, Operator op, Fraction a,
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

/* The ways in which the rest of the cards may join a known value, a bit for each. */
enum { PLUS = 1, MINUS = 2, TAKEN_FROM = 4, TIMES = 8, OVER = 16, INTO = 32, EVERY_WAY = 63 };

/* Those for which the sieve of the rest lets the value pass that they would have to make. */
static inline unsigned sift(Sieve rest, Fraction known, Fraction goal)
{
    Sizes needs = sieve_sizes(goal, known);
    return (*sieve_byte(rest, needs.difference) & (PLUS | TAKEN_FROM)) |
           (*sieve_byte(rest, needs.sum) & MINUS) | (*sieve_byte(rest, needs.quotient) & TIMES) |
           (*sieve_byte(rest, needs.product) & OVER) | (*sieve_byte(rest, needs.inverse) & INTO);
}

/* 0/x is the same method as x*0, so it is needed only where that is banned. */
static void meet_zero(Search *search, const Meeting *meeting)
{
    bool divide = bans(search, OPERATOR_MUL);
    if (divide && bans(search, OPERATOR_DIV))
        return;
    uint32_t rest = (divide ? graph_any_divisor : graph_any_factor)(search, meeting->split.rest);
    if (rest)
        join(search, meeting, divide ? OPERATOR_DIV : OPERATOR_MUL, rest, divide);
}

static void meet(Search *search, const Meeting *meeting, Fraction goal, unsigned ways)
{
    static const struct {
        Operator op, undo;
        bool reverse; /* the known value is the left operand */
    } joins[] = {
        {OPERATOR_ADD, OPERATOR_SUB, false}, {OPERATOR_SUB, OPERATOR_ADD, false},
        {OPERATOR_SUB, OPERATOR_SUB, true},  {OPERATOR_MUL, OPERATOR_DIV, false},
        {OPERATOR_DIV, OPERATOR_MUL, false}, {OPERATOR_DIV, OPERATOR_DIV, true},
    };
    Fraction known = search->graph->nodes.items[meeting->known].value;
    bool small = unreduced_is_small(known) && unreduced_is_small(goal);
    if (!allows_reverse(search, meeting->split))
        ways &= ~(unsigned)(TAKEN_FROM | INTO);
    if (known.num == 0)
        ways &= PLUS | MINUS | TAKEN_FROM;
#pragma GCC unroll 6
    for (size_t i = 0; i < COUNT_OF(joins); i++) {
        bool reverse = joins[i].reverse;
        if (!(ways >> i & 1))
            continue;
        uint32_t rest = rest_makes(search, meeting, joins[i].undo, reverse ? known : goal,
                                   reverse ? goal : known, small);
        if (rest)
            join(search, meeting, joins[i].op, rest, reverse);
    }
    if (known.num == 0 && goal.num == 0)
        meet_zero(search, meeting);
}

/* Tries each value of the split's small part. */
static void meet_each(Search *search, Meeting *meeting, Fraction goal)
{
    Split split = meeting->split;
    if (!search->sets[split.rest].sieve.marks)
        graph_make_sieve(search, split.rest, split.rest_size);
    Range table = table_of(search, split.small);
    Sieve sieve = search->sets[split.rest].sieve;
    bool sifts = sieve.marks && !search->sets[split.small].has_large && goal.num != 0 &&
                 unreduced_is_small(goal);
    for (uint32_t node = table.first; node < table.end && may_work(search); node++) {
        unsigned ways =
            sifts ? sift(sieve, search->graph->nodes.items[node].value, goal) : EVERY_WAY;
        meeting->known = node;
        if (ways != 0)
            meet(search, meeting, goal, ways);
    }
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
        if (splits_off_power(search, meeting.split))
            meet_powers(search, cards & ~search->power, goal, &steps);
        else
            meet_each(search, &meeting, goal);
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
    search->pairs_are_small = true;
    for (int i = 0; i < count; i++)
        search->pairs_are_small &= unreduced_is_within(sorted[i], UNREDUCED_SMALL_BITS / 2 - 1);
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
        .look_at = GRAPH_STEPS_A_LOOK,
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
    arena_free(&search.sieves);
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
