#include "server/game/rules/knockout.h"

#include "server/game/rules/seating.h"
#include "server/game/rules/standings.h"
#include "server/game/state/journal.h"

enum {
    SUDDEN_DEATHS_MAX = 3,
    FORFEIT_AFTER_MS = 60 * 1000, /* a shorter absence is only the Wi-Fi */
    KNOCKOUT_TABLES_MAX = 6,      /* the largest table_size, as their winners share a table */
};

typedef struct {
    Seat *leader;
    int level; /* how many who are still here have the leader's score */
} Lead;

/* It takes a missed round as well as time, or a break with the laptops shut would empty the field.
 */
static bool has_forfeited(const Seat *seat)
{
    const Room *room = seat->room;
    return seat->status == SEAT_REMOVED ||
           (seat->links == NULL && seat->left_in_round < room->last_round &&
            room->game->now - seat->offline_since >= FORFEIT_AFTER_MS);
}

/* Who goes on. Someone who has left keeps no place from those who are here. */
static int by_right_to_advance(const void *a, const void *b)
{
    const Seat *first = *(Seat *const *)a, *second = *(Seat *const *)b;
    int order = order_of(has_forfeited(first), has_forfeited(second));
    return order != 0 ? order : standings_compare(first, second);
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
            lead->level += pass == 1 && !has_forfeited(seat) &&
                           seat->entrant.stage_score == lead->leader->entrant.stage_score;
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

void knockout_bench_the_beaten(Room *room)
{
    Lead leads[KNOCKOUT_TABLES_MAX + 1];
    find_leads(room, leads);
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        const Lead *lead = &leads[seat->play.table <= KNOCKOUT_TABLES_MAX ? seat->play.table : 0];
        if (lead->level < 2 || seat->entrant.stage_score != lead->leader->entrant.stage_score)
            seat->play.table = 0;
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

/* Sends the first of `field` on to a new stage, and takes everyone else's table away. They are
 * dealt to and fro across the tables, so that the best meet last. */
static void advance(Room *room, RoundFact *plan, const SeatList *field, int tables)
{
    Knockout stage = tables > 1 ? KNOCKOUT_SEMIFINAL : KNOCKOUT_FINAL;
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->entrant.table != 0) {
            seat->entrant.table = 0;
            journal_entrant(seat);
        }
    }
    for (int i = 0; i < (int)field->count; i++) {
        Entrant *entrant = &field->items[i]->entrant;
        entrant->table = i / tables % 2 == 0 ? 1 + i % tables : tables - i % tables;
        entrant->reached = stage;
        if (stage == KNOCKOUT_SEMIFINAL)
            entrant->semifinal_table = entrant->table;
        journal_entrant(field->items[i]);
    }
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
    plan->sudden_death = stage_is_played(room) && needs_sudden_death(room);
    if (match->knockout == KNOCKOUT_SEMIFINAL && stage_is_played(room) && !plan->sudden_death)
        end_semifinals(room, plan);
    return true;
}

/* A finalist who is ahead wins even if their device has died since. */
static bool has_better_title(const Seat *seat, const Seat *other)
{
    const Entrant *own = &seat->entrant, *rival = &other->entrant;

    if (own->reached == rival->reached && own->stage_score == rival->stage_score &&
        own->reached == KNOCKOUT_FINAL)
        return by_right_to_advance(&seat, &other) < 0;
    return standings_compare(seat, other) < 0;
}

void knockout_crown(Room *room)
{
    Seat *best = NULL;
    room->match.champion = NULL;
    for (size_t i = 0; room->match.knockout != KNOCKOUT_NONE && i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->entrant.first_round != 0 && seat->status != SEAT_REMOVED &&
            (best == NULL || has_better_title(seat, best)))
            best = seat;
    }
    room->match.champion = best;
    room->standings.fresh = false;
}
