#include "tests/test.h"

#include <string.h>

#include "common/text/plural.h"
#include "common/text/text.h"
#include "common/text/words.h"

TEST(a_locale_chooses_the_language)
{
    const char *cases[][2] = {{"es_MX.UTF-8", "es"}, {"zh-CN", "zh"}, {"ES", "es"},
                              {"es-419,en", "es"},   {"est", "en"},   {"C.UTF-8", "en"},
                              {"e", "en"},           {"", "en"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_string_equal(words_language_tag(words_language(cases[i][0])), cases[i][1]);
    assert_int_equal(words_language(NULL), LANGUAGE_ENGLISH);
    assert_string_equal(words_language_tag(-1), "en");
}

static void expect(const char *tag, Phrase phrase, size_t size, const char *expected)
{
    char text[WORDS_TEXT_SIZE];
    assert_string_equal(words_say(words_language(tag), &phrase, text, size), expected);
}

TEST(phrases_are_filled_in)
{
    const char *half = "49/2";
    expect("en", PHRASE("judge.wrong_value", half), 99, "That makes 49/2");
    expect("es", PHRASE("judge.wrong_value", -3), 99, "Eso da -3");
    expect("en", PHRASE("slip.brackets", 1), 99, "1 pupil needed brackets");
    expect("en", PHRASE("slip.brackets", 11), 99, "11 pupils needed brackets");
    expect("zh", PHRASE("slip.brackets", 1), 99, "1 名学生需要加括号");
    expect("zh", PHRASE("slip.brackets", 1), 8, "1 名");
    expect("en", PHRASE("{4}{3}{2}{1} {5} {", "{2}%s", 2, "", 4), 99, "42{2}%s {5} {");
    expect("en", (Phrase){0}, 99, "");
}

TEST(each_rule_picks_the_form_for_a_number)
{
    static const char *const cases[][4] = {
        /* in English, French and Arabic */
        {"0", "", ".one", ".zero"}, {"1", ".one", ".one", ".one"}, {"-1", ".one", ".one", ".one"},
        {"1.5", "", ".one", ""},    {"2", "", "", ".two"},         {"3", "", "", ".few"},
        {"10", "", "", ".few"},     {"11", "", "", ".many"},       {"99", "", "", ".many"},
        {"100", "", "", ""},        {"102", "", "", ""},           {"103", "", "", ".few"},
        {"1/2", "", "", ""},        {"1 2 3", "", "", ""},         {"", "", "", ""},
    };
    static const char *const rules[] = {"english", "french", "arabic"};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        for (size_t rule = 0; rule < 3; rule++)
            assert_string_equal(plural_suffix(rules[rule], cases[i][0]), cases[i][1 + rule]);
}

/* A bit for each of {1} to {9}. */
static unsigned placeholders(const char *text)
{
    unsigned found = 0;
    for (; (text = strchr(text, '{')); text++)
        if (text[1] >= '1' && text[1] <= '9' && text[2] == '}')
            found |= 1U << (text[1] - '1');
    return found;
}

static const char *own_text(Language language, const char *key)
{
    for (size_t i = 0; i < words_count(language); i++)
        if (strcmp(words_entry(language, i).key, key) == 0)
            return words_entry(language, i).text;
    return NULL;
}

/* The forms for some numbers are each language's own choice, and may spell out the number. */
static const char *fault_in(Language language, WordsEntry entry)
{
    char key[128];
    text_copy(entry.key, key, sizeof key);
    const char *suffix = plural_suffix_in(key);
    bool singular =
        suffix != NULL && (strcmp(suffix, ".one") == 0 || !own_text(LANGUAGE_ENGLISH, key));
    if (singular)
        key[suffix - key] = '\0';
    const char *english = words_get(LANGUAGE_ENGLISH, key);
    if (english == key)
        return "is not an English key";
    if ((placeholders(entry.text) | singular) != (placeholders(english) | singular))
        return "has other placeholders than the English";
    if (entry.text[0] == '\0' || !text_is_utf8(entry.text, strlen(entry.text)))
        return "is empty, or not UTF-8";
    if (strlen(entry.text) >= WORDS_TEXT_SIZE)
        return "is too long";
    if (words_get(language, entry.key) != entry.text)
        return "can't be looked up";
    return NULL;
}

TEST(every_language_matches_the_english)
{
    assert_true(words_language_count() >= 3);
    int faults = 0;
    for (Language language = 0; language < words_language_count(); language++) {
        const char *tag = words_language_tag(language);
        for (size_t i = 0; i < words_count(language); i++) {
            const char *fault = fault_in(language, words_entry(language, i));
            if (fault) {
                print_error("%s: %s %s\n", tag, words_entry(language, i).key, fault);
                faults++;
            }
        }
        for (size_t i = 0; i < words_count(LANGUAGE_ENGLISH); i++) {
            const char *key = words_entry(LANGUAGE_ENGLISH, i).key;
            const char *last_part = strrchr(key, '.');
            if (!(last_part && strcmp(last_part, ".one") == 0) && !own_text(language, key)) {
                print_error("%s: %s is missing\n", tag, key);
                faults++;
            }
        }
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_locale_chooses_the_language),
        cmocka_unit_test(phrases_are_filled_in),
        cmocka_unit_test(each_rule_picks_the_form_for_a_number),
        cmocka_unit_test(every_language_matches_the_english),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
