/* The cards of a round, and reading them from what people type or paste. */
#ifndef RACE24_COMMON_MATHS_HAND_H
#define RACE24_COMMON_MATHS_HAND_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/number.h"
#include "common/maths/card.h"
#include "common/maths/token.h"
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
    HAND_OVER_ZERO,     /* 1/0 */
    HAND_WRONG_KIND,    /* a fraction or a decimal, where those are not typed */
    HAND_UNCLEAR_COMMA, /* it may be a decimal mark, or part two cards */
    HAND_TOO_FEW,
    HAND_TOO_MANY,
} HandStatus;

/* Reads one face in any spelling that an answer may use, such as "−3", "½" or "0,5". A fraction is
 * put in lowest terms. */
HandStatus hand_parse_face(const char *text, size_t length, Card *out);

/* What a scan found. On a bad face, `bad` points at it inside the text. */
typedef struct {
    HandStatus status;
    size_t count;
    const char *bad;
    size_t bad_length;
} HandScan;

/* Reads from none to `capacity` faces, of the kinds that `typing` allows. Spaces of any kind,
 * tabs, commas, quotes, square brackets and byte order marks separate them. With decimals, the
 * comma of "0,5 2 4" is a decimal mark, and those of "0,5,2,4" are unclear. */
HandScan hand_scan_for(Notation typing, const char *text, size_t length, Card *cards,
                       size_t capacity);

/* The same for whole numbers. */
HandScan hand_scan(const char *text, size_t length, Card *cards, size_t capacity);

/* Whether `typing` allows a card's kind of face; and what to say if not. */
bool hand_can_type(Notation typing, Card card);
Phrase hand_explain_kind(Card card);

/* Why a scan failed, or that it found too few cards for a hand. */
Phrase hand_explain(HandScan scan);

/* Spreadsheets in much of Europe put ";" between cells. If the line that starts here has at most
 * one number in each, as in "3;3;8;8", its semicolons become spaces. */
void hand_join_cells(Notation typing, char *line);

/* Reads a hand of any faces, such as "3 3 8 8" or "1/2 0.25 -3", in which every comma parts two
 * cards. Whether they suit an edition is for the caller to check. */
HandStatus hand_parse(const char *text, Hand *out);

/* Prints "3 3 8 8", and returns the length. */
size_t hand_format(const Hand *hand, char out[HAND_TEXT_SIZE]);

/* Whether there are enough cards to play, and each is a whole number from `lowest` to `highest`. */
bool hand_is_within(const Hand *hand, int64_t lowest, int64_t highest);

/* Whether the hands hold the same cards, in any order. */
bool hand_same(const Hand *a, const Hand *b);

/* A hash that ignores the order of the cards, and is the same on every platform. */
uint64_t hand_key(const Hand *hand);

#endif
