/* The games of protocol/schema/games.def, as changes of the settings. */
#ifndef RACE24_CLIENT_TERMINAL_APP_HOST_GAMES_H
#define RACE24_CLIENT_TERMINAL_APP_HOST_GAMES_H

#include "common/text/line.h"
#include "protocol/settings.h"

/* "sprint", and so on; NULL past the last. */
const char *games_name(size_t index);

/* The index of the game with this name, in any case; past the last if there is none. */
size_t games_find(const char *name);

/* Its texts live in `arena`. */
Configure games_settings(size_t index, Arena *arena);

/* Whether a room's settings, which may be NULL, are those of this game. */
bool games_is_chosen(size_t index, const Configure *settings);

/* One setting as it is typed. */
Line games_value(const Configure *settings, const SettingInfo *info);

/* "10 rounds · 60 s · Own level" */
Line games_describe(Language language, const Configure *settings);

#endif
