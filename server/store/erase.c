#include "server/store/erase.h"

/* ?1 is a pupil, ?2 a seat, ?3 a match and ?4 a roster; all but one are 0. */
#define PUPILS "(SELECT id FROM pupils WHERE id = ?1 OR roster_id = ?4)"
#define SEATS "(SELECT id FROM seats WHERE id = ?2 OR pupil_id IN " PUPILS ")"
#define MATCHES "(SELECT id FROM matches WHERE id = ?3 OR roster_id = ?4)"

/* Children first, while their parents can still be found. */
static const char *const steps[] = {
    "DELETE FROM attempts WHERE seat_id IN " SEATS " OR match_id IN " MATCHES,
    "DELETE FROM entrants WHERE seat_id IN " SEATS " OR match_id IN " MATCHES,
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

void erase_unused_seats(Database *database)
{
    database_script(database,
                    "DELETE FROM seats"
                    " WHERE (status = 'retired' OR room_id IN (SELECT id FROM rooms WHERE closed))"
                    " AND NOT EXISTS (SELECT 1 FROM entrants WHERE seat_id = seats.id)");
}

void erase_scrub(Database *database)
{
    if (!database_run(database, "SELECT needs_scrub FROM server", NO_PARAMS))
        return;
    /* secure_delete zeroes a row where it is, but not the copies that page splits left behind. */
    database_script(database, "VACUUM");
    if (database->status == SQLITE_OK)
        database_check(database, sqlite3_wal_checkpoint_v2(database->handle, "main",
                                                           SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL));
    database_script(database, "UPDATE server SET needs_scrub = 0");
}
