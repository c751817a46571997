/* Where the data lives, and who may touch it. Paths are UTF-8; libuv and SQLite widen them on
 * Windows, where the user's own data folder is already private. */
#ifndef RACE24_SERVER_STORE_FOLDER_H
#define RACE24_SERVER_STORE_FOLDER_H

#include <sqlite3.h>

#include "common/base/memory.h"
#include "common/text/words.h"

typedef struct {
    const char *path, *database, *lock;
    const char *log, *log_index; /* SQLite's write-ahead log, and its shared memory */
    const char *copy;            /* the database as it was before its latest migration */
    const char *unfinished;      /* a new database or backup, until it is whole */
    /* A backup on its way in: from the console or the command line; checked; being applied. */
    const char *uploaded, *staged, *pending, *restoring;
    bool by_relative_variable; /* so it is found only from one working directory */
} Folder;

/* Names the files of `path`, or for NULL of the platform's user data folder. Touches nothing. */
bool folder_find(const char *path, Arena *arena, Folder *folder, Phrase *why);

const char *folder_file(const Folder *folder, const char *name, Arena *arena);

/* The same folder, as if another file were its database. */
Folder folder_with_database(const Folder *folder, const char *path, Arena *arena);

/* `path` in a form that SQLite does not take for a URI. */
const char *folder_plain_path(const char *path, Arena *arena);

/* Creates the folder if need be. Returns 0, or libuv's error. */
int folder_make(const Folder *folder);

/* Creates the folder if need be, and locks out other servers until
 * the result is given to sqlite3_close, or the process dies. NULL on failure. */
sqlite3 *folder_claim(const Folder *folder, Phrase *why);

/* Takes away others' rights to a database that came from elsewhere, such as a backup. */
void folder_make_private(const Folder *folder);

/* A number that changes if either of the log's files is deleted or replaced. */
uint64_t folder_log_identity(const Folder *folder);

/* A file's size, or -1 if there is none. */
int64_t folder_file_size(const char *path);

#endif
