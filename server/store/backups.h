/* The daily backup, and the console's requests about backups and restoring. */
#ifndef RACE24_SERVER_STORE_BACKUPS_H
#define RACE24_SERVER_STORE_BACKUPS_H

#include "server/game/state/facts.h"
#include "server/store/restore.h"

/* The file that a console is sending or has had checked. All zeros is none. */
typedef struct {
    char mark[RESTORE_MARK_SIZE];
    bool checked;
    BackupContents contents;
    int64_t touched_at;
} Upload;

/* Whether a match has been played since the latest daily backup; or there is none, and a class. */
bool backups_are_behind(Database *database, const Folder *folder);

/* Takes one in place of any from the same day, and gives its name; or NULL, and says why. */
const char *backups_take_daily(Database *database, const Folder *folder, Arena *arena, Phrase *why);

/* Fills in the reply to one of schema/backups.def. Any other query gives false. */
bool backups_answer(Database *database, const Folder *folder, Upload *upload, Query *query);

/* Deletes its file, whose names no deletion would reach: at once, or if it has been left lying. */
void backups_drop_upload(const Folder *folder, Upload *upload);
void backups_drop_old_upload(const Folder *folder, Upload *upload);

#endif
