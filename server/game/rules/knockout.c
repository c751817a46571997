#include "server/game/rules/knockout.h"

#include "server/game/people/seat.h"
#include "server/game/rules/absence.h"
#include "server/game/rules/seating.h"
#include "server/game/rules/standings.h"
#include "server/game/state/journal.h"

enum {
    SUDDEN_DEATHS_MAX = 3,
    KNOCKOUT_TABLES_MAX = 6, /* the largest table_size, as their winners share a table */
};

typedef struct {
    Seat *leader;
    int level; /* how many who are still here have the leader's score */
} Lead;

/* Until the match ends, an absence counts before it has been ruled on. */
static bool has_forfeited(const Seat *seat)
{
    Ruling ruling = seat->entrant.ruling;
    return seat->status == SEAT_REMOVED || ruling == RULING_FORFEIT ||
           (ruling == RULING_NONE && seat->room->match.ended_at == 0 && absence_is_long(seat));
}

static bool is_put_through(const Seat *seat)
{
    return seat->entrant.ruling == RULING_THROUGH && seat->status != SEAT_REMOVED;
}

static void rule(Seat *seat, Ruling ruling)
{
    seat->entrant.ruling = ruling;
    journal_entrant(seat);
    seat_touch_row(seat);
}

static void rule_on_absences(Room *room)
{
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->entrant.table != 0 && seat->entrant.ruling == RULING_NONE &&
            absence_is_long(seat))
            rule(seat, RULING_FORFEIT);
    }
}

/* Who goes on. Someone who has left keeps no place from those who are here, but a finalist who is
 * ahead wins even if their device has died since. */
static int by_right_to_advance(const void *a, const void *b)
{
    const Seat *first = *(Seat *const *)a, *second = *(Seat *const *)b;
    bool final = first->room->match.knockout == KNOCKOUT_FINAL;
    const int orders[] = {
        order_of(first->status == SEAT_REMOVED, second->status == SEAT_REMOVED),
        order_of(is_put_through(second), is_put_through(first)),
        final ? order_of(second->entrant.stage_score, first->entrant.stage_score) : 0,
        order_of(has_forfeited(first), has_forfeited(second)),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i] != 0)
            return orders[i];
    return standings_compare(first, second);
}

/* Whether the seat could still take its table from the leader, or is that leader. */
static bool is_level_with(const Seat *seat, const Seat *leader)
{
    return !has_forfeited(seat) && !is_put_through(leader) &&
           seat->entrant.stage_score == leader->entrant.stage_score;
}

/* By table number. */
static void find_leads(const Room *room, Lead leads[KNOCKOUT_TABLES_MAX + 1])
{
    for (int table = 0; table <= KNOCKOUT_TABLES_MAX; table++)
        leads[table] = (Lead){0};
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < room->seats.count; i++) {
            Seat *seat = room->seats.items[i];
            if (seat->entrant.table < 1 || seat->entrant.table > KNOCKOUT_TABLES_MAX)
                continue;
            Lead *lead = &leads[seat->entrant.table];
            if (lead->leader == NULL || by_right_to_advance(&seat, &lead->leader) < 0)
                lead->leader = seat;
            lead->level += pass == 1 && is_level_with(seat, lead->leader);
        }
    }
}

static bool needs_sudden_death(const Room *room)
{
    Lead leads[KNOCKOUT_TABLES_MAX + 1];
    find_leads(room, leads);
    bool tied = false;
    for (int table = 1; table <= KNOCKOUT_TABLES_MAX; table++)
        tied |= leads[table].level > 1;
    return tied && room->match.sudden_deaths < SUDDEN_DEATHS_MAX;
}

/* All but the tied leaders watch a sudden death. */
static void bench_the_beaten(Room *room, int64_t round)
{
    Lead leads[KNOCKOUT_TABLES_MAX + 1];
    find_leads(room, leads);
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->entrant.table < 1 || seat->entrant.table > KNOCKOUT_TABLES_MAX)
            continue;
        const Lead *lead = &leads[seat->entrant.table];
        if (lead->level < 2 || !is_level_with(seat, lead->leader)) {
            seat->entrant.sits_out = round;
            journal_entrant(seat);
        }
    }
}

bool knockout_is_on(const Room *room)
{
    return room->match.knockout >= KNOCKOUT_SEMIFINAL ||
           (mode_of(room->settings.mode)->at_tables && room->settings.knockout);
}

static bool stage_is_played(const Room *room)
{
    return room->match.stage_turns >= room->settings.stage_rounds;
}

bool knockout_has_next(const Room *room)
{
    return room->match.knockout != KNOCKOUT_FINAL || !stage_is_played(room) ||
           needs_sudden_death(room);
}

static void give_place(Seat *seat, Knockout stage, int table)
{
    Entrant *entrant = &seat->entrant;
    entrant->table = table;
    entrant->reached = stage;
    entrant->ruling = RULING_NONE;
    if (stage == KNOCKOUT_SEMIFINAL)
        entrant->semifinal_table = table;
    journal_entrant(seat);
    seat_touch_row(seat);
}

/* Sends the first of `field` on to a new stage, and takes everyone else's table away. They are
 * dealt to and fro across the tables, so that the best meet last. */
static void advance(Room *room, RoundFact *plan, const SeatList *field, int tables)
{
    Knockout stage = tables > 1 ? KNOCKOUT_SEMIFINAL : KNOCKOUT_FINAL;
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->entrant.table != 0 || seat->entrant.ruling != RULING_NONE) {
            seat->entrant.table = 0;
            seat->entrant.ruling = RULING_NONE;
            journal_entrant(seat);
        }
    }
    for (int i = 0; i < (int)field->count; i++)
        give_place(field->items[i], stage,
                   i / tables % 2 == 0 ? 1 + i % tables : tables - i % tables);
    plan->stage++;
    plan->knockout = knockout_name(stage);
}

static void end_qualifying(Room *room, RoundFact *plan)
{
    SeatList field = {0};
    int here = 0, size = room->rules.table_size;
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->entrant.first_round != 0) {
            ARRAY_PUSH(field, seat);
            here += !has_forfeited(seat);
        }
    }
    seat_list_sort(&field, by_right_to_advance);
    int places = (int)least_of(here > 0 ? here : (int64_t)field.count, (int64_t)size * size);
    field.count = (size_t)places;
    advance(room, plan, &field, seating_tables_for(places, size));
    free(field.items);
}

static void end_semifinals(Room *room, RoundFact *plan)
{
    Lead leads[KNOCKOUT_TABLES_MAX + 1];
    Seat *winners[KNOCKOUT_TABLES_MAX];
    SeatList field = {winners, 0, KNOCKOUT_TABLES_MAX};
    find_leads(room, leads);
    for (int table = 1; table <= KNOCKOUT_TABLES_MAX; table++)
        if (leads[table].leader != NULL)
            winners[field.count++] = leads[table].leader;
    advance(room, plan, &field, 1);
}

bool knockout_seat(Room *room, RoundFact *plan)
{
    const Match *match = &room->match;
    if (!knockout_is_on(room))
        return false;
    if (match->knockout < KNOCKOUT_SEMIFINAL) {
        plan->knockout = knockout_name(KNOCKOUT_QUALIFYING);
        if (plan->turn <= room->rules.rounds)
            return false;
        end_qualifying(room, plan);
        return true;
    }
    plan->knockout = knockout_name(match->knockout);
    if (!stage_is_played(room))
        return true;
    rule_on_absences(room);
    plan->sudden_death = needs_sudden_death(room);
    if (plan->sudden_death)
        bench_the_beaten(room, plan->number);
    else if (match->knockout == KNOCKOUT_SEMIFINAL)
        end_semifinals(room, plan);
    return true;
}

bool knockout_is_in_stage(const Seat *seat)
{
    Knockout stage = seat->room->match.knockout;
    return seat->entrant.first_round != 0 &&
           (stage < KNOCKOUT_SEMIFINAL || seat->entrant.reached == stage);
}

bool knockout_bring_back(Seat *seat)
{
    Room *room = seat->room;
    int seated[KNOCKOUT_TABLES_MAX + 1] = {0}, emptiest = 1;
    for (size_t i = 0; i < room->seats.count; i++)
        seated[least_of(room->seats.items[i]->entrant.table, KNOCKOUT_TABLES_MAX)]++;
    for (int table = 2; table <= least_of(seating_count(room), KNOCKOUT_TABLES_MAX); table++)
        emptiest = seated[table] < seated[emptiest] ? table : emptiest;
    if (seated[emptiest] >= SEATED_SHOWN)
        return false;
    if (seat->entrant.first_round == 0)
        seat->entrant.first_round = room->round->number;
    seat->entrant.sits_out = room->round->number;
    give_place(seat, room->match.knockout, emptiest);
    room->standings.fresh = false;
    return true;
}

void knockout_put_through(Seat *seat, bool through)
{
    const Room *room = seat->room;
    /* Past qualifying, a table has one winner. */
    for (size_t i = 0;
         through && room->match.knockout >= KNOCKOUT_SEMIFINAL && i < room->seats.count; i++) {
        Seat *other = room->seats.items[i];
        if (other->entrant.table == seat->entrant.table && other->entrant.ruling == RULING_THROUGH)
            rule(other, RULING_NONE);
    }
    if (through || seat->entrant.ruling == RULING_THROUGH)
        rule(seat, through ? RULING_THROUGH : RULING_NONE);
}

void knockout_crown(Room *room)
{
    Match *match = &room->match;
    bool was_decided = match->champion != NULL;
    Lead leads[KNOCKOUT_TABLES_MAX + 1];
    match->champion = NULL;
    room->standings.fresh = false;
    if (match->knockout != KNOCKOUT_FINAL)
        return;
    if (match->ended_at == 0)
        rule_on_absences(room);
    find_leads(room, leads);
    Seat *best = leads[1].leader;
    if (best != NULL && best->status != SEAT_REMOVED && (was_decided || !needs_sudden_death(room)))
        match->champion = best;
}
