/* Which attempts are sent to whom, and when; view.c decides how much of each they see. Authors
 * and hosts get every one at once. Everyone else gets the latest, as progress. */
#ifndef RACE24_SERVER_GAME_VIEWS_HISTORY_H
#define RACE24_SERVER_GAME_VIEWS_HISTORY_H

#include "server/game/state/model.h"

/* The attempts since last time: to authors and hosts, and to everyone if `to_all`. */
void history_send_news(Room *room, bool to_all);

/* The attempts of the round that has just closed, again, now with their expressions. */
void history_send_answers(Room *room);

/* For a newcomer. */
void history_send_recent(Link *link);

/* Sends again the entries of those who were renamed or removed, so that the old name goes. */
void history_send_names(Room *room);

#endif
