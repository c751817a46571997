/* The key of an expression, and the list of a hand's methods. */
#include "common/coach/methods.h"

#include "common/coach/catalogue.h"

uint64_t method_key(const Expr *expr)
{
    if (expr->count == 0)
        return form_key((Form){0}, fraction_whole(0));
    Fraction values[EXPR_MAX_NODES];
    Form forms[EXPR_MAX_NODES];
    expr_evaluate_nodes(expr, values);
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        /* A part with no value counts as an ordinary one: positive, and not 1. */
        if (values[i].den == 0)
            values[i] = fraction_whole(2);
        forms[i] = node->is_number
                       ? form_of_number(values[i])
                       : form_combine(node->op, forms[node->left], forms[node->right], values[i]);
    }
    return form_key(forms[expr_root(expr)], values[expr_root(expr)]);
}

MethodsStatus methods_list(const Card *cards, size_t count, int64_t target, MethodVisitor *visit,
                           void *context)
{
    return methods_list_by_rule(cards, count, target, SOLVER_ANY, visit, context);
}

MethodsStatus methods_list_by_rule(const Card *cards, size_t count, int64_t target, SolverRule rule,
                                   MethodVisitor *visit, void *context)
{
    if (count == 0 || count > METHODS_MAX_CARDS)
        return count == 0 ? METHODS_COMPLETE : METHODS_LIMIT;
    Fraction numbers[METHODS_MAX_CARDS];
    for (size_t i = 0; i < count; i++)
        numbers[i] = cards[i].value;
    Forest forest;
    forest_grow(&forest, &(SolverProblem){numbers, count, target, rule});
    Catalogue catalogue;
    catalogue_make(&catalogue, &forest);

    MethodsStatus status = catalogue.status;
    for (size_t i = 0; i < catalogue.count; i++) {
        Expr method;
        catalogue_write(&catalogue, &catalogue.methods[i], &method);
        if (!visit(&method, catalogue_key(&catalogue, &catalogue.methods[i]), context))
            break;
    }
    catalogue_free(&catalogue);
    forest_free(&forest);
    return status;
}
