/* The current round of a room: its tables, its clock, and when it closes. */
#ifndef RACE24_SERVER_GAME_ROUND_H
#define RACE24_SERVER_GAME_ROUND_H

#include "server/game/model.h"

/* Makes a round the room's current one, with its clock stopped and no tables yet. It is played
 * under room->rules. A deal and a restart both begin here. */
void round_begin(Room *room, const RoundFact *fact);
Table *round_add_table(Room *room, const Study *study, int dots);

/* Once the tables are there: sits everyone at theirs. */
void round_gather(Room *room);

/* Gives a late arrival a place, if they have none and the round has one for them. */
void round_admit(Seat *seat);

/* The seat's table, or NULL while it only watches. */
Table *round_table_of(const Seat *seat);

/* Counts a connected seat into (+1) or out of (-1) its table's tallies. Whoever changes `solved`
 * or `voted` counts the seat out before, and in after. */
void round_tally(Seat *seat, int step);

/* Counts the seat, once, among those who faced the hand of an open round. */
void round_face(Seat *seat);

/* Open includes paused. */
bool round_is_open(const Room *room);

/* The kept round with this number, or NULL. */
Round *round_find(const Room *room, int64_t number);

int64_t round_elapsed(const Room *room);
void round_start_clock(Room *room);
void round_stop_clock(Room *room);

/* The seat's own time limit on the round's clock, or GAME_NEVER. */
int64_t round_limit_for(const Seat *seat);

/* Tells everyone the time anew, after the clock or a limit has changed. */
void round_retime(Room *room);

/* When round_review is next due, or GAME_NEVER. */
int64_t round_deadline(const Room *room);

/* Lets claims run out, and closes the round if nobody is left to wait for. */
void round_review(Room *room);

/* Tells a table at once that its card is claimed, free or gone. */
void round_touch_table(Room *room, Table *table);

/* Ends play at a table. `winner` is NULL if it voted to skip. */
void round_finish_table(Room *room, Table *table, Seat *winner);

/* How many votes in all carry a skip, as things stand. */
int round_votes_needed(const Round *round, const Table *table);
bool round_was_skipped_at(const Table *table);

/* Closes the round, if it is open, and shows everyone its answers. */
void round_close(Room *room, Outcome outcome);

/* Frees `round` and all older ones. */
void round_free(Round *round);

#endif
