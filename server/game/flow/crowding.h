/* When seats or links run short. The address that holds most gives way, so one device cannot keep a
 * class out, and a class that shares one address is never held to less than the server has. */
#ifndef RACE24_SERVER_GAME_FLOW_CROWDING_H
#define RACE24_SERVER_GAME_FLOW_CROWDING_H

#include "server/game/state/model.h"

/* Whether there is room for one more of `asker`'s, once another has given way if need be. */
bool crowding_find_seat(Room *room, const Link *asker);
bool crowding_find_link(Game *game, const Link *asker, Role role);

/* Takes a seat out of the room and of the match. Once all are, crowding_sweep must follow. */
void crowding_discard(Seat *seat);
void crowding_sweep(Room *room);

#endif
