/* Weighs each step, sums the ease of every solution in one pass over the graph, and scales that
 * to a difficulty. */
#include "common/coach/grade.h"

#include <math.h>

#include "common/base/inline.h"
#include "common/solver/split.h"

/* The data has no larger card, so no step gets cheaper for going beyond it. */
#define LARGEST_SEEN 13

const double effort_weights[EFFORT_COUNT] = {
#define WEIGHT(name, value, meaning) value,
#include "common/coach/weights.def"
#undef WEIGHT
};

/* The costs of steps that the classic game lacks. They are a judgement, fitted to no data. */
static const double power_costs[] = {0, 1, 0.5, 1.5}; /* square, cube, and their roots */
#define BY_UNIT_FRACTION 1.5                          /* dividing by a card such as 1/4 or 0.25 */
#define BY_OTHER_FRACTION 3.0
#define UNLIKE_BOTTOMS 1.5 /* times the log of the common bottom, in a sum of fractions */

/* Either the features are wanted, or only their cost, which is far quicker in a copy of its own. */
typedef struct {
    double *amounts;
    double cost;
} Tally;

ALWAYS_INLINE void count(Tally *tally, EffortFeature feature, double amount)
{
    tally->cost += effort_weights[feature] * amount;
    if (tally->amounts)
        tally->amounts[feature] += amount;
}

/* A step as a person sees it: the sizes of its numbers, without their signs. */
typedef struct {
    double left, right, smaller, result, target;
    bool left_is_card, right_is_card, is_last;
} StepSizes;

static double size_of(Fraction value)
{
    return fabs((double)value.num / (double)value.den);
}

/* fmin is a call, for the sake of NaN. */
static double smaller_of(double a, double b)
{
    return a < b ? a : b;
}

/* Both are sizes. Beyond 2^53 a double no longer holds the last digits. */
static bool divides(double divisor, double number)
{
    if (divisor < 1 || divisor > 0x1p53 || number > 0x1p53)
        return false;
    int64_t whole = (int64_t)divisor;
    return (double)whole == divisor && (int64_t)number % whole == 0;
}

/* Whether it lies outside the times tables, and so do its factors. */
static bool is_awkward(int64_t number)
{
    static const int primes[] = {2, 3, 5, 7};
    for (size_t i = 0; i < COUNT_OF(primes); i++)
        while (number % primes[i] == 0)
            number /= primes[i];
    return number != 1 && number != -1;
}

ALWAYS_INLINE void count_result(Tally *tally, const StepSizes *sizes, Fraction value)
{
    count(tally, EFFORT_SIZE, log(1 + sizes->result));
    count(tally, EFFORT_FRACTION, !fraction_is_whole(value));
    count(tally, EFFORT_NEGATIVE, value.num < 0);
    count(tally, EFFORT_HALF, 2 * sizes->result == sizes->target);
    if (!fraction_is_whole(value) || value.num == 0)
        return;
    count(tally, EFFORT_TENS, value.num % 10 == 0);
    if (sizes->result > LARGEST_SEEN) {
        count(tally, EFFORT_ODD, value.num % 2 != 0);
        count(tally, EFFORT_AWKWARD, is_awkward(value.num));
    }
}

ALWAYS_INLINE void count_sum(Tally *tally, const StepSizes *sizes, const GraphNode *left,
                             const GraphNode *right, Operator op)
{
    count(tally, EFFORT_NUDGE_ONE, sizes->smaller == 1);
    count(tally, EFFORT_NUDGE_TWO, sizes->smaller == 2);
    if (op == OPERATOR_ADD) {
        bool whole = fraction_is_whole(left->value) && fraction_is_whole(right->value);
        count(tally, EFFORT_DOUBLE, sizes->left == sizes->right);
        count(tally, EFFORT_CARRY, whole && left->value.num % 10 + right->value.num % 10 > 10);
        count(tally, EFFORT_TWO_SUMS, !sizes->left_is_card && !sizes->right_is_card);
    } else if (sizes->left != sizes->right) {
        count(tally, EFFORT_TAKE, log(1 + smaller_of(sizes->smaller, LARGEST_SEEN)));
    }
    if (sizes->is_last) {
        double card = sizes->right_is_card ? sizes->right : sizes->left_is_card ? sizes->left : 0;
        count(tally, EFFORT_TOP_UP, divides(card, sizes->target));
        count(tally, EFFORT_HALVES, 2 * sizes->smaller == sizes->target);
    }
}

ALWAYS_INLINE void count_product(Tally *tally, const StepSizes *sizes, Operator op)
{
    if (op == OPERATOR_DIV)
        count(tally, EFFORT_CANCEL, sizes->left == sizes->right);
    if (sizes->right == 1 || (op == OPERATOR_MUL && sizes->left == 1))
        count(tally, EFFORT_BY_ONE, 1);
    else if (op == OPERATOR_MUL)
        count(tally, EFFORT_TIMES, log(1 + smaller_of(sizes->smaller, LARGEST_SEEN)));
}

/* What a step costs besides, when its right operand is not whole. */
static double fraction_card_cost(const SolutionGraph *graph, Operator op, const GraphNode *left,
                                 const GraphNode *right)
{
    if (op == OPERATOR_DIV && !right->first_step)
        return right->value.num == 1 ? BY_UNIT_FRACTION : BY_OTHER_FRACTION;
    if (op > OPERATOR_SUB || graph->decimals || (left->first_step && right->first_step) ||
        fraction_is_whole(left->value) || left->value.den == right->value.den)
        return 0;
    Fraction ratio = {1, 1};
    fraction_make(left->value.den, right->value.den, &ratio);
    return UNLIKE_BOTTOMS * log((double)left->value.den * (double)ratio.den);
}

ALWAYS_INLINE void count_step(Tally *tally, const SolutionGraph *graph, uint32_t node,
                              const GraphStep *step)
{
    const GraphNode *nodes = graph->nodes.items;
    const GraphNode *left = &nodes[step->left];
    const GraphNode *right = &nodes[step->right];
    StepSizes sizes = {
        .left = size_of(left->value),
        .right = size_of(right->value),
        .result = size_of(nodes[node].value),
        .target = size_of(nodes[graph->root].value),
        .left_is_card = !left->first_step,
        .right_is_card = !right->first_step,
        .is_last = node == graph->root,
    };
    sizes.smaller = smaller_of(sizes.left, sizes.right);

    unsigned copies = split_copies(nodes[node].cards, left->cards, graph->twins);
    if (copies > 1)
        count(tally, EFFORT_COPIES, log(copies));
    if (!sizes.is_last)
        count_result(tally, &sizes, nodes[node].value);
    if (operator_is_power(step->op))
        tally->cost += power_costs[step->op - OPERATOR_SQUARE];
    else if (operator_is_tight(step->op))
        count_product(tally, &sizes, step->op);
    else
        count_sum(tally, &sizes, left, right, step->op);
    if (!fraction_is_whole(right->value))
        tally->cost += fraction_card_cost(graph, step->op, left, right);
    if (step->op == OPERATOR_SUB || step->op == OPERATOR_DIV)
        count(tally, EFFORT_CARD_FIRST, sizes.left_is_card && !sizes.right_is_card);
}

void effort_step_features(const SolutionGraph *graph, uint32_t node, const GraphStep *step,
                          double amounts[EFFORT_COUNT])
{
    count_step(&(Tally){.amounts = amounts}, graph, node, step);
}

double effort_step_ease(const SolutionGraph *graph, uint32_t node, const GraphStep *step)
{
    Tally tally = {0};
    count_step(&tally, graph, node, step);
    return exp(-tally.cost);
}

void effort_hand_features(const Hand *hand, int64_t target, double amounts[EFFORT_COUNT])
{
    amounts[EFFORT_BASE] += 1;
    for (int i = 0; i < hand->count; i++) {
        double card = size_of(hand->cards[i].value);
        amounts[EFFORT_LURE] += card > 1 && divides(card, fabs((double)target));
    }
}

#define MEDIUM_FROM (1.0 / 3)
#define HARD_FROM (2.0 / 3)

/* The model is fitted to four cards. These put the middle hand of 1 to 9 of each other size near
 * the middle of the scale too, so that every size has easy and hard hands. */
static const double size_offsets[HAND_MAX_CARDS + 1] = {[3] = -0.7, [5] = 2.5, [6] = 5.5};

/* What all the ways to make a node add up to. */
typedef struct {
    double ease;
    bool whole; /* one of them needs no fraction */
    bool known;
} Total;

static Total total_of(const SolutionGraph *graph, Total *totals, uint32_t place)
{
    const GraphNode *node = &graph->nodes.items[place];
    if (!node->first_step)
        return (Total){.ease = 1, .whole = true};
    Total *total = &totals[place];
    if (total->known)
        return *total;
    for (uint32_t at = node->first_step; at; at = graph->steps.items[at].next) {
        const GraphStep *step = &graph->steps.items[at];
        Total left = total_of(graph, totals, step->left);
        Total right = operator_is_power(step->op) ? (Total){.ease = 1, .whole = true}
                                                  : total_of(graph, totals, step->right);
        total->ease += left.ease * right.ease * effort_step_ease(graph, place, step);
        total->whole |= left.whole && right.whole && fraction_is_whole(node->value);
    }
    total->known = true;
    return *total;
}

/* The model is fitted to the classic game. Each other edition's row moves and stretches its score,
 * to spread that deck over the dots. For young children, its `bulk` adds weight to having more
 * cards and larger numbers, which slows an adult far less. */
static double on_scale(const EditionInfo *edition, const Hand *hand, Fraction target, double score)
{
    for (int i = 0; edition->bulk != 0 && i <= hand->count; i++)
        score += edition->bulk * log(1 + size_of(i < hand->count ? hand->cards[i].value : target));
    return (score - edition->middle) / edition->spread;
}

Grade grade_puzzle(const Puzzle *puzzle, const SolutionGraph *graph)
{
    const Hand *hand = &puzzle->hand;
    if (!graph->root)
        return (Grade){.difficulty = 1};
    Total *totals = memory_new(graph->nodes.count, sizeof *totals);
    Total total = total_of(graph, totals, graph->root);
    free(totals);

    double amounts[EFFORT_COUNT] = {[EFFORT_SLOPE] = -log(total.ease)};
    Fraction target = graph->nodes.items[graph->root].value;
    effort_hand_features(hand, target.num, amounts);
    double score = size_offsets[hand->count];
    for (int i = 0; i < EFFORT_COUNT; i++)
        score += effort_weights[i] * amounts[i];
    double difficulty =
        1 / (1 + exp(-on_scale(edition_info(puzzle->edition), hand, target, score)));
    return (Grade){
        .solvable = true,
        .needs_fractions = !total.whole,
        .difficulty = difficulty,
        .dots = 1 + (difficulty >= MEDIUM_FROM) + (difficulty >= HARD_FROM),
    };
}
