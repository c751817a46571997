#include "protocol/cards.h"

#include <string.h>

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

TextList cards_faces_to_wire(const Hand *hand, Arena *arena)
{
    const char **items = arena_new(arena, HAND_MAX_CARDS, sizeof *items);
    for (int i = 0; i < hand->count; i++) {
        char face[CARD_TEXT_SIZE];
        card_format(hand->cards[i], face);
        items[i] = arena_copy_text(arena, face);
    }
    return (TextList){items, (size_t)hand->count};
}

static HandScan read_faces(TextList faces, Hand *out)
{
    for (size_t i = 0; i < faces.count; i++) {
        size_t length = strlen(faces.items[i]);
        HandStatus status = hand_parse_face(faces.items[i], length, &out->cards[i]);
        if (status != HAND_OK)
            return (HandScan){status, i, faces.items[i], length};
    }
    out->count = (int)faces.count;
    return (HandScan){.status = HAND_OK};
}

bool cards_read(IntList cards, TextList faces, Hand *out, Phrase *why)
{
    HandScan scan = {.status = HAND_OK};
    *out = (Hand){0};
    if ((faces.count > 0 ? faces.count : cards.count) > HAND_MAX_CARDS)
        scan.status = HAND_TOO_MANY;
    else if (faces.count > 0)
        scan = read_faces(faces, out);
    else
        *out = cards_from_wire(cards);
    if (scan.status != HAND_OK && why)
        *why = hand_explain(scan);
    return scan.status == HAND_OK;
}
