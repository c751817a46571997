/* Reports, exports, and hands to print. */
#include "client/terminal/app/host/commands/erase.h"
#include "client/terminal/app/host/commands/tables.h"
#include "client/terminal/app/host/games.h"
#include "protocol/print/print.h"

enum { USUAL_DECK_HANDS = 12 };

/* Prints whichever part the store has sent. */
static void show_records(Call *call, const Ok *reply)
{
    const Records *records = reply->records ? reply->records : &(Records){0};
    Sheet sheet = call_sheet(call);
    print_match(&sheet, records->match);
    print_pupil(&sheet, records->pupil);
    print_progress(&sheet, records->progress);
    if (call->request.type == MESSAGE_LIST_MATCHES)
        print_matches(&sheet, records);
    if (call->request.type == MESSAGE_ATTEMPT_LOG)
        print_attempts(&sheet, records);
}

static bool names_someone(const OnProgress *whose)
{
    return whose->roster != 0 || whose->pupil != 0 || whose->player != 0;
}

static void choose_class(Call *call)
{
    OnProgress *whose = &call->request.progress_report;
    if (!names_someone(whose))
        whose->roster = call->host->console.roster;
    if (!names_someone(whose))
        call_refuse(call, PHRASE("term.host.which_class", call->command->name));
}

static void show_drill_chosen(Call *call, const Ok *reply)
{
    (void)reply;
    call_say(call, STYLE_GOOD, PHRASE("term.host.drill"));
}

static void choose_drill(Call *call, const Ok *reply)
{
    const ProgressReport *report = reply->records ? reply->records->progress : NULL;
    if (!report || !report->game) {
        call_refuse(call, PHRASE("term.host.no_drill"));
        return;
    }
    Configure sprint = games_settings(games_find("sprint"), &call->arena);
    sprint.sums = SOME_BOOL(true);
    sprint.edition = report->game->edition;
    sprint.operators = report->game->operators;
    sprint.times_tables = report->game->times_tables;
    call_send(call, (Message){.type = MESSAGE_CONFIGURE, .configure = sprint}, show_drill_chosen);
}

/* The options that say whose progress is wanted have been read into `second`. */
static void narrow_export(Call *call)
{
    const OnProgress *of = &call->second.progress_report;
    if (names_someone(of) || of->edition || of->weeks.count > 0)
        call->request.export.of = of;
    call->request.export.after.set = true;
}

static void choose_deck(Call *call)
{
    if (call->request.deck.count == 0)
        call->request.deck.count = USUAL_DECK_HANDS;
}

static void show_deck(Call *call, const Ok *reply)
{
    Sheet sheet = call_sheet(call);
    print_deck(&sheet, reply);
    if (call->out) /* so that a printer gives the answers a page of their own */
        ARRAY_PUSH(call->bytes, '\f');
    print_deck_key(&sheet, reply);
    if ((int64_t)reply->hands.count < call->request.deck.count)
        call_say(call, STYLE_WARM, PHRASE("host.print.fewer", (int64_t)reply->hands.count));
}

const Command record_commands[] = {
    {"report", "", "[MATCH]", MESSAGE_MATCH_REPORT, .show = show_records, .prints = true},
    {"pupil", "", "PUPIL", MESSAGE_PUPIL_REPORT, .show = show_records, .prints = true},
    {"progress", "", "[CLASS] [--pupil PUPIL]", MESSAGE_PROGRESS_REPORT, choose_class, show_records,
     .prints = true},
    {"drill", "", "[CLASS]", MESSAGE_PROGRESS_REPORT, choose_class, choose_drill,
     .also = {MESSAGE_CONFIGURE}},
    {"matches", "reports", "[--class CLASS] [--from DATE] [--until DATE]", MESSAGE_LIST_MATCHES,
     .show = show_records, .prints = true},
    {"log", "attempts", "[MATCH] [--player PLAYER]", MESSAGE_ATTEMPT_LOG, .show = show_records,
     .prints = true},
    {"export", "", "[FILE] [--table attempts]", MESSAGE_EXPORT, narrow_export, call_save_csv,
     .also = {MESSAGE_PROGRESS_REPORT}},
    {"deck", "print", "[COUNT] [> FILE]", MESSAGE_DECK, choose_deck, show_deck, .prints = true},
    {"move", "move match", "MATCH CLASS", .type = MESSAGE_MOVE_MATCH},
    {"delete match", "", "MATCH", MESSAGE_ERASE, erase_begin, .also = {MESSAGE_PREVIEW_ERASE}},
    {0},
};
