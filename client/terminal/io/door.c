/* The questions before a game. They are ordinary lines, so that the terminal's own editing, input
 * methods and screen readers all work. The door is seen over a short link as a guest. */
#include "client/terminal/io/door.h"

#include <string.h>

#include "client/terminal/io/uplink.h"
#include "common/base/number.h"
#include "common/text/text.h"

enum { MAX_NAMES = 200, COLUMNS = 3, COLUMN_WIDTH = 21 };

typedef struct {
    bool seen, many_rooms;
    Line title;
    char names[MAX_NAMES][NAME_SIZE];
    size_t count;
} Doorway;

static void hear(void *owner, const SessionEvent *event)
{
    Doorway *doorway = owner;
    if (!event->message || event->message->type != MESSAGE_DOOR || doorway->seen)
        return;
    const Door *door = &event->message->door;
    doorway->seen = true;
    doorway->many_rooms = door->many_rooms;
    doorway->title = line_of(door->title);
    for (size_t i = 0; i < door->names.count && doorway->count < MAX_NAMES; i++)
        if (!door->names.items[i].claimed)
            text_clean(door->names.items[i].name, doorway->names[doorway->count++], NAME_SIZE);
}

/* Gives the code of a refusal through `code`. */
static bool look(Terminal *terminal, const Destination *address, Doorway *doorway, Code *code,
                 Line *why)
{
    doorway->seen = false;
    doorway->count = 0;
    Hello hello = {.role = "guest",
                   .room = address->room[0] ? address->room : NULL,
                   .language = words_language_tag(terminal->language)};
    Session session;
    session_init(&session, &hello, terminal_seed(), hear, doorway);
    Uplink *link = uplink_open(terminal, address, &session);
    int64_t give_up_at = terminal_now() + UPLINK_CONNECT_MS + SESSION_GREETING_MS;
    while (!doorway->seen && !uplink_has_failed(link) && terminal_now() < give_up_at) {
        int64_t deadline = uplink_serve(link);
        terminal_wait(terminal, deadline < give_up_at ? deadline : give_up_at);
    }
    *why = uplink_failure(link);
    *code = session.code;
    uplink_close(link);
    session_free(&session);
    return doorway->seen;
}

static DoorStatus choose_room(Terminal *terminal, Destination *address, Doorway *doorway, Line *why)
{
    Printer printer = terminal_printer(terminal);
    Code code;
    bool seen = look(terminal, address, doorway, &code, why);
    if (!seen || !doorway->many_rooms || address->room[0])
        return seen ? DOOR_ANSWERED : DOOR_FAILED;
    for (Line answer; terminal_ask(terminal, SAY(terminal->language, "term.ask_room"), &answer);) {
        text_clean(answer.text, address->room, sizeof address->room);
        if (look(terminal, address, doorway, &code, why))
            return DOOR_ANSWERED;
        if (code != CODE_NO_ROOM)
            return DOOR_FAILED;
        printer_line(&printer, STYLE_PLAIN, *why);
    }
    return DOOR_CANCELLED;
}

static void list_names(Terminal *terminal, const Doorway *doorway)
{
    Printer printer = terminal_printer(terminal);
    printer_line(&printer, STYLE_PLAIN, doorway->title);
    size_t rows = doorway->count <= 10 ? doorway->count : (doorway->count + COLUMNS - 1) / COLUMNS;
    for (size_t row = 0; row < rows; row++) {
        Line line = {""};
        for (size_t i = row; i < doorway->count; i += rows) {
            /* A long name pushes its row along, since two may differ only at the end. */
            int padding =
                i + rows < doorway->count ? COLUMN_WIDTH - text_width(doorway->names[i]) : 0;
            line_add(&line, "",
                     line_format("%3d. %s%*s", (int)i + 1, doorway->names[i],
                                 padding > 0 ? padding : 0, "")
                         .text);
        }
        printer_line(&printer, STYLE_PLAIN, line);
    }
}

static DoorStatus choose_name(Terminal *terminal, const Doorway *doorway, char name[NAME_SIZE])
{
    Printer printer = terminal_printer(terminal);
    Line prompt = SAY(terminal->language, doorway->count ? "term.pick_name" : "term.ask_name");
    list_names(terminal, doorway);
    for (Line answer; terminal_ask(terminal, prompt, &answer);) {
        int64_t number = 0;
        if (doorway->count > 0 &&
            number_parse(answer.text, strlen(answer.text), &number) == NUMBER_OK) {
            if (number < 1 || number > (int64_t)doorway->count)
                continue;
            answer = line_of(doorway->names[number - 1]);
        }
        NameStatus status = name_clean(answer.text, name);
        if (status == NAME_OK)
            return DOOR_ANSWERED;
        printer_line(&printer, STYLE_PLAIN, line_say(terminal->language, name_refusal(status)));
    }
    return DOOR_CANCELLED;
}

DoorStatus door_ask(Terminal *terminal, Destination *address, char name[NAME_SIZE], Line *why)
{
    Doorway *doorway = memory_new(1, sizeof *doorway);
    DoorStatus status = choose_room(terminal, address, doorway, why);
    if (status == DOOR_ANSWERED) {
        SeatFile seat;
        seat_file_init(&seat, address);
        doorway->count +=
            seat_file_list(&seat, doorway->names + doorway->count, MAX_NAMES - doorway->count);
        status = choose_name(terminal, doorway, name);
    }
    free(doorway);
    return status;
}
