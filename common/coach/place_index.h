/* A hash index over an array that its user keeps. It stores hashes and places, and leaves the
 * comparing of items to its user:
 *
 *     for (slot = place_index_first(index, hash); slot->place; slot = place_index_next(...))
 *
 * Place 0 marks an empty slot, so the array's first item is a dummy. */
#ifndef RACE24_COMMON_COACH_PLACE_INDEX_H
#define RACE24_COMMON_COACH_PLACE_INDEX_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t hash, place;
} PlaceSlot;

/* free(slots) releases it. */
typedef struct {
    PlaceSlot *slots;
    uint32_t mask, count;
} PlaceIndex;

/* An empty index with `slots` slots, a power of two. It grows as needed. */
PlaceIndex place_index_new(uint32_t slots);

void place_index_grow(PlaceIndex *index);

static inline void place_index_add(PlaceIndex *index, uint32_t hash, uint32_t place)
{
    if (index->count > index->mask / 2)
        place_index_grow(index);
    uint32_t at = hash & index->mask;
    while (index->slots[at].place)
        at = (at + 1) & index->mask;
    index->slots[at] = (PlaceSlot){hash, place};
    index->count++;
}

/* The most bytes that it takes on the way to holding `count` places. */
size_t place_index_peak_bytes(const PlaceIndex *index, size_t count);

static inline uint32_t place_index_hash(uint64_t bits, uint32_t owner)
{
    uint64_t folded = bits ^ (bits >> 32) ^ ((uint64_t)owner << 7);
    return (uint32_t)((folded * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

static inline const PlaceSlot *place_index_first(const PlaceIndex *index, uint32_t hash)
{
    return &index->slots[hash & index->mask];
}

static inline const PlaceSlot *place_index_next(const PlaceIndex *index, const PlaceSlot *slot)
{
    return &index->slots[(uint32_t)(slot - index->slots + 1) & index->mask];
}

#endif
