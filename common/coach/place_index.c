/* Open addressing, kept at most half full. */
#include "common/coach/place_index.h"

#include "common/base/memory.h"

enum { GROWTH = 4 };

PlaceIndex place_index_new(uint32_t slots)
{
    return (PlaceIndex){.slots = memory_new(slots, sizeof(PlaceSlot)), .mask = slots - 1};
}

void place_index_grow(PlaceIndex *index)
{
    PlaceIndex grown = place_index_new(GROWTH * (index->mask + 1));
    for (uint32_t at = 0; at <= index->mask; at++)
        if (index->slots[at].place)
            place_index_add(&grown, index->slots[at].hash, index->slots[at].place);
    free(index->slots);
    *index = grown;
}

size_t place_index_peak_bytes(const PlaceIndex *index, size_t count)
{
    size_t slots = (size_t)index->mask + 1, before = 0;
    for (; count > slots / 2; slots *= GROWTH)
        before = slots;
    return (before + slots) * sizeof(PlaceSlot);
}
