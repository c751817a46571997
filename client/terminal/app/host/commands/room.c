/* This room, the others, and the network. */
#include "client/terminal/app/host/commands/tables.h"
#include "client/terminal/app/host/lists.h"
#include "common/text/name.h"
#include "common/text/text.h"

static void lock(Call *call)
{
    call->request.lock.locked = true;
}

static void show_opened(Call *call, const Ok *reply)
{
    call_say(call, STYLE_GOOD, PHRASE("term.host.opened", reply->room));
}

static void switch_room(Call *call)
{
    Host *host = call->host;
    if (!call->arguments.text[0]) {
        report_rooms(host);
        return;
    }
    char code[NAME_SIZE];
    name_clean(call->arguments.text, code);
    char *key = name_key(code);
    for (size_t i = 0; i < host->console.rooms.count; i++) {
        const char *rest = line_after(host->console.rooms.items[i].room, key);
        if (rest && !rest[0]) {
            text_copy(host->console.rooms.items[i].room, host->next_room, sizeof host->next_room);
            call->status = HOST_SWITCH;
        }
    }
    free(key);
    if (call->status != HOST_SWITCH)
        call_refuse(call, PHRASE("error.no_room"));
}

static void use_address(Call *call)
{
    call->settled = !call->request.use_address.address;
    if (call->settled)
        report_addresses(call->host);
}

const Command room_commands[] = {
    {"lock", "", "", MESSAGE_LOCK, .prepare = lock},
    {"unlock", "", "", .type = MESSAGE_LOCK},
    {"lesson", "new lesson|new_lesson|new-lesson", "", .type = MESSAGE_NEW_LESSON},
    {"room", "rooms", "[CODE]", .prepare = switch_room, .raw = true},
    {"open", "open room|open_room|open-room", "[TITLE]", MESSAGE_OPEN_ROOM, .show = show_opened},
    {"close", "close room|close_room|close-room", "", .type = MESSAGE_CLOSE_ROOM},
    {"address", "network", "[ADDRESS]", MESSAGE_USE_ADDRESS, .prepare = use_address},
    {0},
};
