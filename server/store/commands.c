/* The subcommands `roster` and `export`. Each prints its result whole, or not at all. */
#include <stdio.h>
#include <string.h>
#include <uv.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "common/number.h"
#include "common/text.h"
#include "server/store/connect.h"
#include "server/store/reports/export.h"
#include "server/store/reports/lists.h"
#include "server/store/roster/roster.h"
#include "server/store/store.h"

enum { EXIT_DONE = 0, EXIT_BAD_INPUT = 2, KEEP_GOING = -1 };

static const char roster_help[] =
    "Usage: race24-server roster [--layout LAYOUT] FILE\n"
    "\n"
    "Shows how a class list is read, and keeps nothing. Prints one \"Given Family\" name a line,\n"
    "and on standard error the skipped rows and anything to check. FILE is CSV or plain text,\n"
    "or - for standard input.\n"
    "\n"
    "Options:\n"
    "  --layout LAYOUT   for two columns of words without headings: last_first, first_last,\n"
    "                    or whole (the whole name, then a group)\n"
    "  --verbose         also say which encoding and columns were found\n"
    "  --help            show this help\n"
    "\n"
    "Examples:\n"
    "  race24-server roster class-5b.csv\n"
    "  race24-server roster --layout last_first names.csv\n";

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

typedef struct {
    const char *name; /* NULL for the operand */
    bool is_switch;
    const char *value;
} Option;

static int fail(const char *command, const char *text, const char *detail)
{
    char clean_text[WORDS_TEXT_SIZE], clean_detail[WORDS_TEXT_SIZE];
    text_clean(text, clean_text, sizeof clean_text);
    text_clean(detail, clean_detail, sizeof clean_detail);
    fprintf(stderr, "race24-server %s: %s%s%s\n", command, clean_text,
            *clean_detail != '\0' ? ": " : "", clean_detail);
    return EXIT_BAD_INPUT;
}

static int refuse(const char *command, Phrase why)
{
    char text[WORDS_TEXT_SIZE];
    return fail(command, words_say(LANGUAGE_ENGLISH, &why, text, sizeof text), "");
}

static int finish_output(const char *command)
{
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_DONE
                                                  : fail(command, "cannot write the output", "");
}

static Option *find_option(Option *options, size_t count, const char *argument)
{
    bool is_option = argument[0] == '-' && argument[1] != '\0';
    size_t length = strcspn(argument, "=");
    for (Option *option = options; option < options + count; option++) {
        if (option->name == NULL
                ? !is_option && option->value == NULL
                : strlen(option->name) == length && strncmp(option->name, argument, length) == 0)
            return option;
    }
    return NULL;
}

/* Gives KEEP_GOING, or the exit status after --help or an error. */
static int read_options(int argc, char **argv, Option *options, size_t count, const char *help)
{
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            fputs(help, stdout);
            return finish_output(argv[0]);
        }
        Option *option = find_option(options, count, argv[i]);
        const char *equals = strchr(argv[i], '=');
        if (option == NULL || (option->is_switch && equals != NULL))
            return fail(argv[0], "unexpected argument (see --help)", argv[i]);
        bool takes_value = option->name != NULL && !option->is_switch;
        if (takes_value && equals == NULL && ++i == argc)
            return fail(argv[0], "this option needs a value", option->name);
        option->value = takes_value && equals != NULL ? equals + 1 : argv[i];
    }
    return KEEP_GOING;
}

/* Reads up to `size` bytes, and gives how many, or libuv's error. */
static int read_file(const char *path, char *bytes, int size)
{
    uv_fs_t request = {0};
    bool is_input = strcmp(path, "-") == 0;
    int file = is_input ? 0 : uv_fs_open(NULL, &request, path, UV_FS_O_RDONLY, 0, NULL);
    if (!is_input)
        uv_fs_req_cleanup(&request);
    if (file < 0)
        return file;
    int total = 0, got = 1;
    for (; got > 0 && total < size; total += got) {
        uv_buf_t buffer = uv_buf_init(bytes + total, (unsigned)(size - total));
        got = uv_fs_read(NULL, &request, file, &buffer, 1, -1, NULL);
        got = got == UV_EOF ? 0 : got; /* the end of a pipe, on Windows */
        uv_fs_req_cleanup(&request);
    }
    uv_fs_close(NULL, &request, file, NULL);
    uv_fs_req_cleanup(&request);
    return got < 0 ? got : total;
}

static int print_preview(const char *command, const RosterPreview *preview, bool verbose)
{
    if (preview->undecided) {
        fail(command, preview->warnings.items[0], "");
        for (size_t i = 0; i < preview->layouts.count; i++)
            fprintf(stderr, "  --layout %-10s   gives \"%s\"\n", preview->layouts.items[i].layout,
                    preview->layouts.items[i].example);
        return EXIT_BAD_INPUT;
    }
    for (size_t i = 0; verbose && i < preview->detected.count; i++)
        fprintf(stderr, "%s\n", preview->detected.items[i]);
    for (size_t i = 0; i < preview->skipped.count; i++) {
        const SkippedRow *row = &preview->skipped.items[i];
        fprintf(stderr, "Skipped line %d, \"%s\": %s\n", (int)row->line, row->text, row->reason);
    }
    if (preview->more_skipped > 0)
        fprintf(stderr, "Skipped %d more.\n", (int)preview->more_skipped);
    for (size_t i = 0; i < preview->warnings.count; i++)
        fprintf(stderr, "%s\n", preview->warnings.items[i]);
    for (size_t i = 0; i < preview->pupils.count; i++)
        printf("%s\n", preview->pupils.items[i].name);
    return finish_output(command);
}

int roster_main(int argc, char **argv)
{
    enum { PATH, LAYOUT, VERBOSE };
    Option options[] = {{0}, {.name = "--layout"}, {.name = "--verbose", .is_switch = true}};
    int status = read_options(argc, argv, options, COUNT_OF(options), roster_help);
    if (status != KEEP_GOING)
        return status;
    if (options[PATH].value == NULL)
        return fail(argv[0], "give the class list's file (see --help)", "");

    Arena arena = {0};
    char *bytes = arena_new(&arena, ROSTER_MAX_BYTES + 1, 1);
    int size = read_file(options[PATH].value, bytes, ROSTER_MAX_BYTES + 1);
    ReadRoster request = {{(const uint8_t *)bytes, (size_t)size}, options[LAYOUT].value};
    RosterPreview preview;
    Phrase why;
    if (size < 0)
        status = fail(argv[0], options[PATH].value, uv_strerror(size));
    else if (!roster_read(&request, LANGUAGE_ENGLISH, &arena, &preview, &why))
        status = refuse(argv[0], why);
    else
        status = print_preview(argv[0], &preview, options[VERBOSE].value != NULL);
    arena_free(&arena);
    return status;
}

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
    Option options[] = {{.name = "--data"},
                        {.name = "--match"},
                        {.name = "--separator"},
                        {.name = "--attempts", .is_switch = true}};
    int status = read_options(argc, argv, options, COUNT_OF(options), export_help);
    if (status != KEEP_GOING)
        return status;
    const char *wanted = options[MATCH].value;
    int64_t match = 0;
    if (wanted != NULL && (number_parse(wanted, strlen(wanted), &match) != NUMBER_OK || match < 1))
        return fail(argv[0], "--match takes a match's number, not", wanted);
    char separator = csv_separator(options[SEPARATOR].value);
    if (separator == '\0')
        return fail(argv[0], "--separator takes comma, semicolon or tab, not",
                    options[SEPARATOR].value);

    Csv csv = csv_start(separator);
    Phrase why;
    if (make_csv(options[DATA].value, options[ATTEMPTS].value != NULL, match, &csv, &why)) {
#ifdef _WIN32
        _setmode(_fileno(stdout), _O_BINARY); /* or CRLF would gain a second CR */
#endif
        fwrite(csv.bytes.items, 1, csv.bytes.count, stdout);
        status = finish_output(argv[0]);
    } else {
        status = refuse(argv[0], why);
    }
    free(csv.bytes.items);
    return status;
}
