/* A SQLite connection whose first failure sticks. After it, statements do nothing and selects are
 * empty, so a run of calls needs one check, at its end. */
#ifndef RACE24_SERVER_STORE_DATABASE_H
#define RACE24_SERVER_STORE_DATABASE_H

#include <sqlite3.h>
#include <stdbool.h>
#include <stdint.h>

#include "common/base/memory.h"

/* The file's format is at sqlite.org/fileformat2.html. */
#define DATABASE_MAGIC "SQLite format 3"
enum { DATABASE_HEADER_SIZE = 100, DATABASE_PAGE_SIZE = 4096 };

enum { DATABASE_BUSY_WAIT_MS = 500 }; /* for another connection to get out of the way */

typedef struct {
    sqlite3 *handle;
    int status; /* SQLITE_OK, or the first failure since database_end */
} Database;

/* The values of a statement's ?1 to ?6. Text never goes into the SQL itself. */
typedef struct {
    int64_t values[6];
} Params;

#define PARAMS(...) ((Params){{__VA_ARGS__}})
#define NO_PARAMS PARAMS(0)

/* Notes the outcome of a call to SQLite, and returns whether all is still well. */
bool database_check(Database *database, int status);

/* Runs one or more statements that take no values. */
void database_script(Database *database, const char *sql);

/* Runs one statement, and returns the first column of its last row, or 0. */
int64_t database_run(Database *database, const char *sql, Params params);

/* The same with a text as ?1; and the same for a result that is a text, or NULL. */
int64_t database_run_text(Database *database, const char *sql, const char *text);
const char *database_run_for_text(Database *database, const char *sql, Params params, Arena *arena);

/* Starts a select. Call database_next until it returns false, which also frees the statement. */
sqlite3_stmt *database_select(Database *database, const char *sql, Params params);
bool database_next(Database *database, sqlite3_stmt *rows);

/* A column of the current row, copied; NULL for NULL. The second gives "" instead. */
const char *database_optional_text(sqlite3_stmt *row, int column, Arena *arena);
const char *database_text(sqlite3_stmt *row, int column, Arena *arena);

/* Replaces all that `database` holds with what `source` has committed. */
void database_copy(Database *database, sqlite3 *source);

/* Whether all of it can be checked or rewritten in a few milliseconds. */
bool database_is_small(Database *database);

/* Notes SQLITE_CORRUPT unless every page is sound; `thoroughly`, every index is compared too. */
void database_check_pages(Database *database, bool thoroughly);

/* Commits any open transaction, or rolls it back after a failure. Returns the status, and clears
 * it for the next piece of work. */
int database_end(Database *database);

#endif
