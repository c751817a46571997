/* Looking up texts, and filling in their arguments. */
#include "common/text/words.h"

#include <assert.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/number.h"
#include "common/text/plural.h"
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

const char *words_team(Language language, const char *name)
{
    static const char *const keys[] = {"team.1", "team.2", "team.3", "team.4",
                                       "team.5", "team.6", "team.7", "team.8"};
    for (size_t i = 0; name != NULL && i < COUNT_OF(keys); i++)
        for (Language other = 0; other < words_table_count; other++)
            if (strcmp(words_get(other, keys[i]), name) == 0)
                return words_get(language, keys[i]);
    return name;
}

static const char *pattern_of(Language language, const Phrase *phrase)
{
    if (!phrase->key)
        return "";
    /* A language with no singular keeps its own plural, and doesn't borrow the English. */
    Language own = find(language, phrase->key) ? language : LANGUAGE_ENGLISH;
    const char *suffix = plural_suffix(words_get(own, "language.plurals"), phrase->args[0]);
    char key[KEY_SIZE];
    size_t length = text_copy(phrase->key, key, sizeof key - sizeof ".many");
    text_copy(suffix, key + length, sizeof ".many");
    const char *form = *suffix != '\0' ? find(own, key) : NULL;
    return form ? form : words_get(own, phrase->key);
}

/* How a language wants its arguments written. */
typedef struct {
    char decimal_mark;
    bool right_to_left;
} Script;

/* Among words that run from right to left, 7-3 would show as 3-7. A whole number is safe, and so
 * is text with Hebrew or Arabic letters, whose first bytes these are. */
static bool needs_marks(const char *arg)
{
    return arg[strspn(arg, "0123456789")] != '\0' && !strpbrk(arg, "\xD6\xD7\xD8\xD9\xDA\xDB");
}

/* Marks, unlike isolates, work in old browsers and in most terminals that reorder text at all. */
static void write_arg(const char *arg, Script script, char *out, size_t size)
{
    bool marked = script.right_to_left && needs_marks(arg);
    size_t length = text_copy(marked ? TEXT_LEFT_MARK : "", out, size);
    length += text_copy(arg, out + length, size - length);
    text_copy(marked ? TEXT_LEFT_MARK TEXT_RIGHT_MARK : "", out + length, size - length);
    for (char *stop = out; (stop = strchr(stop, '.')); stop++)
        *stop = script.decimal_mark;
}

/* Writes `pattern` with {1} to {4} filled in. */
static void fill(const char *pattern, const char *const args[PHRASE_MAX_ARGS], Script script,
                 char *out, size_t size)
{
    size_t length = 0;
    out[0] = '\0';
    while (*pattern != '\0') {
        char arg[WORDS_TEXT_SIZE];
        bool is_arg = pattern[0] == '{' && pattern[1] >= '1' &&
                      pattern[1] < '1' + PHRASE_MAX_ARGS && pattern[2] == '}';
        if (is_arg)
            write_arg(args[pattern[1] - '1'], script, arg, sizeof arg);
        size_t wanted = is_arg ? strlen(arg) : 1 + strcspn(pattern + 1, "{");
        size_t room = size - length;
        length +=
            text_copy(is_arg ? arg : pattern, out + length, wanted < room ? wanted + 1 : room);
        if (wanted >= room)
            break;
        pattern += is_arg ? 3 : wanted;
    }
}

const char *words_say(Language language, const Phrase *phrase, char *out, size_t size)
{
    const char *args[] = {phrase->args[0], phrase->args[1], phrase->args[2], phrase->args[3]};
    Script script = {*(phrase->decimals ? words_get(language, "maths.decimal_mark") : "."),
                     strcmp(words_get(language, "language.direction"), "rtl") == 0};
    if (!phrase->place_key) {
        fill(pattern_of(language, phrase), args, script, out, size);
        return out;
    }
    char place[NUMBER_TEXT_SIZE];
    char inner[WORDS_TEXT_SIZE];
    number_format(phrase->place, place);
    fill(pattern_of(language, phrase), args, script, inner, sizeof inner);
    fill(words_get(language, phrase->place_key), (const char *[]){place, inner, "", ""},
         (Script){.decimal_mark = '.'}, out, size);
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
