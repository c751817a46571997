/* Who sits where and who goes through. A deal can be followed by another before any message leaves,
 * so this check compares the game's memory before and after each event. */
#include "server/game/state/model.h"
#include "tests/sim/sim.h"

enum { TABLES_MAX = 256 };

typedef struct {
    int64_t player;
    Entrant entrant;
} Chair;

struct TablePlan {
    int64_t match, round;
    int stage;
    Knockout knockout;
    ARRAY(Chair) chairs;
};

static bool is_at_tables(const Room *room)
{
    return room->round != NULL && room->round->mode->at_tables;
}

/* The teacher's requests that waited for a deal are handled in the same event, though their link
 * may have gone, and can move or take away those whom it has seated. */
static bool teacher_has_asked_more(const LinkList *links)
{
    for (size_t i = 0; i < links->count; i++) {
        const Link *link = links->items[i];
        if (link->role == ROLE_HOST && link->first_waiting != NULL &&
            link->first_waiting != link->last_waiting)
            return true;
    }
    return false;
}

void plans_take(const Game *game, TablePlans *plans)
{
    for (size_t i = 0; i < game->rooms.count; i++) {
        const Room *room = game->rooms.items[i];
        if (!is_at_tables(room) || teacher_has_asked_more(&room->links[ROLE_HOST]) ||
            teacher_has_asked_more(&game->departed))
            continue;
        TablePlan plan = {room->match.id, room->round->number, room->match.stage,
                          .knockout = room->match.knockout};
        for (size_t s = 0; s < room->seats.count; s++) {
            const Seat *seat = room->seats.items[s];
            ARRAY_PUSH(plan.chairs, (Chair){seat->id, seat->entrant});
        }
        ARRAY_PUSH(*plans, plan);
    }
}

/* Empty for someone who has only just come. */
static Entrant entrant_in(const TablePlan *plan, const Seat *seat)
{
    for (size_t i = 0; i < plan->chairs.count; i++)
        if (plan->chairs.items[i].player == seat->id)
            return plan->chairs.items[i].entrant;
    return (Entrant){0};
}

/* Past qualifying, the teacher may bring a pupil back to a full table. */
static void check_sizes(Sim *sim, const Room *room)
{
    const Round *round = room->round;
    int size = room->rules.table_size, threes = 0;
    bool by_group = room->rules.seating == SEATING_GROUP; /* each of which may be odd */
    for (size_t i = 0; room->match.knockout < KNOCKOUT_SEMIFINAL && i < round->deals.count; i++) {
        int seated = (int)round->deals.items[i].seats.count;
        threes += size == 2 && seated == 3;
        REQUIRE(sim, "table_size",
                seated <= size || (size == 2 && seated == 3 && (threes == 1 || by_group)),
                "%d sit at table %zu, in tables of %d", seated, i + 1, size);
    }
}

/* If nobody moved, some would have no chair and some would be alone. Each of those may cost one
 * other pupil a move. */
static void check_moves(Sim *sim, const TablePlan *before, const Room *room)
{
    int wishes[TABLES_MAX] = {0}, moved = 0, excused = 0;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        int was = entrant_in(before, seat).table;
        bool plays = seat->play.table != 0,
             has_moved = was != 0 && seat->entrant.table != was && seat->status != SEAT_REMOVED;
        wishes[was % TABLES_MAX] += plays || has_moved;
        moved += has_moved;
        sim_trace(sim, "player %" PRId64 " had table %d, has %d, and plays at %d%s", seat->id, was,
                  seat->entrant.table, seat->play.table, seat->links == NULL ? ", offline" : "");
    }
    for (int table = 1; table < TABLES_MAX; table++)
        excused +=
            (wishes[table] == 1) + 2 * (int)most_of(0, wishes[table] - room->rules.table_size);
    REQUIRE(sim, "few_moves", moved <= excused + wishes[0],
            "%d change tables within a stage, where %d would do", moved, excused + wishes[0]);
    sim->tally[TALLY_MENDS] += moved > 0;
}

static void check_sudden_death(Sim *sim, const Room *room)
{
    int players = 0;
    for (size_t i = 0; i < room->seats.count; i++) {
        const Seat *seat = room->seats.items[i];
        players += seat->play.table != 0;
        REQUIRE(sim, "forfeit", seat->play.table == 0 || seat->entrant.ruling != RULING_FORFEIT,
                "player %" PRId64 " has forfeited, and plays a sudden death", seat->id);
    }
    REQUIRE(sim, "sudden_death", players >= 2, "it has %d players", players);
}

/* A finalist by right has no rival at their semi-final table with a better claim. */
static void check_finalist(Sim *sim, const TablePlan *before, const Seat *finalist)
{
    Entrant own = entrant_in(before, finalist);
    for (size_t i = 0; own.ruling != RULING_THROUGH && i < finalist->room->seats.count; i++) {
        const Seat *seat = finalist->room->seats.items[i];
        Entrant rival = entrant_in(before, seat);
        if (seat == finalist || rival.table != own.table || seat->status == SEAT_REMOVED)
            continue;
        bool stayed = rival.ruling == RULING_NONE && rival.away_since == 0;
        REQUIRE(sim, "goes_through", rival.ruling != RULING_THROUGH,
                "player %" PRId64 " was put through, and is out", seat->id);
        REQUIRE(sim, "forfeit", !stayed || own.ruling != RULING_FORFEIT,
                "player %" PRId64 " had forfeited, and is in the final", finalist->id);
        REQUIRE(sim, "goes_through",
                !stayed || seat->entrant.semifinal_score <= finalist->entrant.semifinal_score,
                "player %" PRId64 " is out with more points than the finalist", seat->id);
    }
}

static void check_deal(Sim *sim, const TablePlan *before, const Room *room)
{
    if (room->round->sudden_death)
        check_sudden_death(sim, room);
    if (before->stage == room->match.stage)
        check_moves(sim, before, room);
    if (before->knockout != KNOCKOUT_SEMIFINAL || room->match.knockout != KNOCKOUT_FINAL)
        return;
    for (size_t i = 0; i < room->seats.count; i++)
        if (room->seats.items[i]->entrant.reached == KNOCKOUT_FINAL)
            check_finalist(sim, before, room->seats.items[i]);
}

static void check_room(Sim *sim, const TablePlans *plans, const Room *room)
{
    const Seat *champion = room->match.champion;
    REQUIRE(sim, "champion", champion == NULL || champion->entrant.reached == KNOCKOUT_FINAL,
            "player %" PRId64 " is champion without a final", champion->id);
    if (!is_at_tables(room))
        return;
    check_sizes(sim, room);
    for (size_t i = 0; i < plans->count; i++) {
        const TablePlan *before = &plans->items[i];
        if (before->match == room->match.id && before->round + 1 == room->round->number)
            check_deal(sim, before, room);
    }
}

void check_tables(Sim *sim, TablePlans *plans, const Game *game)
{
    for (size_t i = 0; i < game->rooms.count; i++)
        check_room(sim, plans, game->rooms.items[i]);
    for (size_t i = 0; i < plans->count; i++)
        free(plans->items[i].chairs.items);
    free(plans->items);
}
