/* Reads a teacher's own list of hands, as typed or as pasted from a spreadsheet. */
#include "common/maths/hand.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/text/text.h"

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
        if (hand->cards[i] < limits.lowest || hand->cards[i] > limits.highest) {
            *why = PHRASE("judge.list.range", line, hand->cards[i], limits.lowest, limits.highest);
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
