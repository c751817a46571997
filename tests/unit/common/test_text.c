#include "tests/test.h"

#include "common/text/text.h"

static void expect_clean(const char *text, size_t size, const char *expected)
{
    char out[64];
    text_clean(text, out, size);
    assert_string_equal(out, expected);
}

TEST(cleaning_leaves_nothing_that_a_terminal_obeys)
{
    expect_clean("a\x1B[2J\x07\x7F\xC2\x9B!", 64, "a[2J!");
    expect_clean("a\tb\r\nc\u2028d", 64, "a b  c d");
    expect_clean("a\u200F\u061Cz", 64, "az");
    expect_clean("\x9B\xE4\xB8", 64, "\uFFFD\uFFFD\uFFFD");
    expect_clean("李小龙", 9, "李小");
    expect_clean("李", 1, "");
}

TEST(only_well_formed_utf8_passes)
{
    assert_true(text_is_utf8("é\0😀", 7));
    assert_false(text_is_utf8("\xC0\xAF", 2));         /* overlong */
    assert_false(text_is_utf8("\xED\xA0\x80", 3));     /* a surrogate */
    assert_false(text_is_utf8("\xF4\x90\x80\x80", 4)); /* beyond U+10FFFF */
    assert_false(text_is_utf8("李", 2));
}

TEST(width_is_in_columns)
{
    assert_int_equal(text_width("Zoe\u0308"), 3);
    assert_int_equal(text_width("李a"), 3);
    assert_int_equal(text_width("👩\u200D🚀"), 2);
    assert_int_equal(text_width("🇲🇽🇨🇳"), 4);
    assert_int_equal(text_width("❤\uFE0F"), 2);
}

static void expect_truncated(const char *text, int columns, const char *expected)
{
    char out[64];
    assert_int_equal(text_truncate(text, columns, "…", out, sizeof out), text_width(expected));
    assert_string_equal(out, expected);
}

TEST(truncation_keeps_characters_whole)
{
    expect_truncated("Maria", 5, "Maria");
    expect_truncated("Maria", 4, "Mar…");
    expect_truncated("李小龙", 4, "李…");
    expect_truncated("e\u0301e\u0301e\u0301", 2, "e\u0301…");
    expect_truncated("Maria", 0, "");
    char out[5];
    assert_int_equal(text_copy("李小", out, sizeof out), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaning_leaves_nothing_that_a_terminal_obeys),
        cmocka_unit_test(only_well_formed_utf8_passes),
        cmocka_unit_test(width_is_in_columns),
        cmocka_unit_test(truncation_keeps_characters_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
