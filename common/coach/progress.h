/* What a pupil's unfinished work has made of the cards so far. */
#ifndef RACE24_COMMON_COACH_PROGRESS_H
#define RACE24_COMMON_COACH_PROGRESS_H

#include "common/maths/expr.h"
#include "common/maths/hand.h"

typedef struct {
    int count;
    Fraction numbers[HAND_MAX_CARDS]; /* finished parts, and the cards outside them */
    Expr latest;                      /* the part finished last; empty if there is none */
} Progress;

/* Reads up to EXPR_MAX_BYTES of any text, or NULL. Pieces lie between commas or semicolons, and a
 * later one may use an earlier result, as in "6+2=8, 8*3". Each piece is read as far as it makes
 * sense. */
void progress_read(const Hand *hand, const char *text, Progress *out);

#endif
