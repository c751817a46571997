/* Whole files, by UTF-8 paths. Those that return an int give 0 or libuv's error. Never use them on
 * a database that this process has open: closing a file drops all of its POSIX locks. */
#ifndef RACE24_SERVER_STORE_FILE_H
#define RACE24_SERVER_STORE_FILE_H

#include <uv.h>

#include "common/base/memory.h"

/* `path` with `ending` added. */
const char *file_named(Arena *arena, const char *path, const char *ending);

int file_stat(const char *path, uv_stat_t *status);
int file_rename(const char *from, const char *to);

/* Sets the file's time to now, which wakes whoever watches it. */
int file_touch(const char *path);

/* Makes an empty file for its owner alone, in place of any database of that name. */
int file_begin(const char *path);

/* Reads up to `*size` bytes, and leaves there how many it got. */
int file_read(const char *path, int64_t offset, void *bytes, size_t *size);
int file_write(const char *path, int64_t offset, const void *bytes, size_t size);

/* These take a database together with any log or journal beside it. */
int file_copy_database(const char *from, const char *to);
int file_move_database(const char *from, const char *to);
int file_remove_database(const char *path);

#endif
