#include "server/import/vocabulary.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "common/base/memory.h"
#include "common/text/text.h"

static const char *const lists[] = {
#define WORDS(KIND, words) [WORD_##KIND] = (words),
#include "server/import/vocabulary.def"
#undef WORDS
};

enum { TEXT_MAX_BYTES = 120, WORDS_MAX = 12, WORD_SIZE = 4 * TEXT_MAX_BYTES, DOTLESS_I = 0x131 };

typedef struct {
    char text[WORD_SIZE + WORDS_MAX + 4]; /* the words, each with its terminator */
    const char *items[WORDS_MAX];
    int count;
} Words;

/* Splits at punctuation and inside camelCase, and drops what is in brackets. A long text has no
 * words: it is prose. */
static void fold(const char *text, Words *words)
{
    uint8_t *plain = NULL;
    utf8proc_ssize_t length = (utf8proc_ssize_t)strlen(text);
    length = utf8proc_map((const uint8_t *)text, length <= TEXT_MAX_BYTES ? length : 0, &plain,
                          UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_STRIPMARK);
    bool in_word = false, after_lower = false, in_brackets = false;
    *words = (Words){0};
    for (utf8proc_ssize_t at = 0, used = 0; at < length && used < WORD_SIZE;) {
        int32_t code;
        at += utf8proc_iterate(plain + at, length - at, &code);
        utf8proc_category_t category = utf8proc_category(code);
        in_brackets = code == '(' || code == '[' || (in_brackets && code != ')' && code != ']');
        bool kept = !in_brackets &&
                    (category == UTF8PROC_CATEGORY_ND ||
                     (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO));
        if (in_word && (!kept || (after_lower && category == UTF8PROC_CATEGORY_LU))) {
            in_word = false;
            used++;
        }
        after_lower = category == UTF8PROC_CATEGORY_LL;
        if (!kept || (!in_word && words->count == WORDS_MAX))
            continue;
        if (!in_word)
            words->items[words->count++] = words->text + used;
        in_word = true;
        used += utf8proc_encode_char(code == DOTLESS_I ? 'i' : utf8proc_tolower(code),
                                     (uint8_t *)words->text + used);
    }
    free(plain);
}

static const char *join(const Words *words, int from, int to, char out[WORD_SIZE])
{
    size_t used = 0;
    out[0] = '\0';
    for (int i = from; i < to; i++)
        used += text_copy(words->items[i], out + used, WORD_SIZE - used);
    return out;
}

static bool listed(WordKind kind, const char *word)
{
    char padded[WORD_SIZE + 2];
    snprintf(padded, sizeof padded, " %s ", word);
    return strstr(lists[kind], padded) != NULL;
}

static WordKind look_up(const char *word, bool of_pupils)
{
    if (of_pupils && (*word == '\0' || listed(WORD_NUMBER, word)))
        return *word == '\0' ? WORD_WHOLE : WORD_ID;
    for (WordKind heading = WORD_GIVEN; heading <= WORD_OTHER; heading++)
        if (listed(heading, word))
            return heading;
    return WORD_UNKNOWN;
}

WordKind vocabulary_heading(const char *cell)
{
    Words words;
    fold(cell, &words);
    int count = 0;
    bool of_pupils = false;
    for (int i = 0; i < words.count; i++) {
        if (listed(WORD_PUPIL, words.items[i]))
            of_pupils = true;
        else if (!listed(i == 0 ? WORD_OPENER : WORD_JOINER, words.items[i]))
            words.items[count++] = words.items[i];
    }
    char word[WORD_SIZE], half[WORD_SIZE];
    WordKind heading = look_up(join(&words, 0, count, word), of_pupils);
    for (int split = 1; split < count && heading == WORD_UNKNOWN; split++) {
        WordKind first = look_up(join(&words, 0, split, half), false);
        WordKind second = look_up(join(&words, split, count, half), false);
        if (first != second && heading_holds_names(first) && heading_holds_names(second))
            return first == WORD_FAMILY || second == WORD_GIVEN ? WORD_FAMILY_GIVEN
                                                                : WORD_GIVEN_FAMILY;
    }
    /* Compounds such as "Schülername". */
    for (const char *at = lists[WORD_PUPIL] + 1; *at != '\0' && heading == WORD_UNKNOWN; at++) {
        size_t length = strcspn(at, " ");
        if (strncmp(word, at, length) == 0)
            heading = look_up(word + length, true);
        at += length;
    }
    return heading;
}

bool vocabulary_is(WordKind kind, const char *text)
{
    Words words;
    char word[WORD_SIZE];
    fold(text, &words);
    return listed(kind, join(&words, 0, words.count, word));
}

bool vocabulary_has(WordKind kind, const char *text)
{
    Words words;
    fold(text, &words);
    for (int i = 0; i < words.count; i++) {
        if (listed(kind, words.items[i]))
            return true;
        for (const char *end = words.items[i]; kind == WORD_TITLE && *end != '\0'; end++)
            if ((unsigned char)*end >= 0xE0 && listed(WORD_TITLE_END, end))
                return true;
    }
    return false;
}

bool vocabulary_is_also_name(const char *cell)
{
    Words words;
    fold(cell, &words);
    if (words.count == 2 && strchr(cell, ' ') != NULL) /* "Student A", but not "Alumno/a" */
        return strlen(words.items[1]) == 1 && strchr(cell, '/') == NULL && words.items[1][0] >= 'a';
    return words.count == 1 && listed(WORD_ALSO_NAME, words.items[0]);
}
