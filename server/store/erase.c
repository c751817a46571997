#include "server/store/erase.h"

#include "server/store/rows.h"

/* ?1 is a pupil, ?2 a seat, ?3 a match, ?4 a roster and ?5 a date; all but one are 0. */
#define PUPILS "(SELECT id FROM pupils WHERE id = ?1 OR roster_id = ?4)"
#define SEATS "(SELECT id FROM seats WHERE id = ?2 OR pupil_id = ?1 OR pupil_id IN " PUPILS ")"
#define MATCHES "(SELECT id FROM matches WHERE id = ?3 OR roster_id = ?4 OR started_at < ?5)"

void erase_rows(Database *database, const EraseFact *erase)
{
    /* clang-format off */
    static const char *const steps[] = {
        "DELETE FROM practice WHERE ?5 > 0 AND dealt_at < ?5",
        "DELETE FROM matches WHERE id IN " MATCHES,
        "DELETE FROM seats WHERE id IN " SEATS,
        "DELETE FROM pupils WHERE id IN " PUPILS,
        "DELETE FROM rosters WHERE id = ?4",
        "UPDATE server SET needs_scrub = needs_scrub + 1, erased_before = max(erased_before, ?5)",
    };
    /* clang-format on */
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        database_run(
            database, steps[i],
            PARAMS(erase->pupil, erase->player, erase->match, erase->roster, erase->before));
}

#define NO_SEAT "seat_id NOT IN (SELECT id FROM seats)"
#define NO_MATCH "match_id NOT IN (SELECT id FROM matches)"

void erase_orphans(Database *database)
{
    /* clang-format off */
    database_script(database,
        /* A batch that is offered again brings back the seats of a class that has gone by then. */
        "DELETE FROM seats WHERE pupil_id NOT IN (SELECT id FROM pupils) AND pupil_id NOT NULL;"
        "DELETE FROM entrants WHERE " NO_SEAT " OR " NO_MATCH ";"
        "UPDATE rooms SET match_id = NULL WHERE " NO_MATCH ";"
        "UPDATE rooms SET roster_id = NULL WHERE roster_id NOT IN (SELECT id FROM rosters);"
        "UPDATE matches SET champion_id = NULL WHERE champion_id NOT IN (SELECT id FROM seats)");
    /* clang-format on */
}

/* Here the matches from ?1 to ?2 are meant. */
#define THESE "match_id BETWEEN ?1 AND ?2"
#define NEXT_IN(table) "SELECT min(match_id) AS id FROM " table " WHERE match_id > ?1"
#define HANDS_OF(rounds) \
    "(room_id, round_number) IN (SELECT room_id, round_number FROM rounds WHERE " rounds ")"

int64_t erase_some_results(Database *database, int64_t done)
{
    enum { MATCHES_AT_ONCE = 4 };
    /* clang-format off */
    static const char next[] = "SELECT min(id) FROM (" NEXT_IN("attempts") " UNION ALL "
                               NEXT_IN("plays") " UNION ALL " NEXT_IN("rounds") ")";
    static const char *const steps[] = {
        "DELETE FROM attempts WHERE " THESE " AND (" NO_SEAT " OR " NO_MATCH ")",
        "DELETE FROM plays WHERE " THESE " AND (" NO_SEAT " OR " NO_MATCH ")",
        "DELETE FROM hands WHERE " HANDS_OF(THESE) " AND seat_id NOT NULL AND " NO_SEAT,
        "DELETE FROM hands WHERE " HANDS_OF(THESE " AND " NO_MATCH),
        "DELETE FROM rounds WHERE " THESE " AND " NO_MATCH,
    };
    /* clang-format on */
    int64_t first = database_run(database, next, PARAMS(done));
    if (first == 0) {
        database_script(database, "DELETE FROM practice WHERE " NO_SEAT);
        return 0;
    }
    int64_t last = first < INT64_MAX - MATCHES_AT_ONCE ? first + MATCHES_AT_ONCE - 1 : INT64_MAX;
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        database_run(database, steps[i], PARAMS(first, last));
    return last;
}

/* A pupil's seats are one person, and so is a seat that is nobody's. */
#define PEOPLE "SELECT count(DISTINCT coalesce(pupil_id, -id)) FROM seats"
#define ENTERED "id IN (SELECT seat_id FROM entrants WHERE match_id IN " MATCHES ")"
#define RUNNING "SELECT count(*) FROM matches WHERE ended_at IS NULL AND id IN " MATCHES
#define PLAYED_IN "id IN (SELECT match_id FROM entrants WHERE seat_id IN " SEATS ")"

bool erase_preview(Database *database, EraseFact erase, Loss *loss)
{
    int64_t seated =
        database_run(database, "SELECT pupil_id FROM seats WHERE id = ?1 AND NOT " SEAT_IS_PAST,
                     PARAMS(erase.player));
    if (seated != 0)
        erase = (EraseFact){.pupil = seated};
    Params ids = PARAMS(erase.pupil, erase.player, erase.match, erase.roster);
    *loss = (Loss){
        .pupils = database_run(database, "SELECT count(*) FROM " PUPILS, ids),
        .matches = database_run(database, "SELECT count(*) FROM " MATCHES, ids),
        .running = database_run(database, RUNNING, ids) > 0,
        .players = database_run(database, PEOPLE " WHERE " ENTERED, ids),
        .outsiders = database_run(database, PEOPLE " WHERE " ENTERED " AND id NOT IN " SEATS, ids),
        .other_matches = database_run(
            database, "SELECT count(*) FROM matches WHERE " PLAYED_IN " AND id NOT IN " MATCHES,
            ids),
        .practised =
            database_run(database, "SELECT count(*) FROM practice WHERE seat_id IN " SEATS, ids),
        .playing = database_run(database,
                                "SELECT count(*) FROM matches WHERE " PLAYED_IN
                                " AND ended_at IS NULL AND id NOT IN " MATCHES,
                                ids) > 0,
    };
    return loss->pupils + loss->matches > 0 ||
           database_run(
               database,
               "SELECT id FROM seats WHERE id = ?2 UNION SELECT id FROM rosters WHERE id = ?4",
               ids) != 0;
}

void erase_round(Database *database, const VoidFact *voided)
{
    Params round = PARAMS(voided->match, voided->round, voided->last_seq);
    database_run(database,
                 "DELETE FROM attempts WHERE match_id = ?1 AND round_number = ?2 AND seq <= ?3"
                 " AND kind != 'correction' AND earlier_round IS NULL",
                 round);
    database_run(database, "DELETE FROM plays WHERE match_id = ?1 AND round_number = ?2", round);
}

#define DISCARDED                                                            \
    "(SELECT match_id, seats.id FROM seats JOIN rooms ON rooms.id = room_id" \
    " WHERE status = 'discarded' AND NOT EXISTS (SELECT 1 FROM attempts"     \
    " WHERE attempts.match_id = rooms.match_id AND seat_id = seats.id))"

void erase_discarded_seats(Database *database)
{
    database_script(database, "DELETE FROM plays WHERE match_id IN (SELECT match_id FROM rooms)"
                              " AND (+match_id, seat_id) IN " DISCARDED ";"
                              "DELETE FROM entrants WHERE (match_id, seat_id) IN " DISCARDED ";"
                              "DELETE FROM hands WHERE seat_id IN"
                              " (SELECT id FROM seats WHERE status = 'discarded') AND NOT EXISTS"
                              " (SELECT 1 FROM rounds JOIN entrants USING (match_id)"
                              " WHERE (rounds.room_id, rounds.round_number, entrants.seat_id)"
                              " = (hands.room_id, hands.round_number, hands.seat_id));"
                              "UPDATE seats SET status = 'retired' WHERE status = 'discarded'");
}

/* Here ?1 is the date. */
#define NEW_MATCHES "(SELECT id FROM matches WHERE started_at >= ?1)"
#define ACTIVE_SEATS                                               \
    "(SELECT seat_id FROM entrants WHERE match_id IN " NEW_MATCHES \
    " UNION SELECT seat_id FROM practice WHERE dealt_at >= ?1)"
/* Only a result can show that someone is from before the date. */
#define OLD_CLASSES                                                                          \
    "(SELECT id FROM rosters WHERE archived AND id IN (SELECT roster_id FROM matches WHERE " \
    "started_at < ?1))"
#define HAVE_PLAYED "(SELECT seat_id FROM entrants UNION SELECT seat_id FROM practice)"
#define IDLE_PUPILS                                                                              \
    "SELECT id FROM pupils WHERE (roster_id IN " OLD_CLASSES                                     \
    " OR NOT listed AND id IN (SELECT pupil_id FROM seats WHERE id IN " HAVE_PLAYED "))"         \
    " AND id NOT IN (SELECT pupil_id FROM seats WHERE pupil_id NOT NULL AND id IN " ACTIVE_SEATS \
    ")"

static IntList numbers_of(Database *database, const char *sql, int64_t before, Arena *arena)
{
    ARRAY(int64_t) found = {0};
    for (sqlite3_stmt *rows = database_select(database, sql, PARAMS(before));
         database_next(database, rows);)
        ARRAY_PUSH(found, sqlite3_column_int64(rows, 0));
    int64_t *numbers = arena_new(arena, found.count, sizeof *numbers);
    for (size_t i = 0; i < found.count; i++)
        numbers[i] = found.items[i];
    free(found.items);
    return (IntList){numbers, found.count};
}

Idle erase_find_idle(Database *database, int64_t before, Arena *arena)
{
    /* clang-format off */
    static const char rosters[] =
        "SELECT id FROM rosters r WHERE id IN " OLD_CLASSES
        " AND NOT EXISTS (SELECT 1 FROM matches WHERE roster_id = r.id AND started_at >= ?1)"
        " AND id NOT IN (SELECT roster_id FROM pupils WHERE roster_id NOT NULL"
        " AND id NOT IN (" IDLE_PUPILS "))";
    static const char players[] =
        "SELECT id FROM seats WHERE pupil_id IS NULL AND id NOT IN " ACTIVE_SEATS
        " AND id IN " HAVE_PLAYED;
    /* clang-format on */
    return (Idle){numbers_of(database, IDLE_PUPILS, before, arena),
                  numbers_of(database, rosters, before, arena),
                  numbers_of(database, players, before, arena)};
}

Loss erase_preview_old(Database *database, int64_t before)
{
    Arena arena = {0};
    Idle idle = erase_find_idle(database, before, &arena);
    Params ids = PARAMS(0, 0, 0, 0, before);
    Loss loss = {
        .pupils = (int64_t)idle.pupils.count,
        .matches = database_run(database, "SELECT count(*) FROM " MATCHES, ids),
        .running = database_run(database, RUNNING, ids) > 0,
        .players = database_run(database, PEOPLE " WHERE " ENTERED, ids),
        .outsiders = (int64_t)idle.players.count,
        .rosters = (int64_t)idle.rosters.count,
        .practised =
            database_run(database, "SELECT count(*) FROM practice WHERE dealt_at < ?5", ids),
    };
    arena_free(&arena);
    return loss;
}

void erase_unused_seats(Database *database)
{
    database_script(database, "DELETE FROM seats WHERE " SEAT_IS_PAST
                              " AND NOT EXISTS (SELECT 1 FROM entrants WHERE seat_id = seats.id)"
                              " AND NOT EXISTS (SELECT 1 FROM practice WHERE seat_id = seats.id)");
}
