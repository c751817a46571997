/* Telling methods apart when cards may be left out. */
#ifndef RACE24_COMMON_COACH_COUNTDOWN_KEY_H
#define RACE24_COMMON_COACH_COUNTDOWN_KEY_H

#include "common/maths/expr.h"

/* The method_key of an answer once its needless cards are crossed out, so that *1 and +2+4-6 make
 * no new method. */
uint64_t countdown_method_key(const Expr *answer);

#endif
