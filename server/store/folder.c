#include "server/store/folder.h"

#include <stdio.h>
#include <string.h>
#include <uv.h>

#include "common/base/hash.h"
#include "server/store/file.h"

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

static bool is_absolute(const char *path)
{
#ifdef _WIN32
    return path[0] != '\0'; /* its variable is the system's own */
#else
    return path[0] == '/';
#endif
}

/* The XDG specification says to ignore a relative path, but a release may have kept results there.
 */
static const char *default_path(Arena *arena, bool *is_relative)
{
    char base[PATH_SIZE];
    size_t size = sizeof base;
    if (uv_os_getenv(DATA_VARIABLE, base, &size) == 0 && size > 0) {
        const char *path = file_named(arena, base, OWN_FOLDER);
        *is_relative =
            !is_absolute(base) && folder_file_size(file_named(arena, path, "/race24.db")) >= 0;
        if (is_absolute(base) || *is_relative)
            return path;
    }
    size = sizeof base;
    if (uv_os_homedir(base, &size) == 0 && size > 0)
        return file_named(arena, base, DATA_IN_HOME OWN_FOLDER);
    return NULL;
}

bool folder_find(const char *path, Arena *arena, Folder *folder, Phrase *why)
{
    bool is_relative = false;
    path = path != NULL ? arena_copy_text(arena, path) : default_path(arena, &is_relative);
    if (path == NULL || path[0] == '\0') {
        *why = PHRASE("store.no_folder");
        return false;
    }
    *folder = (Folder){.path = path, .by_relative_variable = is_relative};
    *folder = folder_with_database(folder, folder_file(folder, "race24.db", arena), arena);
    folder->lock = folder_file(folder, "race24.lock", arena);
    folder->copy = folder_file(folder, "race24-before-upgrade.db", arena);
    folder->unfinished = folder_file(folder, "race24.unfinished", arena);
    folder->uploaded = folder_file(folder, "race24.uploaded", arena);
    folder->staged = folder_file(folder, "race24.staged", arena);
    folder->pending = folder_file(folder, "race24.pending", arena);
    folder->restoring = folder_file(folder, "race24.restoring", arena);
    return true;
}

const char *folder_plain_path(const char *path, Arena *arena)
{
    return strncmp(path, "file:", 5) == 0 ? file_named(arena, "." SEPARATOR, path) : path;
}

const char *folder_file(const Folder *folder, const char *name, Arena *arena)
{
    return file_named(arena, file_named(arena, folder_plain_path(folder->path, arena), SEPARATOR),
                      name);
}

Folder folder_with_database(const Folder *folder, const char *path, Arena *arena)
{
    Folder view = *folder;
    view.database = path;
    view.log = file_named(arena, path, "-wal");
    view.log_index = file_named(arena, path, "-shm");
    return view;
}

static int make_one_folder(const char *path)
{
    uv_fs_t request;
    int status = uv_fs_mkdir(NULL, &request, path, PRIVATE_FOLDER, NULL);
    uv_fs_req_cleanup(&request);
    return folder_file_size(path) >= 0 ? 0 : status;
}

int folder_make(const Folder *folder)
{
    const char *path = folder->path;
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
    int made = folder_make(folder);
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

/* While we hold a file open, no other can get its number. */
static uint64_t file_number(const char *path)
{
    uv_stat_t status;
    file_stat(path, &status);
    return status.st_ino;
}

uint64_t folder_log_identity(const Folder *folder)
{
    return hash_pair(file_number(folder->log), file_number(folder->log_index));
}

int64_t folder_file_size(const char *path)
{
    uv_stat_t status;
    return file_stat(path, &status) == 0 ? (int64_t)status.st_size : -1;
}
