/* race24-server: puts the store, the game, the shell and the teacher's desk together. */
#include <assert.h>
#include <string.h>

#include "common/text.h"
#include "server/desk.h"
#include "server/platform.h"

/* The build makes these from client/web. */
extern const EmbeddedFile web_pages[];
extern const size_t web_pages_count;

static int fail(Language language, const Phrase *why)
{
    char said[WORDS_TEXT_SIZE], clean[WORDS_TEXT_SIZE];
    text_clean(words_say(language, why, said, sizeof said), clean, sizeof clean);
    fprintf(stderr, "race24-server: %s\n", clean);
    return EXIT_BAD_INPUT;
}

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

static bool run_loop(Desk *desk, Game *game, Store *store, const char *host_key, Capacity capacity,
                     Phrase *why)
{
    const Options *options = desk->options;
    uv_loop_t loop;
    if (!succeeded(uv_loop_init(&loop), why))
        return false;
    ShellOptions shell_options = {
        .bind = options->bind,
        .port = options->port,
        .capacity = capacity,
        .silence_ms = (int64_t)options->link_timeout * 1000,
        .language = desk->language,
        .pages = web_pages,
        .page_count = web_pages_count,
        .context = desk,
        .notice = desk_notice,
        .moved = desk_show_address,
    };
    desk->shell = shell_new(&loop, game, store, &shell_options);
    bool started = shell_start(desk->shell, why);
    if (started) {
        desk_open(desk, &loop, host_key);
        /* The usual number is far above a school's needs, so missing it is seldom news. */
        bool is_chosen = options->max_connections != CONNECTIONS_USUAL;
        if (capacity.usual < (is_chosen ? options->max_connections : CONNECTIONS_SPARE))
            desk_say(desk, PHRASE("server.few_descriptors", capacity.usual));
    }
    uv_run(&loop, UV_RUN_DEFAULT);
    desk_close(desk);
    uv_run(&loop, UV_RUN_DEFAULT);
    shell_free(desk->shell);
    int leak = uv_loop_close(&loop);
    assert(leak == 0);
    (void)leak;
    return started;
}

static bool play(Desk *desk, Store *store, Phrase *why)
{
    const Options *options = desk->options;
    int descriptors = platform_raise_descriptors(shell_descriptors_for(options->max_connections));
    Capacity capacity = shell_capacity(options->max_connections, descriptors);
    GameOptions rules = {
        .host_key = options->host_key ? options->host_key : store_host_key(store),
        .language = desk->language,
        .settings = options->settings,
        .auto_start = options->auto_start,
        .max_players = options->max_players,
        .max_links = capacity.usual,
    };
    if (!succeeded(uv_random(NULL, NULL, rules.seed, sizeof rules.seed, 0, NULL), why))
        return false;
    Game *game = game_new(&rules);
    bool played = store_load(store, restore, game, why) &&
                  run_loop(desk, game, store, rules.host_key, capacity, why);
    game_free(game);
    return played;
}

static Language language_of(const Options *options)
{
    char locale[LOCALE_SIZE];
    return words_language(options->language ? options->language : platform_locale(locale));
}

static int serve(const Options *options)
{
    platform_keep_running();
    Desk desk = {.options = options, .language = language_of(options), .printer = printer_new()};
    if (!desk.printer) {
        Phrase why = PHRASE("server.cannot_start", uv_strerror(UV_EAGAIN));
        return fail(desk.language, &why);
    }
    Phrase why;
    Store *store = store_open(options->data, &why);
    bool played = store && play(&desk, store, &why);
    store_close(store);
    printer_free(desk.printer);
    return played ? EXIT_SUCCESS : fail(desk.language, &why);
}

static bool read_options(int argc, char **argv, Options *options)
{
    char error[WORDS_TEXT_SIZE];
    if (options_read(argc, argv, options, error))
        return true;
    fprintf(stderr, "race24-server: %s\nSee race24-server --help.\n", error);
    return false;
}

static int key_main(int argc, char **argv)
{
    Options options;
    if (!read_options(argc, argv, &options))
        return EXIT_BAD_INPUT;
    if (options.help) {
        puts("Usage: race24-server key [--data DIR]\n\n"
             "Prints the host key, which the console and race24 host ask for. Whoever has it\n"
             "controls the lesson and sees the results, so keep it off the projector.\n\n"
             "Options:\n"
             "  --data DIR   The server's data folder (default: your user data folder)");
        return EXIT_SUCCESS;
    }
    char key[STORE_HOST_KEY_SIZE];
    Phrase why;
    if (!store_read_host_key(options.data, key, &why))
        return fail(language_of(&options), &why);
    puts(key);
    return EXIT_SUCCESS;
}

static int run(int argc, char **argv)
{
    static const struct {
        const char *name;
        int (*main)(int argc, char **argv);
    } commands[] = {{"roster", roster_main}, {"export", export_main}, {"key", key_main}};
    for (size_t i = 0; argc > 1 && i < COUNT_OF(commands); i++)
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].main(argc - 1, argv + 1);

    Options options;
    if (!read_options(argc, argv, &options))
        return EXIT_BAD_INPUT;
    if (options.help)
        options_print_help(stdout);
    else if (options.version)
        puts("race24-server " RACE24_VERSION);
    else
        return serve(&options);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    Platform platform = platform_enter();
    int status = run(argc, argv);
    fflush(stdout);
    platform_leave(&platform);
    return status;
}
