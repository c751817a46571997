/* The process's event loop, standard input and standard output, on a terminal or not. A client is
 * a loop that does whatever is due and then calls terminal_wait. */
#ifndef RACE24_CLIENT_TERMINAL_IO_TERMINAL_H
#define RACE24_CLIENT_TERMINAL_IO_TERMINAL_H

#include <uv.h>

#include "client/terminal/app/view/keys.h"
#include "client/terminal/app/view/printer.h"

enum { TERMINAL_LINE_MAX = 16 * 1024 }; /* bytes; the rest of a longer line is dropped */

/* Others may read the first group of fields. It must stay where it is while open. */
typedef struct {
    uv_loop_t loop;
    bool input_is_tty, output_is_tty;
    bool can_draw; /* both are terminals that know escape sequences */
    Look look;
    Language language;
    bool input_ended; /* though some of it may not have been taken yet */
    bool broken;      /* the output is gone */

    union {
        uv_stream_t stream;
        uv_tty_t tty;
        uv_pipe_t pipe;
    } input;
    bool input_is_stream, skipping;
    char bytes[TERMINAL_LINE_MAX], line[TERMINAL_LINE_MAX + 1], landing[4096];
    size_t start, end;
    Keys keys;
    Key decoded[KEYS_PER_BYTE];
    size_t decoded_count, decoded_taken;
    int64_t byte_at;
    uv_tty_t output;
    uv_timer_t timer;
} Terminal;

/* NULL after printing why. */
Terminal *terminal_open(const char *command);

/* Everything else on the loop must have been closed. */
void terminal_close(Terminal *terminal);

int64_t terminal_now(void);

/* From the system's entropy. */
uint64_t terminal_seed(void);

/* Sleeps until something happens on the loop, or until `deadline`, which may be NEVER. */
void terminal_wait(Terminal *terminal, int64_t deadline);

void terminal_write(Terminal *terminal, const char *bytes, size_t size);

/* Writes each line at once. It has no colour, which a screen reader would spell out. */
Printer terminal_printer(Terminal *terminal);

/* The next whole line, trimmed, or NULL if there is none yet. It stays the next until dropped. */
const char *terminal_line(Terminal *terminal);
void terminal_drop_line(Terminal *terminal);

/* The next key in raw mode; KEY_NONE if there is none yet. */
Key terminal_key(Terminal *terminal);

/* Whether all input has been taken, and there will be no more. */
bool terminal_is_drained(const Terminal *terminal);

/* Prints a prompt and waits for a line. False at the end of input. */
bool terminal_ask(Terminal *terminal, Line prompt, Line *answer);

#endif
