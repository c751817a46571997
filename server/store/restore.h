/* Putting a backup in the database's place, in two steps. Anyone may check a copy of the backup and
 * leave it in the folder, pending. Whoever has claimed the folder then applies it, as one
 * transaction. A crash at any point leaves the old data or the new, and the next start finishes. */
#ifndef RACE24_SERVER_STORE_RESTORE_H
#define RACE24_SERVER_STORE_RESTORE_H

#include "protocol/message.h"
#include "server/store/database.h"
#include "server/store/folder.h"

/* A mark names one restore: 128 bits in hexadecimal, and a terminator. */
enum { RESTORE_MARK_SIZE = 33 };
void restore_draw_mark(char mark[RESTORE_MARK_SIZE]);

/* Whether a file that begins with these bytes could be a backup. */
bool restore_could_begin(Bytes start);

/* Refuses the file at `staged` if it is damaged, newer or no backup. Otherwise brings it up to date
 * and gives it the mark. It is our own copy, so the backup itself is never written to. */
bool restore_check(const Folder *folder, const char *staged, const char *mark,
                   BackupContents *contents, Phrase *why);

/* Makes a checked file the pending one. */
bool restore_offer(const Folder *folder, const char *staged, Phrase *why);

/* Whether a file is pending, or has been taken up and not yet ended. */
bool restore_is_due(const Folder *folder);

/* For whoever has claimed the folder and has the database closed. Keeps the database under another
 * name, and then replaces all of it but the host key. `news` says what happened either way. */
bool restore_apply(const Folder *folder, Phrase *news);

/* Tells whoever waits for the restore that the data is in use. */
void restore_end(const Folder *folder);

BackupContents restore_contents(Database *database);

/* The mark of the database's latest restore, in `arena`; or NULL. */
const char *restore_latest_mark(Database *database, Arena *arena);

#endif
