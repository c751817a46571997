/* Looking up texts, and filling in their arguments. */
#include "common/text/words.h"

#include <assert.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"
#include "common/text/words_table.h"

enum { KEY_SIZE = 128 };

static const WordsTable *table_of(Language language)
{
    return &words_tables[language >= 0 && language < words_table_count ? language : 0];
}

static int fold(char letter)
{
    if (letter == '_')
        return '-';
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* The length of `tag` if `locale` starts with the whole of it, or 0. */
static size_t matched_length(const char *locale, const char *tag)
{
    size_t length = 0;
    for (; tag[length] != '\0'; length++)
        if (fold(locale[length]) != fold(tag[length]))
            return 0;
    int next = fold(locale[length]);
    return next >= 'a' && next <= 'z' ? 0 : length;
}

Language words_language(const char *locale_or_tag)
{
    /* The longest match, so that a table for "pt-BR" would be preferred to one for "pt". */
    Language best = LANGUAGE_ENGLISH;
    size_t longest = 0;
    for (Language language = 0; locale_or_tag && language < words_table_count; language++) {
        size_t length = matched_length(locale_or_tag, words_tables[language].tag);
        if (length > longest) {
            longest = length;
            best = language;
        }
    }
    return best;
}

int words_language_count(void)
{
    return words_table_count;
}

const char *words_language_tag(Language language)
{
    return table_of(language)->tag;
}

size_t words_count(Language language)
{
    return table_of(language)->count;
}

WordsEntry words_entry(Language language, size_t index)
{
    const WordsTable *table = table_of(language);
    assert(index < table->count);
    const char *key = (const char *)words_table_pool + words_table_offsets[table->first + index];
    return (WordsEntry){key, key + strlen(key) + 1};
}

static const char *find(Language language, const char *key)
{
    size_t low = 0;
    size_t high = words_count(language);
    while (low < high) {
        size_t middle = (low + high) / 2;
        WordsEntry entry = words_entry(language, middle);
        int order = strcmp(key, entry.key);
        if (order == 0)
            return entry.text;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return NULL;
}

const char *words_get(Language language, const char *key)
{
    const char *text = find(language, key);
    if (!text)
        text = find(LANGUAGE_ENGLISH, key);
    return text ? text : key;
}

static const char *pattern_of(Language language, const Phrase *phrase)
{
    if (!phrase->key)
        return "";
    if (strcmp(phrase->args[0], "1") == 0) {
        char key[KEY_SIZE];
        size_t length = text_copy(phrase->key, key, sizeof key - sizeof ".one");
        memcpy(key + length, ".one", sizeof ".one");
        /* A language with no singular keeps its own plural, and doesn't borrow the English. */
        const char *singular = find(find(language, phrase->key) ? language : LANGUAGE_ENGLISH, key);
        if (singular)
            return singular;
    }
    return words_get(language, phrase->key);
}

/* Writes `pattern` with {1} to {4} filled in, and `mark` for each full stop in those. */
static void fill(const char *pattern, const char *const args[PHRASE_MAX_ARGS], char mark, char *out,
                 size_t size)
{
    size_t length = 0;
    out[0] = '\0';
    while (*pattern != '\0') {
        bool is_arg = pattern[0] == '{' && pattern[1] >= '1' &&
                      pattern[1] < '1' + PHRASE_MAX_ARGS && pattern[2] == '}';
        const char *piece = is_arg ? args[pattern[1] - '1'] : pattern;
        size_t wanted = is_arg ? strlen(piece) : 1 + strcspn(pattern + 1, "{");
        size_t room = size - length;
        char *stop = out + length;
        length += text_copy(piece, out + length, wanted < room ? wanted + 1 : room);
        while (is_arg && mark != '.' && (stop = strchr(stop, '.')))
            *stop++ = mark;
        if (wanted >= room)
            break;
        pattern += is_arg ? 3 : wanted;
    }
}

const char *words_say(Language language, const Phrase *phrase, char *out, size_t size)
{
    const char *args[] = {phrase->args[0], phrase->args[1], phrase->args[2], phrase->args[3]};
    char mark = *(phrase->decimals ? words_get(language, "maths.decimal_mark") : ".");
    if (!phrase->place_key) {
        fill(pattern_of(language, phrase), args, mark, out, size);
        return out;
    }
    char place[NUMBER_TEXT_SIZE];
    char inner[WORDS_TEXT_SIZE];
    number_format(phrase->place, place);
    fill(pattern_of(language, phrase), args, mark, inner, sizeof inner);
    fill(words_get(language, phrase->place_key), (const char *[]){place, inner, "", ""}, '.', out,
         size);
    return out;
}

Phrase phrase_make(const char *key, int count, const PhraseArg *args)
{
    assert(count <= PHRASE_MAX_ARGS);
    Phrase phrase = {.key = key};
    for (int i = 0; i < count; i++) {
        if (args[i].text)
            text_copy(args[i].text, phrase.args[i], PHRASE_ARG_SIZE);
        else
            number_format(args[i].value, phrase.args[i]);
    }
    return phrase;
}
