/* The editions. Each is a row of rules, and a deck. */
#include "common/maths/puzzle.h"

/* How many hands of `size` cards there are with `values` different cards to choose from. */
static uint64_t count_hands(int values, int size)
{
    uint64_t count = 1;
    for (int i = 1; i <= size; i++)
        count = count * (uint64_t)(values + i - 1) / (uint64_t)i;
    return count;
}

/* Hands are numbered by their highest card, then by the next, and so on. */
static Hand classic_hand(DeckRange range, uint64_t number)
{
    Hand hand = {.count = range.size};
    for (int size = range.size; size > 0; size--) {
        int low = 0;
        for (int high = range.highest - range.lowest; low < high;) {
            int middle = (low + high + 1) / 2;
            if (count_hands(middle, size) <= number)
                low = middle;
            else
                high = middle - 1;
        }
        number -= count_hands(low, size);
        hand.cards[size - 1] = card_whole(range.lowest + low);
    }
    return hand;
}

static uint64_t classic_size(DeckRange range)
{
    return count_hands(range.highest - range.lowest + 1, range.size);
}

static const struct {
    PuzzleRules rules;
    uint64_t (*deck_size)(DeckRange range);
    Hand (*deck_hand)(DeckRange range, uint64_t number);
} editions[EDITION_COUNT] = {
    [EDITION_CLASSIC] = {{.steps = STEPS_ANY}, classic_size, classic_hand},
};

Puzzle puzzle_make(Edition edition, const Hand *hand, int64_t target)
{
    return (Puzzle){*hand, target, editions[edition].rules};
}

uint64_t puzzle_deck_size(Edition edition, DeckRange range)
{
    return editions[edition].deck_size(range);
}

Hand puzzle_deck_hand(Edition edition, DeckRange range, uint64_t number)
{
    return editions[edition].deck_hand(range, number);
}
