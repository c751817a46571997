/* Facts as rows. One table of columns for each kind drives both writing and reading. */
#ifndef RACE24_SERVER_STORE_ROWS_H
#define RACE24_SERVER_STORE_ROWS_H

#include "server/game/state/facts.h"
#include "server/store/database.h"

/* SQL for a row of `seats` that the game no longer holds. */
#define SEAT_IS_PAST "(status = 'retired' OR room_id IN (SELECT id FROM rooms WHERE closed))"

/* A prepared statement for each kind of fact that is a row. All zeros is closed. */
typedef struct {
    sqlite3_stmt *inserts[FACT_ERASE];
} RowWriter;

void rows_open_writer(Database *database, RowWriter *writer);
void rows_close_writer(RowWriter *writer);

/* Adds the fact's row, or replaces the one with the same key. */
void rows_write(Database *database, const RowWriter *writer, const Fact *fact);

typedef struct {
    Database *database;
    sqlite3_stmt *statement;
    Fact fact; /* the current row, whose texts last until the next */
} Rows;

/* Starts reading a kind's table; `clause` is the SQL that follows its name. Call rows_next until
 * it returns false. */
Rows rows_select(Database *database, FactKind kind, const char *clause, Params params);
bool rows_next(Rows *rows);

/* The current row, with its texts copied. */
Fact rows_keep(const Rows *rows, Arena *arena);

/* Fills in a row's `cards` and `faces`, in `arena`. For NULL it leaves them absent. */
void rows_cards(const char *stored, IntList *cards, TextList *faces, Arena *arena);

#endif
