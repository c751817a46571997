#include "server/game/rules/attempt.h"

#include <string.h>

#include "server/game/people/seat.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/feats.h"
#include "server/game/state/journal.h"

enum { BONUS_POINTS = 10, NEAR_POINTS = 50, VERY_NEAR_POINTS = 70, VERY_NEAR = 5 };

static int64_t card_points(const Seat *seat, const Deal *deal)
{
    int points = deal->round->mode->card_points;
    if (round_hides_hands(deal->round) && deal->level != 0)
        return skill_points(&seat->profile->skill, deal_age(deal), deal->round->mode->own_pace);
    return points == POINTS_DOTS ? deal->dots : points;
}

int64_t attempt_points(const Seat *seat, Award award)
{
    const Deal *deal = deal_of(seat);
    const Mode *mode = deal->round->mode;
    if (deal->round->turn == 0)
        return 0;
    switch (award) {
    case AWARD_CARD:
        return card_points(seat, deal) +
               (deal->study.solvable ? most_of(0, mode->first_points - deal->round->solved) : 0) -
               seat->play.near_points;
    case AWARD_BONUS:
        return seat->play.method_count <= BONUSES_MAX ? BONUS_POINTS : 0;
    case AWARD_HINT:
        /* A hint tells a decoy from a real hand, so it must cost what a wrong call does. */
        if (seat->room->rules.decoys)
            return mode->penalty_points;
        return seat->room->rules.free_hint && seat->play.hints == 0 ? 0 : mode->hint_points;
    default:
        return mode->penalty_points;
    }
}

int64_t attempt_near_points(const Seat *seat, int64_t value)
{
    const Deal *deal = deal_of(seat);
    if (deal->round->turn == 0 || deal->round->mode->contest)
        return 0;
    int64_t worth =
        llabs(value - deal->study.puzzle.target) <= VERY_NEAR ? VERY_NEAR_POINTS : NEAR_POINTS;
    /* A hand is never worth less solved than nearly so. */
    worth = least_of(worth, card_points(seat, deal) * worth / SKILL_USUAL_POINTS);
    return most_of(0, worth - seat->play.near_points);
}

static uint64_t resend_key(int64_t player, int64_t number, uint64_t request, uint64_t digest)
{
    return hash_pair(hash_pair(hash_pair((uint64_t)player, (uint64_t)number), request), digest);
}

static void note_method(Deal *deal, Seat *seat, const AttemptFact *fact)
{
    Play *play = &seat->play;
    if (play->method_count < PLAYER_METHODS_MAX)
        play->methods[play->method_count++] = fact->method;
    for (size_t i = 0; i < deal->finds.count; i++) {
        if (deal->finds.items[i].key == fact->method) {
            deal->finds.items[i].players++;
            feats_note_find(seat, deal, &deal->finds.items[i]);
            return;
        }
    }
    if (deal->finds.count < DEAL_METHODS_MAX && fact->expr != NULL) {
        ARRAY_PUSH(deal->finds, (Find){fact->method, fact->expr, .players = 1});
        feats_note_find(seat, deal, &deal->finds.items[deal->finds.count - 1]);
    }
}

static void count_solve(Seat *seat, const Attempt *attempt)
{
    Round *round = seat->room->round;
    round->solved++;
    if (round->turn > 0) {
        seat->entrant.solves++;
        seat->entrant.solving_ms += attempt->fact.elapsed_ms;
    }
}

static void note_solve(Seat *seat, Deal *deal, const Attempt *attempt)
{
    if (seat->links != NULL)
        deal_tally(seat, -1);
    seat->play.solved = true;
    seat->play.solved_ms = attempt->fact.elapsed_ms;
    if (seat->links != NULL)
        deal_tally(seat, +1);
    deal->solved++;
    count_solve(seat, attempt);
    if (attempt->result == RESULT_UNSOLVABLE)
        deal_finish(deal, OUTCOME_CALLED, seat);
    else if (deal->round->mode->contest)
        deal_finish(deal, OUTCOME_SOLVED, seat);
    else if (deal->round->mode->own_pace)
        deal_finish(deal, OUTCOME_SOLVED, NULL);
    seat->room->stale |= STALE_PROGRESS;
}

static void note_near(Play *play, const Deal *deal, const Attempt *attempt)
{
    const char *text = attempt->fact.value;
    int64_t value;
    if (text == NULL || number_parse(text, strlen(text), &value) != NUMBER_OK)
        return;
    int64_t distance = llabs(value - deal->study.puzzle.target);
    play->near_points += attempt->fact.points;
    if (play->nearest == NULL || distance < play->distance) {
        play->nearest = attempt;
        play->distance = distance;
    }
}

static void note_result(Seat *seat, const Attempt *attempt)
{
    const AttemptFact *fact = &attempt->fact;
    const Round *round = seat->room->round;
    Play *play = &seat->play;
    bool seated = fact->table >= 1 && (size_t)fact->table <= round->deals.count;
    Deal *deal = round->mode->own_pace ? deal_of(seat)
                 : seated              ? &round->deals.items[fact->table - 1]
                                       : NULL;
    /* A sprint keeps only each seat's latest hand. */
    if (round->mode->own_pace && (deal == NULL || deal->table != fact->table)) {
        if (attempt->result == RESULT_CORRECT)
            count_solve(seat, attempt);
        return;
    }
    play->attempts += round->mode->own_pace;
    switch (attempt->result) {
    case RESULT_CORRECT:
    case RESULT_UNSOLVABLE:
        if (deal != NULL && attempt->result == RESULT_CORRECT)
            note_method(deal, seat, fact);
        if (deal != NULL && !fact->bonus)
            note_solve(seat, deal, attempt);
        break;
    case RESULT_NEAR:
        if (deal != NULL)
            note_near(play, deal, attempt);
        break;
    case RESULT_NEAREST:
        if (deal != NULL) {
            deal->winner = seat;
            deal->winner_value = fact->value;
        }
        return;
    case RESULT_KEEP_TRYING:
        play->gave_up = true;
        break;
    case RESULT_HINT:
        if (play->hints < PLAYER_HINTS_MAX)
            play->hints_given[play->hints++] = attempt;
        return;
    case RESULT_SKIPPED:
        if (deal != NULL)
            deal_finish(deal, OUTCOME_SKIPPED, NULL);
        return;
    case RESULT_STEP_RIGHT:
    case RESULT_STEP_WRONG:
    case RESULT_TOO_LATE:
    case RESULT_ALREADY_SOLVED:
    case RESULT_CORRECTION:
        return;
    default:
        play->misses++;
    }
    play->last_answer = attempt;
}

static void note_points(Seat *seat, int64_t points)
{
    Room *room = seat->room;
    seat->entrant.score += points;
    seat->entrant.stage_score += points;
    if (room->match.knockout == KNOCKOUT_SEMIFINAL)
        seat->entrant.semifinal_score += points;
    room->standings.fresh = false;
    room->stale |= STALE_PROGRESS;
}

const Attempt *attempt_restore(Seat *seat, const AttemptFact *fact)
{
    Room *room = seat->room;
    Round *round = room->round;
    int64_t number = fact->earlier != 0 ? fact->earlier
                                        : fact->round + (round->mode->own_pace ? fact->table : 0);
    Attempt *attempt = arena_new(&round->arena, 1, sizeof *attempt);
    *attempt = (Attempt){journal_copy_attempt(fact, &round->arena), result_named(fact->result),
                         seat, round, number};
    ARRAY_PUSH(round->attempts, attempt);
    if (fact->digest != 0 && attempt->result != RESULT_HINT)
        index_put(&round->resends, resend_key(seat->id, number, fact->request, fact->digest),
                  attempt);
    room->last_seq = most_of(room->last_seq, fact->seq);

    seat->play.attempts += !round->mode->own_pace || attempt->result == RESULT_TOO_LATE;
    note_result(seat, attempt);
    feats_note_attempt(attempt);
    if (fact->points != 0)
        note_points(seat, fact->points);
    seat_touch(seat);
    room->stale |= STALE_HISTORY;
    return attempt;
}

const Attempt *attempt_record(Seat *seat, AttemptFact fact)
{
    Room *room = seat->room;
    const Deal *deal = deal_of(seat);
    fact.room = room->id;
    fact.seq = room->last_seq + 1;
    fact.match = room->match.id;
    fact.round = room->round->number;
    fact.table = deal != NULL ? deal->table : 0;
    /* A sprint's number is that of one of its hands, or its own, which is none of them. */
    if (fact.earlier >= fact.round && room->round->mode->own_pace)
        fact.table = fact.earlier - fact.round;
    if (fact.earlier >= fact.round)
        fact.earlier = 0;
    fact.player = seat->id;
    fact.elapsed_ms =
        deal != NULL ? deal_age(deal) : stopwatch_read(&room->round->clock, room->game->now);
    fact.at = room->game->date;
    journal_attempt(room->game, &fact);
    return attempt_restore(seat, &fact);
}

const Attempt *attempt_find(const Seat *seat, int64_t number, uint64_t request, uint64_t digest)
{
    uint64_t key = resend_key(seat->id, number, request, digest);
    /* A late answer is kept with the round in which it came. */
    for (const Round *round = seat->room->round; round != NULL; round = round->older) {
        const Attempt *attempt = index_get(&round->resends, key);
        if (attempt != NULL && attempt->fact.player == seat->id && attempt->number == number &&
            attempt->fact.request == request && attempt->fact.digest == digest)
            return attempt;
    }
    return NULL;
}

Verdict attempt_verdict(const AttemptFact *fact)
{
    Result result = result_named(fact->result);
    Verdict verdict = {fact->result, fact->message != NULL ? fact->message : "", fact->points,
                       fact->value, .bonus = fact->bonus};
    if (result == RESULT_STEP_RIGHT || result == RESULT_STEP_WRONG) {
        verdict.result =
            result_name(result == RESULT_STEP_RIGHT ? RESULT_CORRECT : RESULT_WRONG_VALUE);
        verdict.value = NULL;
    }
    return verdict;
}

void attempt_forget_retired(Room *room)
{
    for (Round *round = room->round; round != NULL; round = round->older) {
        size_t kept = 0;
        for (size_t i = 0; i < round->attempts.count; i++)
            if (round->attempts.items[i]->seat->status < SEAT_RETIRED)
                round->attempts.items[kept++] = round->attempts.items[i];
        round->attempts.count = kept;
    }
}

void attempt_void_round(Round *round)
{
    size_t kept = 0;
    for (size_t i = 0; i < round->attempts.count; i++) {
        const Attempt *attempt = round->attempts.items[i];
        const AttemptFact *fact = &attempt->fact;
        Seat *seat = attempt->seat;
        if (attempt->result == RESULT_CORRECTION || fact->earlier != 0) {
            round->attempts.items[kept++] = attempt;
            continue;
        }
        index_remove(&round->resends,
                     resend_key(seat->id, attempt->number, fact->request, fact->digest));
        note_points(seat, -fact->points);
        if ((attempt->result == RESULT_CORRECT || attempt->result == RESULT_UNSOLVABLE) &&
            !fact->bonus) {
            seat->entrant.solves--;
            seat->entrant.solving_ms -= fact->elapsed_ms;
        }
    }
    round->attempts.count = kept;
}
