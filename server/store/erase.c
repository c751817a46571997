#include "server/store/erase.h"

#include "server/store/copy.h"
#include "server/store/rows.h"

/* ?1 is a pupil, ?2 a seat, ?3 a match and ?4 a roster; all but one are 0. */
#define PUPILS "(SELECT id FROM pupils WHERE id = ?1 OR roster_id = ?4)"
#define SEATS "(SELECT id FROM seats WHERE id = ?2 OR pupil_id = ?1 OR pupil_id IN " PUPILS ")"
#define MATCHES "(SELECT id FROM matches WHERE id = ?3 OR roster_id = ?4)"

/* A batch that is committed twice brings back rows whose owners it has already deleted. */
#define OWNER_GOES                                        \
    " WHERE seat_id IN " SEATS " OR match_id IN " MATCHES \
    " OR seat_id NOT IN (SELECT id FROM seats) OR match_id NOT IN (SELECT id FROM matches)"

/* Children first, while their parents can still be found. */
static const char *const steps[] = {
    "DELETE FROM attempts" OWNER_GOES,
    "DELETE FROM plays" OWNER_GOES,
    "DELETE FROM entrants" OWNER_GOES,
    "DELETE FROM practice WHERE seat_id IN " SEATS " OR seat_id NOT IN (SELECT id FROM seats)",
    "DELETE FROM hands WHERE seat_id NOT NULL"
    " AND (seat_id IN " SEATS " OR seat_id NOT IN (SELECT id FROM seats))",
    "DELETE FROM hands WHERE (room_id, round_number) IN"
    " (SELECT room_id, round_number FROM rounds WHERE match_id IN " MATCHES ")",
    "DELETE FROM rounds WHERE match_id IN " MATCHES,
    "UPDATE rooms SET match_id = NULL WHERE match_id IN " MATCHES,
    "UPDATE rooms SET roster_id = NULL WHERE roster_id = ?4",
    "UPDATE matches SET champion_id = NULL WHERE champion_id IN " SEATS,
    "DELETE FROM matches WHERE id IN " MATCHES,
    "DELETE FROM seats WHERE id IN " SEATS,
    "DELETE FROM pupils WHERE id IN " PUPILS,
    "DELETE FROM rosters WHERE id = ?4",
    "UPDATE server SET needs_scrub = 1",
};

void erase_rows(Database *database, const EraseFact *erase)
{
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        database_run(database, steps[i],
                     PARAMS(erase->pupil, erase->player, erase->match, erase->roster));
}

/* A pupil's seats are one person, and so is a seat that is nobody's. */
#define PEOPLE "SELECT count(DISTINCT coalesce(pupil_id, -id)) FROM seats"
#define ENTERED "id IN (SELECT seat_id FROM entrants WHERE match_id IN " MATCHES ")"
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
        .running =
            database_run(database,
                         "SELECT count(*) FROM matches WHERE ended_at IS NULL AND id IN " MATCHES,
                         ids) > 0,
        .players = database_run(database, PEOPLE " WHERE " ENTERED, ids),
        .outsiders = database_run(database, PEOPLE " WHERE " ENTERED " AND id NOT IN " SEATS, ids),
        .other_matches = database_run(
            database, "SELECT count(*) FROM matches WHERE " PLAYED_IN " AND id NOT IN " MATCHES,
            ids),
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

void erase_unused_seats(Database *database)
{
    database_script(database, "DELETE FROM seats WHERE " SEAT_IS_PAST
                              " AND NOT EXISTS (SELECT 1 FROM entrants WHERE seat_id = seats.id)"
                              " AND NOT EXISTS (SELECT 1 FROM practice WHERE seat_id = seats.id)");
}

static void empty_log(Database *database)
{
    if (database->status == SQLITE_OK)
        database_check(database, sqlite3_wal_checkpoint_v2(database->handle, "main",
                                                           SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL));
}

void erase_scrub(Database *database, const Folder *folder)
{
    if (!database_run(database, "SELECT needs_scrub FROM server", NO_PARAMS))
        return;
    /* First, so that no whole database goes into a log that a reader keeps from being emptied. */
    empty_log(database);
    copy_follow_deletions(database, folder);
    /* secure_delete zeroes a row where it is, but not the copies that page splits left behind. */
    database_script(database, "VACUUM");
    empty_log(database);
    database_script(database, "UPDATE server SET needs_scrub = 0");
    /* Results need the room that a VACUUM has failed in. */
    if (database->status != SQLITE_OK && database->status != SQLITE_BUSY)
        sqlite3_wal_checkpoint_v2(database->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}
