/* A class through the year: single pupils, saved games, and the next year. */
#include "client/terminal/app/host/commands/erase.h"
#include "client/terminal/app/host/commands/tables.h"
#include "protocol/print/print.h"

static void show_class(Call *call, const Ok *reply)
{
    Sheet sheet = call_sheet(call);
    if (reply->pupils.count == 0)
        sheet_text(&sheet, SHEET_TEXT, words_get(sheet.language, "host.pupil.none"));
    Columns columns = columns_start(
        &sheet, ">|host.name|host.pupil.shown_as|host.pupil.id|host.group|>host.level|");
    for (size_t i = 0; i < reply->pupils.count; i++) {
        const ClassPupil *row = &reply->pupils.items[i];
        const char *note = row->unlisted ? "host.unlisted" : row->fixed ? "host.level.fixed" : NULL;
        columns_add(&columns, print_number_of(row->pupil, 0).text);
        columns_add(&columns, row->name);
        columns_add(&columns, row->short_name);
        columns_add(&columns, row->school_id);
        columns_add(&columns, row->group);
        columns_add_number(&columns, row->level);
        columns_add(&columns, note ? words_get(sheet.language, note) : NULL);
    }
    columns_print(&columns);
}

static void choose_class(Call *call)
{
    AddPupil *pupil = &call->request.add_pupil;
    pupil->roster = pupil->roster ? pupil->roster : call->host->console.roster;
    if (pupil->roster == 0)
        call_refuse(call, PHRASE("term.host.which_class", "add pupil NAME --class"));
}

static void need_pupil_change(Call *call)
{
    const EditPupil *edit = &call->request.edit_pupil;
    if (!edit->name && !edit->school_id && !edit->group && !edit->shown_as && !edit->roster &&
        !edit->listed.set)
        call_refuse(call, PHRASE("term.host.no_change", call->command->name));
}

static void unlist(Call *call)
{
    call->request.edit_pupil.listed = SOME_BOOL(false);
}

static void show_unlisted(Call *call, const Ok *reply)
{
    (void)reply;
    call_say(call, STYLE_GOOD, PHRASE("host.pupil.removed", call->subject.text));
}

static void need_class_change(Call *call)
{
    const EditRoster *edit = &call->request.edit_roster;
    if (!edit->title && !edit->archived.set && !edit->short_names.set)
        call_refuse(call, PHRASE("term.host.no_change", call->command->name));
}

static void archive(Call *call)
{
    if (!call->request.edit_roster.archived.set)
        call->request.edit_roster.archived = SOME_BOOL(true);
}

static void show_carried(Call *call, const Ok *reply)
{
    (void)reply;
    call_say(call, STYLE_GOOD, PHRASE("host.year.carried", call->subject.text));
}

const Command year_commands[] = {
    {"class list", "", "[CLASS]", MESSAGE_LIST_CLASS, .show = show_class, .prints = true},
    {"add pupil", "", "NAME [--class CLASS]", MESSAGE_ADD_PUPIL, .prepare = choose_class},
    {"edit pupil", "", "PUPIL [--name NAME]", MESSAGE_EDIT_PUPIL, .prepare = need_pupil_change},
    {"move pupil", "", "PUPIL CLASS", MESSAGE_EDIT_PUPIL, .prepare = need_pupil_change},
    {"unlist", "remove pupil", "PUPIL", MESSAGE_EDIT_PUPIL, unlist, .show = show_unlisted},
    {"export pupil", "", "PUPIL [FILE]", MESSAGE_EXPORT_PUPIL, .show = call_save_csv},
    {"edit class", "", "[CLASS] [--short-names]", MESSAGE_EDIT_ROSTER,
     .prepare = need_class_change},
    {"archive", "", "CLASS", MESSAGE_EDIT_ROSTER, .prepare = archive},
    {"carry", "", "CLASS TITLE", MESSAGE_CARRY_ROSTER, .show = show_carried},
    {"delete before", "", "DATE", MESSAGE_ERASE_OLD, erase_begin,
     .also = {MESSAGE_PREVIEW_ERASE_OLD}},
    {"save game", "", "TITLE [--replace]", .type = MESSAGE_SAVE_GAME},
    {"load game", "", "[TITLE]", .type = MESSAGE_LOAD_GAME},
    {"delete game", "", "TITLE", .type = MESSAGE_DELETE_GAME},
    {0},
};
