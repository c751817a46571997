#include "server/store/rows.h"

#include <assert.h>

#include "protocol/cards.h"

typedef enum {
    COLUMN_NUMBER,   /* 64 bits, signed or not */
    COLUMN_OPTIONAL, /* the same, with NULL for 0 */
    COLUMN_BOOL,
    COLUMN_TEXT,
    COLUMN_OPTIONAL_TEXT,
} ColumnType;

typedef struct {
    const char *name; /* NULL ends a table */
    ColumnType type;
    size_t offset; /* in Fact */
} Column;

enum { COLUMNS_MAX = 24 };

typedef struct {
    const char *name;
    Column columns[COLUMNS_MAX + 1];
} Table;

/* clang-format off */
#define COLUMN(name, TYPE, member) {#name, COLUMN_##TYPE, offsetof(Fact, member)}

static const Table tables[FACT_ERASE] = {
    [FACT_ROSTER] = {"rosters", {
        COLUMN(id, NUMBER, roster.id),
        COLUMN(title, TEXT, roster.title),
        COLUMN(archived, BOOL, roster.archived),
        COLUMN(short_names, BOOL, roster.short_names),
        COLUMN(last_game, OPTIONAL_TEXT, roster.last_game),
    }},
    [FACT_GAME] = {"games", {
        COLUMN(title, TEXT, game.title),
        COLUMN(settings, TEXT, game.settings),
    }},
    [FACT_PUPIL] = {"pupils", {
        COLUMN(id, NUMBER, pupil.id),
        COLUMN(roster_id, OPTIONAL, pupil.roster),
        COLUMN(name, TEXT, pupil.name),
        COLUMN(school_id, OPTIONAL_TEXT, pupil.school_id),
        COLUMN(group_name, OPTIONAL_TEXT, pupil.group),
        COLUMN(shown_as, OPTIONAL_TEXT, pupil.shown_as),
        COLUMN(listed, BOOL, pupil.listed),
        COLUMN(more_seconds, NUMBER, pupil.more_seconds),
        COLUMN(rating, NUMBER, pupil.rating),
        COLUMN(standing, NUMBER, pupil.skill.standing),
        COLUMN(best_standing, NUMBER, pupil.skill.best),
        COLUMN(owed_ms, NUMBER, pupil.skill.owed_ms),
        COLUMN(hands_learnt, NUMBER, pupil.skill.hands),
        COLUMN(level_fixed, BOOL, pupil.skill.fixed),
        COLUMN(avatar, OPTIONAL, pupil.keepsakes.avatar),
        COLUMN(most_solved, NUMBER, pupil.keepsakes.most_solved),
        COLUMN(best_match, OPTIONAL, pupil.keepsakes.best_match),
    }},
    [FACT_ROOM] = {"rooms", {
        COLUMN(id, NUMBER, room.id),
        COLUMN(code, TEXT, room.code),
        COLUMN(title, OPTIONAL_TEXT, room.title),
        COLUMN(settings, TEXT, room.settings),
        COLUMN(roster_id, OPTIONAL, room.roster),
        COLUMN(match_id, OPTIONAL, room.match),
        COLUMN(last_round, NUMBER, room.last_round),
        COLUMN(last_seq, NUMBER, room.last_seq),
        COLUMN(locked, BOOL, room.locked),
        COLUMN(closed, BOOL, room.closed),
    }},
    [FACT_SEAT] = {"seats", {
        COLUMN(id, NUMBER, seat.id),
        COLUMN(room_id, OPTIONAL, seat.room),
        COLUMN(pupil_id, OPTIONAL, seat.pupil),
        COLUMN(name, TEXT, seat.name),
        COLUMN(token, TEXT, seat.token),
        COLUMN(status, TEXT, seat.status),
        COLUMN(more_seconds, NUMBER, seat.more_seconds),
        COLUMN(rating, NUMBER, seat.rating),
        COLUMN(standing, NUMBER, seat.skill.standing),
        COLUMN(best_standing, NUMBER, seat.skill.best),
        COLUMN(owed_ms, NUMBER, seat.skill.owed_ms),
        COLUMN(hands_learnt, NUMBER, seat.skill.hands),
        COLUMN(level_fixed, BOOL, seat.skill.fixed),
        COLUMN(nonce, OPTIONAL_TEXT, seat.nonce),
        COLUMN(avatar, OPTIONAL, seat.keepsakes.avatar),
        COLUMN(most_solved, NUMBER, seat.keepsakes.most_solved),
        COLUMN(best_match, OPTIONAL, seat.keepsakes.best_match),
    }},
    [FACT_MATCH] = {"matches", {
        COLUMN(id, NUMBER, match.id),
        COLUMN(room_id, OPTIONAL, match.room),
        COLUMN(roster_id, OPTIONAL, match.roster),
        COLUMN(mode, TEXT, match.mode),
        COLUMN(started_at, NUMBER, match.started_at),
        COLUMN(ended_at, OPTIONAL, match.ended_at),
        COLUMN(champion_id, OPTIONAL, match.champion),
        COLUMN(paused, BOOL, match.paused),
    }},
    [FACT_ENTRANT] = {"entrants", {
        COLUMN(match_id, NUMBER, entrant.match),
        COLUMN(seat_id, NUMBER, entrant.player),
        COLUMN(first_round, NUMBER, entrant.first_round),
        COLUMN(table_number, OPTIONAL, entrant.table),
        COLUMN(team, OPTIONAL_TEXT, entrant.team),
        COLUMN(reached, OPTIONAL_TEXT, entrant.reached),
        COLUMN(semifinal_table, OPTIONAL, entrant.semifinal),
        COLUMN(head_start, NUMBER, entrant.head_start),
        COLUMN(removed, BOOL, entrant.removed),
        COLUMN(away_since, OPTIONAL, entrant.away_since),
        COLUMN(sits_out, OPTIONAL, entrant.sits_out),
        COLUMN(ruling, OPTIONAL_TEXT, entrant.ruling),
    }},
    [FACT_ROUND] = {"rounds", {
        COLUMN(room_id, NUMBER, round.room),
        COLUMN(round_number, NUMBER, round.number),
        COLUMN(match_id, OPTIONAL, round.match),
        COLUMN(turn, NUMBER, round.turn),
        COLUMN(practice, BOOL, round.practice),
        COLUMN(settings, TEXT, round.settings),
        COLUMN(target, NUMBER, round.target),
        /* Not crossed. The game's stage is the count of seatings, while the column `stage`, like
         * the field on the wire, names the part of a knockout. */
        COLUMN(seating, NUMBER, round.stage),
        COLUMN(stage, OPTIONAL_TEXT, round.knockout),
        COLUMN(sudden_death, BOOL, round.sudden_death),
        COLUMN(opened_at, NUMBER, round.opened_at),
        COLUMN(limit_ms, OPTIONAL, round.limit_ms),
        COLUMN(elapsed_ms, NUMBER, round.elapsed_ms),
        COLUMN(outcome, OPTIONAL_TEXT, round.outcome),
    }},
    [FACT_HAND] = {"hands", {
        COLUMN(room_id, NUMBER, hand.room),
        COLUMN(round_number, NUMBER, hand.round),
        COLUMN(table_number, NUMBER, hand.table),
        COLUMN(cards, TEXT, hand.cards),
        COLUMN(target, NUMBER, hand.target),
        COLUMN(edition, TEXT, hand.edition),
        COLUMN(solvable, BOOL, hand.solvable),
        COLUMN(dots, NUMBER, hand.dots),
        COLUMN(difficulty, NUMBER, hand.difficulty),
        COLUMN(unnamed, NUMBER, hand.unnamed),
        COLUMN(unnamed_missed, BOOL, hand.unnamed_missed),
        COLUMN(level, OPTIONAL, hand.level),
        COLUMN(seat_id, OPTIONAL, hand.player),
        COLUMN(opened_ms, NUMBER, hand.opened_ms),
    }},
    [FACT_PLAY] = {"plays", {
        COLUMN(match_id, NUMBER, play.match),
        COLUMN(round_number, NUMBER, play.round),
        COLUMN(seat_id, NUMBER, play.player),
        COLUMN(table_number, NUMBER, play.table),
        COLUMN(from_ms, NUMBER, play.from_ms),
        COLUMN(until_ms, OPTIONAL, play.until_ms),
        COLUMN(ending, OPTIONAL_TEXT, play.ending),
        COLUMN(rating_change, NUMBER, play.rating_change),
        COLUMN(level, OPTIONAL, play.level),
    }},
    [FACT_ATTEMPT] = {"attempts", {
        COLUMN(room_id, NUMBER, attempt.room),
        COLUMN(seq, NUMBER, attempt.seq),
        COLUMN(match_id, NUMBER, attempt.match),
        COLUMN(round_number, NUMBER, attempt.round),
        COLUMN(table_number, NUMBER, attempt.table),
        COLUMN(seat_id, OPTIONAL, attempt.player),
        COLUMN(earlier_round, OPTIONAL, attempt.earlier),
        COLUMN(kind, TEXT, attempt.kind),
        COLUMN(request_id, NUMBER, attempt.request),
        COLUMN(digest, NUMBER, attempt.digest),
        COLUMN(typed, OPTIONAL_TEXT, attempt.typed),
        COLUMN(expr, OPTIONAL_TEXT, attempt.expr),
        COLUMN(result, TEXT, attempt.result),
        COLUMN(value, OPTIONAL_TEXT, attempt.value),
        COLUMN(message, OPTIONAL_TEXT, attempt.message),
        COLUMN(slip, OPTIONAL_TEXT, attempt.slip),
        COLUMN(method, OPTIONAL, attempt.method),
        COLUMN(bonus, BOOL, attempt.bonus),
        COLUMN(points, NUMBER, attempt.points),
        COLUMN(elapsed_ms, NUMBER, attempt.elapsed_ms),
        COLUMN(made_at, NUMBER, attempt.at),
        COLUMN(cue, OPTIONAL_TEXT, attempt.cue),
        COLUMN(step_ms, OPTIONAL, attempt.step_ms),
    }},
    [FACT_PRACTICE] = {"practice", {
        COLUMN(seat_id, NUMBER, practice.player),
        COLUMN(dealt_at, NUMBER, practice.at),
        COLUMN(edition, TEXT, practice.edition),
        COLUMN(cards, TEXT, practice.cards),
        COLUMN(target, NUMBER, practice.target),
        COLUMN(dots, NUMBER, practice.dots),
        COLUMN(hand_level, NUMBER, practice.hand_level),
        COLUMN(tries, NUMBER, practice.tries),
        COLUMN(hints, NUMBER, practice.hints),
        COLUMN(elapsed_ms, NUMBER, practice.elapsed_ms),
        COLUMN(solved, BOOL, practice.solved),
        COLUMN(level, NUMBER, practice.level),
    }},
};
/* clang-format on */

static bool is_text(const Column *column)
{
    return column->type == COLUMN_TEXT || column->type == COLUMN_OPTIONAL_TEXT;
}

/* Lists the columns' names, or with `as_params` a question mark for each. */
static void append_columns(sqlite3_str *sql, const Table *table, bool as_params)
{
    for (const Column *column = table->columns; column->name != NULL; column++)
        sqlite3_str_appendf(sql, "%s%s", column == table->columns ? "" : ", ",
                            as_params ? "?" : column->name);
}

/* Prepares the SQL that has been built, and frees it. */
static sqlite3_stmt *prepare(Database *database, sqlite3_str *sql, Params params)
{
    database_check(database, sqlite3_str_errcode(sql));
    char *text = sqlite3_str_finish(sql);
    sqlite3_stmt *statement = database_select(database, text, params);
    sqlite3_free(text);
    return statement;
}

void rows_open_writer(Database *database, RowWriter *writer)
{
    for (size_t kind = FACT_ROSTER; kind < COUNT_OF(tables); kind++) {
        sqlite3_str *sql = sqlite3_str_new(NULL);
        sqlite3_str_appendf(sql, "INSERT OR REPLACE INTO %s (", tables[kind].name);
        append_columns(sql, &tables[kind], false);
        sqlite3_str_appendall(sql, ") VALUES (");
        append_columns(sql, &tables[kind], true);
        sqlite3_str_appendall(sql, ")");
        writer->inserts[kind] = prepare(database, sql, NO_PARAMS);
    }
}

void rows_close_writer(RowWriter *writer)
{
    for (size_t kind = 0; kind < COUNT_OF(writer->inserts); kind++)
        sqlite3_finalize(writer->inserts[kind]);
    *writer = (RowWriter){0};
}

static int bind_column(sqlite3_stmt *insert, int place, const Column *column, const Fact *fact)
{
    const void *member = (const char *)fact + column->offset;
    if (is_text(column)) {
        const char *text = *(const char *const *)member;
        if (text == NULL && column->type == COLUMN_TEXT)
            text = "";
        return sqlite3_bind_text(insert, place, text, -1, SQLITE_STATIC);
    }
    int64_t number = column->type == COLUMN_BOOL ? *(const bool *)member : *(const int64_t *)member;
    if (number == 0 && column->type == COLUMN_OPTIONAL)
        return sqlite3_bind_null(insert, place);
    return sqlite3_bind_int64(insert, place, number);
}

void rows_write(Database *database, const RowWriter *writer, const Fact *fact)
{
    assert(fact->kind != FACT_LAST_IDS && fact->kind < FACT_ERASE);
    sqlite3_stmt *insert = writer->inserts[fact->kind];
    const Column *columns = tables[fact->kind].columns;
    for (int i = 0; columns[i].name != NULL; i++)
        database_check(database, bind_column(insert, i + 1, &columns[i], fact));
    if (database->status == SQLITE_OK)
        database_check(database, sqlite3_step(insert));
    sqlite3_reset(insert);
}

Rows rows_select(Database *database, FactKind kind, const char *clause, Params params)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendall(sql, "SELECT ");
    append_columns(sql, &tables[kind], false);
    sqlite3_str_appendf(sql, " FROM %s %s", tables[kind].name, clause);
    return (Rows){database, prepare(database, sql, params), {.kind = kind}};
}

bool rows_next(Rows *rows)
{
    if (!database_next(rows->database, rows->statement))
        return false;
    const Column *columns = tables[rows->fact.kind].columns;
    for (int i = 0; columns[i].name != NULL; i++) {
        void *member = (char *)&rows->fact + columns[i].offset;
        if (is_text(&columns[i])) {
            const char *text = (const char *)sqlite3_column_text(rows->statement, i);
            *(const char **)member = text == NULL && columns[i].type == COLUMN_TEXT ? "" : text;
        } else if (columns[i].type == COLUMN_BOOL) {
            *(bool *)member = sqlite3_column_int64(rows->statement, i) != 0;
        } else {
            *(int64_t *)member = sqlite3_column_int64(rows->statement, i);
        }
    }
    return true;
}

Fact rows_keep(const Rows *rows, Arena *arena)
{
    Fact fact = rows->fact;
    for (const Column *column = tables[fact.kind].columns; column->name != NULL; column++) {
        if (is_text(column)) {
            const char **text = (void *)((char *)&fact + column->offset);
            *text = arena_copy_text(arena, *text);
        }
    }
    return fact;
}

void rows_cards(const char *stored, IntList *cards, TextList *faces, Arena *arena)
{
    Hand hand;
    if (stored == NULL)
        return;
    if (hand_parse(stored, &hand) != HAND_OK)
        hand.count = 0;
    *cards = cards_to_wire(&hand, arena);
    *faces = cards_faces_to_wire(&hand, arena);
}
