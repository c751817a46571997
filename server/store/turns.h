/* A lock that two threads take in turns. One that gave back a plain mutex and asked for it again at
 * once could keep the other waiting for ever. */
#ifndef RACE24_SERVER_STORE_TURNS_H
#define RACE24_SERVER_STORE_TURNS_H

#include <uv.h>

typedef struct {
    uv_mutex_t next, current;
} Turns;

static inline void turns_take(Turns *turns)
{
    uv_mutex_lock(&turns->next);
    uv_mutex_lock(&turns->current);
    uv_mutex_unlock(&turns->next);
}

static inline void turns_give(Turns *turns)
{
    uv_mutex_unlock(&turns->current);
}

#endif
