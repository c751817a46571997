/* Opening the store, loading its facts and committing new ones. A commit that fails leaves nothing
 * behind, in the files or in the connection, so the same batch can be tried again once the disk is
 * back. */
#include "server/store/store.h"

#include <string.h>
#include <uv.h>

#include "common/text/text.h"
#include "server/store/answer.h"
#include "server/store/connect.h"
#include "server/store/erase.h"
#include "server/store/refile.h"
#include "server/store/rows.h"

struct Store {
    Arena texts;
    Folder folder;
    sqlite3 *lock;
    Database database;
    RowWriter writer;
    Database reader;    /* for answers, so that a long one holds up no commit */
    uv_mutex_t reading; /* the log cannot be emptied under a reader */
    char host_key[STORE_HOST_KEY_SIZE];
    bool scrub_due;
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

static int scrub(Store *store)
{
    uv_mutex_lock(&store->reading);
    erase_scrub(&store->database);
    uv_mutex_unlock(&store->reading);
    int status = database_end(&store->database);
    store->scrub_due = status != SQLITE_OK;
    return status;
}

static bool start(Store *store, const char *folder, Phrase *why)
{
    if (!folder_find(folder, &store->texts, &store->folder, why))
        return false;
    store->lock = folder_claim(&store->folder, why);
    if (store->lock == NULL || !connect_to_write(&store->folder, &store->database, why))
        return false;
    rows_open_writer(&store->database, &store->writer);
    read_host_key(&store->database, store->host_key);
    if (!end_or_explain(store, why))
        return false;
    /* A crash may have cut an erasure short. If it cannot be finished now, a commit will. */
    scrub(store);
    return connect_to_read(&store->folder, &store->reader, why);
}

static Store *store_new(void)
{
    Store *store = memory_new(1, sizeof *store);
    if (uv_mutex_init(&store->reading) != 0)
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
    return fact->kind == FACT_ERASE || (fact->kind == FACT_ROOM && fact->room.closed) ||
           (fact->kind == FACT_SEAT && strcmp(fact->seat.status, "retired") == 0);
}

static void write_fact(Store *store, const Fact *fact)
{
    Database *database = &store->database;
    if (fact->kind == FACT_PUPIL)
        refile_name(database, &fact->pupil);
    if (fact->kind == FACT_ERASE)
        erase_rows(database, &fact->erase);
    else if (fact->kind == FACT_MOVE)
        refile_match(database, &fact->move);
    else if (fact->kind == FACT_MERGE)
        refile_seats(database, &fact->merge);
    else
        rows_write(database, &store->writer, fact);
}

static int write_batch(Store *store, const Batch *batch)
{
    Database *database = &store->database;
    bool unused_seats = false;
    database_script(database, "BEGIN IMMEDIATE");
    for (size_t i = 0; i < batch->facts.count; i++) {
        const Fact *fact = &batch->facts.items[i];
        unused_seats |= may_leave_unused_seats(fact);
        store->scrub_due |= fact->kind == FACT_ERASE;
        write_fact(store, fact);
    }
    if (unused_seats)
        erase_unused_seats(database);
    return database_end(database);
}

/* Outside Windows an open file can be deleted, and writes to it then succeed and are lost. */
static bool has_moved(const Store *store)
{
    int moved = 0;
    sqlite3_file_control(store->database.handle, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

const char *store_commit(Store *store, const Batch *batch)
{
    if (has_moved(store))
        return "the database was moved or deleted";
    int status = write_batch(store, batch);
    if (status == SQLITE_OK && store->scrub_due)
        status = scrub(store);
    if (status == SQLITE_OK)
        return NULL;
    /* A checkpoint lets the next try write over the log, which helps on a full disk. */
    sqlite3_wal_checkpoint(store->database.handle, "main");
    return sqlite3_errstr(status);
}

void store_answer(Store *store, Query *query)
{
    uv_mutex_lock(&store->reading);
    answer_query(&store->reader, query);
    uv_mutex_unlock(&store->reading);
}

void store_close(Store *store)
{
    if (store == NULL)
        return;
    sqlite3_close(store->reader.handle); /* first: the last to close folds the log in */
    rows_close_writer(&store->writer);
    sqlite3_close(store->database.handle);
    sqlite3_close(store->lock);
    uv_mutex_destroy(&store->reading);
    arena_free(&store->texts);
    free(store);
}
