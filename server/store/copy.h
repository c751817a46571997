/* Copying a database into one file, through SQLite's backup API. */
#ifndef RACE24_SERVER_STORE_COPY_H
#define RACE24_SERVER_STORE_COPY_H

#include "server/store/database.h"

/* Writes all that `database` has committed to `unfinished`, checks its pages, and only then renames
 * it to `path`. A failure, which `database` notes, leaves any file there as it was. */
void copy_take(Database *database, const char *unfinished, const char *path);

#endif
