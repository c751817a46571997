/* What a room does by itself as time passes: it starts, resumes, deals and ends. */
#ifndef RACE24_SERVER_GAME_FLOW_PACE_H
#define RACE24_SERVER_GAME_FLOW_PACE_H

#include "server/game/state/job.h"

/* Takes the next step, whichever that is. */
void pace_move_on(Room *room);

/* The hands that pace_move_on asked for have come. */
void pace_take_deal(Room *room, const Job *job);

/* A player has come online, or gone offline. `silent_ms` is as in EVENT_CLOSED. */
void pace_note_arrival(Room *room);
void pace_note_drop(Room *room, int64_t silent_ms);

/* Pauses every match, for a sleep or a stop. */
void pace_interrupt(Game *game);

/* Enter in the server's terminal: closes an open round, or else moves on. */
void pace_press_enter(Room *room);

/* When pace_expire has next to be called, or GAME_NEVER. */
int64_t pace_deadline(const Room *room);
void pace_expire(Room *room);

#endif
