#include "server/game/state/model.h"

#include <string.h>

static const char *const phases[] = {"lobby", "round", "reveal", "paused", "over"};
static const char *const outcomes[] = {NULL,     "solved", "time",    "skipped",
                                       "called", "host",   "replayed"};
static const char *const endings[] = {NULL, "solved", "called", "taken", "skipped", "missed"};
static const char *const knockouts[] = {NULL, "qualifying", "semifinal", "final"};
static const char *const statuses[] = {"active", "released", "removed", "retired", "discarded"};
static const char *const rulings[] = {NULL, "forfeit", "through"};

/* Any other name gives the first value. */
static int value_named(const char *const *names, size_t count, const char *name)
{
    for (size_t i = 1; name != NULL && i < count; i++)
        if (strcmp(names[i], name) == 0)
            return (int)i;
    return 0;
}

const char *phase_name(Phase phase)
{
    return phases[phase];
}

const char *outcome_name(Outcome outcome)
{
    return outcomes[outcome];
}

Outcome outcome_named(const char *name)
{
    return (Outcome)value_named(outcomes, COUNT_OF(outcomes), name);
}

const char *ending_name(Ending ending)
{
    return endings[ending];
}

Ending ending_named(const char *name)
{
    return (Ending)value_named(endings, COUNT_OF(endings), name);
}

const char *knockout_name(Knockout knockout)
{
    return knockouts[knockout];
}

Knockout knockout_named(const char *name)
{
    return (Knockout)value_named(knockouts, COUNT_OF(knockouts), name);
}

const char *ruling_name(Ruling ruling)
{
    return rulings[ruling];
}

Ruling ruling_named(const char *name)
{
    return (Ruling)value_named(rulings, COUNT_OF(rulings), name);
}

const char *seat_status_name(SeatStatus status)
{
    return statuses[status];
}

SeatStatus seat_status_named(const char *name)
{
    return (SeatStatus)value_named(statuses, COUNT_OF(statuses), name);
}

int64_t stopwatch_read(const Stopwatch *clock, int64_t now)
{
    return clock->banked_ms + (clock->running_since != GAME_NEVER ? now - clock->running_since : 0);
}

void stopwatch_stop(Stopwatch *clock, int64_t now)
{
    clock->banked_ms = stopwatch_read(clock, now);
    clock->running_since = GAME_NEVER;
}

bool allowance_spend(Allowance *allowance, int64_t now, int burst, int64_t every_ms)
{
    int64_t full_at = most_of(allowance->full_at, now) + every_ms;
    if (full_at - now > burst * every_ms)
        return false;
    allowance->full_at = full_at;
    return true;
}

Profile profile_new(void)
{
    return (Profile){RATING_START, .skill = skill_guess(RATING_START)};
}

Profile profile_restore(int64_t rating, int64_t more_seconds, SkillFact skill, Keepsakes keepsakes)
{
    Skill known = {(int)skill.standing, (int)skill.best, (int)skill.owed_ms, (int)skill.hands,
                   skill.fixed};
    return (Profile){(int)rating, (int)more_seconds,
                     skill.standing != 0 ? known : skill_guess((int)rating), keepsakes};
}

void seat_list_sort(SeatList *list, int (*compare)(const void *, const void *))
{
    if (list->count > 1)
        qsort(list->items, list->count, sizeof(Seat *), compare);
}
