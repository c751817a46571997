/* `race24-server export`: prints the CSV whole, or not at all. */
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "common/number.h"
#include "server/store/cli/command.h"
#include "server/store/connect.h"
#include "server/store/reports/export.h"
#include "server/store/reports/lists.h"
#include "server/store/store.h"

static const char export_help[] =
    "Usage: race24-server export [--data DIR] [--attempts] [--match N] [--separator NAME]\n"
    "\n"
    "Prints the results as CSV, a row for each player of each match. It changes no results, and\n"
    "works while the server runs.\n"
    "\n"
    "Options:\n"
    "  --data DIR         the server's data folder, if it is not the usual one\n"
    "  --attempts         a row for each attempt instead\n"
    "  --match N          only this match\n"
    "  --separator NAME   comma (default), semicolon (for Excel in most of Europe) or tab\n"
    "  --help             show this help\n"
    "\n"
    "Examples:\n"
    "  race24-server export > results.csv\n"
    "  race24-server export --attempts --separator semicolon > attempts.csv\n";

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

int export_main(int argc, char **argv)
{
    enum { DATA, MATCH, SEPARATOR, ATTEMPTS };
    CommandOption options[] = {{.name = "--data"},
                               {.name = "--match"},
                               {.name = "--separator"},
                               {.name = "--attempts", .is_switch = true}};
    int status = command_read_options(argc, argv, options, COUNT_OF(options), export_help);
    if (status != KEEP_GOING)
        return status;
    const char *wanted = options[MATCH].value;
    int64_t match = 0;
    if (wanted != NULL && (number_parse(wanted, strlen(wanted), &match) != NUMBER_OK || match < 1))
        return command_fail(argv[0], "--match takes a match's number, not", wanted);
    char separator = csv_separator(options[SEPARATOR].value);
    if (separator == '\0')
        return command_fail(argv[0], "--separator takes comma, semicolon or tab, not",
                            options[SEPARATOR].value);

    Csv csv = csv_start(separator);
    Phrase why;
    if (make_csv(options[DATA].value, options[ATTEMPTS].value != NULL, match, &csv, &why)) {
#ifdef _WIN32
        _setmode(_fileno(stdout), _O_BINARY); /* or CRLF would gain a second CR */
#endif
        fwrite(csv.bytes.items, 1, csv.bytes.count, stdout);
        status = command_finish(argv[0]);
    } else {
        status = command_refuse(argv[0], why);
    }
    free(csv.bytes.items);
    return status;
}
