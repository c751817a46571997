/* The rules of practising alone, for the server and the terminal alike. Nothing scores or costs
 * points. Callers run the solver themselves, because the server must do that on a worker. */
#ifndef RACE24_COMMON_COACH_PRACTICE_H
#define RACE24_COMMON_COACH_PRACTICE_H

#include "common/base/memory.h"
#include "common/coach/deal.h"
#include "common/maths/judge.h"

enum {
    PRACTICE_TARGET = 24, /* unless the pupil chooses another */
    PRACTICE_CARDS = 4,
    PRACTICE_MEMORY = 64, /* hands, and methods of one; fewer than any difficulty has hands */
};

/* One pupil's practice so far. All zeros is the start. */
typedef struct {
    ARRAY(uint64_t) dealt; /* the hand_key of the latest hands, for the dealer to avoid */
    Puzzle puzzle;         /* the one that was last answered */
    ARRAY(uint64_t) found; /* the method_key of each right answer to it */
} Practice;

void practice_free(Practice *practice);

/* In the plain classic game: any four cards of 1 to 9, unless they must be `solvable`, which `dots`
 * of 1 to 3 imply. Any other topic deals only hands that can be solved. */
DealRules practice_rules(Topic topic, int64_t target, bool solvable, int dots);

/* The hand of the day is dealt by these rules, with nothing to avoid, from `rng` as this seeds it.
 * `day` is a date as 20270131. */
DealRules practice_daily(int64_t day, Rng *rng);

void practice_note_deal(Practice *practice, const Hand *hand);

/* The dots to show: none if the hand might have been impossible, as they would answer Give Up. */
int practice_dots(const DealRules *rules, const Study *study);

/* Every right answer is correct. After the first, its phrase says whether the method is new. */
Judgement practice_judge(Practice *practice, const Puzzle *puzzle, const char *text);

/* If so, Give Up gets `already_solved`, as in a match. */
bool practice_has_solved(const Practice *practice, const Puzzle *puzzle);

Phrase practice_give_up(bool solvable);

/* The level of hint for one who has now asked this many times about a hand. */
int practice_hint_level(int64_t times_asked);

#endif
