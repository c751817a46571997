/* A hash table from 64-bit keys to pointers, which it does not own. All zeros is empty. */
#ifndef RACE24_SERVER_GAME_INDEX_H
#define RACE24_SERVER_GAME_INDEX_H

#include <stddef.h>
#include <stdint.h>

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

/* A key for a text. It is stored, so it must never change. */
uint64_t index_hash(const char *text);

/* A key for two keys. */
uint64_t index_pair(uint64_t first, uint64_t second);

#endif
