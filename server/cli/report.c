/* `race24-server report`: prints the report of a match, as `race24 host` does. */
#include "program/date.h"
#include "program/platform.h"
#include "protocol/print/print.h"
#include "server/cli/commands.h"
#include "server/store/connect.h"
#include "server/store/reports/lists.h"
#include "server/store/reports/reports.h"

static const char COMMAND[] = "race24-server report";

/* 0 if there is none. */
static int64_t latest_match(Database *database, Arena *arena)
{
    Records records = {0};
    lists_matches(database, &(ListMatches){0}, arena, &records);
    return records.matches.count > 0 ? records.matches.items[0].match : 0;
}

/* The database is closed before anything is printed, for the same reason as in export.c. */
static const MatchReport *read_report(const char *path, int64_t match, Arena *arena, Phrase *why)
{
    Folder folder;
    Database database = {0};
    const MatchReport *report = NULL;
    if (folder_find(path, arena, &folder, why) && connect_to_read(&folder, &database, why)) {
        database_script(&database, "BEGIN");
        report = report_on_match(&database, match != 0 ? match : latest_match(&database, arena),
                                 platform_language(), arena);
        int status = database_end(&database);
        *why = status != SQLITE_OK ? connect_explain(&folder, status)
               : match != 0        ? PHRASE("store.no_match", match)
                                   : PHRASE("host.no_matches");
        report = status == SQLITE_OK ? report : NULL;
    }
    sqlite3_close(database.handle);
    return report;
}

static void write_row(void *context, SheetRole role, const char *row)
{
    (void)context;
    (void)role;
    puts(row);
}

static int report_main(int argc, char **argv)
{
    const char *data = NULL;
    int64_t match = 0;
    const CliOption options[] = {{"--data", .text = &data}, {"--match", .number = &match}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands != 0)
        return operands < 0 ? CLI_BAD_INPUT : cli_one_too_many(COMMAND, argv[1]);
    Arena arena = {0};
    Phrase why;
    const MatchReport *report = read_report(data, match, &arena, &why);
    print_match(&(Sheet){write_row, NULL, date_format, platform_language(), SHEET_USUAL_WIDTH},
                report);
    arena_free(&arena);
    return report ? CLI_YES : cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
}

const CliCommand report_command = {
    .name = COMMAND,
    .arguments = "[--data DIR] [--match N]",
    .summary = "Print the report of a match",
    .help =
        "It says what to teach next, and gives the results and each hand. It changes nothing, and\n"
        "works whether or not the server runs.\n"
        "\n"
        "Options:\n"
        "  --data DIR   The server's data folder (default: your user data folder)\n"
        "  --match N    This match (default: the latest)\n"
        "\n"
        "Examples:\n"
        "  race24-server report\n"
        "  race24-server report --match 3 > report.txt\n",
    .run = report_main,
};
