/* Hands: reading, printing and comparing them. */
#include "common/maths/hand.h"

#include <string.h>

#include "common/maths/expr.h"
#include "common/text/text.h"

/* The length of the separator that `text` starts with, or 0. */
static size_t separator_length(const char *text, size_t length)
{
    unsigned char first = (unsigned char)text[0];
    if (first < 0x80)
        return first == ' ' || first == ',' || first == '"' || first == '\'' || first == '[' ||
               first == ']' || (first >= '\t' && first <= '\r');
    int32_t code;
    size_t size = text_decode(text, length, &code);
    bool quote = code >= 0x2018 && code <= 0x201F;
    bool comma = code == 0xFF0C || code == 0x3001;
    return quote || comma || code == 0xFEFF || code == 0x200B || text_is_space(code) ? size : 0;
}

/* A number in any spelling that an answer may use, such as the full-width digits of a Chinese
 * keyboard or the minus sign of a word processor. */
static NumberStatus read_card(const char *word, size_t length, int64_t *card)
{
    NumberStatus status = number_parse(word, length, card);
    if (status != NUMBER_MALFORMED)
        return status;
    char plain[NUMBER_TEXT_SIZE];
    size_t count = 0, at = 0;
    while (at < length && count < sizeof plain) {
        int32_t code;
        at += text_decode(word + at, length - at, &code);
        plain[count++] = expr_spelling(code);
    }
    return at == length ? number_parse(plain, count, card) : NUMBER_MALFORMED;
}

HandScan hand_scan(const char *text, size_t length, int64_t *cards, size_t capacity)
{
    HandScan scan = {0};
    const char *end = text + length;
    while (text < end) {
        size_t gap = separator_length(text, (size_t)(end - text));
        if (gap > 0) {
            text += gap;
            continue;
        }
        const char *word = text++;
        while (text < end && separator_length(text, (size_t)(end - text)) == 0)
            text++;
        int64_t card;
        NumberStatus status = read_card(word, (size_t)(text - word), &card);
        if (status != NUMBER_OK) {
            scan.status = status == NUMBER_TOO_LARGE ? HAND_NUMBER_TOO_LARGE : HAND_NOT_A_NUMBER;
            scan.bad = word;
            scan.bad_length = (size_t)(text - word);
            break;
        }
        if (scan.count == capacity) {
            scan.status = HAND_TOO_MANY;
            break;
        }
        cards[scan.count++] = card;
    }
    return scan;
}

static bool is_row_of_cells(const char *text)
{
    for (;; text++) {
        size_t length = strcspn(text, ";\r\n");
        int64_t card;
        if (hand_scan(text, length, &card, 1).status != HAND_OK)
            return false;
        text += length;
        if (*text != ';')
            return true;
    }
}

void hand_join_cells(char *line)
{
    if (is_row_of_cells(line))
        while (*(line += strcspn(line, ";\r\n")) == ';')
            *line = ' ';
}

HandStatus hand_parse(const char *text, Hand *out)
{
    *out = (Hand){0};
    HandScan scan = hand_scan(text, strlen(text), out->cards, HAND_MAX_CARDS);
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
        length += number_format(hand->cards[i], out + length);
    }
    return length;
}

Hand hand_sorted(const Hand *hand)
{
    Hand sorted = {.count = hand->count};
    for (int i = 0; i < hand->count; i++) {
        int at = i;
        for (; at > 0 && sorted.cards[at - 1] > hand->cards[i]; at--)
            sorted.cards[at] = sorted.cards[at - 1];
        sorted.cards[at] = hand->cards[i];
    }
    return sorted;
}

bool hand_same(const Hand *a, const Hand *b)
{
    Hand first = hand_sorted(a);
    Hand second = hand_sorted(b);
    return a->count == b->count && memcmp(first.cards, second.cards, sizeof first.cards) == 0;
}

uint64_t hand_key(const Hand *hand)
{
    /* A sum ignores order. Each card goes through the SplitMix64 mixer first, so that hands
     * with equal totals differ. */
    uint64_t key = 0;
    for (int i = 0; i < hand->count; i++) {
        uint64_t mixed = (uint64_t)hand->cards[i] + 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
        key += mixed ^ (mixed >> 31);
    }
    return key;
}
