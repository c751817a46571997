/* Building and evaluating expressions. */
#include "common/maths/expr.h"

#include <assert.h>

static int add_node(Expr *expr, ExprNode node)
{
    assert(expr->count < EXPR_MAX_NODES);
    expr->nodes[expr->count] = node;
    return expr->count++;
}

int expr_add_number(Expr *expr, int64_t number)
{
    return add_node(expr, (ExprNode){.is_number = true, .number = number});
}

int expr_add_operation(Expr *expr, Operator op, int left, int right)
{
    assert(left >= 0 && left < expr->count && right >= 0 && right < expr->count);
    return add_node(expr, (ExprNode){.op = op, .left = (uint8_t)left, .right = (uint8_t)right});
}

int expr_add_copy(Expr *expr, const Expr *from, int node)
{
    ExprNode copy = from->nodes[node];
    if (!copy.is_number) {
        copy.left = (uint8_t)expr_add_copy(expr, from, copy.left);
        copy.right = (uint8_t)expr_add_copy(expr, from, copy.right);
    }
    return add_node(expr, copy);
}

int expr_numbers(const Expr *expr, int64_t out[EXPR_MAX_NUMBERS])
{
    int count = 0;
    for (int i = 0; i < expr->count; i++)
        if (expr->nodes[i].is_number)
            out[count++] = expr->nodes[i].number;
    return count;
}

FractionStatus expr_evaluate_nodes(const Expr *expr, Fraction values[EXPR_MAX_NODES])
{
    assert(expr->count > 0);
    FractionStatus outcome = FRACTION_OK;
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        if (node->is_number) {
            values[i] = fraction_whole(node->number);
            continue;
        }
        Fraction left = values[node->left];
        Fraction right = values[node->right];
        values[i] = (Fraction){0, 0};
        if (node->op == OPERATOR_DIV && fraction_equal(right, fraction_whole(0)))
            outcome = FRACTION_DIV_ZERO;
        else if (left.den != 0 && right.den != 0 &&
                 fraction_apply(node->op, left, right, &values[i]) != FRACTION_OK &&
                 outcome == FRACTION_OK)
            outcome = FRACTION_OVERFLOW;
    }
    return outcome;
}

FractionStatus expr_evaluate(const Expr *expr, Fraction *value)
{
    Fraction values[EXPR_MAX_NODES];
    FractionStatus status = expr_evaluate_nodes(expr, values);
    if (status == FRACTION_OK)
        *value = values[expr_root(expr)];
    return status;
}

int expr_steps(const Expr *expr, ExprStep out[EXPR_MAX_NUMBERS - 1])
{
    Fraction values[EXPR_MAX_NODES];
    if (expr->count == 0 || expr_evaluate_nodes(expr, values) != FRACTION_OK)
        return 0;
    int count = 0;
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        if (!node->is_number)
            out[count++] = (ExprStep){values[node->left], values[node->right], values[i], node->op};
    }
    return count;
}
