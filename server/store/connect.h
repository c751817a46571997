/* Opening the database, and refusing one that cannot be trusted before anything is written. */
#ifndef RACE24_SERVER_STORE_CONNECT_H
#define RACE24_SERVER_STORE_CONNECT_H

#include "server/store/database.h"
#include "server/store/folder.h"

/* For the server, which has claimed the folder. Creates the database, or checks every page of it.
 * If it is older, takes a copy, migrates it and sets `*migrated`. Whatever the outcome, the caller
 * closes `database->handle`. */
bool connect_to_write(const Folder *folder, Database *database, bool *migrated, Phrase *why);

/* For a reader beside a running server, or without one. An older database is left as it is, and
 * migrated in memory. The caller closes it likewise. */
bool connect_to_read(const Folder *folder, Database *database, Phrase *why);

/* A private copy in memory of what `source` has committed. The caller closes it likewise. */
void connect_to_memory(sqlite3 *source, Database *database);

/* Tells a person what a failed status means for the folder. */
Phrase connect_explain(const Folder *folder, int status);

#endif
