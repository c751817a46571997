/* Distinct methods. Reordering, regrouping, cards that cancel and where a 1 is multiplied in make
 * no new method; docs/solver.md gives the definition. */
#ifndef RACE24_COMMON_COACH_METHODS_H
#define RACE24_COMMON_COACH_METHODS_H

#include "common/coach/graph.h"
#include "common/maths/expr.h"

#define METHODS_MAX_LISTED 2000000

/* The same number for every way of writing one method, in time linear in the expression. It is
 * never 0, and it is stored with results, so it must never change. */
uint64_t method_key(const Expr *expr);

/* Receives one method, which lasts until it returns. Returning false ends the list. */
typedef bool MethodVisitor(const Expr *method, uint64_t key, void *context);

/* Visits the plainest way of writing each method, easiest method first. The work is bounded by a
 * count of steps, to a few seconds, and the memory by `most_bytes`. With more than
 * METHODS_MAX_CARDS it lists nothing. */
MethodsStatus methods_list(const SolverProblem *problem, size_t most_bytes, MethodVisitor *visit,
                           void *context);

/* The canonical form of an expression, as two 64-bit fingerprints.
 *
 * A sum's fingerprint is the sum of its terms' `term`, and a product's is the sum of its factors'
 * `factor`, so order and grouping vanish, and so do +a-a and *a/a. One fingerprint is a scrambling
 * of the other that can be undone, so a sum left with one term is that term again. */
typedef struct {
    uint64_t term;   /* what it adds to a sum; negated with the value */
    uint64_t factor; /* what it adds to a product, whatever its sign */
    uint64_t unit;   /* a factor worth 1, which stands for the product if the rest cancels */
} Form;

/* One method of making a node of the graph, and the plainest way to write it. */
typedef struct {
    Form form;
    double ease;        /* of all the ways to write it, together */
    double best_ease;   /* of the one that is kept */
    uint32_t blemishes; /* of that one: fractions, then negatives, brackets and divisions by 1 */
    uint32_t node;
    uint32_t left, right; /* places of other ways; 0 for a card */
    Operator op;
} Way;

/* A graph's solutions, sorted into distinct methods. */
typedef struct {
    const SolutionGraph *graph; /* which must outlive it */
    ARRAY(Way) ways;
    const Way *methods; /* the root's ways, easiest first; those that need fractions last */
    size_t count;
    MethodsStatus status;
} Catalogue;

/* The caller releases it with catalogue_free. A graph with a root gives at least one method. */
void catalogue_make(Catalogue *catalogue, const SolutionGraph *graph);

void catalogue_free(Catalogue *catalogue);

/* Writes out a way. */
void catalogue_write(const Catalogue *catalogue, const Way *way, Expr *out);

/* Writes out each method in turn, until `visit` returns false. */
void catalogue_visit(const Catalogue *catalogue, MethodVisitor *visit, void *context);

#endif
