#include "server/game/attempt.h"

#include <string.h>

#include "server/game/journal.h"
#include "server/game/round.h"
#include "server/game/seat.h"

enum {
    CARD_POINTS = 100,
    FIRST_FINISHER_POINTS = 30, /* one less for each who was earlier */
    BONUS_POINTS = 10,
    HINT_POINTS = -10,
    PENALTY_POINTS = -20,
    TABLE_PENALTY_POINTS = -1,
};

int64_t attempt_points(const Seat *seat, Award award)
{
    const Room *room = seat->room;
    const Table *table = round_table_of(seat);
    if (room->round->turn == 0)
        return 0;
    if (room->round->at_tables)
        return award == AWARD_CARD ? table->dots : TABLE_PENALTY_POINTS;
    switch (award) {
    case AWARD_CARD:
        if (room->rules.mode == MODE_RACE || !table->study.solvable)
            return CARD_POINTS;
        return CARD_POINTS + most_of(0, FIRST_FINISHER_POINTS - room->round->solved);
    case AWARD_BONUS:
        return seat->play.method_count <= BONUSES_MAX ? BONUS_POINTS : 0;
    case AWARD_HINT:
        /* A hint tells a decoy from a real hand, so it must cost what a wrong call does. */
        return room->rules.decoys ? PENALTY_POINTS : HINT_POINTS;
    default:
        return PENALTY_POINTS;
    }
}

static uint64_t resend_key(int64_t player, uint64_t request, uint64_t digest)
{
    return index_pair(index_pair((uint64_t)player, request), digest);
}

static void note_method(Table *table, Play *play, const AttemptFact *fact)
{
    if (play->method_count < PLAYER_METHODS_MAX)
        play->methods[play->method_count++] = fact->method;
    for (size_t i = 0; i < table->finds.count; i++) {
        if (table->finds.items[i].key == fact->method) {
            table->finds.items[i].players++;
            return;
        }
    }
    if (table->finds.count < TABLE_METHODS_MAX && fact->expr != NULL)
        ARRAY_PUSH(table->finds, (Find){fact->method, fact->expr, 1});
}

static void note_solve(Seat *seat, Table *table, const Attempt *attempt)
{
    Room *room = seat->room;
    if (seat->links != NULL)
        round_tally(seat, -1);
    seat->play.solved = true;
    seat->play.solved_ms = attempt->fact.elapsed_ms;
    if (seat->links != NULL)
        round_tally(seat, +1);
    room->round->solved++;
    if (room->round->turn > 0) {
        seat->entrant.solves++;
        seat->entrant.solving_ms += attempt->fact.elapsed_ms;
    }
    if (room->rules.mode != MODE_EVERYONE || attempt->result == RESULT_UNSOLVABLE)
        round_finish_table(room, table, seat);
    room->stale |= STALE_PROGRESS;
}

static void note_result(Seat *seat, const Attempt *attempt)
{
    const AttemptFact *fact = &attempt->fact;
    const Round *round = seat->room->round;
    Play *play = &seat->play;
    bool seated = fact->table >= 1 && (size_t)fact->table <= round->tables.count;
    Table *table = seated ? &round->tables.items[fact->table - 1] : NULL;
    switch (attempt->result) {
    case RESULT_CORRECT:
    case RESULT_UNSOLVABLE:
        if (table != NULL && attempt->result == RESULT_CORRECT)
            note_method(table, play, fact);
        if (table != NULL && !fact->bonus)
            note_solve(seat, table, attempt);
        break;
    case RESULT_KEEP_TRYING:
        play->gave_up = true;
        break;
    case RESULT_HINT:
        play->hints++;
        play->last_hint = fact->digest;
        return;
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
    Attempt *attempt = arena_new(&round->arena, 1, sizeof *attempt);
    *attempt =
        (Attempt){journal_copy_attempt(fact, &round->arena), result_named(fact->result), seat};
    ARRAY_PUSH(round->attempts, attempt);
    if (strcmp(fact->kind, "submit") == 0)
        index_put(&round->resends, resend_key(seat->id, fact->request, fact->digest), attempt);
    room->last_seq = most_of(room->last_seq, fact->seq);

    seat->play.attempts++;
    note_result(seat, attempt);
    if (fact->points != 0)
        note_points(seat, fact->points);
    seat_touch(seat);
    room->stale |= STALE_HISTORY;
    return attempt;
}

const Attempt *attempt_record(Seat *seat, AttemptFact fact)
{
    Room *room = seat->room;
    fact.room = room->id;
    fact.seq = room->last_seq + 1;
    fact.match = room->match.id;
    fact.round = room->round->number;
    fact.table = seat->play.table;
    fact.player = seat->id;
    fact.elapsed_ms = round_elapsed(room);
    fact.at = room->game->date;
    journal_attempt(room->game, &fact);
    return attempt_restore(seat, &fact);
}

const Attempt *attempt_find(const Round *round, const Seat *seat, uint64_t request, uint64_t digest)
{
    const Attempt *attempt = index_get(&round->resends, resend_key(seat->id, request, digest));
    bool same = attempt != NULL && attempt->fact.player == seat->id &&
                attempt->fact.request == request && attempt->fact.digest == digest;
    return same ? attempt : NULL;
}

Verdict attempt_verdict(const AttemptFact *fact)
{
    return (Verdict){
        .result = fact->result,
        .message = fact->message != NULL ? fact->message : "",
        .points = fact->points,
        .value = fact->value,
        .bonus = fact->bonus,
    };
}

void attempt_forget(const Seat *seat)
{
    for (Round *round = seat->room->round; round != NULL; round = round->older) {
        size_t kept = 0;
        for (size_t i = 0; i < round->attempts.count; i++)
            if (round->attempts.items[i]->seat != seat)
                round->attempts.items[kept++] = round->attempts.items[i];
        round->attempts.count = kept;
    }
}
