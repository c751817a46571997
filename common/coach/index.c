/* Open addressing, kept at most half full. */
#include "common/coach/index.h"

#include "common/memory.h"

Index index_new(uint32_t slots)
{
    return (Index){.slots = memory_new(slots, sizeof(IndexSlot)), .mask = slots - 1};
}

static void put(Index *index, IndexSlot slot)
{
    uint32_t at = slot.hash & index->mask;
    while (index->slots[at].place)
        at = (at + 1) & index->mask;
    index->slots[at] = slot;
    index->count++;
}

void index_add(Index *index, uint32_t hash, uint32_t place)
{
    if (index->count > index->mask / 2) {
        Index grown = index_new(4 * (index->mask + 1));
        for (uint32_t at = 0; at <= index->mask; at++)
            if (index->slots[at].place)
                put(&grown, index->slots[at]);
        free(index->slots);
        *index = grown;
    }
    put(index, (IndexSlot){hash, place});
}
