#include "server/store/reports/export.h"

#include <string.h>

#include "common/base/number.h"
#include "server/store/reports/lists.h"
#include "server/store/reports/order.h"
#include "server/store/reports/progress/progress.h"
#include "server/store/reports/standings.h"

#define LOCAL_TIME(column) "datetime(" column " / 1000, 'unixepoch', 'localtime')"

static const char *const result_headings[] = {
    "match",   "started",    "class",   "room",        "mode",        "rank",    "name",
    "score",   "faced",      "solved",  "tries",       "hints",       "bonuses", "median_ms",
    "group",   "team",       "reached", "school_id",   "player",      "removed", "edition",
    "skipped", "unfinished", "steps",   "steps_right", "first_level", "level",
};

static void write_result(Csv *csv, const MatchRow *match, const char *started, const Place *place)
{
    const ResultRow *row = &place->row;
    csv_number(csv, match->match);
    csv_verbatim(csv, started);
    csv_text(csv, match->title);
    csv_text(csv, match->room);
    csv_text(csv, match->mode);
    csv_optional(csv, !row->removed, row->rank);
    csv_text(csv, row->name);
    csv_number(csv, row->score);
    csv_number(csv, row->tally->faced);
    csv_number(csv, row->tally->solved);
    csv_number(csv, row->tally->tries);
    csv_number(csv, row->tally->hints);
    csv_number(csv, row->tally->bonuses);
    csv_optional(csv, row->tally->median_ms.set, row->tally->median_ms.value);
    csv_text(csv, row->group);
    csv_text(csv, row->team);
    csv_text(csv, row->reached);
    csv_text(csv, place->player->school_id);
    csv_number(csv, row->player);
    csv_number(csv, row->removed);
    csv_text(csv, match->edition);
    csv_number(csv, row->tally->skipped);
    csv_number(csv, row->tally->unfinished);
    csv_number(csv, row->tally->steps);
    csv_number(csv, row->tally->steps_right);
    csv_optional(csv, row->first_level != 0, row->first_level);
    csv_optional(csv, row->level != 0, row->level);
    csv_end_row(csv);
}

/* Whether the piece must end before this match. */
static bool is_full_before(Exporting *out, int64_t match)
{
    if (out->csv.bytes.count > out->piece_bytes)
        out->next = match - 1;
    return out->next != 0;
}

/* The matches from ?1 to ?2. */
static Params matches_asked(const Export *request)
{
    int64_t after = request->after.value;
    return PARAMS(request->match > after ? request->match : after + (after < INT64_MAX),
                  request->match != 0 ? request->match : INT64_MAX);
}

static void export_results(Database *database, const Export *request, Exporting *out)
{
    Csv *csv = &out->csv;
    if (request->after.value == 0) {
        for (size_t i = 0; i < COUNT_OF(result_headings); i++)
            csv_text(csv, result_headings[i]);
        csv_end_row(csv);
    }
    sqlite3_stmt *matches =
        database_select(database,
                        "SELECT id, " LOCAL_TIME(
                            "started_at") " FROM matches WHERE id BETWEEN ?1 AND ?2 ORDER BY id",
                        matches_asked(request));
    while (database_next(database, matches)) {
        if (is_full_before(out, sqlite3_column_int64(matches, 0))) {
            sqlite3_finalize(matches);
            break;
        }
        Arena arena = {0};
        Ledger ledger;
        ledger_read(database, sqlite3_column_int64(matches, 0), &arena, &ledger);
        const char *started = database_text(matches, 1, &arena);
        const Place *places = standings_places(&ledger, &arena);
        for (size_t i = 0; i < ledger.players.count; i++)
            write_result(csv, &ledger.about, started, &places[i]);
        ledger_free(&ledger);
        arena_free(&arena);
    }
}

/* The columns' names are the headings. */
/* clang-format off */
static const char attempts_sql[] =
    "SELECT a.match_id AS \"match\", " LOCAL_TIME("made_at") " AS time,"
    " coalesce(rosters.title, rooms.title) AS class, " ATTEMPT_ROUND " AS round,"
    " " ATTEMPT_TURN " AS turn,"
    " " ATTEMPT_TABLE " AS \"table\", cards, coalesce(h.target, r.target) AS target, dots, name,"
    " kind, typed, result, value, slip, bonus, points, " ATTEMPT_ELAPSED " AS elapsed_ms,"
    " practice, a.seat_id AS player, seq, edition, h.level, step_ms" ATTEMPTS_JOINED
    " LEFT JOIN rosters ON rosters.id = m.roster_id LEFT JOIN rooms ON rooms.id = m.room_id"
    " WHERE a.match_id BETWEEN ?1 AND ?2 AND " ATTEMPT_IS_KEPT " ORDER BY a.match_id, seq";
/* clang-format on */

enum { TIME_COLUMN = 1, VALUE_COLUMN = 13 };

static void write_attempt_cell(Csv *csv, sqlite3_stmt *row, int column)
{
    if (sqlite3_column_type(row, column) == SQLITE_INTEGER) {
        csv_number(csv, sqlite3_column_int64(row, column));
        return;
    }
    const char *text = (const char *)sqlite3_column_text(row, column);
    int64_t whole;
    if (column == VALUE_COLUMN && text != NULL &&
        number_parse(text, strlen(text), &whole) == NUMBER_OK && whole < 0 && whole > INT32_MIN)
        csv_number(csv, whole);
    else if (column == TIME_COLUMN)
        csv_verbatim(csv, text);
    else
        csv_text(csv, text);
}

static void export_attempts(Database *database, const Export *request, Exporting *out)
{
    Csv *csv = &out->csv;
    sqlite3_stmt *rows = database_select(database, attempts_sql, matches_asked(request));
    int columns = sqlite3_column_count(rows);
    if (request->after.value == 0) {
        for (int i = 0; i < columns; i++)
            csv_text(csv, sqlite3_column_name(rows, i));
        csv_end_row(csv);
    }
    for (int64_t match = 0; database_next(database, rows);) {
        int64_t before = match;
        match = sqlite3_column_int64(rows, 0);
        if (match != before && is_full_before(out, match)) {
            sqlite3_finalize(rows);
            break;
        }
        for (int i = 0; i < columns; i++)
            write_attempt_cell(csv, rows, i);
        csv_end_row(csv);
    }
}

bool export_has_table(const char *table)
{
    return same_text(table, "results") || same_text(table, "attempts") || progress_has_table(table);
}

static bool export_progress(Database *database, const Export *request, Exporting *out)
{
    Survey survey;
    bool open = survey_open(&survey, database, request->of != NULL ? request->of : &(OnProgress){0},
                            PROGRESS_WEEKS_MAX);
    if (open) {
        progress_export(&survey, request->table, out->most_bytes, &out->csv);
    } else {
        out->code = survey.code;
        out->why = survey.refusal;
    }
    survey_free(&survey);
    return open;
}

bool export_table(Database *database, const Export *request, char separator, Exporting *out)
{
    bool of_progress = progress_has_table(request->table);
    out->csv = csv_start(separator);
    out->next = 0;
    if (of_progress ? request->match != 0 : request->of != NULL) {
        out->code = CODE_BAD_MESSAGE;
        out->why = PHRASE("progress.not_by_match");
        return false;
    }
    if (of_progress)
        return export_progress(database, request, out);
    if (request->after.value != 0)
        out->csv.bytes.count = 0; /* only the first piece has a byte order mark */
    (same_text(request->table, "attempts") ? export_attempts : export_results)(database, request,
                                                                               out);
    return true;
}
