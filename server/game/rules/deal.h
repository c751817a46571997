/* A deal: who is playing it, its clock, its votes, and its end. */
#ifndef RACE24_SERVER_GAME_RULES_DEAL_H
#define RACE24_SERVER_GAME_RULES_DEAL_H

#include "server/game/state/model.h"

/* The seat's deal, or NULL while it has none and only watches. */
Deal *deal_of(const Seat *seat);

/* Whether its answers are still secret. Its own players may have finished with it. */
bool deal_is_secret(const Deal *deal);

/* Whether anyone can still solve it, once any pause is over. */
bool deal_is_in_play(const Deal *deal);

/* What its clock reads; and how long ago it was dealt, by that clock. */
int64_t deal_elapsed(const Deal *deal);
int64_t deal_age(const Deal *deal);

/* The seat's own time limit on the deal's clock, or GAME_NEVER. */
int64_t deal_limit_for(const Deal *deal, const Seat *seat);

/* Counts a connected seat into (+1) or out of (-1) its deal's tallies. Whoever changes `solved`
 * or `voted` counts the seat out before, and in after. */
void deal_tally(Seat *seat, int step);

/* The seat has sat down at its deal, come back to it or gone offline: counts it, and stores that.
 */
void deal_note_presence(Seat *seat);

/* Stores how the deal has ended for a seat, if it faced it. */
void deal_end_play(Seat *seat);

/* How many votes in all carry a skip, as things stand. */
int deal_votes_needed(const Deal *deal);

/* Tells its players at once that the card is claimed, free or gone. */
void deal_touch(Deal *deal);

/* Ends it for its players. `winner` is NULL if they voted to skip. */
void deal_finish(Deal *deal, Outcome outcome, Seat *winner);

#endif
