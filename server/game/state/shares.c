#include "server/game/state/shares.h"

#include "common/base/memory.h"

void shares_add(Shares *shares, uint64_t peer, int step)
{
    if (peer == 0)
        return;
    int *held = index_get(&shares->by_peer, peer);
    if (held == NULL) {
        held = memory_new(1, sizeof *held);
        index_put(&shares->by_peer, peer, held);
    }
    *held += step;
    if (*held == 0) {
        index_remove(&shares->by_peer, peer);
        free(held);
    }
}

uint64_t shares_giver(const Shares *shares, uint64_t asker)
{
    const int *own = index_get(&shares->by_peer, asker);
    int most = (own != NULL ? *own : 0) + 1;
    uint64_t giver = 0;
    for (size_t i = 0; i < shares->by_peer.capacity; i++) {
        const IndexSlot *slot = &shares->by_peer.slots[i];
        const int *held = slot->value;
        if (held != NULL && *held > most) {
            most = *held;
            giver = slot->key;
        }
    }
    return giver;
}

void shares_free(Shares *shares)
{
    for (size_t i = 0; i < shares->by_peer.capacity; i++)
        free(shares->by_peer.slots[i].value);
    index_free(&shares->by_peer);
}
