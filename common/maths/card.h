/* A card: an exact value, and the face that shows it. */
#ifndef RACE24_COMMON_MATHS_CARD_H
#define RACE24_COMMON_MATHS_CARD_H

#include "common/maths/fraction.h"

#define CARD_TEXT_SIZE FRACTION_TEXT_SIZE

typedef struct {
    Fraction value;
} Card;

static inline Card card_whole(int64_t value)
{
    return (Card){.value = {value, 1}};
}

/* Prints the face, such as "8", "-3" or "1/2", and returns the length. */
static inline size_t card_format(Card card, char out[CARD_TEXT_SIZE])
{
    return fraction_format(card.value, out);
}

#endif
