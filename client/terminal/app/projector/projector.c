/* What the projector does with the server's messages. */
#include "client/terminal/app/projector/projector.h"

#include "client/terminal/app/view/describe.h"

static void forget_walls(Projector *projector)
{
    while (projector->wall_count > 0)
        arena_free(&projector->wall_arenas[--projector->wall_count]);
    projector->walls[0] = (Wall){0};
}

static void keep_wall(Projector *projector, const SessionEvent *event)
{
    if (event->message->wall.part <= 1)
        forget_walls(projector);
    if (projector->wall_count == PROJECTOR_MAX_WALLS)
        return;
    projector->walls[projector->wall_count] = event->message->wall;
    session_keep(event, &projector->wall_arenas[projector->wall_count++]);
}

/* A skipped or called hand gets no time for its reveal. */
static Line last_hand(const Projector *projector, const State *before)
{
    const Wall *wall = &projector->walls[0];
    Language language = projector->language;
    bool cut_short = word_is(before->outcome, "skipped") || word_is(before->outcome, "called");
    if (!cut_short || before->own_hands || projector->wall_count == 0 ||
        wall->round != before->round)
        return line_of("");
    Line cards = describe_cards(language, wall->cards, wall->faces);
    return wall->methods.count == 0 ? SAY(language, "term.last_impossible", cards.text)
                                    : SAY(language, "term.last_answer", cards.text,
                                          line_maths(language, wall->methods.items[0].expr).text);
}

static void note_change(Projector *projector, const State *after, int64_t now)
{
    const State *before = &projector->room.state;
    if (after->round != before->round)
        projector->note = last_hand(projector, before);
    else if (room_view_claim_failed(before, after))
        projector->note = SAY(projector->language, "ui.buzzer.failed");
    else if (after->claim || before->claim)
        projector->note = line_of("");
    else
        return;
    projector->note_until = now + PROJECTOR_NOTE_MS;
}

static void print_news(Projector *projector, const SessionEvent *event)
{
    const Printer *printer = projector->printer;
    const RoomView *room = &projector->room;
    if (!event->message) {
        printer_line(printer, STYLE_BAD, SAY(printer->language, "term.offline"));
        return;
    }
    MessageType type = event->message->type;
    room_view_keep(&projector->room, event);
    if (type == MESSAGE_BOARD && !projector->invited)
        printer_line(printer, STYLE_PLAIN,
                     SAY(printer->language, "term.host.join_at", room->board.url));
    projector->invited |= type == MESSAGE_BOARD;
    if (room->phase != VIEW_UNSEEN)
        printer_room(printer, room, &projector->told);
}

static void hear(void *owner, const SessionEvent *event)
{
    Projector *projector = owner;
    const Message *message = event->message;
    if (event->request)
        return;
    if (projector->printer) {
        print_news(projector, event);
    } else if (message && message->type == MESSAGE_WALL) {
        keep_wall(projector, event);
    } else if (message) {
        if (message->type == MESSAGE_STATE)
            note_change(projector, &message->state, event->now);
        room_view_keep(&projector->room, event);
    }
}

Projector *projector_new(const char *room, Language language, const Printer *printer, uint64_t seed)
{
    Projector *projector = memory_new(1, sizeof *projector);
    Hello hello = {.role = "screen", .room = room, .language = words_language_tag(language)};
    session_init(&projector->session, &hello, seed, hear, projector);
    projector->language = language;
    projector->printer = printer;
    return projector;
}

void projector_free(Projector *projector)
{
    forget_walls(projector);
    room_view_free(&projector->room);
    session_free(&projector->session);
    free(projector);
}
