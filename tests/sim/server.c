/* The game's shell: loop turns, a disk, a worker, and a machine that sleeps and dies. */
#include "server/limits.h"
#include "tests/sim/sim.h"

enum { DOWN_MAX_MS = 4000, SLEEP_MAX_MS = 90 * 1000, EPOCH_MS = 1000 * 1000 };

int64_t server_now(const Sim *sim)
{
    return sim->now - sim->server.slept_ms;
}

static void step(Sim *sim, Event event)
{
    event.now = server_now(sim);
    event.date = EPOCH_MS + sim->now;
    TablePlans plans = {0};
    plans_take(sim->server.game, &plans);
    game_step(sim->server.game, &event);
    check_tables(sim, &plans, sim->server.game);
}

Game *server_load(Sim *sim, const GameOptions *options)
{
    Phrase why;
    Game *game = game_new(options);
    if (sim->database != NULL)
        real_store_load(sim, game);
    else
        fake_store_load(&sim->store, game);
    REQUIRE(sim, "restart", game_open(game, server_now(sim), EPOCH_MS + sim->now, &why), "%s",
            why.key);
    return game;
}

static void start(Sim *sim)
{
    static const char *const addresses[] = {"192.0.2.1", "2001:db8::1"};
    GameOptions options = {.host_key = HOST_KEY, .auto_start = sim_chance(sim, 6) ? 2 : 0};
    for (size_t i = 0; i < sizeof options.seed; i++)
        options.seed[i] = (uint8_t)sim_below(sim, 256);
    /* The usual ten rounds of a minute would make for few matches. */
    bool anew = sim->stored.rooms.count == 0;
    if (anew)
        options.settings = (Configure){.rounds = SOME_INT(2), .seconds = SOME_INT(6)};
    sim_trace(sim, "the server starts, with auto_start %d", options.auto_start);
    sim->server.game = server_load(sim, &options);
    if (!anew)
        check_restored(sim, &sim->stored, sim->server.game);
    step(sim, (Event){EVENT_NETWORK, .addresses = {addresses, COUNT_OF(addresses)}, .port = 2424});
}

static void let_go(Sim *sim, Wire *wire)
{
    wire->served = false;
    pipe_end(sim, &wire->down);
}

/* Only the real store is given a batch again, which must make no difference to it. */
static void land(Sim *sim)
{
    Server *server = &sim->server;
    const char *cause = sim->database != NULL ? store_commit(sim->database, server->batch) : NULL;
    REQUIRE(sim, "store", cause == NULL, "the real store refuses a batch: %s", cause);
    if (server->landed)
        return;
    check_commit(sim, server->batch);
    Memo older = sim->stored;
    sim->stored = server->offered;
    server->offered = older;
    server->landed = true;
}

/* A batch that lands as the server dies has happened, so the witness is shown the messages that
 * were waiting for it. */
static void tell_witness_the_rest(Sim *sim)
{
    step(sim, (Event){.kind = EVENT_SAVED});
    Effects effects = game_flush(sim->server.game);
    Arena arena = {0};
    for (size_t i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        Message message;
        if (effect->kind != EFFECT_SEND)
            continue;
        codec_decode(effect->packet->bytes, effect->packet->size, &arena, &message);
        witness_sent(&sim->witness, effect->link, &message);
    }
    arena_free(&arena);
}

static void settle_accounts(Sim *sim)
{
    Server *server = &sim->server;
    bool lands = server->batch != NULL && sim_chance(sim, 2);
    if (lands)
        land(sim);
    if (server->behind) {
        ledger_forget_unsaved(&sim->ledger);
        witness_free(&sim->witness);
        sim->witness.blind_until = sim->store.last_ids[FACT_MATCH];
    } else if (lands) {
        tell_witness_the_rest(sim);
    } else if (server->batch == NULL && server->game != NULL) {
        memo_take(sim, server->game, &sim->stored); /* nothing is waiting to be saved */
        /* A disk that has only just come back has yet to be given the clock. */
        sim->stored.clock_is_saved &= server->deadline > sim->now;
    }
}

void server_stop(Sim *sim)
{
    Server *server = &sim->server;
    settle_accounts(sim);
    for (size_t i = 0; i < sim->wires.count; i++) {
        Wire *wire = sim->wires.items[i];
        if (wire->served)
            wire_cut(sim, wire);
        wire->served = false;
    }
    if (server->game != NULL)
        game_free(server->game);
    free(server->errands.items);
    memo_free(&server->offered);
    *server = (Server){.idle_at = sim->now + sim_below(sim, DOWN_MAX_MS)};
}

static void begin_commit(Sim *sim, const Batch *batch)
{
    Server *server = &sim->server;
    REQUIRE(sim, "store", server->batch == NULL, "two batches are out at once");
    if (!server->retrying) {
        memo_take(sim, server->game, &server->offered);
        server->landed = false;
    }
    server->batch = batch;
    server->batch_since = sim->now;
    server->batch_due = sim->now + sim_below(sim, 1 + sim->weather.disk_ms);
    if (sim_chance(sim, sim->weather.disk_hangs)) {
        sim->tally[TALLY_DISK_FAULTS]++;
        server->batch_due += SAVE_SLOW_MS + sim_below(sim, 2 * SAVE_SLOW_MS);
    }
}

/* A commit that reports failure may have landed all the same, and a bad disk tends to stay bad. */
static void end_commit(Sim *sim)
{
    Server *server = &sim->server;
    int one_in = sim->weather.disk_fails;
    bool fails = sim_chance(sim, one_in > 0 && server->failing ? 2 : one_in);
    if (!fails || sim_chance(sim, 4))
        land(sim);
    sim_trace(sim, "the commit %s", fails ? "fails" : "succeeds");
    sim->tally[TALLY_DISK_FAULTS] += fails;
    /* What gathered during a failure has been told already, and goes in the next batch. */
    server->behind = fails || server->failing;
    server->failing = server->retrying = fails;
    server->batch = NULL;
    step(sim,
         (Event){fails ? EVENT_SAVE_FAILED : EVENT_SAVED, .cause = fails ? "disk full" : NULL});
}

static void run_errands(Sim *sim)
{
    Server *server = &sim->server;
    size_t kept = 0;
    for (size_t i = 0; i < server->errands.count; i++) {
        Errand errand = server->errands.items[i];
        if (errand.due > sim->now) {
            server->errands.items[kept++] = errand;
        } else if (errand.job != NULL) {
            sim_trace(sim, "a job is done");
            job_run(errand.job);
            step(sim, (Event){EVENT_JOB_DONE, .job = errand.job});
        } else if (errand.query == NULL) {
            const char *cause =
                sim->database != NULL ? store_scrub(sim->database, true, &(bool){0}) : NULL;
            REQUIRE(sim, "store", cause == NULL, "the real store cannot wipe: %s", cause);
            step(sim, (Event){.kind = EVENT_SCRUBBED});
        } else {
            if (sim->database != NULL)
                store_answer(sim->database, errand.query);
            else
                fake_store_answer(&sim->store, errand.query);
            sim->tally[TALLY_RECALLS] += errand.query->recalled != NULL;
            step(sim, (Event){EVENT_ANSWERED, .query = errand.query});
        }
    }
    server->errands.count = kept;
}

static void take_frame(Sim *sim, Wire *wire, Bytes frame)
{
    if (sim->tracing)
        sim_show(sim, "from", wire->link, frame);
    check_request(sim, wire, frame);
    step(sim, (Event){EVENT_FRAME, .link = wire->link, .frame = frame});
}

static void read_wires(Sim *sim)
{
    for (size_t i = 0; i < sim->wires.count; i++) {
        Wire *wire = sim->wires.items[i];
        if (!wire->served || wire->up.due > sim->now)
            continue;
        if (!wire->opened)
            step(sim, (Event){EVENT_OPENED, .link = wire->link, .remote = true});
        wire->opened = true;
        if (!pipe_deliver(sim, wire, &wire->up, take_frame)) {
            sim_trace(sim, "link %" PRIu64 " has closed", wire->link);
            let_go(sim, wire);
            step(sim, (Event){EVENT_CLOSED, .link = wire->link, .silent_ms = wire->silent_ms});
        }
    }
}

/* One packet often goes to many links in a row, and is decoded once. */
typedef struct {
    const Packet *packet;
    Message message;
    Arena arena;
} Outgoing;

static const Message *read_packet(Sim *sim, const Packet *packet, Outgoing *last)
{
    if (last->packet != packet) {
        last->packet = packet;
        Decoded decoded = codec_decode(packet->bytes, packet->size, &last->arena, &last->message);
        REQUIRE(sim, "frames", decoded.status == DECODE_OK, "a message cannot be read");
        for (size_t i = 0; i + sizeof(uint64_t) <= packet->size; i += sizeof(uint64_t)) {
            uint64_t word;
            memcpy(&word, packet->bytes + i, sizeof word);
            sim->digest = (sim->digest ^ word) * 0x100000001b3;
        }
    }
    return &last->message;
}

static void send_packet(Sim *sim, Wire *wire, const Packet *packet, const Message *message)
{
    sim->digest = hash_pair(sim->digest, wire->link ^ (uint64_t)sim->now << 20);
    sim->tally[TALLY_MESSAGES]++;
    if (sim->tracing)
        sim_show(sim, "to", wire->link, bytes_of(packet));
    check_sent(sim, wire, message);
    /* TCP loses nothing in the middle, so the link goes with it. A seat has few welcomes. */
    int one_in = sim->weather.lose_reply;
    if (message->type == MESSAGE_WELCOME ? one_in > 0 && sim_chance(sim, wire->tap.nonce ? 3 : 12)
                                         : message->id.set && sim_chance(sim, one_in)) {
        sim_trace(sim, "that is lost");
        sim->tally[TALLY_LOST_REPLIES]++;
        pipe_end(sim, &wire->down);
        pipe_end(sim, &wire->up);
    }
    wire_write(sim, wire, &wire->down, packet);
}

static void carry_out(Sim *sim, const Effect *effect, Outgoing *last)
{
    Wire *wire = wire_find(sim, effect->link);
    bool served = wire != NULL && wire->served;
    if (effect->kind == EFFECT_SEND) {
        const Message *message = read_packet(sim, effect->packet, last);
        witness_sent(&sim->witness, effect->link, message);
        if (served)
            send_packet(sim, wire, effect->packet, message);
    } else if (effect->kind == EFFECT_CLOSE && served) {
        let_go(sim, wire);
    } else if (effect->kind == EFFECT_SAVE) {
        begin_commit(sim, effect->batch);
    } else if (effect->kind == EFFECT_JOB) {
        int64_t due = sim->now + sim_below(sim, 1 + sim->weather.job_ms);
        ARRAY_PUSH(sim->server.errands, (Errand){due, .job = effect->job});
    } else if (effect->kind == EFFECT_QUERY || effect->kind == EFFECT_SCRUB) {
        int64_t due = sim->now + sim_below(sim, 1 + sim->weather.disk_ms);
        Query *query = effect->kind == EFFECT_QUERY ? effect->query : NULL;
        ARRAY_PUSH(sim->server.errands, (Errand){due, .query = query});
    }
}

static void flush(Sim *sim)
{
    Server *server = &sim->server;
    Effects effects = game_flush(server->game);
    Outgoing last = {0};
    for (size_t i = 0; i < effects.count; i++)
        carry_out(sim, &effects.items[i], &last);
    arena_free(&last.arena);
    server->deadline = effects.deadline;
    if (server->deadline != GAME_NEVER)
        server->deadline += server->slept_ms;
    server->behind &= server->failing || server->batch != NULL;
}

static void meet_fate(Sim *sim)
{
    Server *server = &sim->server;
    bool stopped = server->stopping && !game_is_busy(server->game);
    if (stopped || sim_chance(sim, sim->weather.crash)) {
        sim_trace(sim, "the server %s", stopped ? "has stopped" : "crashes");
        sim->tally[TALLY_RESTARTS]++;
        sim->tally[TALLY_TORN] += server->batch != NULL;
        server_stop(sim);
    } else if (sim_chance(sim, sim->weather.sleep)) {
        sim_trace(sim, "the machine sleeps");
        sim->tally[TALLY_SLEEPS]++;
        server->slept = true;
        server->fell_asleep_at = sim->now;
        server->idle_at += sim_below(sim, SLEEP_MAX_MS);
    } else if (sim_chance(sim, sim->weather.outage)) {
        outage_begin(sim);
    }
}

static void wake(Sim *sim)
{
    Server *server = &sim->server;
    int64_t gap = sim->now - server->fell_asleep_at;
    server->slept = false;
    server->slept_ms += gap;
    server->batch_since += gap;
    step(sim, (Event){.kind = EVENT_SLEPT});
}

void server_turn(Sim *sim)
{
    Server *server = &sim->server;
    if (server->game == NULL)
        start(sim);
    if (server->slept)
        wake(sim);
    if (server->batch != NULL && sim->now - server->batch_since >= SAVE_SLOW_MS)
        server->failing = server->behind = true;

    /* The timer may fire before or after the others, or not be needed by then. */
    bool sockets_first = sim_chance(sim, 2);
    if (sockets_first)
        read_wires(sim);
    if (server->batch != NULL && server->batch_due <= sim->now)
        end_commit(sim);
    run_errands(sim);
    if (!sockets_first)
        read_wires(sim);
    if (server->deadline <= sim->now)
        step(sim, (Event){.kind = EVENT_TICK});
    if (sim_chance(sim, 40 * sim->weather.meddle)) {
        sim_trace(sim, "Enter is pressed");
        note_push(sim);
        step(sim, (Event){.kind = EVENT_ENTER});
    }
    if (!server->stopping && sim_chance(sim, sim->weather.shutdown)) {
        sim_trace(sim, "the server is told to stop");
        server->stopping = true;
        step(sim, (Event){.kind = EVENT_SHUTDOWN});
    }
    flush(sim);
    server->idle_at = sim->now + sim_below(sim, 1 + sim->weather.lag_ms);
    meet_fate(sim);
}

int64_t server_due(const Sim *sim)
{
    const Server *server = &sim->server;
    if (server->game == NULL || server->slept)
        return server->idle_at;
    int64_t due = earlier_of(server->deadline, server->batch != NULL ? server->batch_due : NEVER);
    for (size_t i = 0; i < server->errands.count; i++)
        due = earlier_of(due, server->errands.items[i].due);
    for (size_t i = 0; i < sim->wires.count; i++)
        if (sim->wires.items[i]->served)
            due = earlier_of(due, sim->wires.items[i]->up.due);
    return due > server->idle_at ? due : server->idle_at;
}

bool server_is_at_rest(const Sim *sim)
{
    const Server *server = &sim->server;
    return server->game != NULL && !server->slept && !server->stopping && !server->failing &&
           server->batch == NULL && server->errands.count == 0 && server->deadline > sim->now;
}
