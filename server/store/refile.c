#include "server/store/refile.h"

#include "server/store/rows.h"

#define NAME_OF(pupil) "(SELECT name FROM pupils WHERE id = " pupil ")"

void refile_match(Database *database, const MoveFact *move)
{
    database_run(database, "UPDATE matches SET roster_id = nullif(?2, 0) WHERE id = ?1",
                 PARAMS(move->match, move->roster));
}

void refile_seats(Database *database, const MergeFact *merge)
{
    /* clang-format off */
    static const char *const steps[] = {
        "UPDATE seats SET name = coalesce(" NAME_OF("?3") ", name) WHERE " SEAT_IS_PAST
        " AND (id = ?2 OR (pupil_id = ?1 AND name = " NAME_OF("?1") "))",
        "UPDATE seats SET pupil_id = ?3 WHERE pupil_id = ?1 OR id = ?2",
        "DELETE FROM pupils WHERE id = ?1",
    };
    /* clang-format on */
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        database_run(database, steps[i], PARAMS(merge->pupil, merge->player, merge->into));
}

void refile_name(Database *database, const PupilFact *pupil)
{
    sqlite3_stmt *update =
        database_select(database,
                        "UPDATE seats SET name = ?2 WHERE pupil_id = ?1"
                        " AND name <> ?2 AND name = " NAME_OF("?1") " AND " SEAT_IS_PAST,
                        PARAMS(pupil->id));
    if (update != NULL)
        database_check(database, sqlite3_bind_text(update, 2, pupil->name, -1, SQLITE_STATIC));
    database_next(database, update);
}
