/* SQLite's default VFS, wrapped so that a chosen call fails. */
#ifndef RACE24_TESTS_UNIT_STORE_FLAKY_DISK_H
#define RACE24_TESTS_UNIT_STORE_FLAKY_DISK_H

#include <sqlite3.h>
#include <stdbool.h>

typedef struct {
    sqlite3_vfs vfs;
    sqlite3_vfs *real;
    int calls_left;   /* until one fails; 0: none will */
    bool stays_down;  /* every later call fails too, until `down` is cleared */
    bool only_writes; /* of an open file's calls, only writes, syncs and truncations count */
    bool down, has_failed;
    int unsynced; /* writes since the last sync */
} FlakyDisk;

/* Makes it the default for connections that are opened before it is removed. It counts syncs
 * and skips them, for speed. */
void flaky_disk_install(FlakyDisk *disk);
void flaky_disk_remove(FlakyDisk *disk);

#endif
