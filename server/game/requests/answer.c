/* What a player does in a round. Each handler replies before the round is reviewed, so a verdict
 * arrives ahead of the reveal that it causes. */
#include <string.h>

#include "common/text/text.h"
#include "protocol/schema.h"
#include "server/game/flow/phase.h"
#include "server/game/people/seat.h"
#include "server/game/people/short_names.h"
#include "server/game/requests/handlers.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/buzzer.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/round.h"
#include "server/game/rules/sprint.h"
#include "server/game/state/job.h"
#include "server/game/views/view.h"

enum { GIVE_UP_DIGEST = 1 };

/* Why the player can no longer play the deal with this number, as a key; or NULL. */
static const char *lateness(const Seat *seat, int64_t number)
{
    const Deal *deal = deal_of(seat);
    if (deal == NULL)
        return round_is_open(seat->room) && number == seat->room->round->number &&
                       !seat->room->round->mode->own_pace
                   ? NULL
                   : "game.round_over";
    if (number != deal->number || !deal_is_secret(deal))
        return "game.round_over";
    if (deal->outcome != OUTCOME_OPEN)
        return deal->winner != NULL ? "game.card_taken" : "game.round_over";
    bool time_up = deal_elapsed(deal) >= deal_limit_for(deal, seat) && deal->hold.seat != seat;
    return time_up ? "game.time_up" : NULL;
}

static bool has_attempts_left(const Seat *seat)
{
    return seat->play.attempts < PLAYER_ATTEMPTS_MAX &&
           seat->room->round->attempts.count < ROUND_ATTEMPTS_MAX;
}

/* The deal of a player who is not late; or NULL, after refusing the request. */
static Deal *deal_to_play(Request *request)
{
    Deal *deal = deal_of(request->seat);
    if (request->room->phase == PHASE_PAUSED)
        request_refuse(request, CODE_WRONG_PHASE, PHRASE("error.paused"));
    else if (deal == NULL)
        request_refuse(request, CODE_WATCHING, PHRASE("error.watching"));
    else if (!has_attempts_left(request->seat))
        request_refuse(request, CODE_USED_UP, PHRASE("error.too_many_attempts"));
    else
        return deal;
    return NULL;
}

/* The same for requests that get no verdict, so that lateness is an error. */
static Deal *deal_in_time(Request *request, int64_t number)
{
    const char *late = lateness(request->seat, number);
    if (late == NULL)
        return deal_to_play(request);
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

/* The round that a `submit`, a `give_up` or a `step` names, and a hash of what it says. */
static int64_t round_named(const Message *message)
{
    if (message->type == MESSAGE_STEP)
        return message->step.round;
    return message->type == MESSAGE_SUBMIT ? message->submit.round : message->give_up.round;
}

static uint64_t digest_of(const Message *message)
{
    if (message->type == MESSAGE_STEP)
        return hash_pair(hash_text(message->step.expr), hash_text(message->step.value));
    return message->type == MESSAGE_SUBMIT ? hash_text(message->submit.expr) : GIVE_UP_DIGEST;
}

/* Marks a fact as the reply to this request, so that a resend finds it. */
static AttemptFact as_answer(Request *request, AttemptFact fact)
{
    const Message *message = &request->message;
    fact.kind = schema_of(message->type)->name;
    fact.request = message->id.value;
    fact.digest = digest_of(message);
    if (message->type == MESSAGE_SUBMIT)
        fact.typed = typed_text(request, message->submit.expr);
    return fact;
}

static void reply(Request *request, const Attempt *attempt)
{
    request_verdict(request, attempt_verdict(&attempt->fact));
}

/* It is kept for appeals, if it is to a round that the seat had in this match. */
static void answer_late(Request *request, const char *late)
{
    Seat *seat = request->seat;
    AttemptFact fact = as_answer(request, remark(request, RESULT_TOO_LATE, PHRASE(late)));
    fact.earlier = round_named(&request->message);
    if (seat->entrant.first_round != 0 && fact.earlier >= seat->entrant.first_round &&
        fact.earlier <= request->room->last_round && has_attempts_left(seat) &&
        request->message.type != MESSAGE_STEP)
        attempt_record(seat, fact);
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

static const Attempt *judge(Request *request, Deal *deal)
{
    const Settings *rules = &request->room->rules;
    const Puzzle *puzzle = &deal->study.puzzle;
    Seat *seat = request->seat;
    Judgement judgement = judge_answer(puzzle, request->message.submit.expr);
    AttemptFact fact = request_judged(request, puzzle, &judgement, rules->hints);
    bool counts = judgement.result >= JUDGE_NEAR;
    if (seat->play.solved)
        return attempt_record(seat, as_answer(request, further_answer(request, fact)));
    if (rules->buzzer && counts && !buzzer_ends_as_named(deal, &judgement.expr)) {
        counts = false;
        fact.method = 0;
        fact.result = result_name(RESULT_WRONG_ENDING);
        fact.message = request_say(request, PHRASE("game.wrong_ending"));
    }
    if (rules->buzzer && !counts && judgement.result != JUDGE_INVALID)
        return buzzer_fail(deal, as_answer(request, fact));
    if (judgement.result == JUDGE_CORRECT)
        fact.points = attempt_points(seat, AWARD_CARD);
    if (judgement.result == JUDGE_NEAR)
        fact.points = attempt_near_points(seat, judgement.value.num);
    if (judgement.result == JUDGE_NEAR && rules->buzzer)
        buzzer_let_go(deal);
    return attempt_record(seat, as_answer(request, fact));
}

/* Answers a resend, or has the store look for one. False if it is none. */
static bool answer_resend(Request *request)
{
    const Message *message = &request->message;
    int64_t number = round_named(message);
    const Attempt *first =
        attempt_find(request->seat, number, message->id.value, digest_of(message));
    bool only_stored = number >= 1 && number <= request->room->last_round &&
                       round_find(request->room, number) == NULL;
    if (first != NULL)
        reply(request, first);
    else if (only_stored && !request->not_stored)
        request_recall(request, number, digest_of(message));
    else
        return false;
    return true;
}

/* The deal that a `submit` or a `give_up` is in time for; or NULL, after replying. */
static Deal *deal_to_answer(Request *request)
{
    if (answer_resend(request))
        return NULL;
    const char *late = lateness(request->seat, round_named(&request->message));
    if (late == NULL)
        return deal_to_play(request);
    answer_late(request, late);
    return NULL;
}

/* In a sprint, a hand that is solved or skipped is over at once, and the next one comes. */
static void move_on(Seat *seat)
{
    const Deal *deal = deal_of(seat);
    if (deal->round->mode->own_pace && deal->outcome != OUTCOME_OPEN) {
        deal_end_play(seat);
        sprint_serve(seat);
    }
    phase_review(seat->room);
}

static void handle_submit(Request *request)
{
    Deal *deal = deal_to_answer(request);
    if (deal == NULL)
        return;
    if (request->room->rules.buzzer && (deal->hold.seat != request->seat || !deal->hold.named)) {
        request_refuse(request, CODE_CLAIM_NEEDED, PHRASE("error.claim_needed"));
        return;
    }
    reply(request, judge(request, deal));
    move_on(request->seat);
}

static void handle_give_up(Request *request)
{
    Seat *seat = request->seat;
    const Deal *deal = deal_to_answer(request);
    if (deal == NULL)
        return;
    if (seat->play.solved) {
        request_remark(request, RESULT_ALREADY_SOLVED, PHRASE("game.already_solved"));
    } else if (seat->play.gave_up) {
        request_remark(request, RESULT_KEEP_TRYING, PHRASE("game.keep_trying"));
    } else {
        bool right = !deal->study.solvable;
        AttemptFact fact = right ? remark(request, RESULT_UNSOLVABLE, PHRASE("game.called"))
                                 : remark(request, RESULT_KEEP_TRYING, PHRASE("game.keep_trying"));

        if (request->room->rules.decoys)
            fact.points = attempt_points(seat, right ? AWARD_CARD : AWARD_PENALTY);
        reply(request, attempt_record(seat, as_answer(request, fact)));
        phase_review(request->room);
    }
}

/* The same in every language. */
static uint64_t digest_of_hint(const Phrase *hint)
{
    uint64_t digest = hash_text(hint->key);
    for (int i = 0; i < PHRASE_MAX_ARGS; i++)
        digest = hash_pair(digest, hash_text(hint->args[i]));
    return digest;
}

static bool was_given(const Play *play, uint64_t digest)
{
    for (int i = 0; i < play->hints; i++)
        if (play->hints_given[i]->fact.digest == digest)
            return true;
    return false;
}

/* Only a hint that tells the pupil something new is charged, or counted. */
static void give_hint(Request *request)
{
    Seat *seat = request->seat;
    const Hint *hint = &request->job->hint;
    AttemptFact fact = remark(request, RESULT_HINT, hint->phrase);
    fact.kind = "hint";
    fact.digest = digest_of_hint(&hint->phrase);
    fact.cue = hint_cue(hint);
    if (!hint->needless && !was_given(&seat->play, fact.digest)) {
        fact.points = attempt_points(seat, AWARD_HINT);
        attempt_record(seat, fact);
    }
    HintText text = {fact.message, request->job->level, fact.points, fact.cue};
    request_ok_with(request, (Ok){.hint = &text});
}

static void handle_hint(Request *request)
{
    const Play *play = &request->seat->play;
    const Settings *rules = &request->room->rules;
    const Deal *deal = deal_in_time(request, request->message.hint.round);
    if (deal == NULL)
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
        request_await(request, job_for_hint(request->game, &deal->study.puzzle,
                                            request->message.hint.expr, play->hints + 1));
}

static void skip_own_hand(Request *request, const Deal *deal)
{
    const char *solution = deal->study.methods[0].text;
    Method method = view_method(&deal->study.puzzle, solution, 0, &request->arena);
    attempt_record(request->seat,
                   (AttemptFact){.kind = "skip", .result = result_name(RESULT_SKIPPED)});
    request_ok_with(request, (Ok){.method = &method, .solution = solution});
    move_on(request->seat);
}

static void handle_skip(Request *request)
{
    Seat *seat = request->seat;
    const Deal *deal = deal_in_time(request, request->message.skip.round);
    if (deal == NULL)
        return;
    if (deal->round->mode->own_pace) {
        skip_own_hand(request, deal);
        return;
    }
    if (deal->hold.seat != NULL) {
        request_refuse(request, CODE_WRONG_PHASE,
                       PHRASE("error.claimed", seat_public_name(deal->hold.seat)));
        return;
    }
    deal_tally(seat, -1);
    seat->play.voted = true;
    deal_tally(seat, +1);
    seat_touch(seat);
    request->room->stale |= STALE_PROGRESS;
    request_ok(request);
    phase_review(request->room);
}

/* The step is kept as the server prints it, with the value that the pupil gave, for the grid of
 * number facts. */
static void handle_step(Request *request)
{
    const Sum *sum = &request->message.step;
    const Deal *deal = deal_to_answer(request);
    ExprStep step;
    Card said;
    if (deal == NULL)
        return;
    if (!request->room->rules.sums) {
        request_refuse(request, CODE_TURNED_OFF, PHRASE("error.sums_off"));
    } else if (!judge_read_step(&deal->study.puzzle, sum->expr, &step)) {
        request_remark(request, RESULT_INVALID, PHRASE("game.not_a_step"));
    } else if (hand_parse_face(sum->value, strlen(sum->value), &said) != HAND_OK) {
        request_remark(request, RESULT_INVALID, PHRASE("game.not_a_value"));
    } else {
        char expr[EXPR_STEP_SIZE], value[FRACTION_TEXT_SIZE];
        bool right = fraction_equal(said.value, step.result);
        AttemptFact fact = right ? remark(request, RESULT_STEP_RIGHT, PHRASE("game.step_right"))
                                 : remark(request, RESULT_STEP_WRONG, PHRASE("game.step_wrong"));
        step.result = said.value;
        expr_print_step(&step, expr, sizeof expr);
        fraction_format(said.value, value);
        fact.typed = expr;
        fact.value = value;
        fact.step_ms = most_of(0, least_of(sum->ms, deal_age(deal)));
        reply(request, attempt_record(request->seat, as_answer(request, fact)));
    }
}

static void handle_claim(Request *request)
{
    Seat *seat = request->seat;
    Deal *deal = deal_in_time(request, request->message.claim.round);
    if (deal == NULL)
        return;
    if (!request->room->rules.buzzer) {
        request_refuse(request, CODE_TURNED_OFF, PHRASE("error.buzzer_off"));
    } else if (deal->hold.seat == seat) {
        request_ok(request);
    } else if (!buzzer_may_claim(seat, deal)) {
        request_refuse(request, CODE_CLAIM_REFUSED,
                       deal->hold.seat != NULL
                           ? PHRASE("error.claimed", seat_public_name(deal->hold.seat))
                           : PHRASE("error.claim_later"));
    } else {
        buzzer_claim(seat, deal);
        request_ok(request);
        phase_review(request->room);
    }
}

static bool ends_well(const Puzzle *puzzle, const ExprStep *step)
{
    return fraction_is_whole(step->result) &&
           step->result.num >= puzzle->target - puzzle->rules.near &&
           step->result.num <= puzzle->target + puzzle->rules.near;
}

static void handle_last_step(Request *request)
{
    const char *text = request->message.last_step.expr;

    Deal *deal = deal_in_time(request, request->message.last_step.round);
    if (deal == NULL)
        return;
    const Puzzle *puzzle = &deal->study.puzzle;
    ExprStep step, by_fraction;
    if (deal->hold.seat != request->seat) {
        request_refuse(request, CODE_CLAIM_NEEDED, PHRASE("error.claim_needed"));
    } else if (deal->hold.named) {
        request_ok(request);
    } else if (!judge_read_step(puzzle, text, &step)) {
        request_remark(request, RESULT_INVALID, PHRASE("game.not_a_step"));
    } else if (judge_read_step_by_fraction(puzzle, text, &by_fraction) &&
               ends_well(puzzle, &by_fraction)) {
        buzzer_name_step(deal, by_fraction, ends_well(puzzle, &step) ? step : by_fraction);
        request_ok(request);
    } else if (ends_well(puzzle, &step)) {
        buzzer_name_step(deal, step, step);
        request_ok(request);
    } else {
        AttemptFact fact =
            remark(request, RESULT_CLAIM_FAILED, PHRASE("game.wrong_step", puzzle->target));
        fact.kind = "claim";
        fact.typed = typed_text(request, text);
        reply(request, buzzer_fail(deal, fact));
    }
    phase_review(request->room);
}

/* Resends and lateness come before a pause, so these look at the phase themselves. */
const Command answer_commands[] = {
    {MESSAGE_SUBMIT, handle_submit, ALWAYS},       {MESSAGE_GIVE_UP, handle_give_up, ALWAYS},
    {MESSAGE_HINT, handle_hint, ALWAYS},           {MESSAGE_SKIP, handle_skip, ALWAYS},
    {MESSAGE_STEP, handle_step, ALWAYS},           {MESSAGE_CLAIM, handle_claim, ALWAYS},
    {MESSAGE_LAST_STEP, handle_last_step, ALWAYS}, {0},
};
