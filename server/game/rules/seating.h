/* Who sits at which table, outside a knockout's semi-finals and final. Table 1 is the top. */
#ifndef RACE24_SERVER_GAME_RULES_SEATING_H
#define RACE24_SERVER_GAME_RULES_SEATING_H

#include "server/game/state/model.h"

/* Seats the players for the planned round, and returns the number of tables. A new stage, which it
 * notes in `plan`, moves people; within one they stay put unless someone would be left alone.
 * `afresh` begins a stage that owes nothing to the last. */
int seating_arrange(Room *room, RoundFact *plan, bool afresh);

/* The highest table that anyone has; at least 1. */
int seating_count(const Room *room);

/* How many tables `players` need so that nobody sits alone; at least 1. At a size of 2, an odd
 * number makes one table of three. */
int seating_tables_for(int players, int table_size);

#endif
