/* Building, evaluating and printing expressions. */
#include "common/maths/expr.h"

#include <assert.h>
#include <string.h>

static int add_node(Expr *expr, ExprNode node)
{
    assert(expr->count < EXPR_MAX_NODES);
    expr->nodes[expr->count] = node;
    return expr->count++;
}

int expr_add_card(Expr *expr, Card card)
{
    return add_node(expr, (ExprNode){.is_number = true, .card = card});
}

int expr_add_number(Expr *expr, int64_t number)
{
    return expr_add_card(expr, card_whole(number));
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

int expr_numbers(const Expr *expr, Card out[EXPR_MAX_NUMBERS])
{
    int count = 0;
    for (int i = 0; i < expr->count; i++)
        if (expr->nodes[i].is_number)
            out[count++] = expr->nodes[i].card;
    return count;
}

FractionStatus expr_evaluate_nodes(const Expr *expr, Fraction values[EXPR_MAX_NODES])
{
    assert(expr->count > 0);
    FractionStatus outcome = FRACTION_OK;
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        if (node->is_number) {
            values[i] = node->card.value;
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

/* a+(b-c) and a*(b/c) keep their values without the brackets; a-(b+c) and a/(b*c) don't. */
static bool needs_brackets(Operator outer, Operator inner, bool on_right)
{
    if (operator_is_tight(outer) != operator_is_tight(inner))
        return operator_is_tight(outer);
    return on_right && (outer == OPERATOR_SUB || outer == OPERATOR_DIV);
}

/* `parent` is NULL for the root. Returns the end of what it wrote. */
static char *put_node(char *at, const Expr *expr, int index, const ExprNode *parent, bool grouped)
{
    const ExprNode *node = &expr->nodes[index];
    if (node->is_number)
        return at + card_format_operand(node->card, at);
    bool brackets = parent && ((grouped && node->bracketed) ||
                               needs_brackets(parent->op, node->op, index == parent->right));
    if (brackets)
        *at++ = '(';
    at = put_node(at, expr, node->left, node, grouped);
    *at++ = operator_symbol(node->op);
    at = put_node(at, expr, node->right, node, grouped);
    if (brackets)
        *at++ = ')';
    return at;
}

/* Text is written whole into a buffer that always has room, then cut to the caller's size. */
static size_t deliver(const char *text, const char *end, char *out, size_t size)
{
    size_t length = (size_t)(end - text) < size ? (size_t)(end - text) : size - 1;
    memcpy(out, text, length);
    out[length] = '\0';
    return length;
}

static size_t print(const Expr *expr, bool grouped, char *out, size_t size)
{
    char text[EXPR_TEXT_SIZE];
    text[0] = '\0';
    char *end = expr->count > 0 ? put_node(text, expr, expr_root(expr), NULL, grouped) : text;
    return deliver(text, end, out, size);
}

size_t expr_print(const Expr *expr, char *out, size_t size)
{
    return print(expr, false, out, size);
}

size_t expr_print_grouped(const Expr *expr, char *out, size_t size)
{
    return print(expr, true, out, size);
}

/* An operand, and the sign that follows it. */
static char *put_operand(char *at, Fraction value, char sign)
{
    if (!fraction_is_whole(value))
        *at++ = '(';
    at += fraction_format(value, at);
    if (!fraction_is_whole(value))
        *at++ = ')';
    *at++ = ' ';
    *at++ = sign;
    *at++ = ' ';
    return at;
}

size_t expr_print_step(const ExprStep *step, char *out, size_t size)
{
    char text[EXPR_STEP_SIZE];
    char *end = put_operand(text, step->left, operator_symbol(step->op));
    end = put_operand(end, step->right, '=');
    end += fraction_format(step->result, end);
    return deliver(text, end, out, size);
}
