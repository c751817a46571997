/* What each seat has done well in the match: its streak, and all that its end card can say. It is
 * a fold over the attempts, so a restart finds it again. */
#ifndef RACE24_SERVER_GAME_RULES_FEATS_H
#define RACE24_SERVER_GAME_RULES_FEATS_H

#include "server/game/state/model.h"

void feats_note_attempt(const Attempt *attempt);

/* `seat` has just been counted among those who found a method. */
void feats_note_find(Seat *seat, const Deal *deal, Find *find);

/* The hands solved in a row. The one in play does not break it yet. */
int feats_streak(const Seat *seat);

/* At the end of a match, stores each new personal best. */
void feats_keep_bests(Room *room);

#endif
