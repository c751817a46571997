/* How a room passes from phase to phase: round, reveal, pause and the end. */
#ifndef RACE24_SERVER_GAME_FLOW_PHASE_H
#define RACE24_SERVER_GAME_FLOW_PHASE_H

#include "server/game/state/model.h"

/* Lets the current round be played. */
void phase_start_clock(Room *room);

/* Tells everyone the time anew, after the clock or a limit has changed. */
void phase_retime(Room *room);

/* Closes the round if nobody is left to wait for. Call it after whatever may have made that so. */
void phase_review(Room *room);

/* Closes the round, if it is open, and shows everyone its answers. */
void phase_close_round(Room *room, Outcome outcome);

/* Shows the closed round for as long as the settings say. */
void phase_reveal(Room *room);

/* Each does nothing in a phase that it does not apply to. */
void phase_pause(Room *room);
void phase_resume(Room *room);
void phase_end_match(Room *room);

/* After the end, a correction or a removal can still change the champion. */
void phase_crown_again(Room *room);

#endif
