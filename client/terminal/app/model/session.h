/* A client's side of the protocol, over any number of links and with no I/O: the greeting, request
 * ids, the rate limit, pings, and what is sent again after a link drops.
 *
 * Its driver reports what happened, then calls session_next until that gives SESSION_WAIT, then
 * sleeps until session_deadline. Times are milliseconds on any clock that never goes back. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_SESSION_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_SESSION_H

#include "common/base/rng.h"
#include "common/maths/maths_line.h"
#include "protocol/codec.h"

#define NEVER INT64_MAX

enum {
    SESSION_MAX_REQUESTS = 64,        /* without a reply yet */
    SESSION_PATIENCE_MS = 15000,      /* for a reply, before the link counts as dead */
    SESSION_SLOWEST_BYTES_PER_MS = 8, /* a long request is given the time to travel at this speed */
    SESSION_GREETING_MS = 8000,       /* for `welcome` */
    SESSION_RETRY_MAX_MS = 3000,
};

typedef enum {
    SESSION_OFFLINE,
    SESSION_CONNECTING,
    SESSION_GREETING,
    SESSION_ONLINE,
    SESSION_ENDED, /* refused for good; `code` and `refusal` say why */
} SessionStatus;

/* What the owner hears. With neither a message nor a request, the link has dropped. It also hears
 * each `piece` but the last, for the sake of progress. */
typedef struct {
    const Message *message; /* from the server */
    const Message *request; /* which `message` answers; alone, it was lost with its link */
    Arena *arena;           /* holds `message`; see session_keep */
    int64_t now;
} SessionEvent;

typedef void SessionListener(void *owner, const SessionEvent *event);

typedef struct {
    Packet *packet;
    uint64_t id;
    MessageType type;
    int64_t sent_at; /* NEVER until it goes out on this link */
} SessionRequest;

/* Others may read the first group of fields. */
typedef struct {
    SessionStatus status;
    bool welcomed; /* at least once */
    int failures;  /* links lost or refused since the last welcome */
    Code code;     /* of the last error about the link, while `refusal` is not empty */
    Line refusal;
    bool refused_hello;      /* rather than closing a link that it had welcomed */
    Hello hello;             /* with the token, once there is one */
    ARRAY(uint8_t) arriving; /* the pieces so far of a long message */

    SessionListener *listener;
    void *owner;
    Arena arena;
    Rng rng;
    SessionRequest requests[SESSION_MAX_REQUESTS];
    size_t request_count;
    uint64_t next_id;
    bool must_greet, must_close;
    int64_t retry_at, heard_at, sent_at;
    int64_t request_ms, burst, busy_until; /* the rate limit */
} Session;

typedef enum { SESSION_WAIT, SESSION_OPEN, SESSION_SEND, SESSION_CLOSE } SessionOrder;

/* Copies `hello`, whose version it fills in. The seed gives the ids and the retry delays. */
void session_init(Session *session, const Hello *hello, uint64_t seed, SessionListener *listener,
                  void *owner);
void session_free(Session *session);

/* For a peer in the same process, which has no rate limit. */
void session_lift_limit(Session *session);

/* What the driver must do next. It answers SESSION_OPEN with session_connected or
 * session_disconnected, owns `*packet` after SESSION_SEND, and need not report a SESSION_CLOSE. */
SessionOrder session_next(Session *session, int64_t now, Packet **packet);
int64_t session_deadline(const Session *session);

void session_connected(Session *session, int64_t now);
void session_disconnected(Session *session, int64_t now);

/* One frame's untrusted bytes, without the length. What cannot be read is skipped. */
void session_receive(Session *session, Bytes frame, int64_t now);

/* Queues a request under a new id, also while offline. False if too many are waiting. */
bool session_request(Session *session, Message request);

/* How many requests have no reply yet: of one type, or of any for MESSAGE_UNKNOWN. */
size_t session_waiting(const Session *session, MessageType type);

/* Whether any request but a ping has none. */
bool session_is_busy(const Session *session);

/* For a listener: frees `keeper`, and moves the memory of the event's message into it. */
void session_keep(const SessionEvent *event, Arena *keeper);

#endif
