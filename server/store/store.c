/* Opening the store, loading its facts and committing new ones. A commit that fails leaves nothing
 * behind, in the files or in the connection, so the same batch can be tried again once the disk is
 * back. */
#include "server/store/store.h"

#include <stdatomic.h>
#include <string.h>
#include <uv.h>

#include "common/text/text.h"
#include "server/store/answer.h"
#include "server/store/backups.h"
#include "server/store/connect.h"
#include "server/store/erase.h"
#include "server/store/file.h"
#include "server/store/kept.h"
#include "server/store/refile.h"
#include "server/store/rows.h"
#include "server/store/scrub.h"

struct Store {
    Arena texts;
    Folder folder;
    sqlite3 *lock;
    Database database;
    RowWriter writer;
    /* For a commit, or a part of a scrub. It is never held while asking for `reading`. */
    Turns writing;
    /* Guarded by `writing`: as the latest scrub was told, until a hand is dealt or tried. */
    bool at_rest;
    Database reader;    /* for answers, so that a long one holds up no commit */
    uv_mutex_t reading; /* the log cannot be emptied under a reader */
    char host_key[STORE_HOST_KEY_SIZE];
    uint64_t
        log_identity; /* of the files that the two connections have open; 0 if there are none */
    Upload upload;    /* guarded by `reading`, as the backups are */
    atomic_bool needs_backup;
    Phrase news;
};

static void read_host_key(Database *database, char key[STORE_HOST_KEY_SIZE])
{
    key[0] = '\0';
    sqlite3_stmt *rows =
        database_select(database, "SELECT host_key FROM server WHERE length(host_key) = ?1",
                        PARAMS(STORE_HOST_KEY_SIZE - 1));
    while (database_next(database, rows))
        text_clean((const char *)sqlite3_column_text(rows, 0), key, STORE_HOST_KEY_SIZE);
    if (key[0] == '\0')
        database_check(database, SQLITE_CORRUPT);
}

static bool end_or_explain(Store *store, Phrase *why)
{
    int status = database_end(&store->database);
    if (status != SQLITE_OK)
        *why = connect_explain(&store->folder, status);
    return status == SQLITE_OK;
}

static const char *cause_of(int status)
{
    if (status == SQLITE_BUSY)
        return "another program is reading the database";
    return status != SQLITE_OK ? sqlite3_errstr(status) : NULL;
}

const char *store_scrub(Store *store, bool at_rest, bool *put_off)
{
    Scrub scrub = {&store->database, &store->writing, &store->folder, &store->at_rest};
    int status;
    uv_mutex_lock(&store->reading);
    turns_take(&store->writing);
    store->at_rest = at_rest;
    turns_give(&store->writing);
    int64_t due = scrub_count_due(&scrub, &status);
    if (due != 0) {
        backups_drop_upload(&store->folder, &store->upload);
        file_remove_database(store->folder.staged);
        status = scrub_run(&scrub, due);
    }
    *put_off = due != 0 && status == SQLITE_OK && scrub_count_due(&scrub, &status) != 0;
    uv_mutex_unlock(&store->reading);
    *put_off &= status == SQLITE_OK;
    return cause_of(status);
}

static bool connect_both(Store *store, Phrase *why)
{
    bool migrated = false;
    if (!connect_to_write(&store->folder, &store->database, &migrated, why))
        return false;
    if (migrated)
        store->news = PHRASE("server.copy_taken", store->folder.copy);
    rows_open_writer(&store->database, &store->writer);
    read_host_key(&store->database, store->host_key);
    if (!end_or_explain(store, why) || !connect_to_read(&store->folder, &store->reader, why))
        return false;
    store->log_identity = folder_log_identity(&store->folder);
    return true;
}

static void disconnect(Store *store)
{
    sqlite3_close(store->reader.handle); /* first: the last to close folds the log in */
    rows_close_writer(&store->writer);
    sqlite3_close(store->database.handle);
    store->reader = store->database = (Database){.status = SQLITE_CANTOPEN};
    store->log_identity = 0;
}

/* A teacher whose database has gone would otherwise not know that there is a way back. */
static Phrase news_of_fresh_start(const Folder *folder)
{
    Arena arena = {0};
    const Kept *backup = kept_newest(folder, KEPT_DAILY, &arena);
    Phrase news = backup != NULL ? PHRASE("store.began_afresh", backup->path) : (Phrase){0};
    arena_free(&arena);
    return news;
}

bool store_reopen(Store *store, Phrase *why)
{
    const Folder *folder = &store->folder;
    disconnect(store);
    store->news = (Phrase){0};
    if (restore_is_due(folder))
        restore_apply(folder, &store->news);
    else if (folder_file_size(folder->database) < 0)
        store->news = news_of_fresh_start(folder);
    if (!connect_both(store, why))
        return false;
    /* A crash may have cut an erasure, a backup or an upload short. */
    file_remove_database(folder->unfinished);
    backups_drop_upload(folder, &store->upload);
    store_scrub(store, true, &(bool){0});
    store->needs_backup = backups_are_behind(&store->reader, folder);
    return true;
}

static bool start(Store *store, const char *folder, Phrase *why)
{
    if (!folder_find(folder, &store->texts, &store->folder, why))
        return false;
    store->lock = folder_claim(&store->folder, why);
    return store->lock != NULL && store_reopen(store, why);
}

static Store *store_new(void)
{
    Store *store = memory_new(1, sizeof *store);
    if (uv_mutex_init(&store->reading) != 0 || uv_mutex_init(&store->writing.next) != 0 ||
        uv_mutex_init(&store->writing.current) != 0)
        abort(); /* as for any other lack of memory */
    return store;
}

Store *store_open(const char *folder, Phrase *why)
{
    Store *store = store_new();
    if (start(store, folder, why))
        return store;
    store_close(store);
    return NULL;
}

const char *store_host_key(const Store *store)
{
    return store->host_key;
}

Phrase store_news(const Store *store)
{
    return store->news;
}

Phrase store_warning(const Store *store)
{
    return store->folder.by_relative_variable ? PHRASE("server.relative_data", store->folder.path)
                                              : (Phrase){0};
}

bool store_read_host_key(const char *folder, char key[STORE_HOST_KEY_SIZE], Phrase *why)
{
    Store *store = store_new();
    bool read = folder_find(folder, &store->texts, &store->folder, why) &&
                connect_to_read(&store->folder, &store->database, why);
    if (read) {
        read_host_key(&store->database, key);
        read = end_or_explain(store, why);
    }
    store_close(store);
    return read;
}

bool store_load(Store *store, FactVisitor *visit, void *context, Phrase *why)
{
    Database *database = &store->database;
    database_script(database, "BEGIN");
    load_facts(database, visit, context);
    return end_or_explain(store, why);
}

static bool may_leave_unused_seats(const Fact *fact)
{
    return (fact->kind == FACT_ERASE && fact->erase.pupil + fact->erase.player == 0) ||
           (fact->kind == FACT_ROOM && fact->room.closed) ||
           (fact->kind == FACT_SEAT && strcmp(fact->seat.status, "retired") == 0);
}

static void write_fact(Database *database, const RowWriter *writer, const Fact *fact)
{
    if (fact->kind == FACT_PUPIL)
        refile_name(database, &fact->pupil);
    if (fact->kind == FACT_ERASE)
        erase_rows(database, &fact->erase);
    else if (fact->kind == FACT_GAME && fact->game.settings == NULL)
        database_run_text(database, "DELETE FROM games WHERE title = ?1", fact->game.title);
    else if (fact->kind == FACT_MOVE)
        refile_match(database, &fact->move);
    else if (fact->kind == FACT_VOID)
        erase_round(database, &fact->voided);
    else if (fact->kind == FACT_MERGE)
        refile_seats(database, &fact->merge);
    else
        rows_write(database, writer, fact);
}

static int write_facts(Database *database, const RowWriter *writer, const Fact *facts, size_t count)
{
    bool unused_seats = false, discarded = false, erased = false;
    database_script(database, "BEGIN IMMEDIATE");
    for (size_t i = 0; i < count; i++) {
        unused_seats |= may_leave_unused_seats(&facts[i]);
        discarded |= facts[i].kind == FACT_SEAT && strcmp(facts[i].seat.status, "discarded") == 0;
        erased |= facts[i].kind == FACT_ERASE;
        write_fact(database, writer, &facts[i]);
    }
    if (erased)
        erase_orphans(database);
    if (discarded)
        erase_discarded_seats(database);
    if (unused_seats || discarded)
        erase_unused_seats(database);
    return database_end(database);
}

/* Outside Windows an open file can be deleted, and writes to it then succeed and are lost. */
static bool has_moved(Store *store)
{
    int moved = 0;
    if (store->log_identity == 0)
        return folder_file_size(store->folder.database) < 0;
    turns_take(&store->writing);
    sqlite3_file_control(store->database.handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    turns_give(&store->writing);
    return moved != 0;
}

/* The same goes for the log. We can still read it, so it is folded into the database, and a new one
 * is begun. Returns whether all that was committed is now in files that have names. */
static bool keep_log(Store *store)
{
    if (store->log_identity == folder_log_identity(&store->folder))
        return true;
    Phrase why;
    uv_mutex_lock(&store->reading);
    bool kept = store->log_identity == 0 ||
                sqlite3_wal_checkpoint_v2(store->database.handle, "main",
                                          SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) == SQLITE_OK;
    if (kept) {
        disconnect(store);
        kept = connect_both(store, &why);
        if (!kept)
            disconnect(store);
    }
    uv_mutex_unlock(&store->reading);
    return kept;
}

static const char *lost_file(Store *store)
{
    if (has_moved(store))
        return "the database was moved or deleted";
    return keep_log(store) ? NULL : "the database's log was moved or deleted";
}

const char *store_commit(Store *store, const Batch *batch)
{
    const char *lost = lost_file(store);
    if (lost != NULL)
        return lost;
    turns_take(&store->writing);
    int status =
        write_facts(&store->database, &store->writer, batch->facts.items, batch->facts.count);
    /* A checkpoint lets the next try write over the log, which helps on a full disk. */
    if (status != SQLITE_OK)
        sqlite3_wal_checkpoint(store->database.handle, "main");
    for (size_t i = 0; i < batch->facts.count; i++)
        store->at_rest &=
            batch->facts.items[i].kind != FACT_HAND && batch->facts.items[i].kind != FACT_ATTEMPT;
    turns_give(&store->writing);
    if (status != SQLITE_OK)
        return sqlite3_errstr(status);
    /* Merely starting the server writes its first room. */
    for (size_t i = 0; i < batch->facts.count; i++)
        if (batch->facts.items[i].kind != FACT_ROOM)
            store->needs_backup = true;
    return lost_file(store);
}

/* While the disk fails, a report must not pass off old figures as the latest. */
static void answer_with_unsaved(Store *store, Query *query)
{
    Database live = {.status = SQLITE_CANTOPEN};
    RowWriter writer = {0};
    if (store->reader.handle != NULL)
        connect_to_memory(store->reader.handle, &live);
    rows_open_writer(&live, &writer);
    /* A failure sticks, so the answer is then a refusal that names it. */
    live.status = write_facts(&live, &writer, query->unsaved.items, query->unsaved.count);
    answer_query(&live, query);
    rows_close_writer(&writer);
    sqlite3_close(live.handle);
}

static void begin_reading(Store *store)
{
    uv_mutex_lock(&store->reading);
    if (store->reader.handle == NULL)
        store->reader.status = SQLITE_CANTOPEN;
}

void store_answer(Store *store, Query *query)
{
    if (query->request.type == MESSAGE_ERASE) {
        query->reply = codec_encode(&(Message){MESSAGE_OK, .id = query->request.id});
        return;
    }
    begin_reading(store);
    if (!backups_answer(&store->reader, &store->folder, &store->upload, query)) {
        if (query->unsaved.count > 0)
            answer_with_unsaved(store, query);
        else
            answer_query(&store->reader, query);
    }
    uv_mutex_unlock(&store->reading);
}

bool store_is_damaged(Store *store)
{
    begin_reading(store);
    if (!database_is_small(&store->reader))
        database_check_pages(&store->reader, false);
    int status = database_end(&store->reader);
    uv_mutex_unlock(&store->reading);
    return connect_finding(status) == FINDING_DAMAGED;
}

bool store_needs_backup(const Store *store)
{
    return store->needs_backup;
}

bool store_back_up(Store *store, Phrase *why)
{
    Arena arena = {0};
    begin_reading(store);
    backups_drop_old_upload(&store->folder, &store->upload);
    /* Cleared first, so that a commit meanwhile sets it again. */
    store->needs_backup = false;
    bool taken = backups_take_daily(&store->reader, &store->folder, &arena, why) != NULL;
    if (!taken)
        store->needs_backup = true;
    uv_mutex_unlock(&store->reading);
    arena_free(&arena);
    return taken;
}

const char *store_lock_path(const Store *store)
{
    return store->folder.lock;
}

bool store_restore_is_due(const Store *store)
{
    return restore_is_due(&store->folder);
}

void store_end_restore(Store *store)
{
    restore_end(&store->folder);
}

void store_close(Store *store)
{
    if (store == NULL)
        return;
    disconnect(store);
    if (store->upload.mark[0] != '\0')
        backups_drop_upload(&store->folder, &store->upload);
    sqlite3_close(store->lock);
    uv_mutex_destroy(&store->reading);
    uv_mutex_destroy(&store->writing.next);
    uv_mutex_destroy(&store->writing.current);
    arena_free(&store->texts);
    free(store);
}
