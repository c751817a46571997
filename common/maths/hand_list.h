/* A teacher's own hands: reading a list of them, and keeping it small. */
#ifndef RACE24_COMMON_MATHS_HAND_LIST_H
#define RACE24_COMMON_MATHS_HAND_LIST_H

#include "common/base/memory.h"
#include "common/maths/puzzle.h"

typedef struct {
    Hand hand;
    bool has_target;
    int64_t target;
} ListedHand;

/* The same in 16 bytes. It holds whatever puzzle_check_hand and puzzle_check_target accept. */
typedef struct {
    uint16_t faces[HAND_MAX_CARDS]; /* without their signs */
    unsigned negative : HAND_MAX_CARDS, count : 3, has_target : 1;
    unsigned target : 22; /* counted from -PUZZLE_MOST_TARGET */
} PackedHand;

ListedHand hand_list_unpack(const PackedHand *packed);

/* Reads one hand, such as "1/2 3 4 5" or "3 4 5 = 12", and checks it against the edition. */
bool hand_list_read_one(const char *text, Edition edition, ListedHand *out, Phrase *why);

/* Reads up to `most` such hands, one a line or with ";" between them, and returns how many. Blank
 * lines are skipped. On failure it returns -1, and `why` names the line and the cause. */
int hand_list_read(const char *text, Edition edition, PackedHand *out, int most, Phrase *why);

/* Whether hands that were read for one edition suit another. If not, `why` names one. */
bool hand_list_check(const PackedHand *hands, int count, Edition edition, Phrase *why);

/* "3 3 8 8; 3 4 5 = 12", in `arena`. It reads back as the same list. */
char *hand_list_format(const PackedHand *hands, int count, Arena *arena);

#endif
