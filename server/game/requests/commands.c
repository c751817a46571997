#include "server/game/requests/commands.h"

#include "protocol/limits.h"
#include "protocol/schema.h"
#include "server/game/flow/presence.h"
#include "server/game/requests/handlers.h"
#include "server/game/state/job.h"

/* Requests that were sent at the allowed rate can arrive this much closer together. */
enum { REQUEST_JITTER_MS = 500 };

static const Command *const tables[] = {
    answer_commands, hello_commands,  practice_commands, match_commands, seat_commands,
    room_commands,   roster_commands, record_commands,   deck_commands,  trouble_commands,
    table_commands,  pupil_commands,  game_commands};

/* NULL for a message that is no request. */
static const Command *command_for(MessageType type)
{
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        for (const Command *command = tables[i]; command->handler != NULL; command++)
            if (command->type == type)
                return command;
    return NULL;
}

static bool may_send(Role role, MessageType type)
{
    Sender sender = schema_of(type)->sender;
    return sender == SENDER_ANYONE || role == (sender == SENDER_HOST ? ROLE_HOST : ROLE_PLAYER);
}

static bool refuse(Request *request, Code code, Phrase why)
{
    request_refuse(request, code, why);
    return false;
}

static bool within_rate(Request *request)
{
    Link *link = request->link;
    int64_t now = request->game->now;
    bool host = link->role == ROLE_HOST;
    int every_ms = 1000 / (host ? HOST_PER_SECOND : PLAYER_PER_SECOND);
    int burst = (host ? HOST_BURST : PLAYER_BURST) + REQUEST_JITTER_MS / every_ms;
    if (link->role == ROLE_STRANGER)
        return true;
    if (now >= link->requests.full_at)
        link->refusals = 0;
    if (link->waiting_bytes <= WAITING_MAX_BYTES &&
        allowance_spend(&link->requests, now, burst, every_ms))
        return true;
    if (++link->refusals < REFUSALS_MAX)
        return refuse(request, CODE_SLOW_DOWN, PHRASE("error.slow_down"));
    presence_refuse(request->game, link, CODE_SLOW_DOWN, PHRASE("error.slow_down"));
    return false;
}

/* Whether the request is well formed and its sender may make it. If not, it is refused. */
static bool is_allowed(Request *request, Decoded decoded)
{
    const Message *message = &request->message;

    Role role = request->link->role;
    bool hello = message->type == MESSAGE_HELLO;
    if (message->type == MESSAGE_UNKNOWN && decoded.status == DECODE_BAD_FIELD)
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.bad_field", decoded.field));
    if (hello != (role == ROLE_STRANGER))
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.hello_first"));
    if (command_for(message->type) == NULL)
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.unknown_type"));
    if (!may_send(role, message->type))
        return refuse(request, CODE_FORBIDDEN,
                      PHRASE("error.forbidden", schema_of(message->type)->name));
    /* Another version's `hello` may have other fields, so the version is judged first. */
    if (hello && message->hello.version != PROTOCOL_VERSION &&
        (message->hello.version != 0 || decoded.status == DECODE_OK))
        return refuse(request, CODE_VERSION, PHRASE("error.version", PROTOCOL_VERSION));
    if (decoded.status == DECODE_BAD_FIELD)
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.bad_field", decoded.field));
    if (!hello && !message->id.set)
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.bad_field", "id"));
    return true;
}

static void run(Request *request)
{
    const Command *command = command_for(request->message.type);
    const Link *link = request->link;
    Room *room = request->room = link->room;
    request->seat = link->seat;
    request->awaiting = false;
    /* A script may give its commands and hang up; a player's requests die with their link. */
    if (request->game->stopping || (link->gone && (link->role != ROLE_HOST || room == NULL)))
        return;
    if (room != NULL && (command->phases & 1u << room->phase) == 0)
        refuse(request, CODE_WRONG_PHASE, PHRASE("error.no_match"));
    else
        command->handler(request);
}

static void add_waiting(Link *link, const Request *request)
{
    Request *kept = memory_new(1, sizeof *kept);
    *kept = *request;
    if (link->first_waiting == NULL)
        link->first_waiting = kept;
    else
        link->last_waiting->next = kept;
    link->last_waiting = kept;
    link->waiting_bytes += kept->size;
}

static void drop_first_waiting(Link *link)
{
    Request *request = link->first_waiting;
    link->first_waiting = request->next;
    link->waiting_bytes -= request->size;
    arena_free(&request->arena);
    free(request);
}

void commands_receive(Game *game, Link *link, Bytes frame)
{
    Request request = {.game = game, .link = link, .size = sizeof request + frame.count};
    Decoded decoded = codec_decode(frame.items, frame.count, &request.arena, &request.message);
    if (decoded.status == DECODE_BAD_FRAME) {
        presence_refuse(game, link, CODE_BAD_FRAME, PHRASE("error.bad_frame"));
    } else if (within_rate(&request) && is_allowed(&request, decoded)) {
        /* An answer never waits behind a hint. */
        request.awaiting = link->first_waiting != NULL && request.message.type != MESSAGE_SUBMIT;
        if (!request.awaiting)
            run(&request);
    }
    if (request.awaiting)
        add_waiting(link, &request);
    else
        arena_free(&request.arena);
}

void commands_resume(Job *job)
{
    Link *link = job->asker;
    link->first_waiting->job = job;
    while (link->first_waiting != NULL) {
        Request *request = link->first_waiting;
        run(request);
        request->job = NULL;
        if (request->awaiting)
            break;
        drop_first_waiting(link);
    }
    job_free(job);
}

void commands_take_answer(Game *game, Query *query)
{
    Request request;
    if (request_take_answer(game, query, &request))
        run(&request);
    arena_free(&request.arena);
}

void commands_abandon(Link *link)
{
    while (link->first_waiting != NULL)
        drop_first_waiting(link);
}
