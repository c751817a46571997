#include "server/game/rules/seating.h"

#include <stdlib.h>
#include <string.h>

#include "server/game/rules/rating.h"
#include "server/game/rules/standings.h"
#include "server/game/state/journal.h"

int seating_tables_for(int players, int table_size)
{
    return (int)most_of(1, least_of((players + table_size - 1) / table_size, players / 2));
}

int seating_count(const Room *room)
{
    int64_t count = 1;
    for (size_t i = 0; i < room->seats.count; i++)
        count = most_of(count, room->seats.items[i]->entrant.table);
    return (int)count;
}

/* Cuts a run of seats into even tables after table `last`, and returns the new last. */
static int cut(Seat **seats, size_t count, int table_size, int last)
{
    size_t tables = (size_t)seating_tables_for((int)count, table_size);
    for (size_t i = 0; i < count; i++)
        seats[i]->entrant.table = last + 1 + (int)(i * tables / count);
    return last + (int)tables;
}

static const char *group_of(const Seat *seat)
{
    return seat->pupil != NULL && seat->pupil->group != NULL ? seat->pupil->group : "";
}

static int by_group(const void *a, const void *b)
{
    const Seat *first = *(Seat *const *)a, *second = *(Seat *const *)b;
    int order = strcmp(group_of(first), group_of(second));
    return order != 0 ? order : order_of(first->id, second->id);
}

/* A group of one sits with its neighbour in the list. */
static void cut_by_group(SeatList *present, int table_size)
{
    seat_list_sort(present, by_group);
    Seat **seats = present->items;
    int last = 0;
    for (size_t start = 0, end = 1; end <= present->count; end++) {
        size_t left = present->count - end;
        bool boundary = left >= 2 && end - start >= 2 &&
                        strcmp(group_of(seats[end - 1]), group_of(seats[end])) != 0;
        if (left == 0 || boundary) {
            last = cut(seats + start, end - start, table_size, last);
            start = end;
        }
    }
}

static void seat_afresh(Room *room, SeatList *present)
{
    if (room->rules.seating == SEATING_GROUP) {
        cut_by_group(present, room->rules.table_size);
        return;
    }
    for (size_t i = present->count; i > 1; i--) {
        size_t other = (size_t)rng_below(&room->game->rng, i);
        Seat *moved = present->items[other];
        present->items[other] = present->items[i - 1];
        present->items[i - 1] = moved;
    }
    if (room->rules.seating == SEATING_RATING)
        seat_list_sort(present, rating_compare);
    cut(present->items, present->count, room->rules.table_size, 0);
}

/* Table by table, the stage's best first; those with no table come last. */
static int by_table(const void *a, const void *b)
{
    const Seat *first = *(Seat *const *)a, *second = *(Seat *const *)b;
    int order = order_of(first->entrant.table == 0, second->entrant.table == 0);
    if (order == 0)
        order = order_of(first->entrant.table, second->entrant.table);
    if (order == 0)
        order = order_of(second->entrant.stage_score, first->entrant.stage_score);
    return order != 0 ? order : standings_compare(first, second);
}

/* Each table's last changes places with the winner of the table below. */
static void climb_ladder(SeatList *present)
{
    seat_list_sort(present, by_table);
    for (size_t i = 1; i < present->count; i++) {
        Entrant *last = &present->items[i - 1]->entrant, *winner = &present->items[i]->entrant;
        if (winner->table > last->table) {
            int upper = last->table;
            last->table = winner->table;
            winner->table = upper;
            i++; /* nobody moves twice */
        }
    }
}

/* Whether everyone has a table, nobody sits alone, and no table is too full. */
static bool tables_are_right(const Room *room, const SeatList *present)
{
    int tables = seating_count(room), size = room->rules.table_size;
    int *counts = memory_new((size_t)tables + 1, sizeof *counts);
    for (size_t i = 0; i < present->count; i++)
        counts[present->items[i]->entrant.table]++;
    int spare = size == 2 && present->count % 2 == 1;
    bool right = counts[0] == 0;
    for (int table = 1; table <= tables; table++) {
        spare -= (int)most_of(0, counts[table] - size);
        right &= counts[table] >= least_of(2, (int64_t)present->count) && spare >= 0;
    }
    free(counts);
    return right;
}

static void mend(Room *room, SeatList *present)
{
    if (tables_are_right(room, present))
        return;
    if (room->rules.seating == SEATING_GROUP && !room->rules.ladder) {
        cut_by_group(present, room->rules.table_size);
    } else {
        seat_list_sort(present, by_table);
        cut(present->items, present->count, room->rules.table_size, 0);
    }
}

int seating_arrange(Room *room, RoundFact *plan, bool afresh)
{
    SeatList present = {0};
    int *before = memory_new(room->seats.count, sizeof *before);
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        before[i] = seat->entrant.table;
        if (seat->links != NULL) {
            ARRAY_PUSH(present, seat);
        } else if (seat->entrant.table != 0) {
            seat->entrant.table_left = seat->entrant.table;
            seat->entrant.table = 0;
        }
    }

    bool new_stage = afresh || room->match.stage_turns >= room->rules.stage_rounds;
    plan->stage += new_stage;
    if (afresh || (new_stage && !room->rules.ladder)) {
        seat_afresh(room, &present);
    } else {
        if (new_stage)
            climb_ladder(&present);
        mend(room, &present);
    }

    for (size_t i = 0; i < room->seats.count; i++)
        if (room->seats.items[i]->entrant.table != before[i])
            journal_entrant(room->seats.items[i]);
    free(before);
    free(present.items);
    return seating_count(room);
}

/* Whether the first table suits an arrival better: still playing, emptier, nearer to `home`. */
static bool suits_better(const Round *round, int first, int second, int home)
{
    const Deal *a = &round->deals.items[first - 1], *b = &round->deals.items[second - 1];
    if ((a->outcome == OUTCOME_OPEN) != (b->outcome == OUTCOME_OPEN))
        return a->outcome == OUTCOME_OPEN;
    return a->present != b->present ? a->present < b->present
                                    : abs(first - home) < abs(second - home);
}

/* A reload at the wrong moment must not cost a pupil their group or their rung of the ladder.
 * A newcomer starts at the bottom. */
int seating_table_for(const Seat *seat)
{
    const Round *round = seat->room->round;
    int count = (int)round->deals.count, left = seat->entrant.table_left;
    if (left >= 1 && left <= count &&
        round->deals.items[left - 1].seats.count < (size_t)seat->room->rules.table_size)
        return left;
    int best = 1;
    for (int table = 2; table <= count; table++)
        if (suits_better(round, table, best, left >= 1 ? left : count))
            best = table;
    return best;
}
