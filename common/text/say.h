/* Phrases as text that a reply can point to. */
#ifndef RACE24_COMMON_TEXT_SAY_H
#define RACE24_COMMON_TEXT_SAY_H

#include "common/base/memory.h"
#include "common/text/words.h"

static inline const char *say(Arena *arena, Language language, Phrase phrase)
{
    char text[WORDS_TEXT_SIZE];
    return arena_copy_text(arena, words_say(language, &phrase, text, sizeof text));
}

#endif
