/* Lists and summaries for the teacher. */
#include "client/terminal/app/host/lists.h"

#include <inttypes.h>
#include <string.h>

#include "client/terminal/app/host/games.h"
#include "client/terminal/app/view/describe.h"
#include "common/text/text.h"
#include "protocol/mode.h"

enum { SETTINGS_A_ROW = 3 };

static void print(const Host *host, Line line)
{
    printer_line(&host->printer, STYLE_PLAIN, line);
}

void report_warning(const Host *host, const char *text)
{
    printer_line(&host->news, STYLE_BAD, line_format("! %s", text));
}

void report_refusal(Host *host, Line why)
{
    host->refused = true;
    printer_line(&host->printer, STYLE_BAD, line_format("❌ %s", why.text));
}

/* `text` cut or padded to `columns`. */
static Line report_column(const char *text, int columns)
{
    Line clean, cut;
    text_clean(text, clean.text, sizeof clean.text);
    int width = text_truncate(clean.text, columns, "…", cut.text, sizeof cut.text);
    return line_format("%s%*s", cut.text, columns - width, "");
}

bool report_is_present(const SeatRow *row)
{
    return !word_is(row->status, "offline") && !word_is(row->status, "released") &&
           !word_is(row->status, "removed");
}

Line report_status(Language language, const SeatRow *row)
{
    return figure_word(language, "term.host.status", row->status);
}

Style report_style(const SeatRow *row)
{
    return word_is(row->status, "solved")  ? STYLE_GOOD
           : word_is(row->status, "stuck") ? STYLE_BAD
           : report_is_present(row)        ? STYLE_PLAIN
                                           : STYLE_DIM;
}

Line report_details(Language language, const SeatRow *row)
{
    Line line = {""};
    if (row->last_result)
        line = describe_attempt(language,
                                &(Entry){.result = row->last_result, .expr = row->last_expr});
    line_add(&line, " · ", figure_hand(language, (IntList){0}, row->faces, row->target).text);
    if (row->level > 0 && row->faces.count > 0)
        line_add(&line, " · ", SAY(language, "host.level.is", row->level).text);
    if (row->table > 0)
        line_add(&line, " · ", SAY(language, "term.table", row->table).text);
    if (row->table > 0 && row->next_table > 0)
        line_add(&line, " · ", SAY(language, "host.ruling.moves", row->next_table).text);
    line_add(&line, " · ", figure_word(language, "host.ruling", row->ruling).text);
    line_add(&line, " · ", row->team);
    if (row->outdated)
        line_add(&line, " · ", words_get(language, "term.host.old_client"));
    if (row->hints_used > 0)
        line_add(&line, " · ", SAY(language, "term.host.hints", row->hints_used).text);
    if (row->more_seconds > 0)
        line_add(&line, " · +", SAY(language, "term.seconds", row->more_seconds).text);
    return line;
}

void report_players(const Host *host)
{
    printer_line(&host->printer, STYLE_BOLD,
                 SAY(host->language, "term.players", host->room.state.players));
    for (size_t i = 0; i < host->seats.count; i++) {
        const SeatRow *row = &host->seats.items[i];
        printer_line(&host->printer, report_style(row),
                     line_format("%4" PRId64 "  %s %5" PRId64 "  %s %s", row->player,
                                 report_column(row->name, 20).text, row->score,
                                 report_column(report_status(host->language, row).text, 11).text,
                                 report_details(host->language, row).text));
    }
}

Line report_missing(const Host *host)
{
    Line names = {""};
    for (size_t i = 0; i < host->console.pupils.count; i++)
        if (host->console.pupils.items[i].player == 0 && !host->console.pupils.items[i].room)
            line_add(&names, ", ", host->console.pupils.items[i].name);
    return names.text[0]
               ? line_format("%s %s", words_get(host->language, "term.host.missing"), names.text)
               : names;
}

void report_room(const Host *host, const Printer *printer)
{
    const Console *console = &host->console;
    Line line = SAY(host->language, "term.host.room", host->session.hello.room);
    line_add(&line, " · ", host->room.board.title);
    line_add(&line, " · ", SAY(host->language, "term.players", host->room.state.players).text);
    if (console->locked)
        line_add(&line, " · ", words_get(host->language, "term.host.locked"));
    printer_line(printer, STYLE_BOLD, line);
    if (host->room.board.url)
        printer_line(printer, STYLE_PLAIN,
                     SAY(host->language, "term.host.join_at", host->room.board.url));
    printer_line(printer, STYLE_PLAIN, report_missing(host));
    for (size_t i = 0; i < console->warnings.count; i++)
        printer_line(printer, STYLE_BAD, line_format("! %s", console->warnings.items[i]));
}

Line report_level_help(const Host *host, int64_t level)
{
    const Configure *settings = host->console.settings;
    bool is_classic = settings && word_is(settings->edition, "classic");
    return figure_word(host->language, "level",
                       is_classic ? line_format("%" PRId64, level).text : NULL);
}

static void add_name(const Host *host, Line *names, const char *name, bool fixed)
{
    line_add(names, ", ", name);
    if (fixed)
        line_add(names, " ",
                 line_format("(%s)", words_get(host->language, "host.level.fixed")).text);
}

/* A seat's row is newer than the class list's. */
Line report_names_at_level(const Host *host, int64_t level)
{
    Line names = {""};
    for (size_t i = 0; i < host->seats.count; i++)
        if (host->seats.items[i].level == level)
            add_name(host, &names, host->seats.items[i].name, host->seats.items[i].fixed);
    for (size_t i = 0; i < host->console.pupils.count; i++) {
        const PupilRow *row = &host->console.pupils.items[i];
        if (row->player == 0 && row->level == level)
            add_name(host, &names, row->name, row->fixed);
    }
    return names;
}

static void print_choice(const Host *host, bool chosen, Line line)
{
    printer_line(&host->printer, chosen ? STYLE_BOLD : STYLE_PLAIN,
                 line_format("%s %s", chosen ? "›" : " ", line.text));
}

void report_rooms(const Host *host)
{
    for (size_t i = 0; i < host->console.rooms.count; i++) {
        const RoomRow *room = &host->console.rooms.items[i];
        Line line = line_of(room->room);
        line_add(&line, "  ", room->title);
        print_choice(host, word_is(host->session.hello.room, room->room), line);
    }
}

void report_rosters(const Host *host)
{
    print_choice(host, host->console.roster == 0,
                 line_format("0  %s", words_get(host->language, "term.host.no_roster")));
    for (size_t i = 0; i < host->console.rosters.count; i++) {
        const RosterRow *row = &host->console.rosters.items[i];
        Line line =
            line_format("%" PRId64 "  %s (%" PRId64 ")", row->roster, row->title, row->pupils);
        if (row->archived)
            line_add(&line, " · ", words_get(host->language, "term.host.archived"));
        print_choice(host, row->roster == host->console.roster, line);
    }
}

void report_addresses(const Host *host)
{
    const Console *console = &host->console;
    for (size_t i = 0; i < console->addresses.count; i++)
        print_choice(host, word_is(console->address, console->addresses.items[i]),
                     line_of(console->addresses.items[i]));
    print(host,
          SAY(host->language, console->reached ? "term.host.reached" : "term.host.not_reached",
              console->port));
}

static void report_setting(const Host *host, const SettingInfo *info)
{
    Line range = info->kind == SETTING_NUMBER   ? line_format(" (%d..%d)", info->least, info->most)
                 : info->kind == SETTING_SWITCH ? line_of(" (on|off)")
                 : info->kind == SETTING_CHOICE ? line_format(" (%s)", info->choices)
                                                : line_of("");
    print(host, line_format("%s %s · %s%s", info->name,
                            games_value(host->console.settings, info).text, info->doc, range.text));
}

void report_settings(const Host *host, const SettingInfo *only)
{
    if (!host->console.settings)
        return;
    if (only) {
        report_setting(host, only);
        return;
    }
    Line row = {""};
    const SettingInfo *info;
    for (size_t i = 0; (info = settings_info(i)); i++) {
        Line pair =
            line_format("%-15s%s", info->name, games_value(host->console.settings, info).text);
        line_add(&row, " ", report_column(pair.text, 25).text);
        if (i % SETTINGS_A_ROW == SETTINGS_A_ROW - 1 || !settings_info(i + 1)) {
            print(host, row);
            row.text[0] = '\0';
        }
    }
}

Line host_summary(const Host *host, int64_t now)
{
    const RoomView *room = &host->room;
    const State *state = &room->state;
    if (host->session.status != SESSION_ONLINE)
        return SAY(host->language, "term.offline");
    if (room->phase <= VIEW_LOBBY || room->phase == VIEW_OVER)
        return SAY(host->language, "term.players", state->players);
    State whole_room = *state;
    whole_room.table = 0;
    Line line = describe_round(host->language, &whole_room);
    int64_t left = room_view_time_left(room, now);
    if (left >= 0)
        line_add(&line, " · ", describe_clock(left).text);
    bool is_contest = mode_of(mode_named(state->mode))->contest; /* most cannot solve it */
    line_add(&line, " · ",
             state->waiting               ? words_get(host->language, "ui.waiting_for_class")
             : room->phase == VIEW_PAUSED ? words_get(host->language, "term.paused")
             : is_contest                 ? NULL
                                          : describe_progress(host->language, state).text);
    return line;
}
