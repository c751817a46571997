/* The current round of a room: its deals, who sits at them, and when it closes. */
#ifndef RACE24_SERVER_GAME_RULES_ROUND_H
#define RACE24_SERVER_GAME_RULES_ROUND_H

#include "server/game/state/model.h"

/* Makes a round the room's current one, with its clock stopped and no deals yet. It is played
 * under room->rules. A new round and a restored one both begin here. */
void round_begin(Room *room, const RoundFact *fact);
Deal *round_add_deal(Round *round, const Study *study, int dots, int level);

/* Once the deals are there: sits everyone at theirs. */
void round_gather(Room *room);

/* Gives a late arrival a place, if they have none and the round has one for them. */
void round_admit(Seat *seat);

/* Gives a seat another table from the next deal on. */
void round_move(Seat *seat, int table);

/* Open includes paused. */
bool round_is_open(const Room *room);

/* The kept round that has a deal with this number, or NULL. */
Round *round_find(const Room *room, int64_t number);

int64_t round_elapsed(const Room *room);

/* In a sprint, shows the teacher who has been on one hand for long, though they try nothing. */
void round_note_overdue(Room *room);

/* Lets claims run out and votes carry. Returns why the round must now close, or OUTCOME_OPEN. */
Outcome round_review(Room *room);

/* When round_review is next due, or GAME_NEVER. */
int64_t round_deadline(const Room *room);

/* Closes the open round, and stores how it ended. */
void round_close(Room *room, Outcome outcome);

/* Frees `round` and all older ones. */
void round_free(Round *round);

/* The current round has been replayed, so the next one has its turn. */
void round_give_turn_back(Room *room);

#endif
