/* From a connection's bytes to events for the game, or to HTTP responses. */
#ifndef RACE24_SERVER_NET_SHELL_INPUT_H
#define RACE24_SERVER_NET_SHELL_INPUT_H

#include "server/net/shell/connection.h"

void input_take(Connection *connection, Bytes bytes);

/* Ends the connections that have kept us waiting for too long. */
void input_expire(Connections *all);

/* What a connection that began with these bytes speaks, or TRANSPORT_UNKNOWN if more are needed.
 * A frame starts with its length, and no legal length looks like the start of HTTP or TLS. */
Transport input_transport(const uint8_t *bytes, size_t count);

#endif
