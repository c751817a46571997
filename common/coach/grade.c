/* Sums the ease of every solution in one pass over the forest, and scales it to a difficulty. */
#include "common/coach/grade.h"

#include <math.h>

#include "common/coach/effort.h"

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

static Total total_of(const Forest *forest, Total *totals, uint32_t place)
{
    const ForestNode *node = &forest->nodes.items[place];
    if (!node->first_step)
        return (Total){.ease = 1, .whole = true};
    Total *total = &totals[place];
    if (total->known)
        return *total;
    for (uint32_t at = node->first_step; at; at = forest->steps.items[at].next) {
        const ForestStep *step = &forest->steps.items[at];
        Total left = total_of(forest, totals, step->left);
        Total right = total_of(forest, totals, step->right);
        total->ease += left.ease * right.ease * effort_step_ease(forest, place, step);
        total->whole |= left.whole && right.whole && fraction_is_whole(node->value);
    }
    total->known = true;
    return *total;
}

Grade grade_hand(const Hand *hand, const Forest *forest)
{
    if (!forest->root)
        return (Grade){.difficulty = 1};
    Total *totals = memory_new(forest->nodes.count, sizeof *totals);
    Total total = total_of(forest, totals, forest->root);
    free(totals);

    double amounts[EFFORT_COUNT] = {[EFFORT_SLOPE] = -log(total.ease)};
    effort_hand_features(hand, forest->nodes.items[forest->root].value.num, amounts);
    double score = size_offsets[hand->count];
    for (int i = 0; i < EFFORT_COUNT; i++)
        score += effort_weights[i] * amounts[i];
    double difficulty = 1 / (1 + exp(-score));
    return (Grade){
        .solvable = true,
        .needs_fractions = !total.whole,
        .difficulty = difficulty,
        .dots = 1 + (difficulty >= MEDIUM_FROM) + (difficulty >= HARD_FROM),
    };
}
