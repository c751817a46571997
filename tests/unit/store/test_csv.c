#include "tests/test.h"

#include <stdio.h>
#include <string.h>

#include "server/store/reports/csv.h"

static void assert_cell(char separator, const char *text, const char *expected)
{
    Csv csv = csv_start(separator);
    csv_text(&csv, text);
    ARRAY_PUSH(csv.bytes, '\0');
    assert_string_equal(csv.bytes.items + 3, expected);
    free(csv.bytes.items);
}

TEST(leaves_ordinary_text_plain)
{
    static const char *const texts[] = {"Zoë Müller", "O'Neil", "Ana 2",      "May", "Marco 2",
                                        "5B",         "5A",     "李波",       "E",   "Jo-Ann",
                                        "24",         "0",      "True Smith", "😀",   ""};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_cell(',', texts[i], texts[i]);
}

TEST(leaves_sums_and_products_plain)
{
    static const char *const texts[] = {"(1+2+3)*4", "12+12+1-1", "8 ÷ (3 − 8 ÷ 3)", "4×6",
                                        "8/3 + 1"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_cell(',', texts[i], texts[i]);
}

TEST(guards_what_a_spreadsheet_would_convert)
{
    static const char *const texts[] = {
        "=1+1",     "+x",    "-x",           "@SUM(A1)",  " =1",    "＝1+1",  "8/3",
        "-8/3",     "8-3-1", "(1)",          "8/(3-8/3)", "1+",     "(+1)",   "1e+5",
        "10:30+01", "=2*3",  "-1+2",         "3 3 8 8",   "1:30",   "50%",    "1.5",
        "007",      "1e5",   "5 pm",         "5 A",       "Jan 2",  "2 März", "3月4日",
        "１/２",    "€5",    "123456789012", "TRUE",      "falsch", "#N/A",   "'Ana"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char expected[32];
        snprintf(expected, sizeof expected, "'%s", texts[i]);
        assert_cell(',', texts[i], expected);
    }
}

TEST(quotes_every_separator)
{
    assert_cell(',', "Li, Bo", "\"Li, Bo\"");
    assert_cell(',', "Bo \"Ace\"", "\"Bo \"\"Ace\"\"\"");
    assert_cell(';', "a\nb;c", "\"a\nb;c\"");
    assert_cell(',', "=a,b", "\"'=a,b\"");
    assert_cell(',', "a;=1+1", "\"a;'=1+1\"");
}

TEST(writes_a_byte_order_mark_and_crlf)
{
    Csv csv = csv_start(csv_separator("semicolon"));
    csv_text(&csv, NULL);
    csv_number(&csv, -20);
    csv_end_row(&csv);
    csv_text(&csv, "é");
    csv_end_row(&csv);
    ARRAY_PUSH(csv.bytes, '\0');
    assert_string_equal(csv.bytes.items, "\xEF\xBB\xBF;-20\r\né\r\n");
    free(csv.bytes.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(leaves_ordinary_text_plain),
        cmocka_unit_test(leaves_sums_and_products_plain),
        cmocka_unit_test(guards_what_a_spreadsheet_would_convert),
        cmocka_unit_test(quotes_every_separator),
        cmocka_unit_test(writes_a_byte_order_mark_and_crlf),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
