/* Every text shown to pupils and teachers, looked up by key. The tables are built from lang/ at
 * compile time, so they cost nothing at start-up and every returned string lives for ever. */
#ifndef RACE24_COMMON_TEXT_WORDS_H
#define RACE24_COMMON_TEXT_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* From 0 to words_language_count() - 1. Any other value reads as English. */
typedef int Language;
#define LANGUAGE_ENGLISH 0

#define PHRASE_MAX_ARGS 4
#define PHRASE_ARG_SIZE 168  /* longer text is cut between characters */
#define WORDS_TEXT_SIZE 1024 /* room for any phrase once it is said */

/* Something to say, in no language yet. It is a plain value that owns its arguments; only `key`
 * must outlive it. All zeros says nothing. */
typedef struct {
    const char *key;
    char args[PHRASE_MAX_ARGS][PHRASE_ARG_SIZE];
    bool decimals;         /* a full stop in an argument is said as the language's decimal mark */
    const char *place_key; /* see phrase_place */
    int place;
} Phrase;

/* PHRASE(key, ...) makes a Phrase from up to four strings or integers:
 *     Phrase phrase = PHRASE("judge.correct", 24); */
#define PHRASE(...) \
    PHRASE_PICK(__VA_ARGS__, PHRASE_4, PHRASE_3, PHRASE_2, PHRASE_1, PHRASE_0, 0)(__VA_ARGS__)

/* Has the phrase said inside another, such as "Line {1}: {2}", with `place` as {1}. */
static inline void phrase_place(Phrase *phrase, const char *key, int place)
{
    phrase->place_key = key;
    phrase->place = place;
}

typedef struct {
    const char *key, *text;
} WordsEntry;

/* The language of a locale or tag such as "es_MX.UTF-8" or "zh-CN". English if unknown or NULL. */
Language words_language(const char *locale_or_tag);

int words_language_count(void);

/* "en", "es", "zh" */
const char *words_language_tag(Language language);

/* The language's own entries, in the order of their keys. */
size_t words_count(Language language);
WordsEntry words_entry(Language language, size_t index);

/* The text in `language`, failing that in English, and failing that `key` itself. */
const char *words_get(Language language, const char *key);

/* If `name` is one of the game's own team names, in any language, that team's name in `language`.
 * Otherwise `name` itself, which may be NULL. */
const char *words_team(Language language, const char *name);

/* Writes the phrase with {1} to {4} filled in, in the form that goes with the first (plural.h), and
 * returns `out`. What does not fit is cut between characters. */
const char *words_say(Language language, const Phrase *phrase, char *out, size_t size);

/* The rest is the machinery of PHRASE. */
typedef struct {
    const char *text; /* NULL: use `value` */
    int64_t value;
} PhraseArg;

Phrase phrase_make(const char *key, int count, const PhraseArg *args);

static inline PhraseArg phrase_arg_text(const char *text)
{
    return (PhraseArg){.text = text ? text : ""};
}

static inline PhraseArg phrase_arg_number(int64_t number)
{
    return (PhraseArg){.value = number};
}

/* clang-format off */
#define PHRASE_ARG(x) _Generic((x), char *: phrase_arg_text, const char *: phrase_arg_text, \
                               default: phrase_arg_number)(x)
/* clang-format on */
#define PHRASE_PICK(key, a, b, c, d, chosen, ...) chosen
#define PHRASE_OF(key, count, ...) phrase_make(key, count, (const PhraseArg[]){__VA_ARGS__})
#define PHRASE_0(key) phrase_make(key, 0, NULL)
#define PHRASE_1(key, a) PHRASE_OF(key, 1, PHRASE_ARG(a))
#define PHRASE_2(key, a, b) PHRASE_OF(key, 2, PHRASE_ARG(a), PHRASE_ARG(b))
#define PHRASE_3(key, a, b, c) PHRASE_OF(key, 3, PHRASE_ARG(a), PHRASE_ARG(b), PHRASE_ARG(c))
#define PHRASE_4(key, a, b, c, d) \
    PHRASE_OF(key, 4, PHRASE_ARG(a), PHRASE_ARG(b), PHRASE_ARG(c), PHRASE_ARG(d))

#endif
