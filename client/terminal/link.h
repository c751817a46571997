/* Drives a session over TCP. A host may have several addresses, and each attempt to connect tries
 * them in turn. */
#ifndef RACE24_CLIENT_TERMINAL_LINK_H
#define RACE24_CLIENT_TERMINAL_LINK_H

#include "client/terminal/model/address.h"
#include "client/terminal/terminal.h"

enum {
    LINK_CONNECT_MS = 4000, /* for all of a host's addresses together */
    LINK_LINGER_MS = 30000, /* how long a script that has ended waits for a lost server */
};

typedef struct Link Link;

/* Looks the host up. If that fails, link_has_failed is true at once. */
Link *link_open(Terminal *terminal, const Address *address, Session *session);
void link_close(Link *link);

/* Does what the session asks, and returns when to call it again at the latest. */
int64_t link_serve(Link *link);

/* Whether there is no point in going on: the server has refused for good, or has never been
 * reached. Once it has, a link that drops is retried for as long as there may be input. */
bool link_has_failed(const Link *link);

/* Why it failed, and what to try. */
Line link_failure(const Link *link);

#endif
