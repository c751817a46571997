/* Checks that a bad network changes nothing: a room waits for its class, a replayed hand gives its
 * turn back, and a join that is repeated gets its seat. */
#include "tests/sim/sim.h"

#define ALL_ROOMS UINT64_MAX

static uint64_t bit_of(int64_t room)
{
    return room >= 1 && room <= 64 ? UINT64_C(1) << (room - 1) : ALL_ROOMS;
}

void note_push(Sim *sim)
{
    sim->attendance.rooms = ALL_ROOMS;
    sim->attendance.pushed = true;
}

static void check_sprint_waits(Sim *sim, const RoomFact *room)
{
    Arena arena = {0};
    State state = check_screen(sim, room->code, &arena);
    REQUIRE(sim, "outage", !word_is(state.mode, "sprint") || !word_is(state.phase, "round"),
            "the sprint of room %" PRId64 " runs on without its class", room->id);
    arena_free(&arena);
}

void check_attendance(Sim *sim)
{
    uint64_t rooms = 0;
    for (size_t i = 0; i < sim->wires.count; i++)
        if (sim->wires.items[i]->served && sim->wires.items[i]->tap.player != 0)
            rooms |= bit_of(sim->wires.items[i]->tap.room);
    uint64_t emptied = sim->attendance.pushed ? 0 : sim->attendance.at_rest & ~rooms;
    if (sim->attendance.at_rest == ALL_ROOMS)
        emptied = 0;
    const FactRows *rows = &sim->store.rows[FACT_ROOM];
    for (size_t i = 0; emptied != 0 && i < rows->count; i++)
        if (!rows->items[i]->room.closed && (emptied & bit_of(rows->items[i]->room.id)) != 0)
            check_sprint_waits(sim, &rows->items[i]->room);
    sim->attendance = (Attendance){rooms, rooms, false};
}

void check_new_round(Sim *sim, const RoundFact *round)
{
    Ledger *ledger = &sim->ledger;
    int64_t *owed = ledger_number(ledger, &ledger->owed_turns, (uint64_t)round->match);
    REQUIRE(sim, "outage", (sim->attendance.rooms & bit_of(round->room)) != 0,
            "round %" PRId64 " is dealt to nobody, unasked", round->number);
    REQUIRE(sim, "replay", *owed == 0 || *owed == round->turn,
            "turn %" PRId64 " is replayed as turn %" PRId64, *owed, round->turn);
    *owed = 0;
}

void note_void(Sim *sim, const VoidFact *voided)
{
    Ledger *ledger = &sim->ledger;
    const Fact *match = fake_store_row(&sim->store, FACT_MATCH, voided->match, 0);
    RoundFact *round = ledger_round(ledger, match->match.room, voided->round);
    round->outcome = "replayed";
    *ledger_number(ledger, &ledger->owed_turns, (uint64_t)voided->match) = round->turn;
    witness_void(&sim->witness, voided->match, voided->round);
    sim->tally[TALLY_REPLAYS]++;
}

/* What a nonce was first given. */
typedef struct {
    int64_t player, asked_at;
    uint64_t token;
} Join;

void note_lapse(Sim *sim, uint64_t player_or_token)
{
    *ledger_number(&sim->ledger, &sim->ledger.lapsed_at, player_or_token) = sim->now;
}

void note_hello(Sim *sim, Tap *tap, const Hello *hello)
{
    tap->hello_at = sim->now;
    if (hello->token != NULL)
        note_lapse(sim, hash_text(hello->token));
    else if (hello->nonce != NULL)
        tap->nonce = hash_text(hello->nonce);
    if (hello->role == NULL)
        sim->attendance.rooms = ALL_ROOMS;
}

static bool still_holds(Sim *sim, const Join *join)
{
    const int64_t *freed = index_get(&sim->ledger.lapsed_at, (uint64_t)join->player);
    const int64_t *used = index_get(&sim->ledger.lapsed_at, join->token);
    return !sim->server.behind && (freed == NULL || *freed < join->asked_at) &&
           (used == NULL || *used < join->asked_at) &&
           fake_store_row(&sim->store, FACT_SEAT, join->player, 0) != NULL;
}

void check_greeting(Sim *sim, const Tap *tap, const Message *reply)
{
    Ledger *ledger = &sim->ledger;
    bool welcome = reply->type == MESSAGE_WELCOME;
    if (tap->nonce == 0 || (!welcome && word_is(reply->error.code, "shutdown")))
        return;
    Join *join = index_get(&ledger->joins, tap->nonce);
    if (join != NULL && still_holds(sim, join)) {
        REQUIRE(sim, "one_seat",
                welcome && reply->welcome.player == join->player &&
                    hash_text(reply->welcome.token) == join->token,
                "a repeated join does not get seat %" PRId64 " and its token", join->player);
        sim->tally[TALLY_REJOINS]++;
    } else if (welcome) {
        join = arena_new(&ledger->arena, 1, sizeof *join);
        *join = (Join){reply->welcome.player, tap->hello_at, hash_text(reply->welcome.token)};
        index_put(&ledger->joins, tap->nonce, join);
    }
}
