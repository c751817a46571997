/* A hint is advice on the easiest method from where the pupil stands. The last operation is never
 * named, so however many hints are taken, something is left to find. */
#include "common/coach/hint.h"

#include <stdio.h>

#include "common/coach/catalogue.h"
#include "common/coach/progress.h"

typedef enum { ADVICE_MAKE_BOTH, ADVICE_MAKE_ONE, ADVICE_STEP, ADVICE_LAST_STEP } AdviceKind;

typedef struct {
    AdviceKind kind;
    char first[PHRASE_ARG_SIZE], second[PHRASE_ARG_SIZE];
} Advice;

typedef enum { FROM_SCRATCH, FROM_GOOD_START, FROM_DEAD_END } Standing;

/* Each text takes the advice as {1} and {2}, the target as {3}, and the pupil's part as {4}. */
static const char *const keys[][ADVICE_LAST_STEP + 1] = {
    [FROM_SCRATCH] = {"hint.make_both", "hint.make_one", "hint.step", "hint.last_step"},
    [FROM_GOOD_START] = {"hint.good.make_both", "hint.good.make_one", "hint.good.step",
                         "hint.good.last_step"},
    [FROM_DEAD_END] = {"hint.dead.make_both", "hint.dead.make_one", "hint.dead.step",
                       "hint.last_step"},
};

static void print_operand(Fraction value, char out[FRACTION_TEXT_SIZE + 2])
{
    char text[FRACTION_TEXT_SIZE];
    fraction_format(value, text);
    bool plain = fraction_is_whole(value) && value.num >= 0;
    snprintf(out, FRACTION_TEXT_SIZE + 2, plain ? "%s" : "(%s)", text);
}

static bool is_spare_one(const Catalogue *catalogue, const Way *way)
{
    return !way->left && fraction_equal(catalogue_value(catalogue, way), fraction_whole(1));
}

/* What is left of a way without the steps that only multiply or divide it by a 1. */
static const Way *without_ones(const Catalogue *catalogue, const Way *way)
{
    if (!way->left || !operator_is_tight(way->op))
        return way;
    const Way *left = without_ones(catalogue, &catalogue->ways.items[way->left]);
    const Way *right = without_ones(catalogue, &catalogue->ways.items[way->right]);
    if (is_spare_one(catalogue, right))
        return left;
    return way->op == OPERATOR_MUL && is_spare_one(catalogue, left) ? right : way;
}

/* A step of the method that can be done at once. With `past_ones`, 6*1 counts as a 6. */
static const Way *opening(const Catalogue *catalogue, const Way *way, bool past_ones)
{
    const uint32_t operands[] = {way->left, way->right};
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        const Way *operand = &catalogue->ways.items[operands[i]];
        if (past_ones)
            operand = without_ones(catalogue, operand);
        if (operand->left)
            return opening(catalogue, operand, past_ones);
    }
    return way;
}

static Advice first_step(const Catalogue *catalogue, const Way *method)
{
    const Way *ways = catalogue->ways.items;
    /* "Start with 1*1" teaches nothing, but it is better than giving the last step away. */
    const Way *way = opening(catalogue, method, true);
    if (way == method)
        way = opening(catalogue, method, false);
    char left[FRACTION_TEXT_SIZE + 2];
    char right[FRACTION_TEXT_SIZE + 2];
    print_operand(catalogue_value(catalogue, &ways[way->left]), left);
    print_operand(catalogue_value(catalogue, &ways[way->right]), right);
    Advice advice = {.kind = ADVICE_STEP};
    snprintf(advice.first, sizeof advice.first, "%s%c%s", left, operator_symbol(way->op), right);
    return advice;
}

/* The two numbers that meet in the last step. One that is already there is named second. */
static Advice idea(const Catalogue *catalogue, const Way *way)
{
    const Way *left = &catalogue->ways.items[way->left];
    const Way *right = &catalogue->ways.items[way->right];
    Advice advice = {.kind = left->left && right->left ? ADVICE_MAKE_BOTH : ADVICE_MAKE_ONE};
    fraction_format(catalogue_value(catalogue, left->left ? left : right), advice.first);
    fraction_format(catalogue_value(catalogue, left->left ? right : left), advice.second);
    return advice;
}

/* False if the target can't be made from there. */
static bool advise(const Progress *progress, int64_t target, int level, Advice *out)
{
    Forest forest;
    forest_grow(&forest,
                &(SolverProblem){progress->numbers, (size_t)progress->count, target, SOLVER_ANY});
    Catalogue catalogue;
    catalogue_make(&catalogue, &forest);
    bool possible = catalogue.count > 0;
    if (!possible || progress->count <= 2)
        *out = (Advice){.kind = ADVICE_LAST_STEP};
    else if (level >= HINT_LEVELS)
        *out = first_step(&catalogue, &catalogue.methods[0]);
    else
        *out = idea(&catalogue, &catalogue.methods[0]);
    catalogue_free(&catalogue);
    forest_free(&forest);
    return possible;
}

static Phrase say(Standing standing, const Advice *advice, int64_t target, const Expr *part)
{
    char text[PHRASE_ARG_SIZE];
    expr_print(part, text, sizeof text);
    const char *key = keys[standing][advice->kind];
    return PHRASE(key, advice->first, advice->second, target, text);
}

Phrase hint_give(const Puzzle *puzzle, const char *partial_work, int level)
{
    const Hand *hand = &puzzle->hand;
    int64_t target = puzzle->target;
    Progress progress;
    Advice advice;
    progress_read(hand, partial_work, &progress);
    bool started = progress.count < hand->count;
    if (started && advise(&progress, target, level, &advice)) {
        if (progress.count == 1)
            return PHRASE("hint.finished", target);
        return say(FROM_GOOD_START, &advice, target, &progress.latest);
    }

    progress_read(hand, NULL, &progress);
    if (!advise(&progress, target, level, &advice))
        return PHRASE("hint.impossible", target);
    return say(started ? FROM_DEAD_END : FROM_SCRATCH, &advice, target, &progress.latest);
}
