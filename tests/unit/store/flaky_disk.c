#include "tests/unit/store/flaky_disk.h"

#include <stddef.h>

/* The real file follows this in memory. */
typedef struct {
    sqlite3_file base;
    FlakyDisk *disk;
} FlakyFile;

static sqlite3_file *real(sqlite3_file *file)
{
    return (sqlite3_file *)((FlakyFile *)file + 1);
}

static FlakyDisk *disk_of(sqlite3_file *file)
{
    return ((FlakyFile *)file)->disk;
}

static bool fails(FlakyDisk *disk)
{
    bool now = disk->calls_left > 0 && --disk->calls_left == 0;
    disk->has_failed |= now;
    disk->down |= now && disk->stays_down;
    return now || disk->down;
}

#define REAL(method, ...) real(file)->pMethods->method(real(file), __VA_ARGS__)
#define OR_FAIL(status, call) \
    (!disk_of(file)->only_writes && fails(disk_of(file)) ? (status) : (call))

static int file_close(sqlite3_file *file)
{
    return real(file)->pMethods->xClose(real(file));
}

static int file_read(sqlite3_file *file, void *bytes, int size, sqlite3_int64 at)
{
    return OR_FAIL(SQLITE_IOERR_READ, REAL(xRead, bytes, size, at));
}

/* A disk that fills up takes the part that fits. */
static int file_write(sqlite3_file *file, const void *bytes, int size, sqlite3_int64 at)
{
    FlakyDisk *disk = disk_of(file);
    bool was_down = disk->down;
    disk->unsynced++;
    if (!fails(disk))
        return REAL(xWrite, bytes, size, at);
    if (!was_down && size > 1)
        REAL(xWrite, bytes, size / 2, at);
    return disk->stays_down ? SQLITE_FULL : SQLITE_IOERR_WRITE;
}

static int file_truncate(sqlite3_file *file, sqlite3_int64 size)
{
    return fails(disk_of(file)) ? SQLITE_IOERR_TRUNCATE : REAL(xTruncate, size);
}

static int file_sync(sqlite3_file *file, int flags)
{
    (void)flags;
    if (fails(disk_of(file)))
        return SQLITE_IOERR_FSYNC;
    disk_of(file)->unsynced = 0;
    return SQLITE_OK;
}

static int file_size(sqlite3_file *file, sqlite3_int64 *size)
{
    return OR_FAIL(SQLITE_IOERR_FSTAT, REAL(xFileSize, size));
}

static int file_lock(sqlite3_file *file, int level)
{
    return OR_FAIL(SQLITE_IOERR_LOCK, REAL(xLock, level));
}

static int file_unlock(sqlite3_file *file, int level)
{
    return REAL(xUnlock, level);
}

static int file_is_reserved(sqlite3_file *file, int *reserved)
{
    return OR_FAIL(SQLITE_IOERR_CHECKRESERVEDLOCK, REAL(xCheckReservedLock, reserved));
}

static int file_control(sqlite3_file *file, int operation, void *argument)
{
    return REAL(xFileControl, operation, argument);
}

static int file_sector_size(sqlite3_file *file)
{
    return real(file)->pMethods->xSectorSize(real(file));
}

static int file_traits(sqlite3_file *file)
{
    return real(file)->pMethods->xDeviceCharacteristics(real(file));
}

static int shared_map(sqlite3_file *file, int page, int size, int extend, void volatile **memory)
{
    return OR_FAIL(SQLITE_IOERR_SHMMAP, REAL(xShmMap, page, size, extend, memory));
}

static int shared_lock(sqlite3_file *file, int offset, int count, int flags)
{
    return REAL(xShmLock, offset, count, flags);
}

static void shared_barrier(sqlite3_file *file)
{
    real(file)->pMethods->xShmBarrier(real(file));
}

static int shared_unmap(sqlite3_file *file, int remove)
{
    return REAL(xShmUnmap, remove);
}

static const sqlite3_io_methods methods = {
    .iVersion = 2,
    .xClose = file_close,
    .xRead = file_read,
    .xWrite = file_write,
    .xTruncate = file_truncate,
    .xSync = file_sync,
    .xFileSize = file_size,
    .xLock = file_lock,
    .xUnlock = file_unlock,
    .xCheckReservedLock = file_is_reserved,
    .xFileControl = file_control,
    .xSectorSize = file_sector_size,
    .xDeviceCharacteristics = file_traits,
    .xShmMap = shared_map,
    .xShmLock = shared_lock,
    .xShmBarrier = shared_barrier,
    .xShmUnmap = shared_unmap,
};

static int disk_open(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *got)
{
    FlakyDisk *disk = (FlakyDisk *)vfs;
    int status =
        fails(disk) ? SQLITE_CANTOPEN : disk->real->xOpen(disk->real, name, real(file), flags, got);
    *(FlakyFile *)file = (FlakyFile){{status == SQLITE_OK ? &methods : NULL}, disk};
    return status;
}

static int disk_delete(sqlite3_vfs *vfs, const char *name, int sync_folder)
{
    (void)sync_folder;
    FlakyDisk *disk = (FlakyDisk *)vfs;
    return fails(disk) ? SQLITE_IOERR_DELETE : disk->real->xDelete(disk->real, name, 0);
}

static int disk_access(sqlite3_vfs *vfs, const char *name, int flags, int *result)
{
    FlakyDisk *disk = (FlakyDisk *)vfs;
    return fails(disk) ? SQLITE_IOERR_ACCESS : disk->real->xAccess(disk->real, name, flags, result);
}

void flaky_disk_install(FlakyDisk *disk)
{
    sqlite3_vfs *real_vfs = sqlite3_vfs_find(NULL);
    *disk = (FlakyDisk){.vfs = *real_vfs, .real = real_vfs};
    disk->vfs.zName = "flaky";
    disk->vfs.szOsFile += (int)sizeof(FlakyFile);
    disk->vfs.xOpen = disk_open;
    disk->vfs.xDelete = disk_delete;
    disk->vfs.xAccess = disk_access;
    sqlite3_vfs_register(&disk->vfs, 1);
}

void flaky_disk_remove(FlakyDisk *disk)
{
    sqlite3_vfs_unregister(&disk->vfs);
    sqlite3_vfs_register(disk->real, 1);
}
