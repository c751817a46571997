/* Drives a session over TCP. A host may have several addresses, and each attempt to connect tries
 * them in turn. */
#ifndef RACE24_CLIENT_TERMINAL_IO_UPLINK_H
#define RACE24_CLIENT_TERMINAL_IO_UPLINK_H

#include "client/terminal/app/model/destination.h"
#include "client/terminal/io/terminal.h"

enum {
    UPLINK_CONNECT_MS = 4000, /* for all of a host's addresses together */
    UPLINK_LINGER_MS = 30000, /* how long a script that has ended waits for a lost server */
};

typedef struct Uplink Uplink;

/* Looks the host up. If that fails, uplink_has_failed is true at once. */
Uplink *uplink_open(Terminal *terminal, const Destination *address, Session *session);
void uplink_close(Uplink *link);

/* Does what the session asks, and returns when to call it again at the latest. */
int64_t uplink_serve(Uplink *link);

/* Whether there is no point in going on: the server has refused for good, or has never been
 * reached. Once it has, a link that drops is retried for as long as there may be input. */
bool uplink_has_failed(const Uplink *link);

/* Why it failed, and what to try. */
Line uplink_failure(const Uplink *link);

/* Whether anything has ever taken its connection. */
bool uplink_has_connected(const Uplink *link);

#endif
