/* Backups and restores, in a lesson with the real store, while the server is at rest. A backup that
 * is restored at once must change nothing, so the lesson goes on under all the other checks. One
 * that is restored at the end must bring back what it held, less what has been deleted since. */
#include "tests/sim/sim.h"

static void restore(Sim *sim)
{
    Arena arena = {0};
    Phrase why = {.key = ""};
    real_store_request(sim, (Message){MESSAGE_RESTORE, .restore = {.name = sim->backup.name}},
                       &arena);
    server_stop(sim);
    REQUIRE(sim, "restore",
            store_restore_is_due(sim->database) && store_reopen(sim->database, &why),
            "the store does not open again: %s", why.key);
    store_end_restore(sim->database);
    sim->tally[TALLY_RESTORES]++;
    arena_free(&arena);
}

void backup_take(Sim *sim)
{
    Backup *backup = &sim->backup;
    const FactRows *attempts = &sim->store.rows[FACT_ATTEMPT];
    sim_trace(sim, "a backup is taken");
    backup->name = real_store_request(sim, (Message){.type = MESSAGE_BACKUP}, &sim->ledger.arena)
                       .backups->name;
    backup->erasures = sim->tally[TALLY_ERASURES];
    backup->replays = sim->tally[TALLY_REPLAYS];
    memo_take(sim, sim->server.game, &backup->memo);
    backup->attempts.count = 0;
    for (size_t i = 0; i < attempts->count; i++)
        ARRAY_PUSH(backup->attempts, (BackedUp){attempts->items[i]->attempt.match,
                                                attempts->items[i]->attempt.player});
    if (sim_chance(sim, 2)) {
        sim_trace(sim, "it is restored");
        restore(sim);
    }
}

/* A seat whose attempts a replay has voided may go without being deleted, and stay in the backup.
 */
static void count_attempts(Sim *sim)
{
    const Backup *backup = &sim->backup;
    bool erased = sim->tally[TALLY_ERASURES] > backup->erasures;
    size_t least = 0, most = 0, has = real_store_count_attempts(sim);
    for (size_t i = 0; i < backup->attempts.count; i++) {
        BackedUp attempt = backup->attempts.items[i];
        bool match = !erased || fake_store_row(&sim->store, FACT_MATCH, attempt.match, 0);
        bool seat = !erased || fake_store_row(&sim->store, FACT_SEAT, attempt.player, 0);
        least += match && seat;
        most += match && (seat || sim->tally[TALLY_REPLAYS] > backup->replays);
    }
    REQUIRE(sim, "restore", has >= least && has <= most, "it brings back %zu attempts, not %zu",
            has, least);
}

void check_backup(Sim *sim)
{
    if (sim->backup.name == NULL)
        return;
    restore(sim);
    count_attempts(sim);
    Game *game = server_load(sim, &(GameOptions){.host_key = HOST_KEY});
    if (sim->tally[TALLY_ERASURES] == sim->backup.erasures)
        check_restored(sim, &sim->backup.memo, game);
    game_free(game);
}
