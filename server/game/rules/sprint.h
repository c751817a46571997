/* A sprint: each seat works through hands of its own, at its level. The round keeps a stock for
 * each level, so that the next hand comes with the verdict and a crowd needs few searches. */
#ifndef RACE24_SERVER_GAME_RULES_SPRINT_H
#define RACE24_SERVER_GAME_RULES_SPRINT_H

#include "server/game/state/job.h"

enum { SPRINT_BATCH = 8 }; /* hands that one job finds for a level */

/* Whether the seat has had all of its hands. */
bool sprint_is_finished(const Seat *seat);

/* Gives the seat its next hand, if the room is sprinting and it is connected and waits for one. If
 * the stock has none, it goes on waiting. */
void sprint_serve(Seat *seat);
void sprint_serve_all(Room *room);

/* Adds a job's hands to the stock. */
void sprint_stock(Room *room, const Job *job);

/* The same, and serves them, if this is a job that the room's sprint still waits for. */
void sprint_take_job(Room *room, const Job *job);

/* Puts a hand in the place of the seat's last. A new hand and a restored one both begin here. */
Deal *sprint_lay(Seat *seat, const Study *study, int table, int level, int64_t opened_ms);

/* Lays a new hand, and stores it. */
void sprint_deal(Seat *seat, const Study *study, int level);

#endif
