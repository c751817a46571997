/* The terminal's modes. A fatal signal restores them from its handler and then takes its course,
 * so the shell still learns what ended the process. */
#include "client/terminal/io/display.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* The other screen, no wrapping, mouse clicks as SGR reports, and bracketed paste. */
#define ENTER_FULL "\x1b[?1049h\x1b[?7l\x1b[?1000h\x1b[?1006h\x1b[?2004h"
#define LEAVE_FULL "\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l"

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24 };

static const int fatal_signals[] = {
    SIGINT,  SIGTERM, SIGABRT, SIGFPE,  SIGILL,
#ifndef _WIN32
    SIGHUP,  SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM,
#endif
#if !defined(_WIN32) && !defined(__SANITIZE_ADDRESS__) /* which has better things to say */
    SIGSEGV, SIGBUS,
#endif
};

static const int watched_signals[] = {
    SIGWINCH,
#ifndef _WIN32
    SIGTSTP,
    SIGCONT,
#endif
};

struct Display {
    Terminal *terminal;
    bool full;
    Grid shown, next;
    Output output;
    uv_signal_t watchers[COUNT_OF(watched_signals)];
    size_t open_watchers;
};

static void on_fatal_in_lines(int number)
{
    uv_tty_reset_mode(); /* NOLINT(bugprone-signal-handler,cert-sig30-c): libuv says it is safe */
    signal(number, SIG_DFL);
    raise(number);
}

static void on_fatal_in_full(int number)
{
    if (write(1, LEAVE_FULL, sizeof LEAVE_FULL - 1) < 0) {
        /* The terminal itself has gone. */
    }
    on_fatal_in_lines(number);
}

static void catch_fatal_signals(void (*handler)(int))
{
    for (size_t i = 0; i < COUNT_OF(fatal_signals); i++)
        signal(fatal_signals[i], handler);
}

static void set_raw(Display *display, bool raw)
{
    uv_tty_set_mode(&display->terminal->input.tty, raw ? UV_TTY_MODE_RAW : UV_TTY_MODE_NORMAL);
}

void display_set_full(Display *display, bool full)
{
    if (display->full == full)
        return;
    display->full = full;
    catch_fatal_signals(full ? on_fatal_in_full : on_fatal_in_lines);
    const char *sequence = full ? ENTER_FULL : LEAVE_FULL;
    terminal_write(display->terminal, sequence, strlen(sequence));
    display_forget(display);
}

#ifndef _WIN32
static void on_signal(uv_signal_t *watcher, int number);

/* The signal takes its usual course, so the system ignores it where no shell could wake us. */
static void stop(Display *display, pid_t whom)
{
    uv_signal_t *watcher = display->watchers;
    while (watcher->signum != SIGTSTP)
        watcher++;
    uv_signal_stop(watcher);
    kill(whom, SIGTSTP);
    uv_signal_start(watcher, on_signal, SIGTSTP);
}
#endif

/* Hands the terminal back, stops `whom` unless that is negative, and takes the terminal again. */
static void take_a_break(Display *display, int whom)
{
    bool full = display->full;
    display_set_full(display, false);
    set_raw(display, false);
#ifndef _WIN32
    if (whom >= 0)
        stop(display, whom);
#else
    (void)whom;
#endif
    set_raw(display, true);
    display_set_full(display, full);
}

void display_suspend(Display *display)
{
    take_a_break(display, 0); /* the whole job */
}

static void on_signal(uv_signal_t *watcher, int number)
{
    Display *display = watcher->data;
    display_forget(display);
#ifndef _WIN32
    if (number != SIGWINCH)
        take_a_break(display, number == SIGTSTP ? getpid() : -1);
#else
    (void)number;
#endif
}

Display *display_open(Terminal *terminal)
{
    Display *display = memory_new(1, sizeof *display);
    display->terminal = terminal;
    catch_fatal_signals(on_fatal_in_lines);
    set_raw(display, true);
    for (size_t i = 0; i < COUNT_OF(watched_signals); i++) {
        uv_signal_t *watcher = &display->watchers[display->open_watchers++];
        uv_signal_init(&terminal->loop, watcher);
        watcher->data = display;
        uv_signal_start(watcher, on_signal, watched_signals[i]);
    }
    return display;
}

static void on_closed(uv_handle_t *watcher)
{
    Display *display = watcher->data;
    if (--display->open_watchers == 0)
        free(display);
}

void display_close(Display *display)
{
    if (!display)
        return;
    display_set_full(display, false);
    set_raw(display, false);
    catch_fatal_signals(SIG_DFL);
    grid_free(&display->shown);
    grid_free(&display->next);
    free(display->output.items);
    for (size_t i = 0; i < COUNT_OF(watched_signals); i++)
        uv_close((uv_handle_t *)&display->watchers[i], on_closed);
}

static Rect whole_screen(Display *display)
{
    Rect size = {0};
    bool known = uv_tty_get_winsize(&display->terminal->output, &size.width, &size.height) == 0 &&
                 size.width > 0 && size.height > 0;
    return known ? size : (Rect){0, 0, USUAL_WIDTH, USUAL_HEIGHT};
}

Grid *display_begin(Display *display)
{
    Rect size = whole_screen(display);
    grid_reset(&display->next, size.width, size.height, display->terminal->look);
    return &display->next;
}

void display_show(Display *display)
{
    display->output.count = 0;
    grid_diff(&display->shown, &display->next, &display->output);
    terminal_write(display->terminal, display->output.items, display->output.count);
    grid_free(&display->shown);
    display->shown = display->next;
    display->next = (Grid){0};
}

const Grid *display_shown(const Display *display)
{
    return &display->shown;
}

void display_forget(Display *display)
{
    grid_free(&display->shown);
}
