/* Text as rows of cells, by the rules of CSV and as leniently as is safe. */
#ifndef RACE24_SERVER_IMPORT_GRID_H
#define RACE24_SERVER_IMPORT_GRID_H

#include "common/base/memory.h"
#include "common/text/words.h"
#include "server/limits.h"

enum {
    NO_COLUMN = -1,
    NO_SEPARATOR = '\n', /* each line is one cell */
};

typedef struct {
    const char **cells; /* trimmed and unquoted, up to the last that is not empty */
    int count;
    int width;   /* with the empty cells at the end */
    int filled;  /* at least 1 */
    bool spaced; /* a space follows the last separator that text follows, as in prose */
    int line;    /* from 1 */
} GridRow;

typedef struct {
    GridRow *rows;
    size_t count;
    char separator;
} Grid;

/* Leaves out empty rows. Fails on a quote that never closes, and on too many rows. */
bool grid_split(const char *text, char separator, Arena *arena, Grid *grid, Phrase *why);

/* "" for a column that the row lacks, or NO_COLUMN. */
const char *grid_cell(const GridRow *row, int column);

const char *grid_first_filled(const GridRow *row);

/* The separator that Excel's opening line `sep=;` declares, or 0. grid_split skips that line. */
char grid_declared_separator(const char *text);

#endif
