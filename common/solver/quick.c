/* Solving a small hand in one call. */
#include "common/solver/quick.h"

#include <assert.h>

#include "common/solver/search.h"

static int add_fraction(Expr *expr, Fraction number)
{
    int num = expr_add_number(expr, number.num);
    if (fraction_is_whole(number))
        return num;
    return expr_add_operation(expr, OPERATOR_DIV, num, expr_add_number(expr, number.den));
}

/* Adds the nodes of an operand from left to right, and returns its root. */
static int add_operand(Expr *expr, const SolverProblem *problem, const SolverStep *steps,
                       size_t operand)
{
    if (operand < problem->count)
        return add_fraction(expr, problem->numbers[operand]);
    SolverStep step = steps[operand - problem->count];
    int left = add_operand(expr, problem, steps, step.left);
    int right = add_operand(expr, problem, steps, step.right);
    return expr_add_operation(expr, step.op, left, right);
}

bool solver_quick(const Fraction *numbers, size_t count, int64_t target, SolverRule rule,
                  Expr *solution)
{
    assert(count >= 1 && count <= SOLVER_QUICK_MAX);
    SolverProblem problem = {numbers, count, target, rule};
    SolverStep steps[SOLVER_QUICK_MAX - 1];
    SolverResult result =
        solution ? search_plainest(&problem, NULL, steps) : search_run(&problem, NULL, steps);
    /* Only a machine without a megabyte to spare could stop a search of this size. */
    assert(result == SOLVER_SOLVED || result == SOLVER_IMPOSSIBLE);
    if (result == SOLVER_SOLVED && solution) {
        solution->count = 0;
        add_operand(solution, &problem, steps, 2 * count - 2);
    }
    return result == SOLVER_SOLVED;
}
