/* Coming and going, and what follows from it for the match. */
#ifndef RACE24_SERVER_GAME_FLOW_PRESENCE_H
#define RACE24_SERVER_GAME_FLOW_PRESENCE_H

#include "server/game/state/model.h"

/* Gives a stranger its role in a room. `seat` is a player's, and otherwise NULL. */
void presence_enter(Link *link, Room *room, Role role, Seat *seat);

/* A link has gone. Harmless if it had already. */
void presence_leave(Game *game, Link *link);

/* Closes a link; presence_refuse sends an error first. */
void presence_close(Game *game, Link *link);
void presence_refuse(Game *game, Link *link, Code code, Phrase why);

/* Releases, removes or retires a seat. Its links are told why, and closed. */
void presence_shut_out(Seat *seat, SeatStatus status);

/* Makes a seat a pupil's. A pupil has one seat, so of two the one that is not in use is released.
 */
void presence_give_seat(Seat *seat, Pupil *pupil);

/* Frees the seats that have been retired or discarded in the middle of a lesson. */
void presence_forget_seats(Room *room);

/* Ends the match and retires every seat. */
void presence_new_lesson(Room *room);

/* Takes a room that has no links out of the game. */
void presence_free_room(Room *room);

#endif
