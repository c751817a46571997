/* The tables that cmake/EmbedWords.cmake generates, for words.c alone. They hold offsets, because
 * the loader would have to adjust every pointer each time that a program starts. */
#ifndef RACE24_COMMON_TEXT_WORDS_TABLE_H
#define RACE24_COMMON_TEXT_WORDS_TABLE_H

#include <stdint.h>

/* A language's run of words_table_offsets, which is sorted by key. */
typedef struct {
    char tag[16];
    uint32_t first, count;
} WordsTable;

/* Each entry is a terminated key, then its terminated text. */
extern const unsigned char words_table_pool[];
extern const uint32_t words_table_offsets[];

/* English comes first. */
extern const WordsTable words_tables[];
extern const int words_table_count;

#endif
