/* Distinct methods. Reordering, regrouping, cards that cancel and where a 1 is multiplied in make
 * no new method; docs/solver.md gives the definition. */
#ifndef RACE24_COMMON_COACH_METHODS_H
#define RACE24_COMMON_COACH_METHODS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/card.h"
#include "common/maths/expr.h"
#include "common/solver/problem.h"

#define METHODS_MAX_CARDS 12
#define METHODS_MAX_LISTED 2000000

/* The same number for every way of writing one method, in time linear in the expression. It is
 * never 0, and it is stored with results, so it must never change. */
uint64_t method_key(const Expr *expr);

typedef enum {
    METHODS_COMPLETE, /* every method was listed; if there was none, the hand is impossible */
    METHODS_LIMIT,    /* too many cards, methods or steps: there may be more */
    METHODS_OVERFLOW, /* some values passed 64 bits: there may be more */
} MethodsStatus;

/* Receives one method, which lasts until it returns. Returning false ends the list. */
typedef bool MethodVisitor(const Expr *method, uint64_t key, void *context);

/* Visits the plainest way of writing each method, easiest method first. The work is bounded by a
 * count of steps, to a few seconds. With more than METHODS_MAX_CARDS it lists nothing. */
MethodsStatus methods_list(const Card *cards, size_t count, int64_t target, MethodVisitor *visit,
                           void *context);

/* The same for the methods that can be written within `rule`, each written so. */
MethodsStatus methods_list_by_rule(const Card *cards, size_t count, int64_t target, SolverRule rule,
                                   MethodVisitor *visit, void *context);

#endif
