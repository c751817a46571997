/* The game's time, which stands still while the machine sleeps. The caller reads the system's
 * clocks. Sleep shows in one of two ways: on Linux the steady clock stops and the date runs on;
 * on macOS, or in a stopped process, both run on and a timer is overdue. */
#ifndef RACE24_SERVER_NET_SHELL_CLOCK_H
#define RACE24_SERVER_NET_SHELL_CLOCK_H

#include <stdbool.h>
#include <stdint.h>

/* All in milliseconds. */
typedef struct {
    int64_t now;          /* never goes back, and leaves out sleep */
    int64_t due;          /* set by the caller: the `now` at which its timer will fire */
    int64_t steady, date; /* the latest readings */
} Clock;

Clock clock_start(int64_t steady, int64_t date);

/* Returns whether the machine has slept since the last call. */
bool clock_advance(Clock *clock, int64_t steady, int64_t date);

#endif
