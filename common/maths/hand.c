/* Hands: reading, printing and comparing them. */
#include "common/maths/hand.h"

#include <string.h>

#include "common/base/hash.h"
#include "common/text/text.h"

#define ANY_FACE (TYPING_FRACTIONS | TYPING_DECIMALS)

static HandStatus parse_face(Notation typing, const char *text, size_t length, Card *out)
{
    const char *end = text + length;
    Token sign = token_read(text, end, typing);
    bool has_sign = sign.symbol == '-' || sign.symbol == '+';
    Token top = has_sign ? token_read(sign.end, end, typing) : sign;
    Token next = token_read(top.end, end, typing);
    if (top.kind != TOKEN_NUMBER)
        return HAND_NOT_A_NUMBER;
    if (next.bar != BAR_NEVER && top.numeral == NUMERAL_WHOLE && typing & TYPING_FRACTIONS) {
        Token bottom = token_read(next.end, end, TYPING_PLAIN);
        if (bottom.kind != TOKEN_NUMBER)
            return HAND_NOT_A_NUMBER;
        if (bottom.magnitude == 0 || bottom.magnitude > INT64_MAX)
            return bottom.magnitude == 0 ? HAND_OVER_ZERO : HAND_NUMBER_TOO_LARGE;
        top.bottom = (int64_t)bottom.magnitude;
        next = token_read(bottom.end, end, typing);
    }
    if (next.kind != TOKEN_END)
        return HAND_NOT_A_NUMBER;
    return token_card(top, sign.symbol == '-', out) ? HAND_OK : HAND_NUMBER_TOO_LARGE;
}

HandStatus hand_parse_face(const char *text, size_t length, Card *out)
{
    return parse_face(ANY_FACE, text, length, out);
}

bool hand_can_type(Notation typing, Card card)
{
    return fraction_is_whole(card.value) ||
           typing & (card.decimal ? TYPING_DECIMALS : TYPING_FRACTIONS);
}

Phrase hand_explain_kind(Card card)
{
    char face[CARD_TEXT_SIZE];
    card_format(card, face);
    return PHRASE(card.decimal ? "hand.needs_decimals" : "hand.needs_fractions", face);
}

static size_t wide_separator_length(const char *text, const char *end)
{
    int32_t code;
    size_t size = text_decode(text, (size_t)(end - text), &code);
    bool quote = code >= 0x2018 && code <= 0x201F;
    bool invisible = code == 0xFEFF || code == 0x200B;
    return quote || invisible || text_is_comma(code) || text_is_space(code) ? size : 0;
}

/* The length of the separator that `text` starts with, or 0. */
static inline size_t separator_length(const char *text, const char *end)
{
    static const bool separates[0x80] = {
        [' '] = true,  [','] = true,  ['"'] = true,  ['\''] = true, ['['] = true, [']'] = true,
        ['\t'] = true, ['\n'] = true, ['\v'] = true, ['\f'] = true, ['\r'] = true};
    unsigned char first = (unsigned char)text[0];
    return first < 0x80 ? separates[first] : wide_separator_length(text, end);
}

static const char *word_end(const char *text, const char *end)
{
    while (text < end && separator_length(text, end) == 0)
        text++;
    return text;
}

/* Where the words end that are joined by single commas, as in "0,5,2"; and how many commas. */
static const char *run_end(const char *text, const char *end, int *commas)
{
    for (*commas = 0;; ++*commas) {
        text = word_end(text, end);
        if (end - text < 2 || *text != ',' || separator_length(text + 1, end) > 0)
            return text;
        text++;
    }
}

static bool has_only_whole_numbers(const char *text, const char *end)
{
    Token token = token_read(text, end, TYPING_PLAIN);
    while (token.kind == TOKEN_NUMBER || token.symbol == '-' || token.symbol == '+' ||
           (token.kind == TOKEN_STRANGE && *token.start == ','))
        token = token_read(token.end, end, TYPING_PLAIN);
    return token.kind == TOKEN_END;
}

/* Text in which a comma may be a decimal mark. */
typedef struct {
    const char *start, *end;
    bool has_stop;
    const char *clear; /* the commas before this are known to part cards */
} Commas;

/* Where the face at `word` ends; NULL if that is unclear. Commas part the cards of 0.5,2,4, which
 * has its own mark, and those beside a spreadsheet's quoted cell, as in "0,5",2,4. Otherwise the
 * one of 1,5 is a mark, unless a full stop is used as that elsewhere in the hand. */
static const char *decimal_end(Commas *text, const char *word)
{
    int commas = 0;
    const char *run = word < text->clear ? word : run_end(word, text->end, &commas);
    if (commas == 0)
        return word_end(word, text->end);
    bool beside_cell = (word - text->start >= 2 && memcmp(word - 2, "\",", 2) == 0) ||
                       (text->end - run >= 2 && memcmp(run, ",\"", 2) == 0);
    if (!beside_cell && has_only_whole_numbers(word, run))
        return commas == 1 && !text->has_stop ? run : NULL;
    text->clear = run;
    return word_end(word, text->end);
}

static HandStatus read_face(Notation typing, const char *word, size_t length, Card *card)
{
    int64_t whole;
    if (number_parse(word, length, &whole) == NUMBER_OK) {
        *card = card_whole(whole);
        return HAND_OK;
    }
    HandStatus status = parse_face(typing, word, length, card);
    bool other_kind = status == HAND_NOT_A_NUMBER &&
                      hand_parse_face(word, length, card) == HAND_OK &&
                      !hand_can_type(typing, *card);
    return other_kind ? HAND_WRONG_KIND : status;
}

static HandScan scan_faces(Notation typing, bool decimal_commas, const char *text, size_t length,
                           Card *cards, size_t capacity)
{
    HandScan scan = {0};
    const char *end = text + length;
    Commas commas = {text, end, decimal_commas && memchr(text, '.', length), text};
    while (text < end && scan.status == HAND_OK) {
        size_t gap = separator_length(text, end);
        if (gap > 0) {
            text += gap;
            continue;
        }
        const char *word = text;
        Card card;
        text = decimal_commas ? decimal_end(&commas, word) : word_end(word, end);
        if (text) {
            scan.status = read_face(typing, word, (size_t)(text - word), &card);
        } else {
            scan.status = HAND_UNCLEAR_COMMA;
            text = run_end(word, end, &(int){0});
        }
        if (scan.status != HAND_OK) {
            scan.bad = word;
            scan.bad_length = (size_t)(text - word);
        } else if (scan.count == capacity) {
            scan.status = HAND_TOO_MANY;
        } else {
            cards[scan.count++] = card;
        }
    }
    return scan;
}

HandScan hand_scan_for(Notation typing, const char *text, size_t length, Card *cards,
                       size_t capacity)
{
    return scan_faces(typing, typing & TYPING_DECIMALS, text, length, cards, capacity);
}

HandScan hand_scan(const char *text, size_t length, Card *cards, size_t capacity)
{
    return hand_scan_for(TYPING_PLAIN, text, length, cards, capacity);
}

Phrase hand_explain(HandScan scan)
{
    char word[TEXT_QUOTE_SIZE];
    Card card = card_whole(0);
    if (!scan.bad)
        return PHRASE("hand.size", HAND_MIN_CARDS, HAND_MAX_CARDS);
    text_quote(scan.bad, scan.bad_length, word);
    switch (scan.status) {
    case HAND_NUMBER_TOO_LARGE:
        return PHRASE("hand.too_long", word);
    case HAND_OVER_ZERO:
        return PHRASE("hand.over_zero", word);
    case HAND_UNCLEAR_COMMA:
        return PHRASE("hand.unclear_comma", word);
    case HAND_WRONG_KIND:
        hand_parse_face(scan.bad, scan.bad_length, &card);
        return hand_explain_kind(card);
    default:
        return PHRASE("hand.not_a_card", word);
    }
}

static bool is_row_of_cells(Notation typing, const char *text)
{
    for (;; text++) {
        size_t length = strcspn(text, "=;\r\n");
        Card card;
        if (hand_scan_for(typing, text, length, &card, 1).status != HAND_OK)
            return false;
        text += length;
        if (*text != ';' && *text != '=')
            return true;
    }
}

void hand_join_cells(Notation typing, char *line)
{
    if (is_row_of_cells(typing, line))
        while (*(line += strcspn(line, ";\r\n")) == ';')
            *line = ' ';
}

HandStatus hand_parse(const char *text, Hand *out)
{
    *out = (Hand){0};
    HandScan scan = scan_faces(ANY_FACE, false, text, strlen(text), out->cards, HAND_MAX_CARDS);
    out->count = (int)scan.count;
    return scan.status == HAND_OK && scan.count < HAND_MIN_CARDS ? HAND_TOO_FEW : scan.status;
}

size_t hand_format(const Hand *hand, char out[HAND_TEXT_SIZE])
{
    size_t length = 0;
    out[0] = '\0';
    for (int i = 0; i < hand->count; i++) {
        if (i > 0)
            out[length++] = ' ';
        length += card_format(hand->cards[i], out + length);
    }
    return length;
}

bool hand_is_within(const Hand *hand, int64_t lowest, int64_t highest)
{
    for (int i = 0; i < hand->count; i++) {
        Fraction value = hand->cards[i].value;
        if (!fraction_is_whole(value) || value.num < lowest || value.num > highest)
            return false;
    }
    return hand->count >= HAND_MIN_CARDS;
}

static int copies_of(const Hand *hand, Card card)
{
    int copies = 0;
    for (int i = 0; i < hand->count; i++)
        copies += card_equal(hand->cards[i], card);
    return copies;
}

bool hand_same(const Hand *a, const Hand *b)
{
    for (int i = 0; i < a->count; i++)
        if (copies_of(a, a->cards[i]) != copies_of(b, a->cards[i]))
            return false;
    return a->count == b->count;
}

uint64_t hand_key(const Hand *hand)
{
    /* A sum ignores order. Mixing each card first tells hands with equal totals apart. */
    uint64_t key = 0;
    for (int i = 0; i < hand->count; i++) {
        Fraction value = hand->cards[i].value;
        key += hash_mix(hash_pair((uint64_t)value.den, (uint64_t)value.num));
    }
    return key;
}
