#include "server/game/commands.h"

#include "protocol/limits.h"
#include "protocol/schema.h"
#include "server/game/handlers.h"
#include "server/game/link.h"
#include "server/game/room.h"

/* Requests that were sent at the allowed rate can arrive this much closer together. */
enum { REQUEST_JITTER_MS = 500 };

enum {
    STRANGER = 1 << ROLE_STRANGER,
    PLAYER = 1 << ROLE_PLAYER,
    HOST = 1 << ROLE_HOST,
    ANYONE = PLAYER | HOST | 1 << ROLE_SCREEN | 1 << ROLE_GUEST,

    ALWAYS = 0xff,
    IN_MATCH = ALWAYS & ~(1 << PHASE_LOBBY),
    RUNNING = IN_MATCH & ~(1 << PHASE_OVER),
};

typedef struct {
    Handler *handler;
    unsigned roles, phases;
} Command;

static const Command commands[MESSAGE_TYPE_COUNT] = {
    [MESSAGE_HELLO] = {handle_hello, STRANGER, ALWAYS},
    [MESSAGE_PING] = {request_ok, ANYONE, ALWAYS},

    /* Resends and lateness come before a pause, so these look at the phase themselves. */
    [MESSAGE_SUBMIT] = {handle_submit, PLAYER, ALWAYS},
    [MESSAGE_GIVE_UP] = {handle_give_up, PLAYER, ALWAYS},
    [MESSAGE_HINT] = {handle_hint, PLAYER, ALWAYS},
    [MESSAGE_SKIP] = {handle_skip, PLAYER, ALWAYS},
    [MESSAGE_CLAIM] = {handle_claim, PLAYER, ALWAYS},
    [MESSAGE_LAST_STEP] = {handle_last_step, PLAYER, ALWAYS},
    [MESSAGE_LEAVE] = {handle_leave, PLAYER, ALWAYS},

    [MESSAGE_SOLO_DEAL] = {handle_solo_deal, ANYONE, ALWAYS},
    [MESSAGE_SOLO_SUBMIT] = {handle_solo_submit, ANYONE, ALWAYS},
    [MESSAGE_SOLO_GIVE_UP] = {handle_solo_give_up, ANYONE, ALWAYS},
    [MESSAGE_SOLO_HINT] = {handle_solo_hint, ANYONE, ALWAYS},

    [MESSAGE_CONFIGURE] = {handle_configure, HOST, ALWAYS},
    [MESSAGE_START] = {handle_start, HOST, ALWAYS},
    [MESSAGE_DEAL] = {handle_deal, HOST, ALWAYS},
    [MESSAGE_NEXT] = {handle_next, HOST, ALWAYS},
    [MESSAGE_REVEAL] = {handle_reveal, HOST, ALWAYS},
    [MESSAGE_END] = {handle_end, HOST, ALWAYS},
    [MESSAGE_PAUSE] = {handle_pause, HOST, RUNNING},
    [MESSAGE_RESUME] = {handle_resume, HOST, RUNNING},
    [MESSAGE_ADD_TIME] = {handle_add_time, HOST, RUNNING},
    [MESSAGE_DECK] = {handle_deck, HOST, ALWAYS},

    [MESSAGE_RENAME] = {handle_rename, HOST, ALWAYS},
    [MESSAGE_REMOVE] = {handle_remove, HOST, ALWAYS},
    [MESSAGE_READMIT] = {handle_readmit, HOST, ALWAYS},
    [MESSAGE_RELEASE] = {handle_release, HOST, ALWAYS},
    [MESSAGE_CORRECT] = {handle_correct, HOST, IN_MATCH},
    [MESSAGE_MORE_TIME] = {handle_more_time, HOST, ALWAYS},

    [MESSAGE_LOCK] = {handle_lock, HOST, ALWAYS},
    [MESSAGE_NEW_LESSON] = {handle_new_lesson, HOST, ALWAYS},
    [MESSAGE_OPEN_ROOM] = {handle_open_room, HOST, ALWAYS},
    [MESSAGE_CLOSE_ROOM] = {handle_close_room, HOST, ALWAYS},
    [MESSAGE_USE_ADDRESS] = {handle_use_address, HOST, ALWAYS},
    [MESSAGE_SAVE_ROSTER] = {handle_save_roster, HOST, ALWAYS},
    [MESSAGE_USE_ROSTER] = {handle_use_roster, HOST, ALWAYS},
    [MESSAGE_ERASE] = {handle_erase, HOST, ALWAYS},

    [MESSAGE_READ_ROSTER] = {request_ask_store, HOST, ALWAYS},
    [MESSAGE_LIST_MATCHES] = {request_ask_store, HOST, ALWAYS},
    [MESSAGE_LIST_PUPILS] = {request_ask_store, HOST, ALWAYS},
    [MESSAGE_MATCH_REPORT] = {request_ask_store, HOST, ALWAYS},
    [MESSAGE_PUPIL_REPORT] = {request_ask_store, HOST, ALWAYS},
    [MESSAGE_ATTEMPT_LOG] = {request_ask_store, HOST, ALWAYS},
    [MESSAGE_EXPORT] = {request_ask_store, HOST, ALWAYS},
};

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
    link_refuse(request->game, link, CODE_SLOW_DOWN, PHRASE("error.slow_down"));
    return false;
}

/* Whether the request is well formed and its sender may make it. If not, it is refused. */
static bool is_allowed(Request *request, Decoded decoded)
{
    const Message *message = &request->message;
    const Command *command = &commands[message->type];
    Role role = request->link->role;
    bool hello = message->type == MESSAGE_HELLO;
    if (message->type == MESSAGE_UNKNOWN && decoded.status == DECODE_BAD_FIELD)
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.bad_field", decoded.field));
    if (hello != (role == ROLE_STRANGER))
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.hello_first"));
    if (command->handler == NULL)
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.unknown_type"));
    if ((command->roles & 1u << role) == 0)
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
    const Command *command = &commands[request->message.type];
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
        link_refuse(game, link, CODE_BAD_FRAME, PHRASE("error.bad_frame"));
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

void commands_abandon(Link *link)
{
    while (link->first_waiting != NULL)
        drop_first_waiting(link);
}
