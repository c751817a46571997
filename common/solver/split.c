/* Splitting sets of cards, once for each split that differs in more than equal cards. */
#include "common/solver/split.h"

/* The cards that have a gap below them in their run of equal cards. */
static unsigned loose(unsigned cards, unsigned twins)
{
    return cards & twins & ~(cards << 1);
}

unsigned split_rest(unsigned cards, unsigned part, unsigned twins)
{
    unsigned rest = cards & ~part;
    for (unsigned moving; (moving = loose(rest, twins)) != 0;)
        rest ^= moving | moving >> 1;
    return rest;
}

bool split_next(unsigned cards, unsigned twins, Split *split)
{
    int size = split_size(cards);
    for (unsigned small = split->small; (small = (small - cards) & cards) != cards;) {
        if (loose(small, twins))
            continue;
        int rest_size = size - split_size(small);
        if (2 * rest_size < size)
            continue;
        unsigned rest = split_rest(cards, small, twins);
        if (2 * rest_size > size || small <= rest) {
            *split = (Split){small, rest, rest_size};
            return true;
        }
    }
    return false;
}

unsigned split_copies(unsigned cards, unsigned part, unsigned twins)
{
    if (!(cards & twins))
        return 1;
    /* A binomial coefficient for each run of equal cards, built up a factor at a time. */
    unsigned copies = 1;
    unsigned place = 0;
    unsigned taken = 0;
    for (unsigned card = 1; card <= cards; card <<= 1) {
        if (!(twins & card))
            place = taken = 0;
        place++;
        if (part & card)
            taken++;
        else if (cards & card)
            copies = copies * place / (place - taken);
    }
    return copies;
}
