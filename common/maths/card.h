/* A card: an exact value, and the face that shows it. Cards of equal value are interchangeable. */
#ifndef RACE24_COMMON_MATHS_CARD_H
#define RACE24_COMMON_MATHS_CARD_H

#include "common/maths/fraction.h"

#define CARD_TEXT_SIZE (FRACTION_TEXT_SIZE + 2)

typedef struct {
    Fraction value;
} Card;

static inline Card card_whole(int64_t value)
{
    return (Card){.value = {value, 1}};
}

static inline bool card_equal(Card a, Card b)
{
    return fraction_equal(a.value, b.value);
}

/* Prints the face, such as "8", "-3" or "1/2", and returns the length. */
static inline size_t card_format(Card card, char out[CARD_TEXT_SIZE])
{
    return fraction_format(card.value, out);
}

/* The same for use inside an expression, where a face with a sign in it needs brackets. */
static inline size_t card_format_operand(Card card, char out[CARD_TEXT_SIZE])
{
    if (fraction_is_whole(card.value) && card.value.num >= 0)
        return card_format(card, out);
    out[0] = '(';
    size_t length = 1 + fraction_format(card.value, out + 1);
    out[length++] = ')';
    out[length] = '\0';
    return length;
}

#endif
