/* Each edition's deck: where its hands come from, and which of them are worth playing. */
#ifndef RACE24_COMMON_COACH_DECK_H
#define RACE24_COMMON_COACH_DECK_H

#include "common/base/rng.h"
#include "common/maths/expr.h"
#include "common/maths/puzzle.h"

/* Every hand of `size` cards from a range of whole numbers, and some other cards. */
typedef struct {
    int size, lowest, highest;
    const Fraction *others;
    int other_count;
} DeckRange;

/* Any function may be NULL. */
typedef struct {
    /* Where the target is a setting. Its hands are numbered, so none is drawn twice. */
    DeckRange range;
    /* Where it is dealt: fills in the hand and the target. False if this draw came to nothing. */
    bool (*draw)(Puzzle *puzzle, Rng *rng);
    /* Whether the cards belong to the edition. */
    bool (*admits)(const Hand *hand);
    /* Whether a puzzle that can be solved is a good one; and the same for each of its methods. */
    bool (*likes)(const Puzzle *puzzle);
    bool (*likes_method)(const Expr *method, bool easiest);
} DeckInfo;

const DeckInfo *deck_of(Edition edition);

/* How many different hands a range has, and the one with a number from 0. */
uint64_t deck_size(DeckRange range);
Hand deck_hand(DeckRange range, uint64_t number, bool decimals);

/* Whether a step multiplies or divides within one of the tables, other than by 1. */
bool deck_is_table_fact(const ExprStep *step, TimesTables tables);

/* Sets a target that the cards make: within the edition's range and unlike every card, if it finds
 * one. False if no answer keeps to the rules. */
bool deck_choose_target(Puzzle *puzzle, Rng *rng);

#endif
