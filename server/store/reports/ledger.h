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
    bool removed;
    const char *name, *school_id, *group;
    int64_t score, corrected, semifinal_points, final_points;
    int64_t last_active; /* a round */
    size_t latest_turn;  /* while reading: its place among that hand's turns */
} Player;

/* What one player did with one hand. */
typedef struct {
    Player *player;
    bool solved, called;
    int64_t tries, hints, bonuses;
    int64_t seq, elapsed_ms; /* of the solve or the call */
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
    const Mode *mode;
    bool counts;       /* it is no practice, and was not cut short before anyone had begun */
    bool some_away;    /* fewer faced it than had entered the match */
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

/* NULL if the player did nothing with the hand. */
const Turn *ledger_turn(const Dealt *dealt, const Player *player);

/* Whether a hand that counts goes into the player's solve rate. */
bool ledger_faced(const Dealt *dealt, const Player *player, const Turn *turn);

#endif
