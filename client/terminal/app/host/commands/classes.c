/* Class lists, and the pupils on them. */
#include "client/terminal/app/host/commands/erase.h"
#include "client/terminal/app/host/commands/import.h"
#include "client/terminal/app/host/commands/tables.h"
#include "client/terminal/app/host/lists.h"
#include "protocol/print/print.h"

static void use_class(Call *call)
{
    call->settled = !call->arguments.text[0];
    if (call->settled)
        report_rosters(call->host);
}

static void show_pupils(Call *call, const Ok *reply)
{
    Sheet sheet = call_sheet(call);
    if (reply->records)
        print_pupils(&sheet, reply->records);
}

static void ask_to_merge(Call *call)
{
    call_ask(call, SAY(call->host->language, "host.merge.help", call->subject.text),
             call_send_request);
}

const Command class_commands[] = {
    {"import", "", "FILE [--title NAME] [--class CLASS]", MESSAGE_READ_ROSTER, import_begin,
     .also = {MESSAGE_SAVE_ROSTER, MESSAGE_COMPARE_ROSTER}},
    {"class", "classes|rosters|roster", "[CLASS]", MESSAGE_USE_ROSTER, .prepare = use_class},
    {"pupils", "", "[--class CLASS] [--from DATE] [--until DATE]", MESSAGE_LIST_PUPILS,
     .show = show_pupils, .prints = true},
    {"merge", "", "PUPIL INTO", MESSAGE_MERGE_PUPILS, .prepare = ask_to_merge},
    {"delete pupil", "", "PUPIL", MESSAGE_ERASE, erase_begin, .also = {MESSAGE_PREVIEW_ERASE}},
    {"delete class", "", "CLASS", MESSAGE_ERASE, erase_begin, .also = {MESSAGE_PREVIEW_ERASE}},
    {0},
};
