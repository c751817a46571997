#include "server/net/shell/partner.h"

static void help(void *context)
{
    Partner *partner = context;
    uv_mutex_lock(&partner->lock);
    while (!partner->stopping) {
        SharedWork *work = partner->offered;
        if (!work) {
            uv_cond_wait(&partner->changed, &partner->lock);
            continue;
        }
        partner->offered = NULL;
        partner->working = true;
        uv_mutex_unlock(&partner->lock);
        work(partner->context, true);
        uv_mutex_lock(&partner->lock);
        partner->working = false;
        uv_cond_broadcast(&partner->changed);
    }
    uv_mutex_unlock(&partner->lock);
}

void partner_share(Partner *partner, SharedWork *work, void *context)
{
    if (!partner->tried) {
        partner->tried = true;
        partner->started = uv_mutex_init(&partner->lock) == 0 &&
                           uv_cond_init(&partner->changed) == 0 &&
                           uv_thread_create(&partner->thread, help, partner) == 0;
    }
    if (!partner->started) {
        work(context, false);
        return;
    }
    uv_mutex_lock(&partner->lock);
    partner->offered = work;
    partner->context = context;
    uv_mutex_unlock(&partner->lock);
    uv_cond_broadcast(&partner->changed);

    work(context, false);

    /* On a busy machine the partner may not even have woken. It is not waited for then. */
    uv_mutex_lock(&partner->lock);
    partner->offered = NULL;
    while (partner->working)
        uv_cond_wait(&partner->changed, &partner->lock);
    uv_mutex_unlock(&partner->lock);
}

void partner_close(Partner *partner)
{
    if (!partner->started)
        return;
    uv_mutex_lock(&partner->lock);
    partner->stopping = true;
    uv_mutex_unlock(&partner->lock);
    uv_cond_broadcast(&partner->changed);
    uv_thread_join(&partner->thread);
    uv_cond_destroy(&partner->changed);
    uv_mutex_destroy(&partner->lock);
}
