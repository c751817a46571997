/* Watching the players, and dealing with one of them. */
#include "client/terminal/app/host/commands/tables.h"
#include "client/terminal/app/host/lists.h"

enum { HISTORY_LINES = 40 };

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

static void hide(Call *call)
{
    call->host->discreet = !call->host->discreet;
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

const Command player_commands[] = {
    {"grid", "watch", "", .prepare = show_grid},
    {"hide", "show", "", .prepare = hide},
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
    {0},
};
