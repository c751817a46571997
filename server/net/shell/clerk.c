#include "server/net/shell/clerk.h"

static void run_errand(Clerk *clerk, Errand errand)
{
    if (errand.batch)
        errand.cause = store_commit(clerk->store, errand.batch);
    else
        store_answer(clerk->store, errand.query);
    uv_mutex_lock(&clerk->lock);
    ARRAY_PUSH(clerk->done, errand);
    uv_mutex_unlock(&clerk->lock);
    uv_async_send(&clerk->bell);
}

/* Waits for errands, and gives none only when it is time to stop. */
static Errands take_errands(Clerk *clerk)
{
    uv_mutex_lock(&clerk->lock);
    while (clerk->asked.count == 0 && !clerk->stopping)
        uv_cond_wait(&clerk->wake, &clerk->lock);
    Errands taken = clerk->asked;
    clerk->asked = (Errands){0};
    uv_mutex_unlock(&clerk->lock);
    return taken;
}

static void work(void *clerk)
{
    for (Errands errands; (errands = take_errands(clerk)).items; free(errands.items))
        for (size_t i = 0; i < errands.count; i++)
            run_errand(clerk, errands.items[i]);
}

static void on_bell(uv_async_t *bell)
{
    Clerk *clerk = bell->data;
    uv_mutex_lock(&clerk->lock);
    Errands done = clerk->done;
    clerk->done = (Errands){0};
    uv_mutex_unlock(&clerk->lock);
    for (size_t i = 0; i < done.count; i++) {
        Errand errand = done.items[i];
        EventKind kind = errand.query   ? EVENT_ANSWERED
                         : errand.cause ? EVENT_SAVE_FAILED
                                        : EVENT_SAVED;
        clerk->report(clerk->context,
                      (Event){.kind = kind, .query = errand.query, .cause = errand.cause});
    }
    free(done.items);
}

int clerk_start(Clerk *clerk, uv_loop_t *loop, Store *store, ClerkReport *report, void *context)
{
    *clerk = (Clerk){.store = store, .report = report, .context = context};
    int error = uv_mutex_init(&clerk->lock);
    if (!error)
        error = uv_cond_init(&clerk->wake);
    if (!error)
        error = uv_async_init(loop, &clerk->bell, on_bell);
    if (error)
        return error;
    clerk->bell.data = clerk;
    error = uv_thread_create(&clerk->thread, work, clerk);
    if (error)
        uv_close((uv_handle_t *)&clerk->bell, NULL);
    return error;
}

void clerk_ask(Clerk *clerk, Errand errand)
{
    uv_mutex_lock(&clerk->lock);
    ARRAY_PUSH(clerk->asked, errand);
    uv_mutex_unlock(&clerk->lock);
    uv_cond_signal(&clerk->wake);
}

void clerk_close(Clerk *clerk)
{
    uv_mutex_lock(&clerk->lock);
    clerk->stopping = true;
    uv_mutex_unlock(&clerk->lock);
    uv_cond_signal(&clerk->wake);
    uv_thread_join(&clerk->thread);
    uv_cond_destroy(&clerk->wake);
    uv_mutex_destroy(&clerk->lock);
    free(clerk->done.items);
    uv_close((uv_handle_t *)&clerk->bell, NULL);
}
