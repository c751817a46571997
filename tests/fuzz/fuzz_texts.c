/* Names, lists of hands and stored settings. The input is read as each of them. */
#include "common/text/name.h"
#include "common/text/text.h"
#include "protocol/settings.h"
#include "tests/fuzz/fuzz.h"

static void check_is_clean(const char *name)
{
    char again[NAME_SIZE];
    assert(fuzz_is_safe(name));
    assert(name_clean(name, again) == NAME_OK && strcmp(name, again) == 0);
}

static void check_name(const char *text)
{
    char name[NAME_SIZE], numbered[NAME_SIZE];
    if (name_clean(text, name) != NAME_OK) {
        assert(name[0] == '\0');
        return;
    }
    check_is_clean(name);
    name_with_suffix(name, 12, numbered);
    check_is_clean(numbered);
    free(name_key(name));
}

static void check_line(const char *text)
{
    char clean[64], cut[64];
    assert(text_clean(text, clean, sizeof clean) == strlen(clean) && fuzz_is_safe(clean));
    assert(text_truncate(clean, 9, "…", cut, sizeof cut) <= 9 && fuzz_is_safe(cut));
}

static void check_refusal(const Phrase *why)
{
    char words[WORDS_TEXT_SIZE];
    assert(why->key != NULL && fuzz_is_safe(words_say(LANGUAGE_ENGLISH, why, words, sizeof words)));
}

/* A list that is accepted is stored as text that reads back as the same list. */
static void check_hands(const char *text, Edition edition)
{
    PackedHand hands[OWN_HANDS_MAX];
    Phrase why = {0};
    int count = hand_list_read(text, edition, hands, OWN_HANDS_MAX, &why);
    if (count < 0) {
        check_refusal(&why);
        return;
    }
    Arena arena = {0};
    const char *stored = hand_list_format(hands, count, &arena);
    assert(hand_list_read(stored, edition, hands, OWN_HANDS_MAX, &why) == count);
    assert(strcmp(stored, hand_list_format(hands, count, &arena)) == 0);
    arena_free(&arena);
}

static void check_topic(const char *text)
{
    Topic topic;
    Phrase why = {0};
    if (!topic_parse(NULL, text, NULL, &topic, &why))
        check_refusal(&why);
    if (!topic_parse(NULL, NULL, text, &topic, &why))
        check_refusal(&why);
}

static void check_settings(const char *text)
{
    Arena arena = {0};
    Settings settings = settings_from_text(text);
    const char *stored = settings_to_text(&settings, &arena);
    Settings loaded = settings_from_text(stored);
    assert(strcmp(stored, settings_to_text(&loaded, &arena)) == 0);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text((Bytes){data, size});
    check_name(text);
    check_line(text);
    for (Edition edition = 0; edition < EDITION_COUNT; edition++)
        check_hands(text, edition);
    check_topic(text);
    check_settings(text);
    free(text);
    return 0;
}
