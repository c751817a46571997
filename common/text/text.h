/* UTF-8 text that may come from anywhere: checking it, making it safe to show, and fitting it.
 * Each `size` counts the terminator and is at least 1. No output ends inside a character. */
#ifndef RACE24_COMMON_TEXT_TEXT_H
#define RACE24_COMMON_TEXT_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What text_decode gives for a byte that is not UTF-8. */
#define TEXT_BAD_BYTE (-1)

/* Reads one code point from `length` > 0 bytes, and returns how many it took: at least 1. */
size_t text_decode(const char *text, size_t length, int32_t *code);

/* Whether the bytes are well-formed UTF-8. A zero byte counts as well formed. */
bool text_is_utf8(const char *text, size_t length);

/* Unicode's White_Space. */
bool text_is_space(int32_t code);

/* A comma of any width, or the one of Chinese lists. */
static inline bool text_is_comma(int32_t code)
{
    return code == ',' || code == 0xFF0C || code == 0x3001;
}

/* Copies as much as fits, and returns the length. */
size_t text_copy(const char *text, char *out, size_t size);

/* Makes any bytes one line that is safe on a terminal: bad bytes become U+FFFD, tabs and line
 * breaks become spaces, and other controls and direction marks go. Returns the length. */
size_t text_clean(const char *text, char *out, size_t size);

/* The same, but it keeps these two marks, which hold mathematics in order among Arabic words. They
 * act as one unseen letter does, and can't turn the rest of a line round. */
size_t text_clean_to_show(const char *text, char *out, size_t size);
#define TEXT_LEFT_MARK "\xE2\x80\x8E"
#define TEXT_RIGHT_MARK "\xE2\x80\x8F"

#define TEXT_QUOTE_SIZE 76

/* The first 24 of `length` bytes, made clean, to quote in a refusal. Returns `out`. */
const char *text_quote(const char *text, size_t length, char out[TEXT_QUOTE_SIZE]);

/* The bytes in the first character as a reader counts them, marks and all; 0 at the end. */
size_t text_character_length(const char *text);

/* The columns that clean text takes on a terminal. */
int text_width(const char *text);

/* The bytes in the longest run of whole characters, from the start, within `columns`. */
size_t text_fit(const char *text, int columns);

/* Copies clean text into `columns`, ending it with `ellipsis` if it is cut. Returns its width. */
int text_truncate(const char *text, int columns, const char *ellipsis, char *out, size_t size);

#endif
