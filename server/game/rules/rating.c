#include "server/game/rules/rating.h"

#include <math.h>

#include "server/game/people/seat.h"
#include "server/game/rules/deal.h"

enum {
    TENFOLD = 400, /* a lead of this much means ten times the odds */
    STEP = 64,     /* the most that one round moves a rating */
    EASIEST_HAND = 600,
    HALF_CREDIT_MS = 20000,
    RATING_MOST = 4000,
};

static double strength(int rating)
{
    return pow(10, (double)(rating - RATING_START) / TENFOLD);
}

/* Where all may solve, speed is what tells them apart. */
static double success(const Seat *seat, bool contest)
{
    if (!seat->play.solved)
        return 0;
    return contest ? 1 : HALF_CREDIT_MS / (HALF_CREDIT_MS + (double)seat->play.solved_ms);
}

void rating_update(Room *room)
{
    const Round *round = room->round;
    if (round->turn == 0 || !round->deals.items[0].study.solvable)
        return;
    bool contest = round->mode->contest;
    double *fields = memory_new(round->deals.count + 1, sizeof *fields); /* by table number */
    for (size_t i = 0; contest && i < room->seats.count; i++)
        if (room->seats.items[i]->play.faced)
            fields[room->seats.items[i]->play.table] +=
                strength(room->seats.items[i]->profile->rating);

    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (!seat->play.faced)
            continue;
        double own = strength(seat->profile->rating);
        double hand = strength(EASIEST_HAND + deal_of(seat)->study.difficulty);
        double expected = own / (hand + (contest ? fields[seat->play.table] : own));
        long rating = seat->profile->rating + lround(STEP * (success(seat, contest) - expected));
        seat->play.rating_change =
            (int)most_of(0, least_of(rating, RATING_MOST)) - seat->profile->rating;
        seat->profile->rating += seat->play.rating_change;
        seat_save_profile(seat);
    }
    free(fields);
}

int rating_compare(const void *a, const void *b)
{
    const Seat *first = *(Seat *const *)a, *second = *(Seat *const *)b;
    int order = order_of(second->profile->rating, first->profile->rating);
    return order != 0 ? order : order_of(first->id, second->id);
}
