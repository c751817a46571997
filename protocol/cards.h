/* A hand as the wire's `cards` and `faces`, and back. */
#ifndef RACE24_PROTOCOL_CARDS_H
#define RACE24_PROTOCOL_CARDS_H

#include "common/base/memory.h"
#include "common/maths/hand.h"
#include "protocol/message.h"

/* The values of the cards; empty unless all are whole. */
IntList cards_to_wire(const Hand *hand, Arena *arena);

/* Empty if there are more cards than a hand holds. */
Hand cards_from_wire(IntList cards);

/* The face of each card: "1/2", "0.25", "-3". */
TextList cards_faces_to_wire(const Hand *hand, Arena *arena);

/* The hand in a message: its `faces` if it has any, and otherwise its `cards`. If a face is bad or
 * there are too many, `out` is empty and `why`, unless it is NULL, names the cause. Whether the
 * hand suits an edition is for puzzle_check_hand to say. */
bool cards_read(IntList cards, TextList faces, Hand *out, Phrase *why);

#endif
