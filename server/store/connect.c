#include "server/store/connect.h"

#include <string.h>
#include <uv.h>

#include "protocol/mode.h"
#include "server/store/migrate.h"

enum { BUSY_WAIT_MS = 1000, HOST_KEY_BYTES = 16 };

/* Nothing goes to a temporary file, where an erased name could outlive its row. */
static const char connection_settings[] = "PRAGMA temp_store = MEMORY;"
                                          "PRAGMA trusted_schema = OFF;"
                                          "PRAGMA cache_size = -16384";

static const char writer_settings[] = "PRAGMA synchronous = FULL;"
                                      "PRAGMA fullfsync = ON;" /* macOS's fsync is not enough */
                                      "PRAGMA secure_delete = ON;"
                                      "PRAGMA foreign_keys = OFF;"
                                      "PRAGMA journal_mode = WAL;"
                                      "PRAGMA journal_size_limit = 8388608";

Phrase connect_explain(const Folder *folder, int status)
{
    /* With our fixed SQL, a plain error means that a table or a column is missing. */
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
        return PHRASE("store.damaged", folder->database);
    return PHRASE("store.cannot_use", folder->path, sqlite3_errstr(status));
}

/* SQLite takes a file of one byte for a new database, discards the log of an empty one, and may
 * find page 1 in the log and never look at the file's. In each case it would write over a
 * damaged file that someone might have recovered, so the header is checked first. */
static int check_header(const Folder *folder, sqlite3 *handle)
{
    static const char magic[] = "SQLite format 3";
    if (folder_file_size(folder->database) == 0)
        return folder_file_size(folder->log) > 0 ? SQLITE_CORRUPT : SQLITE_OK;
    sqlite3_file *file = NULL;
    char header[sizeof magic] = {0};
    int status = sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (status == SQLITE_OK)
        status = file->pMethods->xRead(file, header, sizeof header, 0);
    if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ)
        return status;
    return memcmp(header, magic, sizeof magic) == 0 ? SQLITE_OK : SQLITE_NOTADB;
}

static void set_checkpoint_on_close(Database *database, bool wanted)
{
    sqlite3_db_config(database->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, !wanted, NULL);
}

/* The SQL function at_tables(MODE), so that no query names a mode. */
static void at_tables(sqlite3_context *call, int count, sqlite3_value **values)
{
    (void)count;
    const char *name = (const char *)sqlite3_value_text(values[0]);
    sqlite3_result_int(call, mode_of(mode_named(name))->at_tables);
}

static SchemaAge open_and_compare(const Folder *folder, int flags, Database *database)
{
    *database = (Database){0};
    if (database_check(database,
                       sqlite3_open_v2(folder->database, &database->handle, flags, NULL))) {
        /* Closing would fold a crashed server's log into a file that we may yet refuse. */
        set_checkpoint_on_close(database, folder_file_size(folder->log) <= 0);
        sqlite3_busy_timeout(database->handle, BUSY_WAIT_MS);
        database_check(database, check_header(folder, database->handle));
        database_check(database, sqlite3_create_function(database->handle, "at_tables", 1,
                                                         SQLITE_UTF8, NULL, at_tables, NULL, NULL));
    }
    database_script(database, connection_settings);
    return migrate_compare(database, store_migrations_count);
}

static bool is_acceptable(const Folder *folder, const Database *database, SchemaAge age,
                          Phrase *why)
{
    if (database->status != SQLITE_OK)
        *why = connect_explain(folder, database->status);
    else if (age == SCHEMA_NEWER)
        *why = PHRASE("store.newer", folder->database);
    else if (age == SCHEMA_FOREIGN)
        *why = PHRASE("store.foreign", folder->database);
    else
        return true;
    return false;
}

/* SQLite reports a page that the disk would not give among the faults of the file itself. */
static void check_pages(Database *database)
{
    sqlite3_stmt *rows = database_select(database, "PRAGMA quick_check(1)", NO_PARAMS);
    while (database_next(database, rows)) {
        const char *finding = (const char *)sqlite3_column_text(rows, 0);
        if (finding == NULL || sqlite3_strlike("% to get %page%", finding, 0) == 0)
            database_check(database, SQLITE_IOERR);
        else if (strcmp(finding, "ok") != 0)
            database_check(database, SQLITE_CORRUPT);
    }
}

static void draw_host_key(Database *database)
{
    uint8_t key[HOST_KEY_BYTES];
    if (uv_random(NULL, NULL, key, sizeof key, 0, NULL) != 0)
        database_check(database, SQLITE_IOERR);
    sqlite3_stmt *insert = database_select(
        database, "INSERT OR IGNORE INTO server (id, host_key) VALUES (1, lower(hex(?1)))",
        NO_PARAMS);
    if (insert != NULL)
        database_check(database, sqlite3_bind_blob(insert, 1, key, sizeof key, SQLITE_STATIC));
    database_next(database, insert);
}

bool connect_to_write(const Folder *folder, Database *database, Phrase *why)
{
    SchemaAge age = open_and_compare(folder, SQLITE_OPEN_READWRITE, database);
    if (!is_acceptable(folder, database, age, why))
        return false;
    if (sqlite3_db_readonly(database->handle, "main"))
        database_check(database, SQLITE_READONLY);
    check_pages(database);
    if (!is_acceptable(folder, database, age, why))
        return false;

    set_checkpoint_on_close(database, true);
    folder_make_private(folder);
    database_script(database, writer_settings);
    if (age == SCHEMA_OLDER) {
        database_script(database, "BEGIN IMMEDIATE");
        migrate_apply(database, store_migrations, store_migrations_count);
        draw_host_key(database);
        database_script(database, "COMMIT; PRAGMA wal_checkpoint(TRUNCATE)");
    }
    return is_acceptable(folder, database, age, why);
}

bool connect_to_read(const Folder *folder, Database *database, Phrase *why)
{
    if (folder_file_size(folder->database) < 0) {
        *database = (Database){0};
        *why = PHRASE("store.no_database", folder->path);
        return false;
    }
    SchemaAge age = open_and_compare(folder, SQLITE_OPEN_READONLY, database);
    if (!is_acceptable(folder, database, age, why))
        return false;
    if (age == SCHEMA_OLDER)
        *why = PHRASE("store.older", folder->database);
    return age == SCHEMA_CURRENT;
}
