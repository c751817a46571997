/* Sets of settings that the teacher has named. Titles that differ only in case are the same. */
#ifndef RACE24_SERVER_GAME_PEOPLE_SAVED_GAMES_H
#define RACE24_SERVER_GAME_PEOPLE_SAVED_GAMES_H

#include "server/game/state/model.h"

/* NULL if there is none. It is valid until the next call that changes any. */
SavedGame *saved_games_find(const Game *game, const char *title);

/* Adds one, or gives the one with that title these settings. They stand in the order of titles. */
const SavedGame *saved_games_put(Game *game, const char *title, const char *settings);

void saved_games_remove(Game *game, SavedGame *saved);
void saved_games_free(Game *game);

#endif
