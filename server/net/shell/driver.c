#include "server/net/shell/driver.h"

#include <uv.h>

#include "server/limits.h"

Clock clock_start(int64_t steady, int64_t date)
{
    return (Clock){.now = steady, .due = INT64_MAX, .steady = steady, .date = date};
}

bool clock_advance(Clock *clock, int64_t steady, int64_t date)
{
    int64_t passed = steady - clock->steady;
    int64_t planned = clock->due > clock->now ? clock->due - clock->now : 0;
    bool overdue = passed - planned > SLEEP_GAP_MS;
    bool date_leapt = date - clock->date - passed > SLEEP_GAP_MS;
    if (!overdue)
        clock->now += passed;
    clock->steady = steady;
    clock->date = date;
    return overdue || date_leapt;
}

static int64_t read_steady(void)
{
    return (int64_t)(uv_hrtime() / 1000000);
}

static int64_t read_date(void)
{
    uv_timeval64_t date = {0};
    uv_gettimeofday(&date);
    return date.tv_sec * 1000 + date.tv_usec / 1000;
}

Driver driver_start(Game *game)
{
    return (Driver){.game = game, .clock = clock_start(read_steady(), read_date())};
}

static void step(Driver *driver, Event *event)
{
    event->now = driver->clock.now;
    event->date = driver->clock.date;
    driver->needs_flush = true;
    game_step(driver->game, event);
}

int64_t driver_now(Driver *driver)
{
    if (clock_advance(&driver->clock, read_steady(), read_date()))
        step(driver, &(Event){.kind = EVENT_SLEPT});
    return driver->clock.now;
}

void driver_step(Driver *driver, Event event)
{
    driver_now(driver);
    step(driver, &event);
}

uint64_t driver_time_until(const Driver *driver, int64_t due)
{
    int64_t left = due - driver->clock.now - (read_steady() - driver->clock.steady);
    return left > 0 ? (uint64_t)left : 0;
}
