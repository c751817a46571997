#include "tests/bench/school.h"

#include <stdio.h>

#include "protocol/settings.h"
#include "server/store/migrate.h"

#define MATCHES "(SELECT matches FROM size)"

/* 5 classes of 30 take turns at matches of 10 hands, with new seats every other match. On average
 * a pupil sends one wrong answer to a hand, and solves two hands in three. */
static const char year[] =
    "CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS"
    " (SELECT 0 UNION ALL SELECT i + 1 FROM c WHERE i < max(150, 15 * " MATCHES
    ") - 1) SELECT i FROM c;"
    "INSERT INTO server VALUES (1, lower(hex(zeroblob(16))), 0);"
    "INSERT INTO rosters SELECT i + 1, 'Class ' || i FROM n WHERE i < 5;"
    "INSERT INTO pupils SELECT i + 1, i / 30 + 1, 'Pupil ' || i, i, NULL, 1, 1000 FROM n"
    " WHERE i < 150;"
    "INSERT INTO rooms VALUES (1, 'ABCD', NULL, '', NULL, NULL, 1000000, 100000000, 0, 0);"
    "INSERT INTO seats SELECT i + 1, 1, i % 150 + 1, 'Pupil ' || (i % 150), hex(randomblob(16)),"
    " 'retired', 0, 1000 FROM n;"
    "INSERT INTO matches SELECT i + 1, 1, i / 2 % 5 + 1, 'everyone', i + 1, i + 2, NULL FROM n"
    " WHERE i < " MATCHES ";"
    "INSERT INTO entrants (match_id, seat_id, first_round)"
    " SELECT id, (id - 1) / 2 * 30 + i + 1, id * 10 - 9"
    " FROM matches, (SELECT i FROM n LIMIT 30);"
    "INSERT INTO rounds SELECT 1, i + 1, i / 10 + 1, i % 10 + 1, 0, '', 24, 0, NULL, 0, i, 60000,"
    " 60000, 'time' FROM n WHERE i < 10 * " MATCHES ";"
    "INSERT INTO hands SELECT 1, round_number, 1, '1 2 3 4', 1, turn % 3 + 1, 300, 30 FROM rounds;"
    "INSERT INTO attempts SELECT match_id, row_number() OVER (ORDER BY round_number, i), 1,"
    " round_number, 1, seat_id, 'submit', i, i, column2, column2, column1, column3,"
    " 'That is what the player was told.', column4, iif(i = 2, seat_id % 3 + 1, NULL), 0,"
    " 100 * (i = 2), (seat_id * 7919 + turn * 104729) % 60000, 0"
    " FROM rounds JOIN entrants USING (match_id), (SELECT column5 AS i, * FROM (VALUES"
    " ('wrong_value', '1+2+3*4', '15', 'brackets', 0), ('wrong_value', '1+2+3+4', '10', "
    "'operator', 1),"
    " ('correct', '(1+2+3)*4', '24', NULL, 2)))"
    " WHERE iif(i = 2, (seat_id + turn * turn + turn / 3) % 3 > 0, (seat_id + turn) % 2);";

/* The first class also plays 200 sprints with typed sums, in a room of their own and spread over
 * the last year: 15 hands for each pupil, with three steps and an answer to each. */
static const char sprints[] =
    "CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS"
    " (SELECT 0 UNION ALL SELECT i + 1 FROM c WHERE i < 449) SELECT i FROM c;"
    "CREATE TEMP TABLE s AS SELECT i + 1001 AS id, i * 451 + 1 AS number, i / 2 * 150 + 1 AS seat,"
    " (strftime('%s') - (200 - i) * 150000) * 1000 AS at FROM n WHERE i < 200;"
    "INSERT INTO matches (id, room_id, roster_id, mode, started_at, ended_at)"
    " SELECT id, 2, 1, 'sprint', at, at + 600000 FROM s;"
    "INSERT INTO entrants (match_id, seat_id, first_round)"
    " SELECT id, seat + i, number FROM s, n WHERE i < 30;"
    "INSERT INTO rounds (room_id, round_number, match_id, turn, practice, settings, target, "
    "seating,"
    " sudden_death, opened_at, elapsed_ms, outcome)"
    " SELECT 2, number, id, 1, 0, 'mode=sprint' || char(10), 24, 0, 0, at, 600000, 'time' FROM s;"
    "INSERT INTO hands (room_id, round_number, table_number, cards, target, solvable, dots,"
    " difficulty, unnamed, level, seat_id)"
    " SELECT 2, number, i + 1, '1 2 3 4', 24, 1, 1, 300, 0, i % 10 + 1, seat + i % 30 FROM s, n;"
    "INSERT INTO plays (match_id, round_number, seat_id, table_number, from_ms, until_ms, ending,"
    " rating_change, level)"
    " SELECT id, number, seat + i % 30, i + 1, 0, 40000, 'solved', 0, i % 10 + 1 FROM s, n;"
    "INSERT INTO attempts (match_id, seq, room_id, round_number, table_number, seat_id, kind,"
    " request_id, digest, typed, expr, result, message, bonus, points, elapsed_ms, made_at, "
    "step_ms)"
    " SELECT id, 4 * (number + i) + k, 2, number, i + 1, seat + i % 30, iif(k < 3, 'step', "
    "'submit'),"
    " k, k, printf('%d %s %d = 24', (id + i) % 12 + 1, substr('+-*', k + 1, 1), i / 30 % 12 + 1),"
    " iif(k < 3, NULL, '(1+2+3)*4'), iif(k = 3, 'correct', iif((id + i) % 7, 'step_right',"
    " 'step_wrong')), 'That is what the player was told.', 0, 100 * (k = 3), 10000 * k, at, 3000"
    " FROM s, n, (SELECT i AS k FROM n LIMIT 4) ORDER BY 1, 2;";

static void require(bool holds, const char *cause)
{
    if (holds)
        return;
    fprintf(stderr, "The results could not be stored: %s\n", cause);
    exit(2);
}

int school_store(const char *folder, int matches)
{
    Database database = {0};
    Arena arena = {0};
    Settings settings = settings_from_text("");
    char *path = sqlite3_mprintf("%s/race24.db", folder);
    char *rules =
        sqlite3_mprintf("UPDATE rounds SET settings = %Q", settings_to_text(&settings, &arena));
    database_check(&database, sqlite3_open(path, &database.handle));
    require(database_run(&database, "SELECT count(*) = 0 FROM sqlite_master", NO_PARAMS),
            "the folder must exist, and hold no database");
    database_script(&database, "BEGIN");
    migrate_apply(&database, store_migrations, 1);
    database_run(&database, "CREATE TEMP TABLE size AS SELECT ?1 AS matches", PARAMS(matches));
    database_script(&database, year);
    database_script(&database, rules);
    require(database.status == SQLITE_OK, sqlite3_errmsg(database.handle));
    int attempts = (int)database_run(&database, "SELECT count(*) FROM attempts", NO_PARAMS);
    require(database_end(&database) == SQLITE_OK, "the commit failed");
    sqlite3_close(database.handle);
    sqlite3_free(path);
    sqlite3_free(rules);
    arena_free(&arena);
    return attempts;
}

void school_add_sprints(const char *folder)
{
    Database database = {0};
    char *path = sqlite3_mprintf("%s/race24.db", folder);
    database_check(&database, sqlite3_open(path, &database.handle));
    database_script(&database, sprints);
    require(database.status == SQLITE_OK, sqlite3_errmsg(database.handle));
    sqlite3_close(database.handle);
    sqlite3_free(path);
}
