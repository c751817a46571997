/* Backups, restoring, and deletions that reach the backups. */
#include <string.h>

#include "server/store/kept.h"
#include "server/store/outside.h"
#include "tests/unit/store/fixture.h"

#define NAMES "SELECT group_concat(name) FROM pupils"
#define ASK(fixture, TYPE, ...) fixture_ask(fixture, (Message){.type = MESSAGE_##TYPE, __VA_ARGS__})
#define SAY(fixture, TYPE) fixture_ask(fixture, (Message){.type = MESSAGE_##TYPE})

static void add_pupil(Fixture *fixture, int64_t id, const char *name)
{
    ADD(fixture, PUPIL, .pupil = {id, 1, name, .listed = true});
    add_seat(fixture, id, name, id);
}

static void play(Fixture *fixture, int64_t players)
{
    add_match(fixture, "everyone", 1, players);
    add_round(fixture, (RoundFact){0}, (HandFact){.cards = "1 2 3 4", .solvable = true});
    for (int64_t player = 1; player <= players; player++)
        add_attempt(fixture, (AttemptFact){.player = player, .result = "correct", .points = 100});
    fixture_commit(fixture);
}

static Fixture *class_of_two(const char *first, const char *second)
{
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    ADD(fixture, ROSTER, .roster = {1, "5B"});
    add_pupil(fixture, 1, first);
    add_pupil(fixture, 2, second);
    play(fixture, 2);
    return fixture;
}

static const char *back_up(Fixture *fixture)
{
    return SAY(fixture, BACKUP).ok.backups->name;
}

static const char *newest(Fixture *fixture, KeptKind kind)
{
    Folder folder = fixture_folder(fixture);
    const Kept *kept = kept_newest(&folder, kind, &fixture->arena);
    return kept != NULL ? kept->name : NULL;
}

static void restore(Fixture *fixture, BackupSource source)
{
    Phrase why;
    assert_int_equal(ASK(fixture, RESTORE, .restore = source).type, MESSAGE_OK);
    assert_true(store_reopen(fixture->store, &why));
    assert_string_equal(store_news(fixture->store).key, "backup.restored");
    store_end_restore(fixture->store);
}

static const char *upload(Fixture *fixture, Bytes file)
{
    size_t half = file.count / 2;
    UploadBackup piece = {NULL, 0, {file.items, half}};
    piece.upload = ASK(fixture, UPLOAD_BACKUP, .upload_backup = piece).ok.backups->upload;
    piece = (UploadBackup){piece.upload, (int64_t)half, {file.items + half, file.count - half}};
    for (int times = 0; times < 2; times++)
        assert_int_equal(ASK(fixture, UPLOAD_BACKUP, .upload_backup = piece).type, MESSAGE_OK);
    return piece.upload;
}

static const char *restore_from(Fixture *fixture, const char *path)
{
    Folder folder = fixture_folder(fixture);
    BackupContents contents;
    Phrase news;
    outside_restore(&folder, path, &contents, &news);
    return news.key;
}

TEST(a_backup_moves_to_another_laptop_which_keeps_its_key_and_what_it_had)
{
    Fixture *old = class_of_two("Ana", "Quillon"), *next = class_of_two("Cy", "Di");
    const char *key = fixture_sql(next, "SELECT host_key FROM server");
    ReadBackup first = {.name = back_up(old)};
    const char *mark =
        upload(next, ASK(old, READ_BACKUP, .read_backup = first).ok.backups->piece->bytes);
    assert_int_equal(ASK(next, CHECK_BACKUP, .check_backup = {mark}).ok.backups->contents->pupils,
                     2);
    assert_string_equal(fixture_sql(next, NAMES), "Cy,Di");
    restore(next, (BackupSource){mark});
    assert_string_equal(fixture_sql(next, NAMES), "Ana,Quillon");
    assert_string_equal(store_host_key(next->store), key);
    assert_string_equal(SAY(next, LIST_BACKUPS).ok.backups->restored, mark);
    assert_string_equal(ASK(next, RESTORE, .restore = {mark}).error.code, "not_found");

    /* Di has Quillon's number, in a database that has nothing to do with this one. */
    ADD(next, ERASE, .erase = {.pupil = 2});
    fixture_commit(next);
    assert_false(fixture_any_file_has(next, "Quillon"));
    assert_string_equal(fixture_sql_in(next, newest(next, KEPT_BEFORE_RESTORE), NAMES), "Cy,Di");
    fixture_free(old);
    fixture_free(next);
}

TEST(a_deletion_reaches_what_a_restore_replaced_and_takes_nothing_else_from_it)
{
    Fixture *fixture = class_of_two("Quillon", "Bo");
    const char *earlier = back_up(fixture);
    add_pupil(fixture, 3, "Zed");
    add_seat(fixture, 4, "Quillon", 1);
    play(fixture, 4);
    restore(fixture, (BackupSource){.name = earlier});
    add_pupil(fixture, 3, "Yan");
    ADD(fixture, ERASE, .erase = {.pupil = 3});
    ADD(fixture, ERASE, .erase = {.pupil = 1});
    upload(fixture, fixture_read(fixture, earlier));
    fixture_commit(fixture);
    assert_false(fixture_any_file_has(fixture, "Quillon"));

    restore(fixture, (BackupSource){.name = newest(fixture, KEPT_BEFORE_RESTORE)});
    assert_string_equal(fixture_sql(fixture, NAMES), "Bo,Zed");
    assert_string_equal(fixture_sql(fixture, "SELECT sum(points) FROM attempts"), "300");
    assert_string_equal(fixture_sql(fixture, "SELECT count(*) FROM pragma_foreign_key_check"), "0");
    fixture_free(fixture);
}

TEST(pupils_who_were_carried_forward_stay_in_a_backup_when_their_old_class_goes)
{
    Fixture *fixture = class_of_two("Ana", "Quillon");
    const char *name = back_up(fixture);
    ADD(fixture, ROSTER, .roster = {2, "6B"});
    ADD(fixture, PUPIL, .pupil = {1, 2, "Ana", .listed = true});
    ADD(fixture, ERASE, .erase = {.roster = 1});
    fixture_commit(fixture);
    assert_false(fixture_any_file_has(fixture, "Quillon"));
    assert_string_equal(fixture_sql_in(fixture, name, NAMES " JOIN rosters r ON r.id = roster_id"),
                        "Ana");
    fixture_free(fixture);
}

TEST(a_download_notices_a_deletion_and_reads_only_backups)
{
    Fixture *fixture = class_of_two("Ana", "Bo");
    ReadBackup read = {.name = back_up(fixture)};
    read.version = ASK(fixture, READ_BACKUP, .read_backup = read).ok.backups->piece->version;
    assert_int_equal(ASK(fixture, READ_BACKUP, .read_backup = read).type, MESSAGE_OK);
    ADD(fixture, ERASE, .erase = {.pupil = 1});
    fixture_commit(fixture);
    assert_string_equal(ASK(fixture, READ_BACKUP, .read_backup = read).error.code, "not_found");
    assert_string_equal(ASK(fixture, READ_BACKUP, .read_backup = {read.name, -1}).error.code,
                        "bad_message");
    assert_string_equal(ASK(fixture, READ_BACKUP, .read_backup = {"race24.db"}).error.code,
                        "not_found");
    assert_string_equal(ASK(fixture, DELETE_BACKUP, .delete_backup = {"./race24.db"}).error.code,
                        "not_found");
    fixture_free(fixture);
}

TEST(three_days_are_kept_and_no_file_of_the_teachers_is_touched)
{
    Fixture *fixture = class_of_two("Ana", "Bo");
    const char *const names[] = {"race24-daily-2020-01-03T080000Z.db",
                                 "race24-daily-2020-01-02T080000Z.db", "race24-daily-mine.db",
                                 "race24-daily-2020-01-01T080000Z.db"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        fixture_write(fixture, names[i], (Bytes){(const uint8_t *)"Ana's bytes", 11});
    Phrase why;
    assert_true(store_needs_backup(fixture->store));
    assert_true(store_back_up(fixture->store, &why) && store_back_up(fixture->store, &why));
    assert_false(store_needs_backup(fixture->store));
    const Backups *listed = SAY(fixture, LIST_BACKUPS).ok.backups;
    assert_int_equal(listed->files.count, 3);
    assert_string_equal(listed->files.items[2].name, names[1]);
    assert_int_equal(listed->files.items[2].taken_at, 1577952000000);

    /* Nothing can be deleted from a damaged one, so it goes whole. */
    ADD(fixture, ERASE, .erase = {.pupil = 1});
    fixture_commit(fixture);
    assert_int_equal(SAY(fixture, LIST_BACKUPS).ok.backups->files.count, 1);
    assert_int_equal(fixture_read(fixture, names[2]).count, 11);
    fixture_free(fixture);
}

static void assert_refused(Fixture *fixture, Fixture *stick, const char *key)
{
    Bytes before = fixture_read(fixture, "race24.db");
    assert_string_equal(restore_from(fixture, fixture_path(stick, "b.db")), key);
    Bytes after = fixture_read(fixture, "race24.db");
    assert_int_equal(after.count, before.count);
    assert_memory_equal(after.items, before.items, before.count);
    assert_false(fixture_any_file_has(fixture, "Quillon"));
}

TEST(a_file_that_is_damaged_newer_or_no_backup_changes_nothing)
{
    Fixture *fixture = class_of_two("Ana", "Bo"), *stick = class_of_two("Quillon", "Di");
    fixture_close(fixture);
    Bytes good = fixture_read(stick, back_up(stick));
    const size_t cuts[] = {20, 4096, good.count / 2, good.count - 1};
    for (size_t i = 0; i < COUNT_OF(cuts); i++) {
        fixture_write(stick, "b.db", (Bytes){good.items, good.count - cuts[i]});
        assert_refused(fixture, stick, "backup.damaged");
    }
    fixture_write(stick, "b.db", (Bytes){good.items, 0});
    assert_refused(fixture, stick, "backup.empty");
    fixture_write(stick, "b.db", (Bytes){(const uint8_t *)"Quillon,5B\n", 11});
    assert_refused(fixture, stick, "backup.foreign");

    const char *const changes[][2] = {
        {"PRAGMA user_version = 99", "backup.newer"},
        {"PRAGMA application_id = 1", "backup.foreign"},
        {"DROP TABLE attempts", "backup.damaged"},
        {"DELETE FROM server", "backup.damaged"},
        {"PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, '(pupil_id)', "
         "'(name)')",
         "backup.damaged"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        fixture_write(stick, "b.db", good);
        fixture_sql_in(stick, "b.db", changes[i][0]);
        assert_refused(fixture, stick, changes[i][1]);
    }
    fixture_write(stick, "b.db", good);
    fixture_sql_in(stick, "b.db", "PRAGMA page_size = 1024; VACUUM");
    assert_string_equal(restore_from(fixture, fixture_path(stick, "b.db")), "backup.restored");
    fixture_free(fixture);
    fixture_free(stick);
}

TEST(a_damaged_database_names_its_backup_and_is_set_aside_by_it)
{
    Fixture *fixture = class_of_two("Ana", "Bo");
    const char *path = fixture_path(fixture, back_up(fixture));
    fixture_close(fixture);
    Bytes whole = fixture_read(fixture, "race24.db");
    fixture_write(fixture, "race24.db", (Bytes){whole.items, whole.count - 20});
    Phrase why;
    assert_null(store_open(fixture->folder, &why));
    assert_string_equal(why.key, "store.damaged_with_backup");
    assert_string_equal(why.args[1], path);
    assert_string_equal(restore_from(fixture, path), "backup.restored_over");
    assert_int_equal(fixture_read(fixture, newest(fixture, KEPT_UNREADABLE)).count,
                     whole.count - 20);
    fixture_open(fixture);
    assert_string_equal(fixture_sql(fixture, NAMES), "Ana,Bo");
    fixture_free(fixture);
}

TEST(a_crash_before_a_restore_has_ended_neither_loses_nor_repeats_it)
{
    Fixture *fixture = class_of_two("Ana", "Bo");
    const char *name = back_up(fixture);
    add_pupil(fixture, 3, "Cy");
    fixture_commit(fixture);
    ASK(fixture, RESTORE, .restore = {.name = name});
    fixture_close(fixture);
    fixture_open(fixture);
    add_pupil(fixture, 3, "Di");
    fixture_commit(fixture);
    fixture_close(fixture);
    fixture_open(fixture);
    assert_string_equal(fixture_sql(fixture, NAMES), "Ana,Bo,Di");
    fixture_free(fixture);
}

TEST(a_backup_writes_over_an_earlier_one_and_over_nothing_else)
{
    Fixture *fixture = class_of_two("Ana", "Bo");
    Folder folder = fixture_folder(fixture);
    Phrase why;
    fixture_write(fixture, "list.csv", (Bytes){(const uint8_t *)"Ana\n", 4});
    const char *const refused[][2] = {{"list.csv", "backup.would_overwrite"},
                                      {"./race24.db", "backup.is_the_database"},
                                      {".", "backup.no_file"},
                                      {"nowhere/b.db", "backup.cannot_write"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        assert_false(outside_back_up(&folder, fixture_path(fixture, refused[i][0]), &why));
        assert_string_equal(why.key, refused[i][1]);
    }
    assert_true(outside_back_up(&folder, fixture_path(fixture, "b.db"), &why));
    add_pupil(fixture, 3, "Cy");
    fixture_commit(fixture);
    assert_true(outside_back_up(&folder, fixture_path(fixture, "b.db"), &why));
    assert_string_equal(fixture_sql_in(fixture, "b.db", NAMES), "Ana,Bo,Cy");
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_backup_moves_to_another_laptop_which_keeps_its_key_and_what_it_had),
        cmocka_unit_test(a_deletion_reaches_what_a_restore_replaced_and_takes_nothing_else_from_it),
        cmocka_unit_test(
            pupils_who_were_carried_forward_stay_in_a_backup_when_their_old_class_goes),
        cmocka_unit_test(a_download_notices_a_deletion_and_reads_only_backups),
        cmocka_unit_test(three_days_are_kept_and_no_file_of_the_teachers_is_touched),
        cmocka_unit_test(a_file_that_is_damaged_newer_or_no_backup_changes_nothing),
        cmocka_unit_test(a_damaged_database_names_its_backup_and_is_set_aside_by_it),
        cmocka_unit_test(a_crash_before_a_restore_has_ended_neither_loses_nor_repeats_it),
        cmocka_unit_test(a_backup_writes_over_an_earlier_one_and_over_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
