/* Files through libuv, whose paths are UTF-8 on every system. */
#include "client/terminal/io/outside.h"

#include <string.h>
#include <uv.h>

#include "program/date.h"

enum { PIECE_BYTES = 64 * 1024, LISTED_MAX = 1000 };

/* No shell has seen the path. */
static Line expand(const char *path)
{
    Line home;
    size_t size = sizeof home.text;
    bool at_home = strncmp(path, "~/", 2) == 0 && uv_os_homedir(home.text, &size) == 0;
    return at_home ? line_format("%s%s", home.text, path + 1) : line_of(path);
}

/* Ends a synchronous request of libuv's. */
static int finish(uv_fs_t *request, int result)
{
    uv_fs_req_cleanup(request);
    return result;
}

static const char *read_file(const char *path, size_t most, Output *bytes)
{
    uv_fs_t request;
    int file =
        finish(&request, uv_fs_open(NULL, &request, expand(path).text, UV_FS_O_RDONLY, 0, NULL));
    if (file < 0)
        return uv_strerror(file);
    int got = 1;
    while (got > 0 && bytes->count < most) {
        bytes->items = memory_grow(bytes->items, &bytes->capacity, bytes->count + PIECE_BYTES, 1);
        uv_buf_t room = uv_buf_init(bytes->items + bytes->count, PIECE_BYTES);
        got = finish(&request, uv_fs_read(NULL, &request, file, &room, 1, -1, NULL));
        bytes->count += got > 0 ? (size_t)got : 0;
    }
    finish(&request, uv_fs_close(NULL, &request, file, NULL));
    return got < 0 ? uv_strerror(got) : NULL;
}

/* It holds pupils' names, so only its owner may read it. */
static const char *write_file(const char *path, const Output *bytes)
{
    uv_fs_t request;
    int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_TRUNC;
    int file = finish(&request, uv_fs_open(NULL, &request, expand(path).text, flags, 0600, NULL));
    if (file < 0)
        return uv_strerror(file);
    int put = 0;
    for (size_t done = 0; put >= 0 && done<bytes->count; done += put> 0 ? (size_t)put : 0) {
        uv_buf_t rest = uv_buf_init(bytes->items + done, (unsigned)(bytes->count - done));
        put = finish(&request, uv_fs_write(NULL, &request, file, &rest, 1, -1, NULL));
    }
    int closed = finish(&request, uv_fs_close(NULL, &request, file, NULL));
    return put < 0 ? uv_strerror(put) : closed < 0 ? uv_strerror(closed) : NULL;
}

static bool has_file(const char *path)
{
    uv_fs_t request;
    return finish(&request, uv_fs_stat(NULL, &request, expand(path).text, NULL)) == 0 &&
           (request.statbuf.st_mode & S_IFMT) == S_IFREG;
}

static void list_files(const char *start, Texts *paths)
{
    const char *slash = strrchr(start, '/');
    Line folder = line_format("%.*s", slash ? (int)(slash + 1 - start) : 0, start);
    uv_fs_t request;
    uv_dirent_t entry;
    bool listed =
        uv_fs_scandir(NULL, &request, slash ? expand(folder.text).text : ".", 0, NULL) >= 0;
    for (int i = 0; listed && i < LISTED_MAX && uv_fs_scandir_next(&request, &entry) == 0; i++) {
        Line path =
            line_format("%s%s%s", folder.text, entry.name, entry.type == UV_DIRENT_DIR ? "/" : "");
        if (entry.name[0] != '.')
            ARRAY_PUSH(*paths, memory_copy_text(path.text));
    }
    uv_fs_req_cleanup(&request);
}

const Outside outside_world = {read_file,  write_file,  has_file,
                               list_files, date_format, date_parse};
