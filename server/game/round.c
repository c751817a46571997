#include "server/game/round.h"

#include <assert.h>

#include "server/game/buzzer.h"
#include "server/game/journal.h"
#include "server/game/knockout.h"
#include "server/game/match.h"
#include "server/game/publish.h"
#include "server/game/rating.h"
#include "server/game/seat.h"
#include "server/game/seating.h"

static void free_tables(Round *round)
{
    for (size_t i = 0; i < round->tables.count; i++) {
        free(round->tables.items[i].seats.items);
        free(round->tables.items[i].finds.items);
    }
    free(round->tables.items);
    round->tables.items = NULL;
    round->tables.count = round->tables.capacity = 0;
}

void round_free(Round *round)
{
    while (round != NULL) {
        Round *older = round->older;
        free_tables(round);
        free(round->attempts.items);
        index_free(&round->resends);
        arena_free(&round->arena);
        free(round);
        round = older;
    }
}

/* Keeps memory flat however long a room plays. */
static void drop_old_rounds(Round *previous)
{
    free_tables(previous);
    Round *last = previous;
    size_t attempts = 0;
    for (int kept = 2; last->older != NULL && kept < KEPT_ROUNDS_MAX; kept++) {
        attempts += last->older->attempts.count;
        if (attempts > KEPT_ATTEMPTS_MAX)
            break;
        last = last->older;
    }
    round_free(last->older);
    last->older = NULL;
}

void round_begin(Room *room, const RoundFact *fact)
{
    Round *round = memory_new(1, sizeof *round);
    *round = (Round){
        .older = room->round,
        .number = fact->number,
        .match = fact->match,
        .opened_at = fact->opened_at,
        .target = fact->target,
        .turn = (int)fact->turn,
        .at_tables = room->rules.mode == MODE_TABLES,
        .sudden_death = fact->sudden_death,
        .outcome = outcome_named(fact->outcome),
        .limit_ms = fact->limit_ms,
        .banked_ms = fact->elapsed_ms,
        .running_since = GAME_NEVER,
    };
    if (round->older != NULL)
        drop_old_rounds(round->older);
    room->round = round;
    match_count_round(room, fact);

    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        seat->play = (Play){.table = round->at_tables ? seat->entrant.table : 1};
        seat_touch(seat);
    }
    if (round->sudden_death)
        knockout_bench_the_beaten(room);
    /* Last, because who has forfeited a knockout goes by the round that was played before. */
    room->last_round = most_of(room->last_round, round->number);
}

Table *round_add_table(Room *room, const Study *study, int dots)
{
    Round *round = room->round;
    ARRAY_PUSH(round->tables, (Table){.study = *study, .dots = dots});
    if (round->tables.count <= DEAL_HANDS_MAX)
        ARRAY_PUSH(room->match.dealt, hand_key(&study->puzzle.hand));
    return &round->tables.items[round->tables.count - 1];
}

Table *round_table_of(const Seat *seat)
{
    const Round *round = seat->room->round;
    if (round == NULL || seat->play.table < 1 || (size_t)seat->play.table > round->tables.count)
        return NULL;
    return &round->tables.items[seat->play.table - 1];
}

void round_face(Seat *seat)
{
    Table *table = round_table_of(seat);
    if (table != NULL && !seat->play.faced && round_is_open(seat->room)) {
        seat->play.faced = true;
        table->faced++;
    }
}

void round_tally(Seat *seat, int step)
{
    Table *table = round_table_of(seat);
    if (table == NULL)
        return;
    table->present += step;
    table->unsolved += seat->play.solved ? 0 : step;
    table->votes += seat->play.voted ? step : 0;
    table->unsolved_votes += seat->play.voted && !seat->play.solved ? step : 0;
    round_face(seat);
}

void round_gather(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        Table *table = round_table_of(seat);
        if (table == NULL)
            continue;
        if (room->round->at_tables)
            ARRAY_PUSH(table->seats, seat);
        if (seat->links != NULL)
            round_tally(seat, +1);
    }
}

void round_admit(Seat *seat)
{
    Room *room = seat->room;
    if (room->round == NULL || round_table_of(seat) != NULL)
        return;
    if (!room->round->at_tables) {
        seat->play.table = 1;
    } else if (room->phase != PHASE_OVER && room->match.knockout < KNOCKOUT_SEMIFINAL) {
        assert(room->round->tables.items != NULL);
        seat->play.table = seat->entrant.table = seating_table_for(seat);
        ARRAY_PUSH(room->round->tables.items[seat->play.table - 1].seats, seat);
        journal_entrant(seat);
    }
}

bool round_is_open(const Room *room)
{
    return room->round != NULL && room->round->outcome == OUTCOME_OPEN;
}

Round *round_find(const Room *room, int64_t number)
{
    Round *round = room->round;
    while (round != NULL && round->number != number)
        round = round->older;
    return round;
}

int64_t round_elapsed(const Room *room)
{
    const Round *round = room->round;
    bool running = round->running_since != GAME_NEVER;
    return round->banked_ms + (running ? room->game->now - round->running_since : 0);
}

void round_start_clock(Room *room)
{
    room->round->running_since = room->game->now;
    room->phase = PHASE_ROUND;
    room->stale |= STALE_STATE;
}

void round_stop_clock(Room *room)
{
    room->round->banked_ms = round_elapsed(room);
    room->round->running_since = GAME_NEVER;
}

int64_t round_limit_for(const Seat *seat)
{
    int64_t limit_ms = seat->room->round->limit_ms;
    return limit_ms == 0 ? GAME_NEVER : limit_ms + 1000 * (int64_t)seat->more_seconds;
}

void round_retime(Room *room)
{
    room->stale |= STALE_STATE;
    for (size_t i = 0; i < room->seats.count; i++)
        if (room->seats.items[i]->more_seconds > 0)
            seat_touch(room->seats.items[i]);
    if (round_is_open(room)) {
        journal_round(room);
        round_review(room);
    }
}

int64_t round_deadline(const Room *room)
{
    const Round *round = room->round;
    if (room->phase != PHASE_ROUND || round->review_ms == GAME_NEVER)
        return GAME_NEVER;
    return round->running_since + (round->review_ms - round->banked_ms);
}

void round_touch_table(Room *room, Table *table)
{
    table->stale = true;
    room->stale |= room->round->at_tables ? STALE_TABLES | STALE_PROGRESS : STALE_STATE;
}

void round_finish_table(Room *room, Table *table, Seat *winner)
{
    if (table->hold.seat != NULL)
        seat_touch(table->hold.seat);
    table->finished = true;
    table->winner = winner;
    table->hold.seat = NULL;
    round_touch_table(room, table);
}

/* Most of those who are still working must agree too, or the quicker half could take their time
 * away. But an untimed round has no other way past a player who is idle. */
int round_votes_needed(const Round *round, const Table *table)
{
    int lacking = round->limit_ms > 0 ? table->unsolved / 2 + 1 - table->unsolved_votes : 0;
    return (int)most_of(table->present / 2 + 1, lacking > 0 ? table->votes + lacking : 0);
}

bool round_was_skipped_at(const Table *table)
{
    return table->finished && table->winner == NULL;
}

static bool could_still_solve(const Seat *seat)
{
    const Table *table = round_table_of(seat);
    return table != NULL && !table->finished && !seat->play.solved;
}

/* Whether the round has just been resumed, and someone who was playing it is not back yet. */
static bool is_regrouping(const Room *room)
{
    if (round_elapsed(room) >= room->round->regroup_ms)
        return false;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        if (seat->status == SEAT_ACTIVE && seat->links == NULL &&
            seat->left_in_round == room->last_round && could_still_solve(seat))
            return true;
    }
    return false;
}

/* When time is up for the last connected player who could still solve. */
static int64_t closing_ms(const Room *room)
{
    int64_t limit_ms = room->round->limit_ms;
    if (limit_ms == 0)
        return GAME_NEVER;
    if (round_elapsed(room) < limit_ms)
        return limit_ms;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        /* Someone who has only just dropped may be reloading. */
        bool here = seat->links != NULL || room->settle_at != GAME_NEVER;
        if (here && could_still_solve(seat))
            limit_ms = most_of(limit_ms, round_limit_for(seat));
    }
    return limit_ms;
}

/* Why a round closes that nobody plays any longer. At tables, where others may still be playing,
 * a decoy is a card like any other and is not replaced. */
static Outcome early_outcome(const Round *round)
{
    const Table *table = &round->tables.items[0];
    if (round->at_tables)
        return round->solved > 0 ? OUTCOME_SOLVED : OUTCOME_SKIPPED;
    if (round_was_skipped_at(table))
        return OUTCOME_SKIPPED;
    return table->study.solvable ? OUTCOME_SOLVED : OUTCOME_CALLED;
}

void round_review(Room *room)
{
    if (room->phase != PHASE_ROUND)
        return;
    Round *round = room->round;
    bool playing = false, begun = round->solved > 0;
    int64_t hold_ms = GAME_NEVER;
    for (size_t i = 0; i < round->tables.count; i++) {
        Table *table = &round->tables.items[i];
        buzzer_expire(room, table);
        if (!table->finished && table->votes >= round_votes_needed(round, table))
            round_finish_table(room, table, NULL);
        if (table->hold.seat != NULL)
            hold_ms = least_of(hold_ms, table->hold.due_ms);
        playing |= !table->finished && table->unsolved > 0;
        begun |= table->finished;
    }

    /* A round in which nothing has happened yet is not over just because the room is empty. */
    bool done = begun && !playing;
    int64_t close_ms = closing_ms(room);
    bool time_up = round_elapsed(room) >= close_ms;
    if (done && !is_regrouping(room)) {
        round_close(room, early_outcome(round));
    } else if (time_up && hold_ms == GAME_NEVER) {
        round_close(room, OUTCOME_TIME);
    } else {
        round->review_ms = time_up ? hold_ms : least_of(close_ms, hold_ms);
        if (done)
            round->review_ms = least_of(round->review_ms, round->regroup_ms);
    }
}

/* Their `you` tells of bonuses, time or a claim, all of which end with the round. */
static void touch_those_with_offers(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        const Table *table = round_table_of(seat);
        if (table != NULL && ((seat->play.solved && room->rules.bonus) || seat->more_seconds > 0 ||
                              table->hold.seat == seat))
            seat_touch(seat);
    }
}

void round_close(Room *room, Outcome outcome)
{
    if (!round_is_open(room))
        return;
    Round *round = room->round;
    round_stop_clock(room);
    round->outcome = outcome;
    touch_those_with_offers(room);
    for (size_t i = 0; i < round->tables.count; i++)
        round->tables.items[i].hold.seat = NULL;
    rating_update(room);
    journal_round(room);
    journal_hands(room);
    match_reveal(room);
    publish_answers(room);
}
