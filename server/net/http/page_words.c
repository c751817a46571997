#include "server/net/http/page_words.h"

#include <string.h>

#include "common/text/json.h"
#include "common/text/plural.h"
#include "server/net/http/http.h"

typedef ARRAY(char) Text;

/* The language whose tag `text` begins with, or -1. */
static Language language_at(const char *text)
{
    size_t length = strcspn(text, "-_.,;& \t");
    for (Language language = 0; language < words_language_count(); language++) {
        const char *tag = words_language_tag(language);
        if (strlen(tag) == length && http_begins(text, tag))
            return language;
    }
    return -1;
}

/* An item's `q`, in thousandths. */
static int weight_at(const char *item)
{
    item += strcspn(item, ",;");
    if (*item != ';')
        return 1000;
    item += 1 + strspn(item + 1, " \t");
    if (!http_begins(item, "q=0"))
        return 1000;
    item += strlen("q=0");
    item += *item == '.';
    int weight = 0;
    for (int place = 100; place > 0 && *item >= '0' && *item <= '9'; place /= 10)
        weight += place * (*item++ - '0');
    return weight;
}

Language page_words_language(const char *query, const char *accepted)
{
    for (; *query; query += strcspn(query, "&"), query += *query == '&') {
        if (http_begins(query, "language=")) {
            Language language = language_at(query + strlen("language="));
            return language < 0 ? LANGUAGE_ENGLISH : language;
        }
    }
    Language best = LANGUAGE_ENGLISH;
    int best_weight = 0;
    while (accepted && *(accepted += strspn(accepted, ", \t"))) {
        Language language = language_at(accepted);
        if (language >= 0 && weight_at(accepted) > best_weight) {
            best = language;
            best_weight = weight_at(accepted);
        }
        accepted += strcspn(accepted, ",");
    }
    return best;
}

static void add(Text *json, const char *text)
{
    for (; *text; text++)
        ARRAY_PUSH(*json, *text);
}

static void add_string(Text *json, const char *text)
{
    char *quoted = json_quote(text);
    add(json, quoted);
    free(quoted);
}

static bool is_wanted(const char *key, const char *const *prefixes)
{
    if (strncmp(key, "language.", strlen("language.")) == 0)
        return true;
    for (; *prefixes; prefixes++)
        if (strncmp(key, *prefixes, strlen(*prefixes)) == 0)
            return true;
    return false;
}

static bool has_key(Language language, const char *key, size_t length)
{
    for (size_t i = 0; i < words_count(language); i++) {
        const char *own = words_entry(language, i).key;
        if (strncmp(own, key, length) == 0 && own[length] == '\0')
            return true;
    }
    return false;
}

/* A language with no singular has "KEY" alone, and must not get the English "KEY.one". */
static bool is_covered(Language language, const char *key)
{
    const char *suffix = plural_suffix_in(key);
    return has_key(language, key, strlen(key)) ||
           (suffix && has_key(language, key, (size_t)(suffix - key)));
}

static void add_entry(Text *json, WordsEntry entry)
{
    if (json->items[json->count - 1] != '{')
        add(json, ",");
    add_string(json, entry.key);
    add(json, ":");
    add_string(json, entry.text);
}

const char *page_words_json(Language language, const char *const *prefixes, Arena *arena)
{
    Text json = {0};
    add(&json, "{\"language\":");
    add_string(&json, words_language_tag(language));
    add(&json, ",\"languages\":{");
    for (Language each = 0; each < words_language_count(); each++)
        add_entry(&json, (WordsEntry){words_language_tag(each), words_get(each, "language.name")});
    add(&json, "},\"words\":{");
    for (size_t i = 0; i < words_count(language); i++)
        if (is_wanted(words_entry(language, i).key, prefixes))
            add_entry(&json, words_entry(language, i));
    for (size_t i = 0; language != LANGUAGE_ENGLISH && i < words_count(LANGUAGE_ENGLISH); i++) {
        WordsEntry english = words_entry(LANGUAGE_ENGLISH, i);
        if (is_wanted(english.key, prefixes) && !is_covered(language, english.key))
            add_entry(&json, english);
    }
    add(&json, "}}");
    ARRAY_PUSH(json, '\0');
    const char *kept = arena_copy_text(arena, json.items);
    free(json.items);
    return kept;
}
