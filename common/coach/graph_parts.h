/* What a solution graph is made of. graph.h says what it is for. */
#ifndef RACE24_COMMON_COACH_GRAPH_PARTS_H
#define RACE24_COMMON_COACH_GRAPH_PARTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/memory.h"
#include "common/maths/fraction.h"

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

#endif
