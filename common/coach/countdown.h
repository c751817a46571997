/* The coach for puzzles whose cards may be left out, as in Countdown. Their cards are whole and
 * above 0, and so is every step. With other cards, nothing is found. */
#ifndef RACE24_COMMON_COACH_COUNTDOWN_H
#define RACE24_COMMON_COACH_COUNTDOWN_H

#include "common/coach/countdown_key.h"
#include "common/coach/grade.h"
#include "common/coach/methods.h"

/* Visits each method, those with the fewest cards first, and of those the easiest. The grade is
 * that of the methods visited. `visit` may be NULL. */
Grade countdown_methods(const Puzzle *puzzle, MethodVisitor *visit, void *context);

/* The first of those methods. `needed` is NULL, or a card that it must use. False if there is
 * none. */
bool countdown_easiest(const Puzzle *puzzle, const Card *needed, Expr *out);

/* Only whether it can be solved, which is far quicker to find out. */
bool countdown_is_solvable(const Puzzle *puzzle);

/* The value nearest to the target that the cards make, the lower of two; 0 if there is none.
 * `out` makes it with the fewest cards. */
int64_t countdown_nearest(const Puzzle *puzzle, Expr *out);

#endif
