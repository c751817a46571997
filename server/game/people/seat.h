/* Seats: a player's name, token and presence. A seat outlives its links, so a reload, a second
 * tab and a restart all take the same path. */
#ifndef RACE24_SERVER_GAME_PEOPLE_SEAT_H
#define RACE24_SERVER_GAME_PEOPLE_SEAT_H

#include "server/game/state/model.h"

/* A new player, under a clean name that gets a suffix if it is taken. `pupil` may be NULL. */
Seat *seat_new(Room *room, const char *name, Pupil *pupil);

/* A stored one. */
Seat *seat_restore(Room *room, const SeatFact *fact, Pupil *pupil);

/* Frees a seat that has no links. The caller takes it out of the room's lists. */
void seat_free(Seat *seat);

Seat *seat_with_id(const Room *room, int64_t id);
Seat *seat_with_token(const Game *game, const char *token);
Seat *seat_with_nonce(const Game *game, const char *nonce);

/* Until the token is known to have arrived, `nonce` stands in for it. NULL lets that lapse. */
void seat_set_nonce(Seat *seat, const char *nonce);

void seat_rename(Seat *seat, const char *name);

/* Makes the seat, with its results, the pupil's, under the pupil's name. If the pupil holds
 * another, the caller has released one of the two. */
void seat_give_to(Seat *seat, Pupil *pupil);

/* Stores a change to `seat->profile`. */
void seat_save_profile(Seat *seat);

/* Adds what one profile has gained to another, when they turn out to be the same child's. */
void profile_absorb(Profile *into, const Profile *from);

/* A released seat's token and nonce stop working. presence_shut_out also closes the seat's links.
 */
void seat_set_status(Seat *seat, SeatStatus status);

/* Marks the player's `you` and the teacher's row as stale; or only the row. */
void seat_touch(Seat *seat);
void seat_touch_row(Seat *seat);

/* Whether two secrets are equal, in a time that tells nothing of where they differ. */
bool secrets_equal(const char *given, const char *known);

#endif
