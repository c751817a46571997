/* The order in which the game's messages are written. A connection gets its own in the game's
 * order, and all that is due to it in one write. A reply goes at once. What a whole room is sent
 * goes to a few connections in each turn of the loop, so that no answer waits for all of that. */
#ifndef RACE24_SERVER_NET_SHELL_DELIVERY_H
#define RACE24_SERVER_NET_SHELL_DELIVERY_H

#include "server/net/shell/connection.h"

/* Takes over the sends and closes, and writes to each connection that has a reply among them. */
void delivery_take(Connections *all, const Effects *effects);

/* Writes to the few that have waited longest. */
void delivery_go_on(Connections *all);
bool delivery_is_waiting(const Connections *all);

/* Writes what is due to one connection, and then ends its stream. */
void delivery_finish(Connection *connection);

#endif
