#include "server/import/grid.h"

#include <string.h>

#include "common/text/text.h"

const char *grid_make_cell(const char *text, size_t length, Arena *arena)
{
    char cell[ROSTER_CELL_MAX_BYTES + 1];
    size_t used = 0, kept = 0;
    for (size_t at = 0, size; at < length; at += size) {
        int32_t code;
        size = text_decode(text + at, length - at, &code);
        if (used + size > ROSTER_CELL_MAX_BYTES)
            break;
        if (!text_is_space(code)) {
            memcpy(cell + used, text + at, size);
            kept = used += size;
        } else if (used > 0 && used == kept) {
            cell[used++] = ' ';
        }
    }
    cell[kept] = '\0';
    return kept > 0 ? arena_copy_text(arena, cell) : "";
}

void grid_add_cell(GridBuilder *builder, const char *cell)
{
    GridRow *row = &builder->row;
    if (row->width == ROSTER_COLUMNS_MAX)
        return;
    builder->cells[row->width++] = cell;
    if (*cell != '\0') {
        row->count = row->width;
        row->filled++;
    }
}

bool grid_end_row(GridBuilder *builder, int line, int times)
{
    Grid *grid = &builder->grid;
    GridRow row = builder->row;
    builder->row = (GridRow){0};
    if (row.count == 0)
        return true;
    size_t needed = grid->count + (size_t)times, size = (size_t)row.count * sizeof *row.cells;
    if (needed > ROSTER_ROWS_MAX)
        return false;
    if (needed > grid->capacity) {
        GridRow *rows = arena_new(builder->arena, grid->capacity = 2 * needed, sizeof *rows);
        grid->rows = grid->count > 0 ? memcpy(rows, grid->rows, grid->count * sizeof *rows) : rows;
    }
    row.cells = memcpy(arena_new(builder->arena, size, 1), builder->cells, size);
    for (row.line = line; grid->count < needed; row.line++)
        grid->rows[grid->count++] = row;
    return true;
}

const char *grid_cell(const GridRow *row, int column)
{
    return column >= 1 && column <= row->count ? row->cells[column - 1] : "";
}

const char *grid_first_filled(const GridRow *row)
{
    const char **cell = row->cells;
    while (**cell == '\0')
        cell++;
    return *cell;
}
