#include "server/store/dossier.h"

#include <string.h>

/* ?1 is the pupil and ?2 the seat. */
#define THEIRS " IN (SELECT id FROM seats WHERE pupil_id = ?1 OR id = ?2)"

/* Whole rows are asked for, so that a column which a later version adds is handed over too. */
/* clang-format off */
static const struct {
    const char *name, *sql;
} parts[] = {
    {"pupil", "SELECT title AS class, p.* FROM pupils p LEFT JOIN rosters r ON r.id = roster_id"
              " WHERE p.id = ?1"},
    {"seats", "SELECT * FROM seats WHERE id" THEIRS " ORDER BY id"},
    {"matches", "SELECT started_at, title AS class, mode, (SELECT coalesce(sum(points), 0) FROM attempts"
                " WHERE match_id = m.id AND seat_id = e.seat_id) AS score,"
                " champion_id IS e.seat_id AS champion, e.* FROM entrants e"
                " JOIN matches m ON m.id = match_id LEFT JOIN rosters r ON r.id = roster_id"
                " WHERE seat_id" THEIRS " ORDER BY match_id, seat_id"},
    {"hands", "SELECT edition, cards, target, p.* FROM entrants e JOIN matches m ON m.id = e.match_id"
              " JOIN plays p ON (p.match_id, p.seat_id) = (e.match_id, e.seat_id)"
              " LEFT JOIN hands h ON (h.room_id, h.round_number, h.table_number) ="
              " (m.room_id, p.round_number, p.table_number)"
              " WHERE e.seat_id" THEIRS " ORDER BY p.match_id, p.round_number, p.table_number"},
    {"attempts", "SELECT a.* FROM entrants e JOIN attempts a USING (match_id, seat_id)"
                 " WHERE e.seat_id" THEIRS " ORDER BY match_id, seq"},
    {"practice", "SELECT * FROM practice WHERE seat_id" THEIRS " ORDER BY dealt_at"},
};
/* clang-format on */

static bool is_secret(const char *column)
{
    return strcmp(column, "token") == 0 || strcmp(column, "nonce") == 0;
}

static void write_cell(Database *database, sqlite3_stmt *row, int column, Csv *csv)
{
    if (sqlite3_column_type(row, column) != SQLITE_INTEGER) {
        csv_text(csv, (const char *)sqlite3_column_text(row, column));
    } else if (sqlite3_strglob("*_at", sqlite3_column_name(row, column)) != 0) {
        csv_number(csv, sqlite3_column_int64(row, column));
    } else {
        Arena arena = {0};
        csv_verbatim(csv, database_run_for_text(
                              database, "SELECT datetime(?1 / 1000, 'unixepoch', 'localtime')",
                              PARAMS(sqlite3_column_int64(row, column)), &arena));
        arena_free(&arena);
    }
}

void dossier_write(Database *database, int64_t pupil, int64_t player, Csv *csv)
{
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        sqlite3_stmt *rows = database_select(database, parts[i].sql, PARAMS(pupil, player));
        int columns = sqlite3_column_count(rows);
        if (i > 0)
            csv_end_row(csv);
        csv_text(csv, parts[i].name);
        csv_end_row(csv);
        for (int column = 0; column < columns; column++)
            if (!is_secret(sqlite3_column_name(rows, column)))
                csv_text(csv, sqlite3_column_name(rows, column));
        csv_end_row(csv);
        while (database_next(database, rows)) {
            for (int column = 0; column < columns; column++)
                if (!is_secret(sqlite3_column_name(rows, column)))
                    write_cell(database, rows, column, csv);
            csv_end_row(csv);
        }
    }
}
