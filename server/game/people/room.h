/* Rooms: making and finding them, and telling the teacher about them. */
#ifndef RACE24_SERVER_GAME_PEOPLE_ROOM_H
#define RACE24_SERVER_GAME_PEOPLE_ROOM_H

#include "server/game/state/model.h"

/* A room with a fresh code. `title` may be NULL. */
Room *room_open(Game *game, const char *title);

/* A stored one, still without its roster, seats and match. */
Room *room_restore(Game *game, const RoomFact *fact);

/* The room with this code, in any case; the first for NULL or ""; or NULL. */
Room *room_with_code(const Game *game, const char *code);

/* Makes `roster`, which may be NULL, the room's. Those who have already joined under one of its
 * names become that pupil. */
void room_use_roster(Room *room, Roster *roster);

/* Shows everywhere that a class or its pupils have changed. */
void room_note_roster(Game *game, Roster *roster);

/* Marks something as stale in every room. */
void room_touch_all(Game *game, unsigned stale);

/* Tells the teacher that a limit has kept someone out. */
void room_warn_of_refusal(Game *game, Phrase warning);

/* A line for the server's terminal. `room` is NULL if it is about the whole server. */
void room_notice(Game *game, const Room *room, Phrase phrase);

#endif
