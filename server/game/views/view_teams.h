/* Team names in each reader's language. */
#ifndef RACE24_SERVER_GAME_VIEWS_VIEW_TEAMS_H
#define RACE24_SERVER_GAME_VIEWS_VIEW_TEAMS_H

#include "server/game/state/model.h"

/* Encodes a `state`, `you` or `seats`. The packet's one reference is the caller's. */
Packet *view_encode_with_teams(const Room *room, const Message *message);

#endif
