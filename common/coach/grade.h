/* Difficulty as people feel it. A hand is easy when its solutions are many and their steps come
 * readily to mind; docs/solver.md gives the model and its measured fit. */
#ifndef RACE24_COMMON_COACH_GRADE_H
#define RACE24_COMMON_COACH_GRADE_H

#include <stdbool.h>

#include "common/coach/forest.h"
#include "common/maths/hand.h"

#define GRADE_MAX_DOTS 3

typedef struct {
    bool solvable;
    bool needs_fractions;
    double difficulty; /* 0 to 1: the share of hands that people solve faster; 1 if impossible */
    int dots;          /* 1 to GRADE_MAX_DOTS; 0 if impossible */
} Grade;

/* Rates a hand of HAND_MIN_CARDS to HAND_MAX_CARDS from its forest. */
Grade grade_hand(const Hand *hand, const Forest *forest);

#endif
