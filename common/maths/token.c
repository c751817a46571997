/* Splits a typed answer into tokens. The accepted characters are listed, never derived by Unicode
 * folding, which would turn a superscript or a circled number into a card. */
#include "common/maths/token.h"

#include <string.h>
#include <utf8proc.h>

#include "common/text/text.h"

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, FRACTION_SLASH = 0x2044 };

static int32_t narrow(int32_t code)
{
    bool full_width = code >= FULL_WIDTH_FIRST && code <= FULL_WIDTH_LAST;
    return full_width ? code - FULL_WIDTH_FIRST + '!' : code;
}

/* Not one in a special font, such as 𝟏, which only folds to a digit. */
static bool is_digit_of_script(int32_t code)
{
    const utf8proc_property_t *property = utf8proc_get_property(code);
    return property->category == UTF8PROC_CATEGORY_ND && property->decomp_type == 0;
}

/* Unicode gives each script's digits in one run from 0 to 9, and some runs lie side by side. */
static char digit_of_script(int32_t code)
{
    int32_t first = code;
    while (utf8proc_category(first - 1) == UTF8PROC_CATEGORY_ND)
        first--;
    return (char)('0' + (code - first) % 10);
}

char expr_spelling(int32_t code)
{
    /* Nearly all that is typed: ( ) * + - / and the digits. */
    if (code >= '(' && code <= '9' && code != ',' && code != '.')
        return (char)code;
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
        if (code >= 0x80 && is_digit_of_script(code))
            return digit_of_script(code);
        return text_is_space(code) ? ' ' : '\0';
    }
}

bool token_is_decimal_mark(int32_t code)
{
    return narrow(code) == '.' || narrow(code) == ',' || code == 0x066B;
}

/* The character at `at`, or 0 at the end, and in `next` where the following one starts. */
static inline int32_t read_code(const char *at, const char *end, const char **next)
{
    if (at == end || (unsigned char)*at < 0x80) {
        *next = at + (at < end);
        return at < end ? *at : 0;
    }
    int32_t code;
    *next = at + text_decode(at, (size_t)(end - at), &code);
    return narrow(code);
}

static bool is_digit(int32_t symbol)
{
    return symbol >= '0' && symbol <= '9';
}

/* Takes a digit at `*at`, and returns it; or -1. */
static int take_digit(const char **at, const char *end)
{
    const char *next;
    char symbol = expr_spelling(read_code(*at, end, &next));
    if (!is_digit(symbol))
        return -1;
    *at = next;
    return symbol - '0';
}

static void append_digit(Token *number, int digit)
{
    if (__builtin_mul_overflow(number->magnitude, 10, &number->magnitude) ||
        __builtin_add_overflow(number->magnitude, digit, &number->magnitude))
        number->magnitude = UINT64_MAX;
}

/* Extends a number over a decimal mark and its digits, if those come next. */
static void read_decimals(Token *number, const char *end)
{
    const char *at;
    int32_t mark = read_code(number->end, end, &at);
    /* In unfinished work, a comma before a number parts two pieces. */
    if (!token_is_decimal_mark(mark) || (mark == ',' && number->end == number->start))
        return;
    int places = 0;
    int zeros = 0; /* they count only once another digit follows */
    for (int digit; (digit = take_digit(&at, end)) >= 0; number->end = at) {
        number->numeral = NUMERAL_DECIMAL;
        for (zeros++; digit != 0 && zeros > 0; zeros--) {
            append_digit(number, zeros == 1 ? digit : 0);
            if (++places > CARD_MOST_PLACES)
                number->magnitude = UINT64_MAX;
            else
                number->bottom *= 10;
        }
    }
}

/* It ends where it starts if there is no number there. */
static Token read_number(const char *start, const char *end, Notation typing)
{
    Token number = {.kind = TOKEN_NUMBER, .bottom = 1, .start = start, .end = start};
    for (int digit; (digit = take_digit(&number.end, end)) >= 0;)
        append_digit(&number, digit);
    if (typing & TYPING_DECIMALS)
        read_decimals(&number, end);
    return number;
}

/* Turns a strange character into a fraction such as ½, or the bar of one. */
static void read_fraction(Token *token, int32_t code)
{
    static const struct {
        uint16_t code;
        uint8_t top, bottom;
    } fractions[] = {
        {0x00BC, 1, 4},  {0x00BD, 1, 2}, {0x00BE, 3, 4}, {0x2150, 1, 7}, {0x2151, 1, 9},
        {0x2152, 1, 10}, {0x2153, 1, 3}, {0x2154, 2, 3}, {0x2155, 1, 5}, {0x2156, 2, 5},
        {0x2157, 3, 5},  {0x2158, 4, 5}, {0x2159, 1, 6}, {0x215A, 5, 6}, {0x215B, 1, 8},
        {0x215C, 3, 8},  {0x215D, 5, 8}, {0x215E, 7, 8},
    };
    if (code == FRACTION_SLASH) {
        token->kind = TOKEN_SIGN;
        token->symbol = '/';
        token->bar = BAR_ALWAYS;
    }
    for (size_t i = 0; i < sizeof fractions / sizeof *fractions; i++) {
        if (fractions[i].code == code) {
            token->kind = TOKEN_NUMBER;
            token->numeral = NUMERAL_FRACTION;
            token->magnitude = fractions[i].top;
            token->bottom = fractions[i].bottom;
        }
    }
}

/* Moves `*at` past `word`, if that starts there in either case. */
static bool take_word(const char *word, const char **at, const char *end)
{
    for (; *word != '\0'; word++)
        if ((read_code(*at, end, at) | 0x20) != *word)
            return false;
    return true;
}

/* The same for a power or a root, in any of its spellings. */
static bool take_power(Operator op, const char **at, const char *end)
{
    static const int32_t glyphs[] = {0x00B2, 0x00B3, 0x221A, 0x221B};
    const char *start = *at;
    int32_t code = read_code(start, end, at);
    if (code == glyphs[op - OPERATOR_SQUARE])
        return true;
    if (operator_is_root(op)) {
        *at = start;
        return take_word(operator_text(op), at, end);
    }
    Token exponent = token_read(*at, end, TYPING_PLAIN);
    *at = exponent.end;
    return code == '^' && exponent.magnitude == (uint64_t)operator_degree(op);
}

/* Turns a strange character into a power or a root, if one starts with it. */
static void read_power(Token *token, const char *end)
{
    for (Operator op = OPERATOR_SQUARE; op <= OPERATOR_CUBE_ROOT; op++) {
        const char *at = token->start;
        if (take_power(op, &at, end)) {
            token->kind = operator_is_root(op) ? TOKEN_ROOT : TOKEN_POWER;
            token->op = (uint8_t)op;
            token->end = at;
            return;
        }
    }
}

static TokenKind kind_of(char symbol)
{
    if (symbol == '(' || symbol == '[' || symbol == '{')
        return TOKEN_OPEN;
    if (symbol == ')' || symbol == ']' || symbol == '}')
        return TOKEN_CLOSE;
    if (symbol == '=')
        return TOKEN_EQUALS;
    return symbol == '\0' ? TOKEN_STRANGE : TOKEN_SIGN;
}

Token token_read(const char *at, const char *end, Notation typing)
{
    for (const char *next; at < end; at = next) {
        int32_t code = read_code(at, end, &next);
        char symbol = expr_spelling(code);
        if (symbol == ' ')
            continue;
        if (is_digit(symbol) || symbol == '\0') {
            Token number = read_number(at, end, typing);
            if (number.end > at)
                return number;
        }
        Token token = {.kind = kind_of(symbol), .symbol = symbol, .start = at, .end = next};
        token.bar = code == '/' ? BAR_MAYBE : BAR_NEVER;
        if (token.kind == TOKEN_STRANGE && typing & TYPING_FRACTIONS)
            read_fraction(&token, code);
        if (token.kind == TOKEN_STRANGE && typing & TYPING_POWERS)
            read_power(&token, end);
        return token;
    }
    return (Token){.kind = TOKEN_END, .start = end, .end = end};
}

bool token_card(Token number, bool negative, Card *out)
{
    if (number.magnitude > (uint64_t)INT64_MAX + negative)
        return false;
    *out = card_whole((int64_t)(negative ? 0 - number.magnitude : number.magnitude));
    if (number.bottom > 1) {
        fraction_make(out->value.num, number.bottom, &out->value);
        *out = card_of(out->value, number.numeral == NUMERAL_DECIMAL);
    }
    return true;
}

static bool is_power(int32_t code)
{
    return code == '^' || code == 0x221A || code == 0x221B || code == 0xB2 || code == 0xB3 ||
           code == 0xB9 || code == 0x2070 || (code >= 0x2074 && code <= 0x2079);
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

Phrase token_explain(Token token, Notation typing)
{
    const char *end = token.start + strlen(token.start);
    const char *next;
    int32_t code;
    text_decode(token.start, (size_t)(end - token.start), &code);
    if (token_is_decimal_mark(code) && typing & TYPING_DECIMALS)
        return PHRASE("judge.stray_mark");
    if (token_is_decimal_mark(code) && is_digit(expr_spelling(read_code(token.end, end, &next))))
        return PHRASE(typing & TYPING_FRACTIONS ? "judge.decimal_for_fraction" : "judge.decimal");
    if (is_power(narrow(code)) && typing & TYPING_POWERS)
        return PHRASE("judge.other_power");
    return expr_explain_character(code);
}
