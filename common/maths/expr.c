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

int expr_add_power(Expr *expr, Operator op, int operand)
{
    return expr_add_operation(expr, op, operand, operand);
}

int expr_add_copy(Expr *expr, const Expr *from, int node)
{
    ExprNode copy = from->nodes[node];
    if (!copy.is_number) {
        copy.left = (uint8_t)expr_add_copy(expr, from, copy.left);
        copy.right =
            operator_is_power(copy.op) ? copy.left : (uint8_t)expr_add_copy(expr, from, copy.right);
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
        FractionStatus status = FRACTION_OK;
        if (node->op == OPERATOR_DIV && fraction_equal(right, fraction_whole(0)))
            status = FRACTION_DIV_ZERO;
        else if (left.den != 0 && right.den != 0)
            status = fraction_apply(node->op, left, right, &values[i]);
        if (status > outcome)
            outcome = status;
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

bool expr_has_decimals(const Expr *expr)
{
    for (int i = 0; i < expr->count; i++)
        if (expr->nodes[i].is_number && expr->nodes[i].card.decimal)
            return true;
    return false;
}

ExprStep expr_step_at(const Expr *expr, const Fraction *values, int index)
{
    const ExprNode *node = &expr->nodes[index];
    return (ExprStep){values[node->left], values[node->right], values[index], node->op,
                      expr_has_decimals(expr)};
}

int expr_steps(const Expr *expr, ExprStep out[EXPR_MAX_NUMBERS - 1])
{
    Fraction values[EXPR_MAX_NODES];
    if (expr->count == 0 || expr_evaluate_nodes(expr, values) != FRACTION_OK)
        return 0;
    int count = 0;
    for (int i = 0; i < expr->count; i++)
        if (!expr->nodes[i].is_number)
            out[count++] = expr_step_at(expr, values, i);
    return count;
}

bool expr_last_step(const Expr *expr, ExprStep *out)
{
    Fraction values[EXPR_MAX_NODES];
    if (expr->count < 2)
        return false;
    expr_evaluate_nodes(expr, values);
    *out = expr_step_at(expr, values, expr_root(expr));
    return true;
}

bool expr_step_same(const ExprStep *a, const ExprStep *b)
{
    bool commutes = a->op == OPERATOR_ADD || a->op == OPERATOR_MUL;
    bool same = fraction_equal(a->left, b->left) && fraction_equal(a->right, b->right);
    bool swapped = fraction_equal(a->left, b->right) && fraction_equal(a->right, b->left);
    return a->op == b->op && (same || (commutes && swapped));
}

/* a+(b-c) and a*(b/c) keep their values without the brackets; a-(b+c) and a/(b*c) don't. */
static bool needs_brackets(Operator outer, Operator inner, bool on_right)
{
    if (operator_is_tight(outer) != operator_is_tight(inner))
        return operator_is_tight(outer);
    return on_right && (outer == OPERATOR_SUB || outer == OPERATOR_DIV);
}

/* Whether the division at `node` would read as one of the expression's fractions. */
static bool looks_like_a_card(const Expr *expr, const ExprNode *node)
{
    const ExprNode *top = &expr->nodes[node->left];
    const ExprNode *bottom = &expr->nodes[node->right];
    while (!top->is_number)
        top = &expr->nodes[top->right];
    if (!bottom->is_number || !fraction_is_whole(top->card.value) ||
        !fraction_is_whole(bottom->card.value))
        return false;
    Fraction spelled = {top->card.value.num, bottom->card.value.num};
    for (const ExprNode *other = expr->nodes; other < expr->nodes + expr->count; other++)
        if (other->is_number && card_is_fraction(other->card) &&
            fraction_equal(other->card.value, spelled))
            return true;
    return false;
}

static char *put_text(char *at, const char *text)
{
    while (*text != '\0')
        *at++ = *text++;
    return at;
}

static char *put_node(char *at, const Expr *expr, int index, bool brackets, bool grouped);

static char *put_power(char *at, const Expr *expr, const ExprNode *node, bool grouped)
{
    const ExprNode *operand = &expr->nodes[node->left];
    if (operator_is_root(node->op))
        return put_node(put_text(at, operator_text(node->op)), expr, node->left, true, grouped);
    at = put_node(at, expr, node->left, !operand->is_number, grouped);
    return put_text(at, operator_text(node->op));
}

static char *put_side(char *at, const Expr *expr, const ExprNode *node, bool on_right, bool grouped)
{
    int index = on_right ? node->right : node->left;
    const ExprNode *side = &expr->nodes[index];
    bool brackets;
    if (side->is_number)
        brackets =
            on_right && node->op == OPERATOR_DIV && at[-2] != ')' && looks_like_a_card(expr, node);
    else
        brackets = !operator_is_power(side->op) &&
                   ((grouped && side->bracketed) || needs_brackets(node->op, side->op, on_right));
    return put_node(at, expr, index, brackets, grouped);
}

/* Returns the end of what it wrote. */
static char *put_node(char *at, const Expr *expr, int index, bool brackets, bool grouped)
{
    const ExprNode *node = &expr->nodes[index];
    if (node->is_number && !brackets)
        return at + card_format_operand(node->card, at);
    if (brackets)
        *at++ = '(';
    if (node->is_number) {
        at += card_format(node->card, at);
    } else if (operator_is_power(node->op)) {
        at = put_power(at, expr, node, grouped);
    } else {
        at = put_side(at, expr, node, false, grouped);
        *at++ = operator_symbol(node->op);
        at = put_side(at, expr, node, true, grouped);
    }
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
    char *end = expr->count > 0 ? put_node(text, expr, expr_root(expr), false, grouped) : text;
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

static char *put_operand(char *at, Card card)
{
    return at + (card_is_fraction(card) ? card_format_operand(card, at) : card_format(card, at));
}

size_t expr_print_step(const ExprStep *step, char *out, size_t size)
{
    char text[EXPR_STEP_SIZE];
    char *end = text;
    Card left = card_of(step->left, step->decimal);
    if (operator_is_power(step->op)) {
        Expr power;
        power.count = 0;
        expr_add_power(&power, step->op, expr_add_card(&power, left));
        end = put_node(end, &power, expr_root(&power), false, false);
    } else {
        end = put_operand(end, left);
        end = put_text(end, (char[]){' ', operator_symbol(step->op), ' ', '\0'});
        end = put_operand(end, card_of(step->right, step->decimal));
    }
    if (step->result.den != 0) {
        end = put_text(end, " = ");
        end += card_format(card_of(step->result, step->decimal), end);
    }
    return deliver(text, end, out, size);
}
