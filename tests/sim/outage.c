/* The room's Wi-Fi fails, for a moment or for over a minute. */
#include "server/limits.h"
#include "tests/sim/sim.h"

enum { BRIEF_MS = 5000, LONG_MS = OUTAGE_MS * 3 / 2 };

bool outage_cuts_off(const Sim *sim, const Client *client)
{
    return sim->now < sim->blackout.until && client->number != sim->blackout.spared &&
           (client->kind == CLIENT_PUPIL || sim->blackout.total);
}

static void hold_up(Pipe *pipe, int64_t until)
{
    pipe->due = pipe->due != NEVER && pipe->due > until ? pipe->due : until;
}

static void lose_all(Pipe *pipe, int64_t noticed_at)
{
    pipe->bytes.count = 0;
    pipe->ended = true;
    pipe->due = noticed_at;
}

/* Neither end is told. TCP outlasts a short silence, and in a long one each end gives up alone. */
static void silence(Sim *sim, Wire *wire)
{
    if (sim->blackout.until - sim->now < HEARTBEAT_SILENCE_MS) {
        hold_up(&wire->up, sim->blackout.until);
        hold_up(&wire->down, sim->blackout.until);
        return;
    }
    wire->silent_ms = HEARTBEAT_SILENCE_MS;
    lose_all(&wire->up, sim->now + HEARTBEAT_SILENCE_MS);
    lose_all(&wire->down, sim->now + sim_below(sim, SESSION_PATIENCE_MS));
}

void outage_begin(Sim *sim)
{
    if (sim->now < sim->blackout.until)
        return;
    bool silent = sim_chance(sim, 2);
    sim->blackout.until = sim->now + sim_below(sim, sim_chance(sim, 2) ? BRIEF_MS : LONG_MS);
    sim->blackout.spared = sim_chance(sim, 3) ? 1 : -1;
    sim->blackout.total = sim_chance(sim, 4);
    sim->tally[TALLY_OUTAGES]++;
    sim_trace(sim, "an outage until %" PRId64, sim->blackout.until);
    for (size_t i = 0; i < sim->wires.count; i++) {
        Wire *wire = sim->wires.items[i];
        if (wire->client != NULL && outage_cuts_off(sim, wire->client))
            (silent ? silence : wire_cut)(sim, wire);
    }
}
