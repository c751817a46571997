/* The libuv shell around the game. It turns sockets, time, the store and the thread pool into
 * events, and carries out the effects once a loop turn, just before the loop waits.
 *
 * Each file calls only those below it:
 *
 *   shell       the turn, the timer, starting and stopping
 *   listener    accepts connections
 *   input       bytes to events
 *   caller      who is at the other end, also through a proxy
 *   delivery    which connection is written to when
 *   output      messages to bytes
 *   connection  a socket's states, from accepted to closed
 *   workers     saving, reports and solving, on other threads
 *   driver      hands each event to the game, with a time that leaves out sleep */
#ifndef RACE24_SERVER_NET_SHELL_SHELL_H
#define RACE24_SERVER_NET_SHELL_SHELL_H

#include "common/base/embedded.h"
#include "server/game/game.h"
#include "server/net/http/hosts.h"
#include "server/net/lan/network.h"
#include "server/store/store.h"

typedef struct Shell Shell;

/* How many connections fit; see server/limits.h. */
typedef struct {
    int usual;   /* GameOptions.max_links */
    int members; /* welcomed, with those who came back by token */
    int total;
} Capacity;

typedef struct {
    const char *bind;      /* NULL: every interface, IPv4 and IPv6 */
    int port;              /* 0: any free one */
    const HostList *names; /* that it answers to; if there are none, any */
    Capacity capacity;
    int64_t silence_ms;
    Language language;
    const EmbeddedFile *pages;
    size_t page_count;

    void *context;
    void (*notice)(void *context, const char *line);
    void (*waits_for_disk)(void *context); /* shell_wind_down is held up; called once */
    void (*moved)(void *context);          /* the likeliest address has changed */
} ShellOptions;

/* The descriptors to ask the system for, and what fits in as many as it gave. */
int shell_descriptors_for(int connections);
Capacity shell_capacity(int connections, int descriptors);

/* Borrows the game, which has been restored but not opened, and the store. */
Shell *shell_new(uv_loop_t *loop, Game *game, Store *store, const ShellOptions *options);

/* Listens, and opens the game. On failure it says why, and has stopped. */
bool shell_start(Shell *shell, Phrase *why);

/* Gives the game an event, with the time filled in. */
void shell_step(Shell *shell, Event event);

int shell_port(const Shell *shell);
const char *shell_site(const Shell *shell,
                       char url[HOST_URL_SIZE]); /* by its first name, or NULL */
const AddressList *shell_addresses(const Shell *shell);

/* Tells the clients, saves what is left, and closes every handle, so that the loop ends. */
void shell_stop(Shell *shell);

/* The same, but it never gives up on the disk. While that fails, matches are paused and the console
 * still works, so that the teacher can download the results. */
void shell_wind_down(Shell *shell);

/* Only once the loop has ended. */
void shell_free(Shell *shell);

#endif
