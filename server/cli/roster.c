/* `race24-server roster`: prints a class list whole, or not at all. */
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "server/cli/commands.h"
#include "server/import/roster.h"

static const char COMMAND[] = "race24-server roster";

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

static int print_preview(const RosterPreview *preview, bool verbose)
{
    if (preview->undecided) {
        cli_fail(COMMAND, "%s", preview->warnings.items[0]);
        for (size_t i = 0; i < preview->layouts.count; i++)
            fprintf(stderr, "  --layout %-10s   gives \"%s\"\n", preview->layouts.items[i].layout,
                    preview->layouts.items[i].example);
        if (preview->assumed)
            fprintf(stderr, "%s\n", preview->warnings.items[1]);
        return CLI_BAD_INPUT;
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
    return CLI_YES;
}

/* "2,1" */
static bool parse_columns(const char *text, Arena *arena, IntList *columns)
{
    int64_t *numbers = arena_new(arena, strlen(text) + 1, sizeof *numbers);
    columns->items = numbers;
    for (char *end;; text = end + 1) {
        numbers[columns->count++] = strtoll(text, &end, 10);
        if (end == text || *end != ',')
            return end > text && *end == '\0';
    }
}

static int print_list(const char *path, ReadRoster *request, bool verbose, Arena *arena)
{
    char *bytes = arena_new(arena, ROSTER_MAX_BYTES + 1, 1);
    int size = read_file(path, bytes, ROSTER_MAX_BYTES + 1);
    if (size < 0)
        return cli_fail(COMMAND, "%s: %s", path, uv_strerror(size));
    request->file = (Bytes){(const uint8_t *)bytes, (size_t)size};
    RosterPreview preview;
    Phrase why;
    bool read = roster_read(request, LANGUAGE_ENGLISH, arena, &preview, &why);
    int status =
        read ? print_preview(&preview, verbose) : cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
    if (preview.assumed)
        fputs("To name the encoding, add --encoding windows-1250, windows-1251, macintosh or the "
              "like.\n",
              stderr);
    for (size_t i = 0; request->sheet == 0 && preview.sheets.count > 1 && i < preview.sheets.count;
         i++)
        fprintf(stderr, "--sheet %d reads \"%s\"%s\n", (int)i + 1, preview.sheets.items[i],
                (int)i + 1 == preview.sheet ? ", which was used." : ".");
    return status;
}

static int roster_main(int argc, char **argv)
{
    ReadRoster request = {0};
    const char *columns = NULL;
    bool verbose = false;
    const CliOption options[] = {
        {"--encoding", .text = &request.encoding},
        {"--sheet", .number = &request.sheet},
        {"--columns", .text = &columns},
        {"--lists", .flag = &request.lists},
        {"--family-first", .flag = &request.family_first.value, .given = &request.family_first.set},
        {"--id", .number = &request.id_column.value, .given = &request.id_column.set},
        {"--group", .number = &request.group_column.value, .given = &request.group_column.set},
        {"--layout", .text = &request.layout},
        {"--verbose", .flag = &verbose}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands == 0)
        return cli_fail(COMMAND, "give the class list's file. Try \"%s --help\".", COMMAND);
    if (operands != 1)
        return operands < 0 ? CLI_BAD_INPUT : cli_one_too_many(COMMAND, argv[2]);
    if (request.lists && columns == NULL)
        return cli_fail(COMMAND, "--lists needs --columns, to say where the lists are.");

    Arena arena = {0};
    int status =
        columns == NULL || parse_columns(columns, &arena, &request.columns)
            ? print_list(argv[1], &request, verbose, &arena)
            : cli_fail(COMMAND, "--columns takes numbers such as 2,1, not \"%s\".", columns);
    arena_free(&arena);
    return status;
}

const CliCommand roster_command = {
    .name = COMMAND,
    .arguments = "[OPTIONS] FILE",
    .summary = "Show how a class list is read",
    .help =
        "It keeps nothing. It prints one \"Given Family\" name a line, and on standard error the\n"
        "skipped rows and anything to check. FILE is an .xlsx or .ods workbook, CSV or plain\n"
        "text, or - for standard input. Columns and sheets count from 1.\n"
        "\n"
        "Options:\n"
        "  --encoding NAME   The text's encoding, as iconv names it. By default, text that is\n"
        "                    not Unicode is taken to be windows-1252\n"
        "  --sheet N         The workbook's sheet\n"
        "  --columns N[,N]   The columns of the name, given name first\n"
        "  --lists           Each of those columns is a list of whole names\n"
        "  --family-first    Whole names start with the family name: turn them round\n"
        "  --id N            The column of the school's ids, or 0 for none\n"
        "  --group N         The column of the groups, or 0 for none\n"
        "  --layout LAYOUT   For two columns of words without headings: last_first, first_last,\n"
        "                    or whole (the whole name, then a group)\n"
        "  --verbose         Also say which encoding and columns were used\n"
        "\n"
        "Examples:\n"
        "  race24-server roster class-5b.xlsx\n"
        "  race24-server roster --encoding windows-1250 --columns 2,1 names.csv\n",
    .run = roster_main,
};
