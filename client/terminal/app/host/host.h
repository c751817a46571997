/* The teacher's client with no I/O. It hears the server's messages, keeps them in a Host, and
 * prints what is new. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_HOST_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_HOST_H

#include "client/terminal/app/host/state.h"

/* `hello` gives the key and the room. News and answers both go to `printer`, until the owner
 * sets another. */
Host *host_new(const Hello *hello, Printer printer, const Outside *outside, uint64_t seed);
void host_free(Host *host);

/* Prints the greeting, once all of the first snapshot is in. Call it after each event. */
void host_settle(Host *host);

/* Whether every command so far has had its answer, and its effects have arrived. */
bool host_is_idle(const Host *host);

#endif
