/* Finding a chair for one seat at a time, so that as few others as possible move and every table
 * keeps its number. A pupil who is away keeps their chair, until it is needed. */
#ifndef RACE24_SERVER_GAME_RULES_CHAIRS_H
#define RACE24_SERVER_GAME_RULES_CHAIRS_H

#include "server/game/state/model.h"

/* Changes the tables of `playing` until each has one and no table is too full; and, unless the
 * absent are awaited, until none is alone. At a size of 2, an odd number makes one table of three.
 */
void chairs_mend(const Room *room, const SeatList *playing, bool awaits_absent);

/* The table of the current round for someone who was not there at its deal: their own if it has
 * room. When all are full, it is one more than the round has. */
int chairs_find(const Seat *seat);

/* Whether the seat has a table, and will probably be back at it soon if it is offline. */
bool chairs_is_held_by(const Seat *seat);

#endif
