#include "server/game/rules/deal.h"

#include "server/game/people/seat.h"
#include "server/game/rules/levels.h"
#include "server/game/state/journal.h"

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

bool deal_is_in_play(const Deal *deal)
{
    return deal->outcome == OUTCOME_OPEN && deal_is_secret(deal);
}

int64_t deal_elapsed(const Deal *deal)
{
    return stopwatch_read(deal->clock, deal->round->room->game->now);
}

int64_t deal_age(const Deal *deal)
{
    return deal_elapsed(deal) - deal->opened_ms;
}

int64_t deal_limit_for(const Deal *deal, const Seat *seat)
{
    int64_t limit_ms = deal->clock->limit_ms;
    return limit_ms == 0 ? GAME_NEVER : limit_ms + 1000 * (int64_t)seat->profile->more_seconds;
}

/* At least 1, since 0 stands for a seat that still has the hand. */
static int64_t moment(const Deal *deal)
{
    return most_of(1, deal_age(deal));
}

void deal_note_presence(Seat *seat)
{
    Deal *deal = deal_of(seat);
    Play *play = &seat->play;
    bool here = seat->links != NULL;
    deal_tally(seat, here ? +1 : -1);
    if (deal == NULL || !deal_is_in_play(deal) || play->solved)
        return;
    if (!play->faced)
        play->from_ms = deal_age(deal);
    play->faced = true;
    play->until_ms = here ? 0 : moment(deal);
    journal_play(seat, deal);
}

static Ending ending_for(const Deal *deal, const Play *play)
{
    if (play->solved)
        return deal->study.solvable ? ENDING_SOLVED : ENDING_CALLED;
    if (deal->outcome == OUTCOME_OPEN)
        return ENDING_MISSED;
    return deal->outcome == OUTCOME_SKIPPED ? ENDING_SKIPPED : ENDING_TAKEN;
}

/* Whether the way that a hand went says anything of the seat's level. It does not if another took
 * the card, a vote moved on, or the seat was cut short. */
static bool is_telling(const Deal *deal, const Play *play)
{
    if (deal->level == 0 || play->ending == ENDING_TAKEN || play->lost_network)
        return false;
    if (play->solved || deal->round->sharing == SHARED_BY_NONE)
        return play->ending != ENDING_MISSED;
    return play->until_ms - play->from_ms >= least_of(SKILL_PATIENCE_MS, deal->clock->limit_ms > 0
                                                                             ? deal->clock->limit_ms
                                                                             : GAME_NEVER);
}

void deal_end_play(Seat *seat)
{
    const Deal *deal = deal_of(seat);
    Play *play = &seat->play;
    if (!play->faced)
        return;
    bool is_first = play->ending == ENDING_NONE;
    play->ending = ending_for(deal, play);
    if (play->solved)
        play->until_ms = most_of(1, play->solved_ms);
    else if (play->until_ms == 0)
        play->until_ms =
            least_of(moment(deal), most_of(1, deal_limit_for(deal, seat) - deal->opened_ms));
    if (is_first && is_telling(deal, play))
        levels_learn(seat, &(Performance){deal->level, &deal->study.puzzle, play->solved,
                                          play->until_ms - play->from_ms, play->hints, play->misses,
                                          deal->round->mode->own_pace});
    journal_play(seat, deal);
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
    round->room->stale |=
        round->sharing != SHARED_BY_ROOM ? STALE_DEALS | STALE_PROGRESS : STALE_STATE;
}

void deal_finish(Deal *deal, Outcome outcome, Seat *winner)
{
    if (deal->hold.seat != NULL)
        seat_touch(deal->hold.seat);
    deal->outcome = outcome;
    deal->round->room->standings.fresh = false;
    deal->winner = winner;
    deal->hold.seat = NULL;
    deal_touch(deal);
}
