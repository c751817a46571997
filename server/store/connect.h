/* Opening the database, and refusing one that cannot be trusted before anything is written. */
#ifndef RACE24_SERVER_STORE_CONNECT_H
#define RACE24_SERVER_STORE_CONNECT_H

#include "server/store/database.h"
#include "server/store/folder.h"

typedef enum {
    FINDING_SOUND,
    FINDING_EMPTY,
    FINDING_DAMAGED,
    FINDING_NEWER,
    FINDING_FOREIGN,
    FINDING_DISK_FAILS, /* which says nothing about the file */
} Finding;

/* Opens a database that exists, looks at its start, its end and its version, and changes nothing.
 * An older one is sound. Whatever the outcome, the caller closes `database->handle`. */
Finding connect_as_it_is(const Folder *folder, bool to_write, Database *database);

/* Brings it up to date, if it is older. */
void connect_migrate(Database *database);

bool connect_is_our_header(const uint8_t header[DATABASE_HEADER_SIZE]);

/* For the server, which has claimed the folder. Creates the database, or checks every page of one
 * that is small or older. If it is older, takes a copy, migrates it and sets `*migrated`. The
 * caller closes it likewise. */
bool connect_to_write(const Folder *folder, Database *database, bool *migrated, Phrase *why);

/* For a reader beside a running server, or without one. An older database is left as it is, and
 * migrated in memory. The caller closes it likewise. */
bool connect_to_read(const Folder *folder, Database *database, Phrase *why);

/* A private copy in memory of what `source` has committed. The caller closes it likewise. */
void connect_to_memory(sqlite3 *source, Database *database);

/* What a status says about the file. */
Finding connect_finding(int status);

/* Each tells a person what a finding or a failed status means for the folder, and the way out. */
Phrase connect_refusal(const Folder *folder, Finding finding, int status);
Phrase connect_explain(const Folder *folder, int status);

#endif
