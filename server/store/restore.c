#include "server/store/restore.h"

#include <stdio.h>
#include <string.h>

#include "server/store/connect.h"
#include "server/store/copy.h"
#include "server/store/file.h"
#include "server/store/kept.h"
#include "server/store/rows.h"

void restore_draw_mark(char mark[RESTORE_MARK_SIZE])
{
    uint8_t bytes[RESTORE_MARK_SIZE / 2];
    sqlite3_randomness(sizeof bytes, bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        snprintf(mark + 2 * i, 3, "%02x", bytes[i]);
}

bool restore_could_begin(Bytes start)
{
    size_t count = start.count < sizeof DATABASE_MAGIC ? start.count : sizeof DATABASE_MAGIC;
    return count == 0 || memcmp(start.items, DATABASE_MAGIC, count) == 0;
}

BackupContents restore_contents(Database *database)
{
    return (BackupContents){
        database_run(database, "SELECT count(*) FROM rosters", NO_PARAMS),
        database_run(database, "SELECT count(*) FROM pupils", NO_PARAMS),
        database_run(database, "SELECT count(*) FROM matches", NO_PARAMS),
        database_run(database, "SELECT max(started_at) FROM matches", NO_PARAMS),
    };
}

const char *restore_latest_mark(Database *database, Arena *arena)
{
    return database_run_for_text(
        database, "SELECT mark FROM branches WHERE rowid > 1 ORDER BY rowid", NO_PARAMS, arena);
}

static bool is_no_database(const char *path)
{
    uint8_t start[sizeof DATABASE_MAGIC];
    size_t size = sizeof start;
    return file_read(path, 0, start, &size) == 0 && !restore_could_begin((Bytes){start, size});
}

static Phrase refusal(const Folder *folder, Finding finding, int status)
{
    static const char *const keys[] = {
        [FINDING_EMPTY] = "backup.empty",
        [FINDING_DAMAGED] = "backup.damaged",
        [FINDING_NEWER] = "backup.newer",
        [FINDING_FOREIGN] = "backup.foreign",
    };
    return finding == FINDING_DISK_FAILS
               ? PHRASE("backup.cannot_restore", folder->path, sqlite3_errstr(status))
               : PHRASE(keys[finding]);
}

/* Sound pages do not show that the tables are ours. Preparing to write to each does. */
static void check_tables(Database *database)
{
    RowWriter writer = {0};
    rows_open_writer(database, &writer);
    rows_close_writer(&writer);
    if (!database_run(database, "SELECT count(*) FROM server WHERE length(host_key) = 32",
                      NO_PARAMS))
        database_check(database, SQLITE_CORRUPT);
}

#define LAST_ID(table) \
    "(SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = '" table "')"

/* Opens a staged file as one file of the current version, or says what is wrong with it. */
static Finding open_staged(const Folder *folder, const char *staged, Database *database)
{
    Arena arena = {0};
    Folder view = folder_with_database(folder, staged, &arena);
    *database = (Database){0};
    Finding finding =
        is_no_database(staged) ? FINDING_FOREIGN : connect_as_it_is(&view, true, database);
    arena_free(&arena);
    if (finding == FINDING_SOUND && database_run(database, "PRAGMA user_version", NO_PARAMS) == 0 &&
        database->status == SQLITE_OK)
        finding = FINDING_FOREIGN;
    if (finding != FINDING_SOUND)
        return finding;
    database_check_pages(database, true);
    database_script(database, "PRAGMA synchronous = FULL; PRAGMA journal_mode = DELETE");
    /* A database that keeps a log cannot take pages of another size. */
    if (database_run(database, "PRAGMA page_size", NO_PARAMS) != DATABASE_PAGE_SIZE)
        database_script(database, "PRAGMA page_size = 4096; VACUUM");
    connect_migrate(database);
    check_tables(database);
    return connect_finding(database->status);
}

bool restore_check(const Folder *folder, const char *staged, const char *mark,
                   BackupContents *contents, Phrase *why)
{
    Database database;
    Finding finding = open_staged(folder, staged, &database);
    if (finding == FINDING_SOUND) {
        /* clang-format off */
        database_run_text(&database, "INSERT OR IGNORE INTO branches VALUES (?1, " LAST_ID("rosters")
                          ", " LAST_ID("pupils") ", " LAST_ID("seats") ", " LAST_ID("matches") ")", mark);
        /* clang-format on */
        *contents = restore_contents(&database);
        finding = connect_finding(database.status);
    }
    sqlite3_close(database.handle);
    if (finding == FINDING_SOUND)
        return true;
    *why = refusal(folder, finding, database.status);
    file_remove_database(staged);
    return false;
}

static bool succeeded(const Folder *folder, int error, Phrase *why)
{
    if (error != 0)
        *why = PHRASE("backup.cannot_restore", folder->path, uv_strerror(error));
    return error == 0;
}

bool restore_offer(const Folder *folder, const char *staged, Phrase *why)
{
    return succeeded(folder, file_rename(staged, folder->pending), why);
}

bool restore_is_due(const Folder *folder)
{
    return folder_file_size(folder->pending) >= 0 || folder_file_size(folder->restoring) >= 0;
}

static void replace(const Folder *folder, Database *current, Database *backup, const Kept *kept)
{
    Arena arena = {0};
    database_script(current, "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON");
    /* A console that is signed in stays so. */
    const char *key =
        database_run_for_text(current, "SELECT host_key FROM server", NO_PARAMS, &arena);
    if (key != NULL)
        database_run_text(backup, "UPDATE server SET host_key = ?1", key);
    /* A deletion that has not reached the other files yet still must. */
    if (database_run(current, "SELECT needs_scrub FROM server", NO_PARAMS))
        database_script(backup, "UPDATE server SET needs_scrub = 1");
    database_check(current, backup->status);
    copy_take(current, folder->unfinished, kept->path);
    database_copy(current, backup->handle);
    if (current->status == SQLITE_OK) {
        sqlite3_wal_checkpoint_v2(current->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
        kept_prune(folder, kept);
    }
    arena_free(&arena);
}

static bool has_been_applied(Database *current, Database *backup, Arena *arena)
{
    const char *mark = restore_latest_mark(backup, arena);
    return database_run(current, "SELECT count(*) FROM sqlite_master WHERE name = 'branches'",
                        NO_PARAMS) &&
           database_run_text(current, "SELECT count(*) FROM branches WHERE mark = ?1", mark);
}

/* What SQLite cannot read it cannot copy either, so those files only get other names. */
static bool move_in(const Folder *folder, Phrase *news, Arena *arena)
{
    Kept aside = kept_new(folder, KEPT_UNREADABLE, arena);
    int error = file_move_database(folder->database, aside.path);
    *news =
        error == 0 ? PHRASE("backup.restored_over", aside.path) : PHRASE("backup.restored_anew");
    if (error == 0 || error == UV_ENOENT)
        error = file_rename(folder->restoring, folder->database);
    return succeeded(folder, error, news);
}

static bool apply(const Folder *folder, Phrase *news, Arena *arena)
{
    Database backup, current = {0};
    Finding offered = open_staged(folder, folder->restoring, &backup), found = FINDING_EMPTY;
    if (offered == FINDING_SOUND && folder_file_size(folder->database) >= 0)
        found = connect_as_it_is(folder, true, &current);
    if (found == FINDING_SOUND) {
        database_check_pages(&current, false);
        found = connect_finding(current.status);
    }
    *news = PHRASE("backup.restored_anew");
    if (found == FINDING_SOUND && !has_been_applied(&current, &backup, arena)) {
        Kept kept = kept_new(folder, KEPT_BEFORE_RESTORE, arena);
        replace(folder, &current, &backup, &kept);
        *news = PHRASE("backup.restored", kept.path);
        found = current.status == SQLITE_OK ? FINDING_SOUND : FINDING_DISK_FAILS;
    }
    sqlite3_close(backup.handle);
    sqlite3_close(current.handle);
    if (offered != FINDING_SOUND)
        *news = refusal(folder, offered, backup.status);
    else if (found == FINDING_DISK_FAILS)
        *news = refusal(folder, found, current.status);
    else
        return found == FINDING_SOUND || move_in(folder, news, arena);
    return false;
}

bool restore_apply(const Folder *folder, Phrase *news)
{
    Arena arena = {0};
    /* From here on, whoever offered it can no longer take it back. */
    if (folder_file_size(folder->pending) >= 0) {
        restore_end(folder);
        file_rename(folder->pending, folder->restoring);
    }
    bool applied = apply(folder, news, &arena);
    if (!applied) {
        file_remove_database(folder->pending);
        restore_end(folder);
    }
    arena_free(&arena);
    return applied;
}

void restore_end(const Folder *folder)
{
    file_remove_database(folder->restoring);
}
