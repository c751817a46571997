/* The questions before a game. They are ordinary lines, so that the terminal's own editing, input
 * methods and screen readers all work. The names come from a short connection as a guest. */
#include "client/terminal/io/join_form.h"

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
} Choices;

static void hear(void *owner, const SessionEvent *event)
{
    Choices *choices = owner;
    if (!event->message || event->message->type != MESSAGE_DOOR || choices->seen)
        return;
    const Door *door = &event->message->door;
    choices->seen = true;
    choices->many_rooms = door->many_rooms;
    choices->title = line_of(door->title);
    for (size_t i = 0; i < door->names.count && choices->count < MAX_NAMES; i++)
        if (!door->names.items[i].claimed)
            text_clean(door->names.items[i].name, choices->names[choices->count++], NAME_SIZE);
}

/* Gives the code of a refusal through `code`. */
static bool fetch_choices(Terminal *terminal, const Destination *address, Choices *choices,
                          Code *code, Line *why)
{
    choices->seen = false;
    choices->count = 0;
    Hello hello = {.role = "guest",
                   .room = address->room[0] ? address->room : NULL,
                   .language = words_language_tag(terminal->language)};
    Session session;
    session_init(&session, &hello, terminal_seed(), hear, choices);
    Uplink *link = uplink_open(terminal, address, &session);
    int64_t give_up_at = terminal_now() + UPLINK_CONNECT_MS + SESSION_GREETING_MS;
    while (!choices->seen && !uplink_has_failed(link) && terminal_now() < give_up_at) {
        int64_t deadline = uplink_serve(link);
        terminal_wait(terminal, deadline < give_up_at ? deadline : give_up_at);
    }
    *why = uplink_failure(link);
    *code = session.code;
    uplink_close(link);
    session_free(&session);
    return choices->seen;
}

static FormStatus choose_room(Terminal *terminal, Destination *address, Choices *choices, Line *why)
{
    Printer printer = terminal_printer(terminal);
    Code code;
    bool seen = fetch_choices(terminal, address, choices, &code, why);
    if (!seen || !choices->many_rooms || address->room[0])
        return seen ? FORM_ANSWERED : FORM_FAILED;
    for (Line answer; terminal_ask(terminal, SAY(terminal->language, "term.ask_room"), &answer);) {
        text_clean(answer.text, address->room, sizeof address->room);
        if (fetch_choices(terminal, address, choices, &code, why))
            return FORM_ANSWERED;
        if (code != CODE_NO_ROOM)
            return FORM_FAILED;
        printer_line(&printer, STYLE_PLAIN, *why);
    }
    return FORM_CANCELLED;
}

static void list_names(Terminal *terminal, const Choices *choices)
{
    Printer printer = terminal_printer(terminal);
    printer_line(&printer, STYLE_PLAIN, choices->title);
    size_t rows = choices->count <= 10 ? choices->count : (choices->count + COLUMNS - 1) / COLUMNS;
    for (size_t row = 0; row < rows; row++) {
        Line line = {""};
        for (size_t i = row; i < choices->count; i += rows) {
            /* A long name pushes its row along, since two may differ only at the end. */
            int padding =
                i + rows < choices->count ? COLUMN_WIDTH - text_width(choices->names[i]) : 0;
            line_add(&line, "",
                     line_format("%3d. %s%*s", (int)i + 1, choices->names[i],
                                 padding > 0 ? padding : 0, "")
                         .text);
        }
        printer_line(&printer, STYLE_PLAIN, line);
    }
}

static FormStatus choose_name(Terminal *terminal, const Choices *choices, char name[NAME_SIZE])
{
    Printer printer = terminal_printer(terminal);
    Line prompt = SAY(terminal->language, choices->count ? "term.pick_name" : "term.ask_name");
    list_names(terminal, choices);
    for (Line answer; terminal_ask(terminal, prompt, &answer);) {
        int64_t number = 0;
        if (choices->count > 0 &&
            number_parse(answer.text, strlen(answer.text), &number) == NUMBER_OK) {
            if (number < 1 || number > (int64_t)choices->count)
                continue;
            answer = line_of(choices->names[number - 1]);
        }
        NameStatus status = name_clean(answer.text, name);
        if (status == NAME_OK)
            return FORM_ANSWERED;
        printer_line(&printer, STYLE_PLAIN, line_say(terminal->language, name_refusal(status)));
    }
    return FORM_CANCELLED;
}

FormStatus join_form_ask(Terminal *terminal, Destination *address, char name[NAME_SIZE], Line *why)
{
    Choices *choices = memory_new(1, sizeof *choices);
    FormStatus status = choose_room(terminal, address, choices, why);
    if (status == FORM_ANSWERED) {
        SeatFile seat;
        seat_file_init(&seat, address);
        choices->count +=
            seat_file_list(&seat, choices->names + choices->count, MAX_NAMES - choices->count);
        status = choose_name(terminal, choices, name);
    }
    free(choices);
    return status;
}
