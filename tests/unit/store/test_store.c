#include <sqlite3.h>
#include <stdio.h>
#include <string.h>

#include "server/store/migrate.h"
#include "tests/unit/store/fixture.h"

static void add_lesson(Fixture *fixture)
{
    ADD(fixture, ROSTER, .roster = {1, "Kestrels"});
    ADD(fixture, PUPIL, .pupil = {1, 1, "Quillon", "id-4471", "Red", true, 0, 0});
    ADD(fixture, PUPIL, .pupil = {2, 1, "Wrenna", NULL, NULL, true, 0, 0});
    add_seat(fixture, 1, "Quillon", 1);
    add_seat(fixture, 2, "Wrenna", 2);
    add_seat(fixture, 3, "Visitor", 0);
    add_match(fixture, "everyone", 1, 3);
    for (int round = 0; round < 2; round++) {
        add_round(fixture, (RoundFact){0}, (HandFact){.cards = "1 2 3 4"});
        add_ending(fixture, 1, NULL);
        add_attempt(fixture, (AttemptFact){.player = 2, .result = "invalid", .typed = "xyzzy"});
        add_attempt(fixture, (AttemptFact){.player = 1, .result = "invalid", .typed = "plugh"});
    }
}

static Fixture *lesson(void)
{
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    add_lesson(fixture);
    fixture_commit(fixture);
    return fixture;
}

TEST(loads_in_order_whatever_order_was_written)
{
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    add_match(fixture, "race", 0, 0); /* an earlier one, which is not loaded */
    add_round(fixture, (RoundFact){0}, (HandFact){.cards = "1 2 3 4"});
    fixture_commit(fixture);
    add_lesson(fixture);
    ADD(fixture, ROOM, .room = {.id = 2, .code = "SHUT", .settings = "", .closed = true});
    ADD(fixture, SEAT, .seat = {8, 2, 0, "Gone", "token", "active", 0, 0});
    ADD(fixture, SEAT, .seat = {9, 1, 0, "Gone", "token", "retired", 0, 0});
    Fact *facts = fixture->batch.facts.items;
    for (size_t i = 0, j = fixture->batch.facts.count - 1; i < j; i++, j--) {
        Fact fact = facts[i];
        facts[i] = facts[j];
        facts[j] = fact;
    }
    assert_null(store_commit(fixture->store, &fixture->batch));
    fixture_commit(fixture); /* twice does no harm */
    fixture_close(fixture);
    fixture_open(fixture);
    assert_string_equal(fixture_load(fixture),
                        "last9 roster1 pupil1 pupil2 room1 seat1 seat2 seat3 match2 entrant1"
                        " entrant2 entrant3 round2 hand2 play1 attempt1 attempt2 round3 hand3"
                        " play1 attempt3 attempt4");
    assert_string_equal(fixture_sql(fixture, "SELECT count(*) FROM seats"), "3");
    fixture_free(fixture);
}

TEST(recalls_a_resend_exactly)
{
    Fixture *fixture = lesson();
    const char *text = "'); DROP TABLE seats; -- ×";
    add_attempt(fixture, (AttemptFact){.player = 1,
                                       .request = UINT64_MAX,
                                       .digest = 1ULL << 63,
                                       .result = "correct",
                                       .message = text,
                                       .points = -5});
    fixture_commit(fixture);
    Query query = {.request = {MESSAGE_SUBMIT, {true, UINT64_MAX}, .submit = {0}},
                   .round = 2,
                   .room = 1,
                   .player = 1,
                   .digest = 1ULL << 63};
    Query others[] = {query, query, query, query};
    others[0].player = 2;
    others[1].digest = 1;
    others[2].request.id.value = 1;
    others[3].round = 1;
    store_answer(fixture->store, &query);
    assert_string_equal(query.recalled->message, text);
    assert_int_equal(query.recalled->points, -5);
    assert_null(query.recalled->value);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        store_answer(fixture->store, &others[i]);
        assert_null(others[i].recalled);
    }
    arena_free(&query.arena);
    fixture_free(fixture);
}

TEST(each_folder_has_its_own_lasting_key)
{
    Fixture *one = lesson(), *other = lesson();
    char key[STORE_HOST_KEY_SIZE];
    Phrase why;
    assert_true(store_read_host_key(one->folder, key, &why));
    assert_int_equal(strspn(key, "0123456789abcdef"), 32);
    assert_string_not_equal(key, store_host_key(other->store));
    fixture_close(one);
    fixture_open(one);
    assert_string_equal(key, store_host_key(one->store));
    fixture_free(one);
    fixture_free(other);
}

static void assert_refused(Fixture *fixture, const char *key)
{
    Bytes before = fixture_read(fixture, "race24.db"), log = fixture_read(fixture, "race24.db-wal");
    Phrase why;
    assert_null(store_open(fixture->folder, &why));
    assert_string_equal(why.key, key);
    Bytes after = fixture_read(fixture, "race24.db");
    assert_int_equal(after.count, before.count);
    assert_memory_equal(after.items, before.items, before.count);
    assert_int_equal(fixture_read(fixture, "race24.db-wal").count, log.count);
}

TEST(refuses_a_second_server_until_the_first_has_gone)
{
    Fixture *fixture = lesson();
    assert_refused(fixture, "store.in_use");
    fixture_close(fixture);
    fixture_open(fixture);
    fixture_free(fixture);
}

TEST(refuses_a_newer_or_foreign_database)
{
    Fixture *fixture = lesson();
    fixture_close(fixture);
    fixture_sql(fixture, "PRAGMA user_version = 9999");
    assert_refused(fixture, "store.newer");
    fixture_write(fixture, "race24.db", (Bytes){(const uint8_t *)"", 0});
    fixture_sql(fixture, "CREATE TABLE recipes (name)");
    assert_refused(fixture, "store.foreign");
    fixture_free(fixture);
}

TEST(refuses_a_damaged_database)
{
    Fixture *fixture = lesson();
    Bytes log = fixture_read(fixture, "race24.db-wal");
    fixture_close(fixture);
    Bytes good = fixture_read(fixture, "race24.db");
    const size_t lengths[] = {1, 100, 4096, good.count - 4096, good.count - 20};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        fixture_write(fixture, "race24.db", (Bytes){good.items, lengths[i]});
        assert_refused(fixture, "store.damaged");
    }
    uint8_t *bytes = arena_new(&fixture->arena, good.count, 1);
    for (size_t page = 0; page < good.count; page += 4096) {
        memset((uint8_t *)memcpy(bytes, good.items, good.count) + page, 0x5A, 4096);
        fixture_write(fixture, "race24.db", (Bytes){bytes, good.count});
        assert_refused(fixture, "store.damaged");
    }
    /* A crashed server's log is neither folded in nor dropped. */
    fixture_write(fixture, "race24.db-wal", log);
    for (size_t length = 0; length <= 4096; length += 4096) {
        fixture_write(fixture, "race24.db", (Bytes){good.items, length});
        assert_refused(fixture, length == 0 ? "store.empty" : "store.damaged");
    }
    fixture_free(fixture);
}

TEST(fails_a_commit_while_the_database_is_moved_away)
{
    Fixture *fixture = lesson();
    const char *here = fixture_path(fixture, "race24.db"), *away = fixture_path(fixture, "away");
    assert_int_equal(rename(here, away), 0);
    add_seat(fixture, 4, "Late", 0);
    assert_non_null(store_commit(fixture->store, &fixture->batch));
    assert_int_equal(rename(away, here), 0);
    fixture_commit(fixture);
    fixture_free(fixture);
}

static int migrate(Database *database, const char *next_sql)
{
    EmbeddedFile files[64] = {0};
    memcpy(files, store_migrations, store_migrations_count * sizeof *files);
    files[store_migrations_count].bytes = (const unsigned char *)next_sql;
    database_script(database, "BEGIN");
    migrate_apply(database, files, store_migrations_count + 1);
    return database_end(database);
}

TEST(a_further_migration_applies_whole_or_not_at_all)
{
    Fixture *fixture = lesson();
    fixture_close(fixture);
    Database database = {0};
    sqlite3_open(fixture_path(fixture, "race24.db"), &database.handle);
    assert_int_equal(migrate(&database, "DELETE FROM seats; not SQL"), SQLITE_ERROR);
    assert_int_equal(migrate_compare(&database, store_migrations_count + 1), SCHEMA_OLDER);
    assert_int_equal(migrate(&database, "ALTER TABLE seats ADD colour DEFAULT 'red'"), SQLITE_OK);
    assert_int_equal(migrate_compare(&database, store_migrations_count + 1), SCHEMA_CURRENT);
    sqlite3_close(database.handle);
    assert_string_equal(fixture_sql(fixture, "SELECT count(colour) FROM seats"), "3");
    assert_refused(fixture, "store.newer");
    fixture_free(fixture);
}

static void erase(Fixture *fixture, EraseFact what)
{
    ADD(fixture, ERASE, .erase = what);
    fixture_commit(fixture);
    assert_string_equal(fixture_sql(fixture, "PRAGMA foreign_key_check"), "");
}

TEST(erases_a_pupil_from_every_file)
{
    Fixture *fixture = lesson();
    /* Renames, and enough rows around them to split pages, leave stale copies behind. */
    for (int64_t id = 4; id < 600; id++) {
        add_seat(fixture, id, id % 7 == 0 ? "Quillon again" : "Somebody else", id % 7 == 0);
        add_seat(fixture, 1, id % 2 == 0 ? "Quillon the Longer" : "Quillon", 1);
    }
    fixture_commit(fixture);
    /* Those depend on SQLite's version. This one, in free pages, is certain. */
    fixture_sql(fixture, "PRAGMA secure_delete = OFF; CREATE TABLE copy AS SELECT * FROM seats;"
                         "DROP TABLE copy");
    static const char *const traces[] = {"Quillon", "id-4471", "plugh"};
    for (size_t i = 0; i < COUNT_OF(traces); i++)
        assert_true(fixture_any_file_has(fixture, traces[i]));
    erase(fixture, (EraseFact){.pupil = 1});
    for (size_t i = 0; i < COUNT_OF(traces); i++)
        assert_false(fixture_any_file_has(fixture, traces[i]));
    assert_true(fixture_any_file_has(fixture, "xyzzy"));
    fixture_free(fixture);
}

TEST(erases_a_match_and_never_reuses_its_number)
{
    Fixture *fixture = lesson();
    erase(fixture, (EraseFact){.match = 1});
    assert_false(fixture_any_file_has(fixture, "xyzzy"));
    assert_string_equal(fixture_load(fixture),
                        "last3 roster1 pupil1 pupil2 room1 seat1 seat2 seat3");
    assert_string_equal(
        fixture_sql(fixture, "SELECT seq FROM sqlite_sequence WHERE name = 'matches'"), "1");
    fixture_free(fixture);
}

TEST(erases_a_class_with_its_past_visitors)
{
    Fixture *fixture = lesson();
    ADD(fixture, SEAT, .seat = {3, 1, 0, "Visitor", "token", "retired", 0, 0});
    fixture_commit(fixture);
    assert_true(fixture_any_file_has(fixture, "Visitor"));
    erase(fixture, (EraseFact){.roster = 1});
    static const char *const traces[] = {"Kestrels", "Quillon", "Wrenna", "Visitor", "xyzzy"};
    for (size_t i = 0; i < COUNT_OF(traces); i++)
        assert_false(fixture_any_file_has(fixture, traces[i]));
    assert_string_equal(fixture_load(fixture), "last3 room1");
    fixture_free(fixture);
}

typedef struct {
    Fixture *fixture;
    int commits;
} Interruption;

static Interruption interruption; /* SQLite gives an extension no context */

static int commit_once(unsigned event, void *context, void *statement, void *unused)
{
    (void)event, (void)statement, (void)unused;
    Interruption *state = context;
    if (state->fixture != NULL && state->commits++ == 0)
        assert_null(store_commit(state->fixture->store, &state->fixture->batch));
    return 0;
}

static int watch_reader(sqlite3 *handle, char **error, const void *api)
{
    (void)error, (void)api;
    if (sqlite3_db_readonly(handle, "main"))
        sqlite3_trace_v2(handle, SQLITE_TRACE_ROW, commit_once, &interruption);
    return SQLITE_OK;
}

TEST(commits_in_the_middle_of_a_report)
{
    sqlite3_auto_extension((void (*)(void))watch_reader);
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    sqlite3_reset_auto_extension();
    add_seat(fixture, 1, "Ada", 0);
    add_match(fixture, "everyone", 0, 1);
    fixture_commit(fixture);

    add_attempt(fixture, (AttemptFact){.player = 1, .result = "correction", .points = 5});
    interruption = (Interruption){.fixture = fixture};
    Message request = {MESSAGE_MATCH_REPORT, .match_report = {1}};
    assert_int_equal(fixture_ask(fixture, request).ok.records->match->standings.items[0].score, 0);
    assert_true(interruption.commits > 0);
    assert_int_equal(fixture_ask(fixture, request).ok.records->match->standings.items[0].score, 5);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commits_in_the_middle_of_a_report),
        cmocka_unit_test(loads_in_order_whatever_order_was_written),
        cmocka_unit_test(recalls_a_resend_exactly),
        cmocka_unit_test(each_folder_has_its_own_lasting_key),
        cmocka_unit_test(refuses_a_second_server_until_the_first_has_gone),
        cmocka_unit_test(refuses_a_newer_or_foreign_database),
        cmocka_unit_test(refuses_a_damaged_database),
        cmocka_unit_test(fails_a_commit_while_the_database_is_moved_away),
        cmocka_unit_test(a_further_migration_applies_whole_or_not_at_all),
        cmocka_unit_test(erases_a_pupil_from_every_file),
        cmocka_unit_test(erases_a_match_and_never_reuses_its_number),
        cmocka_unit_test(erases_a_class_with_its_past_visitors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
