/* What the teacher can say of a class list, and the table that they say it on. */
#include "tests/test.h"

#include <string.h>

#include "tests/unit/import/lists.h"

#define COLUMNS(...) .columns = {(int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__}))}

static RosterPreview preview_of(ReadRoster request, Arena *arena)
{
    RosterPreview preview;
    assert_true(roster_read(&request, LANGUAGE_ENGLISH, arena, &preview, &(Phrase){0}));
    return preview;
}

TEST(takes_a_named_encoding)
{
    assert_reads("Gergő", .file = FILE_OF("Gerg\xF5"), .encoding = "windows-1250");
    assert_reads("Lê An", .file = FILE_OF("L\xEA An"), .encoding = "windows-1258");
    assert_reads("Gergő", .file = FILE_OF("\xEF\xBB\xBFGergő"), .encoding = "windows-1250");
    assert_reads("roster.encoding", .file = FILE_OF("Gerg\xF5"), .encoding = "utf-8");
    assert_reads("roster.bad_encoding", .file = FILE_OF("Bo"), .encoding = "klingon");
    assert_reads("roster.bad_encoding", .file = FILE_OF("Bo"), .encoding = "");
    assert_reads("roster.bad_encoding", .file = FILE_OF("Gerg\xF5"), .encoding = "utf-8//IGNORE");
}

TEST(says_whenever_it_assumed_one)
{
    Arena arena = {0};
    RosterPreview preview = preview_of((ReadRoster){.file = FILE_OF("Gerg\xF5")}, &arena);
    assert_true(preview.assumed);
    assert_non_null(strstr(preview.warnings.items[0], "Windows-1252"));
    assert_false(preview_of((ReadRoster){.file = FILE_OF("Gergő")}, &arena).assumed);

    Phrase why;
    char text[WORDS_TEXT_SIZE];
    assert_false(roster_read(&(ReadRoster){.file = FILE_OF("1\xB0\n")}, 0, &arena, &preview, &why));
    assert_non_null(strstr(words_say(0, &why, text, sizeof text), "Windows-1252"));
    arena_free(&arena);
}

TEST(shows_the_names_in_each_encoding)
{
    Arena arena = {0};
    RosterPreview preview = preview_of(
        (ReadRoster){.file = FILE_OF("Name\nBo Li\nGerg\xF5\nEnik\xF5"), .table = true}, &arena);
    assert_string_equal(preview.encodings.items[0].example, "Gergõ, Enikõ");
    assert_string_equal(preview.encodings.items[1].example, "Gergő, Enikő");

    /* Windows-1252 has no such byte, so the choice comes without a table. */
    preview = preview_of((ReadRoster){.file = FILE_OF("\x8Dubom\xEDr"), .table = true}, &arena);
    assert_int_equal(preview.rows.count, 0);
    assert_int_equal(preview.warnings.count, 1);
    assert_string_equal(preview.encodings.items[0].encoding, "windows-1250");
    arena_free(&arena);
}

TEST(takes_the_columns_that_it_is_given)
{
    const Bytes file = FILE_OF("Name,Tag,Code,Set\nLi,Bo,1,7\nRuiz,Ana,2,7\n");
    assert_reads("Li@7|Ruiz@7", .file = file);
    assert_reads("Bo Li#1|Ana Ruiz#2", .file = file, COLUMNS(2, 1), .id_column = {true, 3},
                 .group_column = {true, 0});
    assert_reads("Li@7|Ruiz@7", .file = file, .id_column = {true, 4});
    assert_reads("Li|Ruiz|Bo|Ana", .file = file, COLUMNS(1, 2), .lists = true);
    assert_reads("Bo Li|Ana Ruiz", .file = FILE_OF("Li,Bo\nRuiz,Ana"), COLUMNS(2, 1));
    assert_reads("Bo Li", .file = FILE_OF("Li Bo"), .family_first = {true, true});
    assert_reads("LI Bo|RUIZ Ana", .file = FILE_OF("LI Bo\nRUIZ Ana"),
                 .family_first = {true, false});
    assert_reads("roster.bad_column", .file = file, COLUMNS(5));
    assert_reads("roster.bad_column", .file = file, COLUMNS(0));
    assert_reads("roster.bad_column", .file = file, COLUMNS(1, 1));
    assert_reads("roster.bad_column", .file = file, .id_column = {true, INT64_MAX});
    assert_reads("roster.too_many_parts", .file = FILE_OF("a,b,c,d,e,f"),
                 COLUMNS(1, 2, 3, 4, 5, 6));
}

TEST(sends_every_row_with_what_became_of_it)
{
    Arena arena = {0};
    ReadRoster request = {.file = FILE_OF("5B\nLast,First,Status,ID\nLi,Bo,,1\n\nOld,Cy,Left,2\n"),
                          .table = true};
    RosterPreview preview = preview_of(request, &arena);
    assert_string_equal(preview.headings.items[2], "Status");
    assert_memory_equal(preview.columns.items, ((int64_t[]){2, 1}), 2 * sizeof(int64_t));
    assert_int_equal(preview.id_column, 4);
    assert_int_equal(preview.rows.count, 3);
    assert_null(preview.rows.items[1].reason);
    const ListRow *left = &preview.rows.items[2];
    assert_int_equal(left->line, 5);
    assert_string_equal(left->name, "Cy Old");
    assert_string_equal(left->school_id, "2");
    assert_string_equal(left->reason, "the status is Left");

    preview = preview_of(
        (ReadRoster){.file = FILE_OF("Email,Username\nb@example.org,bo\n"), .table = true}, &arena);
    assert_int_equal(preview.pupils.count, 0);
    assert_string_equal(preview.rows.items[1].cells.items[1], "bo");
    assert_reads("roster.document", .file = FILE_OF("%PDF\xE2"), .table = true);
    arena_free(&arena);
}

TEST(says_when_it_found_no_given_names)
{
    Arena arena = {0};
    RosterPreview preview =
        preview_of((ReadRoster){.file = FILE_OF("First name,Surname\n,Li\n,Ruiz")}, &arena);
    assert_int_equal(preview.warnings.count, 1);
    assert_non_null(strstr(preview.warnings.items[0], "Only family names"));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(takes_a_named_encoding),
        cmocka_unit_test(says_whenever_it_assumed_one),
        cmocka_unit_test(shows_the_names_in_each_encoding),
        cmocka_unit_test(takes_the_columns_that_it_is_given),
        cmocka_unit_test(says_when_it_found_no_given_names),
        cmocka_unit_test(sends_every_row_with_what_became_of_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
