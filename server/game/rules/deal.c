#include "server/game/rules/deal.h"

#include "server/game/people/seat.h"

Deal *deal_of(const Seat *seat)
{
    const Round *round = seat->room->round;
    if (round == NULL || seat->play.table < 1 || (size_t)seat->play.table > round->deals.count)
        return NULL;
    return &round->deals.items[seat->play.table - 1];
}

/* Tables can have the same hand, so the secret is kept until the whole round closes. */
bool deal_is_secret(const Deal *deal)
{
    return deal->round->outcome == OUTCOME_OPEN;
}

int64_t deal_elapsed(const Deal *deal)
{
    return stopwatch_read(deal->clock, deal->round->room->game->now);
}

int64_t deal_limit_for(const Deal *deal, const Seat *seat)
{
    int64_t limit_ms = deal->clock->limit_ms;
    return limit_ms == 0 ? GAME_NEVER : limit_ms + 1000 * (int64_t)seat->more_seconds;
}

void deal_face(Seat *seat)
{
    Deal *deal = deal_of(seat);
    if (deal != NULL && !seat->play.faced && deal_is_secret(deal)) {
        seat->play.faced = true;
        deal->faced++;
    }
}

void deal_tally(Seat *seat, int step)
{
    Deal *deal = deal_of(seat);
    if (deal == NULL)
        return;
    deal->present += step;
    deal->unsolved += seat->play.solved ? 0 : step;
    deal->votes += seat->play.voted ? step : 0;
    deal->unsolved_votes += seat->play.voted && !seat->play.solved ? step : 0;
    deal_face(seat);
}

/* Most of those who are still working must agree too, or the quicker half could take their time
 * away. But an untimed deal has no other way past a player who is idle. */
int deal_votes_needed(const Deal *deal)
{
    int lacking = deal->clock->limit_ms > 0 ? deal->unsolved / 2 + 1 - deal->unsolved_votes : 0;
    return (int)most_of(deal->present / 2 + 1, lacking > 0 ? deal->votes + lacking : 0);
}

void deal_touch(Deal *deal)
{
    const Round *round = deal->round;
    deal->stale = true;
    round->room->stale |= round->mode->at_tables ? STALE_DEALS | STALE_PROGRESS : STALE_STATE;
}

void deal_finish(Deal *deal, Outcome outcome, Seat *winner)
{
    if (deal->hold.seat != NULL)
        seat_touch(deal->hold.seat);
    deal->outcome = outcome;
    deal->winner = winner;
    deal->hold.seat = NULL;
    deal_touch(deal);
}
