/* Gives the game its events, each with the time filled in. All of the shell calls game_step
 * through here. */
#ifndef RACE24_SERVER_NET_SHELL_DRIVER_H
#define RACE24_SERVER_NET_SHELL_DRIVER_H

#include "server/game/game.h"

/* The game's time, which stands still while the machine sleeps. The caller reads the system's
 * clocks. Sleep shows in one of two ways: on Linux the steady clock stops and the date runs on;
 * on macOS, or in a stopped process, both run on and a timer is overdue. All in milliseconds. */
typedef struct {
    int64_t now;          /* never goes back, and leaves out sleep */
    int64_t due;          /* set by the caller: the `now` at which its timer will fire */
    int64_t steady, date; /* the latest readings */
} Clock;

Clock clock_start(int64_t steady, int64_t date);

/* Returns whether the machine has slept since the last call. */
bool clock_advance(Clock *clock, int64_t steady, int64_t date);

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
