#include "server/store/folder.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "common/base/hash.h"

enum { PATH_SIZE = 4096, PRIVATE_FOLDER = 0700, PRIVATE_FILE = 0600 };

#if defined(_WIN32)
#define SEPARATOR "\\"
#define DATA_VARIABLE "LOCALAPPDATA"
#define DATA_IN_HOME "\\AppData\\Local"
#define OWN_FOLDER "\\Race24"
#elif defined(__APPLE__)
#define SEPARATOR "/"
#define DATA_VARIABLE "XDG_DATA_HOME"
#define DATA_IN_HOME "/Library/Application Support"
#define OWN_FOLDER "/Race24"
#else
#define SEPARATOR "/"
#define DATA_VARIABLE "XDG_DATA_HOME"
#define DATA_IN_HOME "/.local/share"
#define OWN_FOLDER "/race24"
#endif

static char *join(Arena *arena, const char *start, const char *end)
{
    size_t size = strlen(start) + strlen(end) + 1;
    char *joined = arena_new(arena, size, 1);
    snprintf(joined, size, "%s%s", start, end);
    return joined;
}

static const char *default_path(Arena *arena)
{
    char base[PATH_SIZE];
    size_t size = sizeof base;
    if (uv_os_getenv(DATA_VARIABLE, base, &size) == 0 && size > 0)
        return join(arena, base, OWN_FOLDER);
    size = sizeof base;
    if (uv_os_homedir(base, &size) == 0 && size > 0)
        return join(arena, base, DATA_IN_HOME OWN_FOLDER);
    return NULL;
}

bool folder_find(const char *path, Arena *arena, Folder *folder, Phrase *why)
{
    path = path != NULL ? arena_copy_text(arena, path) : default_path(arena);
    if (path == NULL || path[0] == '\0') {
        *why = PHRASE("store.no_folder");
        return false;
    }
    /* SQLite would read such a name as a URI. */
    const char *plain = strncmp(path, "file:", 5) == 0 ? join(arena, "." SEPARATOR, path) : path;
    *folder = (Folder){.path = path,
                       .database = join(arena, plain, SEPARATOR "race24.db"),
                       .log = join(arena, plain, SEPARATOR "race24.db-wal"),
                       .log_index = join(arena, plain, SEPARATOR "race24.db-shm"),
                       .copy = join(arena, plain, SEPARATOR "race24-before-upgrade.db"),
                       .unfinished = join(arena, plain, SEPARATOR "race24.unfinished"),
                       .unfinished_log = join(arena, plain, SEPARATOR "race24.unfinished-wal"),
                       .lock = join(arena, plain, SEPARATOR "race24.lock")};
    return true;
}

static int make_one_folder(const char *path)
{
    uv_fs_t request;
    int status = uv_fs_mkdir(NULL, &request, path, PRIVATE_FOLDER, NULL);
    uv_fs_req_cleanup(&request);
    return folder_file_size(path) >= 0 ? 0 : status;
}

static int make_folders(const char *path)
{
    char *part = memory_copy_text(path);
    int first_failure = 0;
    for (char *at = part + 1; *at != '\0'; at++) {
        if (*at != '/' && *at != SEPARATOR[0])
            continue;
        *at = '\0';
        int status = make_one_folder(part);
        first_failure = first_failure != 0 ? first_failure : status;
        *at = path[at - part];
    }
    free(part);
    /* Making a parent may fail harmlessly, as for a drive. Report it only if the folder fails too.
     */
    int status = make_one_folder(path);
    return status == UV_ENOENT && first_failure != 0 ? first_failure : status;
}

/* SQLite would make the file readable by all, and gives its logs the file's mode. An existing
 * file is not opened, because closing it would drop this process's POSIX locks on it. */
static int make_private_file(const char *path)
{
    uv_fs_t request;
    int file = uv_fs_open(NULL, &request, path, UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL,
                          PRIVATE_FILE, NULL);
    uv_fs_req_cleanup(&request);
    if (file < 0)
        return file == UV_EEXIST ? 0 : file;
    int status = uv_fs_close(NULL, &request, file, NULL);
    uv_fs_req_cleanup(&request);
    return status;
}

/* libuv has no file locks, and SQLite has them for every platform. The file stays empty. */
static int take_lock(const char *path, sqlite3 **lock)
{
    sqlite3_file *file = NULL;
    int status = sqlite3_open_v2(path, lock, SQLITE_OPEN_READWRITE, NULL);
    if (status == SQLITE_OK && sqlite3_db_readonly(*lock, "main"))
        status = SQLITE_PERM;
    if (status == SQLITE_OK)
        status = sqlite3_file_control(*lock, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (status == SQLITE_OK)
        status = file->pMethods->xLock(file, SQLITE_LOCK_SHARED);
    if (status == SQLITE_OK)
        status = file->pMethods->xLock(file, SQLITE_LOCK_RESERVED);
    return status;
}

sqlite3 *folder_claim(const Folder *folder, Phrase *why)
{
    int made = make_folders(folder->path);
    if (made == 0)
        made = make_private_file(folder->lock);

    if (made != 0) {
        *why = PHRASE("store.cannot_use", folder->path, uv_strerror(made));
        return NULL;
    }
    sqlite3 *lock = NULL;
    int status = take_lock(folder->lock, &lock);
    if (status == SQLITE_OK)
        return lock;
    *why = status == SQLITE_BUSY ? PHRASE("store.in_use", folder->path)
                                 : PHRASE("store.cannot_use", folder->path, sqlite3_errstr(status));
    sqlite3_close(lock);
    return NULL;
}

void folder_make_private(const Folder *folder)
{
    const char *files[] = {folder->database, folder->log};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        /* This fails on a memory stick, which has no modes to set. */
        uv_fs_t request;
        uv_fs_chmod(NULL, &request, files[i], PRIVATE_FILE, NULL);
        uv_fs_req_cleanup(&request);
    }
}

void folder_drop_file(const Folder *folder)
{
    const char *files[] = {folder->unfinished, folder->unfinished_log};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        uv_fs_t request;
        uv_fs_unlink(NULL, &request, files[i], NULL);
        uv_fs_req_cleanup(&request);
    }
}

bool folder_begin_file(const Folder *folder)
{
    folder_drop_file(folder);
    return make_private_file(folder->unfinished) == 0;
}

bool folder_finish_file(const Folder *folder, const char *path)
{
    uv_fs_t request;
    int status = uv_fs_rename(NULL, &request, folder->unfinished, path, NULL);
    uv_fs_req_cleanup(&request);
    return status == 0;
}

/* While we hold a file open, no other can get its number. */
static uint64_t file_number(const char *path)
{
    uv_fs_t request;
    uint64_t number = uv_fs_stat(NULL, &request, path, NULL) == 0 ? request.statbuf.st_ino : 0;
    uv_fs_req_cleanup(&request);
    return number;
}

uint64_t folder_log_identity(const Folder *folder)
{
    return hash_pair(file_number(folder->log), file_number(folder->log_index));
}

int64_t folder_file_size(const char *path)
{
    uv_fs_t request;
    int status = uv_fs_stat(NULL, &request, path, NULL);
    int64_t size = status == 0 ? (int64_t)request.statbuf.st_size : -1;
    uv_fs_req_cleanup(&request);
    return size;
}
