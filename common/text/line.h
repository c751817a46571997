/* A line of text as a plain value, so that sentences can be put together without buffers. What
 * does not fit is cut between characters. */
#ifndef RACE24_COMMON_TEXT_LINE_H
#define RACE24_COMMON_TEXT_LINE_H

#include "common/text/words.h"

typedef struct {
    char text[WORDS_TEXT_SIZE];
} Line;

/* SAY(language, key, arguments...) is a PHRASE in that language. */
#define SAY(language, ...) line_say(language, PHRASE(__VA_ARGS__))

Line line_say(Language language, Phrase phrase);

/* NULL is empty. */
Line line_of(const char *text);

Line line_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Appends `text`, after `separator` unless the line is empty. NULL and "" add nothing. */
void line_add(Line *line, const char *separator, const char *text);

/* If the line starts with one of the spellings, as in "give up|g", in any case and as a whole
 * word, gives what follows it; otherwise NULL. The first that fits counts. */
const char *line_after(const char *line, const char *spellings);

/* Whether a word from the wire, which may be absent, is this one. */
bool word_is(const char *word, const char *wanted);

#endif
