#include "server/store/copy.h"

#include "server/store/file.h"

void copy_take(Database *database, const char *unfinished, const char *path)
{
    Database copy = {0};
    if (database->status != SQLITE_OK ||
        !database_check(database, file_begin(unfinished) == 0 ? SQLITE_OK : SQLITE_CANTOPEN))
        return;
    database_check(&copy, sqlite3_open_v2(unfinished, &copy.handle, SQLITE_OPEN_READWRITE, NULL));
    database_script(&copy, "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL;"
                           "PRAGMA fullfsync = ON; PRAGMA locking_mode = EXCLUSIVE");
    database_copy(&copy, database->handle);
    /* It came with the mark of a write-ahead log, and is to be one file. */
    database_script(&copy, "PRAGMA journal_mode = OFF");
    /* Pages are copied unread, and damaged ones must not push out a good backup. */
    database_check_pages(&copy, false);
    database_check(&copy, sqlite3_close(copy.handle));
    if (database_check(database, copy.status))
        database_check(database, file_rename(unfinished, path) == 0 ? SQLITE_OK : SQLITE_CANTOPEN);
    file_remove_database(unfinished);
}
