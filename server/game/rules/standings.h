/* The order of players, and what a snapshot shows of the scores. */
#ifndef RACE24_SERVER_GAME_RULES_STANDINGS_H
#define RACE24_SERVER_GAME_RULES_STANDINGS_H

#include "server/game/state/model.h"

/* Negative if `a` stands above `b`. No two seats compare equal. */
int standings_compare(const Seat *a, const Seat *b);

const Standings *standings_of(Room *room);

#endif
