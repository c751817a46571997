/* The terminal that the server runs in: its output, Enter, signals, and the browser that it opens.
 * It shows the QR code, so it may be projected: the host key is never printed. */
#ifndef RACE24_SERVER_TERMINAL_H
#define RACE24_SERVER_TERMINAL_H

#include "server/keyboard.h"
#include "server/net/shell/shell.h"
#include "server/options.h"
#include "server/printer.h"

/* The caller fills in the first four, and zeroes the rest. */
typedef struct {
    const Options *options;
    Language language;
    Printer *printer;
    Shell *shell;
    const Game *game;
    bool lost_results;

    uv_signal_t signals[3];
    Keyboard keyboard;
    uv_process_t browser;
    bool stopping;
} Terminal;

/* Greets the teacher, once the shell has started. None of its handles keeps the loop alive.
 * `ticket` signs the browser in. */
void terminal_open(Terminal *terminal, uv_loop_t *loop, const char *ticket);

void terminal_say(Terminal *terminal, Phrase phrase);

/* For ShellOptions, with the terminal as context. */
void terminal_notice(void *context, const char *line);
void terminal_show_address(void *context);

/* The loop must then run once more. */
void terminal_close(Terminal *terminal);

/* For ShellOptions: says what a stop would lose now. */
void terminal_waits_for_disk(void *terminal);

/* Says what has not been saved, and returns whether there is anything. */
bool terminal_report_losses(const Terminal *terminal);

#endif
