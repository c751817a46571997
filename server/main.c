/* race24-server: puts the store, the game, the shell and the terminal together. */
#include <assert.h>

#include "program/platform.h"
#include "server/cli/commands.h"
#include "server/keys.h"
#include "server/terminal.h"
#include "server/upkeep.h"

/* The build makes these from client/web. */
extern const EmbeddedFile web_pages[];
extern const size_t web_pages_count;

static const char PROGRAM[] = "race24-server";
static const CliCommand *const commands[] = {&roster_command,
                                             &export_command,
                                             &report_command,
                                             &backup_command,
                                             &restore_command,
                                             &key_command,
                                             NULL};

static bool succeeded(int error, Phrase *why)
{
    if (error)
        *why = PHRASE("server.cannot_start", uv_strerror(error));
    return !error;
}

static void restore(void *game, const Fact *fact)
{
    game_restore(game, fact);
}

/* The parts that outlast a restore, which ends one game and begins another. */
typedef struct {
    uv_loop_t loop;
    Terminal *terminal;
    Store *store;
    Upkeep upkeep;
    Capacity capacity;
    int port; /* the one that was asked for, and then the one that was given */
    bool greeted;
} Server;

static void greet(Server *server, const char *ticket)
{
    Terminal *terminal = server->terminal;
    int most = terminal->options->max_connections;
    terminal_open(terminal, &server->loop, ticket);
    /* The default is far above a school's needs, so a small shortfall gets no warning. */
    if (server->capacity.usual < (most != CONNECTIONS_USUAL ? most : CONNECTIONS_SPARE))
        terminal_say(terminal, PHRASE("server.few_descriptors", server->capacity.usual));
    server->greeted = true;
}

static bool run_shell(Server *server, Game *game, const char *ticket, Phrase *why)
{
    Terminal *terminal = server->terminal;
    const Options *options = terminal->options;
    ShellOptions shell_options = {
        .bind = options->bind,
        .port = server->port,
        .names = &options->names,
        .capacity = server->capacity,
        .silence_ms = (int64_t)options->link_timeout * 1000,
        .language = terminal->language,
        .pages = web_pages,
        .page_count = web_pages_count,
        .context = terminal,
        .waits_for_disk = terminal_waits_for_disk,
        .notice = terminal_notice,
        .moved = terminal_show_address,
    };
    terminal->shell = shell_new(&server->loop, game, server->store, &shell_options);
    bool started = shell_start(terminal->shell, why);
    if (started) {
        server->port = shell_port(terminal->shell);
        if (!server->greeted)
            greet(server, ticket);
        upkeep_begin(&server->upkeep);
    }
    uv_run(&server->loop, UV_RUN_DEFAULT);
    shell_free(terminal->shell);
    return started;
}

static bool play(Server *server, Phrase *why)
{
    Terminal *terminal = server->terminal;
    const Options *options = terminal->options;
    Store *store = server->store;
    const char *key = options->host_key ? options->host_key : store_host_key(store);
    char pass[KEY_TEXT_SIZE], ticket[KEY_TEXT_SIZE];
    keys_make_pass(store_host_key(store), key, pass);
    GameOptions rules = {
        .host_key = key,
        .key_is_weak = keys_is_weak(key),
        .pass = pass,
        .ticket = options->no_browser || server->greeted ? NULL : ticket,
        .language = terminal->language,
        .settings = options->settings,
        .auto_start = options->auto_start,
        .max_players = options->max_players,
        .max_links = server->capacity.usual,
    };
    if (!succeeded(uv_random(NULL, NULL, rules.seed, sizeof rules.seed, 0, NULL), why) ||
        !succeeded(keys_make_ticket(ticket), why))
        return false;
    if (store_news(server->store).key != NULL)
        terminal_say(terminal, store_news(server->store));
    if (store_warning(server->store).key != NULL)
        terminal_say(terminal, store_warning(server->store));
    Game *game = game_new(&rules);
    terminal->game = game;
    bool played = store_load(store, restore, game, why) && run_shell(server, game, ticket, why);
    terminal->lost_results |= played && terminal_report_losses(terminal);
    game_free(game);
    return played;
}

static bool run_loop(Terminal *terminal, Store *store, Phrase *why)
{
    const Options *options = terminal->options;
    int descriptors = platform_raise_descriptors(shell_descriptors_for(options->max_connections));
    Server server = {.terminal = terminal,
                     .store = store,
                     .capacity = shell_capacity(options->max_connections, descriptors),
                     .port = options->port};
    if (!succeeded(uv_loop_init(&server.loop), why))
        return false;
    upkeep_open(&server.upkeep, &server.loop, terminal, store);
    bool played = play(&server, why);
    /* Only a signal or a restore ends a game. */
    while (played && !terminal->stopping)
        played = store_reopen(store, why) && play(&server, why);
    terminal_close(terminal);
    upkeep_close(&server.upkeep, played && !terminal->lost_results);
    uv_run(&server.loop, UV_RUN_DEFAULT);
    int leak = uv_loop_close(&server.loop);
    assert(leak == 0);
    (void)leak;
    return played;
}

static int serve(const Options *options)
{
    platform_fill_closed_streams();
    platform_keep_running();
    platform_keep_memory_small();
    Language language = options->language ? words_language(options->language) : platform_language();
    Terminal terminal = {.options = options, .language = language, .printer = printer_new()};
    if (!terminal.printer) {
        Phrase why = PHRASE("server.cannot_start", uv_strerror(UV_EAGAIN));
        return cli_refuse(PROGRAM, language, &why);
    }
    Phrase why;
    Store *store = store_open(options->data, &why);
    bool played = store && run_loop(&terminal, store, &why);
    store_close(store);
    printer_free(terminal.printer);
    if (!played)
        return cli_refuse(PROGRAM, language, &why);
    return terminal.lost_results ? CLI_NO : CLI_YES;
}

static int run(int argc, char **argv)
{
    const CliCommand *command = argc > 1 ? cli_find(commands, argv[1]) : NULL;
    if (command)
        return cli_run(command, argc - 1, argv + 1);

    Options options;
    char error[WORDS_TEXT_SIZE];
    if (!options_read(argc, argv, &options, error)) {
        fprintf(stderr, "%s: %s\nSee %s --help.\n", PROGRAM, error, PROGRAM);
        return CLI_BAD_INPUT;
    }
    if (options.help)
        options_print_help(stdout, commands);
    else if (options.version)
        puts("race24-server " RACE24_VERSION);
    else
        return serve(&options);
    return CLI_YES;
}

int main(int argc, char **argv)
{
    return cli_main(PROGRAM, run, argc, argv);
}
