#include "server/net/shell/clock.h"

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
