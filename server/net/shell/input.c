/* From a connection's bytes to events and HTTP responses. All links read into one buffer, so an
 * idle one holds none. A link that sends too much rests, and TCP makes its peer wait. */
#include <string.h>

#include "server/net/shell/connection.h"

static bool is_known_to_game(Connection *link)
{
    return link->id != 0 || listener_admit(link);
}

static void take_frame(Connection *link, Bytes frame)
{
    if (!is_known_to_game(link))
        return;
    shell_step(connection_shell(link),
               (Event){.kind = EVENT_FRAME, .link = link->id, .frame = frame});
    connection_check_welcome(link);
}

static void refuse_frame(Connection *link, int close_code)
{
    if (!is_known_to_game(link))
        return;
    shell_step(connection_shell(link), (Event){.kind = EVENT_BAD_FRAME, .link = link->id});
    connection_end(link, close_code);
}

/* Each read_ function takes one item from `input`, and returns whether there may be another. */
static bool read_frames(Connection *link, Bytes *input)
{
    Bytes frame;
    FrameStatus status = frame_read(&link->frames, input, link->frame_limit, &frame);
    if (status == FRAME_READY)
        take_frame(link, frame);
    else if (status == FRAME_TOO_LONG)
        refuse_frame(link, CLOSE_TOO_BIG);
    return status == FRAME_READY;
}

static bool read_websocket(Connection *link, Bytes *input)
{
    WebSocketItem item = websocket_read(&link->websocket, input, link->frame_limit);
    if (item.status == WEBSOCKET_MESSAGE)
        take_frame(link, item.payload);
    else if (item.status == WEBSOCKET_PING)
        output_websocket(link, OPCODE_PONG, item.payload);
    else if (item.status == WEBSOCKET_REFUSED)
        refuse_frame(link, item.code);
    else if (item.status == WEBSOCKET_CLOSED)
        connection_end(link, item.code);
    return item.status != WEBSOCKET_INCOMPLETE;
}

static bool read_http(Connection *link, Bytes *input)
{
    HttpRequest request;
    HttpStatus status = http_read(&link->http, input, &request);
    bool is_tight = connection_shell(link)->queues[STAGE_STRANGER].count > STRANGERS_MANY;
    if (status == HTTP_INCOMPLETE && is_tight && link->http.head.count > FRAME_MAX_BYTES)
        status = HTTP_HEAD_TOO_LARGE;
    if (status == HTTP_INCOMPLETE)
        return false;
    Response response;
    if (status == HTTP_OK) {
        request.last |= ++link->requests == HTTP_REQUESTS_MAX;
        site_answer(connection_shell(link)->site, &request, &response);
    } else {
        site_refuse(status, &response);
    }
    connection_move(link, STAGE_STRANGER);
    output_response(link, &response);
    if (response.last) {
        connection_finish(link);
    } else if (response.status == HTTP_SWITCHING) {
        http_reader_free(&link->http);
        link->speech = SPEECH_WEBSOCKET;
        link->websocket = (WebSocketReader){0};
    }
    return true;
}

static void read_all(Connection *link, Bytes input);

static bool read_first_bytes(Connection *link, Bytes *input)
{
    if (input->count == 0)
        return false;
    link->first.bytes[link->first.count++] = *input->items++;
    input->count--;
    link->speech = sniff(link->first.bytes, link->first.count);
    if (link->speech == SPEECH_UNKNOWN)
        return true;

    uint8_t bytes[SNIFF_BYTES];
    Bytes first = {memcpy(bytes, link->first.bytes, SNIFF_BYTES), link->first.count};
    memset(&link->first, 0, sizeof link->first); /* which makes any of the readers ready */
    read_all(link, first);
    return true;
}

static bool read_next(Connection *link, Bytes *input)
{
    switch (link->speech) {
    case SPEECH_UNKNOWN:
        return read_first_bytes(link, input);
    case SPEECH_FRAMES:
        return read_frames(link, input);
    case SPEECH_HTTP:
        return read_http(link, input);
    case SPEECH_WEBSOCKET:
        return read_websocket(link, input);
    case SPEECH_TLS:
        connection_finish(link); /* at once, so that the browser falls back to HTTP */
        break;
    }
    return false;
}

static void read_all(Connection *link, Bytes input)
{
    while (connection_is_heard(link) && read_next(link, &input))
        continue;
}

static void charge(Connection *link, size_t size)
{
    Shell *shell = connection_shell(link);
    int64_t second = shell->clock.now / 1000;
    if (link->read_second != (uint32_t)second) {
        link->read_second = (uint32_t)second;
        link->read_bytes = 0;
    }
    link->read_bytes += (uint32_t)size;
    /* Throwing input away is cheap, and a peer may not read until it has sent everything. */
    bool is_cheap = connection_is_host(link) || !connection_is_heard(link);
    if (link->read_bytes < (is_cheap ? HOST_READ_BYTES_PER_SECOND : READ_BYTES_PER_SECOND))
        return;
    link->resting = true;
    uv_read_stop((uv_stream_t *)&link->tcp);
    if (shell->rest_due == GAME_NEVER)
        shell->rest_due = (second + 1) * 1000;
}

static void take_end_of_input(Connection *link)
{
    link->at_end_of_input = true;
    uv_read_stop((uv_stream_t *)&link->tcp);
    if (link->shut)
        connection_drop(link);
    else
        connection_end(link, CLOSE_NORMAL);
}

static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    *buffer = uv_buf_init((char *)connection_shell((Connection *)handle)->input, READ_BYTES);
}

static void on_read(uv_stream_t *stream, ssize_t size, const uv_buf_t *buffer)
{
    Connection *link = (Connection *)stream;
    shell_now(connection_shell(link));
    if (size == UV_EOF) {
        take_end_of_input(link);
    } else if (size < 0) {
        connection_drop(link);
    } else if (size > 0) {
        if (link->stage == STAGE_MEMBER)
            connection_move(link, STAGE_MEMBER);
        read_all(link, (Bytes){(const uint8_t *)buffer->base, (size_t)size});
        output_flush(link);
        if (!connection_is_heard(link))
            input_free(link);
        if (link->stage != STAGE_CLOSED)
            charge(link, (size_t)size);
    }
}

void input_start(Connection *link)
{
    if (uv_read_start((uv_stream_t *)&link->tcp, on_allocate, on_read) != 0)
        connection_drop(link);
}

void input_wake(Connection *link)
{
    if (!link->resting)
        return;
    link->resting = false;
    input_start(link);
}

void input_free(Connection *link)
{
    if (link->speech == SPEECH_FRAMES)
        frame_reader_free(&link->frames);
    else if (link->speech == SPEECH_HTTP)
        http_reader_free(&link->http);
    else if (link->speech == SPEECH_WEBSOCKET)
        websocket_reader_free(&link->websocket);
}
