/* Checks on classes and seats as they are committed. */
#include "tests/sim/sim.h"

bool may_change_class(const Message *request)
{
    const SaveRoster *save = &request->save_roster;
    return request->type == MESSAGE_USE_ROSTER ||
           (request->type == MESSAGE_ERASE && request->erase.roster != 0) ||
           (request->type == MESSAGE_SAVE_ROSTER && (!save->use.set || save->use.value));
}

static void check_match(Sim *sim, const MatchFact *match)
{
    const Fact *before = fake_store_row(&sim->store, FACT_MATCH, match->id, 0);
    const Fact *room = fake_store_row(&sim->store, FACT_ROOM, match->room, 0);
    int64_t due = before != NULL ? before->match.roster : room->room.roster;
    REQUIRE(sim, "match_class", match->roster == due,
            "match %" PRId64 " is filed under class %" PRId64 ", not %" PRId64, match->id,
            match->roster, due);
}

static void check_room(Sim *sim, const RoomFact *room)
{
    const Fact *before = fake_store_row(&sim->store, FACT_ROOM, room->id, 0);
    if (before == NULL || before->room.roster == room->roster)
        return;
    REQUIRE(sim, "match_class", sim->class_asked_for, "room %" PRId64 " changes its class unasked",
            room->id);
    const FactRows *rooms = &sim->store.rows[FACT_ROOM];
    for (size_t i = 0; room->roster != 0 && i < rooms->count; i++)
        sim->tally[TALLY_SHARED_CLASSES] +=
            rooms->items[i]->room.roster == room->roster && !rooms->items[i]->room.closed;
}

void check_class_kept(Sim *sim, const Fact *fact)
{
    if (fact->kind == FACT_MATCH) {
        check_match(sim, &fact->match);
    } else if (fact->kind == FACT_ROOM) {
        check_room(sim, &fact->room);
    } else if (fact->kind == FACT_SEAT) {
        const Fact *before = fake_store_row(&sim->store, FACT_SEAT, fact->seat.id, 0);
        sim->tally[TALLY_STRAYS] += before != NULL && !before->seat.pupil && fact->seat.pupil;
    }
    sim->tally[TALLY_LISTS] += fact->kind == FACT_ROSTER;
    sim->tally[TALLY_MERGES] += fact->kind == FACT_MERGE;
    sim->tally[TALLY_MOVES] += fact->kind == FACT_MOVE;
}

void check_one_seat_each(Sim *sim)
{
    const FactRows *seats = &sim->store.rows[FACT_SEAT];
    Index held = {0};
    for (size_t i = 0; i < seats->count; i++) {
        SeatFact *seat = &seats->items[i]->seat;
        if (seat->pupil == 0 || !word_is(seat->status, "active"))
            continue;
        const SeatFact *other = index_get(&held, (uint64_t)seat->pupil);
        REQUIRE(sim, "one_seat", other == NULL,
                "pupil %" PRId64 " holds seats %" PRId64 " and %" PRId64, seat->pupil, other->id,
                seat->id);
        index_put(&held, (uint64_t)seat->pupil, seat);
    }
    index_free(&held);
}
