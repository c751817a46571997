/* One seed's lesson. It is stormy for a number of matches, and then calm: the faults stop, and
 * every match must reach its end and every client agree with the server. */
#include "server/limits.h"
#include "tests/sim/sim.h"

enum {
    STORM_MATCHES = 8,
    STORM_MAX_MS = 5 * 60 * 1000,
    CALM_MAX_MS = 60 * 60 * 1000, /* far longer than a match of the usual settings in each room */
    TURNS_MAX = 2 * 1000 * 1000,
    CROWD_ONE_IN = 150,
    COMPARE_ONE_IN = 12,
    DATABASE_EVERY = 4, /* such a seed has the real store, which makes it three times as slow */
    LIGHT_DATABASE_EVERY = 20,
    REPORT_ONE_IN = 40,
    BACKUP_ONE_IN = 250,
};

/* Never, rarely or often. */
static int frequency(Sim *sim, int often)
{
    const int choices[] = {0, 0, 5 * often, often};
    return PICK(sim, choices);
}

static void draw_weather(Sim *sim)
{
    static const int delays[] = {0, 2, 2, 40, 40, 700};
    Weather *weather = &sim->weather;
    int scale = sim->crowd ? 10 : 1;
    weather->latency_ms = PICK(sim, delays);
    weather->lag_ms = PICK(sim, delays) / 4;
    weather->disk_ms = PICK(sim, delays);
    weather->job_ms = PICK(sim, delays) * 3;
    weather->split = frequency(sim, 2);
    weather->duplicate = frequency(sim, 3);
    weather->cut = frequency(sim, 15);
    weather->stall = frequency(sim, 60);
    weather->lose_reply = frequency(sim, 15);
    weather->outage = frequency(sim, 150 * scale);
    weather->disk_fails = frequency(sim, 25);
    weather->disk_hangs = frequency(sim, 80);
    weather->crash = frequency(sim, 70 * scale);
    weather->shutdown = frequency(sim, 300 * scale);
    weather->sleep = frequency(sim, 400 * scale);
    weather->reload = frequency(sim, 20);
    weather->wander = frequency(sim, 30);
    weather->meddle = frequency(sim, 2);
    weather->tear_down = frequency(sim, 6);
    weather->restyle = frequency(sim, 5);
    weather->paperwork = frequency(sim, 2);
}

/* The teacher is the first client. */
static void gather_class(Sim *sim)
{
    static const int sizes[] = {1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 9};
    int pupils = sim->crowd ? CROWD + 6 : PICK(sim, sizes);
    client_new(sim, CLIENT_TEACHER);
    for (int i = 0; i < pupils; i++)
        client_new(sim, CLIENT_PUPIL);
    if (sim_chance(sim, 4))
        client_new(sim, CLIENT_SCREEN);
}

/* Moves the clock to the next thing that happens. */
static void take_turn(Sim *sim)
{
    Client *next = NULL;
    int64_t due = server_due(sim);
    for (size_t i = 0; i < sim->clients.count; i++) {
        int64_t own = client_due(sim->clients.items[i]);
        if (own < due) {
            due = own;
            next = sim->clients.items[i];
        }
    }
    sim->now = due > sim->now ? due : sim->now;
    if (next != NULL) {
        client_turn(sim, next);
    } else {
        server_turn(sim);
        wire_sweep(sim);
    }
    if (!server_is_at_rest(sim))
        return;
    sim->class_asked_for = sim->level_asked_for = false;
    if (next == NULL)
        check_attendance(sim);
    if (sim->database != NULL)
        note_ended_matches(sim);
    const Fact *match;
    if (sim->database != NULL && next == NULL && sim_chance(sim, REPORT_ONE_IN) &&
        (match = sim_any_row(sim, FACT_MATCH)) != NULL)
        check_reports(sim, &match->match);
    if (next == NULL)
        check_all_answered(sim);
    else if (sim_chance(sim, COMPARE_ONE_IN) && client_is_up_to_date(next))
        check_view(sim, next);
    if (sim->database != NULL && next == NULL && sim->calm_since == NEVER &&
        sim_chance(sim, BACKUP_ONE_IN))
        backup_take(sim);
}

static bool storm_is_over(const Sim *sim)
{
    return sim->tally[TALLY_MATCHES] >= (sim->crowd ? 1 : STORM_MATCHES) || sim->now > STORM_MAX_MS;
}

/* Only a pupil whom the teacher keeps out may be offline. */
static bool has_settled(const Client *client)
{
    const Session *session = client->session;
    bool kept_out = session->code == CODE_REMOVED || session->code == CODE_LOCKED ||
                    session->code == CODE_NAME_TAKEN;
    return kept_out ||
           (client_is_up_to_date(client) && session_waiting(session, MESSAGE_UNKNOWN) == 0);
}

static bool is_over(const Sim *sim)
{
    if (!server_is_at_rest(sim) || sim->server.deadline != GAME_NEVER)
        return false;
    for (size_t i = 0; i < sim->clients.count; i++)
        if (!has_settled(sim->clients.items[i]))
            return false;
    return teacher_unfinished_room(sim) == NULL;
}

static void check_the_end(Sim *sim)
{
    const FactRows *rounds = &sim->store.rows[FACT_ROUND];
    for (size_t i = 0; i < rounds->count; i++)
        REQUIRE(sim, "rounds_end", rounds->items[i]->round.outcome != NULL,
                "round %" PRId64 " was left open", rounds->items[i]->round.number);
    for (size_t i = 0; i < sim->clients.count; i++)
        if (client_is_up_to_date(sim->clients.items[i]))
            check_view(sim, sim->clients.items[i]);
    const FactRows *matches = &sim->store.rows[FACT_MATCH];
    for (size_t i = 0; sim->database != NULL && i < matches->count; i++)
        check_reports(sim, &matches->items[i]->match);
    const Fact *entrant = sim->database != NULL ? sim_any_row(sim, FACT_ENTRANT) : NULL;
    if (entrant != NULL)
        check_progress(sim, entrant->entrant.player);
    if (sim->database != NULL)
        check_log(sim);
    check_backup(sim);
}

static void clear_away(Sim *sim)
{
    server_stop(sim);
    for (size_t i = 0; i < sim->clients.count; i++)
        client_free(sim->clients.items[i]);
    wire_sweep(sim);
    free(sim->clients.items);
    free(sim->wires.items);
    index_free(&sim->studies);
    fake_store_free(&sim->store);
    ledger_clear_away(&sim->ledger);
    witness_free(&sim->witness);
    memo_free(&sim->stored);
    memo_free(&sim->backup.memo);
    free(sim->backup.attempts.items);
    store_close(sim->database);
    real_store_delete(sim);
}

void lesson_run(Sim *sim)
{
    sim->random = hash_pair(sim->seed, sim->seed);
    sim->calm_since = NEVER;
    sim->crowd = sim_chance(sim, CROWD_ONE_IN);
    if (sim->seed % (sim->light ? LIGHT_DATABASE_EVERY : DATABASE_EVERY) == 0) {
        real_store_open(sim);
        sim->tally[TALLY_DATABASES]++;
    }
    draw_weather(sim);
    gather_class(sim);
    for (int turns = 0; sim->calm_since == NEVER || !is_over(sim); turns++) {
        if (sim->calm_since == NEVER && storm_is_over(sim)) {
            sim_trace(sim, "the calm begins");
            sim->calm_since = sim->now;
            sim->weather = (Weather){.latency_ms = 2, .disk_ms = 2, .job_ms = 2};
        }
        if (turns == TURNS_MAX || sim->now - CALM_MAX_MS > sim->calm_since)
            sim_fail(sim, teacher_unfinished_room(sim) != NULL ? "rounds_end" : "converge",
                     "the lesson does not come to an end");
        take_turn(sim);
    }
    check_the_end(sim);
    clear_away(sim);
}
