/* The tokens of a typed answer. */
#ifndef RACE24_COMMON_MATHS_EXPR_TOKEN_H
#define RACE24_COMMON_MATHS_EXPR_TOKEN_H

#include <stdbool.h>
#include <stdint.h>

#include "common/text/words.h"

typedef enum {
    EXPR_TOKEN_END,
    EXPR_TOKEN_NUMBER,
    EXPR_TOKEN_SIGN,
    EXPR_TOKEN_OPEN,
    EXPR_TOKEN_CLOSE,
    EXPR_TOKEN_EQUALS,
    EXPR_TOKEN_STRANGE, /* a character that no answer holds */
} ExprTokenKind;

typedef struct {
    ExprTokenKind kind;
    char symbol;        /* in ASCII, of a sign or bracket */
    uint64_t magnitude; /* of a number; it stops growing at UINT64_MAX */
    const char *start, *end;
} ExprToken;

/* The first token after any spaces, in the text from `at` to `end`. */
ExprToken expr_token_read(const char *at, const char *end);

/* Says what is wrong with an EXPR_TOKEN_STRANGE, which lies in terminated text. */
Phrase expr_token_explain(ExprToken token);

#endif
