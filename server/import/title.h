/* Tells the lines above a list from its first pupil. */
#ifndef RACE24_SERVER_IMPORT_TITLE_H
#define RACE24_SERVER_IMPORT_TITLE_H

#include "server/import/grid.h"

/* Whether the text alone gives a title away: "Class 5B", "Teacher: Ms Day". */
bool title_reads_like_one(const char *cell, Arena *arena);

/* How many opening rows of a list without headings are titles. At least one row is left. */
size_t title_count(const Grid *grid, Arena *arena);

/* Whether the row stands out from those below it, though too little to be skipped. */
bool title_is_possible(const Grid *grid, size_t row, Arena *arena);

#endif
