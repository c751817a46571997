/* The knockout: qualifying stages that are summed, semi-final tables that each send their winner
 * on, and a final. A tie for a table goes to sudden death a few times, and then to the standings'
 * tie-breaks, so a knockout that is played out has one champion.
 *
 * Each decision is stored as it is made: who has forfeited, who sits out a sudden death, and who
 * goes through. Neither a restart nor a pupil's return reopens one. */
#ifndef RACE24_SERVER_GAME_RULES_KNOCKOUT_H
#define RACE24_SERVER_GAME_RULES_KNOCKOUT_H

#include "server/game/state/model.h"

/* Whether the match's next round belongs to a knockout. */
bool knockout_is_on(const Room *room);
bool knockout_has_next(const Room *room);

/* Notes the planned round's stage in `plan`. Past qualifying it also seats the players, and
 * returns true. */
bool knockout_seat(Room *room, RoundFact *plan);

/* Whether the seat has a place in the stage that is being played. */
bool knockout_is_in_stage(const Seat *seat);

/* Gives a seat that is out a place in the current stage, from the next deal. False if every table
 * is as full as a screen can show. */
bool knockout_bring_back(Seat *seat);

/* Whether a seat in the current stage is to win it, whatever the scores. */
void knockout_put_through(Seat *seat, bool through);

/* Names the champion of a knockout that ends. There is none without a final, nor while the final
 * is level and could still be played on. */
void knockout_crown(Room *room);

#endif
