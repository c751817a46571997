/* A hand as the wire's `cards`, and back. */
#ifndef RACE24_PROTOCOL_CARDS_H
#define RACE24_PROTOCOL_CARDS_H

#include "common/base/memory.h"
#include "common/maths/hand.h"
#include "protocol/message.h"

/* The values of the cards; empty unless all are whole. */
IntList cards_to_wire(const Hand *hand, Arena *arena);

/* Empty if there are more cards than a hand holds. */
Hand cards_from_wire(IntList cards);

#endif
