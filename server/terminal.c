#include "server/terminal.h"

#include <signal.h>
#include <string.h>

#include "common/text/qr.h"
#include "common/text/text.h"
#include "program/platform.h"
#include "server/keys.h"

enum { STANDARD_OUTPUT = 1 };
enum { URL_SIZE = HOST_URL_SIZE + sizeof "/host#key=" + KEY_TEXT_SIZE };

#define BLACK_ON_WHITE "\x1b[30;107m"
#define REVERSED "\x1b[7m"
#define PLAIN "\x1b[0m"

void terminal_notice(void *context, const char *line)
{
    printer_line(((Terminal *)context)->printer, line);
}

void terminal_say(Terminal *terminal, Phrase phrase)
{
    char line[WORDS_TEXT_SIZE];
    printer_line(terminal->printer, words_say(terminal->language, &phrase, line, sizeof line));
}

/* Without colours the terminal is taken to be dark, as most are. */
static void draw_in_half_blocks(Terminal *terminal, const Qr *qr)
{
    const char *no_color = getenv("NO_COLOR");
    bool coloured = !no_color || no_color[0] == '\0';
    for (int i = 0; i < qr_line_count(qr); i++) {
        char blocks[QR_LINE_SIZE], line[QR_LINE_SIZE + 32];
        qr_line(qr, i, coloured ? QR_INK_IS_DARK : QR_INK_IS_LIGHT, blocks);
        snprintf(line, sizeof line, coloured ? "  " BLACK_ON_WHITE "%s" PLAIN : "  %s", blocks);
        printer_line(terminal->printer, line);
    }
}

static void draw_in_spaces(Terminal *terminal, const Qr *qr)
{
    for (int row = -QR_MARGIN; row < qr->size + QR_MARGIN; row++) {
        char line[(QR_MAX_SIZE + 2 * QR_MARGIN) * sizeof(REVERSED "  " PLAIN)] = "";
        size_t length = 0;
        for (int column = -QR_MARGIN; column < qr->size + QR_MARGIN; column++)
            length += (size_t)snprintf(line + length, sizeof line - length, "%s",
                                       qr_is_dark(qr, row, column) ? "  " : REVERSED "  " PLAIN);
        printer_line(terminal->printer, line);
    }
}

static bool is_loopback(const char *text)
{
    Endpoint endpoint;
    if (!network_parse(text, 0, &endpoint))
        return false;
    Address address = network_address(&endpoint.any);
    return address_is_loopback(&address);
}

void terminal_show_address(void *context)
{
    Terminal *terminal = context;
    const char *address = shell_addresses(terminal->shell)->items[0];
    char endpoint[ENDPOINT_TEXT_SIZE], url[URL_SIZE];
    network_join(address, shell_port(terminal->shell), endpoint);
    char site[HOST_URL_SIZE];
    bool is_named = shell_site(terminal->shell, site) != NULL;
    snprintf(url, sizeof url, is_named ? "%s/" : "http://%s/", is_named ? site : endpoint);
    Qr qr;
    if (uv_guess_handle(STANDARD_OUTPUT) == UV_TTY && qr_encode(url, &qr))
        (platform_shows_utf8(false) ? draw_in_half_blocks : draw_in_spaces)(terminal, &qr);
    terminal_say(terminal, is_named && is_loopback(address) ? PHRASE("server.join_site", url)
                                                            : PHRASE("server.join", url, endpoint));
    if (is_loopback(address) && !is_named)
        terminal_say(terminal,
                     PHRASE(terminal->options->bind ? "server.only_here" : "server.no_network"));
}

/* Prefers loopback, which stays the same when the machine changes networks. */
static const char *console_url(const Terminal *terminal, char url[URL_SIZE])
{
    const char *address = "127.0.0.1";
    Endpoint bound;
    if (terminal->options->bind && network_parse(terminal->options->bind, 0, &bound)) {
        Address own = network_address(&bound.any);
        if (!address_is_wildcard(&own))
            address = shell_addresses(terminal->shell)->items[0];
    }
    char endpoint[ENDPOINT_TEXT_SIZE];
    snprintf(url, URL_SIZE, "http://%s/host",
             network_join(address, shell_port(terminal->shell), endpoint));
    return url;
}

static void on_browser_exit(uv_process_t *browser, int64_t status, int signal_number)
{
    if (status != 0 || signal_number != 0)
        terminal_say(browser->data, PHRASE("server.no_browser"));
}

/* Anyone on this machine can read the link in the process list, so it must not hold the key. */
static void open_browser(Terminal *terminal, uv_loop_t *loop, const char *ticket)
{
    char url[URL_SIZE];
    size_t length = strlen(console_url(terminal, url));
    snprintf(url + length, sizeof url - length, "#key=%s", ticket);
#if defined(_WIN32)
    char *arguments[] = {"rundll32", "url.dll,FileProtocolHandler", url, NULL};
#elif defined(__APPLE__)
    char *arguments[] = {"open", url, NULL};
#else
    char *arguments[] = {"xdg-open", url, NULL};
#endif
    /* Detached, so that Ctrl-C here does not close the teacher's browser. */
    uv_process_options_t options = {.exit_cb = on_browser_exit,
                                    .file = arguments[0],
                                    .args = arguments,
                                    .flags = UV_PROCESS_DETACHED};
    if (uv_spawn(loop, &terminal->browser, &options) != 0)
        terminal_say(terminal, PHRASE("server.no_browser"));
    terminal->browser.data = terminal;
    uv_unref((uv_handle_t *)&terminal->browser);
}

static void on_enter(void *context)
{
    Terminal *terminal = context;
    if (!terminal->stopping)
        shell_step(terminal->shell, (Event){.kind = EVENT_ENTER});
}

/* On standard error, and at once: the printer's thread may never get to it. */
static void say_unsaved(const Terminal *terminal, const char *key)
{
    char line[WORDS_TEXT_SIZE];
    Unsaved unsaved = game_unsaved(terminal->game);
    Phrase phrase = PHRASE(key, unsaved.answers, unsaved.others);
    fprintf(stderr, "%s\n", words_say(terminal->language, &phrase, line, sizeof line));
}

void terminal_waits_for_disk(void *terminal)
{
    say_unsaved(terminal, "server.waits_for_disk");
}

bool terminal_report_losses(const Terminal *terminal)
{
    Unsaved unsaved = game_unsaved(terminal->game);
    if (unsaved.answers + unsaved.others > 0)
        say_unsaved(terminal, "server.results_lost");
    return unsaved.answers + unsaved.others > 0;
}

/* Someone at the keyboard can mend the disk, so Ctrl-C waits for it. Any further signal does not,
 * even if the disk hangs. */
static void on_signal(uv_signal_t *handle, int number)
{
    Terminal *terminal = handle->data;
    if (terminal->stopping) {
        if (number != SIGINT && !game_disk_is_failing(terminal->game))
            return;
        keyboard_close(&terminal->keyboard);
        _Exit(terminal_report_losses(terminal) ? CLI_NO : CLI_YES);
    }
    terminal->stopping = true;
    terminal_say(terminal, PHRASE("server.stopping"));
    (number == SIGINT ? shell_wind_down : shell_stop)(terminal->shell);
}

static void catch_signals(Terminal *terminal, uv_loop_t *loop)
{
    static const int numbers[COUNT_OF(terminal->signals)] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (numbers[i] == SIGHUP && platform_ignores_hangup())
            continue;
        uv_signal_init(loop, &terminal->signals[i]);
        terminal->signals[i].data = terminal;
        uv_signal_start(&terminal->signals[i], on_signal, numbers[i]);
        uv_unref((uv_handle_t *)&terminal->signals[i]);
    }
}

/* The program may not be on the PATH, so it is named as it was called. */
static void say_how_to_get_key(Terminal *terminal)
{
    char path[PHRASE_ARG_SIZE], command[PHRASE_ARG_SIZE + 2];
    text_clean(terminal->options->program, path, sizeof path);
    snprintf(command, sizeof command, strchr(path, ' ') ? "\"%s\"" : "%s", path);
    terminal_say(terminal,
                 PHRASE(terminal->options->data ? "server.key_in_folder" : "server.key", command));
}

void terminal_open(Terminal *terminal, uv_loop_t *loop, const char *ticket)
{
    const Options *options = terminal->options;
    catch_signals(terminal, loop);

    /* Scripts wait for this line, so it is the same in every language. */
    char endpoint[ENDPOINT_TEXT_SIZE], line[URL_SIZE];
    network_join(options->bind ? options->bind : "0.0.0.0", shell_port(terminal->shell), endpoint);
    snprintf(line, sizeof line, "Listening on %s", endpoint);
    printer_line(terminal->printer, line);

    terminal_show_address(terminal);
    terminal_say(terminal, PHRASE("server.console", console_url(terminal, line)));
    if (!options->host_key)
        say_how_to_get_key(terminal);
    else if (keys_is_weak(options->host_key))
        terminal_say(terminal, PHRASE("server.weak_key"));
    if (network_browsers_block(shell_port(terminal->shell)))
        terminal_say(terminal, PHRASE("server.port_blocked", shell_port(terminal->shell)));
    if (!options->no_browser)
        open_browser(terminal, loop, ticket);
    terminal->keyboard = (Keyboard){.on_enter = on_enter, .context = terminal};
    bool has_keyboard = keyboard_open(&terminal->keyboard, loop);
    if (options->auto_start > 0)
        terminal_say(terminal, PHRASE("server.auto_start", options->auto_start));
    else if (has_keyboard)
        terminal_say(terminal, PHRASE("server.press_enter"));
}

static void close_if_opened(uv_handle_t *handle)
{
    if (handle->loop)
        uv_close(handle, NULL);
}

void terminal_close(Terminal *terminal)
{
    for (size_t i = 0; i < COUNT_OF(terminal->signals); i++)
        close_if_opened((uv_handle_t *)&terminal->signals[i]);
    keyboard_close(&terminal->keyboard);
    close_if_opened((uv_handle_t *)&terminal->browser);
}
