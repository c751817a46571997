/* Every solution of a hand at once, with common parts shared. A node is a value that some of the
 * cards make, and its steps are all the last operations that make it. Methods, difficulty and
 * hints are each one walk from the root. */
#ifndef RACE24_COMMON_COACH_GRAPH_H
#define RACE24_COMMON_COACH_GRAPH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/memory.h"
#include "common/maths/fraction.h"
#include "common/maths/puzzle.h"
#include "common/solver/problem.h"

#define METHODS_MAX_CARDS 12

typedef enum {
    METHODS_COMPLETE, /* every method was listed; if there was none, the hand is impossible */
    METHODS_OVERFLOW, /* some values passed 64 bits: there may be more */
    METHODS_LIMIT,    /* too many cards, methods or steps: there may be more */
    METHODS_MEMORY,   /* the caller allowed no more memory: there may be more */
} MethodsStatus;

/* Nodes and steps are named by their place in the graph's arrays. 0 means none. */
typedef struct {
    Fraction value;
    unsigned cards;      /* a set, as in split.h */
    uint32_t first_step; /* none for a card */
} GraphNode;

typedef struct {
    Operator op;
    uint32_t left, right; /* nodes; for + and * only one order is kept, and a power has one */
    uint32_t next;        /* another step that makes the same node */
} GraphStep;

typedef struct {
    ARRAY(GraphNode) nodes;
    ARRAY(GraphStep) steps;
    uint32_t root;  /* none if no solution was found */
    unsigned twins; /* as in split.h */
    bool decimals;  /* cards that are not whole have decimal faces */
    MethodsStatus status;
    uint64_t work;     /* operations tried */
    size_t most_bytes; /* for the graph and its catalogue together */
} SolutionGraph;

/* Finds the solutions of 1 to METHODS_MAX_CARDS numbers, within `most_bytes` of memory. Of the ways
 * to arrange cards that are multiplied by zero, it may keep only one. The caller releases the graph
 * with graph_free. */
void graph_build(SolutionGraph *graph, const SolverProblem *problem, size_t most_bytes);

/* The same under a puzzle's rules, whose few cards bound the memory, but always with every card,
 * and steps may give zero. */
void graph_of_puzzle(SolutionGraph *graph, const Puzzle *puzzle);

/* The puzzle for the solver, which cannot ban operators. It borrows `numbers`. */
SolverProblem graph_problem(const Puzzle *puzzle, Fraction numbers[HAND_MAX_CARDS]);

void graph_free(SolutionGraph *graph);

#endif
