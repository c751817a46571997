/* What a pupil is asked to do: make a target from some cards, under an edition's rules. */
#ifndef RACE24_COMMON_MATHS_PUZZLE_H
#define RACE24_COMMON_MATHS_PUZZLE_H

#include "common/maths/edition.h"
#include "common/maths/hand.h"

/* Limits on a teacher's own hands, either side of zero. */
#define PUZZLE_MOST_TARGET 1000000
#define PUZZLE_MOST_TERM 100    /* the top or the bottom of a fraction */
#define PUZZLE_MOST_DIGITS 9999 /* a decimal without its point */
#define PUZZLE_MOST_SCALE 1000  /* three decimal places */

/* A plain value that owns no memory. */
typedef struct {
    Hand hand;
    int64_t target;
    PuzzleRules rules;
    Edition edition;
} Puzzle;

static inline bool puzzle_bans(PuzzleRules rules, Operator op)
{
    return rules.banned >> op & 1;
}

/* Whether a step may use `op` and give `result`. */
static inline bool puzzle_allows(PuzzleRules rules, Operator op, Fraction result)
{
    return !puzzle_bans(rules, op) && !(rules.steps & STEPS_WHOLE && !fraction_is_whole(result)) &&
           !(rules.steps & STEPS_NOT_NEGATIVE && result.num < 0) &&
           !(rules.steps & STEPS_NOT_ZERO && result.num == 0);
}

/* With all of the edition's signs, or with those that a topic leaves. */
Puzzle puzzle_make(Edition edition, const Hand *hand, int64_t target);
Puzzle puzzle_of_topic(Topic topic, const Hand *hand, int64_t target);

/* One line of rules for a child: the edition's `rules_key`, with the target as {1} and the signs,
 * such as "+ − × ÷", as {2}. */
Phrase puzzle_rules(const Puzzle *puzzle);

/* Whether an edition can be played with these cards, or this target, that somebody chose. If not,
 * `why` names the cause. Neither says whether the target can be made. */
bool puzzle_check_hand(Edition edition, const Hand *hand, Phrase *why);
bool puzzle_check_target(Edition edition, int64_t target, Phrase *why);

#endif
