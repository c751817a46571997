/* Decks to print. One can take many seconds, so they are dealt one at a time, and nothing waits for
 * them: not another room's deal, nor the asker's next request. */
#ifndef RACE24_SERVER_GAME_REQUESTS_DECK_H
#define RACE24_SERVER_GAME_REQUESTS_DECK_H

#include "server/game/state/job.h"

/* The job of the first of `game->decks` has come back: answers it, and starts the next. */
void deck_finish(Game *game);

/* Forgets those that wait. The first one's job is among the game's. */
void deck_abandon(Game *game);

#endif
