#include "server/keyboard.h"

enum { STANDARD_INPUT = 0, RETRY_MS = 250 };

static bool start_reading(Keyboard *keyboard);

static void on_allocate(uv_handle_t *input, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Keyboard *keyboard = input->data;
    *buffer = uv_buf_init(keyboard->typed, sizeof keyboard->typed);
}

static void on_retry(uv_timer_t *retry)
{
    start_reading(retry->data);
}

static void on_given_up(uv_handle_t *input)
{
    Keyboard *keyboard = input->data;
    if (!uv_is_closing((uv_handle_t *)&keyboard->retry))
        uv_timer_start(&keyboard->retry, on_retry, RETRY_MS, 0);
}

/* A job in the background gets EIO for what is typed to the shell. `fg` ends that without a signal,
 * and libuv reads no more from a handle that has failed, so a new one is tried. */
static void on_typed(uv_stream_t *input, ssize_t size, const uv_buf_t *buffer)
{
    Keyboard *keyboard = input->data;
    if (size == UV_EIO && input->type == UV_TTY)
        uv_close(&keyboard->input.handle, on_given_up);
    else if (size < 0)
        uv_read_stop(input);
    for (ssize_t i = 0; i < size; i++)
        if (buffer->base[i] == '\n')
            keyboard->on_enter(keyboard->context);
}

static bool start_reading(Keyboard *keyboard)
{
    uv_loop_t *loop = keyboard->retry.loop;
    uv_handle_type type = uv_guess_handle(STANDARD_INPUT);
    int error = UV_EINVAL;
    keyboard->input.handle.loop = NULL;
    if (type == UV_TTY)
        error = uv_tty_init(loop, &keyboard->input.tty, STANDARD_INPUT, 1);
    else if (type == UV_NAMED_PIPE && uv_pipe_init(loop, &keyboard->input.pipe, 0) == 0)
        error = uv_pipe_open(&keyboard->input.pipe, STANDARD_INPUT);
    if (error)
        return false;
    keyboard->input.handle.data = keyboard;
    uv_unref(&keyboard->input.handle);
    return uv_read_start(&keyboard->input.stream, on_allocate, on_typed) == 0;
}

bool keyboard_open(Keyboard *keyboard, uv_loop_t *loop)
{
    uv_timer_init(loop, &keyboard->retry);
    uv_unref((uv_handle_t *)&keyboard->retry);
    keyboard->retry.data = keyboard;
    return start_reading(keyboard);
}

void keyboard_close(Keyboard *keyboard)
{
    if (!keyboard->retry.loop)
        return;
    uv_close((uv_handle_t *)&keyboard->retry, NULL);
    if (!keyboard->input.handle.loop || uv_is_closing(&keyboard->input.handle))
        return;
    /* libuv has made it non-blocking, and whoever reads it next shares that. */
    uv_stream_set_blocking(&keyboard->input.stream, 1);
    uv_close(&keyboard->input.handle, NULL);
}
