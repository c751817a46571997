/* The buzzer rule: claim the card, name the last step, then finish an answer that ends so. */
#ifndef RACE24_SERVER_GAME_RULES_BUZZER_H
#define RACE24_SERVER_GAME_RULES_BUZZER_H

#include "server/game/rules/attempt.h"

/* Whether the seat may claim now: the card is free, and the seat has not just failed with it. */
bool buzzer_may_claim(const Seat *seat, const Deal *deal);
void buzzer_claim(Seat *seat, Deal *deal);

void buzzer_name_step(Deal *deal, ExprStep step, ExprStep other_step);

/* Whether `expr` ends with the named step. 3*8 is 8*3, but 30-6 is not 6-30. */
bool buzzer_ends_as_named(const Deal *deal, const Expr *expr);

/* Frees the card, and makes its holder wait before claiming again. */
void buzzer_let_go(Deal *deal);

/* The same, and records `fact` as a failed claim, with its penalty. */
const Attempt *buzzer_fail(Deal *deal, AttemptFact fact);

/* Fails the deal's claim if its time has run out. */
void buzzer_expire(Deal *deal);

#endif
