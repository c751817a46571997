#include "server/store/reports/lists.h"

#include "server/store/rows.h"

#define MATCH_ROWS                                                                        \
    "SELECT m.id, rooms.code, coalesce(rosters.title, rooms.title), m.roster_id, m.mode," \
    " m.started_at, m.ended_at, (SELECT count(*) FROM entrants WHERE match_id = m.id),"   \
    " (SELECT count(*) FROM rounds WHERE match_id = m.id AND NOT practice), seats.name,"  \
    " (SELECT iif(min(edition) <> max(edition), 'mixed', min(edition)) FROM rounds"       \
    " JOIN hands USING (room_id, round_number) WHERE match_id = m.id),"                   \
    " EXISTS (SELECT 1 FROM rounds WHERE match_id = m.id AND stage NOT NULL)"             \
    " FROM matches m LEFT JOIN rooms ON rooms.id = m.room_id"                             \
    " LEFT JOIN rosters ON rosters.id = m.roster_id LEFT JOIN seats ON seats.id = m.champion_id "

static MatchRow match_row(sqlite3_stmt *row, Arena *arena)
{
    return (MatchRow){
        .match = sqlite3_column_int64(row, 0),
        .room = database_text(row, 1, arena),
        .title = database_optional_text(row, 2, arena),
        .roster = sqlite3_column_int64(row, 3),
        .mode = database_text(row, 4, arena),
        .started_at = sqlite3_column_int64(row, 5),
        .ended_at = sqlite3_column_int64(row, 6),
        .players = sqlite3_column_int64(row, 7),
        .rounds = sqlite3_column_int64(row, 8),
        .champion = database_optional_text(row, 9, arena),
        .edition = database_optional_text(row, 10, arena),
        .knockout = sqlite3_column_int(row, 11),
    };
}

/* Whether a list of `count` has room for another row; if not, notes that it is cut. */
static bool has_room(Records *records, size_t count, size_t most)
{
    records->more |= count == most;
    return count < most;
}

/* In the lists, ?1 is a class or 0, ?2 and ?3 are dates, and ?4 is the most rows. */
#define IN_DATES "m.started_at >= ?2 AND m.started_at < ?3"

static int64_t or_never(int64_t limit)
{
    return limit != 0 ? limit : INT64_MAX;
}

void lists_matches(Database *database, const ListMatches *request, Arena *arena, Records *records)
{
    MatchRow *items = arena_new(arena, LIST_MATCHES_MAX, sizeof *items);
    records->matches.items = items;
    sqlite3_stmt *rows =
        database_select(database,
                        MATCH_ROWS "WHERE m.id < ?5 AND ?1 IN (0, m.roster_id) AND " IN_DATES
                                   " ORDER BY m.id DESC LIMIT ?4 + 1",
                        PARAMS(request->roster, request->from, or_never(request->until),
                               LIST_MATCHES_MAX, or_never(request->before)));
    while (database_next(database, rows))
        if (has_room(records, records->matches.count, LIST_MATCHES_MAX))
            items[records->matches.count++] = match_row(rows, arena);
}

bool lists_one_match(Database *database, int64_t match, Arena *arena, MatchRow *row)
{
    *row = (MatchRow){0};
    sqlite3_stmt *rows = database_select(database, MATCH_ROWS "WHERE m.id = ?1", PARAMS(match));
    while (database_next(database, rows))
        *row = match_row(rows, arena);
    return row->match != 0;
}

#define PUPIL_ROWS                                                                          \
    "SELECT p.id, 0, p.name, p.roster_id, rosters.title, p.group_name, NOT p.listed,"       \
    " count(DISTINCT m.id), max(m.started_at) FROM pupils p"                                \
    " LEFT JOIN rosters ON rosters.id = p.roster_id LEFT JOIN seats s ON s.pupil_id = p.id" \
    " LEFT JOIN entrants e ON e.seat_id = s.id LEFT JOIN matches m ON m.id = e.match_id "

#define SEAT_ROWS                                                                 \
    "SELECT 0, s.id, s.name, NULL, NULL, NULL, 0, count(m.id), max(m.started_at)" \
    " FROM seats s LEFT JOIN entrants e ON e.seat_id = s.id"                      \
    " LEFT JOIN matches m ON m.id = e.match_id WHERE s.pupil_id IS NULL "

static PupilSummary pupil_row(sqlite3_stmt *row, Arena *arena)
{
    return (PupilSummary){
        .pupil = sqlite3_column_int64(row, 0),
        .player = sqlite3_column_int64(row, 1),
        .name = database_text(row, 2, arena),
        .roster = sqlite3_column_int64(row, 3),
        .title = database_optional_text(row, 4, arena),
        .group = database_optional_text(row, 5, arena),
        .unlisted = sqlite3_column_int64(row, 6) != 0,
        .matches = sqlite3_column_int64(row, 7),
        .last_played = sqlite3_column_int64(row, 8),
    };
}

/* Starting from the chosen matches, so that a term takes no longer for the years before it. */
#define PLAYED                                                                           \
    " count(DISTINCT m.id) AS played, max(m.started_at) AS latest FROM matches m"        \
    " CROSS JOIN entrants e ON e.match_id = m.id CROSS JOIN seats s ON s.id = e.seat_id" \
    " WHERE ?1 IN (0, m.roster_id) AND " IN_DATES

void lists_pupils(Database *database, const ListPupils *request, Arena *arena, Records *records)
{
    /* clang-format off */
    static const char *const selects[] = {
        /* ?5: dates were given, so those who did not play then are left out. */
        "SELECT p.id, 0, name, roster_id, title, group_name, NOT listed, coalesce(played, 0), latest"
        " FROM pupils p LEFT JOIN rosters r ON r.id = roster_id"
        " LEFT JOIN (SELECT pupil_id," PLAYED " GROUP BY pupil_id) ON pupil_id = p.id"
        " WHERE played OR (NOT ?5 AND ?1 IN (0, roster_id)) ORDER BY roster_id, p.id LIMIT ?4 + 1",

        "SELECT 0, s.id, s.name, NULL, NULL, NULL, 0," PLAYED " AND pupil_id IS NULL"
        " GROUP BY s.id ORDER BY s.id DESC LIMIT ?4 + 1",
    };
    /* clang-format on */
    Params filter = PARAMS(request->roster, request->from, or_never(request->until),
                           LIST_PUPILS_MAX, request->from != 0 || request->until != 0);
    PupilSummary *items = arena_new(arena, LIST_PUPILS_MAX, sizeof *items);
    records->pupils.items = items;
    for (size_t i = 0; i < COUNT_OF(selects); i++) {
        sqlite3_stmt *rows = database_select(database, selects[i], filter);
        while (database_next(database, rows))
            if (has_room(records, records->pupils.count, LIST_PUPILS_MAX))
                items[records->pupils.count++] = pupil_row(rows, arena);
    }
}

bool lists_one_pupil(Database *database, const OnPupil *request, Arena *arena, PupilSummary *row)
{
    int64_t pupil = request->pupil;
    if (pupil == 0)
        pupil = database_run(database, "SELECT pupil_id FROM seats WHERE id = ?1",
                             PARAMS(request->player));
    *row = (PupilSummary){0};
    sqlite3_stmt *rows =
        pupil != 0
            ? database_select(database, PUPIL_ROWS "WHERE p.id = ?1 GROUP BY p.id", PARAMS(pupil))
            : database_select(database, SEAT_ROWS "AND s.id = ?1 GROUP BY s.id",
                              PARAMS(request->player));
    while (database_next(database, rows))
        *row = pupil_row(rows, arena);
    return row->name != NULL;
}

static AttemptRow attempt_row(sqlite3_stmt *row, Arena *arena)
{
    AttemptRow attempt = {
        .seq = sqlite3_column_int64(row, 0),
        .round = sqlite3_column_int64(row, 1),
        .turn = sqlite3_column_int64(row, 2),
        .table = sqlite3_column_int64(row, 3),
        .player = sqlite3_column_int64(row, 5),
        .name = database_text(row, 6, arena),
        .kind = database_text(row, 7, arena),
        .typed = database_optional_text(row, 8, arena),
        .result = database_text(row, 9, arena),
        .value = database_optional_text(row, 10, arena),
        .message = database_optional_text(row, 11, arena),
        .bonus = sqlite3_column_int64(row, 12) != 0,
        .points = sqlite3_column_int64(row, 13),
        .elapsed_ms = sqlite3_column_int64(row, 14),
        .at = sqlite3_column_int64(row, 15),
        .during = sqlite3_column_int64(row, 16),
        .target = {sqlite3_column_type(row, 17) != SQLITE_NULL, sqlite3_column_int64(row, 17)},
    };
    rows_cards((const char *)sqlite3_column_text(row, 4), &attempt.cards, &attempt.faces, arena);
    return attempt;
}

void lists_attempts(Database *database, const AttemptLog *request, Arena *arena, Records *records)
{
    AttemptRow *items = arena_new(arena, LIST_ATTEMPTS_MAX, sizeof *items);
    records->attempts.items = items;
    sqlite3_stmt *rows = database_select(
        database,
        "SELECT seq, " ATTEMPT_ROUND ", " ATTEMPT_TURN ", " ATTEMPT_TABLE
        ", cards, a.seat_id, name, kind,"
        " typed, result, value, message, bonus, points, " ATTEMPT_ELAPSED ", made_at,"
        " iif(earlier_round IS NULL, 0, a.round_number), h.target" ATTEMPTS_JOINED
        " WHERE " ATTEMPT_IS_KEPT " AND a.match_id = ?1 AND ?2 IN (0, " ATTEMPT_ROUND
        ") AND ?3 IN (0, a.seat_id) AND seq > ?4"
        " ORDER BY seq LIMIT ?5 + 1",
        PARAMS(request->match, request->round, request->player, request->after, LIST_ATTEMPTS_MAX));
    while (database_next(database, rows))
        if (has_room(records, records->attempts.count, LIST_ATTEMPTS_MAX))
            items[records->attempts.count++] = attempt_row(rows, arena);
}
