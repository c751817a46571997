#include "server/store/connect.h"

#include <string.h>
#include <uv.h>

#include "protocol/mode.h"
#include "server/store/copy.h"
#include "server/store/file.h"
#include "server/store/kept.h"
#include "server/store/migrate.h"

enum { HOST_KEY_BYTES = 16 };

/* Nothing goes to a temporary file, where an erased name could outlive its row. The cache is small,
 * as the system has one too, and ours would keep whatever one long report has read. */
static const char connection_settings[] = "PRAGMA temp_store = MEMORY;"
                                          "PRAGMA trusted_schema = OFF;"
                                          "PRAGMA cache_size = -1024";

static const char writer_settings[] = "PRAGMA synchronous = FULL;"
                                      "PRAGMA fullfsync = ON;" /* macOS's fsync is not enough */
                                      "PRAGMA secure_delete = ON;"
                                      "PRAGMA foreign_keys = OFF;"
                                      "PRAGMA journal_mode = WAL;"
                                      "PRAGMA journal_size_limit = 8388608";

Finding connect_finding(int status)
{
    /* With our fixed SQL, a plain error means that a table or a column is missing. */
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR)
        return FINDING_DAMAGED;
    return status == SQLITE_OK ? FINDING_SOUND : FINDING_DISK_FAILS;
}

Phrase connect_refusal(const Folder *folder, Finding finding, int status)
{
    if (finding == FINDING_NEWER || finding == FINDING_FOREIGN)
        return PHRASE(finding == FINDING_NEWER ? "store.newer" : "store.foreign", folder->database);
    if (finding == FINDING_DISK_FAILS)
        return PHRASE("store.cannot_use", folder->path, sqlite3_errstr(status));
    Arena arena = {0};
    const Kept *backup = kept_newest(folder, KEPT_DAILY, &arena);
    bool empty = finding == FINDING_EMPTY;
    Phrase why = backup == NULL
                     ? PHRASE(empty ? "store.empty" : "store.damaged", folder->database)
                     : PHRASE(empty ? "store.empty_with_backup" : "store.damaged_with_backup",
                              folder->database, backup->path, folder->path);
    arena_free(&arena);
    return why;
}

Phrase connect_explain(const Folder *folder, int status)
{
    return connect_refusal(folder, connect_finding(status), status);
}

static uint32_t big_endian(const uint8_t *bytes, size_t size)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[i];
    return number;
}

/* Whether the log has a frame for this page. The layout is that of sqlite.org/fileformat2.html. */
static bool log_has_page(const Folder *folder, uint32_t page, uint32_t page_size)
{
    enum { HEADER = 32, HEADER_SALT = 16, FRAME = 24, FRAME_SALT = 8, SALT = 8 };
    uint8_t header[HEADER], frame[FRAME];
    uv_buf_t first = uv_buf_init((char *)header, HEADER), next = uv_buf_init((char *)frame, FRAME);
    uv_fs_t request;
    int file = uv_fs_open(NULL, &request, folder->log, UV_FS_O_RDONLY, 0, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0)
        return false;
    bool found = false, more = uv_fs_read(NULL, &request, file, &first, 1, 0, NULL) == HEADER;
    for (int64_t at = HEADER; more && !found; at += FRAME + page_size) {
        more = uv_fs_read(NULL, &request, file, &next, 1, at, NULL) == FRAME &&
               memcmp(frame + FRAME_SALT, header + HEADER_SALT, SALT) == 0;
        found = more && big_endian(frame, 4) == page;
    }
    uv_fs_close(NULL, &request, file, NULL);
    return found;
}

/* SQLite takes a file of one byte for a new database, may find page 1 in the log and never look at
 * the file's, and fills up a last page that is cut short with zeros. In each case it would write
 * over a damaged file that someone might have recovered, so the file is checked first. */
static int check_file(const Folder *folder, sqlite3 *handle)
{
    static const char magic[] = DATABASE_MAGIC;
    sqlite3_file *file = NULL;
    uint8_t header[sizeof magic + 2] = {0};
    int status = sqlite3_file_control(handle, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (status == SQLITE_OK)
        status = file->pMethods->xRead(file, header, sizeof header, 0);
    if (status != SQLITE_OK && status != SQLITE_IOERR_SHORT_READ)
        return status;
    uint32_t page_size = big_endian(header + sizeof magic, 2);
    if (memcmp(header, magic, sizeof magic) != 0 || page_size == 0)
        return SQLITE_NOTADB;
    page_size = page_size == 1 ? 65536 : page_size;
    int64_t size = folder_file_size(folder->database);
    /* A full disk can cut short a page that is being moved from the log, which then still has it.
     */
    return size % page_size == 0 ||
                   log_has_page(folder, (uint32_t)(size / page_size + 1), page_size)
               ? SQLITE_OK
               : SQLITE_CORRUPT;
}

bool connect_is_our_header(const uint8_t header[DATABASE_HEADER_SIZE])
{
    enum { APPLICATION_ID_AT = 68 };
    return memcmp(header, DATABASE_MAGIC, sizeof DATABASE_MAGIC) == 0 &&
           big_endian(header + APPLICATION_ID_AT, 4) == MIGRATE_APPLICATION_ID;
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

static void set_up(Database *database)
{
    if (database->status == SQLITE_OK)
        database_check(database, sqlite3_create_function(database->handle, "at_tables", 1,
                                                         SQLITE_UTF8, NULL, at_tables, NULL, NULL));
    database_script(database, connection_settings);
}

Finding connect_as_it_is(const Folder *folder, bool to_write, Database *database)
{
    int flags = to_write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READONLY;
    *database = (Database){0};
    if (folder_file_size(folder->database) == 0)
        return FINDING_EMPTY;
    if (database_check(database,
                       sqlite3_open_v2(folder->database, &database->handle, flags, NULL))) {
        /* Closing would fold a crashed server's log into a file that we may yet refuse. */
        set_checkpoint_on_close(database, folder_file_size(folder->log) <= 0);
        sqlite3_busy_timeout(database->handle, DATABASE_BUSY_WAIT_MS);
        database_check(database, check_file(folder, database->handle));
    }
    set_up(database);
    SchemaAge age = migrate_compare(database, store_migrations_count);
    if (database->status == SQLITE_OK && (age == SCHEMA_NEWER || age == SCHEMA_FOREIGN))
        return age == SCHEMA_NEWER ? FINDING_NEWER : FINDING_FOREIGN;
    return connect_finding(database->status);
}

static bool is_older(Database *database)
{
    return migrate_compare(database, store_migrations_count) == SCHEMA_OLDER;
}

/* A failure since the file was opened counts too. */
static bool is_acceptable(const Folder *folder, const Database *database, Finding finding,
                          Phrase *why)
{
    if (finding == FINDING_SOUND)
        finding = connect_finding(database->status);
    if (finding != FINDING_SOUND)
        *why = connect_refusal(folder, finding, database->status);
    return finding == FINDING_SOUND;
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

void connect_migrate(Database *database)
{
    if (!is_older(database))
        return;
    database_script(database, "BEGIN IMMEDIATE");
    migrate_apply(database, store_migrations, store_migrations_count);
    draw_host_key(database);
    database_script(database, "INSERT INTO branches (mark) SELECT host_key FROM server"
                              " WHERE NOT EXISTS (SELECT 1 FROM branches); COMMIT");
}

/* It gets its name only once it is whole, so an empty database is always a damaged one. */
static bool create(const Folder *folder, Phrase *why)
{
    Database fresh = {0};
    if (folder_file_size(folder->log) > 0) {
        *why = connect_explain(folder, SQLITE_CORRUPT);
        return false;
    }
    if (database_check(&fresh, file_begin(folder->unfinished) == 0 ? SQLITE_OK : SQLITE_CANTOPEN))
        database_check(&fresh, sqlite3_open_v2(folder->unfinished, &fresh.handle,
                                               SQLITE_OPEN_READWRITE, NULL));
    set_up(&fresh);
    database_script(&fresh, "PRAGMA journal_mode = MEMORY; PRAGMA synchronous = FULL");
    connect_migrate(&fresh);
    database_check(&fresh, sqlite3_close(fresh.handle));
    if (fresh.status == SQLITE_OK && file_rename(folder->unfinished, folder->database) == 0)
        return true;
    file_remove_database(folder->unfinished);
    *why = PHRASE("store.cannot_use", folder->path,
                  sqlite3_errstr(fresh.status != SQLITE_OK ? fresh.status : SQLITE_CANTOPEN));
    return false;
}

bool connect_to_write(const Folder *folder, Database *database, bool *migrated, Phrase *why)
{
    *database = (Database){0};
    if (folder_file_size(folder->database) < 0 && !create(folder, why))
        return false;
    if (!is_acceptable(folder, database, connect_as_it_is(folder, true, database), why))
        return false;
    if (sqlite3_db_readonly(database->handle, "main"))
        database_check(database, SQLITE_READONLY);
    if (database_is_small(database) || is_older(database))
        database_check_pages(database, false);
    if (!is_acceptable(folder, database, FINDING_SOUND, why))
        return false;

    set_checkpoint_on_close(database, true);
    folder_make_private(folder);
    database_script(database, writer_settings);
    bool older = is_older(database);
    *migrated = older && database_run(database, "PRAGMA user_version", NO_PARAMS) > 0;
    if (*migrated)
        copy_take(database, folder->unfinished, folder->copy);
    if (older) {
        connect_migrate(database);
        database_script(database, "PRAGMA wal_checkpoint(TRUNCATE)");
    }
    return is_acceptable(folder, database, FINDING_SOUND, why);
}

void connect_to_memory(sqlite3 *source, Database *database)
{
    *database = (Database){0};
    database_check(database, sqlite3_open(":memory:", &database->handle));
    set_up(database);
    database_copy(database, source);
}

bool connect_to_read(const Folder *folder, Database *database, Phrase *why)
{
    *database = (Database){0};
    if (folder_file_size(folder->database) < 0) {
        *why = PHRASE("store.no_database", folder->path);
        return false;
    }
    Finding finding = connect_as_it_is(folder, false, database);
    if (finding == FINDING_SOUND && is_older(database) && database->status == SQLITE_OK) {
        sqlite3 *file = database->handle;
        connect_to_memory(file, database);
        sqlite3_close(file);
        connect_migrate(database);
    }
    return is_acceptable(folder, database, finding, why);
}
