/* Each answer is read in one transaction. If the disk fails part way, it is dropped whole. */
#include "server/store/answer.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/text/say.h"
#include "server/import/roster.h"
#include "server/limits.h"
#include "server/store/dossier.h"
#include "server/store/erase.h"
#include "server/store/reports/export.h"
#include "server/store/reports/lists.h"
#include "server/store/reports/progress/progress.h"
#include "server/store/reports/reports.h"
#include "server/store/rows.h"

typedef struct {
    Database *database;
    Language language;
    bool is_from_copy;
    Arena arena;
    Csv csv;
    Records records;
    Code code;
    Phrase refusal; /* without a key while all is well */
} Answering;

static void refuse(Answering *answering, Code code, Phrase why)
{
    answering->code = code;
    answering->refusal = why;
}

static bool find_match(Answering *answering, int64_t match)
{
    MatchRow row;
    bool found = lists_one_match(answering->database, match, &answering->arena, &row);
    if (!found)
        refuse(answering, CODE_NOT_FOUND, PHRASE("store.no_match", match));
    return found;
}

static void answer_read_roster(Answering *answering, const ReadRoster *request)
{
    RosterPreview *preview = arena_new(&answering->arena, 1, sizeof *preview);
    Phrase why;
    if (roster_read(request, answering->language, &answering->arena, preview, &why))
        answering->records.preview = preview;
    else
        refuse(answering, CODE_BAD_ROSTER, why);
}

static void answer_progress(Answering *answering, const OnProgress *request)
{
    Survey survey;
    if (!survey_open(&survey, answering->database, request, PROGRESS_USUAL_WEEKS))
        refuse(answering, survey.code, survey.refusal);
    else if (request->roster == 0 && request->pupil == 0 && request->player == 0)
        refuse(answering, CODE_BAD_MESSAGE, PHRASE("progress.name_one"));
    else
        answering->records.progress =
            progress_report(&survey, answering->language, &answering->arena);
    survey_free(&survey);
}

static void offer_file(Answering *answering, const char *stem, int64_t next)
{
    const Csv *csv = &answering->csv;
    if (csv->bytes.count > EXPORT_MAX_BYTES)
        refuse(answering, CODE_FULL, PHRASE("store.export_too_big", EXPORT_MAX_MIB));
    /* Excel looks for tabs only in a file that is not called .csv. */
    char name[96];
    snprintf(name, sizeof name, "race24-%s.%s", stem, csv->separator == '\t' ? "txt" : "csv");
    CsvFile *file = arena_new(&answering->arena, 1, sizeof *file);
    *file = (CsvFile){arena_copy_text(&answering->arena, name),
                      {(const uint8_t *)csv->bytes.items, csv->bytes.count},
                      next};
    answering->records.file = file;
}

static void answer_export(Answering *answering, const Export *request)
{
    const char *table = request->table != NULL ? request->table : "results";
    char separator = csv_separator(request->separator);
    if (separator == '\0' || !export_has_table(table)) {
        refuse(answering, CODE_BAD_MESSAGE, PHRASE("store.bad_export"));
        return;
    }
    if (request->match != 0 && !find_match(answering, request->match))
        return;
    /* While the disk fails, each piece would cost a copy of the database. */
    size_t piece_bytes = answering->is_from_copy ? EXPORT_MAX_BYTES / 2 : EXPORT_PIECE_BYTES;
    Exporting made = {request->after.set ? piece_bytes : EXPORT_MAX_BYTES,
                      .most_bytes = EXPORT_MAX_BYTES};
    if (!export_table(answering->database, request, separator, &made))
        refuse(answering, made.code, made.why);
    answering->csv = made.csv;
    char stem[64];
    snprintf(stem, sizeof stem, "%s-match-%" PRId64, table, request->match);
    offer_file(answering, request->match != 0 ? stem : table, made.next);
}

static void answer_preview_erase(Answering *answering, const Erase *asked)
{
    EraseFact erase = {asked->pupil, asked->player, asked->match, .roster = asked->roster};
    Loss *loss = arena_new(&answering->arena, 1, sizeof *loss);
    answering->records.loss = loss;
    if ((erase.pupil != 0) + (erase.player != 0) + (erase.match != 0) + (erase.roster != 0) != 1)
        refuse(answering, CODE_BAD_MESSAGE, PHRASE("error.erase_one"));
    else if (!erase_preview(answering->database, erase, loss))
        refuse(answering, CODE_NOT_FOUND, PHRASE("error.nothing_to_erase"));
}

static void answer_preview_erase_old(Answering *answering, const EraseOld *asked)
{
    Loss *loss = arena_new(&answering->arena, 1, sizeof *loss);
    *loss = erase_preview_old(answering->database, asked->before);
    answering->records.loss = loss;
}

static void answer_export_pupil(Answering *answering, const ExportPupil *request)
{
    PupilSummary who;
    char separator = csv_separator(request->separator);
    if (separator == '\0') {
        refuse(answering, CODE_BAD_MESSAGE, PHRASE("store.bad_export"));
    } else if (!lists_one_pupil(answering->database,
                                &(OnPupil){.pupil = request->pupil, .player = request->player},
                                &answering->arena, &who)) {
        refuse(answering, CODE_NOT_FOUND, PHRASE("store.no_pupil"));
    } else {
        char stem[64];
        snprintf(stem, sizeof stem, who.pupil != 0 ? "pupil-%" PRId64 : "player-%" PRId64,
                 who.pupil + who.player);
        answering->csv = csv_start(separator);
        dossier_write(answering->database, who.pupil, who.player, &answering->csv);
        offer_file(answering, stem, 0);
    }
}

static void answer_request(Answering *answering, const Message *request)
{
    Database *database = answering->database;
    Arena *arena = &answering->arena;
    Records *records = &answering->records;
    switch (request->type) {
    case MESSAGE_READ_ROSTER:
        answer_read_roster(answering, &request->read_roster);
        break;
    case MESSAGE_LIST_MATCHES:
        lists_matches(database, &request->list_matches, arena, records);
        break;
    case MESSAGE_LIST_PUPILS:
        lists_pupils(database, &request->list_pupils, arena, records);
        break;
    case MESSAGE_MATCH_REPORT:
        if (find_match(answering, request->match_report.match))
            records->match =
                report_on_match(database, request->match_report.match, answering->language, arena);
        break;
    case MESSAGE_PUPIL_REPORT:
        records->pupil =
            report_on_pupil(database, &request->pupil_report, answering->language, arena);
        if (records->pupil == NULL)
            refuse(answering, CODE_NOT_FOUND, PHRASE("store.no_pupil"));
        break;
    case MESSAGE_PROGRESS_REPORT:
        answer_progress(answering, &request->progress_report);
        break;
    case MESSAGE_ATTEMPT_LOG:
        if (find_match(answering, request->attempt_log.match))
            lists_attempts(database, &request->attempt_log, arena, records);
        break;
    case MESSAGE_EXPORT:
        answer_export(answering, &request->export);
        break;
    case MESSAGE_PREVIEW_ERASE:
        answer_preview_erase(answering, &request->preview_erase);
        break;
    case MESSAGE_PREVIEW_ERASE_OLD:
        answer_preview_erase_old(answering, &request->preview_erase_old);
        break;
    case MESSAGE_EXPORT_PUPIL:
        answer_export_pupil(answering, &request->export_pupil);
        break;
    case MESSAGE_MOVE_MATCH:
        find_match(answering, request->move_match.match);
        break;
    default:
        refuse(answering, CODE_BAD_MESSAGE, PHRASE("store.bad_request"));
    }
}

/* A sprint's hand has no round of its own: its number is that of the sprint plus its table. */
static void recall(Database *database, Query *query)
{
    int64_t round = database_run(
        database, "SELECT max(round_number) FROM rounds WHERE room_id = ?1 AND round_number <= ?2",
        PARAMS(query->room, query->round));
    Rows rows = rows_select(
        database, FACT_ATTEMPT,
        "INDEXED BY attempts_by_seat"
        " WHERE match_id = (SELECT match_id FROM rounds WHERE room_id = ?1 AND round_number = ?6)"
        " AND seat_id = ?3 AND round_number >= ?6 AND (earlier_round = ?2 OR (earlier_round IS NULL"
        " AND round_number = ?6 AND ?2 IN (?6, ?6 + table_number)))"
        " AND request_id = ?4 AND digest = ?5 AND kind IN ('submit', 'give_up', 'step')"
        " ORDER BY seq LIMIT 1",
        PARAMS(query->room, query->round, query->player, (int64_t)query->request.id.value,
               (int64_t)query->digest, round));
    while (rows_next(&rows)) {
        AttemptFact *attempt = arena_new(&query->arena, 1, sizeof *attempt);
        *attempt = rows_keep(&rows, &query->arena).attempt;
        query->recalled = attempt;
    }
    database_end(database);
}

void answer_query(Database *database, Query *query)
{
    if (query->player != 0) {
        recall(database, query);
        return;
    }
    Answering answering = {.database = database,
                           .language = query->language,
                           .is_from_copy = query->unsaved.count > 0};
    database_script(database, "BEGIN");
    bool finds_idle = query->request.type == MESSAGE_ERASE_OLD;
    if (finds_idle)
        query->idle = erase_find_idle(database, query->request.erase_old.before, &query->arena);
    else
        answer_request(&answering, &query->request);
    int status = database_end(database);
    if (finds_idle && status == SQLITE_OK)
        return;
    if (status != SQLITE_OK)
        refuse(&answering, CODE_STORAGE, PHRASE("store.cannot_read", sqlite3_errstr(status)));

    Message reply = {.type = MESSAGE_OK, .id = query->request.id};
    if (query->request.type != MESSAGE_MOVE_MATCH)
        reply.ok.records = &answering.records;
    if (answering.refusal.key != NULL) {
        reply.type = MESSAGE_ERROR;
        reply.error = (Refusal){code_name(answering.code),
                                say(&answering.arena, query->language, answering.refusal)};
    }
    query->reply = codec_encode(&reply);
    free(answering.csv.bytes.items);
    arena_free(&answering.arena);
}
