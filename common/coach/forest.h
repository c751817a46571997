/* Every solution of a hand at once, with common parts shared. A node is a value that some of the
 * cards make, and its steps are all the last operations that make it. Methods, difficulty and
 * hints are each one walk from the root. */
#ifndef RACE24_COMMON_COACH_FOREST_H
#define RACE24_COMMON_COACH_FOREST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/memory.h"
#include "common/coach/methods.h"
#include "common/maths/fraction.h"
#include "common/maths/puzzle.h"
#include "common/solver/problem.h"

/* Nodes and steps are named by their place in the forest's arrays. 0 means none. */
typedef struct {
    Fraction value;
    unsigned cards;      /* a set, as in split.h */
    uint32_t first_step; /* none for a card */
} ForestNode;

typedef struct {
    Operator op;
    uint32_t left, right; /* nodes; for + and * only one order is kept */
    uint32_t next;        /* another step that makes the same node */
} ForestStep;

typedef struct {
    ARRAY(ForestNode) nodes;
    ARRAY(ForestStep) steps;
    uint32_t root;  /* none if no solution was found */
    unsigned twins; /* as in split.h */
    MethodsStatus status;
    uint64_t work; /* operations tried */
} Forest;

/* Finds the solutions of 1 to METHODS_MAX_CARDS numbers. Of the ways to arrange cards that are
 * multiplied by zero, it may keep only one. The caller releases the forest with forest_free. */
void forest_grow(Forest *forest, const SolverProblem *problem);

void forest_grow_puzzle(Forest *forest, const Puzzle *puzzle);

void forest_free(Forest *forest);

#endif
