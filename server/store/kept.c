#include "server/store/kept.h"

#include <string.h>

#include "server/limits.h"
#include "server/store/database.h"
#include "server/store/file.h"

enum { DAY_MS = 24 * 60 * 60 * 1000 };

static const struct {
    const char *word, *prefix;
} kinds[] = {
    [KEPT_DAILY] = {"daily", "race24-daily-"},
    [KEPT_BEFORE_RESTORE] = {"before_restore", "race24-before-restore-"},
    [KEPT_BEFORE_UPGRADE] = {"before_upgrade", "race24-before-upgrade"},
    [KEPT_UNREADABLE] = {"unreadable", "race24-unreadable-"},
};

const char *kept_kind_name(KeptKind kind)
{
    return kinds[kind].word;
}

int64_t kept_now(void)
{
    uv_timeval64_t date = {0};
    uv_gettimeofday(&date);
    return date.tv_sec * 1000 + date.tv_usec / 1000;
}

/* SQLite's calendar is the same on every platform, and any thread may use it. */
static Database open_calendar(void)
{
    Database calendar = {0};
    database_check(&calendar, sqlite3_open(":memory:", &calendar.handle));
    return calendar;
}

#define ENDING_FORMAT "'%Y-%m-%dT%H%M%SZ.db'"

/* 0 unless `ending` is exactly what kept_new writes. */
static int64_t date_in(Database *calendar, const char *ending)
{
    return database_run_text(
        calendar,
        "SELECT 1000 * strftime('%s', time) FROM (SELECT substr(?1, 1, 13) || ':' ||"
        " substr(?1, 14, 2) || ':' || substr(?1, 16, 2) AS time)"
        " WHERE strftime(" ENDING_FORMAT ", time) = ?1",
        ending);
}

/* Its `taken_at` is 0 if the file is none of ours. */
static Kept recognise(const Folder *folder, Database *calendar, const char *name, Arena *arena)
{
    Kept kept = {.name = arena_copy_text(arena, name), .path = folder_file(folder, name, arena)};
    uv_stat_t status;
    if (strcmp(kept.path, folder->copy) == 0 && file_stat(kept.path, &status) == 0)
        return (Kept){KEPT_BEFORE_UPGRADE, kept.name, kept.path, 1000 * status.st_mtim.tv_sec};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        size_t length = strlen(kinds[kind].prefix);
        if (strncmp(name, kinds[kind].prefix, length) == 0)
            return (Kept){(KeptKind)kind, kept.name, kept.path, date_in(calendar, name + length)};
    }
    return kept;
}

static int newest_first(const void *a, const void *b)
{
    const Kept *first = a, *second = b;
    return (first->taken_at < second->taken_at) - (first->taken_at > second->taken_at);
}

const Kept *kept_list(const Folder *folder, Arena *arena)
{
    uv_fs_t request;
    int files = uv_fs_scandir(NULL, &request, folder->path, 0, NULL);
    Kept *list = arena_new(arena, (size_t)(files > 0 ? files : 0) + 1, sizeof *list);
    size_t count = 0;
    Database calendar = open_calendar();
    for (uv_dirent_t entry; files > 0 && uv_fs_scandir_next(&request, &entry) == 0;) {
        Kept kept = recognise(folder, &calendar, entry.name, arena);
        if (kept.taken_at != 0)
            list[count++] = kept;
    }
    sqlite3_close(calendar.handle);
    uv_fs_req_cleanup(&request);
    qsort(list, count, sizeof *list, newest_first);
    return list;
}

const Kept *kept_newest(const Folder *folder, KeptKind kind, Arena *arena)
{
    for (const Kept *kept = kept_list(folder, arena); kept->name != NULL; kept++)
        if (kept->kind == kind)
            return kept;
    return NULL;
}

const Kept *kept_find(const Folder *folder, const char *name, Arena *arena)
{
    for (const Kept *kept = kept_list(folder, arena); kept->name != NULL; kept++)
        if (strcmp(kept->name, name) == 0)
            return kept;
    return NULL;
}

Kept kept_new(const Folder *folder, KeptKind kind, Arena *arena)
{
    Database calendar = open_calendar();
    Kept kept = {kind, .taken_at = kept_now() / 1000 * 1000 - 1000};
    do {
        kept.taken_at += 1000;
        const char *ending = database_run_for_text(
            &calendar, "SELECT strftime(" ENDING_FORMAT ", ?1 / 1000, 'unixepoch')",
            PARAMS(kept.taken_at), arena);
        if (ending == NULL)
            abort(); /* as for any other lack of memory */
        kept.name = file_named(arena, kinds[kind].prefix, ending);
        kept.path = folder_file(folder, kept.name, arena);
    } while (folder_file_size(kept.path) >= 0);
    sqlite3_close(calendar.handle);
    return kept;
}

/* A teacher who tries one wrong backup after another must not lose what they began with. */
static bool is_needless(const Kept *kept, const Kept *latest, int newer)
{
    if (kept->kind == KEPT_DAILY)
        return newer >= BACKUPS_KEPT || kept->taken_at / DAY_MS == latest->taken_at / DAY_MS;
    return newer >= BACKUPS_KEPT &&
           latest->taken_at - kept->taken_at > (int64_t)REPLACED_KEPT_DAYS * DAY_MS;
}

void kept_prune(const Folder *folder, const Kept *latest)
{
    Arena arena = {0};
    int newer = 1;
    for (const Kept *kept = kept_list(folder, &arena); kept->name != NULL; kept++) {
        if (kept->kind != latest->kind || strcmp(kept->name, latest->name) == 0)
            continue;
        if (is_needless(kept, latest, newer))
            file_remove_database(kept->path);
        else
            newer++;
    }
    arena_free(&arena);
}
