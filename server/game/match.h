/* A room's match: who takes part, and how it moves from phase to phase. */
#ifndef RACE24_SERVER_GAME_MATCH_H
#define RACE24_SERVER_GAME_MATCH_H

#include "server/game/job.h"

bool match_is_running(const Room *room);

/* Whether a round is to follow the current one. */
bool match_has_next(const Room *room);

/* Ends any running match, and starts one that has no round yet. */
void match_begin(Room *room);

/* Gives everyone who is connected a part in the match, from the round with this number. */
void match_enrol_present(Room *room, int64_t round);

/* Keeps count of turns and stages, for a round that is dealt or restored. */
void match_count_round(Room *room, const RoundFact *fact);

/* After a round has closed: shows it for as long as the settings say. */
void match_reveal(Room *room);

/* Cancels whatever the match would have done by itself. */
void match_hold_still(Room *room);

/* Takes the next step unasked: starts, resumes, deals or ends. */
void match_move_on(Room *room);
void match_take_deal(Room *room, const Job *job);

void match_pause(Room *room);
void match_resume(Room *room);

/* Does nothing if no match is running. */
void match_end(Room *room);

/* Back to the lobby, as if no match had been played. Stores nothing. */
void match_forget(Room *room);

/* Under --auto-start, starts once enough players are there, or resumes once any are back. */
void match_call_auto_start(Room *room);

/* A seat has got its first link, or lost its last. */
void match_player_came(Seat *seat);
void match_player_went(Seat *seat);

#endif
