/* A forest's solutions, sorted into distinct methods. */
#ifndef RACE24_COMMON_COACH_CATALOGUE_H
#define RACE24_COMMON_COACH_CATALOGUE_H

#include <stddef.h>
#include <stdint.h>

#include "common/coach/forest.h"
#include "common/coach/form.h"
#include "common/maths/expr.h"

/* One method of making a node of the forest, and the plainest way to write it. */
typedef struct {
    Form form;
    double ease;        /* of all the ways to write it, together */
    double best_ease;   /* of the one that is kept */
    uint32_t blemishes; /* of that one: fractions, then negatives, brackets and divisions by 1 */
    uint32_t node;
    uint32_t left, right; /* places of other ways; 0 for a card */
    Operator op;
} Way;

typedef struct {
    const Forest *forest; /* which must outlive it */
    ARRAY(Way) ways;
    const Way *methods; /* the root's ways, easiest first; those that need fractions last */
    size_t count;
    MethodsStatus status;
} Catalogue;

/* The caller releases it with catalogue_free. A forest with a root gives at least one method. */
void catalogue_make(Catalogue *catalogue, const Forest *forest);

void catalogue_free(Catalogue *catalogue);

Fraction catalogue_value(const Catalogue *catalogue, const Way *way);

/* The method_key of one of `methods`. */
uint64_t catalogue_key(const Catalogue *catalogue, const Way *method);

/* Writes out a way. The forest's cards must be whole numbers. */
void catalogue_write(const Catalogue *catalogue, const Way *way, Expr *out);

#endif
