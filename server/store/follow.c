/* Numbers are never used twice in one database, so a row has been deleted exactly if its number is
 * gone. A backup may be of a database that has gone another way since a restore, or of another one
 * altogether, so this holds only up to the numbers in `shared`: see the table `branches`. */
#include "server/store/follow.h"

#include "server/store/file.h"
#include "server/store/kept.h"

#define HAS_TABLE(name) "SELECT count(*) FROM copy.sqlite_master WHERE name = '" name "'"
#define LEAST(column) "coalesce(min(last_" column "), 1 << 62) AS last_" column

static void find_shared(Database *database)
{
    database_script(database,
                    database_run(database, HAS_TABLE("branches"), NO_PARAMS)
                        ? "CREATE TEMP TABLE its_branches AS SELECT * FROM copy.branches"
                        : "CREATE TEMP TABLE its_branches AS SELECT host_key AS mark, 0, 0, 0, 0"
                          " FROM copy.server");
    /* clang-format off */
    database_script(database,
        "CREATE TEMP TABLE shared AS SELECT "
        LEAST("roster") ", " LEAST("pupil") ", " LEAST("seat") ", " LEAST("match") " FROM ("
        " SELECT * FROM main.branches WHERE mark NOT IN (SELECT mark FROM its_branches) UNION ALL"
        " SELECT * FROM its_branches WHERE mark NOT IN (SELECT mark FROM main.branches))");
    /* clang-format on */
}

#define LAST(what) "(SELECT last_" what " FROM shared)"
#define GONE(what, table) "(id <= " LAST(what) " AND id NOT IN (SELECT id FROM main." table "))"
#define ORPHAN(column, table) \
    column " NOT IN (SELECT id FROM copy." table ") AND " column " NOT NULL"
#define IN_GONE_CLASS \
    "roster_id IN (SELECT id FROM copy.rosters WHERE " GONE("roster", "rosters") ")"
#define OLD "(SELECT erased_before FROM main.server)"

/* What only the backup has goes with its class or its pupil. A seat that has been given to
 * another pupil since follows its owner. */
/* clang-format off */
static const char drop_parents[] =
    "DELETE FROM copy.pupils WHERE " GONE("pupil", "pupils")
    " OR (id > " LAST("pupil") " AND " IN_GONE_CLASS ");"
    "DELETE FROM copy.matches WHERE " GONE("match", "matches") " OR started_at < " OLD
    " OR (id > " LAST("match") " AND " IN_GONE_CLASS ");"
    /* Pupils who have moved to another class since still need this one here. */
    "DELETE FROM copy.rosters WHERE " GONE("roster", "rosters")
    " AND NOT EXISTS (SELECT 1 FROM copy.pupils WHERE roster_id = rosters.id);"
    /* A seat that went because it had no results may have some in the backup. */
    "DELETE FROM copy.seats WHERE " GONE("seat", "seats") " AND NOT (pupil_id NOT NULL"
    " AND pupil_id IN (SELECT id FROM copy.pupils)"
    " AND id IN (SELECT seat_id FROM copy.entrants WHERE match_id > " LAST("match") "));"
    "DELETE FROM copy.seats WHERE id > " LAST("seat") " AND " ORPHAN("pupil_id", "pupils") ";"

    "UPDATE copy.seats AS old SET pupil_id = (SELECT p.id FROM main.seats s"
    " JOIN copy.pupils p ON p.id = s.pupil_id WHERE s.id = old.id AND p.id <= " LAST("pupil") ")"
    " WHERE " ORPHAN("pupil_id", "pupils") ";"
    "UPDATE copy.matches SET roster_id = NULL WHERE " ORPHAN("roster_id", "rosters") ";"
    "UPDATE copy.matches SET champion_id = NULL WHERE " ORPHAN("champion_id", "seats") ";"
    "UPDATE copy.rooms SET roster_id = NULL WHERE " ORPHAN("roster_id", "rosters") ";"
    "UPDATE copy.rooms SET match_id = NULL WHERE " ORPHAN("match_id", "matches");
/* clang-format on */

/* The backup's version decides which tables it has, so the statements are made from its schema. */
static const char children[] =
    "SELECT group_concat(printf('DELETE FROM copy.\"%w\" WHERE %s NOT NULL"
    " AND %s NOT IN (SELECT id FROM copy.%s)',"
    " t.name, c.name, c.name, iif(c.name = 'seat_id', 'seats', 'matches')), ';')"
    " FROM copy.sqlite_master t, pragma_table_info(t.name, 'copy') c"
    " WHERE t.type = 'table' AND c.name IN ('seat_id', 'match_id')";

static void drop_children(Database *database)
{
    Arena arena = {0};
    database_script(database, database_run_for_text(database, children, NO_PARAMS, &arena));
    database_script(database, "DELETE FROM copy.hands WHERE (room_id, round_number) NOT IN"
                              " (SELECT room_id, round_number FROM copy.rounds);"
                              "UPDATE copy.server SET needs_scrub = 1");
    arena_free(&arena);
}

static void drop_rows(Database *database, bool rewrites)
{
    database_script(database, "PRAGMA copy.secure_delete = ON; BEGIN");
    find_shared(database);
    int64_t changes = database_run(database, "SELECT total_changes()", NO_PARAMS);
    database_script(database, drop_parents);
    if (database_run(database, HAS_TABLE("practice"), NO_PARAMS))
        database_script(database, "DELETE FROM copy.practice WHERE dealt_at < " OLD);
    /* One that was taken while a scrub was due may hold results that belong to nobody. */
    if (database_run(database, "SELECT total_changes()", NO_PARAMS) != changes ||
        database_run(database, "SELECT needs_scrub FROM copy.server", NO_PARAMS))
        drop_children(database);
    database_script(database, "DROP TABLE its_branches; DROP TABLE shared; COMMIT");
    if (rewrites && database_run(database, "SELECT needs_scrub FROM copy.server", NO_PARAMS))
        database_script(database, "VACUUM copy; UPDATE copy.server SET needs_scrub = 0");
}

static int follow_in(Database *database, const char *path, bool rewrites)
{
    database_run_text(database, "ATTACH ?1 AS copy", path);
    drop_rows(database, rewrites);
    int status = database_end(database);
    sqlite3_exec(database->handle, "DETACH copy", NULL, NULL, NULL);
    return status;
}

/* Nobody can restore it, and nothing can be deleted from it. It is looked at alone, as the damage
 * may be in the database that it follows, which then needs it most. */
static bool is_broken(const Kept *kept)
{
    Database copy = {0};
    database_check(&copy, sqlite3_open_v2(kept->path, &copy.handle, SQLITE_OPEN_READWRITE, NULL));
    database_check_pages(&copy, true);
    sqlite3_close(copy.handle);
    return copy.status == SQLITE_CORRUPT || copy.status == SQLITE_NOTADB ||
           folder_file_size(kept->path) == 0;
}

void follow_deletions(Database *database, const Folder *folder, bool rewrites)
{
    Arena arena = {0};
    for (const Kept *kept = kept_list(folder, &arena);
         kept->name != NULL && database->status == SQLITE_OK; kept++) {
        int status =
            kept->kind != KEPT_UNREADABLE ? follow_in(database, kept->path, rewrites) : SQLITE_OK;
        if (status == SQLITE_OK || !is_broken(kept))
            database_check(database, status);
        else if (file_remove_database(kept->path) != 0)
            database_check(database, SQLITE_CANTOPEN);
    }
    arena_free(&arena);
}
