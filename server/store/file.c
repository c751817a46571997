#include "server/store/file.h"

#include <stdio.h>
#include <string.h>

enum { PRIVATE_FILE = 0600 };

/* The database itself comes last, so that work which is cut short leaves no log without it. */
static const char *const database_endings[] = {"-wal", "-journal", ""};

const char *file_named(Arena *arena, const char *path, const char *ending)
{
    size_t size = strlen(path) + strlen(ending) + 1;
    char *joined = arena_new(arena, size, 1);
    snprintf(joined, size, "%s%s", path, ending);
    return joined;
}

static int done(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

int file_stat(const char *path, uv_stat_t *status)
{
    uv_fs_t request;
    int error = uv_fs_stat(NULL, &request, path, NULL);
    *status = error == 0 ? request.statbuf : (uv_stat_t){0};
    return done(&request, error);
}

int file_rename(const char *from, const char *to)
{
    uv_fs_t request;
    return done(&request, uv_fs_rename(NULL, &request, from, to, NULL));
}

int file_touch(const char *path)
{
    uv_fs_t request;
    uv_timeval64_t date = {0};
    uv_gettimeofday(&date);
    double seconds = (double)date.tv_sec + date.tv_usec / 1e6;
    return done(&request, uv_fs_utime(NULL, &request, path, seconds, seconds, NULL));
}

static int open_file(const char *path, int flags)
{
    uv_fs_t request;
    return done(&request, uv_fs_open(NULL, &request, path, flags, PRIVATE_FILE, NULL));
}

/* Gives `error` if there is one, and otherwise any from closing. */
static int close_file(int file, int error)
{
    uv_fs_t request;
    int closed = done(&request, uv_fs_close(NULL, &request, file, NULL));
    return error < 0 ? error : closed;
}

int file_begin(const char *path)
{
    file_remove_database(path);
    int file = open_file(path, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL);
    return file < 0 ? file : close_file(file, 0);
}

int file_read(const char *path, int64_t offset, void *bytes, size_t *size)
{
    int file = open_file(path, UV_FS_O_RDONLY);
    if (file < 0)
        return file;
    uv_fs_t request;
    uv_buf_t buffer = uv_buf_init(bytes, (unsigned)*size);
    int count = done(&request, uv_fs_read(NULL, &request, file, &buffer, 1, offset, NULL));
    *size = count > 0 ? (size_t)count : 0;
    return close_file(file, count);
}

int file_write(const char *path, int64_t offset, const void *bytes, size_t size)
{
    int file = open_file(path, UV_FS_O_WRONLY), count = 0;
    if (file < 0)
        return file;
    /* A disk that fills takes a part, and gives the cause only with the rest. */
    for (size_t at = 0; at < size && count >= 0; at += (size_t)count) {
        uv_fs_t request;
        uv_buf_t buffer = uv_buf_init((char *)bytes + at, (unsigned)(size - at));
        count = done(&request,
                     uv_fs_write(NULL, &request, file, &buffer, 1, offset + (int64_t)at, NULL));
    }
    return close_file(file, count);
}

static int copy_file(const char *from, const char *to)
{
    uv_fs_t request;
    int error = done(&request, uv_fs_copyfile(NULL, &request, from, to, 0, NULL));
    /* The copy has the original's mode, and a memory stick has none to set. */
    if (error == 0)
        done(&request, uv_fs_chmod(NULL, &request, to, PRIVATE_FILE, NULL));
    return error;
}

static int remove_file(const char *path, const char *unused)
{
    (void)unused;
    uv_fs_t request;
    return done(&request, uv_fs_unlink(NULL, &request, path, NULL));
}

static int each_file(const char *from, const char *to, int (*act)(const char *, const char *))
{
    Arena arena = {0};
    int error = 0;
    for (size_t i = 0; i < COUNT_OF(database_endings) && (error == 0 || error == UV_ENOENT); i++)
        error = act(file_named(&arena, from, database_endings[i]),
                    file_named(&arena, to, database_endings[i]));
    /* The log's index is made afresh from the log. */
    if (act != copy_file)
        remove_file(file_named(&arena, from, "-shm"), NULL);
    arena_free(&arena);
    return error;
}

int file_copy_database(const char *from, const char *to)
{
    file_remove_database(to);
    return each_file(from, to, copy_file);
}

int file_move_database(const char *from, const char *to)
{
    return each_file(from, to, file_rename);
}

int file_remove_database(const char *path)
{
    return each_file(path, "", remove_file);
}
