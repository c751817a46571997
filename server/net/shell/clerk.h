/* A thread that uses the store, so that the loop never waits for the disk. It does its
 * errands in the order given, and reports each back on the loop as an event for the game. */
#ifndef RACE24_SERVER_NET_SHELL_CLERK_H
#define RACE24_SERVER_NET_SHELL_CLERK_H

#include <uv.h>

#include "server/game/game.h"
#include "server/store/store.h"

typedef struct {
    const Batch *batch; /* one of these two */
    Query *query;
    const char *cause; /* why the batch failed */
} Errand;

typedef ARRAY(Errand) Errands;
typedef void ClerkReport(void *context, Event event);

typedef struct {
    Store *store;
    ClerkReport *report;
    void *context;
    uv_thread_t thread;
    uv_async_t bell;
    uv_cond_t wake;
    uv_mutex_t lock; /* guards the rest */
    Errands asked, done;
    bool stopping;
} Clerk;

/* Returns 0, or libuv's error. Until clerk_close, only clerks may use the store: at most one
 * for batches and one for queries. */
int clerk_start(Clerk *clerk, uv_loop_t *loop, Store *store, ClerkReport *report, void *context);

void clerk_ask(Clerk *clerk, Errand errand);

/* Waits for the errands that are left, and reports none of them. The clerk must stay where it is
 * until the loop has run once more. */
void clerk_close(Clerk *clerk);

#endif
