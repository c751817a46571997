/* Watching the players, and dealing with one of them. */
#include <string.h>

#include "client/terminal/app/host/commands/tables.h"
#include "client/terminal/app/host/lists.h"
#include "client/terminal/app/host/names.h"
#include "common/base/number.h"

enum { HISTORY_LINES = 40, NAMES_SHOWN = 12 };

static void show_status(Call *call)
{
    const Host *host = call->host;
    report_room(host, &host->printer);
    if (host->room.phase > VIEW_LOBBY && host->room.phase != VIEW_OVER)
        printer_line(&host->printer, STYLE_PLAIN, host_summary(host, call->now));
    printer_tables(&host->printer, &host->room);
    printer_standings(&host->printer, &host->room.state);
}

static void show_players(Call *call)
{
    report_players(call->host);
}

static void show_history(Call *call)
{
    printer_history(&call->host->printer, &call->host->room.attempts, HISTORY_LINES);
}

static void show_grid(Call *call)
{
    call->status = HOST_GRID;
}

static void show_levels(Call *call)
{
    const Console *console = &call->host->console;
    Sheet sheet = call_sheet(call);
    Columns columns = columns_start(&sheet, ">host.level||host.pupils");
    for (int64_t level = 1; level <= console->levels && level <= UINT8_MAX; level++) {
        columns_add_number(&columns, level);
        columns_add(&columns, report_level_help(call->host, level).text);
        columns_add(&columns, report_names_at_level(call->host, level).text);
    }
    columns_print(&columns);
}

/* "#5-40" is every seat with such a number, and anything else one player. False after refusing. */
static bool read_seats(Call *call, const char *text, int64_t *first, int64_t *last)
{
    const char *dash = text[0] == '#' ? strchr(text, '-') : NULL;
    if (dash && number_parse(text + 1, (size_t)(dash - text - 1), first) == NUMBER_OK &&
        number_parse(dash + 1, strlen(dash + 1), last) == NUMBER_OK)
        return true;
    Named named = names_find_player(call->host, text);
    *first = *last = named.number;
    if (named.count != 1)
        call_refuse(call,
                    PHRASE(named.count > 1 ? "term.host.several" : "term.host.no_player", text));
    return named.count == 1;
}

static void ask_to_discard(Call *call)
{
    const Host *host = call->host;
    bool *chosen = arena_new(&call->arena, host->seats.count, sizeof *chosen);
    for (const char *rest = call->arguments.text; *(rest += strspn(rest, ", "));) {
        Line part = line_format("%.*s", (int)strcspn(rest, ","), rest);
        int64_t first, last;
        if (!read_seats(call, part.text, &first, &last))
            return;
        for (size_t i = 0; i < host->seats.count; i++)
            chosen[i] |=
                host->seats.items[i].player >= first && host->seats.items[i].player <= last;
        rest += strlen(part.text);
    }
    int64_t *players = arena_new(&call->arena, host->seats.count, sizeof *players), count = 0;
    Line names = {""};
    for (size_t i = 0; i < host->seats.count; i++) {
        if (chosen[i] && count < NAMES_SHOWN)
            line_add(&names, ", ", host->seats.items[i].name);
        if (chosen[i])
            players[count++] = host->seats.items[i].player;
    }
    if (count > NAMES_SHOWN)
        names = SAY(host->language, "host.names_and_more", names.text, count - NAMES_SHOWN);
    call->request.discard.players = (IntList){players, (size_t)count};
    if (count == 0)
        call_refuse_usage(call);
    else
        call_ask(call, SAY(host->language, "term.host.discard", names.text), call_send_request);
}

const Command player_commands[] = {
    {"grid", "watch", "", .prepare = show_grid},
    {"players", "who|list", "", .prepare = show_players},
    {"status", "scores|tables", "", .prepare = show_status},
    {"history", "", "", .prepare = show_history},
    {"levels", "", "", .prepare = show_levels},
    {"level", "set level", "PUPIL LEVEL [--fixed]", .type = MESSAGE_SET_LEVEL},
    {"rename", "", "PLAYER NAME", .type = MESSAGE_RENAME},
    {"remove", "kick", "PLAYER", .type = MESSAGE_REMOVE},
    {"readmit", "", "PLAYER", .type = MESSAGE_READMIT},
    {"release", "", "PLAYER", .type = MESSAGE_RELEASE},
    {"correct", "", "PLAYER POINTS", .type = MESSAGE_CORRECT},
    {"more", "more time|more_time|more-time", "PLAYER SECONDS", .type = MESSAGE_MORE_TIME},
    {"seat", "", "PLAYER TABLE", .type = MESSAGE_MOVE_PLAYER},
    {"swap", "", "PLAYER OTHER", .type = MESSAGE_MOVE_PLAYER},
    {"through", "put through", "PLAYER [--undo]", .type = MESSAGE_PUT_THROUGH},
    {"discard", "", "PLAYER, #5-40", MESSAGE_DISCARD, ask_to_discard, .raw = true},
    {0},
};
