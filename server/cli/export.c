/* `race24-server export`: prints the CSV a piece at a time. */
#include "server/store/reports/export.h"
#include "program/platform.h"
#include "server/cli/commands.h"
#include "server/limits.h"
#include "server/store/connect.h"
#include "server/store/reports/lists.h"

static const char COMMAND[] = "race24-server export";

/* A piece is printed only once it has been read: a reader that waited on a slow pipe would keep
 * the server from erasing. */
static bool print_pieces(Database *database, const Folder *folder, Export asked, char separator,
                         Phrase *why)
{
    Exporting piece = {EXPORT_PIECE_BYTES, .most_bytes = SIZE_MAX};
    bool made;
    platform_write_bytes();
    do {
        Arena arena = {0};
        MatchRow row;
        database_script(database, "BEGIN");
        piece.why = PHRASE("store.no_match", asked.match);
        made = export_table(database, &asked, separator, &piece) &&
               (asked.match == 0 || lists_one_match(database, asked.match, &arena, &row));
        int status = database_end(database);
        *why = status != SQLITE_OK ? connect_explain(folder, status) : piece.why;
        made &= status == SQLITE_OK;
        if (made)
            fwrite(piece.csv.bytes.items, 1, piece.csv.bytes.count, stdout);
        asked.after = SOME_INT(piece.next);
        free(piece.csv.bytes.items);
        arena_free(&arena);
    } while (made && piece.next != 0 && !ferror(stdout));
    return made;
}

static bool print_csv(const char *path, Export asked, char separator, Phrase *why)
{
    Arena arena = {0};
    Folder folder;
    Database database = {0};
    bool printed = folder_find(path, &arena, &folder, why) &&
                   connect_to_read(&folder, &database, why) &&
                   print_pieces(&database, &folder, asked, separator, why);
    sqlite3_close(database.handle);
    arena_free(&arena);
    return printed;
}

static int export_main(int argc, char **argv)
{
    const char *data = NULL, *separator_name = NULL;
    static const char *const tables[] = {"attempts", "progress", "facts", "practice"};
    bool wanted[COUNT_OF(tables)] = {0};
    Export asked = {0};
    const CliOption options[] = {{"--data", .text = &data},
                                 {"--match", .number = &asked.match},
                                 {"--separator", .text = &separator_name},
                                 {"--attempts", .flag = &wanted[0]},
                                 {"--progress", .flag = &wanted[1]},
                                 {"--facts", .flag = &wanted[2]},
                                 {"--practice", .flag = &wanted[3]}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands != 0)
        return operands < 0 ? CLI_BAD_INPUT : cli_one_too_many(COMMAND, argv[1]);
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        if (wanted[i] && asked.table != NULL)
            return cli_fail(COMMAND, "--%s and --%s are two files: ask for one at a time",
                            asked.table, tables[i]);
        asked.table = wanted[i] ? tables[i] : asked.table;
    }
    char separator = csv_separator(separator_name);
    if (separator == '\0')
        return cli_fail(COMMAND, "--separator takes comma, semicolon or tab, not \"%.40s\"",
                        separator_name);

    Phrase why;
    return print_csv(data, asked, separator, &why) ? CLI_YES
                                                   : cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
}

const CliCommand export_command = {
    .name = COMMAND,
    .arguments =
        "[--data DIR] [--attempts|--progress|--facts|--practice] [--match N] [--separator NAME]",
    .summary = "Print the results as CSV",
    .help =
        "There is a row for each player of each match. It changes no results, and works while the\n"
        "server runs.\n"
        "\n"
        "Options:\n"
        "  --data DIR         The server's data folder (default: your user data folder)\n"
        "  --attempts         A row for each attempt instead\n"
        "  --progress         A row for each pupil, week and edition instead\n"
        "  --facts            A row for each pupil and number fact instead\n"
        "  --practice         A row for each hand that a pupil practised instead\n"
        "  --match N          Only this match (default 0: all)\n"
        "  --separator NAME   comma (default), semicolon (for Excel in most of Europe) or tab\n"
        "\n"
        "Examples:\n"
        "  race24-server export > results.csv\n"
        "  race24-server export --attempts --separator semicolon > attempts.csv\n",
    .run = export_main,
};
