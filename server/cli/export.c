/* `race24-server export`: prints the CSV whole, or not at all. */
#include "server/store/reports/export.h"
#include "program/platform.h"
#include "server/cli/commands.h"
#include "server/store/connect.h"
#include "server/store/reports/lists.h"

static const char COMMAND[] = "race24-server export";

/* The whole file is made before any of it is printed: a reader that waited on a slow pipe would
 * keep the server from erasing. */
static bool make_csv(const char *path, bool attempts, int64_t match, Csv *csv, Phrase *why)
{
    Arena arena = {0};
    Folder folder;
    Database database = {0};
    MatchRow row;
    bool made = folder_find(path, &arena, &folder, why) && connect_to_read(&folder, &database, why);
    if (made) {
        database_script(&database, "BEGIN");
        bool found = match == 0 || lists_one_match(&database, match, &arena, &row);
        (attempts ? export_attempts : export_results)(&database, match, SIZE_MAX, csv);
        int status = database_end(&database);
        made = found && status == SQLITE_OK;
        *why = status != SQLITE_OK ? connect_explain(&folder, status)
                                   : PHRASE("store.no_match", match);
    }
    sqlite3_close(database.handle);
    arena_free(&arena);
    return made;
}

static int export_main(int argc, char **argv)
{
    const char *data = NULL, *separator_name = NULL;
    int64_t match = 0;
    bool attempts = false;
    const CliOption options[] = {{"--data", .text = &data},
                                 {"--match", .number = &match},
                                 {"--separator", .text = &separator_name},
                                 {"--attempts", .flag = &attempts}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands != 0)
        return operands < 0 ? CLI_BAD_INPUT : cli_one_too_many(COMMAND, argv[1]);
    char separator = csv_separator(separator_name);
    if (separator == '\0')
        return cli_fail(COMMAND, "--separator takes comma, semicolon or tab, not \"%.40s\"",
                        separator_name);

    Csv csv = csv_start(separator);
    Phrase why;
    bool made = make_csv(data, attempts, match, &csv, &why);
    if (made) {
        platform_write_bytes();
        fwrite(csv.bytes.items, 1, csv.bytes.count, stdout);
    }
    free(csv.bytes.items);
    return made ? CLI_YES : cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
}

const CliCommand export_command = {
    .name = COMMAND,
    .arguments = "[--data DIR] [--attempts] [--match N] [--separator NAME]",
    .summary = "Print the results as CSV",
    .help =
        "There is a row for each player of each match. It changes no results, and works while the\n"
        "server runs.\n"
        "\n"
        "Options:\n"
        "  --data DIR         The server's data folder (default: your user data folder)\n"
        "  --attempts         A row for each attempt instead\n"
        "  --match N          Only this match (default 0: all)\n"
        "  --separator NAME   comma (default), semicolon (for Excel in most of Europe) or tab\n"
        "\n"
        "Examples:\n"
        "  race24-server export > results.csv\n"
        "  race24-server export --attempts --separator semicolon > attempts.csv\n",
    .run = export_main,
};
