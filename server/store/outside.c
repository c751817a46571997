#include "server/store/outside.h"

#include <string.h>

#include "server/limits.h"
#include "server/store/connect.h"
#include "server/store/copy.h"
#include "server/store/file.h"
#include "server/store/kept.h"
#include "server/store/restore.h"

enum { LOOK_EVERY_MS = 20 };

static bool refuse(Phrase *why, Phrase cause)
{
    *why = cause;
    return false;
}

static bool is_file(const uv_stat_t *status)
{
    return (status->st_mode & S_IFMT) == S_IFREG;
}

static bool is_the_database(const Folder *folder, const uv_stat_t *status)
{
    uv_stat_t own;
    return file_stat(folder->database, &own) == 0 && own.st_dev == status->st_dev &&
           own.st_ino == status->st_ino;
}

/* A slip of the hand must not cost a class list, or a server its database. */
static bool may_write_over(const Folder *folder, const char *path, Phrase *why)
{
    uv_stat_t status;
    if (file_stat(path, &status) != 0)
        return true;
    if (!is_file(&status))
        return refuse(why, PHRASE("backup.no_file", path));
    Arena arena = {0};
    bool in_use =
        is_the_database(folder, &status) || folder_file_size(file_named(&arena, path, "-wal")) >= 0;
    arena_free(&arena);
    if (in_use)
        return refuse(why, PHRASE("backup.is_the_database", path));
    uint8_t header[DATABASE_HEADER_SIZE] = {0};
    size_t size = sizeof header;
    file_read(path, 0, header, &size);
    return status.st_size == 0 || connect_is_our_header(header) ||
           refuse(why, PHRASE("backup.would_overwrite", path));
}

bool outside_back_up(const Folder *folder, const char *path, Phrase *why)
{
    if (folder_file_size(folder->database) < 0)
        return refuse(why, PHRASE("store.no_database", folder->path));
    if (!may_write_over(folder, path, why))
        return false;
    Arena arena = {0};
    Database database;
    Finding finding = connect_as_it_is(folder, false, &database);
    const char *unfinished = file_named(&arena, folder_plain_path(path, &arena), ".unfinished");
    /* The system names the cause better than SQLite does. */
    int error = finding == FINDING_SOUND ? file_begin(unfinished) : 0;
    if (finding == FINDING_SOUND && error == 0) {
        copy_take(&database, unfinished, path);
        if (connect_finding(database.status) == FINDING_DAMAGED)
            finding = FINDING_DAMAGED;
    }
    sqlite3_close(database.handle);
    arena_free(&arena);
    if (finding != FINDING_SOUND)
        return refuse(why, connect_refusal(folder, finding, database.status));
    const char *cause = error != 0 ? uv_strerror(error) : sqlite3_errstr(database.status);
    return (error == 0 && database.status == SQLITE_OK) ||
           refuse(why, PHRASE("backup.cannot_write", path, cause));
}

static bool stage(const Folder *folder, const char *path, Phrase *why)
{
    uv_stat_t status;
    uint8_t start[sizeof DATABASE_MAGIC];
    size_t size = sizeof start;
    int error = file_stat(path, &status);
    if (error == 0 && !is_file(&status))
        return refuse(why, PHRASE("backup.no_file", path));
    if (error == 0 && is_the_database(folder, &status))
        return refuse(why, PHRASE("backup.is_the_database", path));
    if (error != 0 || (error = file_read(path, 0, start, &size)) != 0)
        return refuse(why, PHRASE("backup.cannot_read", path, uv_strerror(error)));
    if (!restore_could_begin((Bytes){start, size}))
        return refuse(why, PHRASE("backup.foreign"));
    if (status.st_size > (uint64_t)BACKUP_MAX_GIB << 30)
        return refuse(why, PHRASE("backup.too_big", BACKUP_MAX_GIB));
    if ((error = folder_make(folder)) == 0)
        error = file_copy_database(path, folder->staged);
    if (error != 0)
        file_remove_database(folder->staged);
    return error == 0 ||
           refuse(why, PHRASE("backup.cannot_restore", folder->path, uv_strerror(error)));
}

/* The server does not answer us, so its database says how it went. */
static bool server_has_restored(const Folder *folder, const char *mark, Phrase *news)
{
    Arena arena = {0};
    Database database;
    bool read = connect_to_read(folder, &database, news);
    const char *latest = read ? restore_latest_mark(&database, &arena) : NULL;
    bool restored = latest != NULL && strcmp(latest, mark) == 0;
    const Kept *kept = kept_newest(folder, KEPT_BEFORE_RESTORE, &arena);
    *news = !restored      ? PHRASE("backup.server_failed")
            : kept != NULL ? PHRASE("backup.restored", kept->path)
                           : PHRASE("backup.restored_anew");
    sqlite3_close(database.handle);
    arena_free(&arena);
    return restored;
}

/* The folder is claimed afresh each time, since the server may stop while we wait. */
static bool see_through(const Folder *folder, const char *mark, Phrase *news)
{
    for (int waited_ms = 0; restore_is_due(folder); waited_ms += LOOK_EVERY_MS) {
        sqlite3 *lock = folder_claim(folder, news);
        if (lock != NULL) {
            bool applied = restore_apply(folder, news);
            restore_end(folder);
            sqlite3_close(lock);
            return applied;
        }
        bool served = strcmp(news->key, "store.in_use") == 0;
        if ((!served || waited_ms >= RESTORE_WAIT_MS) && file_remove_database(folder->pending) == 0)
            return served && refuse(news, PHRASE("backup.server_busy"));
        if (waited_ms == 0)
            file_touch(folder->lock);
        uv_sleep(LOOK_EVERY_MS);
    }
    return server_has_restored(folder, mark, news);
}

bool outside_restore(const Folder *folder, const char *path, BackupContents *contents, Phrase *news)
{
    char mark[RESTORE_MARK_SIZE];
    restore_draw_mark(mark);
    return stage(folder, path, news) &&
           restore_check(folder, folder->staged, mark, contents, news) &&
           restore_offer(folder, folder->staged, news) && see_through(folder, mark, news);
}
