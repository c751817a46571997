/* A skill rating, for even tables and teams. No message carries it.
 *
 * It is Elo's, with the hand as one more opponent, whose rating is its difficulty: a hand that
 * nobody solves has won. So a hard hand costs little to miss and earns much to solve. */
#ifndef RACE24_SERVER_GAME_RULES_RATING_H
#define RACE24_SERVER_GAME_RULES_RATING_H

#include "server/game/state/model.h"

/* Moves and stores the ratings of those who faced the round that has just been played out. */
void rating_update(Room *room);

/* For seat_list_sort: the strongest first. */
int rating_compare(const void *a, const void *b);

#endif
