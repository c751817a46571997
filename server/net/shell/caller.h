/* Who is at the other end of a connection: by its socket, or by what a proxy on this machine says.
 */
#ifndef RACE24_SERVER_NET_SHELL_CALLER_H
#define RACE24_SERVER_NET_SHELL_CALLER_H

#include "server/net/shell/connection.h"

/* For a socket that has just been accepted. False if it has gone already. */
bool caller_identify(Connection *connection);

/* Takes note of what a request says of its sender. Returns whether a proxy has passed it on. */
bool caller_note_request(Connection *connection, const HttpRequest *request);

#endif
