/* When snapshots go out, and to whom. The rules only mark things as stale; once a loop turn, each
 * stale thing is encoded once and shared. In a crowd, progress waits for its interval, so what a
 * player receives does not grow with the room. */
#ifndef RACE24_SERVER_GAME_VIEWS_PUBLISH_H
#define RACE24_SERVER_GAME_VIEWS_PUBLISH_H

#include "server/game/state/model.h"

/* What a link is sent on arrival: its `welcome`, and then all that it may see of the room. */
void publish_welcome(Link *link);
void publish_snapshot(Link *link);

/* Sends what is stale and need not wait. */
void publish_room(Room *room);

/* When progress that waits is due, or GAME_NEVER. */
int64_t publish_deadline(const Room *room);

/* A round has opened; or it has closed, so its expressions and its wall go out. Both send at
 * once, so that nothing that follows can overtake them. */
void publish_deal(Room *room);
void publish_answers(Room *room);

/* Seats or a match have vanished: everything is sent again. */
void publish_afresh(Room *room);

#endif
