/* Splits a typed answer into tokens. The accepted characters are listed, never derived by Unicode
 * folding, which would turn a superscript or a circled number into a card. */
#include "common/maths/token.h"

#include <string.h>
#include <utf8proc.h>

#include "common/text/text.h"

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

static int32_t narrow(int32_t code)
{
    bool full_width = code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST;
    return full_width ? code - FULL_WIDTH_FIRST + '!' : code;
}

char expr_spelling(int32_t code)
{
    code = narrow(code);
    switch (code) {
    case 'x':
    case 'X':
    case 0x00D7: /* multiplication sign */
    case 0x00B7: /* middle dot */
        return '*';
    case ':':
    case 0x00F7: /* division sign */
        return '/';
    case 0x2212: /* minus sign */
    case 0x2013: /* en dash */
        return '-';
    case 0x200B: /* zero-width space */
    case 0xFEFF: /* zero-width no-break space */
        return ' ';
    default:
        if (code > 0 && code < 0x80 && strchr("0123456789+-*/()[]{}=", code))
            return (char)code;
        return text_is_space(code) ? ' ' : '\0';
    }
}

/* The spelling of the character at `at`, and in `next` where the following one starts. */
static char read_symbol(const char *at, const char *end, const char **next)
{
    int32_t code;
    *next = at + text_decode(at, (size_t)(end - at), &code);
    return expr_spelling(code);
}

static bool is_digit(int32_t symbol)
{
    return symbol >= '0' && symbol <= '9';
}

static Token read_number(const char *start, const char *end)
{
    Token token = {.kind = TOKEN_NUMBER, .start = start, .end = start};
    while (token.end < end) {
        const char *next;
        char symbol = read_symbol(token.end, end, &next);
        if (!is_digit(symbol))
            break;
        if (__builtin_mul_overflow(token.magnitude, 10, &token.magnitude) ||
            __builtin_add_overflow(token.magnitude, symbol - '0', &token.magnitude))
            token.magnitude = UINT64_MAX;
        token.end = next;
    }
    return token;
}

static TokenKind kind_of(char symbol)
{
    if (symbol == '\0')
        return TOKEN_STRANGE;
    if (symbol == '=')
        return TOKEN_EQUALS;
    if (strchr("([{", symbol))
        return TOKEN_OPEN;
    return strchr(")]}", symbol) ? TOKEN_CLOSE : TOKEN_SIGN;
}

Token token_read(const char *at, const char *end)
{
    for (const char *next; at < end; at = next) {
        char symbol = read_symbol(at, end, &next);
        if (is_digit(symbol))
            return read_number(at, end);
        if (symbol != ' ')
            return (Token){.kind = kind_of(symbol), .symbol = symbol, .start = at, .end = next};
    }
    return (Token){.kind = TOKEN_END, .start = end, .end = end};
}

static bool is_power(int32_t code)
{
    return code == '^' || code == 0xB2 || code == 0xB3 || code == 0xB9 || code == 0x2070 ||
           (code >= 0x2074 && code <= 0x2079);
}

/* A letter, number, punctuation mark or symbol, which is safe to quote by itself. */
static bool is_quotable(int32_t code)
{
    if (code == TEXT_BAD_BYTE || utf8proc_get_property(code)->ignorable)
        return false;
    utf8proc_category_t category = utf8proc_category(code);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           (category >= UTF8PROC_CATEGORY_ND && category <= UTF8PROC_CATEGORY_SO);
}

Phrase expr_explain_character(int32_t code)
{
    if (is_power(narrow(code)))
        return PHRASE("judge.power");
    if (!is_quotable(narrow(code)))
        return PHRASE("judge.hidden_character");
    char character[5] = {0};
    utf8proc_encode_char(code, (utf8proc_uint8_t *)character);
    return PHRASE("judge.character", character);
}

Phrase token_explain(Token token)
{
    int32_t code;
    int32_t following;
    text_decode(token.start, (size_t)(token.end - token.start), &code);
    text_decode(token.end, strlen(token.end) + 1, &following);
    if ((narrow(code) == '.' || narrow(code) == ',') && is_digit(narrow(following)))
        return PHRASE("judge.decimal");
    return expr_explain_character(code);
}
