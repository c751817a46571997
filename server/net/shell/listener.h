/* The TCP port. A newcomer is always accepted, since only its first message shows whether it is a
 * seated pupil. At the limit, a connection that is closing or has not been welcomed is dropped. */
#ifndef RACE24_SERVER_NET_SHELL_LISTENER_H
#define RACE24_SERVER_NET_SHELL_LISTENER_H

#include "server/net/lan/network.h"
#include "server/net/shell/connection.h"

typedef struct {
    uv_tcp_t tcp; /* first, so that libuv's handle can be cast to its listener */
    Connections *connections;
    Endpoint bound;
} Listener;

void listener_init(Listener *listener, uv_loop_t *loop, Connections *connections);

/* `bind` is an address, or NULL for all. On failure it says why. */
bool listener_start(Listener *listener, const char *bind, int port, Phrase *why);

void listener_close(Listener *listener);

#endif
