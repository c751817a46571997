/* What follows a deletion, beside the commits of a lesson: the results that belonged to the deleted
 * rows go, then their copies in the backups and in the log, and last the stale bytes. */
#ifndef RACE24_SERVER_STORE_SCRUB_H
#define RACE24_SERVER_STORE_SCRUB_H

#include "server/store/database.h"
#include "server/store/folder.h"
#include "server/store/turns.h"

typedef struct {
    Database *writer; /* used only in one's turn */
    Turns *turns;
    const Folder *folder;
    bool *at_rest; /* in one's turn: nobody waits for commits, so the turn may be long */
} Scrub;

/* How many deletions have been committed since the last scrub that was finished. Until it is 0,
 * results may be stored that belong to no seat or no match. */
int64_t scrub_count_due(const Scrub *scrub, int *status);

/* Nothing else of ours may be reading. Returns a status; if that is SQLITE_OK and the scrub is
 * still due, its last part waits for a time of rest. */
int scrub_run(const Scrub *scrub, int64_t due);

#endif
