/* Open addressing with linear probing, at most half full. */
#include "server/game/state/index.h"

#include "common/base/memory.h"

enum { FIRST_CAPACITY = 8 };

static size_t home_of(const Index *index, uint64_t key)
{
    return (size_t)hash_mix(key) & (index->capacity - 1);
}

/* The key's slot, or the free one where it would go. */
static size_t place_of(const Index *index, uint64_t key)
{
    size_t place = home_of(index, key);
    while (index->slots[place].value != NULL && index->slots[place].key != key)
        place = (place + 1) & (index->capacity - 1);
    return place;
}

void *index_get(const Index *index, uint64_t key)
{
    return index->count == 0 ? NULL : index->slots[place_of(index, key)].value;
}

static void grow(Index *index)
{
    Index old = *index;
    index->capacity = old.capacity == 0 ? FIRST_CAPACITY : 2 * old.capacity;
    index->slots = memory_new(index->capacity, sizeof *index->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].value != NULL)
            index->slots[place_of(index, old.slots[i].key)] = old.slots[i];
    free(old.slots);
}

void index_put(Index *index, uint64_t key, void *value)
{
    if (2 * index->count >= index->capacity)
        grow(index);
    IndexSlot *slot = &index->slots[place_of(index, key)];
    index->count += slot->value == NULL;
    *slot = (IndexSlot){key, value};
}

void index_remove(Index *index, uint64_t key)
{
    if (index_get(index, key) == NULL)
        return;
    size_t mask = index->capacity - 1, hole = place_of(index, key);
    /* Move back each later entry whose probe passed over the hole. */
    for (size_t i = (hole + 1) & mask; index->slots[i].value != NULL; i = (i + 1) & mask) {
        if (((i - home_of(index, index->slots[i].key)) & mask) >= ((i - hole) & mask)) {
            index->slots[hole] = index->slots[i];
            hole = i;
        }
    }
    index->slots[hole].value = NULL;
    index->count--;
}

void index_free(Index *index)
{
    free(index->slots);
    *index = (Index){0};
}
