/* The knockout: qualifying stages that are summed, semi-final tables that each send their winner
 * on, and a final. A tie for a table goes to sudden death a few times, and then to the standings'
 * tie-breaks, so a knockout always ends, with one champion. */
#ifndef RACE24_SERVER_GAME_RULES_KNOCKOUT_H
#define RACE24_SERVER_GAME_RULES_KNOCKOUT_H

#include "server/game/state/model.h"

/* Whether the match's next round belongs to a knockout. */
bool knockout_is_on(const Room *room);
bool knockout_has_next(const Room *room);

/* Notes the planned round's stage in `plan`. Past qualifying it also seats the players, and
 * returns true. */
bool knockout_seat(Room *room, RoundFact *plan);

/* At the start of a sudden death: all but the tied leaders watch. */
void knockout_bench_the_beaten(Room *room);

/* Names the champion of a knockout that ends, on time or early. */
void knockout_crown(Room *room);

#endif
