/* Finding a server on the LAN, for a command that was given no address. */
#ifndef RACE24_CLIENT_TERMINAL_IO_FINDER_H
#define RACE24_CLIENT_TERMINAL_IO_FINDER_H

#include "client/terminal/app/model/destination.h"
#include "client/terminal/io/terminal.h"

enum {
    FINDER_MAX_SERVERS = 32,
    FINDER_SETTLE_MS = 700, /* it listens at least this long, so that every server is heard */
    FINDER_GIVE_UP_MS = 2500,
};

/* Asks on every interface for servers on `address->port`. Fills in the only one, or the one that
 * the user picks from a list. Otherwise it gives false, and `why` says what to try. */
bool finder_find(Terminal *terminal, Destination *address, Line *why);

#endif
