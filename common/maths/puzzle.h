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

static inline bool puzzle_bans(PuzzleRules rules, Operator op)
{
    return rules.banned >> op & 1;
}

/* Whether a step may use `op` and give `result`. */
static inline bool puzzle_allows(PuzzleRules rules, Operator op, Fraction result)
{
    return !puzzle_bans(rules, op) && !(rules.steps & STEPS_WHOLE && !fraction_is_whole(result)) &&
           !(rules.steps & STEPS_NOT_NEGATIVE && result.num < 0);
}

typedef enum { EDITION_CLASSIC, EDITION_COUNT } Edition;

Puzzle puzzle_make(Edition edition, const Hand *hand, int64_t target);

/* What the teacher's settings ask of a deck. */
typedef struct {
    int size, lowest, highest;
} DeckRange;

/* A deck numbers its different hands from 0, so that the dealer can draw without repeats. */
uint64_t puzzle_deck_size(Edition edition, DeckRange range);
Hand puzzle_deck_hand(Edition edition, DeckRange range, uint64_t number);

#endif
