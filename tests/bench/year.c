/* race24-year FOLDER: stores a school year in an empty folder, as version 1 of the database did,
 * and times its migration and its reports. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "protocol/settings.h"
#include "server/store/migrate.h"
#include "server/store/store.h"

enum { MATCHES = 1000, PUPILS = 150, PUPILS_TIMED = 15, YEAR_WEEKS = 53, REPEATS = 5 };

/* 5 classes of 30 play 200 matches each, of 10 hands, with new seats every other match. On average
 * a pupil sends one wrong answer to a hand, and solves two hands in three. */
static const char year[] =
    "CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS"
    " (SELECT 0 UNION ALL SELECT i + 1 FROM c WHERE i < 14999) SELECT i FROM c;"
    "INSERT INTO server VALUES (1, lower(hex(zeroblob(16))), 0);"
    "INSERT INTO rosters SELECT i + 1, 'Class ' || i FROM n WHERE i < 5;"
    "INSERT INTO pupils SELECT i + 1, i / 30 + 1, 'Pupil ' || i, i, NULL, 1, 1000 FROM n"
    " WHERE i < 150;"
    "INSERT INTO rooms VALUES (1, 'ABCD', NULL, '', NULL, NULL, 10000, 1000000, 0, 0);"
    "INSERT INTO seats SELECT i + 1, 1, i % 150 + 1, 'Pupil ' || (i % 150), hex(randomblob(16)),"
    " 'retired', 0, 1000 FROM n;"
    "INSERT INTO matches SELECT i + 1, 1, i / 2 % 5 + 1, 'everyone', i + 1, i + 2, NULL FROM n"
    " WHERE i < 1000;"
    "INSERT INTO entrants (match_id, seat_id, first_round)"
    " SELECT id, (id - 1) / 2 * 30 + i + 1, id * 10 - 9"
    " FROM matches, (SELECT i FROM n LIMIT 30);"
    "INSERT INTO rounds SELECT 1, i + 1, i / 10 + 1, i % 10 + 1, 0, '', 24, 0, NULL, 0, i, 60000,"
    " 60000, 'time' FROM n WHERE i < 10000;"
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
    fprintf(stderr, "race24-year: %s\n", cause);
    exit(2);
}

/* Processor time, which other work on the machine does not lengthen. */
static double ms_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void store_a_year(const char *folder)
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
    database_script(&database, year);
    database_script(&database, rules);
    require(database.status == SQLITE_OK, sqlite3_errmsg(database.handle));
    printf("%d matches, %d attempts\n", MATCHES,
           (int)database_run(&database, "SELECT count(*) FROM attempts", NO_PARAMS));
    require(database_end(&database) == SQLITE_OK, "the year could not be stored");
    sqlite3_close(database.handle);
    sqlite3_free(path);
    sqlite3_free(rules);
    arena_free(&arena);
}

static void store_sprints(const char *folder)
{
    Database database = {0};
    char *path = sqlite3_mprintf("%s/race24.db", folder);
    database_check(&database, sqlite3_open(path, &database.handle));
    database_script(&database, sprints);
    require(database.status == SQLITE_OK, sqlite3_errmsg(database.handle));
    sqlite3_close(database.handle);
    sqlite3_free(path);
}

/* From the request to the encoded reply. */
static double time_request(Store *store, Message request)
{
    Query query = {.request = request};
    query.request.id = (RequestId){true, 1};
    clock_t start = clock();
    store_answer(store, &query);
    double ms = ms_since(start);
    Message reply;
    codec_decode(query.reply->bytes, query.reply->size, &query.arena, &reply);
    require(reply.type == MESSAGE_OK, "a request was refused");
    packet_release(query.reply);
    arena_free(&query.arena);
    return ms;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(const char *what, double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
    printf("%s: median %.1f ms, slowest of %zu %.1f ms\n", what, times[count / 2], count,
           times[count - 1]);
}

static void time_progress(Store *store)
{
    int64_t starts[YEAR_WEEKS];
    for (int i = 0; i < YEAR_WEEKS; i++)
        starts[i] = (time(NULL) - (YEAR_WEEKS - i) * INT64_C(604800)) * 1000;
    IntList weeks = {starts, YEAR_WEEKS};
    const struct {
        const char *what;
        Message request;
    } cases[] = {
        {"a sprint's report", {MESSAGE_MATCH_REPORT, .match_report = {MATCHES + 1}}},
        {"a sprinter's report", {MESSAGE_PUPIL_REPORT, .pupil_report = {1}}},
        {"a class's progress, 12 weeks", {MESSAGE_PROGRESS_REPORT, .progress_report = {1}}},
        {"a class's progress, a year",
         {MESSAGE_PROGRESS_REPORT, .progress_report = {1, .weeks = weeks}}},
        {"a pupil's progress, a year",
         {MESSAGE_PROGRESS_REPORT, .progress_report = {.pupil = 1, .weeks = weeks}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        double times[REPEATS];
        for (int k = 0; k < REPEATS; k++)
            times[k] = time_request(store, cases[i].request);
        print_times(cases[i].what, times, REPEATS);
    }
}

int main(int argc, char **argv)
{
    require(argc == 2, "give an empty folder");
    store_a_year(argv[1]);
    Phrase why = {.key = ""};
    clock_t start = clock();
    Store *store = store_open(argv[1], &why);
    require(store != NULL, why.key);
    printf("opening and migrating: %.0f ms\n", ms_since(start));

    double times[MATCHES];
    for (int i = 0; i < MATCHES; i++)
        times[i] = time_request(store, (Message){MESSAGE_MATCH_REPORT, .match_report = {i + 1}});
    print_times("a match's report", times, MATCHES);
    for (int i = 0; i < PUPILS_TIMED; i++) {
        OnPupil whom = {.pupil = 1 + i * (PUPILS / PUPILS_TIMED)};
        times[i] = time_request(store, (Message){MESSAGE_PUPIL_REPORT, .pupil_report = whom});
    }
    print_times("a pupil's report", times, PUPILS_TIMED);
    printf("the list of matches: %.1f ms\n",
           time_request(store, (Message){.type = MESSAGE_LIST_MATCHES}));
    store_sprints(argv[1]);
    time_progress(store);
    store_close(store);
    return 0;
}
