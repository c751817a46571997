/* The kinds of mistake in a wrong answer, which are kept for the teacher. */
#ifndef RACE24_COMMON_MATHS_SLIP_H
#define RACE24_COMMON_MATHS_SLIP_H

#include <stdint.h>

#include "common/maths/expr.h"
#include "common/maths/puzzle.h"

typedef enum {
    SLIP_NONE,         /* correct, or not an expression */
    SLIP_BRACKETS,     /* the same numbers and signs reach the target, grouped another way */
    SLIP_SWAPPED,      /* one subtraction or division is the wrong way round */
    SLIP_OPERATOR,     /* one sign is wrong */
    SLIP_REMAINDER,    /* it works only if a division's remainder is dropped */
    SLIP_NEAR_MISS,    /* within 2 of the target */
    SLIP_WRONG_VALUE,  /* another value, for no reason that we can see */
    SLIP_CARD_MISSING, /* a card is left out */
    SLIP_CARD_TWICE,   /* a card is used too often */
    SLIP_CARD_EXTRA,   /* a number is not a card */
    SLIP_CARDS_JOINED, /* two cards are run together into one number */
    SLIP_DIV_ZERO,
    SLIP_BROKEN_RULE,       /* a sign or a step that the rules forbid */
    SLIP_MINUS_DROPPED,     /* a negative number is taken for a positive one */
    SLIP_FRACTION_DIVISION, /* dividing by 1/2 as if by 2 */
    SLIP_TOPS_AND_BOTTOMS,  /* 1/2 + 1/3 as 2/5 */
    SLIP_DECIMAL_POINT,     /* a number is out by a factor of 10 or 100 */
    SLIP_POWER_AS_TIMES,    /* squaring as doubling, or a square root as halving */
    SLIP_COUNT
} Slip;

/* A stable lower_snake name, such as "brackets"; "" for SLIP_NONE. */
const char *slip_name(Slip slip);

/* The reverse. SLIP_NONE for NULL or an unknown name. */
Slip slip_from_name(const char *name);

/* The words key "slip.NAME", whose argument is a number of pupils. */
const char *slip_key(Slip slip);

/* Why `expr`, whose value is `value`, misses the target.
 * It suggests no change that `rules` forbid. The work is bounded: expressions of more than six
 * numbers are not searched. */
Slip slip_diagnose(const Expr *expr, Fraction value, int64_t target, PuzzleRules rules);

/* The slip of writing one number for a card, such as 3 for -3 or 5 for 0.5; or SLIP_NONE. */
Slip slip_of_copy(Card card, Card written, Notation typing);

#endif
