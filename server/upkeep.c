#include "server/upkeep.h"

#include "server/limits.h"

static void back_up(uv_work_t *work)
{
    Upkeep *upkeep = work->data;
    upkeep->backed_up = store_back_up(upkeep->store, &upkeep->why);
}

static void on_backed_up(uv_work_t *work, int status)
{
    (void)status; /* it is never cancelled */
    Upkeep *upkeep = work->data;
    upkeep->backing_up = false;
    if (!upkeep->backed_up)
        terminal_say(upkeep->terminal, upkeep->why);
}

static void on_timer(uv_timer_t *timer)
{
    Upkeep *upkeep = timer->data;
    if (upkeep->backing_up || !store_needs_backup(upkeep->store))
        return;
    upkeep->backing_up = true;
    uv_queue_work(timer->loop, &upkeep->work, back_up, on_backed_up);
}

static void check(uv_work_t *work)
{
    Upkeep *upkeep = work->data;
    upkeep->damaged = store_is_damaged(upkeep->store);
}

static void on_checked(uv_work_t *work, int status)
{
    (void)status;
    Upkeep *upkeep = work->data;
    if (upkeep->damaged)
        shell_step(upkeep->terminal->shell, (Event){.kind = EVENT_DAMAGED});
}

/* Stopping while the disk fails would lose results, so the command is left to give up. */
static void stop_for_restore(const Upkeep *upkeep)
{
    if (store_restore_is_due(upkeep->store) && !game_disk_is_failing(upkeep->terminal->game))
        shell_stop(upkeep->terminal->shell);
}

static void on_touched(uv_fs_event_t *watcher, const char *name, int events, int status)
{
    (void)name, (void)events, (void)status;
    stop_for_restore(watcher->data);
}

void upkeep_open(Upkeep *upkeep, uv_loop_t *loop, Terminal *terminal, Store *store)
{
    *upkeep = (Upkeep){.terminal = terminal, .store = store};
    uv_timer_init(loop, &upkeep->timer);
    uv_fs_event_init(loop, &upkeep->watcher);
    upkeep->timer.data = upkeep->watcher.data = upkeep->work.data = upkeep->check.data = upkeep;
    /* Where files cannot be watched, the command tells the teacher to stop the server first. */
    uv_fs_event_start(&upkeep->watcher, on_touched, store_lock_path(store), 0);
    uv_unref((uv_handle_t *)&upkeep->timer);
    uv_unref((uv_handle_t *)&upkeep->watcher);
}

void upkeep_begin(Upkeep *upkeep)
{
    store_end_restore(upkeep->store);
    uv_queue_work(upkeep->timer.loop, &upkeep->check, check, on_checked);
    uv_timer_start(&upkeep->timer, on_timer, 0, BACKUP_EVERY_MS);
    stop_for_restore(upkeep);
}

void upkeep_close(Upkeep *upkeep, bool backs_up)
{
    if (backs_up)
        on_timer(&upkeep->timer);
    uv_close((uv_handle_t *)&upkeep->timer, NULL);
    uv_close((uv_handle_t *)&upkeep->watcher, NULL);
}
