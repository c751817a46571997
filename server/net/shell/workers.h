/* The work that the loop must not wait for: solving, on libuv's thread pool, and the store, on two
 * threads of its own. Each result comes back on the loop as an event for the game. */
#ifndef RACE24_SERVER_NET_SHELL_WORKERS_H
#define RACE24_SERVER_NET_SHELL_WORKERS_H

#include <uv.h>

#include "server/net/shell/driver.h"
#include "server/store/store.h"

typedef struct {
    Effect effect; /* a save, a query or a scrub */
    EventKind outcome;
    const char *cause;
    bool put_off;
} StoreTask;

typedef ARRAY(StoreTask) StoreTasks;

/* Does its tasks in the order given. */
typedef struct {
    Store *store;
    Driver *driver;
    uv_thread_t thread;
    uv_async_t wake_loop;
    uv_cond_t wake_thread;
    uv_mutex_t lock; /* guards the rest */
    StoreTasks waiting, done;
    bool stopping;
} StoreThread;

typedef struct {
    uv_loop_t *loop;
    Driver *driver;
    StoreThread writer, reader; /* two, so that no verdict waits for a long report or a scrub */
} Workers;

/* Returns 0, or libuv's error. Until workers_close, nothing else may use the store. */
int workers_start(Workers *workers, uv_loop_t *loop, Store *store, Driver *driver);

/* Starts a save, a query, a scrub or a job, and ignores any other effect. */
void workers_take(Workers *workers, const Effect *effect);

/* Waits for the store's remaining tasks, and reports none of them. `workers` must stay where it is
 * until the loop has run once more. */
void workers_close(Workers *workers);

#endif
