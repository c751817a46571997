/* Backing up and restoring from outside the server, whether or not one is running. */
#ifndef RACE24_SERVER_STORE_OUTSIDE_H
#define RACE24_SERVER_STORE_OUTSIDE_H

#include "protocol/message.h"
#include "server/store/folder.h"

/* Writes the database, of whatever version it is, to one file. It replaces only an earlier backup,
 * and only once the new one is whole. */
bool outside_back_up(const Folder *folder, const char *path, Phrase *why);

/* Checks the file, and restores it or has the running server do so. It returns once the data is in
 * use. `news` says what happened either way. */
bool outside_restore(const Folder *folder, const char *path, BackupContents *contents,
                     Phrase *news);

#endif
