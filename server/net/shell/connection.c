/* A connection's stages, its timeouts and its end. */
#include "server/net/shell/connection.h"

#include <assert.h>

static void enqueue(Connection *link, Stage stage)
{
    Shell *shell = connection_shell(link);
    Queue *queue = &shell->queues[stage];
    link->stage = stage;
    link->since = shell->clock.now;
    link->older = queue->newest;
    link->newer = NULL;
    *(link->older ? &link->older->newer : &queue->oldest) = link;
    queue->newest = link;
    queue->count++;
}

static void dequeue(Connection *link)
{
    Queue *queue = &connection_shell(link)->queues[link->stage];
    *(link->older ? &link->older->newer : &queue->oldest) = link->newer;
    *(link->newer ? &link->newer->older : &queue->newest) = link->older;
    queue->count--;
}

void connection_move(Connection *link, Stage stage)
{
    assert(link->stage <= stage && stage < STAGE_CLOSED);
    dequeue(link);
    enqueue(link, stage);
}

Connection *connection_new(Shell *shell)
{
    Connection *link = memory_new(1, sizeof *link);
    uv_tcp_init(shell->loop, &link->tcp);
    link->tcp.data = shell;
    link->frame_limit = FRAME_MAX_BYTES;
    link->close_code = CLOSE_NORMAL;
    enqueue(link, STAGE_STRANGER);
    return link;
}

Connection *connection_find(const Shell *shell, LinkId id)
{
    Connection *link = shell->by_id[id & shell->id_mask];
    return link && link->id == id ? link : NULL;
}

void connection_open(Connection *link)
{
    Shell *shell = connection_shell(link);
    do
        link->id = ++shell->last_id;
    while (shell->by_id[link->id & shell->id_mask]);
    shell->by_id[link->id & shell->id_mask] = link;
    shell_step(shell, (Event){.kind = EVENT_OPENED,
                              .link = link->id,
                              .peer = link->peer,
                              .remote = link->remote});
}

void connection_check_welcome(Connection *link)
{
    const Game *game = connection_shell(link)->game;
    if (link->stage != STAGE_STRANGER || !game_has_welcomed(game, link->id))
        return;
    link->frame_limit = (uint32_t)game_frame_limit(game, link->id);
    connection_move(link, STAGE_MEMBER);
}

static void tell_game_of_end(Connection *link)
{
    if (link->id && connection_is_heard(link))
        shell_step(connection_shell(link), (Event){.kind = EVENT_CLOSED, .link = link->id});
}

static void forget_id(Connection *link)
{
    Shell *shell = connection_shell(link);
    tell_game_of_end(link);
    if (link->id)
        shell->by_id[link->id & shell->id_mask] = NULL;
    link->id = 0;
}

void connection_end(Connection *link, int close_code)
{
    if (!connection_is_heard(link))
        return;
    link->close_code = (uint16_t)close_code;
    tell_game_of_end(link);
    connection_move(link, STAGE_ENDED);
}

void connection_finish(Connection *link)
{
    if (link->stage >= STAGE_LEAVING)
        return;
    if (link->speech == SPEECH_WEBSOCKET) {
        int code = connection_shell(link)->stopping ? CLOSE_GOING_AWAY : link->close_code;
        uint8_t payload[] = {(uint8_t)(code >> 8), (uint8_t)code};
        output_websocket(link, OPCODE_CLOSE, (Bytes){payload, sizeof payload});
    }
    output_flush(link);
    if (link->stage == STAGE_CLOSED)
        return;
    forget_id(link);
    connection_move(link, STAGE_LEAVING);
    input_wake(link);
    output_shut(link);
}

static void on_closed(uv_handle_t *handle)
{
    input_free((Connection *)handle);
    free(handle);
}

void connection_drop(Connection *link)
{
    if (link->stage == STAGE_CLOSED)
        return;
    forget_id(link);
    dequeue(link);
    link->stage = STAGE_CLOSED;
    uv_close((uv_handle_t *)&link->tcp, on_closed);
}

int connections_count(const Shell *shell)
{
    int count = 0;
    for (Stage stage = 0; stage < STAGE_CLOSED; stage++)
        count += shell->queues[stage].count;
    return count;
}

/* `visit` may move its link to a later stage, and no other link. */
void connections_each(Shell *shell, Stage stage, void (*visit)(Connection *link))
{
    for (Connection *link = shell->queues[stage].oldest, *next; link; link = next) {
        next = link->newer;
        visit(link);
    }
}

static int64_t first_due(const Shell *shell, Stage stage)
{
    const Connection *oldest = shell->queues[stage].oldest;
    if (!oldest)
        return GAME_NEVER;
    if (stage == STAGE_MEMBER)
        return oldest->since + shell->options.silence_ms;
    return oldest->since + (stage == STAGE_ENDED ? LAST_WORDS_MS : shell_beat_ms(shell));
}

int64_t connections_due(const Shell *shell)
{
    int64_t due = GAME_NEVER;
    for (Stage stage = 0; stage < STAGE_CLOSED; stage++)
        if (first_due(shell, stage) < due)
            due = first_due(shell, stage);
    return due;
}

static void expire(Connection *link)
{
    if (link->stage == STAGE_MEMBER || link->stage == STAGE_LEAVING) {
        connection_drop(link);
        return;
    }
    if (link->speech == SPEECH_HTTP && link->http.head.count > 0) {
        Response response;
        site_refuse(HTTP_TIMEOUT, &response);
        output_response(link, &response);
    }
    connection_finish(link);
}

void connections_expire(Shell *shell)
{
    for (Stage stage = 0; stage < STAGE_CLOSED; stage++)
        while (first_due(shell, stage) <= shell->clock.now)
            expire(shell->queues[stage].oldest);
}

/* A browser answers these even while it lets a hidden page's timers sleep. */
static void ping(Connection *link)
{
    const Shell *shell = connection_shell(link);
    if (link->speech != SPEECH_WEBSOCKET ||
        shell->clock.now - link->since < shell_beat_ms(shell) / 2)
        return;
    output_websocket(link, OPCODE_PING, (Bytes){0});
    output_flush(link);
}

void connections_ping(Shell *shell)
{
    connections_each(shell, STAGE_MEMBER, ping);
}
