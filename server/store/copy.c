#include "server/store/copy.h"

void copy_take(Database *database, const Folder *folder)
{
    Database copy = {0};
    if (database->status != SQLITE_OK ||
        !database_check(database, folder_begin_file(folder) ? SQLITE_OK : SQLITE_CANTOPEN))
        return;
    database_check(&copy,
                   sqlite3_open_v2(folder->unfinished, &copy.handle, SQLITE_OPEN_READWRITE, NULL));
    database_script(
        &copy,
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = FULL; PRAGMA locking_mode = EXCLUSIVE");
    database_copy(&copy, database->handle);
    /* It came with the mark of a write-ahead log, and is to be one file. */
    database_script(&copy, "PRAGMA journal_mode = OFF");
    database_check(&copy, sqlite3_close(copy.handle));
    if (database_check(database, copy.status))
        database_check(database,
                       folder_finish_file(folder, folder->copy) ? SQLITE_OK : SQLITE_CANTOPEN);
    folder_drop_file(folder);
}

/* Numbers are never used twice, so a row is gone exactly if its number is. A seat or a match that
 * has been given to another pupil or class follows its owner. */
static const char drop_parents[] =
    "DELETE FROM copy.seats WHERE id NOT IN (SELECT id FROM main.seats);"
    "DELETE FROM copy.matches WHERE id NOT IN (SELECT id FROM main.matches);"
    "DELETE FROM copy.pupils WHERE id NOT IN (SELECT id FROM main.pupils);"
    "DELETE FROM copy.rosters WHERE id NOT IN (SELECT id FROM main.rosters);"
    "UPDATE copy.seats AS old SET pupil_id = (SELECT p.id FROM main.seats s"
    " JOIN copy.pupils p ON p.id = s.pupil_id WHERE s.id = old.id)"
    " WHERE pupil_id NOT IN (SELECT id FROM copy.pupils);"
    "UPDATE copy.matches SET roster_id = NULL WHERE roster_id NOT IN (SELECT id FROM copy.rosters);"
    "UPDATE copy.matches SET champion_id = NULL WHERE champion_id NOT IN (SELECT id FROM "
    "copy.seats);"
    "UPDATE copy.rooms SET roster_id = NULL WHERE roster_id NOT IN (SELECT id FROM copy.rosters);"
    "UPDATE copy.rooms SET match_id = NULL WHERE match_id NOT IN (SELECT id FROM copy.matches)";

/* The copy's version decides which tables it has, so the statements are made from its schema. */
static const char children[] =
    "SELECT group_concat(printf('DELETE FROM copy.\"%w\" WHERE %s NOT NULL"
    " AND %s NOT IN (SELECT id FROM copy.%s)', t.name, c.name, c.name,"
    " iif(c.name = 'seat_id', 'seats', 'matches')), ';')"
    " FROM copy.sqlite_master t, pragma_table_info(t.name, 'copy') c"
    " WHERE t.type = 'table' AND c.name IN ('seat_id', 'match_id')";

static void drop_rows(Database *database)
{
    Arena arena = {0};
    const char *drop_children = "";
    database_script(database, "PRAGMA copy.secure_delete = ON; BEGIN");
    database_script(database, drop_parents);
    for (sqlite3_stmt *row = database_select(database, children, NO_PARAMS);
         database_next(database, row);)
        drop_children = database_text(row, 0, &arena);
    database_script(database, drop_children);
    database_script(database, "DELETE FROM copy.hands WHERE (room_id, round_number) NOT IN"
                              " (SELECT room_id, round_number FROM copy.rounds);"
                              "COMMIT; VACUUM copy");
    arena_free(&arena);
}

void copy_follow_deletions(Database *database, const Folder *folder)
{
    if (database->status != SQLITE_OK || folder_file_size(folder->copy) < 0)
        return;
    sqlite3_stmt *attach = database_select(database, "ATTACH ?1 AS copy", NO_PARAMS);
    if (attach != NULL)
        database_check(database, sqlite3_bind_text(attach, 1, folder->copy, -1, SQLITE_STATIC));
    database_next(database, attach);
    /* A teacher who has started afresh may have left another database's copy here. */
    if (database_run(database, "SELECT count(*) FROM main.server JOIN copy.server USING (host_key)",
                     NO_PARAMS) > 0)
        drop_rows(database);
    int status = database_end(database);
    sqlite3_exec(database->handle, "DETACH copy", NULL, NULL, NULL);
    database_check(database, status);
}
