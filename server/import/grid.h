/* Rows of cells, from text or from a sheet. Columns count from 1, as they do for the teacher. */
#ifndef RACE24_SERVER_IMPORT_GRID_H
#define RACE24_SERVER_IMPORT_GRID_H

#include <stdbool.h>

#include "common/base/memory.h"
#include "server/limits.h"

enum { NO_COLUMN = 0 };

typedef struct {
    const char **cells; /* up to the last that is not empty */
    int count;
    int width;   /* with the empty cells at the end */
    int filled;  /* at least 1 */
    bool spaced; /* a space follows its last separator, as in prose */
    int line;    /* from 1 */
} GridRow;

typedef struct {
    GridRow *rows; /* none is empty */
    size_t count, capacity;
    char separator; /* 0 for whole lines, and for a sheet */
} Grid;

/* A grid, and the row that is being added to it. All but `arena` starts as zeros. */
typedef struct {
    Arena *arena;
    Grid grid;
    GridRow row;
    const char *cells[ROSTER_COLUMNS_MAX];
} GridBuilder;

/* UTF-8 as a cell: on one line, trimmed, and cut at ROSTER_CELL_MAX_BYTES. */
const char *grid_make_cell(const char *text, size_t length, Arena *arena);

/* Puts a cell after the row's last. One past ROSTER_COLUMNS_MAX is dropped. */
void grid_add_cell(GridBuilder *builder, const char *cell);

/* Adds the row, unless it is empty, `times` times from `line` on. False past ROSTER_ROWS_MAX. */
bool grid_end_row(GridBuilder *builder, int line, int times);

/* "" for a column that the row lacks, or NO_COLUMN. */
const char *grid_cell(const GridRow *row, int column);

const char *grid_first_filled(const GridRow *row);

#endif
