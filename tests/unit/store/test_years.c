/* What the store holds over several years: filtered lists, deleting by date, and one pupil's data.
 */
#include <stdio.h>
#include <string.h>

#include "tests/unit/store/fixture.h"

#define ASK(fixture, TYPE, ...) fixture_ask(fixture, (Message){.type = MESSAGE_##TYPE, __VA_ARGS__})

/* Match N starts at the date N. Ana and Bo of the class Old, now archived, play match 1 with a
 * guest. Ana then moves to New, where Cy has left, and Di has left but practised later. She plays
 * match 2. */
static Fixture *two_years(void)
{
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    ADD(fixture, ROSTER, .roster = {1, "Old", .archived = true});
    ADD(fixture, ROSTER, .roster = {2, "New"});
    ADD(fixture, PUPIL, .pupil = {1, 2, "Ana", "=1+1", .listed = true});
    ADD(fixture, PUPIL, .pupil = {2, 1, "Bo", .listed = true});
    ADD(fixture, PUPIL, .pupil = {3, 2, "Cy"});
    ADD(fixture, PUPIL, .pupil = {4, 2, "Di"});
    ADD(fixture, PUPIL, .pupil = {5, 2, "Ed", .listed = true});
    add_seat(fixture, 1, "Ana", 1);
    add_seat(fixture, 2, "Bo", 2);
    add_seat(fixture, 3, "Guest", 0);
    add_seat(fixture, 4, "Di", 4);
    for (int64_t year = 1; year <= 2; year++) {
        add_match(fixture, "everyone", year, year == 1 ? 3 : 1);
        add_round(fixture, (RoundFact){0}, (HandFact){.cards = "1 2 3 4", .solvable = true});
        add_ending(fixture, 1, "solved");
        add_attempt(fixture,
                    (AttemptFact){
                        .player = 1, .expr = "1*2*3*4", .result = "correct", .points = 100 + year});
        ADD(fixture, PRACTICE, .practice = {year == 1 ? 1 : 4, year, "classic", "3 3 8 8"});
    }
    fixture_commit(fixture);
    return fixture;
}

/* As "Ana 2,Bo 1", with their counts of matches. */
static const char *pupils(Fixture *fixture, ListPupils filter)
{
    enum { SIZE = 256 };
    const Records *records = ASK(fixture, LIST_PUPILS, .list_pupils = filter).ok.records;
    char *text = arena_new(&fixture->arena, SIZE, 1);
    for (size_t i = 0, used = 0; i < records->pupils.count; i++)
        used +=
            (size_t)snprintf(text + used, SIZE - used, "%s%s %d", i > 0 ? "," : "",
                             records->pupils.items[i].name, (int)records->pupils.items[i].matches);
    return text;
}

/* Their numbers, as the digits of one. */
static int64_t matches(Fixture *fixture, ListMatches filter)
{
    const Records *records = ASK(fixture, LIST_MATCHES, .list_matches = filter).ok.records;
    int64_t digits = 0;
    for (size_t i = 0; i < records->matches.count; i++)
        digits = 10 * digits + records->matches.items[i].match;
    return digits;
}

TEST(lists_are_filtered_by_class_and_date)
{
    Fixture *fixture = two_years();
    assert_int_equal(matches(fixture, (ListMatches){0}), 21);
    assert_int_equal(matches(fixture, (ListMatches){.roster = 1}), 1);
    assert_int_equal(matches(fixture, (ListMatches){.from = 2}), 2);
    assert_int_equal(matches(fixture, (ListMatches){.until = 2}), 1);
    assert_int_equal(matches(fixture, (ListMatches){.before = 2, .roster = 2}), 0);
    assert_string_equal(pupils(fixture, (ListPupils){0}), "Bo 1,Ana 2,Cy 0,Di 0,Ed 0,Guest 1");
    assert_string_equal(pupils(fixture, (ListPupils){.roster = 1}), "Bo 1,Ana 1,Guest 1");
    assert_string_equal(pupils(fixture, (ListPupils){.roster = 2}), "Ana 1,Cy 0,Di 0,Ed 0");
    assert_string_equal(pupils(fixture, (ListPupils){.from = 2}), "Ana 1");
    fixture_free(fixture);
}

TEST(deleting_by_date_takes_those_who_have_gone_and_reaches_the_backups)
{
    Fixture *fixture = two_years();
    const Loss *loss = ASK(fixture, PREVIEW_ERASE_OLD, .preview_erase_old = {2}).ok.records->loss;
    assert_int_equal(loss->matches, 1);
    assert_int_equal(loss->practised, 1);
    assert_int_equal(loss->pupils, 1); /* nothing shows that Cy, who never played, is so old */
    assert_int_equal(
        ASK(fixture, PREVIEW_ERASE_OLD, .preview_erase_old = {1}).ok.records->loss->rosters, 0);

    Query query = {.request = {MESSAGE_ERASE_OLD, .erase_old = {2}}};
    store_answer(fixture->store, &query);
    assert_null(query.reply);
    assert_int_equal(query.idle.pupils.count + query.idle.rosters.count + query.idle.players.count,
                     3);
    assert_int_equal(query.idle.pupils.items[0], 2);
    assert_int_equal(query.idle.rosters.items[0], 1);
    assert_int_equal(query.idle.players.items[0], 3);
    arena_free(&query.arena);

    const char *const files[] = {"race24.db", ASK(fixture, BACKUP, .id = {0}).ok.backups->name};
    ADD(fixture, ERASE, .erase = {.before = 2});
    fixture_commit(fixture);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        assert_string_equal(
            fixture_sql_in(fixture, files[i],
                           "SELECT (SELECT sum(points) FROM attempts) || ' ' ||"
                           " (SELECT count(*) FROM hands) || ' ' || sum(dealt_at) FROM practice"),
            "102 1 2");
    fixture_free(fixture);
}

TEST(a_pupils_export_has_all_of_theirs_and_nobody_elses)
{
    Fixture *fixture = two_years();
    Bytes file = ASK(fixture, EXPORT_PUPIL, .export_pupil = {.player = 1}).ok.records->file->bytes;
    char *text = memcpy(arena_new(&fixture->arena, file.count + 1, 1), file.items, file.count);
    const char *const held[] = {"New,1,2,Ana,'=1+1,",
                                ",Old,everyone,101,",
                                ",New,everyone,102,",
                                "classic,'1 2 3 4,24,",
                                "1*2*3*4",
                                "3 3 8 8"};
    for (size_t i = 0; i < COUNT_OF(held); i++)
        assert_non_null(strstr(text, held[i]));
    assert_null(strstr(text, "Bo"));
    assert_null(strstr(text, "token"));
    /* A table that a later version adds for seats must be added to the export. */
    assert_string_equal(
        fixture_sql(fixture,
                    "SELECT group_concat(t.name) FROM sqlite_master t,"
                    " pragma_table_info(t.name) c WHERE c.name IN ('seat_id', 'pupil_id')"),
        "seats,entrants,hands,attempts,plays,practice");
    assert_string_equal(ASK(fixture, EXPORT_PUPIL, .export_pupil = {9}).error.code, "not_found");
    fixture_free(fixture);
}

static const char *csv_of(Fixture *fixture, const char *table)
{
    Bytes file = ASK(fixture, EXPORT, .export = {.table = table}).ok.records->file->bytes;
    return (const char *)file.items;
}

TEST(results_that_wait_for_a_scrub_are_in_no_export)
{
    Fixture *fixture = two_years();
    ADD(fixture, ERASE, .erase = {.pupil = 1});
    assert_null(store_commit(fixture->store, &fixture->batch));
    assert_string_equal(fixture_sql(fixture, "SELECT count(*) FROM attempts"), "2");
    const char *attempts = csv_of(fixture, "attempts"), *results = csv_of(fixture, "results");
    assert_null(fixture_scrub(fixture));
    assert_string_equal(fixture_sql(fixture, "SELECT count(*) FROM attempts"), "0");
    assert_string_equal(csv_of(fixture, "attempts"), attempts);
    assert_string_equal(csv_of(fixture, "results"), results);
    fixture_free(fixture);
}

TEST(deleting_a_class_twice_over_brings_no_seat_back)
{
    Fixture *fixture = two_years();
    add_seat(fixture, 4, "Di", 4);
    ADD(fixture, ERASE, .erase = {.roster = 2});
    assert_null(store_commit(fixture->store, &fixture->batch));
    fixture_commit(fixture);
    assert_string_equal(fixture_sql(fixture, "SELECT group_concat(name) FROM seats"), "Bo,Guest");
    assert_string_equal(fixture_sql(fixture, "SELECT count(*) FROM practice"), "0");
    fixture_free(fixture);
}

TEST(a_backup_from_between_a_deletion_and_its_scrub_is_scrubbed_too)
{
    Fixture *fixture = two_years();
    ADD(fixture, ERASE, .erase = {.pupil = 1});
    assert_null(store_commit(fixture->store, &fixture->batch));
    const char *name = fixture_ask(fixture, (Message){.type = MESSAGE_BACKUP}).ok.backups->name;
    assert_null(fixture_scrub(fixture));
    assert_string_equal(fixture_sql_in(fixture, name, "SELECT count(*) FROM attempts"), "0");
    assert_false(fixture_any_file_has(fixture, "1*2*3*4"));
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_are_filtered_by_class_and_date),
        cmocka_unit_test(deleting_by_date_takes_those_who_have_gone_and_reaches_the_backups),
        cmocka_unit_test(a_pupils_export_has_all_of_theirs_and_nobody_elses),
        cmocka_unit_test(deleting_a_class_twice_over_brings_no_seat_back),
        cmocka_unit_test(a_backup_from_between_a_deletion_and_its_scrub_is_scrubbed_too),
        cmocka_unit_test(results_that_wait_for_a_scrub_are_in_no_export),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
