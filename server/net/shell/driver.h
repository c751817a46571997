/* Gives the game its events, each with the time filled in. All of the shell calls game_step
 * through here. */
#ifndef RACE24_SERVER_NET_SHELL_DRIVER_H
#define RACE24_SERVER_NET_SHELL_DRIVER_H

#include "server/game/game.h"
#include "server/net/shell/clock.h"

typedef struct {
    Game *game;
    Clock clock;
    bool needs_flush; /* the game has had an event since game_flush */
} Driver;

Driver driver_start(Game *game);

/* Reads the system's clocks, and tells the game if the machine has slept. */
int64_t driver_now(Driver *driver);

void driver_step(Driver *driver, Event event);

/* How many milliseconds are really left until `due`, however old the last reading is. */
uint64_t driver_time_until(const Driver *driver, int64_t due);

#endif
