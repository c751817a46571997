/* What a pupil is asked to do: make a target from some cards, under an edition's rules. */
#ifndef RACE24_COMMON_MATHS_PUZZLE_H
#define RACE24_COMMON_MATHS_PUZZLE_H

#include "common/maths/hand.h"

/* What every step must give. These combine with |. */
typedef enum { STEPS_ANY = 0, STEPS_WHOLE = 1, STEPS_NOT_NEGATIVE = 2 } StepRule;

/* All zeros is the classic game. */
typedef struct {
    unsigned banned; /* the bit 1 << op for each operator that may not be used */
    StepRule steps;
    bool spare_cards; /* cards may be left out */
    int near; /* an answer within this of the target is near; 0 if that counts for nothing */
} PuzzleRules;

/* A plain value that owns no memory. */
typedef struct {
    Hand hand;
    int64_t target;
    PuzzleRules rules;
} Puzzle;

typedef enum { EDITION_CLASSIC, EDITION_COUNT } Edition;

Puzzle puzzle_make(Edition edition, const Hand *hand, int64_t target);

#endif
