/* The search's memory and hash tables. Reaching the limit, or the end of the machine's memory,
 * halts the search and never the program. */
#include <stdlib.h>
#include <string.h>

#include "common/solver/engine.h"

enum {
    FILTER_SPARSENESS_BITS = 6, /* a filter has 64 bytes a slot, so under 1% of it is set... */
    FILTER_MOST_BITS = 19,      /* ...until it would leave the processor's cache */
    MOST_ENTRIES = 1 << 26
};

void *table_allocate(Search *search, size_t size)
{
    size_t rounded = (size + sizeof(Entry) - 1) / sizeof(Entry) * sizeof(Entry);
    if (!search->threaded && rounded < ENGINE_LOCAL_BYTES - search->local_used) {
        search->local_used += rounded;
        return search->local + search->local_used - rounded;
    }
    size_t most = search->control->most_bytes;
    size_t total = atomic_fetch_add(&search->bytes, size) + size;
    void *bytes = most == 0 || total <= most ? malloc(size) : NULL;
    if (!bytes)
        search->halt = HALT_MEMORY;
    return bytes;
}

void table_release(Search *search, void *bytes, size_t size)
{
    if (bytes && (uintptr_t)bytes - (uintptr_t)search->local >= ENGINE_LOCAL_BYTES) {
        search->bytes -= size;
        free(bytes);
    }
}

bool table_reserve(Search *search, struct Buffer *buffer, size_t size)
{
    if (size <= buffer->size)
        return true;
    table_release(search, buffer->bytes, buffer->size);
    buffer->bytes = table_allocate(search, size);
    buffer->size = buffer->bytes ? size : 0;
    return buffer->bytes != NULL;
}

/* The bits of the smallest power of two that is at least 2 * count. */
static unsigned slot_bits(size_t count)
{
    return 64 - (unsigned)__builtin_clzll(2 * count - 1);
}

/* Makes slots for `capacity` entries, and enters those that there are. */
static bool make_slots(Worker *worker, size_t capacity)
{
    size_t count = (size_t)1 << slot_bits(capacity);
    if (!table_reserve(worker->search, &worker->slot_room, count * sizeof *worker->slots))
        return false;
    worker->slots = memset(worker->slot_room.bytes, 0, count * sizeof *worker->slots);
    worker->slot_mask = (uint32_t)count - 1;
    worker->capacity = (uint32_t)count / 2;
    for (uint32_t i = 0; i < worker->count; i++) {
        uint32_t slot = table_slot(worker, worker->entries[i].hash);
        while (worker->slots[slot])
            slot = (slot + 1) & worker->slot_mask;
        worker->slots[slot] = i + 1;
    }
    return true;
}

bool table_begin(Worker *worker, size_t capacity)
{
    worker->count = 0;
    if (!make_slots(worker, capacity) ||
        !table_reserve(worker->search, &worker->building, worker->capacity * sizeof(Entry)))
        return false;
    worker->entries = worker->building.bytes;
    return true;
}

bool table_grow(Worker *worker)
{
    size_t capacity = 2 * (size_t)worker->capacity;
    if (capacity > MOST_ENTRIES) {
        worker->search->halt = HALT_MEMORY;
        return false;
    }
    if (capacity * sizeof(Entry) > worker->building.size) {
        struct Buffer larger = {0};
        if (!table_reserve(worker->search, &larger, capacity * sizeof(Entry)))
            return false;
        worker->entries = memcpy(larger.bytes, worker->entries, worker->count * sizeof(Entry));
        table_release(worker->search, worker->building.bytes, worker->building.size);
        worker->building = larger;
    }
    return make_slots(worker, capacity);
}

bool table_finish(Worker *worker)
{
    if (worker->count == 0)
        return true;
    Group *group = &worker->search->groups[worker->group];
    group->entries = table_allocate(worker->search, worker->count * sizeof(Entry));
    if (!group->entries)
        return false;
    memcpy(group->entries, worker->entries, worker->count * sizeof(Entry));
    group->count = worker->count;
    return true;
}

static void mark_filter(const Worker *worker, uint8_t mark)
{
    uint8_t *filter = worker->filter;
    unsigned shift = worker->filter_shift;
    for (const Entry *entry = worker->entries, *end = entry + worker->count; entry < end; entry++)
        filter[entry->hash >> shift] = mark;
}

bool table_index(Worker *worker)
{
    worker->entries = worker->search->groups[worker->group].entries;
    worker->count = worker->search->groups[worker->group].count;
    unsigned bits = slot_bits(worker->count) + FILTER_SPARSENESS_BITS;
    if (bits > FILTER_MOST_BITS)
        bits = bits - 3 > FILTER_MOST_BITS ? bits - 3 : FILTER_MOST_BITS;
    size_t clear = worker->filter_room.size, size = (size_t)1 << bits;
    if (!make_slots(worker, worker->count) ||
        !table_reserve(worker->search, &worker->filter_room, size))
        return false;
    worker->filter =
        size > clear ? memset(worker->filter_room.bytes, 0, size) : worker->filter_room.bytes;
    worker->filter_shift = 32 - bits;
    mark_filter(worker, 1);
    return true;
}

/* The filter is so sparse that this is quicker than clearing all of it. */
void table_unindex(Worker *worker)
{
    mark_filter(worker, 0);
    worker->filter = NULL;
}

void table_free(Worker *worker)
{
    table_release(worker->search, worker->building.bytes, worker->building.size);
    table_release(worker->search, worker->slot_room.bytes, worker->slot_room.size);
    table_release(worker->search, worker->filter_room.bytes, worker->filter_room.size);
    table_release(worker->search, worker->parts.bytes, worker->parts.size);
}
