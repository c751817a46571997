/* A second thread that shares a piece of work with the loop, which waits for it. So nothing that
 * the work reads can change meanwhile. The thread starts when it is first wanted. */
#ifndef RACE24_SERVER_NET_SHELL_PARTNER_H
#define RACE24_SERVER_NET_SHELL_PARTNER_H

#include <stdbool.h>

#include <uv.h>

/* Runs on both threads at once, and must be right if only the caller's thread runs it. */
typedef void SharedWork(void *context, bool on_partner);

/* All zeros is ready. */
typedef struct {
    bool tried, started;
    uv_thread_t thread;
    uv_cond_t changed;
    uv_mutex_t lock; /* guards the rest */
    SharedWork *offered;
    void *context;
    bool working, stopping;
} Partner;

void partner_share(Partner *partner, SharedWork *work, void *context);
void partner_close(Partner *partner);

#endif
