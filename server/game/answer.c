/* What a player does in a round. Each handler replies before the round is reviewed, so a verdict
 * arrives ahead of the reveal that it causes. */
#include "common/text/text.h"
#include "server/game/buzzer.h"
#include "server/game/handlers.h"
#include "server/game/round.h"
#include "server/game/seat.h"
#include "server/game/verdict.h"

/* Why the player can no longer play this round, as a key; or NULL. */
static const char *lateness(const Seat *seat, int64_t number)
{
    const Room *room = seat->room;
    if (!round_is_open(room) || number != room->round->number)
        return "game.round_over";
    const Table *table = round_table_of(seat);
    if (table == NULL)
        return NULL;
    if (table->finished)
        return table->winner != NULL ? "game.card_taken" : "game.round_over";
    bool time_up = round_elapsed(room) >= round_limit_for(seat) && table->hold.seat != seat;
    return time_up ? "game.time_up" : NULL;
}

static bool has_attempts_left(const Seat *seat)
{
    return seat->play.attempts < PLAYER_ATTEMPTS_MAX &&
           seat->room->round->attempts.count < ROUND_ATTEMPTS_MAX;
}

/* The table of a player who is not late; or NULL, after refusing the request. */
static Table *table_to_play_at(Request *request)
{
    Table *table = round_table_of(request->seat);
    if (request->room->phase == PHASE_PAUSED)
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.paused"));
    else if (table == NULL)
        request_refuse(request, CODE_WATCHING, PHRASE("error.watching"));
    else if (!has_attempts_left(request->seat))
        request_refuse(request, CODE_USED_UP, PHRASE("error.too_many_attempts"));
    else
        return table;
    return NULL;
}

/* The same for requests that get no verdict, so that lateness is an error. */
static Table *table_in_round(Request *request, int64_t number)
{
    const char *late = lateness(request->seat, number);
    if (late == NULL)
        return table_to_play_at(request);
    request_refuse(request, CODE_WRONG_PHASE, PHRASE(late));
    return NULL;
}

static const char *typed_text(Request *request, const char *text)
{
    char clean[TYPED_MAX_BYTES + 1];
    text_clean(text, clean, sizeof clean);
    return arena_copy_text(&request->arena, clean);
}

static AttemptFact remark(Request *request, Result result, Phrase message)
{
    return (AttemptFact){.result = result_name(result), .message = request_say(request, message)};
}

/* Marks a fact as the answer to this `submit`, so that a resend finds it. */
static AttemptFact as_submit(Request *request, AttemptFact fact)
{
    fact.kind = "submit";
    fact.request = request->message.id.value;
    fact.digest = index_hash(request->message.submit.expr);
    fact.typed = typed_text(request, request->message.submit.expr);
    return fact;
}

static void reply(Request *request, const Attempt *attempt)
{
    request_verdict(request, attempt_verdict(&attempt->fact));
}

/* It is kept for appeals: the log shows by how much it missed. */
static void answer_late(Request *request, const char *late)
{
    const Room *room = request->room;
    AttemptFact fact = as_submit(request, remark(request, RESULT_TOO_LATE, PHRASE(late)));
    if (room->round != NULL && request->message.submit.round == room->round->number &&
        room->phase != PHASE_OVER && has_attempts_left(request->seat))
        attempt_record(request->seat, fact);
    request_verdict(request, attempt_verdict(&fact));
}

static bool is_new_method(const Play *play, uint64_t method)
{
    for (int i = 0; i < play->method_count; i++)
        if (play->methods[i] == method)
            return false;
    return method != 0 && play->method_count < PLAYER_METHODS_MAX;
}

/* After a player's first right answer, only a new method counts. The message still says what
 * was wrong, for those who are looking for one. */
static AttemptFact further_answer(Request *request, AttemptFact fact)
{
    const Seat *seat = request->seat;
    if (!request->room->rules.bonus)
        return remark(request, RESULT_ALREADY_SOLVED, PHRASE("game.already_solved"));
    if (is_new_method(&seat->play, fact.method)) {
        fact.bonus = true;
        fact.points = attempt_points(seat, AWARD_BONUS);
        fact.message = request_say(request, PHRASE("game.new_method"));
        return fact;
    }
    if (fact.method != 0)
        return remark(request, RESULT_ALREADY_SOLVED, PHRASE("game.same_method"));
    return (AttemptFact){.result = result_name(RESULT_ALREADY_SOLVED), .message = fact.message};
}

static const Attempt *judge(Request *request, Table *table)
{
    const Settings *rules = &request->room->rules;

    Seat *seat = request->seat;
    Judgement judgement = judge_answer(&table->study.puzzle, request->message.submit.expr);
    AttemptFact fact = verdict_of(request, &judgement, rules->hints);
    bool correct = judgement.result == JUDGE_CORRECT;
    if (seat->play.solved)
        return attempt_record(seat, as_submit(request, further_answer(request, fact)));
    if (rules->buzzer && correct && !buzzer_ends_as_named(table, &judgement.expr)) {
        correct = false;
        fact.method = 0;
        fact.result = result_name(RESULT_WRONG_ENDING);
        fact.message = request_say(request, PHRASE("game.wrong_ending"));
    }
    if (rules->buzzer && !correct && judgement.result != JUDGE_INVALID)
        return buzzer_fail(table, as_submit(request, fact));
    if (correct)
        fact.points = attempt_points(seat, AWARD_CARD);
    return attempt_record(seat, as_submit(request, fact));
}

/* Answers a resend, or has the store look for one. False if it is none. */
static bool answer_resend(Request *request)
{
    const Answer *answer = &request->message.submit;
    const Round *round = round_find(request->room, answer->round);
    if (round == NULL) {
        bool past = answer->round >= 1 && answer->round <= request->room->last_round;
        if (past)
            request_ask_store(request);
        return past;
    }
    const Attempt *first =
        attempt_find(round, request->seat, request->message.id.value, index_hash(answer->expr));
    if (first != NULL)
        reply(request, first);
    return first != NULL;
}

void handle_submit(Request *request)
{
    if (answer_resend(request))
        return;
    const char *late = lateness(request->seat, request->message.submit.round);
    if (late != NULL) {
        answer_late(request, late);
        return;
    }
    Table *table = table_to_play_at(request);
    if (table == NULL)
        return;
    if (request->room->rules.buzzer && (table->hold.seat != request->seat || !table->hold.named)) {
        request_refuse(request, CODE_CLAIM_NEEDED, PHRASE("error.claim_needed"));
        return;
    }
    reply(request, judge(request, table));
    round_review(request->room);
}

void handle_give_up(Request *request)
{
    Seat *seat = request->seat;
    const char *late = lateness(seat, request->message.give_up.round);
    if (late != NULL) {
        request_remark(request, RESULT_TOO_LATE, PHRASE(late));
        return;
    }
    const Table *table = table_to_play_at(request);
    if (table == NULL)
        return;
    if (seat->play.solved) {
        request_remark(request, RESULT_ALREADY_SOLVED, PHRASE("game.already_solved"));
    } else if (seat->play.gave_up) {
        request_remark(request, RESULT_KEEP_TRYING, PHRASE("game.keep_trying"));
    } else {
        bool right = !table->study.solvable;
        AttemptFact fact = right ? remark(request, RESULT_UNSOLVABLE, PHRASE("game.called"))
                                 : remark(request, RESULT_KEEP_TRYING, PHRASE("game.keep_trying"));
        fact.kind = "give_up";
        if (request->room->rules.decoys)
            fact.points = attempt_points(seat, right ? AWARD_CARD : AWARD_PENALTY);
        reply(request, attempt_record(seat, fact));
        round_review(request->room);
    }
}

/* Hearing the same hint again, after a drop say, costs nothing. */
static void give_hint(Request *request)
{
    Seat *seat = request->seat;
    AttemptFact fact = remark(request, RESULT_HINT, request->job->hint);
    fact.kind = "hint";
    fact.digest = index_hash(fact.message);
    if (fact.digest != seat->play.last_hint) {
        fact.points = attempt_points(seat, AWARD_HINT);
        attempt_record(seat, fact);
    }
    request_ok_with(request,
                    (Ok){.hint = &(HintText){fact.message, request->job->level, fact.points}});
}

void handle_hint(Request *request)
{
    const Play *play = &request->seat->play;
    const Settings *rules = &request->room->rules;
    const Table *table = table_in_round(request, request->message.hint.round);
    if (table == NULL)
        return;
    if (!rules->hints)
        request_refuse(request, CODE_TURNED_OFF, PHRASE("error.hints_off"));
    else if (play->solved)
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("game.already_solved"));
    else if (play->hints >= PLAYER_HINTS_MAX)
        request_refuse(request, CODE_USED_UP, PHRASE("error.too_many_hints"));
    else if (request->job != NULL)
        give_hint(request);
    else
        request_await(request, job_for_hint(request->game, &table->study.puzzle,
                                            request->message.hint.expr, play->hints + 1));
}

void handle_skip(Request *request)
{
    Seat *seat = request->seat;
    const Table *table = table_in_round(request, request->message.skip.round);
    if (table == NULL)
        return;
    if (table->hold.seat != NULL) {
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.claimed", table->hold.seat->name));
        return;
    }
    round_tally(seat, -1);
    seat->play.voted = true;
    round_tally(seat, +1);
    seat_touch(seat);
    request->room->stale |= STALE_PROGRESS;
    request_ok(request);
    round_review(request->room);
}

void handle_claim(Request *request)
{
    Seat *seat = request->seat;
    Table *table = table_in_round(request, request->message.claim.round);
    if (table == NULL)
        return;
    if (!request->room->rules.buzzer) {
        request_refuse(request, CODE_TURNED_OFF, PHRASE("error.buzzer_off"));
    } else if (table->hold.seat == seat) {
        request_ok(request);
    } else if (!buzzer_may_claim(seat, table)) {
        request_refuse(request, CODE_CLAIM_REFUSED,
                       table->hold.seat != NULL ? PHRASE("error.claimed", table->hold.seat->name)
                                                : PHRASE("error.claim_later"));
    } else {
        buzzer_claim(seat, table);
        request_ok(request);
        round_review(request->room);
    }
}

void handle_last_step(Request *request)
{
    const char *text = request->message.last_step.expr;
    int target = request->room->rules.target;
    Table *table = table_in_round(request, request->message.last_step.round);
    if (table == NULL)
        return;
    Expr expr;
    Fraction value;
    if (table->hold.seat != request->seat) {
        request_refuse(request, CODE_CLAIM_NEEDED, PHRASE("error.claim_needed"));
    } else if (table->hold.named) {
        request_ok(request);
    } else if (expr_parse(text, &expr, NULL) != EXPR_OK || expr.count == 1) {
        request_remark(request, RESULT_INVALID, PHRASE("game.not_a_step"));
    } else if (expr_evaluate(&expr, &value) == FRACTION_OK &&
               fraction_equal(value, (Fraction){target, 1})) {
        buzzer_name_step(table, &expr);
        request_ok(request);
    } else {
        AttemptFact fact = remark(request, RESULT_CLAIM_FAILED, PHRASE("game.wrong_step", target));
        fact.kind = "claim";
        fact.typed = typed_text(request, text);
        reply(request, buzzer_fail(table, fact));
    }
    round_review(request->room);
}
