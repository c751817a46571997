/* The characters and tokens of a typed answer. Only the parser reads tokens. */
#ifndef RACE24_COMMON_MATHS_TOKEN_H
#define RACE24_COMMON_MATHS_TOKEN_H

#include <stdbool.h>
#include <stdint.h>

#include "common/text/words.h"

typedef enum {
    TOKEN_END,
    TOKEN_NUMBER,
    TOKEN_SIGN,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_EQUALS,
    TOKEN_STRANGE, /* a character that no answer holds */
} TokenKind;

typedef struct {
    TokenKind kind;
    char symbol;        /* in ASCII, of a sign or bracket */
    uint64_t magnitude; /* of a number; it stops growing at UINT64_MAX */
    const char *start, *end;
} Token;

/* The first token after any spaces, in the text from `at` to `end`. */
Token token_read(const char *at, const char *end);

/* Says what is wrong with an TOKEN_STRANGE, which lies in terminated text. */
Phrase token_explain(Token token);

/* The ASCII for a character that an answer may hold: a digit, a space, or one of +-/()[]{}=*.
 * Any other gives 0. */
char expr_spelling(int32_t code);

/* What to say of a character that has no such spelling. */
Phrase expr_explain_character(int32_t code);

#endif
