/* The characters and tokens of a typed answer. */
#ifndef RACE24_COMMON_MATHS_TOKEN_H
#define RACE24_COMMON_MATHS_TOKEN_H

#include <stdbool.h>
#include <stdint.h>

#include "common/maths/card.h"
#include "common/text/words.h"

/* What may be typed besides whole numbers, the four signs and brackets. These combine with |. */
typedef enum {
    TYPING_PLAIN = 0,
    TYPING_FRACTIONS = 1, /* ½ and 1⁄2, and 1/2 as one card */
    TYPING_DECIMALS = 2,  /* 0.5, .5 and 0,5 */
    TYPING_NEGATIVES = 4, /* -3 wherever a number is due */
    TYPING_POWERS = 8,    /* ² ^2 ³ ^3 √ sqrt ∛ cbrt */
} Notation;

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_SIGN,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_EQUALS,
    TOKEN_POWER,
    TOKEN_ROOT,
    TOKEN_STRANGE, /* a character that no answer holds */
} TokenKind;

/* How a number is written. */
typedef enum { NUMERAL_WHOLE, NUMERAL_DECIMAL, NUMERAL_FRACTION } Numeral;

/* Whether a division sign may instead be the bar of a fraction, as / may and ÷ may not. */
typedef enum { BAR_NEVER, BAR_MAYBE, BAR_ALWAYS } Bar;

typedef struct {
    TokenKind kind;
    char symbol;        /* in ASCII, of a sign or bracket */
    uint8_t numeral;    /* of a number: a Numeral */
    uint8_t bar;        /* of a sign: a Bar */
    uint8_t op;         /* of a power or a root: an Operator */
    uint64_t magnitude; /* of a number, over `bottom`; UINT64_MAX if it has too many digits */
    int64_t bottom;
    const char *start, *end;
} Token;

/* The first token after any spaces, in the text from `at` to `end`. */
Token token_read(const char *at, const char *end, Notation typing);

/* The card that a number spells, with or without a minus sign. False if it is beyond 64 bits. */
bool token_card(Token number, bool negative, Card *out);

/* Says what is wrong with a TOKEN_STRANGE, which lies in terminated text. */
Phrase token_explain(Token token, Notation typing);

/* Whether it is a full stop or a comma, in any width, or the Arabic decimal mark. */
bool token_is_decimal_mark(int32_t code);

/* The ASCII for a character that an answer may hold: a digit of any script, a space, or one of
 * +-/()[]{}=*. Any other gives 0. */
char expr_spelling(int32_t code);

/* What to say of a character that has no such spelling. */
Phrase expr_explain_character(int32_t code);

#endif
