/* From messages to bytes. A link's messages of one turn are gathered in a buffer that all links
 * share, and go out in one write with no allocation. Only what the kernel does not take is kept,
 * in a backlog with a limit; a reader that falls further behind is dropped. */
#include <string.h>

#include "server/net/shell/connection.h"

typedef ARRAY(uint8_t) Buffer;

struct Backlog {
    uv_write_t write;
    Buffer writing, waiting; /* libuv holds on to the first, so new bytes join the second */
    bool is_counted;         /* in the shell's backlog_bytes */
};

static void on_shut(uv_shutdown_t *request, int status)
{
    Connection *link = (Connection *)request->handle;
    free(request);
    link->shut = true;
    if (status != 0 || link->at_end_of_input)
        connection_drop(link);
}

void output_shut(Connection *link)
{
    if (link->backlog || link->stage != STAGE_LEAVING)
        return;
    uv_shutdown_t *request = memory_new(1, sizeof *request);
    if (uv_shutdown(request, (uv_stream_t *)&link->tcp, on_shut) != 0) {
        free(request);
        connection_drop(link);
    }
}

static void release(Connection *link, Buffer *buffer)
{
    if (link->backlog->is_counted)
        connection_shell(link)->backlog_bytes -= buffer->count;
    free(buffer->items);
    *buffer = (Buffer){0};
}

static void free_backlog(Connection *link)
{
    release(link, &link->backlog->writing);
    release(link, &link->backlog->waiting);
    free(link->backlog);
    link->backlog = NULL;
}

static void write_backlog(Connection *link);

static void on_written(uv_write_t *request, int status)
{
    Connection *link = (Connection *)request->handle;
    if (status != 0)
        connection_drop(link);
    if (link->stage != STAGE_CLOSED && link->backlog->waiting.count > 0) {
        write_backlog(link);
    } else {
        free_backlog(link);
        output_shut(link);
    }
}

static void write_backlog(Connection *link)
{
    Backlog *backlog = link->backlog;
    release(link, &backlog->writing);
    backlog->writing = backlog->waiting;
    backlog->waiting = (Buffer){0};
    uv_buf_t buffer = uv_buf_init((char *)backlog->writing.items, (unsigned)backlog->writing.count);
    if (uv_write(&backlog->write, (uv_stream_t *)&link->tcp, &buffer, 1, on_written) != 0) {
        free_backlog(link);
        connection_drop(link);
    }
}

static size_t backlog_limit(const Connection *link)
{
    if (connection_is_host(link))
        return HOST_BACKLOG_MAX_BYTES;
    bool is_tight = connection_shell(link)->backlog_bytes > ALL_BACKLOGS_BYTES;
    return is_tight ? TIGHT_BACKLOG_MAX_BYTES : BACKLOG_MAX_BYTES;
}

static void keep(Connection *link, const uint8_t *bytes, size_t size)
{
    Backlog *backlog = link->backlog;
    size_t held = backlog ? backlog->writing.count + backlog->waiting.count : 0;
    if (held + size > backlog_limit(link)) {
        connection_drop(link);
        return;
    }
    if (!backlog) {
        backlog = link->backlog = memory_new(1, sizeof *backlog);
        backlog->is_counted = !connection_is_host(link);
    }
    Buffer *waiting = &backlog->waiting;
    waiting->items = memory_grow(waiting->items, &waiting->capacity, waiting->count + size, 1);
    memcpy(waiting->items + waiting->count, bytes, size);
    waiting->count += size;
    if (backlog->is_counted)
        connection_shell(link)->backlog_bytes += size;
    if (held == 0)
        write_backlog(link);
}

static void write_now(Connection *link, const uint8_t *bytes, size_t size)
{
    if (size == 0 || link->stage >= STAGE_LEAVING)
        return;
    uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
    int written = link->backlog ? 0 : uv_try_write((uv_stream_t *)&link->tcp, &buffer, 1);
    if (written == UV_EAGAIN)
        written = 0;
    if (written < 0)
        connection_drop(link);
    else if ((size_t)written < size)
        keep(link, bytes + written, size - (size_t)written);
}

void output_flush(Connection *link)
{
    Shell *shell = connection_shell(link);
    write_now(link, shell->output + shell->output_written,
              shell->output_size - shell->output_written);
    shell->output_size = shell->output_written = 0;
}

static void output_bytes(Connection *link, const void *bytes, size_t size)
{
    Shell *shell = connection_shell(link);
    if (size > WRITE_BYTES - shell->output_size)
        output_flush(link);
    if (size > WRITE_BYTES) {
        write_now(link, bytes, size);
    } else if (size > 0) {
        memcpy(shell->output + shell->output_size, bytes, size);
        shell->output_size += size;
    }
}

void output_websocket(Connection *link, Opcode opcode, Bytes payload)
{
    uint8_t header[WEBSOCKET_HEADER_MAX_BYTES];
    output_bytes(link, header, websocket_write_header(header, opcode, payload.count));
    output_bytes(link, payload.items, payload.count);
}

size_t output_header(const Connection *link, const Packet *packet,
                     uint8_t out[PACKET_HEADER_MAX_BYTES])
{
    if (link->speech == SPEECH_WEBSOCKET)
        return websocket_write_header(out, OPCODE_BINARY, packet->size);
    frame_write_header(out, packet->size);
    return FRAME_HEADER_BYTES;
}

void output_packet(Connection *link, const Packet *packet)
{
    uint8_t header[PACKET_HEADER_MAX_BYTES];
    output_bytes(link, header, output_header(link, packet, header));
    output_bytes(link, packet->bytes, packet->size);
}

void output_response(Connection *link, const Response *response)
{
    output_bytes(link, response->head, response->head_size);
    output_bytes(link, response->body.items, response->body.count);
}
