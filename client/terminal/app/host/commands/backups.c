/* Backups, whose files go down and up in pieces. The call's `second` is the request for the latest
 * piece, and its `bytes` are the file. */
#include "client/terminal/app/host/commands/tables.h"
#include "protocol/print/figures.h"

enum { PIECE_BYTES = 512 * 1024, FILE_MAX_BYTES = 2000 * 1000 * 1000 };

static Backups backups_in(const Ok *reply)
{
    return reply->backups ? *reply->backups : (Backups){0};
}

static void show_backups(Call *call, const Ok *reply)
{
    Backups backups = backups_in(reply);
    Sheet sheet = call_sheet(call);
    if (backups.files.count == 0)
        sheet_text(&sheet, SHEET_TEXT, words_get(sheet.language, "host.backups.none"));
    for (size_t i = 0; i < backups.files.count; i++) {
        const BackupRow *row = &backups.files.items[i];
        Line about = sheet.date(row->taken_at);
        line_add(&about, " · ", figure_word(sheet.language, "host.backups", row->kind).text);
        sheet_text(&sheet, SHEET_TEXT, row->name);
        sheet_text(&sheet, SHEET_NOTE, about.text);
    }
}

static void take_piece(Call *call, const Ok *reply)
{
    const BackupPiece *piece = backups_in(reply).piece;
    ReadBackup *next = &call->second.read_backup;
    if (!piece || (piece->bytes.count == 0 && next->offset < piece->size)) {
        call_refuse(call, PHRASE("backup.changed"));
        return;
    }
    if (piece->size > FILE_MAX_BYTES) {
        call_refuse(call, PHRASE("term.host.too_big", next->name, FILE_MAX_BYTES / 1000000));
        return;
    }
    call_add_bytes(call, piece->bytes);
    next->offset = (int64_t)call->bytes.count;
    next->version = piece->version;
    if (next->offset < piece->size)
        call_send(call, call->second, take_piece);
    else
        call_save_as(call, "race24-backup.db");
}

static void download(Call *call, const Ok *reply)
{
    const char *name = arena_copy_text(&call->arena, line_of(backups_in(reply).name).text);
    call->second = (Message){.type = MESSAGE_READ_BACKUP, .read_backup = {name}};
    call_send(call, call->second, take_piece);
}

static void ask_to_restore(Call *call, const Ok *reply)
{
    Backups checked = backups_in(reply);
    const BackupContents *held = checked.contents ? checked.contents : &(BackupContents){0};
    ViewPhase phase = call->host->room.phase;
    call->request.restore = (BackupSource){.upload = arena_copy_text(&call->arena, checked.upload)};
    call_say(call, STYLE_PLAIN,
             PHRASE("backup.contents", held->rosters, held->pupils, held->matches));
    call_say(call, STYLE_PLAIN, PHRASE("host.restore.keeps"));
    if (phase != VIEW_LOBBY && phase != VIEW_OVER)
        call_say(call, STYLE_BAD, PHRASE("host.restore.running"));
    call_ask(call, SAY(call->host->language, "host.restore.ask"), call_send_request);
}

static void check(Call *call, BackupSource source)
{
    call_send(call, (Message){.type = MESSAGE_CHECK_BACKUP, .check_backup = source},
              ask_to_restore);
}

static void on_uploaded(Call *call, const Ok *reply);

static void upload_from(Call *call, const char *upload, size_t offset)
{
    size_t left = call->bytes.count - offset;
    const char *start = call->bytes.items ? call->bytes.items + offset : "";
    Bytes piece = {(const uint8_t *)start, left < PIECE_BYTES ? left : PIECE_BYTES};
    call->second =
        (Message){.type = MESSAGE_UPLOAD_BACKUP, .upload_backup = {upload, (int64_t)offset, piece}};
    call_send(call, call->second, on_uploaded);
}

static void on_uploaded(Call *call, const Ok *reply)
{
    const char *upload = arena_copy_text(&call->arena, backups_in(reply).upload);
    size_t sent =
        (size_t)call->second.upload_backup.offset + call->second.upload_backup.bytes.count;
    if (sent < call->bytes.count)
        upload_from(call, upload, sent);
    else
        check(call, (BackupSource){.upload = upload});
}

static void begin_restore(Call *call)
{
    const BackupSource *source = &call->request.restore;
    if ((call->file != NULL) == (source->name != NULL || source->upload != NULL))
        call_refuse_usage(call);
    else if (!call->file)
        check(call, *source);
    else if (call_read_file(call, FILE_MAX_BYTES))
        upload_from(call, NULL, 0);
}

static void show_restoring(Call *call, const Ok *reply)
{
    (void)reply;
    call_say(call, STYLE_GOOD, PHRASE("term.host.restoring"));
}

static void ask_to_delete(Call *call)
{
    call_ask(call, SAY(call->host->language, "host.erase.ask", call->request.delete_backup.name),
             call_send_request);
}

/* The fields of `also[0]` would become options, so the requests for pieces come after it. */
const Command backup_commands[] = {
    {"backup", "", "[FILE]", MESSAGE_BACKUP, .show = download, .also = {[1] = MESSAGE_READ_BACKUP}},
    {"backups", "", "", MESSAGE_LIST_BACKUPS, .show = show_backups},
    {"restore", "", "[FILE] [--name NAME]", MESSAGE_RESTORE, begin_restore, show_restoring,
     .also = {MESSAGE_CHECK_BACKUP, MESSAGE_UPLOAD_BACKUP}},
    {"delete backup", "", "NAME", MESSAGE_DELETE_BACKUP, .prepare = ask_to_delete},
    {0},
};
