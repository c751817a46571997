/* "Ana L.": what a class with `short_names` shows of its pupils to all but the teacher. */
#ifndef RACE24_SERVER_GAME_PEOPLE_SHORT_NAMES_H
#define RACE24_SERVER_GAME_PEOPLE_SHORT_NAMES_H

#include "server/game/state/model.h"

/* Call it whenever the class or one of its pupils has changed. No two on the list get the same
 * one: namesakes get as many more letters as it takes. */
void short_names_assign(Roster *roster);

/* The listed pupil whose short name this is, however it is typed; or NULL. `roster` may be NULL. */
Pupil *short_names_find(const Roster *roster, const char *name);

/* The name that may be sent to anyone. */
const char *pupil_public_name(const Pupil *pupil);
const char *seat_public_name(const Seat *seat);

#endif
