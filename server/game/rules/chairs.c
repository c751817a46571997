#include "server/game/rules/chairs.h"

#include "server/game/people/roster.h"
#include "server/game/rules/absence.h"
#include "server/game/rules/standings.h"

typedef struct {
    int taken, held; /* chairs, by those who sit there and by those who are away */
    uint64_t group;  /* of one who sits there, where groups sit together */
    bool finished;   /* with its hand */
} Table;

typedef struct {
    ARRAY(Table) tables; /* by number, so the first is for those who have none */
    int size;
    bool by_group;
} Floor;

bool chairs_is_held_by(const Seat *seat)
{
    return seat->entrant.table != 0 && seat->status != SEAT_REMOVED && !absence_is_long(seat);
}

static Table *table_at(Floor *floor, int number)
{
    while (floor->tables.count <= (size_t)number)
        ARRAY_PUSH(floor->tables, (Table){0});
    return &floor->tables.items[number];
}

static int last_table(const Floor *floor)
{
    return (int)floor->tables.count - 1;
}

static uint64_t group_of(const Floor *floor, const Seat *seat)
{
    return floor->by_group ? roster_group_key(seat->pupil) : 0;
}

static void count_in(Floor *floor, const Seat *seat, int number)
{
    Table *table = table_at(floor, number);
    table->group = table->taken++ == 0 ? group_of(floor, seat) : table->group;
}

/* With every chair still counted as held. */
static Floor floor_of(const Room *room)
{
    Floor floor = {.size = room->rules.table_size,
                   .by_group = room->rules.seating == SEATING_GROUP && !room->rules.ladder};
    table_at(&floor, 0);
    for (size_t i = 0; i < room->seats.count; i++)
        table_at(&floor, room->seats.items[i]->entrant.table)->held +=
            chairs_is_held_by(room->seats.items[i]);
    return floor;
}

static void take_own_chair(Floor *floor, const Seat *seat)
{
    table_at(floor, seat->entrant.table)->held -= chairs_is_held_by(seat);
}

static bool may_make_three(const Floor *floor)
{
    for (int number = 1; number <= last_table(floor); number++)
        if (floor->tables.items[number].taken > 2)
            return false;
    return floor->size == 2;
}

/* Whether the first table suits the seat better: its group's, still playing, with no chair that
 * somebody will want back, emptier, and nearer to `home`. */
static bool suits_better(const Floor *floor, const Seat *seat, int first, int second, int home)
{
    const Table *a = &floor->tables.items[first], *b = &floor->tables.items[second];
    uint64_t group = group_of(floor, seat);
    const int leads[] = {
        (a->group == group) - (b->group == group),
        b->finished - a->finished,
        (a->taken + a->held < floor->size) - (b->taken + b->held < floor->size),
        b->taken - a->taken,
        abs(second - home) - abs(first - home),
    };
    for (size_t i = 0; i < COUNT_OF(leads); i++)
        if (leads[i] != 0)
            return leads[i] > 0;
    return false;
}

/* The best other table where somebody sits and fewer than `most` do; or 0. A newcomer starts at
 * the bottom. */
static int best_table(const Floor *floor, const Seat *seat, int most, bool takes_held)
{
    int own = seat->entrant.table, best = 0;
    for (int number = 1; number <= last_table(floor); number++) {
        const Table *table = &floor->tables.items[number];
        if (number != own && table->taken > 0 &&
            table->taken + (takes_held ? 0 : table->held) < most &&
            (best == 0 || suits_better(floor, seat, number, best, own ? own : last_table(floor))))
            best = number;
    }
    return best;
}

/* A number that is out of use, or else a new one. */
static int spare_table(const Floor *floor)
{
    int number = last_table(floor);
    while (number > 0 && floor->tables.items[number].taken + floor->tables.items[number].held > 0)
        number--;
    return number > 0 ? number : last_table(floor) + 1;
}

static int table_for_newcomer(const Floor *floor, const Seat *seat)
{
    int number = best_table(floor, seat, floor->size, false);
    if (number == 0 && may_make_three(floor))
        number = best_table(floor, seat, 3, false);
    return number != 0 ? number : spare_table(floor);
}

static bool has_room(const Floor *floor, int number)
{
    int taken = floor->tables.items[number].taken;
    return taken < floor->size || (taken == 2 && may_make_three(floor));
}

int chairs_find(const Seat *seat)
{
    const Round *round = seat->room->round;
    Floor floor = floor_of(seat->room);
    take_own_chair(&floor, seat);
    for (size_t i = 0; i < round->deals.count; i++) {
        const Deal *deal = &round->deals.items[i];
        table_at(&floor, deal->table)->finished = deal->outcome != OUTCOME_OPEN;
        for (size_t s = 0; s < deal->seats.count; s++) {
            take_own_chair(&floor, deal->seats.items[s]);
            count_in(&floor, deal->seats.items[s], deal->table);
        }
    }
    int own = seat->entrant.table;
    int number = own != 0 && has_room(&floor, own) ? own : table_for_newcomer(&floor, seat);
    free(floor.tables.items);
    return number;
}

static void move(Floor *floor, Seat *seat, int number)
{
    table_at(floor, seat->entrant.table)->taken--;
    count_in(floor, seat, number);
    seat->entrant.table = number;
}

/* Who should join `lone` from the nearest table that can spare someone: its best if that is a step
 * up, and otherwise its last. NULL if none can. */
static Seat *companion_for(const Floor *floor, const SeatList *playing, const Seat *lone)
{
    int home = lone->entrant.table;
    Seat *best = NULL;
    for (size_t i = 0; i < playing->count; i++) {
        Seat *seat = playing->items[i];
        int table = seat->entrant.table;
        if (floor->tables.items[table].taken < 3)
            continue;
        bool better = best == NULL || abs(table - home) < abs(best->entrant.table - home);
        if (best != NULL && table == best->entrant.table)
            better = (standings_compare(seat, best) < 0) == (table > home);
        best = better ? seat : best;
    }
    return best;
}

/* One move: they join a table, or somebody joins them. */
static void give_company(Floor *floor, const SeatList *playing, Seat *lone)
{
    int number = best_table(floor, lone, floor->size, true);
    Seat *companion = number == 0 ? companion_for(floor, playing, lone) : NULL;
    if (companion != NULL)
        move(floor, companion, lone->entrant.table);
    else
        move(floor, lone, number != 0 ? number : best_table(floor, lone, 3, true));
}

void chairs_mend(const Room *room, const SeatList *playing, bool awaits_absent)
{
    Floor floor = floor_of(room);
    for (size_t i = 0; i < playing->count; i++) {
        Seat *seat = playing->items[i];
        take_own_chair(&floor, seat);
        if (seat->entrant.table != 0 && !has_room(&floor, seat->entrant.table))
            seat->entrant.table = 0;
        count_in(&floor, seat, seat->entrant.table);
    }
    for (size_t i = 0; i < playing->count; i++)
        if (playing->items[i]->entrant.table == 0)
            move(&floor, playing->items[i], table_for_newcomer(&floor, playing->items[i]));
    for (size_t i = 0; !awaits_absent && playing->count > 1 && i < playing->count; i++)
        if (floor.tables.items[playing->items[i]->entrant.table].taken == 1)
            give_company(&floor, playing, playing->items[i]);
    free(floor.tables.items);
}
