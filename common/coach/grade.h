/* Difficulty as people feel it. A hand is easy when its solutions are many and their steps come
 * readily to mind; docs/solver.md gives the model and its measured fit. */
#ifndef RACE24_COMMON_COACH_GRADE_H
#define RACE24_COMMON_COACH_GRADE_H

#include <stdbool.h>

#include "common/coach/graph.h"

#define GRADE_MAX_DOTS 3

typedef struct {
    bool solvable;
    bool needs_fractions;
    double difficulty; /* 0 to 1: the share of hands that people solve faster; 1 if impossible */
    int dots;          /* 1 to GRADE_MAX_DOTS; 0 if impossible */
    uint64_t work;     /* the operations that study_methods tried on a graph */
} Grade;

/* Rates a puzzle from its graph, on the scale of its edition. */
Grade grade_puzzle(const Puzzle *puzzle, const SolutionGraph *graph);

/* The cost of a step is a weighted sum of features, which weights.def names. The rest is for
 * tools/fit.c, which fits the weights through these same functions. */
typedef enum {
#define WEIGHT(name, value, meaning) EFFORT_##name,
#include "common/coach/weights.def"
#undef WEIGHT
    EFFORT_COUNT
} EffortFeature;

extern const double effort_weights[EFFORT_COUNT];

/* Adds the features of a step that makes `node` to `amounts`. */
void effort_step_features(const SolutionGraph *graph, uint32_t node, const GraphStep *step,
                          double amounts[EFFORT_COUNT]);

/* exp(-cost) of that step: how readily it comes to mind. */
double effort_step_ease(const SolutionGraph *graph, uint32_t node, const GraphStep *step);

/* Adds the features of the hand as a whole to `amounts`. */
void effort_hand_features(const Hand *hand, int64_t target, double amounts[EFFORT_COUNT]);

#endif
