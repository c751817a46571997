/* The session. A request stays in the queue until its reply comes. When a link drops, requests
 * that the server would not count twice go out again, and the owner hears of the others. */
#include "client/terminal/app/model/session.h"

#include <string.h>

#include "protocol/limits.h"

enum { PING_AFTER_MS = PING_EVERY_MS * 3 / 4, HEARTBEAT_MS = 3000, RETRY_FIRST_MS = 200 };

void session_init(Session *session, const Hello *hello, uint64_t seed, SessionListener *listener,
                  void *owner)
{
    *session = (Session){.listener = listener, .owner = owner, .code = CODE_UNKNOWN};
    Arena *arena = &session->arena;
    session->hello = (Hello){.version = PROTOCOL_VERSION,
                             .role = arena_copy_text(arena, hello->role),
                             .name = arena_copy_text(arena, hello->name),
                             .room = arena_copy_text(arena, hello->room),
                             .token = arena_copy_text(arena, hello->token),
                             .nonce = arena_copy_text(arena, hello->nonce),
                             .key = arena_copy_text(arena, hello->key),
                             .language = arena_copy_text(arena, hello->language),
                             .faces = true,
                             .heartbeat = hello->heartbeat,
                             .pieces = hello->pieces};
    rng_seed_number(&session->rng, seed);
    /* Ids that began at 1 would make a restarted client's answer look like a resend. */
    session->next_id = 1 + rng_below(&session->rng, 1U << 30);
    /* A little under the server's limits, since the network bunches requests. */
    bool host = word_is(hello->role, "host");
    session->request_ms = 1000 / (host ? HOST_PER_SECOND : PLAYER_PER_SECOND) + 1;
    session->burst = (host ? HOST_BURST : PLAYER_BURST) * 3 / 4;
}

static void forget_pieces(Session *session)
{
    free(session->arriving.items);
    memset(&session->arriving, 0, sizeof session->arriving);
}

void session_free(Session *session)
{
    forget_pieces(session);
    for (size_t i = 0; i < session->request_count; i++)
        packet_release(session->requests[i].packet);
    session->request_count = 0;
    arena_free(&session->arena);
}

void session_lift_limit(Session *session)
{
    session->request_ms = 0;
}

bool session_request(Session *session, Message request)
{
    if (session->request_count == SESSION_MAX_REQUESTS)
        return false;
    request.id = (RequestId){true, session->next_id++};
    session->requests[session->request_count++] =
        (SessionRequest){codec_encode(&request), request.id.value, request.type, NEVER};
    return true;
}

size_t session_waiting(const Session *session, MessageType type)
{
    size_t count = 0;
    for (size_t i = 0; i < session->request_count; i++)
        count += type == MESSAGE_UNKNOWN || session->requests[i].type == type;
    return count;
}

bool session_is_busy(const Session *session)
{
    return session->request_count > session_waiting(session, MESSAGE_PING);
}

void session_keep(const SessionEvent *event, Arena *keeper)
{
    arena_free(keeper);
    *keeper = *event->arena;
    *event->arena = (Arena){0};
}

/* Takes a request out of the queue, and tells the owner what became of it. */
static void settle(Session *session, size_t index, SessionEvent event)
{
    Packet *packet = session->requests[index].packet;
    session->request_count--;
    memmove(&session->requests[index], &session->requests[index + 1],
            (session->request_count - index) * sizeof(SessionRequest));
    Arena arena = {0};
    Message request;
    codec_decode(packet->bytes, packet->size, &arena, &request);
    event.request = &request;
    if (request.type != MESSAGE_PING)
        session->listener(session->owner, &event);
    arena_free(&arena);
    packet_release(packet);
}

static bool outlives_link(const SessionRequest *request)
{
    switch (request->type) {
    case MESSAGE_SUBMIT:
    case MESSAGE_GIVE_UP:
    case MESSAGE_SKIP:
    case MESSAGE_STEP:
        return true;
    case MESSAGE_CLAIM: /* a late claim would be a penalty that nobody asked for */
    case MESSAGE_LAST_STEP:
    case MESSAGE_PING:
        return false;
    default:
        return request->sent_at == NEVER;
    }
}

void session_connected(Session *session, int64_t now)
{
    session->status = SESSION_GREETING;
    session->must_greet = true;
    forget_pieces(session);
    session->heard_at = session->sent_at = now;
}

void session_disconnected(Session *session, int64_t now)
{
    if (session->status == SESSION_OFFLINE || session->status == SESSION_ENDED)
        return;
    bool was_online = session->status == SESSION_ONLINE;
    session->status = SESSION_OFFLINE;
    /* The random part keeps a whole class from reconnecting at the same instant. */
    int64_t delay = (int64_t)RETRY_FIRST_MS << (session->failures < 8 ? session->failures : 8);
    delay = delay < SESSION_RETRY_MAX_MS ? delay : SESSION_RETRY_MAX_MS;
    session->retry_at = now + delay - (int64_t)rng_below(&session->rng, (uint64_t)delay / 2);
    session->failures++;
    for (size_t i = 0; i < session->request_count;) {
        if (outlives_link(&session->requests[i]))
            session->requests[i++].sent_at = NEVER;
        else
            settle(session, i, (SessionEvent){.now = now});
    }
    if (was_online || (session->failures == 1 && session->code == CODE_REMOVED))
        session->listener(session->owner, &(SessionEvent){.now = now});
}

static bool is_final(Code code)
{
    return code == CODE_VERSION || code == CODE_FORBIDDEN || code == CODE_BAD_NAME ||
           code == CODE_NAME_TAKEN || code == CODE_BAD_TOKEN || code == CODE_REPLACED ||
           code == CODE_NO_ROOM || code == CODE_LOCKED;
}

static void hear_refusal(Session *session, const SessionEvent *event)
{
    const Refusal *refusal = &event->message->error;
    Code code = code_named(refusal->code);
    bool closes = session->status == SESSION_GREETING || is_final(code) || code == CODE_REMOVED ||
                  code == CODE_SHUTDOWN || code == CODE_BAD_FRAME;
    if (!closes) {
        session->listener(session->owner, event);
        return;
    }
    session->code = code;
    session->refused_hello = session->status == SESSION_GREETING;
    session->refusal = line_of(refusal->message[0] ? refusal->message : refusal->code);
    session->must_close = true;
    if (is_final(code))
        session->status = SESSION_ENDED;
    else
        session_disconnected(session, event->now);
}

static void hear_welcome(Session *session, const SessionEvent *event)
{
    const Welcome *welcome = &event->message->welcome;
    if (!word_is(session->hello.room, welcome->room))
        session->hello.room = arena_copy_text(&session->arena, line_of(welcome->room).text);
    if (welcome->token && !word_is(session->hello.token, welcome->token))
        session->hello.token = arena_copy_text(&session->arena, line_of(welcome->token).text);
    session->hello.nonce = NULL;
    session->status = SESSION_ONLINE;
    session->welcomed = true;
    session->failures = 0;
    session->code = CODE_UNKNOWN;
    session->refusal.text[0] = '\0';
    session->listener(session->owner, event);
}

static void hear_reply(Session *session, const SessionEvent *event)
{
    for (size_t i = 0; i < session->request_count; i++) {
        if (session->requests[i].id == event->message->id.value) {
            settle(session, i, *event);
            return;
        }
    }
}

static void hear_piece(Session *session, const SessionEvent *event)
{
    const Piece *piece = &event->message->piece;
    size_t count = session->arriving.count + piece->bytes.count;
    if (piece->bytes.count == 0 || piece->total > SERVER_FRAME_MAX_BYTES ||
        (int64_t)count > piece->total) {
        forget_pieces(session);
        return;
    }
    uint8_t *bytes = memory_grow(session->arriving.items, &session->arriving.capacity, count, 1);
    memcpy(bytes + session->arriving.count, piece->bytes.items, piece->bytes.count);
    session->arriving.items = bytes;
    session->arriving.count = count;
    if ((int64_t)count < piece->total)
        session->listener(session->owner, event);
}

/* Returns whether the frame was the last piece of a message. */
static bool hear_frame(Session *session, Bytes frame, int64_t now)
{
    Arena arena = {0};
    Message message;
    bool readable = codec_decode(frame.items, frame.count, &arena, &message).status == DECODE_OK;
    bool is_reply =
        message.id.set && (message.type == MESSAGE_OK || message.type == MESSAGE_ERROR ||
                           message.type == MESSAGE_VERDICT);
    SessionEvent event = {.message = &message, .arena = &arena, .now = now};
    if (!readable) /* an unreadable reply still ends the wait for it */
        message.type = MESSAGE_UNKNOWN;
    if (session->status == SESSION_ONLINE)
        session->heard_at = now;

    if (message.type == MESSAGE_ERROR && (!is_reply || session->status == SESSION_GREETING))
        hear_refusal(session, &event);
    else if (message.type == MESSAGE_WELCOME && session->status == SESSION_GREETING)
        hear_welcome(session, &event);
    else if (session->status == SESSION_ONLINE && is_reply)
        hear_reply(session, &event);
    else if (session->status == SESSION_ONLINE && message.type == MESSAGE_PIECE)
        hear_piece(session, &event);
    else if (session->status == SESSION_ONLINE && readable)
        session->listener(session->owner, &event);
    bool completes = message.type == MESSAGE_PIECE && session->arriving.count > 0 &&
                     (int64_t)session->arriving.count == message.piece.total;
    arena_free(&arena);
    return completes;
}

void session_receive(Session *session, Bytes frame, int64_t now)
{
    if (session->status != SESSION_GREETING && session->status != SESSION_ONLINE)
        return;
    if (hear_frame(session, frame, now)) {
        hear_frame(session, (Bytes){session->arriving.items, session->arriving.count}, now);
        forget_pieces(session);
    }
}

/* When the link will count as dead, if nothing more is heard. */
static int64_t dead_at(const Session *session)
{
    if (session->status == SESSION_GREETING)
        return session->heard_at + SESSION_GREETING_MS;
    int64_t oldest = NEVER, travel_ms = 0;
    for (size_t i = 0; i < session->request_count; i++) {
        const SessionRequest *request = &session->requests[i];
        if (request->sent_at < oldest)
            oldest = request->sent_at;
        if (request->packet->size > FRAME_MAX_BYTES)
            travel_ms += (int64_t)request->packet->size / SESSION_SLOWEST_BYTES_PER_MS;
    }
    if (oldest == NEVER)
        return NEVER;
    return (oldest > session->heard_at ? oldest : session->heard_at) + travel_ms +
           SESSION_PATIENCE_MS;
}

static size_t first_unsent(const Session *session)
{
    size_t index = 0;
    while (index < session->request_count && session->requests[index].sent_at != NEVER)
        index++;
    return index;
}

/* When the next request, or else a ping, goes out. */
static int64_t send_at(const Session *session)
{
    if (first_unsent(session) < session->request_count)
        return session->busy_until - (session->burst - 1) * session->request_ms;
    /* Pings get no reply behind a long message, and must leave room for the user's requests. */
    if (session->request_count == SESSION_MAX_REQUESTS ||
        session_waiting(session, MESSAGE_PING) >= SESSION_MAX_REQUESTS / 2)
        return NEVER;
    /* While the server works on a slow request, its replies to pings show that it is there. */
    bool often = session->hello.heartbeat || session_is_busy(session);
    return session->sent_at + (often ? HEARTBEAT_MS : PING_AFTER_MS);
}

static SessionOrder next_on_link(Session *session, int64_t now, Packet **packet)
{
    if (session->must_greet) {
        session->must_greet = false;
        *packet = codec_encode(&(Message){.type = MESSAGE_HELLO, .hello = session->hello});
        return SESSION_SEND;
    }
    if (now >= dead_at(session)) {
        session_disconnected(session, now);
        return SESSION_CLOSE;
    }
    if (session->status != SESSION_ONLINE || now < send_at(session))
        return SESSION_WAIT;
    if (first_unsent(session) == session->request_count)
        session_request(session, (Message){.type = MESSAGE_PING});
    SessionRequest *request = &session->requests[first_unsent(session)];
    request->sent_at = session->sent_at = now;
    session->busy_until =
        (session->busy_until > now ? session->busy_until : now) + session->request_ms;
    *packet = packet_retain(request->packet);
    return SESSION_SEND;
}

SessionOrder session_next(Session *session, int64_t now, Packet **packet)
{
    if (session->must_close) {
        session->must_close = false;
        return SESSION_CLOSE;
    }
    if (session->status == SESSION_GREETING || session->status == SESSION_ONLINE)
        return next_on_link(session, now, packet);
    if (session->status != SESSION_OFFLINE || now < session->retry_at)
        return SESSION_WAIT;
    session->status = SESSION_CONNECTING;
    return SESSION_OPEN;
}

int64_t session_deadline(const Session *session)
{
    switch (session->status) {
    case SESSION_OFFLINE:
        return session->retry_at;
    case SESSION_GREETING:
        return dead_at(session);
    case SESSION_ONLINE:
        return dead_at(session) < send_at(session) ? dead_at(session) : send_at(session);
    default:
        return NEVER;
    }
}
