/* A room's match: who takes part, and whether it goes on. */
#ifndef RACE24_SERVER_GAME_RULES_MATCH_H
#define RACE24_SERVER_GAME_RULES_MATCH_H

#include "server/game/state/model.h"

bool match_is_running(const Room *room);

/* Whether a round is to follow the current one. */
bool match_has_next(const Room *room);

/* Starts a match that has no round yet, in place of one that has ended. */
void match_begin(Room *room);

/* Gives everyone who is connected a part in the match, from the round with this number. */
void match_enrol_present(Room *room, int64_t round);

/* The same for one late arrival, if a match is running. */
void match_enrol(Seat *seat);

/* Cancels whatever the match would have done by itself. */
void match_hold_still(Room *room);

/* Back to the lobby, as if no match had been played. Stores nothing. */
void match_forget(Room *room);

#endif
