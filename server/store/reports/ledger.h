/* One match, read into the shape that every report counts from. This is the one place that
 * decides what is a try, a solve, and a hand that someone faced. */
#ifndef RACE24_SERVER_STORE_REPORTS_LEDGER_H
#define RACE24_SERVER_STORE_REPORTS_LEDGER_H

#include "common/maths/slip.h"
#include "protocol/mode.h"
#include "server/game/state/facts.h"
#include "server/store/database.h"

typedef struct {
    EntrantFact entry;
    int64_t pupil;
    const char *name, *school_id, *group;
    int64_t score, corrected, semifinal_points, final_points;
    int64_t solves, solving_ms; /* as in Merit */
    int64_t hands;              /* of their own, in a sprint */
    int64_t first_level, level; /* of their first hand from the ladder; their own after the last */
} Player;

/* One player had one hand, and did this with it. */
typedef struct {
    Player *player;
    bool ended, taken; /* it is no longer in play; another player took it */
    bool touched, solved, called;
    bool came_near;
    bool skipped, unfinished; /* in a sprint: they took the solution; or they still had the hand */
    bool faced;               /* it is in the player's solve rate, unless it is practice */
    int64_t tries, wrong_values, hints, bonuses;
    int64_t steps, steps_right; /* typed sums, which are no answers */
    int64_t seq, elapsed_ms;    /* of the solve or the call */
    const char *expr;
} Turn;

/* A right answer, or a try that went wrong. */
typedef struct {
    const Player *player;
    int64_t seq;
    const char *expr;
    uint64_t method;
    Slip slip; /* SLIP_NONE if it is right */
} Work;

typedef struct {
    RoundFact round; /* without its settings */
    HandFact hand;
    Puzzle puzzle;
    const Mode *mode;
    bool banded;       /* its round has a hand for each band of levels */
    int64_t turn;      /* its round's place in the match; in a sprint, its own among its player's */
    bool counts;       /* it is no practice */
    int64_t players;   /* how many had it */
    int64_t faced;     /* how often it is in the class's solve rate, if it counts */
    const Turn *first; /* to solve or call it, or NULL */
    ARRAY(Turn) turns; /* by seat */
    ARRAY(Work) works;
} Dealt;

typedef struct {
    MatchRow about;
    int64_t champion;
    ARRAY(Player) players; /* by seat */
    ARRAY(Dealt) hands;    /* by round, then table */
} Ledger;

/* Texts go into `arena`. False if there is no such match; the ledger is then empty. */
bool ledger_read(Database *database, int64_t match, Arena *arena, Ledger *ledger);
void ledger_free(Ledger *ledger);

/* Whether the teacher closed the hand soon, and before anyone had tried it. It counts as faced, but
 * is no ground for advice. */
bool ledger_is_cut_short(const Dealt *dealt);

#endif
