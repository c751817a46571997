/* Rebuilds rooms from stored facts, by playing the rounds and attempts back through the code
 * that made them. A fact that names something unknown is passed over. */
#ifndef RACE24_SERVER_GAME_FLOW_RESTORE_H
#define RACE24_SERVER_GAME_FLOW_RESTORE_H

#include "server/game/state/model.h"

/* game_restore gives the order. */
void restore_fact(Game *game, const Fact *fact);

/* After the last fact: makes each room ready to play on. An open round is paused. */
void restore_finish(Game *game);

#endif
