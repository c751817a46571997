/* The shell's time, its turn, and its start and stop. One timer serves every deadline. */
#include <string.h>

#include "server/net/shell/connection.h"

typedef struct {
    uv_work_t work;
    Shell *shell;
    Job *job;
} Task;

static int64_t read_steady(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

static int64_t read_date(void)
{
    uv_timeval64_t date = {0};
    uv_gettimeofday(&date);
    return date.tv_sec * 1000 + date.tv_usec / 1000;
}

static void step(Shell *shell, Event *event)
{
    event->now = shell->clock.now;
    event->date = shell->clock.date;
    shell->stepped = true;
    game_step(shell->game, event);
}

int64_t shell_now(Shell *shell)
{
    if (clock_advance(&shell->clock, read_steady(), read_date()))
        step(shell, &(Event){.kind = EVENT_SLEPT});
    return shell->clock.now;
}

void shell_step(Shell *shell, Event event)
{
    shell_now(shell);
    step(shell, &event);
}

static void on_report(void *shell, Event event)
{
    shell_step(shell, event);
}

static void run_task(uv_work_t *work)
{
    job_run(((Task *)work)->job);
}

static void on_task_done(uv_work_t *work, int status)
{
    (void)status; /* none is cancelled */
    Task *task = (Task *)work;
    shell_step(task->shell, (Event){.kind = EVENT_JOB_DONE, .job = task->job});
    free(task);
}

static void start_task(Shell *shell, Job *job)
{
    Task *task = memory_new(1, sizeof *task);
    task->shell = shell;
    task->job = job;
    uv_queue_work(shell->loop, &task->work, run_task, on_task_done);
}

/* The other threads get their work first, and do it while the loop writes. */
static void carry_out(Shell *shell, const Effects *effects)
{
    for (size_t i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->items[i];
        if (effect->kind == EFFECT_SAVE)
            clerk_ask(&shell->saver, (Errand){.batch = effect->batch});
        else if (effect->kind == EFFECT_QUERY)
            clerk_ask(&shell->reader, (Errand){.query = effect->query});
        else if (effect->kind == EFFECT_JOB)
            start_task(shell, effect->job);
        else if (effect->kind == EFFECT_NOTICE)
            shell->options.notice(shell->options.context, effect->notice);
    }
    deliver_effects(shell, effects);
}

static void flush(Shell *shell)
{
    while (shell->stepped) {
        shell->stepped = false;
        Effects effects = game_flush(shell->game);
        shell->game_due = effects.deadline;
        carry_out(shell, &effects);
    }
}

static void watch_addresses(Shell *shell)
{
    AddressList list = network_list(&shell->bound);
    if (memcmp(&list, &shell->addresses, sizeof list) == 0)
        return;
    bool moved =
        shell->addresses.count > 0 && strcmp(list.items[0], shell->addresses.items[0]) != 0;
    shell->addresses = list;
    const char *texts[ADDRESSES_MAX];
    for (size_t i = 0; i < list.count; i++)
        texts[i] = list.items[i];
    shell_step(shell, (Event){.kind = EVENT_NETWORK,
                              .addresses = {texts, list.count},
                              .port = shell_port(shell)});
    if (moved)
        shell->options.moved(shell->options.context);
}

/* Whether `*due` has come; if so, it is cleared. */
static bool has_come(const Shell *shell, int64_t *due)
{
    if (*due > shell->clock.now)
        return false;
    *due = GAME_NEVER;
    return true;
}

static void on_timer(uv_timer_t *timer)
{
    Shell *shell = timer->data;
    int64_t now = shell_now(shell);
    has_come(shell, &shell->watch_due);
    if (has_come(shell, &shell->game_due))
        shell_step(shell, (Event){.kind = EVENT_TICK});
    connections_expire(shell);
    if (has_come(shell, &shell->rest_due))
        for (Stage stage = 0; stage < STAGE_CLOSED; stage++)
            connections_each(shell, stage, input_wake);
    if (has_come(shell, &shell->beat_due)) {
        shell->beat_due = now + shell_beat_ms(shell);
        connections_ping(shell);
        watch_addresses(shell);
    }
}

static void set_timer(Shell *shell)
{
    if (shell->game_due == GAME_NEVER)
        shell->watch_due = GAME_NEVER;
    else if (shell->watch_due == GAME_NEVER)
        shell->watch_due = shell->clock.now + SLEEP_WATCH_MS;

    int64_t dues[] = {shell->game_due, shell->watch_due, shell->rest_due, shell->goodbye_due,
                      connections_due(shell)};
    int64_t due = shell->beat_due;
    for (size_t i = 0; i < COUNT_OF(dues); i++)
        if (dues[i] < due)
            due = dues[i];
    if (due == shell->clock.due && uv_is_active((uv_handle_t *)&shell->timer))
        return;
    /* The turn may have been long, and the timer counts from its end. */
    int64_t wait = due - shell->clock.now - (read_steady() - shell->clock.steady);
    shell->clock.due = due;
    uv_update_time(shell->loop);
    uv_timer_start(&shell->timer, on_timer, wait > 0 ? (uint64_t)wait : 0, 0);
}

static void close_loop_handles(Shell *shell)
{
    uv_close((uv_handle_t *)&shell->turn, NULL);
    uv_close((uv_handle_t *)&shell->timer, NULL);
}

/* Once the game has said and saved everything. Returns whether the shell has closed. */
static bool wind_down(Shell *shell)
{
    if (shell->goodbye_due == GAME_NEVER) {
        shell->goodbye_due = shell->clock.now + GOODBYE_MS;
        for (Stage stage = 0; stage < STAGE_LEAVING; stage++)
            connections_each(shell, stage, connection_finish);
        flush(shell);
    }
    if (game_is_busy(shell->game) ||
        (connections_count(shell) > 0 && shell->clock.now < shell->goodbye_due))
        return false;
    connections_each(shell, STAGE_LEAVING, connection_drop);
    clerk_close(&shell->reader);
    clerk_close(&shell->saver);
    close_loop_handles(shell);
    return true;
}

static void on_turn(uv_prepare_t *turn)
{
    Shell *shell = turn->data;
    flush(shell);
    if ((shell->queues[STAGE_ENDED].count > 0 || shell->stopping) && !game_is_busy(shell->game)) {
        connections_each(shell, STAGE_ENDED, connection_finish);
        if (shell->stopping && wind_down(shell))
            return;
    }
    set_timer(shell);
}

Shell *shell_new(uv_loop_t *loop, Game *game, Store *store, const ShellOptions *options)
{
    Shell *shell = memory_new(1, sizeof *shell);
    shell->loop = loop;
    shell->game = game;
    shell->store = store;
    shell->options = *options;
    shell->site = site_new(options->pages, options->page_count);
    shell->clock = clock_start(read_steady(), read_date());
    shell->game_due = shell->watch_due = shell->rest_due = shell->goodbye_due = GAME_NEVER;
    shell->beat_due = shell->clock.now + shell_beat_ms(shell);

    size_t places = 2;
    while (places < (size_t)options->capacity.total * 3 / 2)
        places *= 2;
    shell->by_id = memory_new(places, sizeof(Connection *));
    shell->id_mask = places - 1;

    uv_tcp_init(loop, &shell->listener);
    uv_prepare_init(loop, &shell->turn);
    uv_timer_init(loop, &shell->timer);
    shell->listener.data = shell->turn.data = shell->timer.data = shell;
    return shell;
}

static bool start_clerks(Shell *shell, Phrase *why)
{
    int error = clerk_start(&shell->saver, shell->loop, shell->store, on_report, shell);
    if (!error) {
        error = clerk_start(&shell->reader, shell->loop, shell->store, on_report, shell);
        if (error)
            clerk_close(&shell->saver);
    }
    if (error)
        *why = PHRASE("server.cannot_start", uv_strerror(error));
    return !error;
}

bool shell_start(Shell *shell, Phrase *why)
{
    if (!listener_start(shell, why) ||
        !game_open(shell->game, shell->clock.now, shell->clock.date, why) ||
        !start_clerks(shell, why)) {
        uv_close((uv_handle_t *)&shell->listener, NULL);
        close_loop_handles(shell);
        return false;
    }
    int error = responder_start(&shell->responder, shell->loop, &shell->bound);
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
    return network_port(&shell->bound);
}

const AddressList *shell_addresses(const Shell *shell)
{
    return &shell->addresses;
}

static void drop_if_unknown_to_game(Connection *link)
{
    if (link->id == 0)
        connection_drop(link);
}

void shell_stop(Shell *shell)
{
    if (shell->stopping)
        return;
    shell->stopping = true;
    uv_close((uv_handle_t *)&shell->listener, NULL);
    responder_close(&shell->responder);
    connections_each(shell, STAGE_STRANGER, drop_if_unknown_to_game);
    shell_step(shell, (Event){.kind = EVENT_SHUTDOWN});
}

void shell_free(Shell *shell)
{
    partner_close(&shell->partner);
    site_free(shell->site);
    free(shell->by_id);
    free(shell->deliveries.items);
    free(shell->chain.items);
    free(shell);
}
