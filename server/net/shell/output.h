/* From messages to bytes. What is due to a connection is gathered, and goes out in one write. Only
 * what the kernel does not take is kept, in a backlog with a limit. A reader that falls further
 * behind is dropped, so any of these may drop its connection. They do nothing to a dropped one. */
#ifndef RACE24_SERVER_NET_SHELL_OUTPUT_H
#define RACE24_SERVER_NET_SHELL_OUTPUT_H

#include "server/net/shell/connection.h"

/* These three only gather: output_flush must follow before any other connection's output. */
void output_packet(Connection *connection, const Packet *packet);
void output_websocket(Connection *connection, Opcode opcode, Bytes payload);
void output_response(Connection *connection, const Response *response);
void output_flush(Connection *connection);

/* Tells a page how much of its long message has come, at most once a second. It only gathers. */
void output_receipt(Connection *connection);

/* Pings a WebSocket. A browser answers even while a hidden page sleeps. */
void output_ping(Connection *connection);

/* Writes what is left, and then ends the stream. */
void output_finish(Connection *connection);

/* Says that the server is full, and finishes. */
void output_turn_away(Connection *connection);

#endif
