#include "tests/test.h"

#include <string.h>

#include "common/base/memory.h"
#include "common/base/rng.h"
#include "common/text/name.h"
#include "common/text/text.h"

static void expect_clean(const char *raw, const char *expected)
{
    char name[NAME_SIZE];
    assert_int_equal(name_clean(raw, name), expected[0] != '\0' ? NAME_OK : NAME_EMPTY);
    assert_string_equal(name, expected);
}

TEST(names_in_any_script_are_kept)
{
    const char *names[] = {
        "O'Brien-Núñez",
        "李小龙",
        "Nguyễn Thị",
        "محمد",
        "علی\u200Cرضا",
        "שָׂרָה",
        "श्रीलक्ष्मी",
        "น้ำผึ้ง",
        "김민준",
        "ශ්\u200Dරී",
        "👩🏽\u200D🚀",
        "❤\uFE0F\u200D🔥",
        "葛\U000E0100",
        "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
        "<img src=x onerror=alert(1)>",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        expect_clean(names[i], names[i]);
}

TEST(what_hides_or_overdraws_is_dropped)
{
    expect_clean("  Ana \t\n\u00A0 Li\u3000", "Ana Li");
    expect_clean("Jose\u200B\u0301", "José");
    expect_clean("\x1B[31mAna\x07\xC2\x9B", "[31mAna");
    expect_clean("A\u200Dn\u00ADa\u200F\uFEFF\U000E0041", "Ana");
    expect_clean("\u0301x\u0336\u0336\u0336\u0336\u0336\u0336", "x\u0336\u0336\u0336\u0336");
    expect_clean("\u3164\u2800 \u200D\uFE0F\u115F", "");
    expect_clean(NULL, "");
}

TEST(limits_count_characters_and_bytes)
{
    char raw[512] = "";
    char name[NAME_SIZE];
    size_t length = 0;
    for (int count = 1; count <= NAME_MAX_CHARACTERS + 1; count++) {
        length += text_copy("李", raw + length, 4);
        assert_int_equal(name_clean(raw, name),
                         count <= NAME_MAX_CHARACTERS ? NAME_OK : NAME_TOO_LONG);
    }
    length = 0;
    for (int count = 0; count < 30; count++)
        length += text_copy("👩\u200D🚀", raw + length, 12);
    assert_int_equal(name_clean(raw, name), NAME_TOO_LONG);
    assert_int_equal(name_clean("Jos\xE9", name), NAME_NOT_UTF8);
    assert_string_equal(name_refusal(NAME_TOO_LONG).args[0], "80");
}

static bool same_key(const char *a, const char *b)
{
    char *first = name_key(a);
    char *second = name_key(b);
    bool same = strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}

TEST(keys_ignore_case_and_width_but_not_accents)
{
    assert_true(same_key("ＡＮＡ", "ana"));
    assert_true(same_key("Strauß", "STRAUSS"));
    assert_true(same_key("Ana\uFE0F", "Ana"));
    assert_false(same_key("José", "Jose"));
}

TEST(a_suffix_fits_within_the_limit)
{
    char name[NAME_SIZE];
    name_with_suffix("Ana", 2, name);
    assert_string_equal(name, "Ana 2");
#define FIRST_76 "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwx"
    name_with_suffix(FIRST_76 " lmn", 10, name);
    assert_string_equal(name, FIRST_76 " 10");
}

TEST(a_clean_name_stays_clean)
{
    const char *pieces[] = {"a",          "e",      " ",      "\u0301", "\u0344", "\u0323",
                            "\u200D",     "\u200B", "\uFE0F", "\x1B",   "李",     "🏴",
                            "\U000E0067", "\u1100", "\u1161", "\u0958", "\u0F73"};
    Rng rng;
    rng_seed_number(&rng, 5);
    for (int i = 0; i < 3000; i++) {
        char raw[512];
        size_t length = 0;
        for (uint64_t left = 1 + rng_below(&rng, 80); left > 0; left--)
            length += text_copy(pieces[rng_below(&rng, COUNT_OF(pieces))], raw + length, 5);
        char name[NAME_SIZE];
        if (name_clean(raw, name) != NAME_OK)
            continue;
        expect_clean(name, name);
        text_clean(name, raw, sizeof raw);
        assert_string_equal(raw, name);
        name_with_suffix(name, 1000, raw);
        expect_clean(raw, raw);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_in_any_script_are_kept),
        cmocka_unit_test(what_hides_or_overdraws_is_dropped),
        cmocka_unit_test(limits_count_characters_and_bytes),
        cmocka_unit_test(keys_ignore_case_and_width_but_not_accents),
        cmocka_unit_test(a_suffix_fits_within_the_limit),
        cmocka_unit_test(a_clean_name_stays_clean),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
