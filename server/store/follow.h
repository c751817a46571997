/* Whatever the teacher deletes is deleted from the data folder's backups too. */
#ifndef RACE24_SERVER_STORE_FOLLOW_H
#define RACE24_SERVER_STORE_FOLLOW_H

#include "server/store/database.h"
#include "server/store/folder.h"

/* Deletes from each backup what has been deleted from `database`. One of an older version stays of
 * that version. With `rewrites`, stale bytes go too, also those of earlier calls; that is so much
 * writing that the disk keeps commits waiting. Call it outside a transaction. */
void follow_deletions(Database *database, const Folder *folder, bool rewrites);

#endif
