/* Coming and going: `hello` for each role, `set_avatar` and `leave`. A refused `hello` closes the
 * link. */
#include <string.h>

#include "protocol/avatar.h"
#include "server/game/flow/crowding.h"
#include "server/game/flow/presence.h"
#include "server/game/people/gate.h"
#include "server/game/people/link.h"
#include "server/game/people/room.h"
#include "server/game/people/roster.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/requests/handlers.h"

static void *refuse(Request *request, Code code, Phrase why)
{
    request_refuse(request, code, why);
    return NULL;
}

/* A limit that keeps someone out is the teacher's business too. */
static void *refuse_at_limit(Request *request, const char *key, int limit)
{
    room_warn_of_refusal(request->game, PHRASE(key, limit));
    return refuse(request, CODE_FULL, PHRASE("error.full"));
}

static Role role_named(const char *name)
{
    static const char *const names[ROLE_COUNT] = {
        [ROLE_GUEST] = "guest", [ROLE_SCREEN] = "screen", [ROLE_PLAYER] = "player", "host"};
    for (int role = ROLE_GUEST; role < ROLE_COUNT; role++)
        if (strcmp(name != NULL ? name : "player", names[role]) == 0)
            return (Role)role;
    return ROLE_STRANGER;
}

static bool key_is_right(Request *request)
{
    GateAnswer answer = gate_try(request->game, request->link, request->message.hello.key);
    if (answer == GATE_WRONG_KEY)
        refuse(request, CODE_FORBIDDEN, PHRASE("error.wrong_key"));
    else if (answer == GATE_TOO_MANY_KEYS)
        refuse(request, CODE_SLOW_DOWN, PHRASE("error.too_many_keys"));
    return answer == GATE_OPEN;
}

static Room *room_asked_for(Request *request)
{
    Room *room = room_with_code(request->game, request->message.hello.room);
    return room != NULL ? room : refuse(request, CODE_NO_ROOM, PHRASE("error.no_room"));
}

static Seat *unless_removed(Request *request, Seat *seat)
{
    return seat->status != SEAT_REMOVED ? seat
                                        : refuse(request, CODE_REMOVED, PHRASE("error.removed"));
}

static Seat *returning_player(Request *request)
{
    Seat *seat = seat_with_token(request->game, request->message.hello.token);
    if (seat == NULL)
        return refuse(request, CODE_BAD_TOKEN, PHRASE("error.bad_token"));
    seat_set_nonce(seat, NULL);
    return unless_removed(request, seat);
}

static Seat *new_player(Request *request)
{
    Game *game = request->game;
    Room *room = room_asked_for(request);
    const char *name =
        room != NULL ? request_read_name(request, request->message.hello.name) : NULL;
    if (name == NULL)
        return NULL;
    Seat *seat = index_get(&room->seats_by_name, roster_name_key(name));
    bool waits = seat != NULL && seat->status == SEAT_RELEASED;
    Pupil *pupil = short_names_find(room->roster, name);
    if (pupil == NULL)
        pupil = roster_pupil_named(room->roster, roster_name_key(name));
    if (pupil == NULL)
        pupil = waits ? seat->pupil : roster_pupil_meant(room->roster, name);
    const Seat *held = pupil != NULL ? roster_held_seat(pupil) : NULL;
    if (held != NULL)
        return refuse(request, CODE_NAME_TAKEN,
                      PHRASE(held->room == room ? "error.name_taken" : "error.name_elsewhere",
                             pupil_public_name(pupil)));
    if (pupil != NULL)
        seat = roster_seat_in(pupil, room);
    if (seat != NULL && seat->status == SEAT_RELEASED) {
        seat_set_status(seat, SEAT_ACTIVE);
        return seat;
    }
    if (room->locked)
        return refuse(request, CODE_LOCKED, PHRASE("error.locked"));
    if (!crowding_find_seat(room, request->link))
        return refuse_at_limit(request, "notice.room_full", game->max_players);
    if (!crowding_find_link(game, request->link, ROLE_PLAYER))
        return refuse_at_limit(request, "notice.server_full", game->max_links);
    return seat_new(room, pupil != NULL ? pupil->name : name, pupil);
}

static bool is_fit_nonce(const char *nonce)
{
    size_t characters = 0;
    for (; *nonce != '\0'; nonce++)
        characters += (*nonce & 0xc0) != 0x80;
    return characters >= NONCE_LEAST && characters <= NONCE_MOST;
}

/* A `welcome` can be lost with its token. The nonce tells a second try from a second pupil. */
static Seat *joining_player(Request *request)
{
    const char *nonce = request->message.hello.nonce;
    if (nonce != NULL && !is_fit_nonce(nonce))
        return refuse(request, CODE_BAD_MESSAGE, PHRASE("error.nonce", NONCE_LEAST, NONCE_MOST));
    Seat *seat = nonce != NULL ? seat_with_nonce(request->game, nonce) : NULL;
    if (seat != NULL)
        return unless_removed(request, seat);
    seat = new_player(request);
    if (seat != NULL)
        seat_set_nonce(seat, nonce);
    return seat;
}

static Room *room_for_onlooker(Request *request, Role role)
{
    if (role == ROLE_HOST && !key_is_right(request))
        return NULL;
    Room *room = room_asked_for(request);
    if (room != NULL && role != ROLE_HOST &&
        !crowding_find_link(request->game, request->link, role))
        return refuse_at_limit(request, "notice.server_full", request->game->max_links);
    return room;
}

static void handle_hello(Request *request)
{
    const Hello *hello = &request->message.hello;
    Role role = role_named(hello->role);
    Seat *seat = NULL;
    Room *room = NULL;
    link_set_language(request->game, request->link, hello->language);
    request->link->shows_faces = hello->faces;
    request->link->heartbeat = hello->heartbeat;
    request->link->pieces = hello->pieces;
    if (role == ROLE_STRANGER) {
        refuse(request, CODE_BAD_MESSAGE,
               PHRASE("error.choice", "role", "player|host|screen|guest"));
    } else if (role == ROLE_PLAYER) {
        bool returning = hello->token != NULL && *hello->token != '\0';
        seat = returning ? returning_player(request) : joining_player(request);
        room = seat != NULL ? seat->room : NULL;
    } else {
        room = room_for_onlooker(request, role);
    }
    if (room == NULL)
        return;
    presence_enter(request->link, room, role, seat);
}

static void handle_leave(Request *request)
{
    request_ok(request);
    presence_shut_out(request->seat, SEAT_RELEASED);
}

static void handle_set_avatar(Request *request)
{
    Seat *seat = request->seat;
    int number = avatar_number(request->message.set_avatar.avatar);
    if (number == 0) {
        request_refuse(request, CODE_BAD_MESSAGE, PHRASE("error.no_avatar"));
        return;
    }
    seat->profile->keepsakes.avatar = number;
    seat_save_profile(seat);
    seat_touch(seat);
    request->room->stale |= STALE_PROGRESS;
    request_ok(request);
}

const Command hello_commands[] = {
    {MESSAGE_HELLO, handle_hello, ALWAYS},
    {MESSAGE_PING, request_ok, ALWAYS},
    {MESSAGE_SET_AVATAR, handle_set_avatar, ALWAYS},
    {MESSAGE_LEAVE, handle_leave, ALWAYS},
    {0},
};
