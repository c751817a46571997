/* A card: an exact value, and the face that shows it. Cards of equal value are interchangeable. */
#ifndef RACE24_COMMON_MATHS_CARD_H
#define RACE24_COMMON_MATHS_CARD_H

#include "common/maths/fraction.h"

#define CARD_TEXT_SIZE (FRACTION_TEXT_SIZE + 2)
#define CARD_MOST_PLACES 9 /* a value with more decimal places shows as a fraction */

typedef struct {
    Fraction value;
    bool decimal; /* its face is 0.5, not 1/2 */
} Card;

static inline Card card_whole(int64_t value)
{
    return (Card){.value = {value, 1}};
}

/* A value as a card: with a decimal face if that is preferred, and it has one. */
Card card_of(Fraction value, bool prefer_decimal);

static inline bool card_equal(Card a, Card b)
{
    return fraction_equal(a.value, b.value);
}

/* Whether its face has a top and a bottom. */
static inline bool card_is_fraction(Card card)
{
    return !card.decimal && !fraction_is_whole(card.value);
}

/* A face without its sign, as the numbers that are written: 3 over 4, or 75 over 100 for 0.75. */
typedef struct {
    int64_t top, bottom;
} Written;

/* Of a card from -10^9 to 10^9. */
Written card_written(Card card);

/* Prints the face, such as "8", "-3", "1/2" or "0.25", and returns the length. */
size_t card_format(Card card, char out[CARD_TEXT_SIZE]);

/* The same for use inside an expression, where a face with a sign in it needs brackets. */
size_t card_format_operand(Card card, char out[CARD_TEXT_SIZE]);

#endif
