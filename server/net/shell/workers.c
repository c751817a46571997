#include "server/net/shell/workers.h"

static void run_task(StoreThread *thread, StoreTask task)
{
    if (task.effect.kind == EFFECT_QUERY) {
        store_answer(thread->store, task.effect.query);
        task.outcome = EVENT_ANSWERED;
    } else if (task.effect.kind == EFFECT_SCRUB) {
        task.cause = store_scrub(thread->store, task.effect.at_rest, &task.put_off);
        task.outcome = EVENT_SCRUBBED;
    } else {
        task.cause = store_commit(thread->store, task.effect.batch);
        task.outcome = task.cause ? EVENT_SAVE_FAILED : EVENT_SAVED;
    }
    uv_mutex_lock(&thread->lock);
    ARRAY_PUSH(thread->done, task);
    uv_mutex_unlock(&thread->lock);
    uv_async_send(&thread->wake_loop);
}

/* Waits for tasks, and gives none only when it is time to stop. */
static StoreTasks take_tasks(StoreThread *thread)
{
    uv_mutex_lock(&thread->lock);
    while (thread->waiting.count == 0 && !thread->stopping)
        uv_cond_wait(&thread->wake_thread, &thread->lock);
    StoreTasks taken = thread->waiting;
    thread->waiting = (StoreTasks){0};
    uv_mutex_unlock(&thread->lock);
    return taken;
}

static void work(void *thread)
{
    for (StoreTasks tasks; (tasks = take_tasks(thread)).items; free(tasks.items))
        for (size_t i = 0; i < tasks.count; i++)
            run_task(thread, tasks.items[i]);
}

static void on_tasks_done(uv_async_t *handle)
{
    StoreThread *thread = handle->data;
    uv_mutex_lock(&thread->lock);
    StoreTasks done = thread->done;
    thread->done = (StoreTasks){0};
    uv_mutex_unlock(&thread->lock);
    for (size_t i = 0; i < done.count; i++) {
        StoreTask task = done.items[i];
        Query *query = task.outcome == EVENT_ANSWERED ? task.effect.query : NULL;
        driver_step(thread->driver, (Event){.kind = task.outcome,
                                            .query = query,
                                            .cause = task.cause,
                                            .put_off = task.put_off});
    }
    free(done.items);
}

static int start_thread(StoreThread *thread, uv_loop_t *loop, Store *store, Driver *driver)
{
    *thread = (StoreThread){.store = store, .driver = driver};
    int error = uv_mutex_init(&thread->lock);
    if (!error)
        error = uv_cond_init(&thread->wake_thread);
    if (!error)
        error = uv_async_init(loop, &thread->wake_loop, on_tasks_done);
    if (error)
        return error;
    thread->wake_loop.data = thread;
    error = uv_thread_create(&thread->thread, work, thread);
    if (error)
        uv_close((uv_handle_t *)&thread->wake_loop, NULL);
    return error;
}

static void add_task(StoreThread *thread, StoreTask task)
{
    uv_mutex_lock(&thread->lock);
    ARRAY_PUSH(thread->waiting, task);
    uv_mutex_unlock(&thread->lock);
    uv_cond_signal(&thread->wake_thread);
}

static void close_thread(StoreThread *thread)
{
    uv_mutex_lock(&thread->lock);
    thread->stopping = true;
    uv_mutex_unlock(&thread->lock);
    uv_cond_signal(&thread->wake_thread);
    uv_thread_join(&thread->thread);
    uv_cond_destroy(&thread->wake_thread);
    uv_mutex_destroy(&thread->lock);
    free(thread->done.items);
    uv_close((uv_handle_t *)&thread->wake_loop, NULL);
}

int workers_start(Workers *workers, uv_loop_t *loop, Store *store, Driver *driver)
{
    *workers = (Workers){.loop = loop, .driver = driver};
    int error = start_thread(&workers->writer, loop, store, driver);
    if (error)
        return error;
    error = start_thread(&workers->reader, loop, store, driver);
    if (error)
        close_thread(&workers->writer);
    return error;
}

typedef struct {
    uv_work_t work; /* first, so that libuv's request can be cast to this */
    Driver *driver;
    Job *job;
} JobWork;

static void run_job(uv_work_t *request)
{
    job_run(((JobWork *)request)->job);
}

static void on_job_done(uv_work_t *request, int status)
{
    (void)status; /* none is cancelled */
    JobWork *done = (JobWork *)request;
    driver_step(done->driver, (Event){.kind = EVENT_JOB_DONE, .job = done->job});
    free(done);
}

void workers_take(Workers *workers, const Effect *effect)
{
    if (effect->kind == EFFECT_SAVE) {
        add_task(&workers->writer, (StoreTask){.effect = *effect});
    } else if (effect->kind == EFFECT_QUERY || effect->kind == EFFECT_SCRUB) {
        add_task(&workers->reader, (StoreTask){.effect = *effect});
    } else if (effect->kind == EFFECT_JOB) {
        JobWork *request = memory_new(1, sizeof *request);
        *request = (JobWork){.driver = workers->driver, .job = effect->job};
        uv_queue_work(workers->loop, &request->work, run_job, on_job_done);
    }
}

void workers_close(Workers *workers)
{
    close_thread(&workers->reader);
    close_thread(&workers->writer);
}
