/* race24 screen: serve the link, draw the projector, sleep. */
#include "client/terminal/app/projector/show.h"
#include "client/terminal/io/arguments.h"
#include "client/terminal/io/commands.h"
#include "client/terminal/io/display.h"
#include "client/terminal/io/finder.h"
#include "client/terminal/io/uplink.h"

static const char COMMAND[] = "race24 screen";

/* False once the user has asked to quit. */
static bool take_keys(Terminal *terminal, Display *display)
{
    for (Key key; (key = terminal_key(terminal)).kind != KEY_NONE;) {
        int32_t control = key.kind == KEY_CONTROL ? key.code : 0;
        if (control == 'C' || control == 'D' || (key.kind == KEY_TEXT && (key.code | 0x20) == 'q'))
            return false;
        if (control == 'Z')
            display_suspend(display);
        if (control == 'L')
            display_forget(display);
    }
    return !terminal_is_drained(terminal);
}

/* A screen needs no input, so the end of that does not end it. */
static bool take_lines(Terminal *terminal)
{
    for (const char *line; (line = terminal_line(terminal)); terminal_drop_line(terminal))
        if (line_after(line, words_get(LANGUAGE_ENGLISH, "term.word.quit")))
            return false;
    return true;
}

/* Returns why it failed, or nothing. */
static Line project(Terminal *terminal, const Destination *address, bool plain)
{
    Printer printer = terminal_printer(terminal);
    Projector *projector =
        projector_new(address->room[0] ? address->room : NULL, terminal->language,
                      plain ? &printer : NULL, terminal_seed());
    Uplink *link = uplink_open(terminal, address, &projector->session);
    Display *display = NULL;
    for (int64_t due; due = uplink_serve(link), !uplink_has_failed(link);) {
        /* Until the server has answered, the shell's screen stays, for an error to appear on. */
        if (!plain && !display && projector->room.phase != VIEW_UNSEEN) {
            display = display_open(terminal);
            display_set_full(display, true);
        }
        if (plain ? !take_lines(terminal) : display && !take_keys(terminal, display))
            break;
        if (display) {
            int64_t deadline = show_draw(projector, display_begin(display), terminal_now());
            display_show(display);
            due = deadline < due ? deadline : due;
        }
        if (terminal->broken)
            break;
        terminal_wait(terminal, due);
    }
    Line why = uplink_has_failed(link) ? uplink_failure(link) : line_of("");
    display_close(display);
    uplink_close(link);
    projector_free(projector);
    return why;
}

static int screen_main(int argc, char **argv)
{
    const char *room = NULL;
    bool plain = false;
    const CliOption options[] = {{"--room", .text = &room}, {"--plain", .flag = &plain}};
    int operands = cli_options(COMMAND, argc, argv, options, COUNT_OF(options));
    Destination address;
    Terminal *terminal;
    if (operands < 0 || !arguments_address(COMMAND, operands, argv, room, &address) ||
        !(terminal = terminal_open(COMMAND)))
        return CLI_BAD_INPUT;
    Line why = {""};
    if (address.host[0] || finder_find(terminal, &address, &why))
        why = project(terminal, &address, plain || !terminal->can_draw);
    why = printer_safe(terminal->look, why.text);
    terminal_close(terminal);
    if (why.text[0])
        cli_fail(COMMAND, "%s", why.text);
    return why.text[0] ? CLI_NO : CLI_YES;
}

const CliCommand screen_command = {
    .name = COMMAND,
    .arguments = "[HOST[:PORT]] [--room CODE] [--plain]",
    .summary = "Show a room on the projector",
    .help = "It needs no key, and is sent nothing that the class may not see. Given no address, it "
            "looks\n"
            "for a server on this network. The cards grow with the window. Q quits.\n"
            "\n"
            "Options:\n"
            "  --room CODE   The room (default: the server's first)\n"
            "  --plain       Print what happens line by line, as it does into a pipe\n"
            "\n"
            "Examples:\n"
            "  race24 screen localhost\n"
            "  race24 screen 192.168.1.20 --room KQ7M\n",
    .run = screen_main,
};
