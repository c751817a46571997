#include "server/game/rules/round.h"

#include <assert.h>

#include "server/game/people/seat.h"
#include "server/game/rules/absence.h"
#include "server/game/rules/attempt.h"
#include "server/game/rules/buzzer.h"
#include "server/game/rules/chairs.h"
#include "server/game/rules/deal.h"
#include "server/game/rules/levels.h"
#include "server/game/rules/rating.h"
#include "server/game/rules/sprint.h"
#include "server/game/state/journal.h"

static void free_deals(Round *round)
{
    for (size_t i = 0; i < round->deals.count; i++) {
        free(round->deals.items[i].seats.items);
        free(round->deals.items[i].finds.items);
    }
    for (int level = 0; round->stocks != NULL && level <= LEVEL_MOST; level++)
        free(round->stocks[level].hands.items);
    free(round->stocks);
    round->stocks = NULL;
    free(round->deals.items);
    round->deals.items = NULL;
    round->deals.count = round->deals.capacity = 0;
}

void round_free(Round *round)
{
    while (round != NULL) {
        Round *older = round->older;
        free_deals(round);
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
    free_deals(previous);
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

/* Keeps count of turns and stages. */
static void count_round(Room *room, const RoundFact *fact)
{
    Match *match = &room->match;
    if (fact->stage != match->stage) {
        match->stage = (int)fact->stage;
        match->stage_turns = match->sudden_deaths = 0;
        for (size_t i = 0; i < room->seats.count; i++)
            room->seats.items[i]->entrant.stage_score = 0;
    }
    if (match->first_round == 0)
        match->first_round = fact->number;
    match->stage_turns += fact->turn != match->turn;
    match->sudden_deaths += fact->sudden_death;
    match->turn = (int)fact->turn;
    match->knockout = knockout_named(fact->knockout);
    room->standings.fresh = false;
}

void round_give_turn_back(Room *room)
{
    room->match.turn--;
    room->match.stage_turns--;
    room->match.sudden_deaths -= room->round->sudden_death;
}

static Sharing sharing_under(const Settings *rules)
{
    const Mode *mode = mode_of(rules->mode);
    if (mode->own_pace)
        return SHARED_BY_NONE;
    return mode->at_tables ? SHARED_BY_TABLE : rules->levels ? SHARED_BY_BAND : SHARED_BY_ROOM;
}

/* Past qualifying, the absent stay at their table, for nobody else can have their chair. */
static bool plays_at_own_table(const Round *round, const Entrant *entrant)
{
    return entrant->sits_out != round->number &&
           (entrant->away_since == 0 || round->room->match.knockout >= KNOCKOUT_SEMIFINAL);
}

/* Where a seat sits, but for a late arrival at tables. In a sprint it gets a place with its first
 * hand. */
static int table_for(const Round *round, const Seat *seat)
{
    switch (round->sharing) {
    case SHARED_BY_TABLE:
        return plays_at_own_table(round, &seat->entrant) ? seat->entrant.table : 0;
    case SHARED_BY_BAND:
        return levels_band_of(seat);
    default:
        return round->sharing == SHARED_BY_ROOM;
    }
}

void round_begin(Room *room, const RoundFact *fact)
{
    Round *round = memory_new(1, sizeof *round);
    *round = (Round){
        .room = room,
        .older = room->round,
        .mode = mode_of(room->rules.mode),
        .sharing = sharing_under(&room->rules),
        .number = fact->number,
        .match = fact->match,
        .opened_at = fact->opened_at,
        .target = fact->target,
        .turn = (int)fact->turn,

        .sudden_death = fact->sudden_death,
        .outcome = outcome_named(fact->outcome),
        .clock = {fact->limit_ms, fact->elapsed_ms, GAME_NEVER},
    };
    if (round->mode->own_pace)
        round->stocks = memory_new(LEVEL_MOST + 1, sizeof *round->stocks);
    if (round->older != NULL)
        drop_old_rounds(round->older);
    room->round = round;
    count_round(room, fact);

    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        seat->play = (Play){.table = table_for(round, seat)};
        seat->entrant.feats_before_round = seat->entrant.feats;
        seat_touch(seat);
    }
    if (round->outcome == OUTCOME_REPLAYED)
        round_give_turn_back(room);
    room->stale |= round->older != NULL && round->older->dropped_at_once > 0 ? STALE_CONSOLE : 0;
    room->last_round = most_of(room->last_round, round->number);
}

Deal *round_add_deal(Round *round, const Study *study, int dots, int level)
{
    int table = (int)round->deals.count + 1;
    ARRAY_PUSH(round->deals, (Deal){round, round->number, &round->clock, .table = table,
                                    .level = level, .study = *study, .dots = dots});
    uint64_t key = hand_key(&study->puzzle.hand);
    if (table <= DEAL_HANDS_MAX)
        ARRAY_PUSH(round->room->match.dealt, key);
    if (table == 1)
        ARRAY_PUSH(round->room->match.dealt, hash_pair(key, (uint64_t)study->puzzle.target));
    return &round->deals.items[table - 1];
}

void round_gather(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        Deal *deal = deal_of(seat);
        if (deal == NULL || room->round->mode->own_pace)
            continue;
        if (room->round->sharing != SHARED_BY_ROOM)
            ARRAY_PUSH(deal->seats, seat);
        if (seat->links != NULL)
            deal_note_presence(seat);
    }
}

/* A table that is opened during a round gets the last one's hand, which is still secret. */
static void admit_to_table(Seat *seat)
{
    Round *round = seat->room->round;
    assert(round->deals.items != NULL);
    int table = chairs_find(seat);
    if ((size_t)table > round->deals.count && round->outcome == OUTCOME_OPEN) {
        Deal last = round->deals.items[round->deals.count - 1];
        journal_hand(round_add_deal(round, &last.study, last.dots, last.level));
    }
    seat->play.table = seat->entrant.table = (size_t)table <= round->deals.count ? table : 0;
    if (seat->play.table != 0)
        ARRAY_PUSH(deal_of(seat)->seats, seat);
    journal_entrant(seat);
}

void round_admit(Seat *seat)
{
    Room *room = seat->room;
    if (room->phase != PHASE_OVER)
        absence_end(seat);
    if (room->round == NULL || deal_of(seat) != NULL)
        return;
    if (!room->round->mode->at_tables) {
        seat->play.table = table_for(room->round, seat);
        if (room->round->sharing == SHARED_BY_BAND)
            ARRAY_PUSH(deal_of(seat)->seats, seat);
    } else if (room->phase != PHASE_OVER && room->match.knockout < KNOCKOUT_SEMIFINAL &&
               seat->entrant.sits_out != room->round->number) {
        admit_to_table(seat);
    }
}

void round_move(Seat *seat, int table)
{
    Entrant *entrant = &seat->entrant;
    Deal *deal = deal_of(seat);
    /* Only a play would tell a restart where they sat in this round. */
    if (round_is_open(seat->room) && !seat->play.faced &&
        plays_at_own_table(seat->room->round, entrant)) {
        if (seat->links != NULL)
            deal_tally(seat, -1);
        if (deal != NULL)
            ARRAY_REMOVE(deal->seats, seat);
        seat->play.table = 0;
        entrant->sits_out = seat->room->round->number;
    }
    entrant->table = table;
    if (seat->room->match.knockout == KNOCKOUT_SEMIFINAL)
        entrant->semifinal_table = table;
    journal_entrant(seat);
    seat_touch(seat);
    seat->room->stale |= STALE_STATE;
}

bool round_is_open(const Room *room)
{
    return room->round != NULL && room->round->outcome == OUTCOME_OPEN;
}

Round *round_find(const Room *room, int64_t number)
{
    Round *round = room->round;
    while (round != NULL && round->number > number)
        round = round->older;
    return round != NULL && (round->number == number || round->mode->own_pace) ? round : NULL;
}

int64_t round_elapsed(const Room *room)
{
    return stopwatch_read(&room->round->clock, room->game->now);
}

int64_t round_deadline(const Room *room)
{
    const Round *round = room->round;
    if (room->phase != PHASE_ROUND || round->review_ms == GAME_NEVER)
        return GAME_NEVER;
    return round->clock.running_since + (round->review_ms - round->clock.banked_ms);
}

void round_note_overdue(Room *room)
{
    for (size_t i = 0; room->round->mode->own_pace && i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        const Deal *deal = deal_of(seat);
        if (deal != NULL && deal_is_in_play(deal) && !seat->play.overdue &&
            deal_age(deal) >= SKILL_PATIENCE_MS) {
            seat->play.overdue = true;
            seat_touch_row(seat);
        }
    }
}

static bool could_still_solve(const Seat *seat)
{
    const Deal *deal = deal_of(seat);
    if (seat->room->round->mode->own_pace)
        return seat->entrant.first_round != 0 && !sprint_is_finished(seat);
    return deal != NULL && deal->outcome == OUTCOME_OPEN && !seat->play.solved;
}

/* Whether the round has just been resumed, and someone who was playing it is not back yet. */
static bool is_regrouping(const Room *room)
{
    if (round_elapsed(room) >= room->round->regroup_ms)
        return false;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        if (seat->status == SEAT_ACTIVE && seat->links == NULL &&
            seat->left_in_round >= room->round->number && could_still_solve(seat))
            return true;
    }
    return false;
}

/* When time is up for the last connected player who could still solve. */
static int64_t closing_ms(const Room *room)
{
    int64_t limit_ms = room->round->clock.limit_ms;
    if (limit_ms == 0)
        return GAME_NEVER;
    if (round_elapsed(room) < limit_ms)
        return limit_ms;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        /* Someone who has only just dropped may be reloading. */
        bool here = seat->links != NULL || room->settle_at != GAME_NEVER;
        if (here && could_still_solve(seat))
            limit_ms = most_of(limit_ms, room->round->clock.limit_ms +
                                             1000 * (int64_t)seat->profile->more_seconds);
    }
    return limit_ms;
}

/* Why a round closes that nobody plays any longer. At tables, where others may still be playing,
 * a decoy is a card like any other and is not replaced. */
static Outcome early_outcome(const Round *round)
{
    if (round->mode->own_pace)
        return OUTCOME_SOLVED;
    Outcome own = round->deals.items[0].outcome;
    if (round->sharing == SHARED_BY_ROOM && own != OUTCOME_OPEN)
        return own;
    return round->solved > 0 ? OUTCOME_SOLVED : OUTCOME_SKIPPED;
}

/* A table that has finished may wait long for the others, and its results are known now. */
static void record_if_finished(Deal *deal)
{
    if (deal->outcome == OUTCOME_OPEN || deal->recorded)
        return;
    deal->recorded = true;
    for (size_t i = 0; i < deal->seats.count; i++) {
        deal_end_play(deal->seats.items[i]);
        seat_touch_row(deal->seats.items[i]);
    }
}

Outcome round_review(Room *room)
{
    Round *round = room->round;
    bool playing = false, begun = false;
    int64_t hold_ms = GAME_NEVER;
    for (size_t i = 0; !round->mode->own_pace && i < round->deals.count; i++) {
        Deal *deal = &round->deals.items[i];
        buzzer_expire(deal);
        if (deal->outcome == OUTCOME_OPEN && deal->votes >= deal_votes_needed(deal))
            deal_finish(deal, OUTCOME_SKIPPED, NULL);
        record_if_finished(deal);
        if (deal->hold.seat != NULL)
            hold_ms = least_of(hold_ms, deal->hold.due_ms);
        playing |= deal->outcome == OUTCOME_OPEN && deal->unsolved > 0;
        begun |= deal->outcome != OUTCOME_OPEN || deal->solved > 0;
    }

    for (size_t i = 0; round->mode->own_pace && !playing && i < room->seats.count; i++) {
        bool finished = sprint_is_finished(room->seats.items[i]);
        /* Someone who has only just dropped may be reloading. */
        playing = !finished &&
                  (room->seats.items[i]->links != NULL ||
                   (room->settle_at != GAME_NEVER && could_still_solve(room->seats.items[i])));
        begun |= finished;
    }

    /* A round in which nothing has happened yet is not over just because the room is empty. */
    bool done = begun && !playing;
    int64_t close_ms = closing_ms(room);
    bool time_up = round_elapsed(room) >= close_ms;
    if (done && !is_regrouping(room))
        return early_outcome(round);
    if (time_up && hold_ms == GAME_NEVER)
        return OUTCOME_TIME;
    round->review_ms = time_up ? hold_ms : least_of(close_ms, hold_ms);
    if (done)
        round->review_ms = least_of(round->review_ms, round->regroup_ms);
    return OUTCOME_OPEN;
}

/* Their `you` tells of bonuses, time or a claim, all of which end with the round. */
static void touch_those_with_offers(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        const Deal *deal = deal_of(seat);
        if (deal != NULL &&
            (room->round->mode->own_pace || (seat->play.solved && room->rules.bonus) ||
             seat->profile->more_seconds > 0 || deal->hold.seat == seat))
            seat_touch(seat);
    }
}

static bool is_nearer(const Play *play, const Seat *rival)
{
    if (rival == NULL || play->distance != rival->play.distance)
        return rival == NULL || play->distance < rival->play.distance;
    return play->nearest->fact.seq < rival->play.nearest->fact.seq;
}

/* In a contest, a card that nobody has taken goes to whoever came nearest, and of those the first.
 */
static void award_the_nearest(Room *room)
{
    size_t count = room->round->deals.count;
    Seat **nearest = memory_new(count, sizeof(Seat *));
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        const Deal *deal = deal_of(seat);
        if (deal != NULL && deal->outcome == OUTCOME_OPEN && seat->play.nearest != NULL &&
            seat->status != SEAT_REMOVED && is_nearer(&seat->play, nearest[deal->table - 1]))
            nearest[deal->table - 1] = seat;
    }
    for (size_t i = 0; i < count; i++) {
        if (nearest[i] == NULL)
            continue;
        const AttemptFact *answer = &nearest[i]->play.nearest->fact;
        attempt_record(nearest[i], (AttemptFact){.kind = "bell",
                                                 .expr = answer->expr,
                                                 .result = result_name(RESULT_NEAREST),
                                                 .value = answer->value,
                                                 .points = attempt_points(nearest[i], AWARD_CARD)});
    }
    free(nearest);
}

void round_close(Room *room, Outcome outcome)
{
    Round *round = room->round;
    stopwatch_stop(&round->clock, room->game->now);
    if (round->mode->contest)
        award_the_nearest(room);
    round->outcome = outcome;
    touch_those_with_offers(room);
    for (size_t i = 0; i < round->deals.count; i++)
        round->deals.items[i].hold.seat = NULL;
    if (!round_hides_hands(round) && (outcome == OUTCOME_TIME || round->solved > 0))
        rating_update(room);
    for (size_t i = 0; i < room->seats.count; i++) {
        deal_end_play(room->seats.items[i]);
        seat_touch_row(room->seats.items[i]);
    }
    journal_round(room);
}
