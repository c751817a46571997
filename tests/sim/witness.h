/* The tally that reports are held to. It is kept from requests and from the messages that the game
 * sends, and uses none of the game's facts and none of the reports' code. */
#ifndef RACE24_TESTS_SIM_WITNESS_H
#define RACE24_TESTS_SIM_WITNESS_H

#include "common/maths/puzzle.h"
#include "server/game/game.h"
#include "server/game/state/index.h"

/* All zeros has seen nothing. */
typedef struct {
    int64_t blind_until; /* it may have missed part of the matches up to this one */
    Index links, requests, verdicts, parts, plays, hands, unanswered, voided;
    ARRAY(struct SeenPlay *) seen;
    Arena arena;
} Witness;

/* The messages leave some things open. A claim may have lapsed while its holder was offline, and a
 * seat that arrives as a vote is carried may or may not have had the hand. */
typedef struct {
    int64_t faced_least, faced_most, solved, tries, hints, bonuses;
    int64_t called;
} Figures;

/* A seat's part in a match. */
typedef struct {
    int64_t score;
    int open_claims; /* each may have cost points */
    bool came_near;  /* in a contest, so the seat may have taken a card at the bell */
    OptBool removed;
    bool in_doubt;           /* a command of the teacher's about the seat has had no reply */
    bool awaited_first_hand; /* of a sprint: its link may have gone just as that was dealt */
} SeenPart;

/* Some of the seats of a match. */
typedef struct {
    int64_t match;
    int64_t open_round; /* the one in play, or 0 */
    const int64_t *players;
    size_t count;
    bool is_class; /* which also faces a table's hand that nobody touched */
} Party;

/* What a `state` of a round asks its player to solve. */
Puzzle puzzle_shown(const State *state);

void witness_request(Witness *witness, LinkId link, const Message *message);
void witness_sent(Witness *witness, LinkId link, const Message *message);

/* A round has been replayed. It may be told so before it is sent that round's last messages. */
void witness_void(Witness *witness, int64_t match, int64_t round);

SeenPart witness_part(const Witness *witness, int64_t match, int64_t player);

/* A contest's hand counts once, however many of the party faced it. */
Figures witness_figures(const Witness *witness, Party party);

void witness_free(Witness *witness); /* leaves it all zeros */

#endif
