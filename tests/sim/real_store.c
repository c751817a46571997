/* The real store. A lesson that has one feeds it every batch, and restarts and answers from it. */
#include <stdio.h>
#include <unistd.h>
#include <uv.h>

#include "server/store/database.h"
#include "tests/sim/sim.h"

void real_store_open(Sim *sim)
{
    Phrase why;
    /* In memory where the system offers that, so that a sync costs nothing. */
    snprintf(sim->folder, sizeof sim->folder, "%s/race24-sim-XXXXXX",
             access("/dev/shm", W_OK) == 0 ? "/dev/shm" : "/tmp");
    REQUIRE(sim, "store", mkdtemp(sim->folder) != NULL, "%s cannot be made", sim->folder);
    sim->database = store_open(sim->folder, &why);
    REQUIRE(sim, "store", sim->database != NULL, "it does not open: %s", why.key);
}

static void restore(void *game, const Fact *fact)
{
    game_restore(game, fact);
}

void real_store_load(Sim *sim, Game *game)
{
    Phrase why;
    REQUIRE(sim, "restart", store_load(sim->database, restore, game, &why), "%s", why.key);
}

Ok real_store_request(Sim *sim, Message request, Arena *arena)
{
    Query query = {.request = request};
    Message reply;
    query.request.id = (RequestId){true, 1};
    store_answer(sim->database, &query);
    codec_decode(query.reply->bytes, query.reply->size, arena, &reply);
    if (sim->tracing)
        sim_show(sim, "the store answers", 0, bytes_of(query.reply));
    REQUIRE(sim, "reports_agree", reply.type == MESSAGE_OK, "a request is refused: %s",
            reply.error.message);
    packet_release(query.reply);
    arena_free(&query.arena);
    return reply.ok;
}

const Records *real_store_ask(Sim *sim, Message request, Arena *arena)
{
    return real_store_request(sim, request, arena).records;
}

size_t real_store_count_attempts(Sim *sim)
{
    Arena arena = {0};
    Message request = {MESSAGE_EXPORT, .export = {.table = "attempts"}};
    Bytes file = real_store_ask(sim, request, &arena)->file->bytes;
    size_t lines = 0;
    for (size_t i = 0; i < file.count; i++)
        lines += file.items[i] == '\n';
    arena_free(&arena);
    return lines - 1;
}

size_t real_store_count_rows(Sim *sim)
{
    char path[2 * sizeof sim->folder];
    Database file = {0};
    snprintf(path, sizeof path, "%s/race24.db", sim->folder);
    database_check(&file, sqlite3_open_v2(path, &file.handle, SQLITE_OPEN_READONLY, NULL));
    int64_t rows = database_run(&file, "SELECT count(*) FROM attempts", NO_PARAMS);
    REQUIRE(sim, "store", file.status == SQLITE_OK, "%s cannot be read", path);
    sqlite3_close(file.handle);
    return (size_t)rows;
}

void real_store_delete(const Sim *sim)
{
    if (sim->database == NULL)
        return;
    uv_fs_t listing;
    uv_dirent_t file;
    uv_fs_scandir(NULL, &listing, sim->folder, 0, NULL);
    while (uv_fs_scandir_next(&listing, &file) == 0) {
        char path[2 * sizeof sim->folder];
        snprintf(path, sizeof path, "%s/%s", sim->folder, file.name);
        unlink(path);
    }
    uv_fs_req_cleanup(&listing);
    rmdir(sim->folder);
}
