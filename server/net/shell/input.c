#include "server/net/shell/input.h"

#include <string.h>

#include "server/net/shell/caller.h"
#include "server/net/shell/delivery.h"
#include "server/net/shell/output.h"

static const struct {
    char start[FIRST_BYTES + 1];
    Transport transport;
} STARTS[] = {
    {"GET ", TRANSPORT_HTTP}, {"HEAD", TRANSPORT_HTTP}, {"POST", TRANSPORT_HTTP},
    {"PUT ", TRANSPORT_HTTP}, {"DELE", TRANSPORT_HTTP}, {"OPTI", TRANSPORT_HTTP},
    {"PATC", TRANSPORT_HTTP}, {"CONN", TRANSPORT_HTTP}, {"TRAC", TRANSPORT_HTTP},
    {"PROP", TRANSPORT_HTTP}, {"PRI ", TRANSPORT_HTTP}, {"\x16\x03", TRANSPORT_TLS},
};

Transport input_transport(const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < COUNT_OF(STARTS); i++) {
        size_t length = strlen(STARTS[i].start);
        if (memcmp(bytes, STARTS[i].start, count < length ? count : length) == 0)
            return count < length ? TRANSPORT_UNKNOWN : STARTS[i].transport;
    }
    return TRANSPORT_FRAMES;
}

/* False if nobody has to give way to this one. */
static bool make_room_for(const Connection *connection)
{
    const Connections *all = connection->all;
    /* One that has missed its ping is probably dead, and may be this very pupil's. */
    Connection *quietest = all->queues[CONNECTION_MEMBER].oldest;
    if (connection_waited_ms(quietest) >= all->silence_ms / 2) {
        connection_drop_as_silent(quietest);
        return true;
    }
    Connection *giver = connections_giver(all, CONNECTION_MEMBER, connection->peer);
    if (giver)
        connection_drop(giver);
    return giver != NULL;
}

/* Before its first message, a connection gets a link in the game, or is turned away. */
static bool admit(Connection *connection)
{
    if (connection->link != 0)
        return true;
    const Connections *all = connection->all;
    if (all->queues[CONNECTION_MEMBER].count >= all->members_max && !make_room_for(connection)) {
        output_turn_away(connection);
        return false;
    }
    connection_open_link(connection);
    return true;
}

static void take_frame(Connection *connection, Bytes frame)
{
    if (!admit(connection))
        return;
    driver_step(connection->all->driver,
                (Event){.kind = EVENT_FRAME, .link = connection->link, .frame = frame});
    connection_ask_role(connection);
}

static void refuse_frame(Connection *connection, int close_code)
{
    if (!admit(connection))
        return;
    driver_step(connection->all->driver,
                (Event){.kind = EVENT_BAD_FRAME, .link = connection->link});
    connection_end(connection, close_code);
}

/* Each read_ function takes one item from `input`, and returns whether there may be another. */
static bool read_frames(Connection *connection, Bytes *input)
{
    Bytes frame;
    FrameStatus status =
        frame_read(&connection->frames, input, connection->traits.frame_limit, &frame);
    if (status == FRAME_READY)
        take_frame(connection, frame);
    else if (status == FRAME_TOO_LONG)
        refuse_frame(connection, CLOSE_TOO_BIG);
    return status == FRAME_READY;
}

static bool read_websocket(Connection *connection, Bytes *input)
{
    WebSocketItem item =
        websocket_read(&connection->websocket, input, connection->traits.frame_limit);
    if (item.status == WEBSOCKET_MESSAGE)
        take_frame(connection, item.payload);
    else if (item.status == WEBSOCKET_PING)
        output_websocket(connection, OPCODE_PONG, item.payload);
    else if (item.status == WEBSOCKET_REFUSED)
        refuse_frame(connection, item.code);
    else if (item.status == WEBSOCKET_CLOSED)
        connection_end(connection, item.code);
    else if (item.status == WEBSOCKET_INCOMPLETE)
        output_receipt(connection);
    return item.status != WEBSOCKET_INCOMPLETE;
}

static bool read_http(Connection *connection, Bytes *input)
{
    HttpRequest request;
    HttpStatus status = http_read(&connection->http, input, &request);
    bool is_crowded = connection->all->queues[CONNECTION_STRANGER].count > STRANGERS_MANY;
    if (status == HTTP_INCOMPLETE && is_crowded && connection->http.head.count > FRAME_MAX_BYTES)
        status = HTTP_HEAD_TOO_LARGE;
    if (status == HTTP_INCOMPLETE)
        return false;
    Response response;
    Occasion occasion = {.date = connection->all->driver->clock.date};
    if (status == HTTP_OK) {
        occasion.forwarded = caller_note_request(connection, &request);
        request.last |= ++connection->requests == HTTP_REQUESTS_MAX;
        site_answer(connection->all->site, &request, occasion, &response);
    } else {
        site_refuse(&connection->http, status, occasion, &response);
    }
    connection_touch(connection);
    output_response(connection, &response);
    if (response.last) {
        output_finish(connection);
    } else if (response.status == HTTP_SWITCHING) {
        http_reader_free(&connection->http);
        connection->transport = TRANSPORT_WEBSOCKET;
        connection->websocket = (WebSocketReader){0};
    }
    return true;
}

static void read_all(Connection *connection, Bytes input);

static bool read_first_bytes(Connection *connection, Bytes *input)
{
    if (input->count == 0)
        return false;
    connection->first.bytes[connection->first.count++] = *input->items++;
    input->count--;
    connection->transport = input_transport(connection->first.bytes, connection->first.count);
    if (connection->transport == TRANSPORT_UNKNOWN)
        return true;

    uint8_t bytes[FIRST_BYTES];
    Bytes first = {memcpy(bytes, connection->first.bytes, FIRST_BYTES), connection->first.count};
    memset(&connection->first, 0, sizeof connection->first); /* every reader starts as all zeros */
    read_all(connection, first);
    return true;
}

static bool read_next(Connection *connection, Bytes *input)
{
    switch (connection->transport) {
    case TRANSPORT_UNKNOWN:
        return read_first_bytes(connection, input);
    case TRANSPORT_FRAMES:
        return read_frames(connection, input);
    case TRANSPORT_HTTP:
        return read_http(connection, input);
    case TRANSPORT_WEBSOCKET:
        return read_websocket(connection, input);
    case TRANSPORT_TLS:
        output_finish(connection); /* at once, so that the browser falls back to HTTP */
        break;
    }
    return false;
}

static void read_all(Connection *connection, Bytes input)
{
    while (connection_takes_input(connection) && read_next(connection, &input))
        continue;
}

void input_take(Connection *connection, Bytes bytes)
{
    read_all(connection, bytes);
    output_flush(connection);
}

static void expire(Connection *connection)
{
    if (connection->state == CONNECTION_MEMBER || connection->state == CONNECTION_LEAVING) {
        (connection->state == CONNECTION_MEMBER ? connection_drop_as_silent
                                                : connection_drop)(connection);
        return;
    }
    if (connection->transport == TRANSPORT_HTTP && connection->http.head.count > 0) {
        Response response;
        Occasion occasion = {.date = connection->all->driver->clock.date};
        site_refuse(&connection->http, HTTP_TIMEOUT, occasion, &response);
        output_response(connection, &response);
    }
    delivery_finish(connection);
}

/* A hidden page's timers sleep, so one that is late is pinged: its browser answers for it. */
static void check_heartbeat(Connection *connection)
{
    Connections *all = connection->all;
    int64_t limit_ms = connections_short_silence_ms(all);
    if (!connection->traits.heartbeat)
        return;
    all->pulse_due = all->driver->clock.now + limit_ms / BEATS_IN_SILENCE;
    if (connection_waited_ms(connection) >= limit_ms)
        connection_drop_as_silent(connection);
    else if (connection_waited_ms(connection) > limit_ms * 2 / 5)
        output_ping(connection);
}

void input_expire(Connections *all)
{
    if (all->pulse_due <= all->driver->clock.now) {
        all->pulse_due = GAME_NEVER;
        connections_each(all, CONNECTION_MEMBER, check_heartbeat);
    }
    for (ConnectionState state = 0; state < CONNECTION_CLOSED; state++)
        while (connections_due(all, state) <= all->driver->clock.now)
            expire(all->queues[state].oldest);
}
