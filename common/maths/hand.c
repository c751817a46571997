/* Hands: reading, printing and comparing them. */
#include "common/maths/hand.h"

#include <assert.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/maths/token.h"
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

HandScan hand_scan(const char *text, size_t length, Card *cards, size_t capacity)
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
        cards[scan.count++] = card_whole(card);
    }
    return scan;
}

static bool is_row_of_cells(const char *text)
{
    for (;; text++) {
        size_t length = strcspn(text, ";\r\n");
        Card card;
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
        length += card_format(hand->cards[i], out + length);
    }
    return length;
}

static bool card_is_within(Card card, int64_t lowest, int64_t highest)
{
    return fraction_compare(card.value, fraction_whole(lowest)) >= 0 &&
           fraction_compare(card.value, fraction_whole(highest)) <= 0;
}

bool hand_is_within(const Hand *hand, int64_t lowest, int64_t highest)
{
    for (int i = 0; i < hand->count; i++)
        if (!card_is_within(hand->cards[i], lowest, highest))
            return false;
    return hand->count >= HAND_MIN_CARDS;
}

PackedHand hand_pack(const Hand *hand)
{
    PackedHand packed = {.count = (int8_t)hand->count};
    for (int i = 0; i < hand->count; i++) {
        packed.cards[i] = (int8_t)hand->cards[i].value.num;
        assert(fraction_equal(hand->cards[i].value, fraction_whole(packed.cards[i])));
    }
    return packed;
}

Hand hand_unpack(const PackedHand *packed)
{
    Hand hand = {0};
    for (; hand.count < packed->count; hand.count++)
        hand.cards[hand.count] = card_whole(packed->cards[hand.count]);
    return hand;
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

enum { QUOTED_BYTES = 24 };

static Phrase explain_bad_number(HandScan scan, size_t line)
{
    char word[QUOTED_BYTES + 1];
    text_copy(scan.bad, word, scan.bad_length < QUOTED_BYTES ? scan.bad_length + 1 : sizeof word);
    char clean[PHRASE_ARG_SIZE];
    text_clean(word, clean, sizeof clean);
    return PHRASE("judge.list.not_a_card", line, clean);
}

/* Reads a hand, or a blank as a hand of no cards. */
static bool read_hand(const char *text, size_t length, size_t line, HandListLimits limits,
                      Hand *hand, Phrase *why)
{
    *hand = (Hand){0};
    HandScan scan = hand_scan(text, length, hand->cards, HAND_MAX_CARDS);
    hand->count = (int)scan.count;
    if (scan.bad) {
        *why = explain_bad_number(scan, line);
        return false;
    }
    if (scan.status == HAND_TOO_MANY || (hand->count > 0 && hand->count < HAND_MIN_CARDS)) {
        *why = PHRASE("judge.list.size", line, HAND_MIN_CARDS, HAND_MAX_CARDS);
        return false;
    }
    for (int i = 0; i < hand->count; i++) {
        if (!card_is_within(hand->cards[i], limits.lowest, limits.highest)) {
            char face[CARD_TEXT_SIZE];
            card_format(hand->cards[i], face);
            *why = PHRASE("judge.list.range", line, face, limits.lowest, limits.highest);
            return false;
        }
    }
    return true;
}

static bool read_list(char *text, HandListLimits limits, HandList *list, Phrase *why)
{
    size_t capacity = 0;
    size_t line = 1;
    for (bool starts_line = true; *text != '\0';) {
        if (starts_line)
            hand_join_cells(text);
        size_t length = strcspn(text, ";\r\n");
        Hand hand;
        if (!read_hand(text, length, line, limits, &hand, why))
            return false;
        if (hand.count > 0) {
            if (list->count == limits.most_hands) {
                *why = PHRASE("judge.list.too_many", line, limits.most_hands);
                return false;
            }
            list->items = memory_grow(list->items, &capacity, list->count + 1, sizeof hand);
            list->items[list->count++] = hand;
        }
        text += length;
        starts_line = *text != ';';
        line += starts_line;
        if (*text != '\0')
            text += text[0] == '\r' && text[1] == '\n' ? 2 : 1;
    }
    return true;
}

bool hand_list_parse(const char *text, HandListLimits limits, HandList *out, Phrase *why)
{
    *out = (HandList){0};
    char *copy = memory_copy_text(text);
    bool read = read_list(copy, limits, out, why);
    free(copy);
    if (!read) {
        free(out->items);
        *out = (HandList){0};
    }
    return read;
}
