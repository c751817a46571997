/* The accepted sockets: their states, how fast they are read, and their end.
 *
 * A Connection is a socket, whatever it speaks, and many only fetch pages. With its first message
 * it gets a LinkId, and the game makes a Link for it. The game knows no Connection, and the shell
 * knows a Link only by that id. */
#ifndef RACE24_SERVER_NET_SHELL_CONNECTION_H
#define RACE24_SERVER_NET_SHELL_CONNECTION_H

#include <uv.h>

#include "protocol/frame.h"
#include "server/game/state/shares.h"
#include "server/limits.h"
#include "server/net/http/site.h"
#include "server/net/http/websocket.h"
#include "server/net/shell/driver.h"

/* A connection only moves down this list. Each state has one timeout and one queue, with the
 * longest waiting first, so only the first of a queue can be due. */
typedef enum {
    CONNECTION_STRANGER, /* not welcomed: new, or fetching pages */
    CONNECTION_MEMBER,   /* welcomed; goes to the back of the queue whenever it sends */
    CONNECTION_ENDED,    /* its input is over, but the game may still have replies for it */
    CONNECTION_LEAVING,  /* our output is over. Closing with input unread would reset the socket
                            and lose our last message, so input is discarded until the peer closes */
    CONNECTION_CLOSED,   /* in no queue, and freed when the loop's turn ends */
} ConnectionState;

typedef enum {
    TRANSPORT_UNKNOWN,
    TRANSPORT_FRAMES, /* also anything unrecognised, which then gets `bad_frame` */
    TRANSPORT_HTTP,
    TRANSPORT_TLS,
    TRANSPORT_WEBSOCKET, /* after an HTTP upgrade */
} Transport;

enum { FIRST_BYTES = 4 }; /* always enough to tell the transport */

typedef struct Connections Connections;

typedef struct Connection {
    uv_tcp_t tcp; /* first, so that libuv's handle can be cast to its connection */
    Connections *all;
    ConnectionState state;
    Transport transport;
    LinkId link;       /* 0 before its first message, and once it is leaving */
    LinkTraits traits; /* asked at the welcome: the game may forget a link that still has output */
    uint64_t first_due, last_due; /* the ends of its chain of deliveries, or 0 */
    struct Backlog *backlog;      /* only while the kernel takes no more */

    struct Connection *older, *newer;
    int64_t since;
    uint64_t peer;
    Host *origin; /* owned: its page's, until the link opens; NULL if that is our bare address */
    uint32_t read_second, read_bytes;
    uint16_t close_code, requests;
    bool local_socket; /* it is from this machine, though a proxy may speak for a remote peer */
    bool remote, throttled, at_end_of_input, shut;

    union { /* by `transport` */
        struct {
            uint8_t bytes[FIRST_BYTES], count;
        } first;
        FrameReader frames;
        HttpReader http;
        WebSocketReader websocket;
    };
} Connection;

typedef struct {
    Connection *oldest, *newest;
    int count;
    Shares shares;
} ConnectionQueue;

/* A message that waits for its write, or with no packet, the end of the stream. */
typedef struct {
    LinkId link; /* 0 once it is done */
    Packet *packet;
    uint64_t next; /* the number of the link's next, or 0 */
} Delivery;

/* They are numbered from 1, in the game's order. */
typedef struct {
    ARRAY(Delivery) waiting;
    uint64_t dropped; /* how many have gone from the front of the array */
    size_t done;      /* how many at its front are done */
} Deliveries;

/* The owner fills in the first group, zeroes the rest, and calls connections_init. */
struct Connections {
    Driver *driver;
    Site *site;
    const HostList *names;
    Language language;
    int64_t silence_ms;
    int members_max, total_max;
    void (*on_bytes)(Connection *connection, Bytes bytes);

    int port;
    bool stopping, reached;
    uint64_t last_name; /* a hash of the latest that the game was told of */
    int64_t pulse_due;  /* when heartbeats are next checked, or GAME_NEVER */
    int64_t resume_due; /* when the throttled are read again, or GAME_NEVER */
    ConnectionQueue queues[CONNECTION_CLOSED];
    Connection **by_link; /* at link & link_mask: an id whose place is taken is skipped */
    size_t link_mask;
    LinkId last_link;
    Deliveries deliveries;

    /* Both buffers serve one connection at a time, so that an idle one holds none. */
    uint8_t input[READ_BYTES], output[WRITE_BYTES];
    size_t output_size;
    size_t backlog_bytes; /* of all but hosts */
};

static inline bool connection_takes_input(const Connection *connection)
{
    return connection->state <= CONNECTION_MEMBER;
}

/* How long it has been in its place in the queue: for a member, how long it has been silent. */
static inline int64_t connection_waited_ms(const Connection *connection)
{
    return connection->all->driver->clock.now - connection->since;
}

static inline int64_t connections_beat_ms(const Connections *all)
{
    return all->silence_ms / BEATS_IN_SILENCE;
}

static inline bool connection_is_host(const Connection *connection)
{
    return connection->traits.role == ROLE_HOST;
}

/* For a client that has promised a heartbeat. */
static inline int64_t connections_short_silence_ms(const Connections *all)
{
    return all->silence_ms < HEARTBEAT_SILENCE_MS ? all->silence_ms : HEARTBEAT_SILENCE_MS;
}

void connections_init(Connections *all);
void connections_free(Connections *all);
int connections_count(const Connections *all);
Connection *connections_find(const Connections *all, LinkId link); /* or NULL */

/* `visit` may move its connection to a later state, and must move no other. */
void connections_each(Connections *all, ConnectionState state, void (*visit)(Connection *));

/* When the first connection in that state times out, or GAME_NEVER. */
int64_t connections_due(const Connections *all, ConnectionState state);

/* The one in that state that is to give way to `asker`, as in shares_giver; or NULL. Of those from
 * one address it is the one that has waited longest, and never a teacher's. */
Connection *connections_giver(const Connections *all, ConnectionState state, uint64_t asker);

Connection *connection_new(Connections *all, uv_loop_t *loop);
void connection_set_peer(Connection *connection, uint64_t peer);
void connection_start_reading(Connection *connection);
void connection_resume(Connection *connection);    /* if it is throttled */
void connection_open_link(Connection *connection); /* gives it a LinkId, and tells the game */
void connection_ask_role(Connection *connection);  /* to MEMBER, if the game has welcomed it */
void connection_touch(Connection *connection);     /* starts its timeout again */
void connection_end(Connection *connection, int close_code); /* to ENDED */
void connection_leave(Connection *connection);               /* to LEAVING; see output_finish */
void connection_drop(Connection *connection);                /* to CLOSED */
void connection_drop_as_silent(Connection *connection);

#endif
