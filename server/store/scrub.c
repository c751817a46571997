/* Each part is safe to repeat, so a scrub that fails or is cut short by a crash starts again. */
#include "server/store/scrub.h"

#include "server/store/connect.h"
#include "server/store/erase.h"
#include "server/store/follow.h"

enum { SHORT_BUSY_WAIT_MS = 10 };

static int end_turn(const Scrub *scrub)
{
    int status = database_end(scrub->writer);
    turns_give(scrub->turns);
    return status;
}

int64_t scrub_count_due(const Scrub *scrub, int *status)
{
    turns_take(scrub->turns);
    if (scrub->writer->handle == NULL)
        scrub->writer->status = SQLITE_CANTOPEN;
    int64_t due = database_run(scrub->writer, "SELECT needs_scrub FROM server", NO_PARAMS);
    *status = end_turn(scrub);
    return due;
}

static int sweep_results(const Scrub *scrub)
{
    int64_t done = 0;
    int status;
    do {
        turns_take(scrub->turns);
        database_script(scrub->writer, "BEGIN IMMEDIATE");
        done = erase_some_results(scrub->writer, done);
        status = end_turn(scrub);
    } while (done != 0 && status == SQLITE_OK);
    return status;
}

/* It writes only to the backups, so it needs no turn, but a connection of its own. */
static int sweep_backups(const Folder *folder, bool rewrites)
{
    Database database;
    if (connect_as_it_is(folder, true, &database) != FINDING_SOUND)
        database_check(&database, SQLITE_CANTOPEN);
    follow_deletions(&database, folder, rewrites);
    sqlite3_close(database.handle);
    return database.status;
}

static void empty_log(Database *database)
{
    if (database->status == SQLITE_OK)
        database_check(database, sqlite3_wal_checkpoint_v2(database->handle, "main",
                                                           SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL));
}

/* secure_delete zeroes a row where it is, but not the copies that page splits left behind. */
static void rewrite(Database *database, int64_t due)
{
    database_script(database, "VACUUM");
    empty_log(database);
    database_run(database,
                 "UPDATE server SET needs_scrub = 0, erased_before = 0 WHERE needs_scrub = ?1",
                 PARAMS(due));
    /* Results need the room that a VACUUM has failed in. */
    if (database->status != SQLITE_OK && database->status != SQLITE_BUSY)
        sqlite3_wal_checkpoint_v2(database->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

static bool may_rewrite(const Scrub *scrub)
{
    return *scrub->at_rest || database_is_small(scrub->writer);
}

static int wipe(const Scrub *scrub, int64_t due, bool rewrites)
{
    Database *database = scrub->writer;
    turns_take(scrub->turns);
    sqlite3_busy_timeout(database->handle,
                         *scrub->at_rest ? DATABASE_BUSY_WAIT_MS : SHORT_BUSY_WAIT_MS);
    /* First, so that no whole database goes into a log that a reader keeps from being emptied. */
    empty_log(database);
    if (rewrites && may_rewrite(scrub))
        rewrite(database, due);
    sqlite3_busy_timeout(database->handle, DATABASE_BUSY_WAIT_MS);
    return end_turn(scrub);
}

int scrub_run(const Scrub *scrub, int64_t due)
{
    turns_take(scrub->turns);
    bool rewrites = may_rewrite(scrub);
    int status = end_turn(scrub);
    if (status == SQLITE_OK)
        status = sweep_results(scrub);
    /* Whatever that came to, or to restore a backup would bring the deleted back. */
    int followed = sweep_backups(scrub->folder, rewrites);
    status = status != SQLITE_OK ? status : followed;
    return status == SQLITE_OK ? wipe(scrub, due, rewrites) : status;
}
