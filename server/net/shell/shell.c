#include "server/net/shell/shell.h"

#include <string.h>

#include "server/net/lan/responder.h"
#include "server/net/shell/delivery.h"
#include "server/net/shell/input.h"
#include "server/net/shell/listener.h"
#include "server/net/shell/output.h"
#include "server/net/shell/workers.h"

struct Shell {
    uv_loop_t *loop;
    Store *store;
    ShellOptions options;
    Driver driver;
    Workers workers;
    Listener listener;
    Responder responder;
    Connections connections;
    AddressList addresses;
    bool winding_down, told_of_disk;

    uv_prepare_t turn;
    uv_timer_t timer;                                         /* serves every deadline */
    int64_t game_due, beat_due, sleep_check_due, goodbye_due; /* or GAME_NEVER */
};

int shell_descriptors_for(int connections)
{
    return 2 * connections + 2 * CONNECTIONS_SPARE + DESCRIPTORS_OF_OWN;
}

static int64_t least(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

Capacity shell_capacity(int connections, int descriptors)
{
    int total = (int)least(descriptors, shell_descriptors_for(connections)) - DESCRIPTORS_OF_OWN;
    if (total < 8)
        total = 8;
    int members = total - (int)least(CONNECTIONS_SPARE, total / 4);
    return (Capacity){(int)least(connections, members - 1 - members / 8), members, total};
}

void shell_step(Shell *shell, Event event)
{
    driver_step(&shell->driver, event);
}

/* The other threads get their work first, and do it while the loop writes. */
static void take_effects(Shell *shell)
{
    shell->driver.needs_flush = false;
    Effects effects = game_flush(shell->driver.game);
    shell->game_due = effects.deadline;
    for (size_t i = 0; i < effects.count; i++) {
        if (effects.items[i].kind == EFFECT_NOTICE)
            shell->options.notice(shell->options.context, effects.items[i].notice);
        else
            workers_take(&shell->workers, &effects.items[i]);
    }
    delivery_take(&shell->connections, &effects);
    game_drop_effects(shell->driver.game);
}

/* A write that fails is one more event. */
static void flush(Shell *shell)
{
    do {
        if (shell->driver.needs_flush)
            take_effects(shell);
        delivery_go_on(&shell->connections);
    } while (shell->driver.needs_flush);
}

static void watch_addresses(Shell *shell)
{
    AddressList list = network_list(&shell->listener.bound);
    if (memcmp(&list, &shell->addresses, sizeof list) == 0)
        return;
    bool moved =
        shell->addresses.count > 0 && strcmp(list.items[0], shell->addresses.items[0]) != 0;
    shell->addresses = list;
    const char *texts[ADDRESSES_MAX];
    for (size_t i = 0; i < list.count; i++)
        texts[i] = list.items[i];
    char url[HOST_URL_SIZE];
    shell_step(shell, (Event){.kind = EVENT_NETWORK,
                              .site = shell_site(shell, url),
                              .site_is_sure = shell->options.names->items[0].scheme != NULL,
                              .addresses = {texts, list.count},
                              .port = shell_port(shell)});
    if (moved)
        shell->options.moved(shell->options.context);
}

/* Whether `*due` has come; if so, it is cleared. */
static bool take_if_due(const Shell *shell, int64_t *due)
{
    if (*due > shell->driver.clock.now)
        return false;
    *due = GAME_NEVER;
    return true;
}

static void ping_if_quiet(Connection *connection)
{
    if (connection_waited_ms(connection) >= connections_beat_ms(connection->all) / 2)
        output_ping(connection);
}

static void on_timer(uv_timer_t *timer)
{
    Shell *shell = timer->data;
    int64_t now = driver_now(&shell->driver);
    take_if_due(shell, &shell->sleep_check_due); /* reading the clocks was the check */
    if (take_if_due(shell, &shell->game_due))
        shell_step(shell, (Event){.kind = EVENT_TICK});
    input_expire(&shell->connections);
    if (take_if_due(shell, &shell->connections.resume_due))
        for (ConnectionState state = 0; state < CONNECTION_CLOSED; state++)
            connections_each(&shell->connections, state, connection_resume);
    if (take_if_due(shell, &shell->beat_due)) {
        shell->beat_due = now + connections_beat_ms(&shell->connections);
        connections_each(&shell->connections, CONNECTION_MEMBER, ping_if_quiet);
        watch_addresses(shell);
    }
}

static void set_timer(Shell *shell)
{
    if (shell->game_due == GAME_NEVER)
        shell->sleep_check_due = GAME_NEVER;
    else if (shell->sleep_check_due == GAME_NEVER)
        shell->sleep_check_due = shell->driver.clock.now + SLEEP_WATCH_MS;

    int64_t due = least(least(shell->game_due, shell->sleep_check_due),
                        least(shell->beat_due, shell->goodbye_due));
    due = least(due, least(shell->connections.resume_due, shell->connections.pulse_due));
    for (ConnectionState state = 0; state < CONNECTION_CLOSED; state++)
        due = least(due, connections_due(&shell->connections, state));
    if (delivery_is_waiting(&shell->connections))
        due = shell->driver.clock.now;
    if (due == shell->driver.clock.due && uv_is_active((uv_handle_t *)&shell->timer))
        return;
    shell->driver.clock.due = due;
    uv_update_time(shell->loop);
    uv_timer_start(&shell->timer, on_timer, driver_time_until(&shell->driver, due), 0);
}

static void close_loop_handles(Shell *shell)
{
    uv_close((uv_handle_t *)&shell->turn, NULL);
    uv_close((uv_handle_t *)&shell->timer, NULL);
}

/* Call it only while the game is not busy. Returns whether the shell has closed. */
static bool close_when_done(Shell *shell)
{
    if (shell->goodbye_due == GAME_NEVER) {
        shell->goodbye_due = shell->driver.clock.now + GOODBYE_MS;
        for (ConnectionState state = 0; state < CONNECTION_LEAVING; state++)
            connections_each(&shell->connections, state, delivery_finish);
        flush(shell);
    }
    if (game_is_busy(shell->driver.game) || (connections_count(&shell->connections) > 0 &&
                                             shell->driver.clock.now < shell->goodbye_due))
        return false;
    connections_each(&shell->connections, CONNECTION_LEAVING, connection_drop);
    workers_close(&shell->workers);
    close_loop_handles(shell);
    return true;
}

static void on_turn(uv_prepare_t *turn)
{
    Shell *shell = turn->data;
    if (game_must_stop(shell->driver.game) ||
        (shell->winding_down && !game_disk_is_failing(shell->driver.game))) {
        shell_stop(shell);
    } else if (shell->winding_down && !shell->told_of_disk) {
        shell->told_of_disk = true;
        shell->options.waits_for_disk(shell->options.context);
    }
    flush(shell);
    if ((shell->connections.queues[CONNECTION_ENDED].count > 0 || shell->connections.stopping) &&
        !game_is_busy(shell->driver.game)) {
        connections_each(&shell->connections, CONNECTION_ENDED, delivery_finish);
        if (shell->connections.stopping && close_when_done(shell))
            return;
    }
    set_timer(shell);
}

Shell *shell_new(uv_loop_t *loop, Game *game, Store *store, const ShellOptions *options)
{
    Shell *shell = memory_new(1, sizeof *shell);
    shell->loop = loop;
    shell->store = store;
    shell->options = *options;
    shell->driver = driver_start(game);

    Connections *all = &shell->connections;
    all->driver = &shell->driver;
    all->site = site_new(options->pages, options->page_count, options->names);
    all->names = options->names;
    all->language = options->language;
    all->silence_ms = options->silence_ms;
    all->members_max = options->capacity.members;
    all->total_max = options->capacity.total;
    all->on_bytes = input_take;
    connections_init(all);
    listener_init(&shell->listener, loop, all);

    shell->game_due = shell->sleep_check_due = shell->goodbye_due = GAME_NEVER;
    shell->beat_due = shell->driver.clock.now + connections_beat_ms(all);
    uv_prepare_init(loop, &shell->turn);
    uv_timer_init(loop, &shell->timer);
    shell->turn.data = shell->timer.data = shell;
    return shell;
}

static bool start_workers(Shell *shell, Phrase *why)
{
    int error = workers_start(&shell->workers, shell->loop, shell->store, &shell->driver);
    if (error)
        *why = PHRASE("server.cannot_start", uv_strerror(error));
    return !error;
}

bool shell_start(Shell *shell, Phrase *why)
{
    if (!listener_start(&shell->listener, shell->options.bind, shell->options.port, why) ||
        !game_open(shell->driver.game, shell->driver.clock.now, shell->driver.clock.date, why) ||
        !start_workers(shell, why)) {
        listener_close(&shell->listener);
        close_loop_handles(shell);
        return false;
    }
    int error = responder_start(&shell->responder, shell->loop, &shell->listener.bound);
    if (error) {
        char line[WORDS_TEXT_SIZE];
        Phrase phrase = PHRASE("server.no_discovery", shell_port(shell), uv_strerror(error));
        words_say(shell->options.language, &phrase, line, sizeof line);
        shell->options.notice(shell->options.context, line);
    }
    watch_addresses(shell);
    uv_prepare_start(&shell->turn, on_turn);
    return true;
}

int shell_port(const Shell *shell)
{
    return network_port(&shell->listener.bound);
}

const char *shell_site(const Shell *shell, char url[HOST_URL_SIZE])
{
    const HostList *names = shell->options.names;
    return names->count > 0 ? hosts_url(&names->items[0], shell_port(shell), url) : NULL;
}

const AddressList *shell_addresses(const Shell *shell)
{
    return &shell->addresses;
}

static void drop_if_no_link(Connection *connection)
{
    if (connection->link == 0)
        connection_drop(connection);
}

void shell_stop(Shell *shell)
{
    if (shell->connections.stopping)
        return;
    shell->connections.stopping = true;
    listener_close(&shell->listener);
    responder_close(&shell->responder);
    connections_each(&shell->connections, CONNECTION_STRANGER, drop_if_no_link);
    shell_step(shell, (Event){.kind = EVENT_SHUTDOWN});
}

void shell_wind_down(Shell *shell)
{
    shell->winding_down = true;
    shell_step(shell, (Event){.kind = EVENT_WIND_DOWN});
}

void shell_free(Shell *shell)
{
    site_free(shell->connections.site);
    connections_free(&shell->connections);
    free(shell);
}
