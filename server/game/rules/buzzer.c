#include "server/game/rules/buzzer.h"

#include "server/game/people/seat.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/deal.h"

static int64_t seconds_from_now(const Deal *deal, int seconds)
{
    return deal_elapsed(deal) + 1000 * (int64_t)seconds;
}

static void note_change(Seat *seat)
{
    deal_touch(deal_of(seat));
    seat_touch(seat);
}

bool buzzer_may_claim(const Seat *seat, const Deal *deal)
{
    bool others_had_a_chance = deal->present < 2 || deal_elapsed(deal) >= seat->play.may_claim_ms;
    return deal->hold.seat == NULL && others_had_a_chance;
}

void buzzer_claim(Seat *seat, Deal *deal)
{
    const Room *room = seat->room;
    deal->hold = (Hold){.seat = seat, .due_ms = seconds_from_now(deal, room->rules.claim_seconds)};
    note_change(seat);
}

void buzzer_name_step(Deal *deal, ExprStep step, ExprStep other_step)
{
    Hold *hold = &deal->hold;
    const Room *room = hold->seat->room;
    hold->named = true;
    hold->step = step;
    hold->other_step = other_step;
    hold->due_ms =
        seconds_from_now(deal, room->rules.finish_seconds + hold->seat->profile->more_seconds);
    note_change(hold->seat);
}

bool buzzer_ends_as_named(const Deal *deal, const Expr *expr)
{
    ExprStep step;
    return expr_last_step(expr, &step) && (expr_step_same(&step, &deal->hold.step) ||
                                           expr_step_same(&step, &deal->hold.other_step));
}

void buzzer_let_go(Deal *deal)
{
    Seat *seat = deal->hold.seat;
    deal->hold.seat = NULL;
    seat->play.may_claim_ms = seconds_from_now(deal, seat->room->rules.claim_seconds);
    note_change(seat);
}

const Attempt *buzzer_fail(Deal *deal, AttemptFact fact)
{
    Seat *seat = deal->hold.seat;
    buzzer_let_go(deal);
    fact.points = attempt_points(seat, AWARD_PENALTY);
    return attempt_record(seat, fact);
}

void buzzer_expire(Deal *deal)
{
    if (deal->hold.seat != NULL && deal_elapsed(deal) >= deal->hold.due_ms)
        buzzer_fail(deal,
                    (AttemptFact){.kind = "claim", .result = result_name(RESULT_CLAIM_FAILED)});
}
