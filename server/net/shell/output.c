#include "server/net/shell/output.h"

#include <string.h>

typedef ARRAY(uint8_t) Buffer;

typedef struct Backlog {
    uv_write_t write;
    Buffer writing, waiting; /* libuv holds on to the first, so new bytes join the second */
    bool is_counted;         /* in the total of all backlogs */
} Backlog;

static void on_shut(uv_shutdown_t *request, int status)
{
    Connection *connection = (Connection *)request->handle;
    free(request);
    connection->shut = true;
    if (status != 0 || connection->at_end_of_input)
        connection_drop(connection);
}

/* Ends the stream of one that is leaving, once its backlog is written. */
static void shut_if_done(Connection *connection)
{
    if (connection->backlog || connection->state != CONNECTION_LEAVING)
        return;
    uv_shutdown_t *request = memory_new(1, sizeof *request);
    if (uv_shutdown(request, (uv_stream_t *)&connection->tcp, on_shut) != 0) {
        free(request);
        connection_drop(connection);
    }
}

static void release(Connection *connection, Buffer *buffer)
{
    if (connection->backlog->is_counted)
        connection->all->backlog_bytes -= buffer->count;
    free(buffer->items);
    *buffer = (Buffer){0};
}

static void free_backlog(Connection *connection)
{
    release(connection, &connection->backlog->writing);
    release(connection, &connection->backlog->waiting);
    free(connection->backlog);
    connection->backlog = NULL;
}

static void write_backlog(Connection *connection);

static void on_written(uv_write_t *request, int status)
{
    Connection *connection = (Connection *)request->handle;
    if (status != 0)
        connection_drop(connection);
    if (connection->state != CONNECTION_CLOSED && connection->backlog->waiting.count > 0) {
        write_backlog(connection);
    } else {
        free_backlog(connection);
        shut_if_done(connection);
    }
}

static void write_backlog(Connection *connection)
{
    Backlog *backlog = connection->backlog;
    release(connection, &backlog->writing);
    backlog->writing = backlog->waiting;
    backlog->waiting = (Buffer){0};
    uv_buf_t buffer = uv_buf_init((char *)backlog->writing.items, (unsigned)backlog->writing.count);
    if (uv_write(&backlog->write, (uv_stream_t *)&connection->tcp, &buffer, 1, on_written) != 0) {
        free_backlog(connection);
        connection_drop(connection);
    }
}

static size_t backlog_limit(const Connection *connection)
{
    if (connection_is_host(connection))
        return HOST_BACKLOG_MAX_BYTES;
    bool is_tight = connection->all->backlog_bytes > ALL_BACKLOGS_BYTES;
    return is_tight ? TIGHT_BACKLOG_MAX_BYTES : BACKLOG_MAX_BYTES;
}

static void add_to_backlog(Connection *connection, const uint8_t *bytes, size_t size)
{
    Backlog *backlog = connection->backlog;
    size_t held = backlog ? backlog->writing.count + backlog->waiting.count : 0;
    if (held + size > backlog_limit(connection)) {
        connection_drop(connection);
        return;
    }
    if (!backlog) {
        backlog = connection->backlog = memory_new(1, sizeof *backlog);
        backlog->is_counted = !connection_is_host(connection);
    }
    Buffer *waiting = &backlog->waiting;
    waiting->items = memory_grow(waiting->items, &waiting->capacity, waiting->count + size, 1);
    memcpy(waiting->items + waiting->count, bytes, size);
    waiting->count += size;
    if (backlog->is_counted)
        connection->all->backlog_bytes += size;
    if (held == 0)
        write_backlog(connection);
}

static void write_now(Connection *connection, const uint8_t *bytes, size_t size)
{
    if (size == 0 || connection->state >= CONNECTION_LEAVING)
        return;
    uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
    int written =
        connection->backlog ? 0 : uv_try_write((uv_stream_t *)&connection->tcp, &buffer, 1);
    if (written == UV_EAGAIN)
        written = 0;
    if (written < 0)
        connection_drop(connection);
    else if ((size_t)written < size)
        add_to_backlog(connection, bytes + written, size - (size_t)written);
}

void output_flush(Connection *connection)
{
    write_now(connection, connection->all->output, connection->all->output_size);
    connection->all->output_size = 0;
}

static void gather(Connection *connection, const void *bytes, size_t size)
{
    Connections *all = connection->all;
    if (size > WRITE_BYTES - all->output_size)
        output_flush(connection);
    if (size > WRITE_BYTES) {
        write_now(connection, bytes, size);
    } else if (size > 0) {
        memcpy(all->output + all->output_size, bytes, size);
        all->output_size += size;
    }
}

void output_websocket(Connection *connection, Opcode opcode, Bytes payload)
{
    uint8_t header[WEBSOCKET_HEADER_MAX_BYTES];
    gather(connection, header, websocket_write_header(header, opcode, payload.count));
    gather(connection, payload.items, payload.count);
}

static void gather_whole(Connection *connection, const Packet *packet)
{
    if (connection->transport == TRANSPORT_WEBSOCKET) {
        output_websocket(connection, OPCODE_BINARY, (Bytes){packet->bytes, packet->size});
        return;
    }
    uint8_t header[FRAME_HEADER_BYTES];
    frame_write_header(header, packet->size);
    gather(connection, header, sizeof header);
    gather(connection, packet->bytes, packet->size);
}

static void gather_message(Connection *connection, const Message *message)
{
    Packet *packet = codec_encode(message);
    gather_whole(connection, packet);
    packet_release(packet);
}

/* A browser shows a page nothing of a message until all of it has come. On a slow network the page
 * would take a long one for silence. */
void output_packet(Connection *connection, const Packet *packet)
{
    if (!connection->traits.pieces || packet->size <= 2 * (size_t)PIECE_BYTES) {
        gather_whole(connection, packet);
        return;
    }
    for (size_t at = 0; at < packet->size; at += PIECE_BYTES) {
        size_t left = packet->size - at;
        Piece piece = {{packet->bytes + at, left < PIECE_BYTES ? left : PIECE_BYTES},
                       (int64_t)packet->size};
        gather_message(connection, &(Message){MESSAGE_PIECE, .piece = piece});
    }
}

void output_receipt(Connection *connection)
{
    const WebSocketReader *reader = &connection->websocket;
    /* These are a new second's first bytes if the count of bytes is still an earlier one's. */
    bool is_due = connection->read_second != (uint32_t)(connection->all->driver->clock.now / 1000);
    if (connection->traits.pieces && is_due && reader->gathered + reader->received > 0)
        gather_message(connection, &(Message){MESSAGE_RECEIPT,
                                              .receipt = {reader->gathered + reader->received}});
}

void output_response(Connection *connection, const Response *response)
{
    gather(connection, response->head, response->head_size);
    gather(connection, response->body.items, response->body.count);
}

void output_ping(Connection *connection)
{
    if (connection->transport != TRANSPORT_WEBSOCKET)
        return;
    output_websocket(connection, OPCODE_PING, (Bytes){0});
    output_flush(connection);
}

void output_finish(Connection *connection)
{
    if (connection->state >= CONNECTION_LEAVING)
        return;
    if (connection->transport == TRANSPORT_WEBSOCKET) {
        int code = connection->all->stopping ? CLOSE_GOING_AWAY : connection->close_code;
        uint8_t payload[] = {(uint8_t)(code >> 8), (uint8_t)code};
        output_websocket(connection, OPCODE_CLOSE, (Bytes){payload, sizeof payload});
    }
    output_flush(connection);
    connection_leave(connection);
    shut_if_done(connection);
}

void output_turn_away(Connection *connection)
{
    const char *text = words_get(connection->all->language, "server.full");
    gather_message(connection, &(Message){MESSAGE_ERROR, .error = {code_name(CODE_FULL), text}});
    output_finish(connection);
    driver_step(connection->all->driver, (Event){.kind = EVENT_TURNED_AWAY});
}
