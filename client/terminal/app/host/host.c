/* What the teacher's client does with the server's messages. */
#include "client/terminal/app/host/host.h"

#include <string.h>

#include "client/terminal/app/host/call.h"
#include "client/terminal/app/host/lists.h"
#include "protocol/schema.h"

static void row_free(const SeatRow *row)
{
    free((char *)row->name);
    free((char *)row->status);
    free((char *)row->last_expr);
    free((char *)row->last_result);
    free((char *)row->team);
    free((char *)row->reached);
    free((char *)row->ruling);
    for (size_t i = 0; i < row->faces.count; i++)
        free((char *)row->faces.items[i]);
    free((void *)row->faces.items);
}

static SeatRow row_copy(const SeatRow *row)
{
    SeatRow copy = *row;
    copy.name = memory_copy_text(row->name);
    copy.status = memory_copy_text(row->status);
    copy.last_expr = memory_copy_text(row->last_expr);
    copy.last_result = memory_copy_text(row->last_result);
    copy.team = memory_copy_text(row->team);
    copy.reached = memory_copy_text(row->reached);
    copy.ruling = memory_copy_text(row->ruling);
    const char **faces = memory_new(row->faces.count + 1, sizeof *faces);
    for (size_t i = 0; i < row->faces.count; i++)
        faces[i] = memory_copy_text(row->faces.items[i]);
    copy.faces.items = faces;
    return copy;
}

static void forget_seats(Host *host)
{
    while (host->seats.count > 0)
        row_free(&host->seats.items[--host->seats.count]);
}

static size_t place_of(const Host *host, int64_t player)
{
    size_t low = 0, high = host->seats.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (host->seats.items[middle].player < player)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void tell_change(const Host *host, const SeatRow *old, const SeatRow *row)
{
    bool was_here = old && report_is_present(old);
    if (report_is_present(row) && !was_here)
        printer_line(&host->news, STYLE_DIM, SAY(host->language, "term.host.came", row->name));
    else if (word_is(row->status, "offline") && was_here)
        printer_line(&host->news, STYLE_DIM, SAY(host->language, "term.host.went", row->name));
    else if (word_is(row->status, "stuck") && old && !word_is(old->status, "stuck"))
        printer_line(&host->news, STYLE_WARM, SAY(host->language, "term.host.stuck", row->name));
    if (row->outdated && !(old && old->outdated))
        printer_line(&host->news, STYLE_WARM, SAY(host->language, "term.host.outdated", row->name));
}

static void merge_row(Host *host, const SeatRow *row, bool is_news)
{
    size_t place = place_of(host, row->player);
    bool known = place < host->seats.count && host->seats.items[place].player == row->player;
    if (is_news)
        tell_change(host, known ? &host->seats.items[place] : NULL, row);
    if (known) {
        row_free(&host->seats.items[place]);
    } else {
        ARRAY_PUSH(host->seats, (SeatRow){0});
        memmove(&host->seats.items[place + 1], &host->seats.items[place],
                (host->seats.count - 1 - place) * sizeof *row);
    }
    host->seats.items[place] = row_copy(row);
}

static void hear_console(Host *host, const SessionEvent *event)
{
    const Console *console = &event->message->console;
    for (size_t i = 0; host->greeted && i < console->warnings.count; i++) {
        bool is_new = true;
        for (size_t old = 0; old < host->console.warnings.count; old++)
            is_new &= !word_is(host->console.warnings.items[old], console->warnings.items[i]);
        if (is_new)
            report_warning(host, console->warnings.items[i]);
    }
    const Outage *outage = console->outage, *before = host->console.outage;
    if (outage && (!before || before->round != outage->round))
        printer_line(&host->news, STYLE_WARM,
                     SAY(host->language, "term.host.outage", outage->dropped));
    host->console = *console;
    session_keep(event, &host->console_arena);
}

/* A reply comes ahead of the snapshots that it causes. The reply to a ping comes after them. */
static void await_snapshots(Host *host)
{
    session_request(&host->session, (Message){.type = MESSAGE_PING});
}

/* A quick transfer is over before anything is said of it. */
static void tell_progress(Host *host, const SessionEvent *event)
{
    enum { EVERY_MS = 2000, KILOBYTE = 1000 };
    const Piece *piece = &event->message->piece;
    size_t done = host->session.arriving.count;
    if (done == piece->bytes.count)
        host->progress_at = event->now + EVERY_MS;
    if (event->now < host->progress_at)
        return;
    host->progress_at = event->now + EVERY_MS;
    printer_line(
        &host->news, STYLE_DIM,
        SAY(host->language, "term.host.transfer", done / KILOBYTE, piece->total / KILOBYTE));
}

static void hear_message(Host *host, const SessionEvent *event)
{
    const Message *message = event->message;
    if (message->type == MESSAGE_WELCOME) {
        await_snapshots(host);
        if (host->greeted)
            printer_line(&host->news, STYLE_GOOD, SAY(host->language, "term.host.back"));
    } else if (message->type == MESSAGE_CONSOLE) {
        hear_console(host, event);
    } else if (message->type == MESSAGE_PIECE) {
        tell_progress(host, event);
    } else if (message->type == MESSAGE_SEATS) {
        if (message->seats.reset)
            forget_seats(host);
        for (size_t i = 0; i < message->seats.rows.count; i++)
            merge_row(host, &message->seats.rows.items[i], host->greeted && !message->seats.reset);
    } else if (message->type == MESSAGE_HISTORY) {
        for (size_t i = 0; i < message->history.entries.count; i++) {
            const Entry *entry = &message->history.entries.items[i];
            if (attempts_merge(&host->room.attempts, entry) && host->greeted)
                printer_attempt(&host->news, entry);
        }
    } else if (message->type == MESSAGE_ERROR) {
        report_warning(host, message->error.message);
    } else {
        room_view_keep(&host->room, event);
        if (host->greeted && !host->draws_room)
            printer_room(&host->news, &host->room, &host->told);
    }
}

static Call *sender_of(const Host *host, const Message *request)
{
    bool is_aside = host->aside->on_reply && host->aside->request.type == request->type;
    return is_aside ? host->aside : host->call;
}

static void hear_reply(Host *host, const SessionEvent *event)
{
    Call *call = sender_of(host, event->request);
    CallReply *on_reply = call->on_reply;
    const Message *reply = event->message;
    call->on_reply = NULL;
    if (reply->type == MESSAGE_ERROR) {
        report_refusal(host, line_of(reply->error.message));
    } else if (reply->type == MESSAGE_OK && on_reply) {
        on_reply(call, &reply->ok);
    } else if (reply->type == MESSAGE_OK && reply->ok.records) {
        host->directory = *reply->ok.records;
        session_keep(event, &host->directory_arena);
    }
    if (!call->on_reply)
        await_snapshots(host);
}

static void hear(void *owner, const SessionEvent *event)
{
    Host *host = owner;
    if (event->message && event->request) {
        hear_reply(host, event);
    } else if (event->message) {
        hear_message(host, event);
    } else if (event->request) {
        sender_of(host, event->request)->on_reply = NULL;
        report_refusal(
            host, SAY(host->language, "term.host.unsure", schema_of(event->request->type)->name));
    } else {
        printer_line(&host->news, STYLE_BAD, host->session.refusal);
        printer_line(&host->news, STYLE_BAD, SAY(host->language, "term.offline"));
    }
}

void host_settle(Host *host)
{
    if (host->greeted || host->session.status != SESSION_ONLINE ||
        session_waiting(&host->session, MESSAGE_PING))
        return;
    host->greeted = true;
    if (host->draws_room)
        return;
    report_room(host, &host->news);
    printer_room(&host->news, &host->room, &host->told);
    printer_line(&host->news, STYLE_DIM, SAY(host->language, "term.host.greeting"));
}

bool host_is_idle(const Host *host)
{
    const RoomView *room = &host->room;
    bool open = room->phase == VIEW_ROUND || room->phase == VIEW_PAUSED;
    return host->greeted && session_waiting(&host->session, MESSAGE_UNKNOWN) == 0 &&
           !(open && room->state.round == host->wait_round);
}

Host *host_new(const Hello *hello, Printer printer, const Outside *outside, uint64_t seed)
{
    Host *host = memory_new(1, sizeof *host);
    Hello as_host = *hello;
    as_host.role = "host";
    as_host.pieces = true;
    as_host.language = words_language_tag(printer.language);
    session_init(&host->session, &as_host, seed, hear, host);
    host->printer = host->news = printer;
    host->outside = outside;
    host->width = SHEET_USUAL_WIDTH;
    host->call = memory_new(1, sizeof *host->call);
    host->aside = memory_new(1, sizeof *host->aside);
    host->call->host = host->aside->host = host;
    host->language = printer.language;
    host->wait_round = -1;
    return host;
}

void host_free(Host *host)
{
    forget_seats(host);
    free(host->seats.items);
    session_free(&host->session);
    room_view_free(&host->room);
    arena_free(&host->console_arena);
    arena_free(&host->directory_arena);
    call_reset(host->call);
    call_reset(host->aside);
    free(host->call);
    free(host->aside);
    free(host);
}
