/* Fails the first call to the disk, then the second, and so on, until a piece of work gets through
 * untouched: once with a passing fault, and once with a disk that stays down. After each failure
 * the store must hold all of a batch or none, and work again. */
#include <stdlib.h>
#include <string.h>

#include "server/store/kept.h"
#include "server/store/outside.h"
#include "tests/unit/store/fixture.h"
#include "tests/unit/store/flaky_disk.h"

#define EMPTY "last0"
#define PLAYED \
    "last2 room1 seat1 seat2 match1 entrant1 entrant2 round1 hand1 play1 play2 attempt1 attempt2"
#define ERASED "last2 room1 seat2 match1 entrant2 round1 hand1 play2 attempt2"

enum { QUICK_STRIDE = 11 };

typedef struct {
    FlakyDisk disk;
    int call;
    Bytes empty, played, released; /* databases to start from */
} Sweep;

static void arm(Sweep *sweep)
{
    sweep->disk.calls_left = sweep->call;
}

static void heal(Sweep *sweep)
{
    sweep->disk.calls_left = 0;
    sweep->disk.down = false;
}

static void add_play(Fixture *fixture)
{
    add_seat(fixture, 1, "Quillon", 0);
    add_seat(fixture, 2, "Bo", 0);
    add_match(fixture, "everyone", 0, 2);
    add_round(fixture, (RoundFact){0}, (HandFact){.cards = "1 2 3 4", .solvable = true});
    add_ending(fixture, 1, "solved");
    add_ending(fixture, 2, "solved");
    add_attempt(fixture, (AttemptFact){.player = 1, .result = "correct", .points = 130});
    add_attempt(fixture, (AttemptFact){.player = 2, .result = "correct", .points = 129});
}

static void assert_either(const char *text, const char *one, const char *other)
{
    assert_non_null(text);
    if (strcmp(text, one) != 0)
        assert_string_equal(text, other);
}

static void open_despite_a_fault(Sweep *sweep, Fixture *fixture, const char *expected)
{
    Phrase why;
    arm(sweep);
    fixture->store = store_open(fixture->folder, &why);
    const char *loaded = fixture->store != NULL ? fixture_load(fixture) : NULL;
    /* A failing disk must not be mistaken for a damaged file. */
    if (fixture->store == NULL)
        assert_string_equal(why.key, "store.cannot_use");
    if (loaded != NULL)
        assert_string_equal(loaded, expected);
    fixture_close(fixture);
    heal(sweep);
    fixture_open(fixture);
    assert_string_equal(fixture_load(fixture), expected);
}

static void create(Sweep *sweep, Fixture *fixture)
{
    open_despite_a_fault(sweep, fixture, EMPTY);
}

static void reopen(Sweep *sweep, Fixture *fixture)
{
    fixture_write(fixture, "race24.db", sweep->played);
    open_despite_a_fault(sweep, fixture, PLAYED);
}

static void commit(Sweep *sweep, Fixture *fixture)
{
    fixture_write(fixture, "race24.db", sweep->empty);
    fixture_open(fixture);
    add_play(fixture);
    arm(sweep);
    bool saved = store_commit(fixture->store, &fixture->batch) == NULL;
    assert_true(saved ? sweep->disk.unsynced == 0 : sweep->disk.has_failed);
    heal(sweep);
    assert_either(fixture_load(fixture), PLAYED, saved ? PLAYED : EMPTY);
    fixture_commit(fixture);
    assert_string_equal(fixture_sql(fixture, "SELECT sum(points) FROM attempts"), "259");
}

static void erase(Sweep *sweep, Fixture *fixture)
{
    fixture_write(fixture, "race24.db", sweep->played);
    fixture_open(fixture);
    ADD(fixture, ERASE, .erase = {.player = 1});
    arm(sweep);
    bool saved = store_commit(fixture->store, &fixture->batch) == NULL;
    bool wiped = saved && fixture_scrub(fixture) == NULL;
    /* With a disk that stays down, the server is stopped too, and its next start must finish. */
    if (sweep->disk.stays_down)
        fixture_close(fixture);
    heal(sweep);
    if (fixture->store == NULL)
        fixture_open(fixture);
    else if (!saved)
        fixture_commit(fixture);
    else if (!wiped)
        assert_null(fixture_scrub(fixture));
    const char *loaded = fixture_load(fixture);
    assert_either(loaded, ERASED, saved || !sweep->disk.stays_down ? ERASED : PLAYED);
    assert_int_equal(fixture_any_file_has(fixture, "Quillon"), strcmp(loaded, PLAYED) == 0);
}

#define ATTEMPTS "SELECT count(*) || ' ' || sum(points) FROM attempts"

static const char *in_copy(Fixture *fixture, const char *sql)
{
    return fixture_sql_in(fixture, "race24-before-upgrade.db", sql);
}

static void migrate(Sweep *sweep, Fixture *fixture)
{
    Phrase why;
    fixture_write(fixture, "race24.db", sweep->released);
    const char *before = fixture_sql(fixture, ATTEMPTS);
    arm(sweep);
    fixture->store = store_open(fixture->folder, &why);
    if (fixture->store == NULL)
        assert_string_equal(why.key, "store.cannot_use");
    fixture_close(fixture);
    heal(sweep);
    fixture_open(fixture);
    assert_string_equal(fixture_sql(fixture, ATTEMPTS), before);
    assert_string_equal(in_copy(fixture, ATTEMPTS), before);
    assert_string_equal(in_copy(fixture, "PRAGMA user_version"), "1");
}

/* The pupil has been merged into another since the copy was taken, and that one is deleted. */
static void erase_from_copy(Sweep *sweep, Fixture *fixture)
{
    fixture_write(fixture, "race24.db", sweep->released);
    fixture_open(fixture);
    const char *name = fixture_sql(fixture, "SELECT name FROM pupils WHERE id = 1");
    ADD(fixture, MERGE, .merge = {1, 0, 2});
    ADD(fixture, ERASE, .erase = {.pupil = 2});
    assert_true(fixture_any_file_has(fixture, name));
    arm(sweep);
    bool saved = store_commit(fixture->store, &fixture->batch) == NULL;
    bool wiped = saved && fixture_scrub(fixture) == NULL;
    heal(sweep);
    if (!saved)
        fixture_commit(fixture);
    else if (!wiped)
        assert_null(fixture_scrub(fixture));
    assert_false(fixture_any_file_has(fixture, name));
    assert_string_equal(in_copy(fixture, ATTEMPTS), fixture_sql(fixture, ATTEMPTS));
}

static void an_erasure_that_is_committed_twice_stays_done(void **state)
{
    Fixture *fixture = fixture_new();
    fixture_write(fixture, "race24.db", ((Sweep *)*state)->played);
    fixture_open(fixture);
    fixture->match = fixture->round = 1;
    fixture->seq = 2;
    add_attempt(fixture, (AttemptFact){.player = 1, .result = "wrong_value"});
    ADD(fixture, ERASE, .erase = {.player = 1});
    assert_null(store_commit(fixture->store, &fixture->batch));
    fixture_commit(fixture);
    assert_string_equal(fixture_sql(fixture, ATTEMPTS), "1 129");
    fixture_free(fixture);
}

static void report(Sweep *sweep, Fixture *fixture)
{
    fixture_write(fixture, "race24.db", sweep->played);
    fixture_open(fixture);
    fixture_sql(fixture, "UPDATE seats SET rating = 1"); /* which empties the store's cache */
    Message request = {MESSAGE_MATCH_REPORT, .match_report = {1}};
    arm(sweep);
    Message reply = fixture_ask(fixture, request);
    heal(sweep);
    if (reply.type == MESSAGE_ERROR) {
        assert_string_equal(reply.error.code, "storage");
        reply = fixture_ask(fixture, request);
    }
    assert_int_equal(reply.ok.records->match->tally->solved, 2);
}

/* An earlier backup of that name is of an empty database. */
static void back_up(Sweep *sweep, Fixture *fixture)
{
    Folder folder = fixture_folder(fixture);
    Phrase why;
    fixture_write(fixture, "race24.db", sweep->played);
    fixture_write(fixture, "b.db", sweep->empty);
    arm(sweep);
    bool taken = outside_back_up(&folder, fixture_path(fixture, "b.db"), &why);
    assert_true(taken ? sweep->disk.unsynced == 0 : sweep->disk.has_failed);
    heal(sweep);
    if (!taken)
        assert_either(why.key, "backup.cannot_write", "store.cannot_use");
    assert_string_equal(fixture_sql_in(fixture, "b.db", ATTEMPTS), taken ? "2 259" : "NULL");
    assert_int_equal(folder_file_size(fixture_path(fixture, "b.db.unfinished")), -1);
}

/* Today's earlier backup must stay until the new one is whole, and saving must go on. */
static void back_up_daily(Sweep *sweep, Fixture *fixture)
{
    Folder folder = fixture_folder(fixture);
    Phrase why;
    fixture_write(fixture, "race24.db", sweep->empty);
    fixture_write(fixture, kept_new(&folder, KEPT_DAILY, &fixture->arena).name, sweep->empty);
    fixture_open(fixture);
    add_play(fixture);
    fixture_commit(fixture);
    arm(sweep);
    bool taken = store_back_up(fixture->store, &why);
    heal(sweep);
    const char *name = kept_newest(&folder, KEPT_DAILY, &fixture->arena)->name;
    assert_string_equal(fixture_sql_in(fixture, name, ATTEMPTS), taken ? "2 259" : "NULL");
    assert_int_equal(store_needs_backup(fixture->store), !taken);
    add_seat(fixture, 3, "Cy", 0);
    fixture_commit(fixture);
}

/* Afterwards the database is wholly the old or the new, and the old is never lost. */
static void restore(Sweep *sweep, Fixture *fixture)
{
    Folder folder = fixture_folder(fixture);
    BackupContents contents;
    Phrase news;
    fixture_write(fixture, "race24.db", sweep->played);
    fixture_write(fixture, "b.db", sweep->empty);
    arm(sweep);
    bool restored = outside_restore(&folder, fixture_path(fixture, "b.db"), &contents, &news);
    heal(sweep);
    if (restored)
        assert_string_equal(news.key, "backup.restored");
    else
        assert_either(news.key, "backup.cannot_restore", "store.cannot_use");
    fixture_open(fixture);
    const char *loaded = fixture_load(fixture);
    assert_either(loaded, EMPTY, restored ? EMPTY : PLAYED);
    if (strcmp(loaded, EMPTY) == 0) {
        const Kept *kept = kept_newest(&folder, KEPT_BEFORE_RESTORE, &fixture->arena);
        assert_non_null(kept);
        assert_string_equal(fixture_sql_in(fixture, kept->name, ATTEMPTS), "2 259");
    }
    add_play(fixture);
    fixture_commit(fixture);
}

static void sweep_through(Sweep *sweep, void (*work)(Sweep *, Fixture *))
{
    /* These make many calls, and the others show that a failed read is noticed. */
    sweep->disk.only_writes =
        work == migrate || work == erase_from_copy || work == restore || work == back_up_daily;
    /* A trial of these migrates or rewrites a database, so they take turns unless all are asked
     * for. */
    bool is_slow = work != commit && work != report && work != reopen && work != back_up;
    int stride = is_slow && getenv("RACE24_THOROUGH") == NULL ? QUICK_STRIDE : 1;
    for (int stays_down = 0; stays_down < 2; stays_down++) {
        sweep->call = -(stays_down * stride / 2);
        do {
            Fixture *fixture = fixture_new();
            sweep->call += stride;
            sweep->disk.stays_down = stays_down;
            sweep->disk.has_failed = false;
            work(sweep, fixture);
            fixture_free(fixture);
        } while (sweep->disk.has_failed);
        assert_true(sweep->call > 5);
    }
    print_message("failed one in %d of about %d calls\n", stride, sweep->call - 1);
}

#define SWEEP(name, work)            \
    static void name(void **state)   \
    {                                \
        sweep_through(*state, work); \
    }

SWEEP(creating_survives_each_fault, create)
SWEEP(opening_loading_and_closing_survive_each_fault, reopen)
SWEEP(a_commit_survives_each_fault, commit)
SWEEP(erasing_survives_each_fault, erase)
SWEEP(migrating_and_its_copy_survive_each_fault, migrate)
SWEEP(erasing_reaches_the_copy_despite_each_fault, erase_from_copy)
SWEEP(a_backup_is_whole_or_leaves_the_earlier_one, back_up)
SWEEP(the_daily_backup_survives_each_fault, back_up_daily)
SWEEP(restoring_survives_each_fault, restore)
SWEEP(a_report_is_whole_or_refused, report)

int main(void)
{
    Sweep sweep = {0};
    flaky_disk_install(&sweep.disk);
    Fixture *samples = fixture_new();
    fixture_open(samples);
    fixture_close(samples);
    sweep.empty = fixture_read(samples, "race24.db");
    fixture_open(samples);
    add_play(samples);
    fixture_commit(samples);
    fixture_close(samples);
    sweep.played = fixture_read(samples, "race24.db");

    Fixture *release = fixture_new(), cases = {.folder = CASES_DIR "/databases"};
    fixture_sql(release, (const char *)fixture_read(&cases, "version-1.sql").items);
    sweep.released = fixture_read(release, "race24.db");

    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(creating_survives_each_fault, &sweep),
        cmocka_unit_test_prestate(opening_loading_and_closing_survive_each_fault, &sweep),
        cmocka_unit_test_prestate(a_commit_survives_each_fault, &sweep),
        cmocka_unit_test_prestate(erasing_survives_each_fault, &sweep),
        cmocka_unit_test_prestate(migrating_and_its_copy_survive_each_fault, &sweep),
        cmocka_unit_test_prestate(erasing_reaches_the_copy_despite_each_fault, &sweep),
        cmocka_unit_test_prestate(an_erasure_that_is_committed_twice_stays_done, &sweep),
        cmocka_unit_test_prestate(a_backup_is_whole_or_leaves_the_earlier_one, &sweep),
        cmocka_unit_test_prestate(the_daily_backup_survives_each_fault, &sweep),
        cmocka_unit_test_prestate(restoring_survives_each_fault, &sweep),
        cmocka_unit_test_prestate(a_report_is_whole_or_refused, &sweep),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    fixture_free(samples);
    fixture_free(release);
    arena_free(&cases.arena);
    flaky_disk_remove(&sweep.disk);
    return failures;
}
