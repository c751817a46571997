/* Rooms: making, finding and emptying them, and their deadlines. */
#ifndef RACE24_SERVER_GAME_ROOM_H
#define RACE24_SERVER_GAME_ROOM_H

#include "server/game/model.h"

/* A room with a fresh code. `title` may be NULL. */
Room *room_open(Game *game, const char *title);

/* A stored one, still without its roster, seats and match. */
Room *room_restore(Game *game, const RoomFact *fact);

/* Takes a room that has no links out of the game. */
void room_free(Room *room);

/* The room with this code, in any case; the first for NULL or ""; or NULL. */
Room *room_with_code(const Game *game, const char *code);

/* Ends the match and retires every seat. */
void room_new_lesson(Room *room);

/* When room_expire has next to be called, or GAME_NEVER. */
int64_t room_deadline(const Room *room);
void room_expire(Room *room);

/* Marks something as stale in every room. */
void room_touch_all(Game *game, unsigned stale);

/* Tells the teacher that a limit has kept someone out. */
void room_warn_of_refusal(Game *game, Phrase warning);

/* A line for the server's terminal. `room` is NULL if it is about the whole server. */
void room_notice(Game *game, const Room *room, Phrase phrase);

#endif
