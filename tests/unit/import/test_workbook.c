#include "tests/test.h"

#include "tests/unit/import/lists.h"
#include "tests/unit/import/zip.h"

#define ODS_ROW(text) "<table-row><table-cell><p>" text "</p></table-cell></table-row>"

static Bytes ods(const char *content, Arena *arena)
{
    return zip_pack((ZipPart[]){{"content.xml", content}, {0}}, arena);
}

/* `middle` within `count` of `before` and as many of `after`. */
static const char *nest(const char *before, const char *middle, const char *after, size_t count,
                        Arena *arena)
{
    uint8_t *text = arena_new(arena, count * (strlen(before) + strlen(after)) + 256, 1);
    uint8_t *out = zip_put_text(text, "<all>");
    for (size_t i = 0; i < count; i++)
        out = zip_put_text(out, before);
    out = zip_put_text(out, middle);
    for (size_t i = 0; i < count; i++)
        out = zip_put_text(out, after);
    zip_put_text(out, "</all>");
    return (const char *)text;
}

static Bytes load(const char *path, Arena *arena)
{
    enum { MOST_BYTES = 32 * 1024 };
    uint8_t *bytes = arena_new(arena, MOST_BYTES, 1);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    return (Bytes){bytes, size};
}

/* Each has a cover sheet, a merged title, a comment, a formula and a name in two styles. */
TEST(reads_what_libreoffice_saves)
{
    static const char *const paths[] = {CASES_DIR "/workbooks/classes.xlsx",
                                        CASES_DIR "/workbooks/classes.ods"};
    Arena arena = {0};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        Bytes file = load(paths[i], &arena);
        assert_reads("Zoë Müller#20240001@Red|Bo Li#20240002@Red|Ana María Ruiz#20240003@Blue",
                     .file = file);
        assert_reads("王小明|Gergő Tóth", .file = file, .sheet = 3);
        assert_reads("roster.bad_sheet", .file = file, .sheet = 4);
        assert_reads("roster.bad_workbook", .file = {file.items, file.count / 2});
        RosterPreview preview;
        assert_true(roster_read(&(ReadRoster){.file = file}, 0, &arena, &preview, &(Phrase){0}));
        assert_int_equal(preview.sheet, 2);
        assert_string_equal(preview.sheets.items[2], "5C & friends");
        assert_string_equal(preview.title, "Class 5B");
    }
    arena_free(&arena);
}

TEST(reads_each_kind_of_xlsx_cell)
{
    Arena arena = {0};
    const char *strings =
        "<sst><si><t>Name</t></si><si><t/></si>"
        "<si><r><t>山田</t></r><r><t> 太郎_x000D_</t></r><rPh><t>ヤマダ</t></rPh></si></sst>";
    const char *sheet =
        "<x:sheetData><x:row r='3'><x:c r='B3' t='s'><x:v>0</x:v></x:c>"
        "<c r='AA3' t='inlineStr'><is><t>ID</t></is></c><c t='str'><v>Enabled</v></c></x:row>"
        "<row><c/><c t='s'><v>2</v></c><c r='AA4'><f>A1+1</f><v>2.0240001E7</v></c></row>"
        "<row><c r='B5' t='str'><v>Cy Old</v></c><c r='AB5' t='b'><v>0</v></c></row>"
        "<row><c r='B6' t='e'><v>#N/A</v></c><c r='XFD6'><v>1</v></c></row></x:sheetData>";
    assert_reads("山田 太郎#20240001", .file = zip_xlsx(sheet, strings, &arena));
    assert_reads("roster.bad_workbook", .file = zip_xlsx(sheet, "<sst/>", &arena));
    arena_free(&arena);
}

TEST(passes_over_a_million_empty_rows)
{
    Arena arena = {0};
    const char *content =
        "<table><table-row number-rows-repeated='1048000'>"
        "<table-cell number-columns-repeated='16384'/></table-row>" ODS_ROW("Bo<s/>Li") "</table>";
    assert_reads("Bo Li", .file = ods(content, &arena));
    arena_free(&arena);
}

TEST(refuses_past_each_limit)
{
    Arena arena = {0};
    const char *list = "<table>" ODS_ROW("Bo Li") "</table>"; /* four deep */
    assert_reads("Bo Li",
                 .file = ods(nest("<a>", list, "</a>", WORKBOOK_DEPTH_MAX - 5, &arena), &arena));
    assert_reads("roster.too_deep",
                 .file = ods(nest("<a>", list, "</a>", WORKBOOK_DEPTH_MAX - 4, &arena), &arena));
    assert_reads("Bo Li",
                 .file = ods(nest("<table/>", list, "", WORKBOOK_SHEETS_MAX - 1, &arena), &arena));
    assert_reads("roster.too_many_sheets",
                 .file = ods(nest("<table/>", list, "", WORKBOOK_SHEETS_MAX, &arena), &arena));
    assert_reads(
        "roster.unpacks_too_big",
        .file = zip_pack((ZipPart[]){{"content.xml", list, WORKBOOK_MAX_BYTES + 1}, {0}}, &arena));
    assert_reads("roster.bad_workbook",
                 .file = zip_pack((ZipPart[]){{"content.xml", list, 9}, {0}}, &arena));
    assert_reads("roster.too_many_rows",
                 .file = ods("<table><table-row number-rows-repeated='20001'><table-cell><p>Bo</p>"
                             "</table-cell></table-row></table>",
                             &arena));
    assert_reads("roster.unpacks_too_big",
                 .file = ods("<table><table-row number-rows-repeated='19000'>"
                             "<table-cell number-columns-repeated='999'><p>Bo</p></table-cell>"
                             "</table-row></table>",
                             &arena));
    arena_free(&arena);
}

TEST(refuses_what_is_no_workbook)
{
    Arena arena = {0};
    assert_reads(
        "roster.bad_workbook",
        .file = ods("<!DOCTYPE t [<!ENTITY b 'Bo'>]><table>" ODS_ROW("&b;") "</table>", &arena));
    assert_reads("roster.bad_workbook", .file = ods("<table>" ODS_ROW("Bo Li"), &arena));
    assert_reads("roster.bad_workbook", .file = ods("<text><p>Bo Li</p></text>", &arena));
    assert_reads("roster.bad_workbook",
                 .file = zip_pack((ZipPart[]){{"word/document.xml", "<a/>"}, {0}}, &arena));
    assert_reads("roster.empty", .file = ods("<table/>", &arena));
    arena_free(&arena);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_what_libreoffice_saves),
        cmocka_unit_test(reads_each_kind_of_xlsx_cell),
        cmocka_unit_test(passes_over_a_million_empty_rows),
        cmocka_unit_test(refuses_past_each_limit),
        cmocka_unit_test(refuses_what_is_no_workbook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
