/* The inside of the shell: its connections, and what its files share.
 *
 *   shell.c       time, effects, starting and stopping
 *   listener.c    the port, and who gets in
 *   connection.c  a connection's stages, timeouts and end
 *   input.c       bytes to events
 *   deliver.c     effects to links
 *   output.c      messages to bytes */
#ifndef RACE24_SERVER_NET_SHELL_CONNECTION_H
#define RACE24_SERVER_NET_SHELL_CONNECTION_H

#include "protocol/frame.h"
#include "server/net/http/site.h"
#include "server/net/http/websocket.h"
#include "server/net/lan/responder.h"
#include "server/net/shell/clerk.h"
#include "server/net/shell/clock.h"
#include "server/net/shell/partner.h"
#include "server/net/shell/shell.h"
#include "server/net/shell/sniff.h"

/* A link only moves down this list. It stands in its stage's queue, the longest waiting first,
 * and each stage has one timeout, so only the first of each queue can be due. */
typedef enum {
    STAGE_STRANGER, /* not welcomed: new, or fetching pages */
    STAGE_MEMBER,   /* welcomed; goes to the back whenever it is heard */
    STAGE_ENDED,    /* its input is over, but the game may still have words for it */
    STAGE_LEAVING,  /* our output is over. Closing with input unread would reset the connection
                       and lose our last words, so input is thrown away until the peer closes */
    STAGE_CLOSED,   /* in no queue; libuv is about to give it back */
} Stage;

typedef struct Connection Connection;
typedef struct Backlog Backlog;

struct Connection {
    uv_tcp_t tcp; /* first, so that a handle is its link; `data` is the shell */
    Stage stage;
    Speech speech;
    uint32_t delivery; /* its place among the deliveries, if that place names it */
    uv_os_sock_t socket;
    LinkId id;        /* 0 until its first frame, and after its last */
    Backlog *backlog; /* only while the kernel takes no more */

    Connection *older, *newer;
    int64_t since;
    uint64_t peer;
    uint32_t frame_limit;
    uint32_t read_second, read_bytes;
    uint16_t close_code, requests;
    bool remote, resting, at_end_of_input, shut;

    union { /* by `speech` */
        struct {
            uint8_t bytes[SNIFF_BYTES], count;
        } first;
        FrameReader frames;
        HttpReader http;
        WebSocketReader websocket;
    };
};

typedef struct {
    Connection *oldest, *newest;
    int count;
} Queue;

/* What one link is due in this turn. */
typedef struct {
    Connection *link;
    uint32_t first, last; /* the ends of its chain of effects, which count from 1 */
    uint32_t written;
    bool done;
} Delivery;

struct Shell {
    uv_loop_t *loop;
    Game *game;
    Store *store;
    ShellOptions options;
    Site *site;
    Clerk saver, reader; /* two, so that no verdict waits for a long report */
    Responder responder;

    uv_tcp_t listener;
    Endpoint bound;
    AddressList addresses;
    bool reached;

    uv_prepare_t turn;
    bool stepped; /* since the last flush */
    bool stopping;

    Clock clock;
    uv_timer_t timer;
    int64_t game_due, beat_due, watch_due, rest_due, goodbye_due; /* or GAME_NEVER */

    Queue queues[STAGE_CLOSED];
    Connection **by_id; /* at id & id_mask: an id whose place is taken is skipped */
    size_t id_mask;
    LinkId last_id;

    ARRAY(Delivery) deliveries;
    Partner partner;
    ARRAY(uint32_t) chain; /* for each effect, the same link's next */
    size_t backlog_bytes;
    size_t output_size;    /* gathered for one link at a time */
    size_t output_written; /* how much of that has gone out already */
    uint8_t output[WRITE_BYTES], partner_output[WRITE_BYTES], input[READ_BYTES];
};

static inline Shell *connection_shell(const Connection *link)
{
    return link->tcp.data;
}

static inline bool connection_is_heard(const Connection *link)
{
    return link->stage <= STAGE_MEMBER;
}

static inline bool connection_is_host(const Connection *link)
{
    return link->frame_limit > FRAME_MAX_BYTES;
}

static inline int64_t shell_beat_ms(const Shell *shell)
{
    return shell->options.silence_ms / BEATS_IN_SILENCE;
}

/* Reads the clocks, and tells the game if the machine has slept. */
int64_t shell_now(Shell *shell);

bool listener_start(Shell *shell, Phrase *why);

/* Makes a stranger that is about to send its first frame known to the game, or turns it away. */
bool listener_admit(Connection *link);

/* A link's memory lasts until the loop's turn ends, whatever these do to it. */
Connection *connection_new(Shell *shell);
Connection *connection_find(const Shell *shell, LinkId id);
void connection_open(Connection *link);              /* gives it an id, and tells the game */
void connection_move(Connection *link, Stage stage); /* to the back of that queue */
void connection_check_welcome(Connection *link);
void connection_end(Connection *link, int close_code); /* to STAGE_ENDED */
void connection_finish(Connection *link);              /* to STAGE_LEAVING */
void connection_drop(Connection *link);                /* to STAGE_CLOSED */

int connections_count(const Shell *shell);
int64_t connections_due(const Shell *shell);
void connections_expire(Shell *shell);
void connections_ping(Shell *shell);
void connections_each(Shell *shell, Stage stage, void (*visit)(Connection *link));

void deliver_effects(Shell *shell, const Effects *effects);

void input_start(Connection *link);
void input_wake(Connection *link); /* if it is resting */
void input_free(Connection *link);

/* These gather bytes for one link, and output_flush must follow before any other's. Each may drop
 * the link, after which they do nothing. */
void output_packet(Connection *link, const Packet *packet);
void output_websocket(Connection *link, Opcode opcode, Bytes payload);
void output_response(Connection *link, const Response *response);
void output_flush(Connection *link);

/* What goes before a packet on this link. Returns its length. */
enum { PACKET_HEADER_MAX_BYTES = WEBSOCKET_HEADER_MAX_BYTES };
size_t output_header(const Connection *link, const Packet *packet,
                     uint8_t out[PACKET_HEADER_MAX_BYTES]);

/* Ends the stream once the backlog is written. */
void output_shut(Connection *link);

#endif
