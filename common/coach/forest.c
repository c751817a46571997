/* Growing the forest by meeting in the middle. Each small set of cards gets a table of all that
 * it makes. A larger set is asked for one value: for each value of a part, each operation tells
 * what the rest must make. A limit on work or memory leaves a smaller forest that is still true. */
#include "common/coach/forest.h"

#include <assert.h>
#include <math.h>

#include "common/coach/place_index.h"
#include "common/coach/split.h"
#include "common/coach/unreduced.h"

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
    uint64_t sieve; /* a bit for each of its nodes in the index, which spares most look-ups */
} CardSet;

typedef struct {
    Forest *forest;
    Fraction numbers[METHODS_MAX_CARDS];
    SolverRule rule;
    int table_size; /* sets of up to this many cards are looked up */
    CardSet *sets;
    ARRAY(Split) splits;
    PlaceIndex index; /* of nodes, by set and value */
} Grower;

/* Whether the rule lets a step give `value`, which need not be reduced. */
static bool allows(const Grower *grower, Fraction value)
{
    return !((grower->rule & SOLVER_WHOLE) && value.num % value.den != 0) &&
           !((grower->rule & SOLVER_NO_NEGATIVES) && value.num < 0);
}

/* Whether the rule lets the small part be the left operand. */
static bool allows_reverse(const Grower *grower, Split split)
{
    return !(grower->rule & SOLVER_CHAIN) || split.rest_size == 1;
}

static uint32_t probe(const Grower *grower, unsigned cards, Fraction value, uint32_t hash)
{
    const PlaceIndex *index = &grower->index;
    for (const PlaceSlot *at = place_index_first(index, hash); at->place;
         at = place_index_next(index, at)) {
        if (at->hash != hash)
            continue;
        const ForestNode *node = &grower->forest->nodes.items[at->place];
        if (node->cards == cards && unreduced_equal(node->value, value))
            return at->place;
    }
    return 0;
}

INLINE uint32_t look_up(const Grower *grower, unsigned cards, Fraction value)
{
    uint32_t hash = place_index_hash(unreduced_bits(value), cards);
    return grower->sets[cards].sieve >> (hash >> 26) & 1 ? probe(grower, cards, value, hash) : 0;
}

static uint32_t add_node(Forest *forest, unsigned cards, Fraction value, uint32_t first_step)
{
    if (value.den != 1)
        fraction_make(value.num, value.den, &value);
    ARRAY_PUSH(forest->nodes, (ForestNode){value, cards, first_step});
    return (uint32_t)forest->nodes.count - 1;
}

static uint32_t add_indexed(Grower *grower, unsigned cards, Fraction value, uint32_t first_step)
{
    uint32_t node = add_node(grower->forest, cards, value, first_step);
    uint32_t hash = place_index_hash(unreduced_bits(value), cards);
    place_index_add(&grower->index, hash, node);
    grower->sets[cards].sieve |= UINT64_C(1) << (hash >> 26);
    return node;
}

/* Puts a step at the head of the list that starts at `*first`. */
static void add_step(Forest *forest, uint32_t *first, Operator op, uint32_t left, uint32_t right)
{
    ARRAY_PUSH(forest->steps, (ForestStep){op, left, right, *first});
    *first = (uint32_t)forest->steps.count - 1;
}

/* Counts the work of trying every operation on one pair, and says whether it may be done. */
static bool may_work(Forest *forest)
{
    forest->work += 6;
    if (forest->work <= MAX_WORK && forest->steps.count <= MAX_STEPS)
        return true;
    forest->status = METHODS_LIMIT;
    return false;
}

static void note_overflow(Forest *forest)
{
    if (forest->status == METHODS_COMPLETE)
        forest->status = METHODS_OVERFLOW;
}

static void tabulate(Grower *grower, unsigned cards, Operator op, uint32_t left, uint32_t right)
{
    Forest *forest = grower->forest;
    Fraction a = forest->nodes.items[left].value;
    Fraction b = forest->nodes.items[right].value;
    Fraction value;
    FractionStatus status =
        unreduced_apply(op, a, b, unreduced_is_small(a) && unreduced_is_small(b), &value);
    if (status == FRACTION_OVERFLOW)
        note_overflow(forest);
    if (status != FRACTION_OK || !allows(grower, value))
        return;
    uint32_t node = look_up(grower, cards, value);
    if (!node)
        node = add_indexed(grower, cards, value, 0);
    add_step(forest, &forest->nodes.items[node].first_step, op, left, right);
}

static void tabulate_split(Grower *grower, unsigned cards, Split split)
{
    Range small = grower->sets[split.small].table;
    Range rest = grower->sets[split.rest].table;
    for (uint32_t a = small.first; a < small.end; a++) {
        /* When the parts are alike, each pair would come twice. */
        for (uint32_t b = split.small == split.rest ? a : rest.first; b < rest.end; b++) {
            if (!may_work(grower->forest))
                return;
            for (Operator op = 0; op < OPERATOR_COUNT; op++)
                tabulate(grower, cards, op, b, a);
            if (a != b && allows_reverse(grower, split)) {
                tabulate(grower, cards, OPERATOR_SUB, a, b);
                tabulate(grower, cards, OPERATOR_DIV, a, b);
            }
        }
    }
}

INLINE Range table_of(Grower *grower, unsigned cards);

/* The splits that the rule allows. */
static Range splits_of(Grower *grower, unsigned cards)
{
    Range *splits = &grower->sets[cards].splits;
    if (splits->end)
        return *splits;
    splits->first = (uint32_t)grower->splits.count;
    for (Split split = {0}; split_next(cards, grower->forest->twins, &split);)
        if (!(grower->rule & SOLVER_CHAIN) || split_size(split.small) == 1)
            ARRAY_PUSH(grower->splits, split);
    splits->end = (uint32_t)grower->splits.count;
    return *splits;
}

static void build_table(Grower *grower, unsigned cards)
{
    Range splits = splits_of(grower, cards);
    for (uint32_t at = splits.first; at < splits.end; at++) {
        table_of(grower, grower->splits.items[at].small);
        table_of(grower, grower->splits.items[at].rest);
    }
    Range *table = &grower->sets[cards].table;
    table->first = (uint32_t)grower->forest->nodes.count;
    if (split_size(cards) == 1)
        add_indexed(grower, cards, grower->numbers[split_size(cards - 1)], 0);
    for (uint32_t at = splits.first; at < splits.end; at++)
        tabulate_split(grower, cards, grower->splits.items[at]);
    table->end = (uint32_t)grower->forest->nodes.count;
}

INLINE Range table_of(Grower *grower, unsigned cards)
{
    if (!grower->sets[cards].table.end)
        build_table(grower, cards);
    return grower->sets[cards].table;
}

/* Some arrangement of the cards, for zero to multiply. It stays out of the index, because it is
 * not every way to make its value. */
static uint32_t any_node(Grower *grower, unsigned cards)
{
    Forest *forest = grower->forest;
    unsigned card = cards & (0 - cards);
    uint32_t right = table_of(grower, card).first;
    if (card == cards)
        return right;
    uint32_t left = any_node(grower, split_rest(cards, card, forest->twins));
    for (Operator op = 0; left && op < OPERATOR_COUNT; op++) {
        Fraction value;
        if (fraction_apply(op, forest->nodes.items[left].value, forest->nodes.items[right].value,
                           &value) == FRACTION_OK &&
            allows(grower, value)) {
            uint32_t step = 0;
            add_step(forest, &step, op, left, right);
            return add_node(forest, cards, value, step);
        }
    }
    note_overflow(forest);
    return 0;
}

/* No step makes |numerator| + denominator more than the product of its operands' own. */
static bool may_overflow(const Grower *grower, unsigned cards)
{
    double bound = 1;
    for (int i = 0; cards >> i; i++)
        if (cards >> i & 1)
            bound *= fabs((double)grower->numbers[i].num) + (double)grower->numbers[i].den;
    return split_size(cards) > 1 && bound > 9e18;
}

static uint32_t search(Grower *grower, unsigned cards, Fraction goal);

/* A known part of a split, and the list of steps that reach the goal. */
typedef struct {
    Split split;
    uint32_t known;
    uint32_t *steps;
} Meeting;

/* The node in which the rest of the cards make `a op b`, if they can. */
INLINE uint32_t rest_makes(Grower *grower, const Meeting *meeting, Operator op, Fraction a,
                           Fraction b, bool small)
{
    Split split = meeting->split;
    Fraction need;
    FractionStatus status = unreduced_apply(op, a, b, small, &need);
    if (status == FRACTION_OVERFLOW && may_overflow(grower, split.rest))
        note_overflow(grower->forest);
    if (status != FRACTION_OK)
        return 0;
    uint32_t node = look_up(grower, split.rest, need);
    if (node || split.rest_size <= grower->table_size)
        return node;
    return search(grower, split.rest, need);
}

/* Adds `rest op known`, or the reverse. */
static void join(Forest *forest, const Meeting *meeting, Operator op, uint32_t rest, bool reverse)
{
    /* When the parts are alike, each pair comes twice, once from each side. */
    if (meeting->split.small == meeting->split.rest) {
        Fraction known = forest->nodes.items[meeting->known].value;
        int order = fraction_compare(forest->nodes.items[rest].value, known);
        bool mirrored = op == OPERATOR_ADD || (op == OPERATOR_MUL && known.num != 0);
        if (reverse || (mirrored && order < 0))
            return;
    }
    if (reverse)
        add_step(forest, meeting->steps, op, meeting->known, rest);
    else
        add_step(forest, meeting->steps, op, rest, meeting->known);
}

INLINE void meet(Grower *grower, const Meeting *meeting, Fraction known, Fraction goal, bool small)
{
    Forest *forest = grower->forest;
    bool reverse = allows_reverse(grower, meeting->split);
    uint32_t rest = rest_makes(grower, meeting, OPERATOR_SUB, goal, known, small);
    if (rest)
        join(forest, meeting, OPERATOR_ADD, rest, false);
    rest = rest_makes(grower, meeting, OPERATOR_ADD, goal, known, small);
    if (rest)
        join(forest, meeting, OPERATOR_SUB, rest, false);
    rest = reverse ? rest_makes(grower, meeting, OPERATOR_SUB, known, goal, small) : 0;
    if (rest)
        join(forest, meeting, OPERATOR_SUB, rest, true);

    if (known.num == 0) {
        rest = goal.num == 0 ? any_node(grower, meeting->split.rest) : 0;
        if (rest)
            join(forest, meeting, OPERATOR_MUL, rest, false);
        return;
    }
    rest = rest_makes(grower, meeting, OPERATOR_DIV, goal, known, small);
    if (rest)
        join(forest, meeting, OPERATOR_MUL, rest, false);
    rest = rest_makes(grower, meeting, OPERATOR_MUL, goal, known, small);
    if (rest)
        join(forest, meeting, OPERATOR_DIV, rest, false);
    rest = reverse ? rest_makes(grower, meeting, OPERATOR_DIV, known, goal, small) : 0;
    if (rest)
        join(forest, meeting, OPERATOR_DIV, rest, true);
}

static uint32_t search(Grower *grower, unsigned cards, Fraction goal)
{
    if (!allows(grower, goal))
        return 0;
    Forest *forest = grower->forest;
    uint32_t steps = 0;
    Meeting meeting = {.steps = &steps};
    Range splits = splits_of(grower, cards);
    for (uint32_t at = splits.first; at < splits.end && forest->status != METHODS_LIMIT; at++) {
        meeting.split = grower->splits.items[at];
        if (meeting.split.rest_size <= grower->table_size)
            table_of(grower, meeting.split.rest);
        Range table = table_of(grower, meeting.split.small);
        for (uint32_t node = table.first; node < table.end && may_work(forest); node++) {
            Fraction known = forest->nodes.items[node].value;
            meeting.known = node;
            if (unreduced_is_small(known) && unreduced_is_small(goal))
                meet(grower, &meeting, known, goal, true);
            else
                meet(grower, &meeting, known, goal, false);
        }
    }
    return steps ? add_indexed(grower, cards, goal, steps) : 0;
}

static void take_numbers(Grower *grower, const Fraction *numbers, int count)
{
    Fraction *sorted = grower->numbers;
    for (int i = 0; i < count; i++) {
        int at = i;
        for (; at > 0 && fraction_compare(sorted[at - 1], numbers[i]) > 0; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = numbers[i];
    }
    for (int i = 1; i < count; i++)
        if (fraction_equal(sorted[i - 1], sorted[i]))
            grower->forest->twins |= 1U << i;
}

void forest_grow(Forest *forest, const SolverProblem *problem)
{
    /* By the number of cards: where a table costs less than the searches that it saves. It is at
     * least half of the cards, so no set is both tabulated and searched. */
    static const int table_sizes[METHODS_MAX_CARDS + 1] = {0, 1, 1, 1, 2, 3, 4, 4, 5, 5, 5, 5, 6};
    size_t count = problem->count;
    assert(count >= 1 && count <= METHODS_MAX_CARDS);

    *forest = (Forest){0};
    forest->nodes.items = memory_grow(NULL, &forest->nodes.capacity, 64, sizeof(ForestNode));
    forest->steps.items = memory_grow(NULL, &forest->steps.capacity, 64, sizeof(ForestStep));
    ARRAY_PUSH(forest->nodes, (ForestNode){0});
    ARRAY_PUSH(forest->steps, (ForestStep){0});
    Grower grower = {
        .forest = forest,
        .rule = problem->rule,
        .table_size = table_sizes[count],
        .sets = memory_new((size_t)1 << count, sizeof(CardSet)),
        .index = place_index_new(128),
    };
    grower.splits.items = memory_grow(NULL, &grower.splits.capacity, 32, sizeof(Split));
    take_numbers(&grower, problem->numbers, (int)count);

    Fraction goal = fraction_whole(problem->target);
    if (count > 1)
        forest->root = search(&grower, (1U << count) - 1, goal);
    else if (fraction_equal(grower.numbers[0], goal))
        forest->root = table_of(&grower, 1).first;
    free(grower.sets);
    free(grower.splits.items);
    free(grower.index.slots);
}

void forest_grow_puzzle(Forest *forest, const Puzzle *puzzle)
{
    const Hand *hand = &puzzle->hand;
    Fraction numbers[HAND_MAX_CARDS];
    for (int i = 0; i < hand->count; i++)
        numbers[i] = hand->cards[i].value;
    forest_grow(forest, &(SolverProblem){numbers, (size_t)hand->count, puzzle->target, SOLVER_ANY});
}

void forest_free(Forest *forest)
{
    free(forest->nodes.items);
    free(forest->steps.items);
    *forest = (Forest){0};
}
