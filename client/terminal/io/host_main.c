/* race24 host: gets the key, and runs the teacher's commands. */
#include <string.h>

#include "client/terminal/app/view/editor.h"
#include "client/terminal/io/arguments.h"
#include "client/terminal/io/commands.h"
#include "client/terminal/io/teach.h"
#include "common/text/text.h"
#include "program/cli.h"

static const char COMMAND[] = "race24 host";

/* Nothing is echoed, since the terminal may be on the projector. */
static bool ask_for_key(Terminal *terminal, Line *key)
{
    Display *display = display_open(terminal);
    Line prompt =
        printer_safe(terminal->look,
                     line_format("%s ", words_get(terminal->language, "term.host.ask_key")).text);
    terminal_write(terminal, prompt.text, strlen(prompt.text));
    Editor editor = {0};
    EditorStatus status = EDITOR_TYPING;
    while (status == EDITOR_TYPING && !terminal_is_drained(terminal)) {
        Key pressed = terminal_key(terminal);
        status = editor_key(&editor, pressed, key);
        if (pressed.kind == KEY_NONE && !terminal_is_drained(terminal))
            terminal_wait(terminal, NEVER);
    }
    display_close(display);
    terminal_write(terminal, "\n", 1);
    return status == EDITOR_ENTERED;
}

static int run(Lesson *lesson, bool plain)
{
    Terminal *terminal = lesson->terminal;
    if (!lesson->key && !terminal->input_is_tty)
        return cli_fail(COMMAND, "give the key with --host-key, or in RACE24_HOST_KEY.");
    /* Anyone on the network can answer a search, so the key goes only where the teacher says. */
    if (!lesson->address.host[0])
        text_copy("localhost", lesson->address.host, sizeof lesson->address.host);
    Line key;
    if (!lesson->key && !ask_for_key(terminal, &key))
        return CLI_YES;
    Lesson keyed = *lesson;
    keyed.key = lesson->key ? lesson->key : key.text;
    keyed.display = terminal->can_draw && !plain ? display_open(terminal) : NULL;
    TeachEnd end;
    do
        end = teach_run(&keyed);
    while (end == TEACH_MOVED);
    display_close(keyed.display);
    if (end == TEACH_FAILED)
        cli_fail(COMMAND, "%s", printer_safe(terminal->look, keyed.why.text).text);
    return end == TEACH_FAILED || (keyed.refused && !terminal->input_is_tty) ? CLI_NO : CLI_YES;
}

static int host_main(int argc, char **argv)
{
    Lesson lesson = {.key = getenv("RACE24_HOST_KEY")};
    const char *room = NULL;
    bool plain = false;
    const CliOption options[] = {{"--host-key", .text = &lesson.key},
                                 {"--room", .text = &room},
                                 {"--plain", .flag = &plain}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    if (operands < 0 || !arguments_address(COMMAND, operands, argv, room, &lesson.address) ||
        !(lesson.terminal = terminal_open(COMMAND)))
        return CLI_BAD_INPUT;
    if (lesson.key && !lesson.key[0])
        lesson.key = NULL;
    int status = run(&lesson, plain);
    terminal_close(lesson.terminal);
    return status;
}

const CliCommand host_command = {
    .name = COMMAND,
    .arguments = "[HOST[:PORT]] [--host-key KEY] [--room CODE] [--plain]",
    .summary = "Run a match as the teacher",
    .help = "Given no address, it uses the server on this computer. The arrows choose an edition "
            "and a\n"
            "game, and Enter starts it or goes on. Type help for the commands, which Tab "
            "completes. From\n"
            "a pipe it runs a command a line, and exits 1 if any failed.\n"
            "\n"
            "Options:\n"
            "  --host-key KEY   The server's key (default: $RACE24_HOST_KEY, or ask)\n"
            "  --room CODE      The room (default: the server's first)\n"
            "  --plain          Work line by line, for scripts and screen readers\n"
            "\n"
            "Examples:\n"
            "  race24 host 192.168.1.20\n"
            "  printf 'set mode race\\ndeal 3 3 8 8\\n' | race24 host --host-key KEY\n",
    .run = host_main,
};
