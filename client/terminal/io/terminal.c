/* Standard input and output through libuv, which makes a Windows console speak UTF-8 and escape
 * sequences. Input is read only while there is room for it, so an endless pipe costs nothing. */
#include "client/terminal/io/terminal.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "program/cli.h"
#include "program/platform.h"

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

/* The user's language, or English if `look` is ASCII and the language has another script. */
static Language readable_language(Look look)
{
    Language language = platform_language();
    bool readable = !strchr(printer_safe(look, words_get(language, "term.check")).text, '?');
    return readable ? language : LANGUAGE_ENGLISH;
}

static bool knows_sequences(void)
{
#ifdef _WIN32
    /* Some consoles take the mode for escape sequences and then print them, moving the cursor. */
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    CONSOLE_SCREEN_BUFFER_INFO before, after;
    DWORD written;
    if (!GetConsoleScreenBufferInfo(console, &before) ||
        !WriteConsoleA(console, "\x1b[m", 3, &written, NULL) ||
        !GetConsoleScreenBufferInfo(console, &after))
        return false;
    if (after.dwCursorPosition.X == before.dwCursorPosition.X)
        return true;
    FillConsoleOutputCharacterA(console, ' ', 3, before.dwCursorPosition, &written);
    SetConsoleCursorPosition(console, before.dwCursorPosition);
    return false;
#else
    return !word_is(variable("TERM"), "dumb");
#endif
}

static void open_streams(Terminal *terminal)
{
    uv_loop_t *loop = &terminal->loop;
    uv_handle_type input = uv_guess_handle(0);
    terminal->input_is_tty = input == UV_TTY && uv_tty_init(loop, &terminal->input.tty, 0, 1) == 0;
    terminal->input_is_stream = terminal->input_is_tty;
    if (input == UV_NAMED_PIPE || input == UV_TCP)
        terminal->input_is_stream = uv_pipe_init(loop, &terminal->input.pipe, 0) == 0 &&
                                    uv_pipe_open(&terminal->input.pipe, 0) == 0;
    if (terminal->input_is_stream)
        terminal->input.stream.data = terminal;
    terminal->output_is_tty =
        uv_guess_handle(1) == UV_TTY && uv_tty_init(loop, &terminal->output, 1, 0) == 0;
    if (terminal->output_is_tty)
        uv_stream_set_blocking((uv_stream_t *)&terminal->output, 1);
}

Terminal *terminal_open(const char *command)
{
    Terminal *terminal = memory_new(1, sizeof *terminal);
    platform_fill_closed_streams();
    int error = uv_loop_init(&terminal->loop);
    if (error) {
        cli_fail(command, "cannot start: %s", uv_strerror(error));
        free(terminal);
        return NULL;
    }
#ifdef SIGPIPE
    signal(SIGPIPE, SIG_IGN);
#endif
    uv_timer_init(&terminal->loop, &terminal->timer);
    open_streams(terminal);
    terminal->can_draw = terminal->input_is_tty && terminal->output_is_tty && knows_sequences();
    terminal->look.colour = terminal->can_draw && !variable("NO_COLOR");
    /* With no locale at all, a terminal may be anything, while a pipe takes any bytes. */
    terminal->look.utf8 = platform_shows_utf8(!terminal->output_is_tty);
    terminal->language = readable_language(terminal->look);
    return terminal;
}

static void close_handle(uv_handle_t *handle, void *unused)
{
    (void)unused;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

void terminal_close(Terminal *terminal)
{
    /* Whoever reads the pipe next expects it as it was. */
    if (terminal->input_is_stream && !terminal->input_is_tty)
        uv_stream_set_blocking(&terminal->input.stream, 1);
    uv_walk(&terminal->loop, close_handle, NULL);
    uv_run(&terminal->loop, UV_RUN_DEFAULT);
    uv_loop_close(&terminal->loop);
    free(terminal);
}

int64_t terminal_now(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

uint64_t terminal_seed(void)
{
    uint64_t seed = 0;
    return uv_random(NULL, NULL, &seed, sizeof seed, 0, NULL) == 0 ? seed : uv_hrtime();
}

/* Windows fills a buffer long after it was given, so input lands apart from the queue. */
static void on_allocate(uv_handle_t *handle, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Terminal *terminal = handle->data;
    size_t room = TERMINAL_LINE_MAX - terminal->end;
    room = room < sizeof terminal->landing ? room : sizeof terminal->landing;
    *buffer = uv_buf_init(terminal->landing, (unsigned)room);
}

static void on_read(uv_stream_t *stream, ssize_t count, const uv_buf_t *buffer)
{
    Terminal *terminal = stream->data;
    if (count > 0) {
        memcpy(terminal->bytes + terminal->end, buffer->base, (size_t)count);
        terminal->end += (size_t)count;
    }
    terminal->input_ended = count < 0;
    if (count < 0 || terminal->end == TERMINAL_LINE_MAX)
        uv_read_stop(stream);
}

/* Asks for more input. True if that has already brought some, or its end. */
static bool read_more(Terminal *terminal)
{
    memmove(terminal->bytes, terminal->bytes + terminal->start, terminal->end - terminal->start);
    terminal->end -= terminal->start;
    terminal->start = 0;
    if (terminal->input_ended || terminal->end == TERMINAL_LINE_MAX)
        return false;
    if (terminal->input_is_stream) {
        int error = uv_read_start(&terminal->input.stream, on_allocate, on_read);
        terminal->input_ended = error != 0 && error != UV_EALREADY;
        return terminal->input_ended;
    }
    uv_fs_t request;
    uv_buf_t room =
        uv_buf_init(terminal->bytes + terminal->end, (unsigned)(TERMINAL_LINE_MAX - terminal->end));
    int count = uv_fs_read(NULL, &request, 0, &room, 1, -1, NULL);
    uv_fs_req_cleanup(&request);
    terminal->end += count > 0 ? (size_t)count : 0;
    terminal->input_ended = count <= 0;
    return true;
}

static void on_timer(uv_timer_t *timer)
{
    /* A timer that is already due fires before the loop polls, and it must not block after that. */
    uv_stop(timer->loop);
}

void terminal_wait(Terminal *terminal, int64_t deadline)
{
    if (keys_is_unsure(&terminal->keys) && terminal->byte_at + KEYS_WAIT_MS < deadline)
        deadline = terminal->byte_at + KEYS_WAIT_MS;
    int64_t now = terminal_now();
    uv_update_time(&terminal->loop);
    if (deadline != NEVER)
        uv_timer_start(&terminal->timer, on_timer, deadline > now ? (uint64_t)(deadline - now) : 0,
                       0);
    uv_run(&terminal->loop, UV_RUN_ONCE);
    uv_timer_stop(&terminal->timer);
}

void terminal_write(Terminal *terminal, const char *bytes, size_t size)
{
    if (!terminal->output_is_tty) {
        terminal->broken |= fwrite(bytes, 1, size, stdout) != size || fflush(stdout) != 0;
        return;
    }
    while (size > 0 && !terminal->broken) {
        uv_buf_t buffer = uv_buf_init((char *)bytes, (unsigned)size);
        int count = uv_try_write((uv_stream_t *)&terminal->output, &buffer, 1);
        if (count == UV_EAGAIN) {
            uv_sleep(1);
        } else if (count < 0) {
            terminal->broken = true;
        } else {
            bytes += count;
            size -= (size_t)count;
        }
    }
}

static void write_line(void *context, Style style, const char *text)
{
    (void)style;
    char line[2 * sizeof(Line)];
    terminal_write(context, line, (size_t)snprintf(line, sizeof line, "%s\n", text));
}

Printer terminal_printer(Terminal *terminal)
{
    return (Printer){write_line, terminal, {.utf8 = terminal->look.utf8}, terminal->language};
}

/* The bytes of the next line with its break, or 0 if it is not all there. */
static size_t line_length(const Terminal *terminal)
{
    const char *start = terminal->bytes + terminal->start;
    size_t size = terminal->end - terminal->start;
    const char *newline = memchr(start, '\n', size);
    if (newline)
        return (size_t)(newline - start) + 1;
    return terminal->input_ended || size == TERMINAL_LINE_MAX ? size : 0;
}

void terminal_drop_line(Terminal *terminal)
{
    size_t length = line_length(terminal);
    terminal->start += length;
    terminal->skipping = length > 0 && terminal->bytes[terminal->start - 1] != '\n';
}

const char *terminal_line(Terminal *terminal)
{
    size_t length;
    while ((length = line_length(terminal)) == 0 || terminal->skipping) {
        if (length > 0)
            terminal_drop_line(terminal);
        else if (!read_more(terminal))
            return NULL;
    }
    /* A line may be held for long, and meanwhile the end of input should be noticed. */
    if (terminal->end < TERMINAL_LINE_MAX)
        read_more(terminal);
    char *line = terminal->line;
    memcpy(line, terminal->bytes + terminal->start, length);
    /* A zero byte must not hide the rest of the line from the judge. */
    for (size_t i = 0; i < length; i++)
        line[i] = line[i] ? line[i] : '?';
    while (length > 0 && strchr(" \t\r\n", line[length - 1]))
        length--;
    line[length] = '\0';
    if (strncmp(line, "\xef\xbb\xbf", 3) == 0)
        line += 3;
    return line + strspn(line, " \t");
}

Key terminal_key(Terminal *terminal)
{
    while (terminal->decoded_taken == terminal->decoded_count && terminal->start < terminal->end) {
        uint8_t byte = (uint8_t)terminal->bytes[terminal->start++];
        terminal->decoded_count = keys_feed(&terminal->keys, byte, terminal->decoded);
        terminal->decoded_taken = 0;
        terminal->byte_at = terminal_now();
    }
    if (terminal->decoded_taken < terminal->decoded_count) {
        terminal->decoded[terminal->decoded_taken].at = terminal->byte_at;
        return terminal->decoded[terminal->decoded_taken++];
    }
    read_more(terminal);
    bool is_late = terminal_now() >= terminal->byte_at + KEYS_WAIT_MS;
    return is_late ? keys_flush(&terminal->keys) : (Key){.kind = KEY_NONE};
}

bool terminal_is_drained(const Terminal *terminal)
{
    return terminal->input_ended && terminal->start == terminal->end;
}

bool terminal_ask(Terminal *terminal, Line prompt, Line *answer)
{
    Line safe = printer_safe(terminal->look, line_format("%s ", prompt.text).text);
    terminal_write(terminal, safe.text, strlen(safe.text));
    const char *line;
    while (!(line = terminal_line(terminal))) {
        if (terminal_is_drained(terminal)) {
            terminal_write(terminal, "\n", 1);
            return false;
        }
        terminal_wait(terminal, NEVER);
    }
    *answer = line_of(line);
    terminal_drop_line(terminal);
    return true;
}
