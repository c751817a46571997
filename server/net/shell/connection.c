#include "server/net/shell/connection.h"

#include <assert.h>

void connections_init(Connections *all)
{
    size_t places = 2;
    while (places < (size_t)all->total_max * 3 / 2)
        places *= 2;
    all->by_link = memory_new(places, sizeof(Connection *));
    all->link_mask = places - 1;
    all->resume_due = all->pulse_due = GAME_NEVER;
}

void connections_free(Connections *all)
{
    for (ConnectionState state = 0; state < CONNECTION_CLOSED; state++)
        shares_free(&all->queues[state].shares);
    for (size_t i = 0; i < all->deliveries.waiting.count; i++)
        packet_release(all->deliveries.waiting.items[i].packet);
    free(all->deliveries.waiting.items);
    free(all->by_link);
}

int connections_count(const Connections *all)
{
    int count = 0;
    for (ConnectionState state = 0; state < CONNECTION_CLOSED; state++)
        count += all->queues[state].count;
    return count;
}

Connection *connections_find(const Connections *all, LinkId link)
{
    Connection *connection = all->by_link[link & all->link_mask];
    return connection && connection->link == link ? connection : NULL;
}

void connections_each(Connections *all, ConnectionState state, void (*visit)(Connection *))
{
    for (Connection *each = all->queues[state].oldest, *next; each; each = next) {
        next = each->newer;
        visit(each);
    }
}

int64_t connections_due(const Connections *all, ConnectionState state)
{
    const Connection *oldest = all->queues[state].oldest;
    if (!oldest)
        return GAME_NEVER;
    if (state == CONNECTION_MEMBER)
        return oldest->since + all->silence_ms;
    return oldest->since + (state == CONNECTION_ENDED ? LAST_WORDS_MS : connections_beat_ms(all));
}

Connection *connections_giver(const Connections *all, ConnectionState state, uint64_t asker)
{
    uint64_t giver = shares_giver(&all->queues[state].shares, asker);
    Connection *each = giver != 0 ? all->queues[state].oldest : NULL;
    while (each && (each->peer != giver || connection_is_host(each)))
        each = each->newer;
    return each;
}

static void count_share(Connection *connection, int step)
{
    if (connection_takes_input(connection))
        shares_add(&connection->all->queues[connection->state].shares, connection->peer, step);
}

void connection_set_peer(Connection *connection, uint64_t peer)
{
    count_share(connection, -1);
    connection->peer = peer;
    count_share(connection, +1);
}

static void enqueue(Connection *connection, ConnectionState state)
{
    ConnectionQueue *queue = &connection->all->queues[state];
    connection->state = state;
    connection->since = connection->all->driver->clock.now;
    connection->older = queue->newest;
    connection->newer = NULL;
    *(connection->older ? &connection->older->newer : &queue->oldest) = connection;
    queue->newest = connection;
    queue->count++;
}

static void dequeue(Connection *connection)
{
    ConnectionQueue *queue = &connection->all->queues[connection->state];
    *(connection->older ? &connection->older->newer : &queue->oldest) = connection->newer;
    *(connection->newer ? &connection->newer->older : &queue->newest) = connection->older;
    queue->count--;
}

static void move(Connection *connection, ConnectionState state)
{
    assert(connection->state <= state && state < CONNECTION_CLOSED);
    count_share(connection, -1);
    dequeue(connection);
    enqueue(connection, state);
    count_share(connection, +1);
}

void connection_touch(Connection *connection)
{
    dequeue(connection);
    enqueue(connection, connection->state);
}

Connection *connection_new(Connections *all, uv_loop_t *loop)
{
    Connection *connection = memory_new(1, sizeof *connection);
    uv_tcp_init(loop, &connection->tcp);
    connection->all = all;
    connection->traits.frame_limit = FRAME_MAX_BYTES;
    connection->close_code = CLOSE_NORMAL;
    enqueue(connection, CONNECTION_STRANGER);
    return connection;
}

/* One that sends too much is not read until the next second, and TCP makes its peer wait. */
static void throttle(Connection *connection, size_t size)
{
    Connections *all = connection->all;
    int64_t second = all->driver->clock.now / 1000;
    if (connection->read_second != (uint32_t)second) {
        connection->read_second = (uint32_t)second;
        connection->read_bytes = 0;
    }
    connection->read_bytes += (uint32_t)size;
    /* Discarding input is cheap, and a peer may not read until it has sent everything. */
    bool may_send_more = connection_is_host(connection) || !connection_takes_input(connection);
    uint32_t limit = may_send_more ? HOST_READ_BYTES_PER_SECOND : READ_BYTES_PER_SECOND;
    if (connection->read_bytes < limit)
        return;
    connection->throttled = true;
    uv_read_stop((uv_stream_t *)&connection->tcp);
    if (all->resume_due == GAME_NEVER)
        all->resume_due = (second + 1) * 1000;
}

static void free_reader(Connection *connection)
{
    if (connection->transport == TRANSPORT_FRAMES)
        frame_reader_free(&connection->frames);
    else if (connection->transport == TRANSPORT_HTTP)
        http_reader_free(&connection->http);
    else if (connection->transport == TRANSPORT_WEBSOCKET)
        websocket_reader_free(&connection->websocket);
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init((char *)((Connection *)handle)->all->input, READ_BYTES);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer)
{
    Connection *connection = (Connection *)stream;
    driver_now(connection->all->driver);
    if (size == UV_EOF && !connection->shut) {
        connection->at_end_of_input = true;
        uv_read_stop(stream);
        connection_end(connection, CLOSE_NORMAL);
    } else if (size < 0) {
        connection_drop(connection);
    } else if (size > 0) {
        if (connection->state == CONNECTION_MEMBER)
            connection_touch(connection);
        connection->all->on_bytes(connection, (Bytes){(const uint8_t *)buffer->base, (size_t)size});
        if (!connection_takes_input(connection))
            free_reader(connection);
        if (connection->state != CONNECTION_CLOSED)
            throttle(connection, (size_t)size);
    }
}

void connection_start_reading(Connection *connection)
{
    connection->throttled = false;
    if (uv_read_start((uv_stream_t *)&connection->tcp, on_allocate, on_read) != 0)
        connection_drop(connection);
}

void connection_resume(Connection *connection)
{
    if (connection->throttled)
        connection_start_reading(connection);
}

void connection_open_link(Connection *connection)
{
    Connections *all = connection->all;
    do
        connection->link = ++all->last_link;
    while (all->by_link[connection->link & all->link_mask]);
    all->by_link[connection->link & all->link_mask] = connection;
    Event event = {EVENT_OPENED, .link = connection->link, .peer = connection->peer,
                   .remote = connection->remote};
    char url[HOST_URL_SIZE];
    if (connection->origin) {
        event.name = connection->origin->name;
        if (connection->local_socket && connection->remote)
            event.site = hosts_url(connection->origin, all->port, url);
    }
    driver_step(all->driver, event);
    free(connection->origin);
    connection->origin = NULL;
}

void connection_ask_role(Connection *connection)
{
    if (connection->state != CONNECTION_STRANGER)
        return;
    Connections *all = connection->all;
    connection->traits = game_link_traits(all->driver->game, connection->link);
    if (connection->traits.role == ROLE_STRANGER)
        return;
    move(connection, CONNECTION_MEMBER);
    if (connection->traits.heartbeat && all->pulse_due == GAME_NEVER)
        all->pulse_due = all->driver->clock.now;
}

static void tell_game_of_end(Connection *connection)
{
    if (connection->link && connection_takes_input(connection))
        driver_step(connection->all->driver,
                    (Event){.kind = EVENT_CLOSED, .link = connection->link});
}

static void close_link(Connection *connection)
{
    tell_game_of_end(connection);
    if (connection->link)
        connection->all->by_link[connection->link & connection->all->link_mask] = NULL;
    connection->link = 0;
}

void connection_end(Connection *connection, int close_code)
{
    if (!connection_takes_input(connection))
        return;
    connection->close_code = (uint16_t)close_code;
    tell_game_of_end(connection);
    move(connection, CONNECTION_ENDED);
}

void connection_leave(Connection *connection)
{
    if (connection->state == CONNECTION_CLOSED)
        return;
    close_link(connection);
    move(connection, CONNECTION_LEAVING);
    connection_resume(connection);
}

static void on_closed(uv_handle_t *handle)
{
    free_reader((Connection *)handle);
    free(((Connection *)handle)->origin);
    free(handle);
}

void connection_drop(Connection *connection)
{
    if (connection->state == CONNECTION_CLOSED)
        return;
    close_link(connection);
    count_share(connection, -1);
    dequeue(connection);
    connection->state = CONNECTION_CLOSED;
    uv_close((uv_handle_t *)&connection->tcp, on_closed);
}

void connection_drop_as_silent(Connection *connection)
{
    driver_step(connection->all->driver, (Event){.kind = EVENT_CLOSED,
                                                 .link = connection->link,
                                                 .silent_ms = connection_waited_ms(connection)});
    connection_drop(connection);
}
