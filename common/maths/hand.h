/* The cards of a round, and reading them from what people type or paste. */
#ifndef RACE24_COMMON_MATHS_HAND_H
#define RACE24_COMMON_MATHS_HAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/number.h"
#include "common/maths/card.h"
#include "common/text/words.h"

#define HAND_MIN_CARDS 3
#define HAND_MAX_CARDS 6

/* Room for any printed hand and its terminator. */
#define HAND_TEXT_SIZE ((size_t)HAND_MAX_CARDS * CARD_TEXT_SIZE)

typedef struct {
    int count;
    Card cards[HAND_MAX_CARDS];
} Hand;

typedef enum {
    HAND_OK,
    HAND_NOT_A_NUMBER,
    HAND_NUMBER_TOO_LARGE,
    HAND_TOO_FEW,
    HAND_TOO_MANY,
} HandStatus;

/* What hand_scan found. On a bad number, `bad` points at it inside the text. */
typedef struct {
    HandStatus status;
    size_t count;
    const char *bad;
    size_t bad_length;
} HandScan;

/* Reads from none to `capacity` whole numbers. Spaces of any kind, tabs, commas, quotes, square
 * brackets and byte order marks separate them. */
HandScan hand_scan(const char *text, size_t length, Card *cards, size_t capacity);

/* Spreadsheets in much of Europe put ";" between cells. If the line that starts here has at most
 * one number in each, as in "3;3;8;8", its semicolons become spaces. */
void hand_join_cells(char *line);

/* Reads a hand such as "3 3 8 8". The range of the cards is for the caller to check. */
HandStatus hand_parse(const char *text, Hand *out);

/* Prints "3 3 8 8", and returns the length. */
size_t hand_format(const Hand *hand, char out[HAND_TEXT_SIZE]);

/* Whether there are enough cards to play, and each lies from `lowest` to `highest`. */
bool hand_is_within(const Hand *hand, int64_t lowest, int64_t highest);

/* A hand in a byte a card, for long lists. It holds whole cards from -128 to 127. */
typedef struct {
    int8_t count, cards[HAND_MAX_CARDS];
} PackedHand;

PackedHand hand_pack(const Hand *hand);
Hand hand_unpack(const PackedHand *packed);

/* Whether the hands hold the same cards, in any order. */
bool hand_same(const Hand *a, const Hand *b);

/* A hash that ignores the order of the cards, and is the same on every platform. */
uint64_t hand_key(const Hand *hand);

/* A teacher's own hands. All zeros is empty, and free(items) releases it. */
typedef struct {
    Hand *items;
    size_t count;
} HandList;

/* What a list may hold. */
typedef struct {
    int64_t lowest, highest; /* cards */
    size_t most_hands;
} HandListLimits;

/* Reads hands, one a line or with ";" between them. Blank lines are skipped. On failure `out` is
 * empty, and `why` names the line and the cause. */
bool hand_list_parse(const char *text, HandListLimits limits, HandList *out, Phrase *why);

#endif
