/* Opening the database, and refusing one that cannot be trusted before anything is written. */
#ifndef RACE24_SERVER_STORE_CONNECT_H
#define RACE24_SERVER_STORE_CONNECT_H

#include "server/store/database.h"
#include "server/store/folder.h"

/* For the server, which has claimed the folder. Checks every page, then creates or migrates the
 * schema. Whatever the outcome, the caller closes `database->handle`. */
bool connect_to_write(const Folder *folder, Database *database, Phrase *why);

/* For a reader beside a running server, or without one. The caller closes it likewise. */
bool connect_to_read(const Folder *folder, Database *database, Phrase *why);

/* Tells a person what a failed status means for the folder. */
Phrase connect_explain(const Folder *folder, int status);

#endif
