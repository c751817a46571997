#include "server/game/rules/seating.h"

#include <stdlib.h>

#include "server/game/people/roster.h"
#include "server/game/rules/chairs.h"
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

static int by_group(const void *a, const void *b)
{
    const Seat *first = *(Seat *const *)a, *second = *(Seat *const *)b;
    int order = roster_compare_groups(first->pupil, second->pupil);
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
                        roster_compare_groups(seats[end - 1]->pupil, seats[end]->pupil) != 0;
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

/* When most of the class has just dropped, tables that were laid for the few would have to be
 * undone. */
static bool awaits_absent(const Room *room)
{
    int dropped = 0;
    for (size_t i = 0; i < room->seats.count; i++)
        dropped += room->seats.items[i]->links == NULL && chairs_is_held_by(room->seats.items[i]);
    return dropped > room->online;
}

static SeatList list_players(const Room *room, bool with_absent)
{
    SeatList players = {0};
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        if (seat->links != NULL || (with_absent && chairs_is_held_by(seat)))
            ARRAY_PUSH(players, seat);
    }
    return players;
}

int seating_arrange(Room *room, RoundFact *plan, bool afresh)
{
    bool new_stage = afresh || room->match.stage_turns >= room->rules.stage_rounds;
    bool shuffles = afresh || (new_stage && !room->rules.ladder);
    bool awaits = awaits_absent(room);
    SeatList playing = list_players(room, awaits), connected = list_players(room, false);
    int *before = memory_new(room->seats.count, sizeof *before);
    for (size_t i = 0; i < room->seats.count; i++) {
        Seat *seat = room->seats.items[i];
        before[i] = seat->entrant.table;
        if (shuffles || seat->status == SEAT_REMOVED)
            seat->entrant.table = 0;
    }

    plan->stage += new_stage;
    if (shuffles) {
        seat_afresh(room, &playing);
    } else {
        if (new_stage)
            climb_ladder(&playing);
        chairs_mend(room, awaits ? &connected : &playing, awaits);
    }

    for (size_t i = 0; i < room->seats.count; i++)
        if (room->seats.items[i]->entrant.table != before[i])
            journal_entrant(room->seats.items[i]);
    free(before);
    free(playing.items);
    free(connected.items);
    return seating_count(room);
}
