/* A hash table from 64-bit keys to pointers, which it does not own. All zeros is empty. */
#ifndef RACE24_SERVER_GAME_STATE_INDEX_H
#define RACE24_SERVER_GAME_STATE_INDEX_H

#include <stddef.h>
#include <stdint.h>

#include "common/base/hash.h"

typedef struct {
    uint64_t key;
    void *value; /* NULL: free */
} IndexSlot;

typedef struct {
    IndexSlot *slots;
    size_t count, capacity;
} Index;

void *index_get(const Index *index, uint64_t key);
void index_put(Index *index, uint64_t key, void *value);
void index_remove(Index *index, uint64_t key);
void index_free(Index *index);

#endif
