/* The copy of the database that is taken before a migration. The version that made the database can
 * still open it, and whatever the teacher deletes is deleted there too. */
#ifndef RACE24_SERVER_STORE_COPY_H
#define RACE24_SERVER_STORE_COPY_H

#include "server/store/database.h"
#include "server/store/folder.h"

/* Replaces any earlier copy. A failure, which `database` notes, leaves that one as it was. */
void copy_take(Database *database, const Folder *folder);

/* Deletes from the copy, bytes and all, whatever is no longer in `database`. Call it outside a
 * transaction. */
void copy_follow_deletions(Database *database, const Folder *folder);

#endif
