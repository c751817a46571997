#include "server/store/database.h"

#include <string.h>

bool database_check(Database *database, int status)
{
    if (database->status == SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE)
        database->status = status;
    return database->status == SQLITE_OK;
}

void database_script(Database *database, const char *sql)
{
    if (database->status == SQLITE_OK)
        database_check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

int64_t database_run(Database *database, const char *sql, Params params)
{
    int64_t value = 0;
    sqlite3_stmt *rows = database_select(database, sql, params);
    while (database_next(database, rows))
        value = sqlite3_column_int64(rows, 0);
    return value;
}

int64_t database_run_text(Database *database, const char *sql, const char *text)
{
    int64_t value = 0;
    sqlite3_stmt *rows = database_select(database, sql, NO_PARAMS);
    if (rows != NULL)
        database_check(database, sqlite3_bind_text(rows, 1, text, -1, SQLITE_STATIC));
    while (database_next(database, rows))
        value = sqlite3_column_int64(rows, 0);
    return value;
}

const char *database_run_for_text(Database *database, const char *sql, Params params, Arena *arena)
{
    const char *text = NULL;
    sqlite3_stmt *rows = database_select(database, sql, params);
    while (database_next(database, rows))
        text = database_optional_text(rows, 0, arena);
    return text;
}

sqlite3_stmt *database_select(Database *database, const char *sql, Params params)
{
    sqlite3_stmt *rows = NULL;
    if (database->status != SQLITE_OK ||
        !database_check(database, sqlite3_prepare_v2(database->handle, sql, -1, &rows, NULL)))
        return NULL;
    for (int i = 0; i < sqlite3_bind_parameter_count(rows) && i < (int)COUNT_OF(params.values); i++)
        database_check(database, sqlite3_bind_int64(rows, i + 1, params.values[i]));
    return rows;
}

bool database_next(Database *database, sqlite3_stmt *rows)
{
    if (database->status == SQLITE_OK) {
        int status = sqlite3_step(rows);
        if (status == SQLITE_ROW)
            return true;
        database_check(database, status);
    }
    sqlite3_finalize(rows);
    return false;
}

const char *database_optional_text(sqlite3_stmt *row, int column, Arena *arena)
{
    return arena_copy_text(arena, (const char *)sqlite3_column_text(row, column));
}

const char *database_text(sqlite3_stmt *row, int column, Arena *arena)
{
    const char *text = database_optional_text(row, column, arena);
    return text != NULL ? text : "";
}

void database_copy(Database *database, sqlite3 *source)
{
    if (database->status != SQLITE_OK)
        return;
    sqlite3_backup *backup = sqlite3_backup_init(database->handle, "main", source, "main");
    int status =
        backup != NULL ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(database->handle);
    int finished = sqlite3_backup_finish(backup);
    database_check(database, status == SQLITE_DONE ? finished : status);
}

bool database_is_small(Database *database)
{
    enum { SMALL_BYTES = 1024 * 1024 };
    return database_run(database, "PRAGMA page_count", NO_PARAMS) <=
           SMALL_BYTES / DATABASE_PAGE_SIZE;
}

/* SQLite reports a page that the disk would not give among the faults of the file itself. */
void database_check_pages(Database *database, bool thoroughly)
{
    sqlite3_stmt *rows = database_select(
        database, thoroughly ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)", NO_PARAMS);
    while (database_next(database, rows)) {
        const char *finding = (const char *)sqlite3_column_text(rows, 0);
        if (finding == NULL || sqlite3_strlike("% to get %page%", finding, 0) == 0)
            database_check(database, SQLITE_IOERR);
        else if (strcmp(finding, "ok") != 0)
            database_check(database, SQLITE_CORRUPT);
    }
}

static bool is_in_transaction(const Database *database)
{
    return database->handle != NULL && !sqlite3_get_autocommit(database->handle);
}

int database_end(Database *database)
{
    if (is_in_transaction(database))
        database_script(database, "COMMIT");
    /* Some failures roll back by themselves, and others leave the transaction open. */
    if (is_in_transaction(database))
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    int status = database->status;
    database->status = SQLITE_OK;
    return status;
}
