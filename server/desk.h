/* The teacher's side of the server's process: its terminal, its signals and the browser.
 * The terminal shows the QR code, so it may be projected: the host key is never printed. */
#ifndef RACE24_SERVER_DESK_H
#define RACE24_SERVER_DESK_H

#include "server/net/shell/shell.h"
#include "server/options.h"
#include "server/printer.h"

/* The caller fills in the first four, and zeroes the rest. */
typedef struct {
    const Options *options;
    Language language;
    Printer *printer;
    Shell *shell;

    uv_signal_t signals[3];
    union {
        uv_handle_t handle;
        uv_stream_t stream;
        uv_tty_t tty;
        uv_pipe_t pipe;
    } keyboard;
    uv_process_t browser;
    bool stopping;
    char typed[256];
} Desk;

/* Greets the teacher, once the shell has started. No handle of the desk keeps the loop alive. */
void desk_open(Desk *desk, uv_loop_t *loop, const char *host_key);

void desk_say(Desk *desk, Phrase phrase);

/* For ShellOptions, with the desk as context. */
void desk_notice(void *context, const char *line);
void desk_show_address(void *context);

/* The loop must then run once more. */
void desk_close(Desk *desk);

#endif
