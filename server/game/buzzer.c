#include "server/game/buzzer.h"

#include "server/game/round.h"
#include "server/game/seat.h"

static int64_t seconds_from_now(const Room *room, int seconds)
{
    return round_elapsed(room) + 1000 * (int64_t)seconds;
}

static void note_change(Seat *seat)
{
    round_touch_table(seat->room, round_table_of(seat));
    seat_touch(seat);
}

bool buzzer_may_claim(const Seat *seat, const Table *table)
{
    bool others_had_a_chance =
        table->present < 2 || round_elapsed(seat->room) >= seat->play.may_claim_ms;
    return table->hold.seat == NULL && others_had_a_chance;
}

void buzzer_claim(Seat *seat, Table *table)
{
    const Room *room = seat->room;
    table->hold = (Hold){.seat = seat, .due_ms = seconds_from_now(room, room->rules.claim_seconds)};
    note_change(seat);
}

static ExprStep last_step(const Expr *expr)
{
    ExprStep steps[EXPR_MAX_NUMBERS - 1];
    return steps[expr_steps(expr, steps) - 1];
}

void buzzer_name_step(Table *table, const Expr *expr)
{
    Hold *hold = &table->hold;
    const Room *room = hold->seat->room;
    hold->named = true;
    hold->step = last_step(expr);
    hold->due_ms = seconds_from_now(room, room->rules.finish_seconds + hold->seat->more_seconds);
    note_change(hold->seat);
}

bool buzzer_ends_as_named(const Table *table, const Expr *expr)
{
    ExprStep named = table->hold.step, step = last_step(expr);
    bool commutes = step.op == OPERATOR_ADD || step.op == OPERATOR_MUL;
    bool same = fraction_equal(step.left, named.left) && fraction_equal(step.right, named.right);
    bool swapped = fraction_equal(step.left, named.right) && fraction_equal(step.right, named.left);
    return step.op == named.op && (same || (commutes && swapped));
}

const Attempt *buzzer_fail(Table *table, AttemptFact fact)
{
    Seat *seat = table->hold.seat;
    table->hold.seat = NULL;
    seat->play.may_claim_ms = seconds_from_now(seat->room, seat->room->rules.claim_seconds);
    note_change(seat);
    fact.points = attempt_points(seat, AWARD_PENALTY);
    return attempt_record(seat, fact);
}

void buzzer_expire(Room *room, Table *table)
{
    if (table->hold.seat != NULL && round_elapsed(room) >= table->hold.due_ms)
        buzzer_fail(table,
                    (AttemptFact){.kind = "claim", .result = result_name(RESULT_CLAIM_FAILED)});
}
