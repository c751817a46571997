#include "server/game/rules/sprint.h"

#include <string.h>

#include "server/game/people/seat.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/levels.h"
#include "server/game/state/job.h"
#include "server/game/state/journal.h"

enum {
    PLAYERS_A_USE = 32, /* a hand is dealt once, and once more for so many players in the room */
    AVOIDED_MAX = 256,  /* of the hands that were stocked last */
};

bool sprint_is_finished(const Seat *seat)
{
    const Room *room = seat->room;
    const Deal *deal = deal_of(seat);
    bool no_more = (room->rules.rounds > 0 && deal != NULL && deal->turn >= room->rules.rounds) ||
                   room->last_round - room->round->number >= SPRINT_HANDS_MAX;
    return deal != NULL && deal->outcome != OUTCOME_OPEN && no_more;
}

static uint64_t key_of(const Study *study)
{
    return hash_pair(hand_key(&study->puzzle.hand), (uint64_t)study->puzzle.target);
}

Deal *sprint_lay(Seat *seat, const Study *study, int table, int level, int64_t opened_ms)
{
    Room *room = seat->room;
    Round *round = room->round;
    if (seat->play.table == 0) {
        ARRAY_PUSH(round->deals, (Deal){0});
        seat->play.table = (int)round->deals.count;
        ARRAY_PUSH(deal_of(seat)->seats, seat);
    }
    Deal *deal = deal_of(seat);
    Deal next = {
        round, round->number + table, &round->clock,   opened_ms,           table,
        level, deal->turn + 1,        .study = *study, .dots = study->dots, .seats = deal->seats};
    memcpy(next.recent, deal->recent, sizeof next.recent);
    next.recent[next.turn % RECENT_HANDS] = key_of(study);
    free(deal->finds.items);
    *deal = next;
    seat->play = (Play){.table = seat->play.table};
    room->last_round = most_of(room->last_round, deal->number);
    return deal;
}

void sprint_deal(Seat *seat, const Study *study, int level)
{
    const Room *room = seat->room;
    const Round *round = room->round;
    int table = (int)(room->last_round + 1 - round->number);
    Deal *deal =
        sprint_lay(seat, study, table, level, stopwatch_read(&round->clock, room->game->now));
    journal_hand(deal);
    deal_note_presence(seat);
    deal_touch(deal);
    seat_touch(seat);
}

static void order_more(Room *room, int level)
{
    Stock *stock = &room->round->stocks[level];
    if (stock->coming != NULL || stock->dry)
        return;
    Job *job = job_under(room->game, JOB_LADDER, &room->rules);
    job->levels = 1u << level;
    job->wanted = SPRINT_BATCH;
    size_t count = room->match.dealt.count;
    for (size_t i = count > AVOIDED_MAX ? count - AVOIDED_MAX : 0; i < count; i++)
        ARRAY_PUSH(job->avoid, room->match.dealt.items[i]);
    stock->coming = job;
    job_start(room->game, job);
}

static bool has_just_had(const Seat *seat, const Study *study)
{
    const Deal *deal = deal_of(seat);
    uint64_t key = key_of(study);
    for (int i = 0; deal != NULL && i < RECENT_HANDS; i++)
        if (deal->recent[i] == key)
            return true;
    return false;
}

/* A level with few hands must repeat one rather than keep a pupil waiting for ever. */
static StockedHand *choose(const Seat *seat, const Stock *stock)
{
    size_t count = stock->hands.count;
    size_t first = count > 0 ? (size_t)rng_below(&seat->room->game->rng, count) : 0;
    for (size_t i = 0; i < count; i++)
        if (!has_just_had(seat, &stock->hands.items[(first + i) % count].study))
            return &stock->hands.items[(first + i) % count];
    return count > RECENT_HANDS || (stock->dry && count > 0) ? &stock->hands.items[first] : NULL;
}

void sprint_serve(Seat *seat)
{
    Room *room = seat->room;
    const Deal *deal = deal_of(seat);
    if (room->phase != PHASE_ROUND || !room->round->mode->own_pace || seat->links == NULL ||
        (deal != NULL && deal->outcome == OUTCOME_OPEN) || sprint_is_finished(seat))
        return;
    int level = levels_of_seat(seat);
    Stock *stock = &room->round->stocks[level];
    StockedHand *hand = choose(seat, stock);
    if (hand != NULL) {
        sprint_deal(seat, &hand->study, level);
        if (++hand->uses > room->online / PLAYERS_A_USE && !stock->dry)
            *hand = stock->hands.items[--stock->hands.count];
    }
    if (hand == NULL || stock->hands.count < SPRINT_BATCH / 2)
        order_more(room, level);
}

void sprint_serve_all(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++)
        sprint_serve(room->seats.items[i]);
}

void sprint_stock(Room *room, const Job *job)
{
    Match *match = &room->match;
    if (match->dealt.count >= 2 * (size_t)AVOIDED_MAX) {
        memmove(match->dealt.items, match->dealt.items + match->dealt.count - AVOIDED_MAX,
                AVOIDED_MAX * sizeof(uint64_t));
        match->dealt.count = AVOIDED_MAX;
    }
    for (size_t i = 0; i < job->study_levels.count; i++) {
        const Study *study = &job->studies.items[i];
        ARRAY_PUSH(room->round->stocks[job_level_of(job, i)].hands, (StockedHand){*study, 0});
        ARRAY_PUSH(match->dealt, hand_key(&study->puzzle.hand));
    }
}

void sprint_take_job(Room *room, const Job *job)
{
    for (int level = LEVEL_LEAST;
         room->round != NULL && room->round->stocks != NULL && level <= LEVEL_MOST; level++) {
        Stock *stock = &room->round->stocks[level];
        if (stock->coming != job)
            continue;
        stock->coming = NULL;
        stock->dry = job->studies.count == 0;
        if (stock->dry) {
            room->problem = job->problem;
            room->stale |= STALE_CONSOLE;
        }
        sprint_stock(room, job);
        sprint_serve_all(room);
    }
}
