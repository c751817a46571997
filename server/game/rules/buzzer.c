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

static ExprStep last_step(const Expr *expr)
{
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    return steps[expr_steps(expr, steps) - 1];
}

void buzzer_name_step(Deal *deal, const Expr *expr)
{
    Hold *hold = &deal->hold;
    const Room *room = hold->seat->room;
    hold->named = true;
    hold->step = last_step(expr);
    hold->due_ms =
        seconds_from_now(deal, room->rules.finish_seconds + hold->seat->profile->more_seconds);
    note_change(hold->seat);
}

bool buzzer_ends_as_named(const Deal *deal, const Expr *expr)
{
    ExprStep named = deal->hold.step, step = last_step(expr);
    bool commutes = step.op == OPERATOR_ADD || step.op == OPERATOR_MUL;
    bool same = fraction_equal(step.left, named.left) && fraction_equal(step.right, named.right);
    bool swapped = fraction_equal(step.left, named.right) && fraction_equal(step.right, named.left);
    return step.op == named.op && (same || (commutes && swapped));
}

const Attempt *buzzer_fail(Deal *deal, AttemptFact fact)
{
    Seat *seat = deal->hold.seat;
    deal->hold.seat = NULL;
    seat->play.may_claim_ms = seconds_from_now(deal, seat->room->rules.claim_seconds);
    note_change(seat);
    fact.points = attempt_points(seat, AWARD_PENALTY);
    return attempt_record(seat, fact);
}

void buzzer_expire(Deal *deal)
{
    if (deal->hold.seat != NULL && deal_elapsed(deal) >= deal->hold.due_ms)
        buzzer_fail(deal,
                    (AttemptFact){.kind = "claim", .result = result_name(RESULT_CLAIM_FAILED)});
}
