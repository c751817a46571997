/* How much of something each address holds. A whole class may share one, so no address has a limit
 * of its own: but when the thing runs short, whoever holds most gives way. All zeros is empty. */
#ifndef RACE24_SERVER_GAME_STATE_SHARES_H
#define RACE24_SERVER_GAME_STATE_SHARES_H

#include "server/game/state/index.h"

typedef struct {
    Index by_peer;
} Shares;

/* `peer` is a hash of the address. 0 is nobody's, and is not counted. */
void shares_add(Shares *shares, uint64_t peer, int step);

/* Who is to give one up for `asker`: whoever holds most, if that still leaves them no fewer than
 * the asker. Otherwise 0. */
uint64_t shares_giver(const Shares *shares, uint64_t asker);

void shares_free(Shares *shares);

#endif
