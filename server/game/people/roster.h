/* Class lists, and the pupils on them, whose results follow them from lesson to lesson. */
#ifndef RACE24_SERVER_GAME_PEOPLE_ROSTER_H
#define RACE24_SERVER_GAME_PEOPLE_ROSTER_H

#include "server/game/state/model.h"

/* The key under which names count as equal. */
uint64_t roster_name_key(const char *name);

Roster *roster_add(Game *game, int64_t id, const char *title);
Pupil *roster_add_pupil(Roster *roster, int64_t id);

/* Sets a pupil's clean name, and their id and group, which may be NULL. */
void roster_describe_pupil(Pupil *pupil, const char *name, const char *school_id,
                           const char *group);

/* Each gives NULL if there is none. */
Roster *roster_with_id(const Game *game, int64_t id);
Pupil *roster_pupil_with_id(const Game *game, int64_t id);

/* The listed pupil whose name has this roster_name_key. `roster` may be NULL. */
Pupil *roster_pupil_named(const Roster *roster, uint64_t name_key);

/* These free what no seat or room points at any more. */
void roster_remove_pupil(Pupil *pupil);
void roster_remove(Game *game, Roster *roster);

#endif
