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

static const char keys[SLIP_COUNT][24] = {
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
    [SLIP_BROKEN_RULE] = "slip.broken_rule",
    [SLIP_MINUS_DROPPED] = "slip.minus_dropped",
    [SLIP_FRACTION_DIVISION] = "slip.fraction_division",
    [SLIP_TOPS_AND_BOTTOMS] = "slip.tops_and_bottoms",
    [SLIP_DECIMAL_POINT] = "slip.decimal_point",
    [SLIP_POWER_AS_TIMES] = "slip.power_as_times",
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
    Fraction values[EXPR_MAX_NODES]; /* of the answer's nodes, as it stands */
} Goal;

/* An expression without its brackets. signs[i] follows numbers[i]. */
typedef struct {
    int count;
    Fraction numbers[MOST_NUMBERS];
    Operator signs[MOST_NUMBERS];
} Row;

/* A power or a root counts as one number. */
static void flatten(const Expr *expr, const Fraction *values, int index, Row *row)
{
    const ExprNode *node = &expr->nodes[index];
    if (node->is_number || operator_is_power(node->op)) {
        row->numbers[row->count++] = values[index];
        return;
    }
    flatten(expr, values, node->left, row);
    row->signs[row->count - 1] = node->op;
    flatten(expr, values, node->right, row);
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
    flatten(expr, goal->values, expr_root(expr), &row);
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

/* The same if the pupil took that node to be worth `value`. */
static bool works_as(Expr *expr, int index, Fraction value, const Goal *goal)
{
    return works_with(expr, index, (ExprNode){.is_number = true, .card.value = value}, goal);
}

/* The same if they took it to be `a op b`. */
static bool works_as_step(Expr *expr, int index, Fraction a, Operator op, Fraction b,
                          const Goal *goal)
{
    Fraction value;
    return fraction_apply(op, a, b, &value) == FRACTION_OK && works_as(expr, index, value, goal);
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
        if (node.is_number || operator_is_power(node.op))
            continue;
        for (int op = 0; op < OPERATOR_COUNT; op++) {
            node.op = (Operator)op;
            if (works_with(expr, i, node, goal))
                return true;
        }
    }
    return false;
}

static bool works_without_a_remainder(Expr *expr, const Goal *goal)
{
    for (int i = 0; i < expr->count; i++) {
        /* A quotient of 0, as from 1/5, is not a mistake that pupils make. */
        int64_t whole = goal->values[i].num / goal->values[i].den;
        if (!fraction_is_whole(goal->values[i]) && expr->nodes[i].op == OPERATOR_DIV &&
            whole != 0 && works_as(expr, i, fraction_whole(whole), goal))
            return true;
    }
    return false;
}

/* What a misplaced decimal point multiplies a number by. */
static const Fraction shifts[] = {{10, 1}, {1, 10}, {100, 1}, {1, 100}};

static bool works_with_the_point_moved(Expr *expr, int index, const Goal *goal)
{
    for (size_t i = 0; i < sizeof shifts / sizeof *shifts; i++)
        if (works_as_step(expr, index, goal->values[index], OPERATOR_MUL, shifts[i], goal))
            return true;
    return false;
}

static bool works_by_tops_and_bottoms(Expr *expr, int index, ExprStep step, const Goal *goal)
{
    Fraction top, bottom;
    return fraction_apply(step.op, fraction_whole(step.left.num), fraction_whole(step.right.num),
                          &top) == FRACTION_OK &&
           fraction_apply(step.op, fraction_whole(step.left.den), fraction_whole(step.right.den),
                          &bottom) == FRACTION_OK &&
           works_as_step(expr, index, top, OPERATOR_DIV, bottom, goal);
}

/* A slip of the edition's own topic that explains the answer, if it was made at this step. */
static Slip slip_of_step(Expr *expr, int index, const Goal *goal)
{
    Notation typing = goal->rules.typing;
    ExprStep step = expr_step_at(expr, goal->values, index);
    int parts = !fraction_is_whole(step.left) + !fraction_is_whole(step.right);
    if (operator_is_power(step.op))
        return works_as_step(expr, index, step.left,
                             operator_is_root(step.op) ? OPERATOR_DIV : OPERATOR_MUL,
                             fraction_whole(operator_degree(step.op)), goal)
                   ? SLIP_POWER_AS_TIMES
                   : SLIP_NONE;
    if (typing & (TYPING_FRACTIONS | TYPING_DECIMALS) && step.op == OPERATOR_DIV &&
        !fraction_is_whole(step.right) &&
        works_as_step(expr, index, step.left, OPERATOR_MUL, step.right, goal))
        return SLIP_FRACTION_DIVISION;
    if (typing & TYPING_FRACTIONS && parts == 2 && !operator_is_tight(step.op) &&
        works_by_tops_and_bottoms(expr, index, step, goal))
        return SLIP_TOPS_AND_BOTTOMS;
    if (typing & TYPING_DECIMALS && parts > 0 && works_with_the_point_moved(expr, index, goal))
        return SLIP_DECIMAL_POINT;
    return SLIP_NONE;
}

static Slip slip_of_topic(Expr *expr, const Goal *goal)
{
    Slip slip = SLIP_NONE;
    for (int i = 0; i < expr->count && slip == SLIP_NONE; i++) {
        Fraction value = goal->values[i];
        if (goal->rules.typing & TYPING_NEGATIVES && value.num < 0 &&
            works_as_step(expr, i, fraction_whole(0), OPERATOR_SUB, value, goal))
            slip = SLIP_MINUS_DROPPED;
        else if (!expr->nodes[i].is_number)
            slip = slip_of_step(expr, i, goal);
    }
    return slip;
}

Slip slip_of_copy(Card card, Card written, Notation typing)
{
    Fraction ratio;
    if (fraction_apply(OPERATOR_DIV, written.value, card.value, &ratio) != FRACTION_OK)
        return SLIP_NONE;
    if (typing & TYPING_NEGATIVES && card.value.num < 0 &&
        fraction_equal(ratio, fraction_whole(-1)))
        return SLIP_MINUS_DROPPED;
    for (size_t i = 0; card.decimal && i < sizeof shifts / sizeof *shifts; i++)
        if (fraction_equal(ratio, shifts[i]))
            return SLIP_DECIMAL_POINT;
    return SLIP_NONE;
}

static Slip find_one_change(const Expr *expr, int64_t target, PuzzleRules rules)
{
    Goal goal;
    goal.target = fraction_whole(target);
    goal.rules = rules;
    expr_evaluate_nodes(expr, goal.values);
    Expr scratch;
    scratch.count = expr->count;
    memcpy(scratch.nodes, expr->nodes, (size_t)expr->count * sizeof *expr->nodes);
    Slip slip = rules.typing == TYPING_PLAIN ? SLIP_NONE : slip_of_topic(&scratch, &goal);
    if (slip != SLIP_NONE)
        return slip;
    if (works_regrouped(expr, &goal))
        return SLIP_BRACKETS;
    if (works_swapped(&scratch, &goal))
        return SLIP_SWAPPED;
    if (works_without_a_remainder(&scratch, &goal))
        return SLIP_REMAINDER;
    return works_with_another_sign(&scratch, &goal) ? SLIP_OPERATOR : SLIP_NONE;
}

Slip slip_diagnose(const Expr *expr, Fraction value, int64_t target, PuzzleRules rules)
{
    /* Six numbers have five signs, and perhaps a power. */
    Slip slip = expr->count <= 2 * MOST_NUMBERS ? find_one_change(expr, target, rules) : SLIP_NONE;
    if (slip != SLIP_NONE)
        return slip;
    return fraction_is_within(value, target, NEAR) ? SLIP_NEAR_MISS : SLIP_WRONG_VALUE;
}
