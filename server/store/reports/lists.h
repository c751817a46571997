/* The plain lists: matches, pupils and attempts. Everything they point to lives in `arena`. */
#ifndef RACE24_SERVER_STORE_REPORTS_LISTS_H
#define RACE24_SERVER_STORE_REPORTS_LISTS_H

#include "protocol/message.h"
#include "server/limits.h"
#include "server/store/database.h"

/* SQL for the attempts `a`, each with its seat, its match `m`, and the round `r` and the hand `h`
 * that it is about. Only the seat's play says where it sat in an earlier round. */
/* clang-format off */
#define ATTEMPTS_JOINED \
    " FROM attempts a LEFT JOIN seats ON seats.id = a.seat_id" \
    " LEFT JOIN matches m ON m.id = a.match_id" \
    " LEFT JOIN rounds r ON r.room_id = a.room_id" \
    " AND r.round_number = coalesce(earlier_round, a.round_number)" \
    " LEFT JOIN plays p" \
    " ON (p.match_id, p.round_number, p.seat_id) = (a.match_id, earlier_round, a.seat_id)" \
    " LEFT JOIN hands h ON (h.room_id, h.round_number) = (r.room_id, r.round_number)" \
    " AND h.table_number = CASE WHEN earlier_round IS NULL THEN a.table_number" \
    " ELSE coalesce(p.table_number, (SELECT 1 FROM hands o" \
    " WHERE (o.room_id, o.round_number) = (r.room_id, r.round_number)" \
    " GROUP BY o.room_id HAVING count(*) = 1 AND NOT at_tables(m.mode))) END"

/* What was deleted a moment ago may still have its attempts. */
#define ATTEMPT_IS_KEPT "m.id NOT NULL AND (a.seat_id IS NULL OR seats.id NOT NULL)"

/* A hand that has a seat of its own is a sprint's, and has its own number, turn and clock. */
#define ATTEMPT_ROUND \
    "(coalesce(earlier_round, a.round_number) + iif(h.seat_id IS NULL, 0, h.table_number))"
#define ATTEMPT_TURN \
    "iif(h.seat_id IS NULL, turn, (SELECT count(*) FROM plays o" \
    " WHERE (o.match_id, o.round_number, o.seat_id) = (a.match_id, h.round_number, h.seat_id)" \
    " AND o.table_number <= h.table_number))"
#define ATTEMPT_TABLE "iif(at_tables(m.mode), h.table_number, NULL)"
#define ATTEMPT_ELAPSED \
    "CASE WHEN earlier_round NOT NULL THEN max(made_at - opened_at, r.elapsed_ms)" \
    " WHEN h.seat_id NOT NULL AND result = 'too_late' THEN max(made_at - opened_at - opened_ms, 0)" \
    " ELSE a.elapsed_ms END"
/* clang-format on */

/* Each fills in its part of `records`, and `more`. */
void lists_matches(Database *database, const ListMatches *request, Arena *arena, Records *records);
void lists_pupils(Database *database, const ListPupils *request, Arena *arena, Records *records);
void lists_attempts(Database *database, const AttemptLog *request, Arena *arena, Records *records);

/* False if there is none. */
bool lists_one_match(Database *database, int64_t match, Arena *arena, MatchRow *row);
bool lists_one_pupil(Database *database, const OnPupil *request, Arena *arena, PupilSummary *row);

#endif
