/* Telling an outage, in which most of a class drops at once, from pupils who come and go. */
#ifndef RACE24_SERVER_GAME_RULES_OUTAGE_H
#define RACE24_SERVER_GAME_RULES_OUTAGE_H

#include "server/game/state/model.h"

/* The seat's last link has gone. `silent_ms` is 0 unless it was given up for its silence. */
void outage_note_drop(Seat *seat, int64_t silent_ms);

/* Once those who were only reloading are back: notes whether the round is spoilt, and keeps it from
 * closing early without the class. */
void outage_review(Room *room);

/* Until when the match should not go on by itself: a time that has passed if the class is there,
 * and GAME_NEVER if nobody is. */
int64_t outage_wait_until(const Room *room);

/* Whether an outage has spoilt the round, and it can be replayed. */
bool outage_offers_replay(const Round *round);

/* Makes the current round, which has closed, count for nobody. */
void outage_void_round(Room *room);

#endif
