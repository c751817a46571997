#include "server/game/flow/dealer.h"

#include <inttypes.h>
#include <stdio.h>

#include "server/game/flow/phase.h"
#include "server/game/people/room.h"
#include "server/game/rules/absence.h"
#include "server/game/rules/knockout.h"
#include "server/game/rules/levels.h"
#include "server/game/rules/match.h"
#include "server/game/rules/round.h"
#include "server/game/rules/seating.h"
#include "server/game/rules/sprint.h"
#include "server/game/state/job.h"
#include "server/game/state/journal.h"
#include "server/game/views/publish.h"

enum { DECOY_ONE_IN = 5, ENDLESS_RISE_TURNS = 10, SPARE_HANDS = 4 };

/* A called decoy is replaced, so it uses up no turn. */
static int next_turn(const Room *room, bool anew)
{
    if (anew)
        return room->settings.practice && !mode_of(room->settings.mode)->own_pace ? 0 : 1;
    return room->match.turn + (room->round->outcome != OUTCOME_CALLED);
}

int dealer_dots(int difficulty)
{
    bool graded = difficulty >= DIFFICULTY_EASY && difficulty <= DIFFICULTY_HARD;
    return graded ? 1 + difficulty - DIFFICULTY_EASY : 0;
}

static int dots_for(const Settings *settings, int turn)
{
    if (turn == 0)
        return 1;
    if (settings->difficulty != DIFFICULTY_RISING)
        return dealer_dots(settings->difficulty);
    int turns = settings->rounds > 0 ? settings->rounds : ENDLESS_RISE_TURNS;
    return (int)least_of(3, 1 + 3 * (turn - 1) / turns);
}

/* The same cards with another target are another of the teacher's hands. */
static uint64_t key_of(const ListedHand *own)
{
    uint64_t key = hand_key(&own->hand);
    return own->has_target ? hash_pair(key, (uint64_t)own->target) : key;
}

static bool was_dealt(const Match *match, uint64_t key)
{
    for (size_t i = 0; i < match->dealt.count; i++)
        if (match->dealt.items[i] == key)
            return true;
    return false;
}

static bool next_own_hand(const Room *room, bool anew, ListedHand *own)
{
    for (int i = 0; i < room->settings.hands.count; i++) {
        *own = hand_list_unpack(&room->settings.hands.items[i]);
        if (anew || !was_dealt(&room->match, key_of(own)))
            return true;
    }
    return false;
}

/* Seating comes later, so this is the most tables that it could need, and a few for arrivals. */
static int hands_wanted(const Room *room, bool anew)
{
    const Settings *settings = &room->settings;
    if (!anew && room->match.knockout >= KNOCKOUT_SEMIFINAL)
        return seating_count(room);
    if (!mode_of(settings->mode)->at_tables)
        return 1;
    int smallest = settings->seating == SEATING_GROUP ? 2 : settings->table_size;
    int64_t tables = most_of(seating_count(room), seating_tables_for(room->online, smallest));
    return (int)least_of(DEAL_HANDS_MAX, tables + SPARE_HANDS);
}

/* The levels that the next round needs hands for, as a Job takes them; 0 if it is not dealt from
 * the ladder. */
static unsigned levels_wanted(const Room *room, bool anew)
{
    const Settings *settings = &room->settings;
    bool in_finals = !anew && room->match.knockout >= KNOCKOUT_SEMIFINAL;
    const Mode *mode = mode_of(in_finals ? MODE_TABLES : settings->mode);
    if (mode->own_pace)
        return levels_present(room);
    if (settings->levels && !mode->contest)
        return levels_of_bands();
    if (settings->difficulty != DIFFICULTY_ADAPTIVE)
        return 0;
    return levels_for_class(room, in_finals ? knockout_is_in_stage : NULL);
}

Job *dealer_job(Room *room, bool anew, const ListedHand *given)
{
    const Settings *settings = &room->settings;
    int turn = next_turn(room, anew);
    bool own_pace = mode_of(settings->mode)->own_pace;
    ListedHand own = given != NULL ? *given : (ListedHand){0};
    bool chosen = own.hand.count > 0 ||
                  (!own.has_target && !own_pace && turn > 0 && next_own_hand(room, anew, &own));
    Job *job = job_under(room->game, chosen ? JOB_STUDY : JOB_DEAL, settings);
    if (chosen) {
        ARRAY_PUSH(job->own, own);
        return job;
    }
    if (given != NULL && given->has_target)
        job->rules.target = given->target;
    job->rules.dots = dots_for(settings, turn);
    job->rules.impossible = settings->decoys && turn > 0 && rng_below(&job->rng, DECOY_ONE_IN) == 0;
    job->wanted = own_pace ? SPRINT_BATCH : hands_wanted(room, anew);
    job->levels = levels_wanted(room, anew);
    if (job->levels != 0) {
        job->kind = JOB_LADDER;
        job->rules.impossible = false;
    }
    for (size_t i = 0; !anew && i < room->match.dealt.count; i++)
        ARRAY_PUSH(job->avoid, room->match.dealt.items[i]);
    for (int i = 0; turn == 0 && i < settings->hands.count; i++) {
        own = hand_list_unpack(&settings->hands.items[i]);
        ARRAY_PUSH(job->avoid, hand_key(&own.hand));
    }
    return job;
}

Phrase dealer_impossible(const Puzzle *puzzle)
{
    char cards[HAND_TEXT_SIZE];
    hand_format(&puzzle->hand, cards);
    return PHRASE("error.unsolvable", cards, puzzle->target);
}

bool dealer_accepts(const Settings *settings, const Job *job, Code *code, Phrase *why)
{
    if (job->studies.count == 0) {
        *code = CODE_NO_HAND;
        *why = job->problem;
        return false;
    }
    if (!job->studies.items[0].solvable &&
        (!settings->decoys || mode_of(settings->mode)->own_pace)) {
        *code = CODE_UNSOLVABLE;
        *why = dealer_impossible(&job->studies.items[0].puzzle);
        return false;
    }
    return true;
}

static void take_rules(Room *room, const Job *job)
{
    Settings *rules = &room->rules;
    *rules = room->settings;
    rules->hands.count = 0;
    /* The settings may have changed while the hands were being found. */
    rules->target = (int)job->rules.target;
    rules->edition = (int)job->rules.topic.edition;
    rules->operators = job->rules.topic.banned;
    rules->times_tables = job->rules.topic.tables;
    if (room->match.knockout >= KNOCKOUT_SEMIFINAL)
        rules->mode = MODE_TABLES;
    const Mode *mode = mode_of(rules->mode);
    rules->knockout &= mode->at_tables;
    /* A hand that the teacher chose is everyone's, and is shown. */
    rules->levels &= job->kind == JOB_LADDER && !mode->contest && !mode->own_pace;
    rules->decoys &= job->kind != JOB_LADDER && !mode->own_pace;
    rules->bonus &= !mode->contest && !mode->own_pace;
    rules->buzzer &= mode->contest;
    rules->preview &= !rules->buzzer && !rules->sums;
}

/* Dots would give a decoy away if it had none. */
static int decoy_dots(Room *room, int turn)
{
    int dots = dots_for(&room->rules, turn);
    return dots > 0 ? dots : 1 + (int)rng_below(&room->game->rng, 3);
}

/* Once every hand has been dealt, the match starts on them again. The teacher's own stay done. */
static void forget_dealt(Room *room)
{
    room->match.dealt.count = 0;
    for (int i = 0; i < room->settings.hands.count; i++) {
        ListedHand own = hand_list_unpack(&room->settings.hands.items[i]);
        ARRAY_PUSH(room->match.dealt, key_of(&own));
    }
}

static void lay_deals(Room *room, const Job *job, int count)
{
    const Study *studies = job->studies.items;
    int dots = studies[0].solvable ? studies[0].dots : decoy_dots(room, room->round->turn);
    if (job->repeats && room->round->turn > 0)
        forget_dealt(room);
    for (size_t i = 0; i < (size_t)count; i++) {
        size_t which = i % job->studies.count;
        int level = job_level_of(job, which);
        journal_hand(round_add_deal(room->round, &studies[which],
                                    level != 0 ? studies[which].dots : dots, level));
    }
    round_gather(room);
}

/* Cards that the teacher gave are everyone's first hand. The rest are served as the clock starts.
 */
static void stock_sprint(Room *room, const Job *job)
{
    sprint_stock(room, job);
    for (size_t i = 0; job->kind == JOB_STUDY && i < room->seats.count; i++)
        if (room->seats.items[i]->links != NULL)
            sprint_deal(room->seats.items[i], &job->studies.items[0], 0);
}

static void announce(Room *room)
{
    const Round *round = room->round;
    if (round_hides_hands(round)) {
        room_notice(room->game, room,
                    round->mode->own_pace ? PHRASE("notice.sprint")
                                          : PHRASE("notice.levels", round->turn));
        return;
    }
    const Puzzle *puzzle = &round->deals.items[0].study.puzzle;
    char cards[HAND_TEXT_SIZE + sizeof " = " + NUMBER_TEXT_SIZE];
    size_t length = hand_format(&puzzle->hand, cards);
    if (edition_deals_target(puzzle->edition) || puzzle->target != room->settings.target)
        snprintf(cards + length, sizeof cards - length, " = %" PRId64, puzzle->target);
    if (round->turn == 0)
        room_notice(room->game, room, PHRASE("notice.practice", cards));
    else if (round->deals.count > 1)
        room_notice(room->game, room, PHRASE("notice.tables", round->turn, round->deals.count));
    else
        room_notice(room->game, room, PHRASE("notice.round", round->turn, cards));
}

/* Whether the last round's tables, if it had any, were laid as the settings now ask. */
static bool keeps_tables(const Room *room)
{
    const Settings *last = &room->rules, *next = &room->settings;
    return room->match.stage > 0 && mode_of(last->mode)->at_tables &&
           last->table_size == next->table_size && last->seating == next->seating;
}

void dealer_open(Room *room, bool anew, const Job *job)
{
    phase_close_round(room, OUTCOME_HOST);
    if (anew) {
        phase_end_match(room);
        match_begin(room);
    }
    bool afresh = !keeps_tables(room);
    take_rules(room, job);
    RoundFact plan = {
        .number = room->last_round + 1,
        .match = room->match.id,
        .turn = next_turn(room, anew),
        .target = job->studies.items[0].puzzle.target,
        .stage = room->match.stage,
        .opened_at = room->game->date,
        .limit_ms = 1000 * (int64_t)room->rules.seconds,
    };
    match_enrol_present(room, plan.number);
    int tables = room->rules.levels ? BAND_COUNT : 1;
    if (mode_of(room->rules.mode)->at_tables) {
        tables =
            knockout_seat(room, &plan) ? seating_count(room) : seating_arrange(room, &plan, afresh);
        absence_note_deal(room);
    }

    round_begin(room, &plan);
    journal_round(room);
    if (room->round->mode->own_pace)
        stock_sprint(room, job);
    else
        lay_deals(room, job, tables);
    phase_start_clock(room);
    journal_room(room, false);
    announce(room);
    publish_deal(room);
    phase_review(room);
}
