/* Teams. A team scores the mean of its players, so that its size does not matter. */
#ifndef RACE24_SERVER_GAME_RULES_TEAMS_H
#define RACE24_SERVER_GAME_RULES_TEAMS_H

#include "server/game/state/model.h"

/* If the rules have teams, puts each of `seats` in one. Reorders `seats`. */
void teams_assign(Room *room, SeatList *seats);

/* Puts a seat in the team of this name, which is made if need be. False if there are too many. */
bool teams_join(Seat *seat, const char *name);

/* Writes the teams that have players, best first, and returns how many. */
int teams_score(const Room *room, TeamScore out[TEAMS_MAX]);

#endif
