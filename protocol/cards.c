#include "protocol/cards.h"

IntList cards_to_wire(const Hand *hand, Arena *arena)
{
    int64_t *items = arena_new(arena, HAND_MAX_CARDS, sizeof *items);
    for (int i = 0; i < hand->count; i++) {
        if (!fraction_is_whole(hand->cards[i].value))
            return (IntList){items, 0};
        items[i] = hand->cards[i].value.num;
    }
    return (IntList){items, (size_t)hand->count};
}

Hand cards_from_wire(IntList cards)
{
    Hand hand = {.count = cards.count <= HAND_MAX_CARDS ? (int)cards.count : 0};
    for (int i = 0; i < hand.count; i++)
        hand.cards[i] = card_whole(cards.items[i]);
    return hand;
}
