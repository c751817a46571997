/* The teacher's commands about whole rooms, and the server's address. */
#include <string.h>

#include "server/game/flow/presence.h"
#include "server/game/people/room.h"
#include "server/game/requests/handlers.h"
#include "server/game/state/journal.h"

static void handle_lock(Request *request)
{
    Room *room = request->room;
    room->locked = request->message.lock.locked;
    room->stale |= STALE_CONSOLE | STALE_DOOR;
    journal_room(room, false);
    request_ok(request);
}

static void handle_new_lesson(Request *request)
{
    request->game->refusal_warning.key = NULL;
    presence_new_lesson(request->room);
    request_ok(request);
}

static void handle_open_room(Request *request)
{
    Game *game = request->game;
    const char *title = request->message.open_room.title;
    if (game->rooms.count >= ROOMS_MAX) {
        request_refuse(request, CODE_FULL, PHRASE("error.too_many_rooms", ROOMS_MAX));
        return;
    }
    if (title == NULL || *title == '\0')
        title = NULL;
    else if ((title = request_read_name(request, title)) == NULL)
        return;
    const Room *room = room_open(game, title);
    room_touch_all(game, STALE_PROGRESS | STALE_CONSOLE | STALE_DOOR);
    request_ok_with(request, (Ok){.room = room->code});
}

static void handle_close_room(Request *request)
{
    Game *game = request->game;
    Room *room = request->room;
    if (game->rooms.count == 1) {
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.last_room"));
        return;
    }
    presence_new_lesson(room);
    journal_room(room, true);
    request_ok(request);
    for (int role = 0; role < ROLE_COUNT; role++)
        while (room->links[role].count > 0)
            presence_refuse(game, room->links[role].items[0], CODE_NO_ROOM,
                            PHRASE("error.room_closed"));
    presence_free_room(room);
    room_touch_all(game, STALE_PROGRESS | STALE_CONSOLE | STALE_DOOR);
}

static void handle_use_address(Request *request)
{
    Network *network = &request->game->network;
    for (size_t i = 0; i < network->addresses.count; i++) {
        if (strcmp(network->addresses.items[i], request->message.use_address.address) == 0) {
            free(network->chosen);
            network->chosen = memory_copy_text(network->addresses.items[i]);
            room_touch_all(request->game, STALE_STATE | STALE_CONSOLE);
            request_ok(request);
            return;
        }
    }
    request_refuse(request, CODE_NOT_FOUND, PHRASE("error.no_address"));
}

const Command room_commands[] = {
    {MESSAGE_LOCK, handle_lock, ALWAYS},
    {MESSAGE_NEW_LESSON, handle_new_lesson, ALWAYS},
    {MESSAGE_OPEN_ROOM, handle_open_room, ALWAYS},
    {MESSAGE_CLOSE_ROOM, handle_close_room, ALWAYS},
    {MESSAGE_USE_ADDRESS, handle_use_address, ALWAYS},
    {0},
};
