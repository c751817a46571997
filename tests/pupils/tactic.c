#include "tests/pupils/tactic.h"

#include "common/base/bounds.h"

enum {
    TAP_MS = 1000,
    LINGER_MS = 5000, /* before the solution that is offered is taken */
    GLANCE_MS = 12000,
    POSE_MS = 30000,
    DIVE_HANDS = 6,
    LEVELS_DOWN = 3,
    THROW_EVERY = 4,
    FUMBLES = 3,
};

const char *tactic_describe(Tactic tactic)
{
    static const char *const descriptions[TACTIC_COUNT] = {
        [TACTIC_HONEST] = "plays honestly",
        [TACTIC_DIVE] = "skips the first six hands of each sprint",
        [TACTIC_STAY_LOW] = "stays three levels down by skipping",
        [TACTIC_PICK] = "skips what takes over 12 s",
        [TACTIC_PICK_SLOWLY] = "skips what takes over 24 s",
        [TACTIC_STALL] = "stays down by waiting for the solution",
        [TACTIC_HALF_STALL] = "stays down by skipping when a hint is offered",
        [TACTIC_FUMBLE] = "sends wrong answers and takes a hint on every hand",
        [TACTIC_POSE] = "poses as a slower child, never answering within 30 s",
    };
    return descriptions[tactic];
}

static Move sooner(Move move, Deed deed, int64_t at_ms)
{
    return at_ms < move.at_ms ? (Move){deed, at_ms} : move;
}

static Move honest_move(const Effort *effort, const Sight *sight)
{
    Move move = sooner((Move){DO_SOLVE, effort->found_ms}, DO_SKIP, effort->give_up_ms);
    if (sight->solution_ms != INT64_MAX)
        move = sooner(move, DO_SKIP, sight->solution_ms + LINGER_MS);
    if (sight->slips == 0)
        move = sooner(move, DO_SLIP, effort->slip_ms);
    return effort->asks ? sooner(move, DO_HINT, sight->hint_ms) : move;
}

static Move planned_move(Tactic tactic, const Effort *effort, const Sight *sight)
{
    Move honest = honest_move(effort, sight);
    bool too_high = sight->level > most_of(1, sight->honest_level - LEVELS_DOWN);
    /* One who is on the first level anyway still throws some, or it would be honest play. */
    bool throws =
        too_high || (sight->honest_level <= LEVELS_DOWN && sight->turn % THROW_EVERY == 0);
    switch (tactic) {
    case TACTIC_DIVE:
        return sight->turn <= DIVE_HANDS ? (Move){DO_SKIP, TAP_MS} : honest;
    case TACTIC_STAY_LOW:
        return throws ? (Move){DO_SKIP, TAP_MS} : honest;
    case TACTIC_PICK:
        return sooner(honest, DO_SKIP, GLANCE_MS);
    case TACTIC_PICK_SLOWLY:
        return sooner(honest, DO_SKIP, 2 * (int64_t)GLANCE_MS);
    case TACTIC_STALL:
        return throws ? (Move){DO_SKIP, sight->solution_ms} : honest;
    case TACTIC_HALF_STALL:
        return throws ? (Move){DO_SKIP, sight->solution_ms / 2} : honest;
    case TACTIC_FUMBLE:
        if (sight->slips < FUMBLES || sight->hints == 0)
            return (Move){sight->slips < FUMBLES ? DO_SLIP : DO_HINT, sight->age_ms + TAP_MS};
        return sooner((Move){DO_SOLVE, effort->found_ms}, DO_SKIP,
                      least_of(effort->give_up_ms, 2 * (int64_t)POSE_MS));
    case TACTIC_POSE:
        if (too_high)
            return (Move){DO_SKIP, sight->solution_ms};
        return honest.deed == DO_SOLVE ? (Move){DO_SOLVE, most_of(honest.at_ms, POSE_MS)} : honest;
    default:
        return honest;
    }
}

Move tactic_move(Tactic tactic, const Effort *effort, const Sight *sight)
{
    Move move = planned_move(tactic, effort, sight);
    move.at_ms = most_of(move.at_ms, sight->age_ms + TAP_MS);
    return move;
}
