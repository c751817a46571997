/* Enter, on the server's standard input. */
#ifndef RACE24_SERVER_KEYBOARD_H
#define RACE24_SERVER_KEYBOARD_H

#include <stdbool.h>
#include <uv.h>

/* The caller fills in the first two, and zeroes the rest. */
typedef struct {
    void (*on_enter)(void *context);
    void *context;

    union {
        uv_handle_t handle;
        uv_stream_t stream;
        uv_tty_t tty;
        uv_pipe_t pipe;
    } input;
    uv_timer_t retry;
    char typed[256];
} Keyboard;

/* False if standard input is neither a terminal nor a pipe. It does not keep the loop alive. */
bool keyboard_open(Keyboard *keyboard, uv_loop_t *loop);

/* Leaves standard input fit for the next program. The loop must then run once more, unless the
 * process ends. Harmless if it was never opened. */
void keyboard_close(Keyboard *keyboard);

#endif
