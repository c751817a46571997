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

static int roster_main(int argc, char **argv)
{
    const char *layout = NULL;
    bool verbose = false;
    const CliOption options[] = {{"--layout", .text = &layout}, {"--verbose", .flag = &verbose}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands == 0)
        return cli_fail(COMMAND, "give the class list's file. Try \"%s --help\".", COMMAND);
    if (operands != 1)
        return operands < 0 ? CLI_BAD_INPUT : cli_one_too_many(COMMAND, argv[2]);

    Arena arena = {0};
    char *bytes = arena_new(&arena, ROSTER_MAX_BYTES + 1, 1);
    int status, size = read_file(argv[1], bytes, ROSTER_MAX_BYTES + 1);
    ReadRoster request = {.file = {(const uint8_t *)bytes, (size_t)size}, .layout = layout};
    RosterPreview preview;
    Phrase why;
    if (size < 0)
        status = cli_fail(COMMAND, "%s: %s", argv[1], uv_strerror(size));
    else if (!roster_read(&request, LANGUAGE_ENGLISH, &arena, &preview, &why))
        status = cli_refuse(COMMAND, LANGUAGE_ENGLISH, &why);
    else
        status = print_preview(&preview, verbose);
    arena_free(&arena);
    return status;
}

const CliCommand roster_command = {
    .name = COMMAND,
    .arguments = "[--layout LAYOUT] [--verbose] FILE",
    .summary = "Show how a class list is read",
    .help =
        "It keeps nothing. It prints one \"Given Family\" name a line, and on standard error the\n"
        "skipped rows and anything to check. FILE is CSV or plain text, or - for standard input.\n"
        "\n"
        "Options:\n"
        "  --layout LAYOUT   For two columns of words without headings: last_first, first_last,\n"
        "                    or whole (the whole name, then a group)\n"
        "  --verbose         Also say which encoding and columns were found\n"
        "\n"
        "Examples:\n"
        "  race24-server roster class-5b.csv\n"
        "  race24-server roster --layout last_first names.csv\n",
    .run = roster_main,
};
