/* What a simulated pupil does next: honestly, or so as to be dealt easier hands. A tactic knows
 * only what a pupil's own screen shows, and the level that honest play would give them. */
#ifndef RACE24_TESTS_PUPILS_TACTIC_H
#define RACE24_TESTS_PUPILS_TACTIC_H

#include "tests/pupils/mind.h"

typedef enum {
    TACTIC_HONEST,
    /* These throw hands away, and solve the rest as quickly as they can. */
    TACTIC_DIVE,
    TACTIC_STAY_LOW,
    TACTIC_PICK,
    TACTIC_PICK_SLOWLY,
    TACTIC_STALL,
    TACTIC_HALF_STALL,
    TACTIC_FUMBLE,
    /* This holds back every answer, from the first hand on. */
    TACTIC_POSE,
    TACTIC_COUNT
} Tactic;

const char *tactic_describe(Tactic tactic);

typedef enum { DO_SOLVE, DO_SLIP, DO_HINT, DO_SKIP } Deed;

/* Times are from when the hand was dealt. */
typedef struct {
    Deed deed;
    int64_t at_ms;
} Move;

typedef struct {
    int level, honest_level;
    int turn; /* of the hand in this sprint, from 1 */
    int hints, slips;
    int64_t age_ms;
    int64_t hint_ms, solution_ms; /* when they are offered; INT64_MAX for never */
} Sight;

Move tactic_move(Tactic tactic, const Effort *effort, const Sight *sight);

#endif
