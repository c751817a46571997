/* How hard one step of arithmetic is to think of. Its cost is a weighted sum of features, and
 * weights.def names them. tools/fit.c fits the weights through these same functions. */
#ifndef RACE24_COMMON_COACH_EFFORT_H
#define RACE24_COMMON_COACH_EFFORT_H

#include <stdint.h>

#include "common/coach/forest.h"

typedef enum {
#define WEIGHT(name, value, meaning) EFFORT_##name,
#include "common/coach/weights.def"
#undef WEIGHT
    EFFORT_COUNT
} EffortFeature;

extern const double effort_weights[EFFORT_COUNT];

/* Adds the features of a step that makes `node` to `amounts`. */
void effort_step_features(const Forest *forest, uint32_t node, const ForestStep *step,
                          double amounts[EFFORT_COUNT]);

/* exp(-cost) of that step: how readily it comes to mind. */
double effort_step_ease(const Forest *forest, uint32_t node, const ForestStep *step);

/* Adds the features of the hand as a whole to `amounts`. */
void effort_hand_features(const Hand *hand, int64_t target, double amounts[EFFORT_COUNT]);

#endif
