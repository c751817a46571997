/* The list is held in the call's `second`, a `save_roster`, which the teacher may amend. */
#include "client/terminal/app/host/commands/import.h"

#include <string.h>

#include "client/terminal/app/host/names.h"
#include "common/base/number.h"
#include "protocol/print/figures.h"
#include "protocol/print/print.h"

enum { LIST_MAX_BYTES = 1000000 }; /* so that it fits a host's frame */

static void show_saved(Call *call, const Ok *reply)
{
    const SaveRoster *list = &call->second.save_roster;
    bool in_use = !list->use.set || list->use.value;
    call_say(call, STYLE_GOOD,
             PHRASE(in_use ? "term.import.saved" : "term.import.saved_aside", list->title,
                    reply->roster));
}

static void save(Call *call)
{
    call_send(call, call->second, show_saved);
}

static Line describe_change(Language language, const RosterChange *change)
{
    Line line = figure_word(language, "term.import", change->change);
    if (change->pupil != 0)
        line_add(&line, " ", line_format("(%s)", print_number_of(change->pupil, 0).text).text);
    if (change->was)
        line_add(&line, ", ", SAY(language, "term.import.was", change->was).text);
    line_add(&line, ", ", change->unsure ? words_get(language, "host.changes.unsure") : NULL);
    return line;
}

static bool amend(Call *call, const char *line);

/* There is a change for each row, and then one for each pupil who leaves. */
static void show_list(Call *call, const Ok *compared)
{
    const SaveRoster *list = &call->second.save_roster;
    Sheet sheet = call_sheet(call);
    sheet.write(sheet.context, SHEET_TEXT, "");
    Columns columns = columns_start(&sheet, ">|host.name|host.import.id|host.group|");
    for (size_t i = 0; i < list->pupils.count || i < compared->changes.count; i++) {
        const PupilRow *row = i < list->pupils.count ? &list->pupils.items[i] : NULL;
        const RosterChange *change =
            i < compared->changes.count ? &compared->changes.items[i] : NULL;
        columns_add(&columns, row ? line_format("%d", (int)i + 1).text : NULL);
        columns_add(&columns, row ? row->name : change ? change->name : NULL);
        columns_add(&columns, row ? row->school_id : NULL);
        columns_add(&columns, row ? row->group : NULL);
        columns_add(&columns, change ? describe_change(sheet.language, change).text : NULL);
    }
    columns_print(&columns);
    sheet_text(
        &sheet, SHEET_NOTE,
        words_get(sheet.language, list->roster ? "term.import.amend_same" : "term.import.amend"));
    call->on_other = amend;
    call_ask(call,
             SAY(sheet.language, list->roster ? "term.import.ask_replace" : "term.import.ask",
                 (int64_t)list->pupils.count, list->title),
             save);
}

static void compare(Call *call)
{
    Message request = call->second;
    request.type = MESSAGE_COMPARE_ROSTER;
    if (request.save_roster.roster != 0)
        call_send(call, request, show_list);
    else
        show_list(call, &(Ok){0});
}

/* "drop 3", "same 3 p12" or "same 3 new" */
static bool amend(Call *call, const char *line)
{
    SaveRoster *list = &call->second.save_roster;
    PupilRow *rows = (PupilRow *)list->pupils.items;
    const char *drop = line_after(line, "drop"), *rest = drop ? drop : line_after(line, "same");
    if (!rest)
        return false;
    size_t length = strcspn(rest, " ");
    const char *who = rest + length + strspn(rest + length, " ");
    int64_t number = 0, pupil = 0;
    number_parse(rest, length, &number);
    if (who[0] == 'p')
        number_parse(who + 1, strlen(who + 1), &pupil);
    if (number < 1 || number > (int64_t)list->pupils.count ||
        (drop ? who[0] != '\0' : pupil <= 0 && !word_is(who, "new"))) {
        call_say(call, STYLE_BAD,
                 PHRASE(list->roster ? "term.import.amend_same" : "term.import.amend"));
        return true;
    }
    PupilRow *row = &rows[number - 1];
    row->pupil = pupil;
    row->joins = pupil == 0;
    if (drop)
        memmove(row, row + 1, (list->pupils.count-- - (size_t)number) * sizeof *row);
    call->on_yes = NULL;
    compare(call);
    return true;
}

static void show_findings(const Sheet *sheet, const RosterPreview *preview)
{
    for (size_t i = 0; i < preview->detected.count; i++)
        sheet_text(sheet, SHEET_NOTE, preview->detected.items[i]);
    for (size_t i = 0; i < preview->warnings.count; i++)
        sheet_item(sheet, preview->warnings.items[i]);
    if (preview->assumed)
        sheet_item(sheet, words_get(sheet->language, "term.import.encoding"));
    for (size_t i = 0; preview->sheets.count > 1 && i < preview->sheets.count; i++)
        sheet_text(sheet, (int64_t)i + 1 == preview->sheet ? SHEET_TEXT : SHEET_NOTE,
                   line_format("--sheet %d: %s", (int)i + 1, preview->sheets.items[i]).text);
    for (size_t i = 0; i < preview->layouts.count; i++) {
        const LayoutChoice *choice = &preview->layouts.items[i];
        sheet_text(sheet, SHEET_TEXT,
                   line_format("--layout %s: %s", choice->layout, choice->example).text);
    }
    Columns columns =
        columns_start(sheet, ">term.import.skipped|host.import.text|host.import.reason");
    for (size_t i = 0; i < preview->skipped.count; i++) {
        columns_add_number(&columns, preview->skipped.items[i].line);
        columns_add(&columns, preview->skipped.items[i].text);
        columns_add(&columns, preview->skipped.items[i].reason);
    }
    columns_print(&columns);
    if (preview->more_skipped > 0)
        sheet_text(sheet, SHEET_NOTE,
                   SAY(sheet->language, "host.and_more", preview->more_skipped).text);
}

/* "lists/5B.csv" is the class 5B. */
static Line title_of_file(const char *path)
{
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    const char *dot = strrchr(path, '.');
    return dot && dot > path ? line_format("%.*s", (int)(dot - path), path) : line_of(path);
}

static void hold_list(Call *call, const RosterPreview *preview)
{
    SaveRoster *list = &call->second.save_roster;
    Arena *arena = &call->arena;
    PupilRow *rows = arena_new(arena, preview->pupils.count, sizeof *rows);
    for (size_t i = 0; i < preview->pupils.count; i++) {
        const PupilRow *row = &preview->pupils.items[i];
        rows[i] = (PupilRow){.name = arena_copy_text(arena, row->name),
                             .school_id = arena_copy_text(arena, row->school_id),
                             .group = arena_copy_text(arena, row->group)};
    }
    list->pupils.items = rows;
    list->pupils.count = preview->pupils.count;
    Line title = list->roster     ? call->subject
                 : preview->title ? line_of(preview->title)
                                  : title_of_file(call->file);
    list->title = list->title ? list->title : arena_copy_text(arena, title.text);
    /* A list that is saved in the middle of a match is for later. */
    ViewPhase phase = call->host->room.phase;
    if (!list->use.set && phase != VIEW_LOBBY && phase != VIEW_OVER &&
        (list->roster == 0 || list->roster != call->host->console.roster))
        list->use = SOME_BOOL(false);
}

static void show_preview(Call *call, const Ok *reply)
{
    const RosterPreview *preview = reply->records ? reply->records->preview : NULL;
    const SaveRoster *list = &call->second.save_roster;
    Sheet sheet = call_sheet(call);
    if (!preview)
        return;
    show_findings(&sheet, preview);
    hold_list(call, preview);
    Named taken = names_find_class(call->host, list->title);
    if (preview->undecided)
        call_refuse(call, PHRASE("term.import.undecided"));
    else if (list->roster == 0 && word_is(taken.name, list->title))
        call_refuse(call, PHRASE("term.import.taken", taken.name, taken.number));
    else
        compare(call);
}

void import_begin(Call *call)
{
    if (!call_read_file(call, LIST_MAX_BYTES))
        return;
    const char *bytes = call->bytes.items ? call->bytes.items : "";
    call->request.read_roster.file = (Bytes){(const uint8_t *)bytes, call->bytes.count};
    call_send(call, call->request, show_preview);
}
