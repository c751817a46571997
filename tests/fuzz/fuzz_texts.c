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

static void check_hands(const char *text)
{
    HandList list;
    Phrase why = {0};
    char printed[WORDS_TEXT_SIZE];
    if (!hand_list_parse(text, (HandListLimits){0, CARD_MAX, OWN_HANDS_MAX}, &list, &why)) {
        assert(list.count == 0 && why.key != NULL);
        assert(fuzz_is_safe(words_say(LANGUAGE_ENGLISH, &why, printed, sizeof printed)));
    }
    assert(list.count <= OWN_HANDS_MAX);
    for (size_t i = 0; i < list.count; i++) {
        Hand again;
        hand_format(&list.items[i], printed);
        assert(hand_parse(printed, &again) == HAND_OK && hand_same(&again, &list.items[i]));
        assert(hand_is_within(&again, 0, CARD_MAX));
    }
    free(list.items);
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
    check_hands(text);
    check_settings(text);
    free(text);
    return 0;
}
