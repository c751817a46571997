/* The backups that the data folder keeps: their names, and which of them make way. A name holds the
 * time in UTC, as in race24-daily-2026-09-01T083000Z.db, since deleting a pupil changes the file's.
 */
#ifndef RACE24_SERVER_STORE_KEPT_H
#define RACE24_SERVER_STORE_KEPT_H

#include "server/store/folder.h"

typedef enum { KEPT_DAILY, KEPT_BEFORE_RESTORE, KEPT_BEFORE_UPGRADE, KEPT_UNREADABLE } KeptKind;

typedef struct {
    KeptKind kind;
    const char *name, *path;
    int64_t taken_at; /* milliseconds since 1970 */
} Kept;

/* Newest first. Everything lives in `arena`, and the list ends with one that has no name. */
const Kept *kept_list(const Folder *folder, Arena *arena);

/* The newest of a kind; or the one with this name, which may be any text. NULL if there is none. */
const Kept *kept_newest(const Folder *folder, KeptKind kind, Arena *arena);
const Kept *kept_find(const Folder *folder, const char *name, Arena *arena);

/* A name that no file has yet, for one that is taken now. */
Kept kept_new(const Folder *folder, KeptKind kind, Arena *arena);

/* Deletes those of its kind that `latest` has made needless. */
void kept_prune(const Folder *folder, const Kept *latest);

int64_t kept_now(void);

/* As on the wire. */
const char *kept_kind_name(KeptKind kind);

#endif
