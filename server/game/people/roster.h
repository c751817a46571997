/* Class lists, and the pupils on them, whose results follow them from lesson to lesson. */
#ifndef RACE24_SERVER_GAME_PEOPLE_ROSTER_H
#define RACE24_SERVER_GAME_PEOPLE_ROSTER_H

#include "server/game/state/model.h"

/* The key under which names count as equal; and the one under which they are the same name typed
 * on another keyboard. */
uint64_t roster_name_key(const char *name);
uint64_t roster_loose_key(const char *name);

/* Groups are told apart as names are, so "Blue" is "blue". NULL stands for a pupil in none. */
uint64_t roster_group_key(const Pupil *pupil);
int roster_compare_groups(const Pupil *a, const Pupil *b);

Roster *roster_add(Game *game, int64_t id, const char *title);
void roster_set_title(Roster *roster, const char *title);
Pupil *roster_add_pupil(Roster *roster, int64_t id);

/* Sets a pupil's clean name, and their id and group, which may be NULL. */
void roster_describe_pupil(Pupil *pupil, const char *name, const char *school_id,
                           const char *group);

/* `shown_as` may be NULL, or the pupil's own. */
void roster_show_pupil_as(Pupil *pupil, const char *shown_as);

void roster_move_pupil(Pupil *pupil, Roster *to);
size_t roster_count_listed(const Roster *roster);

/* Each gives NULL if there is none. */
Roster *roster_with_id(const Game *game, int64_t id);
Pupil *roster_pupil_with_id(const Game *game, int64_t id);

/* The listed pupil whose name has this roster_name_key. `roster` may be NULL. */
Pupil *roster_pupil_named(const Roster *roster, uint64_t name_key);

/* The listed pupil whom a typed name means: the one who has exactly that name; else the only one
 * with no seat whose name is loosely the same; else, if all of those are seated, one of them. */
Pupil *roster_pupil_meant(const Roster *roster, const char *name);

/* The seat, in any room, that keeps others from taking the pupil's name; or NULL. */
Seat *roster_held_seat(const Pupil *pupil);

/* That seat if it is in `room`; or, if there is none, the latest released one there; or NULL. */
Seat *roster_seat_in(const Pupil *pupil, const Room *room);

/* These free what no seat or room points at any more. */
void roster_remove_pupil(Pupil *pupil);
void roster_remove(Game *game, Roster *roster);

#endif
