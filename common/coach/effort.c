/* The features of the difficulty model. */
#include "common/coach/effort.h"

#include <math.h>

#include "common/coach/split.h"

/* The data has no larger card, so no step gets cheaper for going beyond it. */
#define LARGEST_SEEN 13

const double effort_weights[EFFORT_COUNT] = {
#define WEIGHT(name, value, meaning) value,
#include "common/coach/weights.def"
#undef WEIGHT
};

/* Either the features are wanted, or only their cost. */
typedef struct {
    double *amounts;
    double cost;
} Tally;

static inline void count(Tally *tally, EffortFeature feature, double amount)
{
    tally->cost += effort_weights[feature] * amount;
    if (tally->amounts)
        tally->amounts[feature] += amount;
}

/* A step as a person sees it: the sizes of its numbers, without their signs. */
typedef struct {
    double left, right, smaller, result, target;
    bool left_is_card, right_is_card, is_last;
} Sight;

static double size_of(Fraction value)
{
    return fabs((double)value.num / (double)value.den);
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

static void count_result(Tally *tally, const Sight *sight, Fraction value)
{
    count(tally, EFFORT_SIZE, log(1 + sight->result));
    count(tally, EFFORT_FRACTION, !fraction_is_whole(value));
    count(tally, EFFORT_NEGATIVE, value.num < 0);
    count(tally, EFFORT_HALF, 2 * sight->result == sight->target);
    if (!fraction_is_whole(value) || value.num == 0)
        return;
    count(tally, EFFORT_TENS, value.num % 10 == 0);
    if (sight->result > LARGEST_SEEN) {
        count(tally, EFFORT_ODD, value.num % 2 != 0);
        count(tally, EFFORT_AWKWARD, is_awkward(value.num));
    }
}

static void count_sum(Tally *tally, const Sight *sight, const ForestNode *left,
                      const ForestNode *right, Operator op)
{
    count(tally, EFFORT_NUDGE_ONE, sight->smaller == 1);
    count(tally, EFFORT_NUDGE_TWO, sight->smaller == 2);
    if (op == OPERATOR_ADD) {
        bool whole = fraction_is_whole(left->value) && fraction_is_whole(right->value);
        count(tally, EFFORT_DOUBLE, sight->left == sight->right);
        count(tally, EFFORT_CARRY, whole && left->value.num % 10 + right->value.num % 10 > 10);
        count(tally, EFFORT_TWO_SUMS, !sight->left_is_card && !sight->right_is_card);
    } else if (sight->left != sight->right) {
        count(tally, EFFORT_TAKE, log(1 + fmin(sight->smaller, LARGEST_SEEN)));
    }
    if (sight->is_last) {
        double card = sight->right_is_card ? sight->right : sight->left_is_card ? sight->left : 0;
        count(tally, EFFORT_TOP_UP, divides(card, sight->target));
        count(tally, EFFORT_HALVES, 2 * sight->smaller == sight->target);
    }
}

static void count_product(Tally *tally, const Sight *sight, Operator op)
{
    if (op == OPERATOR_DIV)
        count(tally, EFFORT_CANCEL, sight->left == sight->right);
    if (sight->right == 1 || (op == OPERATOR_MUL && sight->left == 1))
        count(tally, EFFORT_BY_ONE, 1);
    else if (op == OPERATOR_MUL)
        count(tally, EFFORT_TIMES, log(1 + fmin(sight->smaller, LARGEST_SEEN)));
}

static void count_step(Tally *tally, const Forest *forest, uint32_t node, const ForestStep *step)
{
    const ForestNode *nodes = forest->nodes.items;
    const ForestNode *left = &nodes[step->left];
    const ForestNode *right = &nodes[step->right];
    Sight sight = {
        .left = size_of(left->value),
        .right = size_of(right->value),
        .result = size_of(nodes[node].value),
        .target = size_of(nodes[forest->root].value),
        .left_is_card = !left->first_step,
        .right_is_card = !right->first_step,
        .is_last = node == forest->root,
    };
    sight.smaller = fmin(sight.left, sight.right);

    unsigned copies = split_copies(nodes[node].cards, left->cards, forest->twins);
    if (copies > 1)
        count(tally, EFFORT_COPIES, log(copies));
    if (!sight.is_last)
        count_result(tally, &sight, nodes[node].value);
    if (operator_is_tight(step->op))
        count_product(tally, &sight, step->op);
    else
        count_sum(tally, &sight, left, right, step->op);
    if (step->op == OPERATOR_SUB || step->op == OPERATOR_DIV)
        count(tally, EFFORT_CARD_FIRST, sight.left_is_card && !sight.right_is_card);
}

void effort_step_features(const Forest *forest, uint32_t node, const ForestStep *step,
                          double amounts[EFFORT_COUNT])
{
    count_step(&(Tally){.amounts = amounts}, forest, node, step);
}

double effort_step_ease(const Forest *forest, uint32_t node, const ForestStep *step)
{
    Tally tally = {0};
    count_step(&tally, forest, node, step);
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
