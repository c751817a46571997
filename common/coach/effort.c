/* The features of the difficulty model. */
#include "common/coach/effort.h"

#include <math.h>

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

static double size_of(Fraction value)
{
    return fabs((double)value.num / (double)value.den);
}

static void count_step(Tally *tally, const Forest *forest, uint32_t node, const ForestStep *step)
{
    const ForestNode *nodes = forest->nodes.items;
    Fraction value = nodes[node].value;
    double left = size_of(nodes[step->left].value);
    double right = size_of(nodes[step->right].value);
    double result = size_of(value);
    double target = size_of(nodes[forest->root].value);
    bool last = node == forest->root;
    if (step->op != OPERATOR_ADD)
        count(tally, (last ? EFFORT_LAST_SUBTRACT : EFFORT_SUBTRACT) + step->op - 1, 1);
    count(tally, EFFORT_SIZE, log(1 + result));
    if (result > target)
        count(tally, EFFORT_OVERSHOOT, log((1 + result) / (1 + target)));
    count(tally, EFFORT_FRACTION, value.den != 1);
    count(tally, EFFORT_NEGATIVE, value.num < 0);
    count(tally, EFFORT_CANCEL, left == right && (step->op & 1));
    count(tally, EFFORT_BY_ONE, operator_is_tight(step->op) && (left == 1 || right == 1));
    count(tally, EFFORT_TWO_PARTS, nodes[step->left].size > 1 && nodes[step->right].size > 1);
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

void effort_hand_features(const Hand *hand, double amounts[EFFORT_COUNT])
{
    Hand sorted = hand_sorted(hand);
    amounts[EFFORT_BASE] += 1;
    amounts[EFFORT_LARGEST_CARD] += log(1 + fabs((double)sorted.cards[sorted.count - 1]));
    for (int i = 1; i < sorted.count; i++)
        amounts[EFFORT_EQUAL_CARDS] += sorted.cards[i] == sorted.cards[i - 1];
}
