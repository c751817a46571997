#include "server/store/backups.h"

#include <string.h>

#include "common/base/hash.h"
#include "common/text/say.h"
#include "server/limits.h"
#include "server/store/copy.h"
#include "server/store/file.h"
#include "server/store/kept.h"

bool backups_are_behind(Database *database, const Folder *folder)
{
    Arena arena = {0};
    const Kept *latest = kept_newest(folder, KEPT_DAILY, &arena);
    /* Its name has whole seconds. */
    int64_t taken_at = latest != NULL ? latest->taken_at + 1000 : 0;
    arena_free(&arena);
    bool behind = database_run(
        database,
        "SELECT EXISTS (SELECT 1 FROM matches WHERE coalesce(ended_at, started_at) >= ?1)"
        " OR (?1 = 0 AND EXISTS (SELECT 1 FROM rosters))",
        PARAMS(taken_at));
    database_end(database);
    return behind;
}

const char *backups_take_daily(Database *database, const Folder *folder, Arena *arena, Phrase *why)
{
    Kept kept = kept_new(folder, KEPT_DAILY, arena);
    copy_take(database, folder->unfinished, kept.path);
    int status = database_end(database);
    if (status != SQLITE_OK) {
        *why = PHRASE("backup.cannot_write", folder->path, sqlite3_errstr(status));
        return NULL;
    }
    kept_prune(folder, &kept);
    return kept.name;
}

void backups_drop_upload(const Folder *folder, Upload *upload)
{
    file_remove_database(folder->uploaded);
    *upload = (Upload){0};
}

void backups_drop_old_upload(const Folder *folder, Upload *upload)
{
    if (kept_now() - upload->touched_at > BACKUP_EVERY_MS)
        backups_drop_upload(folder, upload);
}

typedef struct {
    Database *database;
    const Folder *folder;
    Upload *upload;
    Query *query;
    Arena arena;
    Backups reply;
    Code code;
    Phrase refusal; /* without a key while all is well */
} Answering;

static bool refuse(Answering *answering, Code code, Phrase why)
{
    answering->code = code;
    answering->refusal = why;
    return false;
}

static bool disk_worked(Answering *answering, const char *key, int error)
{
    return error == 0 || refuse(answering, CODE_STORAGE,
                                PHRASE(key, answering->folder->path, uv_strerror(error)));
}

/* A backup would lack those results, and a restore would lose them. */
static bool all_is_saved(Answering *answering)
{
    return answering->query->unsaved.count == 0 ||
           refuse(answering, CODE_STORAGE, PHRASE("backup.unsaved"));
}

static const Kept *find(Answering *answering, const char *name)
{
    const Kept *kept = kept_find(answering->folder, name, &answering->arena);
    if (kept == NULL)
        refuse(answering, CODE_NOT_FOUND, PHRASE("backup.not_found"));
    return kept;
}

static void answer_backup(Answering *answering)
{
    answering->code = CODE_STORAGE;
    if (all_is_saved(answering))
        answering->reply.name = backups_take_daily(answering->database, answering->folder,
                                                   &answering->arena, &answering->refusal);
}

static void answer_list(Answering *answering)
{
    Arena *arena = &answering->arena;
    const Kept *kept = kept_list(answering->folder, arena);
    size_t count = 0;
    while (kept[count].name != NULL)
        count++;
    BackupRow *rows = arena_new(arena, count, sizeof *rows);
    for (size_t i = 0; i < count; i++)
        rows[i] = (BackupRow){kept[i].name, kept_kind_name(kept[i].kind), kept[i].taken_at,
                              folder_file_size(kept[i].path)};
    BackupContents *contents = arena_new(arena, 1, sizeof *contents);
    *contents = restore_contents(answering->database);
    answering->reply = (Backups){.files = {rows, count},
                                 .contents = contents,
                                 .restored = restore_latest_mark(answering->database, arena)};
    /* The files matter most when the database cannot be read. */
    if (database_end(answering->database) != SQLITE_OK)
        answering->reply.contents = NULL;
}

static void answer_read(Answering *answering, const ReadBackup *asked)
{
    const Kept *kept = find(answering, asked->name);
    uv_stat_t status;
    if (kept == NULL ||
        !disk_worked(answering, "backup.cannot_read", file_stat(kept->path, &status)))
        return;
    /* A deletion rewrites the file. The number is kept small for clients that count in doubles. */
    uint64_t changed = hash_pair((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec);
    int64_t version = (int64_t)(hash_pair(changed, status.st_size) % INT32_MAX) + 1;
    if (asked->version != 0 && asked->version != version) {
        refuse(answering, CODE_NOT_FOUND, PHRASE("backup.changed"));
        return;
    }
    if (asked->offset < 0 || asked->offset > (int64_t)status.st_size) {
        refuse(answering, CODE_BAD_MESSAGE,
               PHRASE("error.range", "offset", 0, (int64_t)status.st_size));
        return;
    }
    size_t size = BACKUP_PIECE_BYTES;
    uint8_t *bytes = arena_new(&answering->arena, size, 1);
    disk_worked(answering, "backup.cannot_read",
                file_read(kept->path, asked->offset, bytes, &size));
    BackupPiece *piece = arena_new(&answering->arena, 1, sizeof *piece);
    *piece = (BackupPiece){{bytes, size}, (int64_t)status.st_size, version};
    answering->reply.piece = piece;
}

static void answer_delete(Answering *answering, const OnBackup *asked)
{
    const Kept *kept = find(answering, asked->name);
    if (kept != NULL)
        disk_worked(answering, "backup.cannot_write", file_remove_database(kept->path));
}

static void begin_upload(Answering *answering)
{
    backups_drop_upload(answering->folder, answering->upload);
    restore_draw_mark(answering->upload->mark);
}

static bool is_current(Answering *answering, const char *mark)
{
    return (mark[0] != '\0' && strcmp(mark, answering->upload->mark) == 0) ||
           refuse(answering, CODE_NOT_FOUND, PHRASE("backup.upload_ended"));
}

static void answer_upload(Answering *answering, const UploadBackup *asked)
{
    const char *path = answering->folder->uploaded;
    if (asked->upload != NULL && !is_current(answering, asked->upload))
        return;
    int64_t size = asked->upload != NULL ? folder_file_size(path) : 0;
    if (asked->upload != NULL && answering->upload->checked) {
        refuse(answering, CODE_NOT_FOUND, PHRASE("backup.upload_ended"));
    } else if (asked->offset < 0 || asked->offset > size) {
        refuse(answering, CODE_BAD_MESSAGE, PHRASE("error.range", "offset", 0, size));
    } else if (asked->offset + (int64_t)asked->bytes.count > (int64_t)BACKUP_MAX_GIB << 30) {
        refuse(answering, CODE_FULL, PHRASE("backup.too_big", BACKUP_MAX_GIB));
    } else if (asked->offset == 0 && !restore_could_begin(asked->bytes)) {
        refuse(answering, CODE_BAD_BACKUP, PHRASE("backup.foreign"));
    } else {
        if (asked->upload == NULL)
            begin_upload(answering);
        int error = asked->upload == NULL ? file_begin(path) : 0;
        if (error == 0)
            error = file_write(path, asked->offset, asked->bytes.items, asked->bytes.count);
        /* Results need the room. */
        if (!disk_worked(answering, "backup.cannot_restore", error))
            backups_drop_upload(answering->folder, answering->upload);
    }
}

static bool stage(Answering *answering, const BackupSource *source)
{
    if ((source->upload != NULL) == (source->name != NULL))
        return refuse(answering, CODE_BAD_MESSAGE, PHRASE("backup.one_source"));
    if (source->upload != NULL)
        return is_current(answering, source->upload);
    const Kept *kept = find(answering, source->name);
    if (kept == NULL)
        return false;
    begin_upload(answering);
    if (disk_worked(answering, "backup.cannot_restore",
                    file_copy_database(kept->path, answering->folder->uploaded)))
        return true;
    backups_drop_upload(answering->folder, answering->upload);
    return false;
}

static bool answer_check(Answering *answering, const BackupSource *source)
{
    Upload *upload = answering->upload;
    Phrase why;
    if (!stage(answering, source))
        return false;
    if (!upload->checked && !restore_check(answering->folder, answering->folder->uploaded,
                                           upload->mark, &upload->contents, &why)) {
        *upload = (Upload){0};
        return refuse(
            answering,
            strcmp(why.key, "backup.cannot_restore") == 0 ? CODE_STORAGE : CODE_BAD_BACKUP, why);
    }
    upload->checked = true;
    answering->reply.contents = &upload->contents;
    return true;
}

static void answer_restore(Answering *answering, const BackupSource *source)
{
    if (!all_is_saved(answering) || !answer_check(answering, source))
        return;
    answering->code = CODE_STORAGE;
    answering->query->restores =
        restore_offer(answering->folder, answering->folder->uploaded, &answering->refusal);
}

static bool answer_request(Answering *answering, const Message *request)
{
    switch (request->type) {
    case MESSAGE_BACKUP:
        answer_backup(answering);
        return true;
    case MESSAGE_LIST_BACKUPS:
        answer_list(answering);
        return true;
    case MESSAGE_READ_BACKUP:
        answer_read(answering, &request->read_backup);
        return true;
    case MESSAGE_DELETE_BACKUP:
        answer_delete(answering, &request->delete_backup);
        return true;
    case MESSAGE_UPLOAD_BACKUP:
        answer_upload(answering, &request->upload_backup);
        break;
    case MESSAGE_CHECK_BACKUP:
        answer_check(answering, &request->check_backup);
        break;
    case MESSAGE_RESTORE:
        answer_restore(answering, &request->restore);
        break;
    default:
        return false;
    }
    answering->reply.upload = answering->upload->mark;
    answering->upload->touched_at = kept_now();
    return true;
}

bool backups_answer(Database *database, const Folder *folder, Upload *upload, Query *query)
{
    Answering answering = {
        .database = database, .folder = folder, .upload = upload, .query = query};
    if (!answer_request(&answering, &query->request))
        return false;
    Message reply = {MESSAGE_OK, query->request.id, .ok = {.backups = &answering.reply}};
    if (answering.refusal.key != NULL) {
        reply.type = MESSAGE_ERROR;
        reply.error = (Refusal){code_name(answering.code),
                                say(&answering.arena, query->language, answering.refusal)};
    }
    query->reply = codec_encode(&reply);
    if (query->restores)
        *upload = (Upload){0};
    arena_free(&answering.arena);
    return true;
}
