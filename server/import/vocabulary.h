/* Looks a cell up in vocabulary.def. Case, accents, spacing and punctuation never matter. */
#ifndef RACE24_SERVER_IMPORT_VOCABULARY_H
#define RACE24_SERVER_IMPORT_VOCABULARY_H

#include <stdbool.h>

typedef enum {
    WORD_UNKNOWN,
#define WORDS(KIND, words) WORD_##KIND,
#include "server/import/vocabulary.def"
#undef WORDS
} WordKind;

/* One of the kinds up to WORD_OTHER. */
WordKind vocabulary_heading(const char *cell);

static inline bool heading_holds_names(WordKind heading)
{
    return heading >= WORD_GIVEN && heading <= WORD_FAMILY_GIVEN;
}

/* Whether the whole text is of that kind, and whether any of its words is. */
bool vocabulary_is(WordKind kind, const char *text);
bool vocabulary_has(WordKind kind, const char *text);

/* Whether a heading could as well be a pupil: Mark, Student A, or Zak, which is Czech for one. */
bool vocabulary_is_also_name(const char *cell);

#endif
