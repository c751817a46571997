/* The faces of cards. */
#include "common/maths/card.h"

#include <string.h>

#include "common/base/number.h"

#define PLACES_SCALE UINT64_C(1000000000) /* 10 to the CARD_MOST_PLACES */

Card card_of(Fraction value, bool prefer_decimal)
{
    return (Card){value,
                  prefer_decimal && value.den > 1 && PLACES_SCALE % (uint64_t)value.den == 0};
}

Written card_written(Card card)
{
    int64_t bottom = card.decimal ? 1 : card.value.den;
    while (bottom % card.value.den != 0)
        bottom *= 10;
    int64_t top = card.value.num * (bottom / card.value.den);
    return (Written){top < 0 ? -top : top, bottom};
}

size_t card_format(Card card, char out[CARD_TEXT_SIZE])
{
    if (!card.decimal)
        return fraction_format(card.value, out);
    int64_t whole = card.value.num / card.value.den;
    int64_t rest = card.value.num % card.value.den;
    size_t length = 0;
    if (rest < 0) {
        out[length++] = '-';
        whole = -whole;
        rest = -rest;
    }
    length += number_format(whole, out + length);
    out[length++] = '.';
    for (; rest != 0; rest = rest * 10 % card.value.den)
        out[length++] = (char)('0' + rest * 10 / card.value.den);
    out[length] = '\0';
    return length;
}

size_t card_format_operand(Card card, char out[CARD_TEXT_SIZE])
{
    if (!card_is_fraction(card) && card.value.num >= 0)
        return card_format(card, out);
    char face[CARD_TEXT_SIZE];
    size_t length = card_format(card, face);
    out[0] = '(';
    memcpy(out + 1, face, length);
    memcpy(out + 1 + length, ")", sizeof ")");
    return length + 2;
}
