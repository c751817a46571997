/* `race24-server roster`: prints a class list whole, or not at all. */
#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "server/store/cli/command.h"
#include "server/store/roster/roster.h"
#include "server/store/store.h"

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
        command_fail(command, preview->warnings.items[0], "");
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
    return command_finish(command);
}

int roster_main(int argc, char **argv)
{
    enum { PATH, LAYOUT, VERBOSE };
    CommandOption options[] = {{0}, {.name = "--layout"}, {.name = "--verbose", .is_switch = true}};
    int status = command_read_options(argc, argv, options, COUNT_OF(options), roster_help);
    if (status != KEEP_GOING)
        return status;
    if (options[PATH].value == NULL)
        return command_fail(argv[0], "give the class list's file (see --help)", "");

    Arena arena = {0};
    char *bytes = arena_new(&arena, ROSTER_MAX_BYTES + 1, 1);
    int size = read_file(options[PATH].value, bytes, ROSTER_MAX_BYTES + 1);
    ReadRoster request = {{(const uint8_t *)bytes, (size_t)size}, options[LAYOUT].value};
    RosterPreview preview;
    Phrase why;
    if (size < 0)
        status = command_fail(argv[0], options[PATH].value, uv_strerror(size));
    else if (!roster_read(&request, LANGUAGE_ENGLISH, &arena, &preview, &why))
        status = command_refuse(argv[0], why);
    else
        status = print_preview(argv[0], &preview, options[VERBOSE].value != NULL);
    arena_free(&arena);
    return status;
}
