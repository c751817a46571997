/* Connections as TCP gives them on bad Wi-Fi: bytes in order, but late, in any pieces, and
 * perhaps not all of them. */
#include "protocol/limits.h"
#include "tests/sim/sim.h"

enum { STALL_MAX_MS = 40 * 1000 };

Wire *wire_new(Sim *sim, Client *client)
{
    Wire *wire = memory_new(1, sizeof *wire);
    *wire = (Wire){++sim->last_link, client, .served = true, .up.due = NEVER, .down.due = NEVER};
    ARRAY_PUSH(sim->wires, wire);
    return wire;
}

Wire *wire_find(const Sim *sim, LinkId link)
{
    for (size_t i = 0; i < sim->wires.count; i++)
        if (sim->wires.items[i]->link == link)
            return sim->wires.items[i];
    return NULL;
}

static void set_off(Sim *sim, Pipe *pipe)
{
    if (pipe->due == NEVER)
        pipe->due = sim->now + sim_below(sim, 1 + sim->weather.latency_ms);
}

void pipe_end(Sim *sim, Pipe *pipe)
{
    pipe->ended = true;
    set_off(sim, pipe);
}

/* Either end may be slow to notice, so a new link can overtake the old one's last request. */
static void break_off(Sim *sim, Pipe *pipe)
{
    if (sim_chance(sim, 2))
        pipe->bytes.count = (size_t)sim_below(sim, 1 + (int64_t)pipe->bytes.count);
    pipe_end(sim, pipe);
    if (sim_chance(sim, 4))
        pipe->due += sim_below(sim, 3000);
}

void wire_cut(Sim *sim, Wire *wire)
{
    sim_trace(sim, "link %" PRIu64 " is cut", wire->link);
    break_off(sim, &wire->up);
    break_off(sim, &wire->down);
}

void wire_write(Sim *sim, Wire *wire, Pipe *pipe, const Packet *packet)
{
    if (pipe->ended)
        return;
    size_t used = pipe->bytes.count;
    pipe->bytes.count += FRAME_HEADER_BYTES + packet->size;
    pipe->bytes.items = memory_grow(pipe->bytes.items, &pipe->bytes.capacity, pipe->bytes.count, 1);
    frame_write_header(pipe->bytes.items + used, packet->size);
    memcpy(pipe->bytes.items + used + FRAME_HEADER_BYTES, packet->bytes, packet->size);
    set_off(sim, pipe);

    /* Requests are few beside what the server sends, and are the ones worth losing. */
    int rarity = pipe == &wire->up ? 1 : 8;
    if (sim_chance(sim, rarity * sim->weather.cut)) {
        sim->tally[TALLY_DROPS]++;
        wire_cut(sim, wire);
    } else if (sim_chance(sim, rarity * sim->weather.stall)) {
        sim->tally[TALLY_DROPS]++;
        sim_trace(sim, "link %" PRIu64 " stalls", wire->link);
        pipe->due += sim_below(sim, STALL_MAX_MS);
    }
}

bool pipe_deliver(Sim *sim, Wire *wire, Pipe *pipe, FrameTaker *take)
{
    size_t count = pipe->bytes.count;
    pipe->due = NEVER;
    if (count == 0)
        return !pipe->ended;
    if (sim_chance(sim, sim->weather.split))
        count = 1 + (size_t)sim_below(sim, (int64_t)count);

    Bytes arrived = {pipe->bytes.items, count}, frame;
    size_t limit = pipe == &wire->up ? FRAME_MAX_BYTES : SERVER_FRAME_MAX_BYTES;
    FrameStatus status;
    while ((status = frame_read(&pipe->reader, &arrived, limit, &frame)) == FRAME_READY)
        take(sim, wire, frame);
    REQUIRE(sim, "frames", status == FRAME_INCOMPLETE, "a frame on link %" PRIu64 " is too long",
            wire->link);
    pipe->bytes.count -= count;
    memmove(pipe->bytes.items, pipe->bytes.items + count, pipe->bytes.count);
    if (pipe->bytes.count > 0 || pipe->ended)
        set_off(sim, pipe);
    return true;
}

static void pipe_free(Pipe *pipe)
{
    free(pipe->bytes.items);
    frame_reader_free(&pipe->reader);
}

void wire_sweep(Sim *sim)
{
    size_t kept = 0;
    for (size_t i = 0; i < sim->wires.count; i++) {
        Wire *wire = sim->wires.items[i];
        if (wire->client != NULL || wire->served) {
            sim->wires.items[kept++] = wire;
            continue;
        }
        pipe_free(&wire->up);
        pipe_free(&wire->down);
        free(wire->tap.pending.items);
        free(wire);
    }
    sim->wires.count = kept;
}
