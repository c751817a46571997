/* Every limit of the server's shell. Those that clients rely on are in protocol/limits.h. */
#ifndef RACE24_SERVER_NET_LIMITS_H
#define RACE24_SERVER_NET_LIMITS_H

#include "protocol/limits.h"

enum {
    /* Connections. Past the usual number only a token or the key gets in, up to twice as many:
     * after a Wi-Fi drop, everyone returns before their dead links are noticed. */
    CONNECTIONS_USUAL = 20000,
    CONNECTIONS_MOST = 1000000,
    CONNECTIONS_SPARE = 256, /* more still, for pages and for saying `full` */
    DESCRIPTORS_OF_OWN = 48, /* the database, the loop, the terminal */
    LISTEN_BACKLOG = 4096,

    /* Time. Heartbeats, and the wait for a hello, a request's head or the peer's own close, each
     * take this part of the time for which a link may be silent. */
    BEATS_IN_SILENCE = 6,
    LAST_WORDS_MS = 3000,  /* for replies to reach a peer that has stopped sending */
    GOODBYE_MS = 500,      /* for `shutdown` to reach the clients */
    SLEEP_GAP_MS = 3000,   /* a longer gap in time means that the machine slept */
    SLEEP_WATCH_MS = 1000, /* how often to look for one while a game's clock runs */

    /* Input. A link that has used up its second is not read until the next. */
    READ_BYTES = 16 * 1024,
    READ_BYTES_PER_SECOND = 128 * 1024,
    HOST_READ_BYTES_PER_SECOND = 8 * 1024 * 1024,
    HTTP_HEAD_MAX_BYTES = 16 * 1024,
    STRANGERS_MANY = 1024,   /* past this, an unfinished head may hold only FRAME_MAX_BYTES */
    HTTP_REQUESTS_MAX = 200, /* on one connection */
    DISCOVERY_REPLIES_PER_SECOND = 500,

    /* Output. A link whose backlog would pass its limit is dropped. */
    WRITE_BYTES = 64 * 1024,
    SHARED_WRITES_FROM = 128, /* links in one turn: a second thread then helps */
    KERNEL_SEND_BYTES = 64 * 1024,
    BACKLOG_MAX_BYTES = 1024 * 1024,
    HOST_BACKLOG_MAX_BYTES = SERVER_FRAME_MAX_BYTES + 16 * 1024 * 1024,
    ALL_BACKLOGS_BYTES = 32 * 1024 * 1024, /* past this, hosts aside, the limit shrinks to: */
    TIGHT_BACKLOG_MAX_BYTES = 4 * 1024,
    PRINT_BACKLOG_MAX_BYTES = 64 * 1024, /* for the terminal; further lines are left out */

    ADDRESSES_MAX = 16, /* offered to the teacher */
    HOST_KEY_MAX_BYTES = 256,
};

#endif
