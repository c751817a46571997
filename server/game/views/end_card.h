/* What each player is told when a match ends: a few things that are true of them, and good. */
#ifndef RACE24_SERVER_GAME_VIEWS_END_CARD_H
#define RACE24_SERVER_GAME_VIEWS_END_CARD_H

#include "server/game/state/model.h"

/* Sends nothing unless the match is over, and the link's seat took part in it. */
void end_card_send(const Link *link);

#endif
