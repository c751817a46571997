/* Finds the one small change that would have made a wrong answer right. */
#include "common/maths/slip.h"

#include <assert.h>
#include <string.h>

enum {
    MOST_NUMBERS = HAND_MAX_CARDS,
    MOST_GROUPINGS = 42, /* of six numbers in a row: the fifth Catalan number */
    NEAR = 2,
};
static_assert(MOST_NUMBERS == 6, "MOST_GROUPINGS depends on it");

static const char keys[SLIP_COUNT][20] = {
    [SLIP_NONE] = "slip.",
    [SLIP_BRACKETS] = "slip.brackets",
    [SLIP_SWAPPED] = "slip.swapped",
    [SLIP_OPERATOR] = "slip.operator",
    [SLIP_REMAINDER] = "slip.remainder",
    [SLIP_NEAR_MISS] = "slip.near_miss",
    [SLIP_WRONG_VALUE] = "slip.wrong_value",
    [SLIP_CARD_MISSING] = "slip.card_missing",
    [SLIP_CARD_TWICE] = "slip.card_twice",
    [SLIP_CARD_EXTRA] = "slip.card_extra",
    [SLIP_CARDS_JOINED] = "slip.cards_joined",
    [SLIP_DIV_ZERO] = "slip.div_zero",
};

const char *slip_key(Slip slip)
{
    assert(slip < SLIP_COUNT);
    return keys[slip];
}

const char *slip_name(Slip slip)
{
    return slip_key(slip) + strlen("slip.");
}

Slip slip_from_name(const char *name)
{
    for (Slip slip = SLIP_NONE; name && slip < SLIP_COUNT; slip++)
        if (strcmp(name, slip_name(slip)) == 0)
            return slip;
    return SLIP_NONE;
}

typedef struct {
    Fraction target;
    PuzzleRules rules;
} Goal;

/* An expression without its brackets. signs[i] follows numbers[i]. */
typedef struct {
    int count;
    Fraction numbers[MOST_NUMBERS];
    Operator signs[MOST_NUMBERS];
} Row;

static void flatten(const Expr *expr, int index, Row *row)
{
    const ExprNode *node = &expr->nodes[index];
    if (node->is_number) {
        row->numbers[row->count++] = node->card.value;
        return;
    }
    flatten(expr, node->left, row);
    row->signs[row->count - 1] = node->op;
    flatten(expr, node->right, row);
}

/* Lists the value of each way to bracket the numbers from `first` to `last`. */
static int groupings(const Row *row, PuzzleRules rules, int first, int last,
                     Fraction out[MOST_GROUPINGS])
{
    int count = 0;
    if (first == last)
        out[count++] = row->numbers[first];
    for (int split = first; split < last; split++) {
        Fraction left[MOST_GROUPINGS];
        Fraction right[MOST_GROUPINGS];
        int lefts = groupings(row, rules, first, split, left);
        int rights = groupings(row, rules, split + 1, last, right);
        for (int i = 0; i < lefts; i++)
            for (int j = 0; j < rights; j++)
                if (fraction_apply(row->signs[split], left[i], right[j], &out[count]) ==
                        FRACTION_OK &&
                    puzzle_allows(rules, row->signs[split], out[count]))
                    count++;
    }
    return count;
}

static bool works_regrouped(const Expr *expr, const Goal *goal)
{
    Row row = {0};
    flatten(expr, expr_root(expr), &row);
    Fraction values[MOST_GROUPINGS];
    int count = groupings(&row, goal->rules, 0, row.count - 1, values);
    for (int i = 0; i < count; i++)
        if (fraction_equal(values[i], goal->target))
            return true;
    return false;
}

/* Whether `expr` makes the target with one node replaced. It is left as it was. */
static bool works_with(Expr *expr, int index, ExprNode changed, const Goal *goal)
{
    ExprNode original = expr->nodes[index];
    expr->nodes[index] = changed;
    Fraction values[EXPR_MAX_NODES];
    bool works = expr_evaluate_nodes(expr, values) == FRACTION_OK &&
                 fraction_equal(values[expr_root(expr)], goal->target);
    for (int i = 0; works && i < expr->count; i++)
        works =
            expr->nodes[i].is_number || puzzle_allows(goal->rules, expr->nodes[i].op, values[i]);
    expr->nodes[index] = original;
    return works;
}

static bool works_swapped(Expr *expr, const Goal *goal)
{
    for (int i = 0; i < expr->count; i++) {
        ExprNode node = expr->nodes[i];
        ExprNode swapped = {.op = node.op, .left = node.right, .right = node.left};
        if (!node.is_number && works_with(expr, i, swapped, goal))
            return true;
    }
    return false;
}

static bool works_with_another_sign(Expr *expr, const Goal *goal)
{
    for (int i = 0; i < expr->count; i++) {
        ExprNode node = expr->nodes[i];
        for (int op = 0; op < OPERATOR_COUNT && !node.is_number; op++) {
            node.op = (Operator)op;
            if (works_with(expr, i, node, goal))
                return true;
        }
    }
    return false;
}

static bool works_without_a_remainder(Expr *expr, const Goal *goal)
{
    Fraction values[EXPR_MAX_NODES];
    if (expr_evaluate_nodes(expr, values) != FRACTION_OK)
        return false;
    for (int i = 0; i < expr->count; i++) {
        /* A quotient of 0, as from 1/5, is not a mistake that pupils make. */
        ExprNode whole = {.is_number = true, .card = card_whole(values[i].num / values[i].den)};
        if (!fraction_is_whole(values[i]) && expr->nodes[i].op == OPERATOR_DIV &&
            whole.card.value.num != 0 && works_with(expr, i, whole, goal))
            return true;
    }
    return false;
}

Slip slip_diagnose(const Expr *expr, Fraction value, int64_t target, PuzzleRules rules)
{
    if (expr->count < 2 * MOST_NUMBERS) {
        const Goal *goal = &(Goal){fraction_whole(target), rules};
        Expr scratch;
        scratch.count = expr->count;
        memcpy(scratch.nodes, expr->nodes, (size_t)expr->count * sizeof *expr->nodes);
        if (works_regrouped(expr, goal))
            return SLIP_BRACKETS;
        if (works_swapped(&scratch, goal))
            return SLIP_SWAPPED;
        if (works_without_a_remainder(&scratch, goal))
            return SLIP_REMAINDER;
        if (works_with_another_sign(&scratch, goal))
            return SLIP_OPERATOR;
    }
    return fraction_is_within(value, target, NEAR) ? SLIP_NEAR_MISS : SLIP_WRONG_VALUE;
}
