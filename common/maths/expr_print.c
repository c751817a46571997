/* Printing expressions and their steps. Each is written whole into a buffer that always has room,
 * and then cut to the caller's size. */
#include "common/maths/expr.h"

#include <string.h>

#include "common/base/number.h"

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
    bool brackets;
    if (node->is_number)
        brackets = node->number < 0;
    else
        brackets = parent && ((grouped && node->bracketed) ||
                              needs_brackets(parent->op, node->op, index == parent->right));
    if (brackets)
        *at++ = '(';
    if (node->is_number) {
        at += number_format(node->number, at);
    } else {
        at = put_node(at, expr, node->left, node, grouped);
        *at++ = operator_symbol(node->op);
        at = put_node(at, expr, node->right, node, grouped);
    }
    if (brackets)
        *at++ = ')';
    return at;
}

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
