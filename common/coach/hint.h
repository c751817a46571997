/* Hints along the easiest method, starting from the pupil's own work. A hint never gives the
 * whole answer. It costs about as much as studying the hand, and may be made on any thread. */
#ifndef RACE24_COMMON_COACH_HINT_H
#define RACE24_COMMON_COACH_HINT_H

#include <stdint.h>

#include "common/maths/puzzle.h"
#include "common/text/words.h"

#define HINT_LEVELS 2 /* 1 gives the idea, 2 a first step */

#define HINT_CUE_SIZE ((HAND_MAX_CARDS + 2) * CARD_TEXT_SIZE)

typedef struct {
    Phrase phrase;
    char cue[HINT_CUE_SIZE]; /* for those who can't read yet: "7 - 3", "sqrt 9" or "2 3 = 6" */
    bool needless;           /* the pupil has made the target already */
} Hint;

/* NULL if the hint is about no card. */
static inline const char *hint_cue(const Hint *hint)
{
    return hint->cue[0] != '\0' ? hint->cue : NULL;
}

/* `partial_work` is NULL or any text: an unfinished expression such as "(6+2)*" or "(6+2", or
 * finished parts between commas, as in "6+2, 4-1". What is not made of the cards is ignored, and
 * none of the text is repeated as typed. A level out of range counts as the nearest. */
Hint hint_give(const Puzzle *puzzle, const char *partial_work, int level);

#endif
