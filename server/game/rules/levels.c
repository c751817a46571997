#include "server/game/rules/levels.h"

#include "server/game/people/seat.h"

int levels_of_seat(const Seat *seat)
{
    return skill_level(&seat->profile->skill);
}

int levels_band_of(const Seat *seat)
{
    return 1 + (levels_of_seat(seat) - LEVEL_LEAST) / BAND_LEVELS;
}

unsigned levels_of_bands(void)
{
    unsigned levels = 0;
    for (int level = LEVEL_LEAST; level <= LEVEL_MOST; level += BAND_LEVELS)
        levels |= 1u << level;
    return levels;
}

/* An empty room counts as one newcomer. */
static int count_levels(const Room *room, SeatTest *only, int counts[LEVEL_MOST + 1])
{
    Skill newcomer = skill_guess(RATING_START);
    int total = 0;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        bool plays = seat->links != NULL && (only == NULL || only(seat));
        counts[levels_of_seat(seat)] += plays;
        total += plays;
    }
    counts[skill_level(&newcomer)] += total == 0;
    return (int)most_of(1, total);
}

unsigned levels_present(const Room *room)
{
    int counts[LEVEL_MOST + 1] = {0};
    unsigned levels = 0;
    count_levels(room, NULL, counts);
    for (int level = LEVEL_LEAST; level <= LEVEL_MOST; level++)
        levels |= (unsigned)(counts[level] > 0) << level;
    return levels;
}

/* A hand that is too hard costs more than one that is too easy, so this is not the median but the
 * level that two thirds have reached. */
unsigned levels_for_class(const Room *room, SeatTest *only)
{
    int counts[LEVEL_MOST + 1] = {0};
    int below = count_levels(room, only, counts) / 3, level = LEVEL_LEAST;
    for (; level < LEVEL_MOST && below >= counts[level]; level++)
        below -= counts[level];
    return 1u << level;
}

void levels_learn(Seat *seat, const Performance *performance)
{
    skill_learn(&seat->profile->skill, performance);
    seat_save_profile(seat);
    seat_touch(seat);
}
