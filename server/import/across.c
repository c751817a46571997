#include "server/import/across.h"

#include <string.h>

#include "server/import/person.h"
#include "server/import/vocabulary.h"

/* Two cells on a line may be one pupil's given and family names, so a list needs more. */
enum { NAMES_MIN = 3 };

typedef ARRAY(GridRow) GridRows;

static void add_row(GridRows *rows, const char *start, size_t length, int line, Arena *arena)
{
    const char **cell = arena_new(arena, 1, sizeof *cell);
    *cell = memcpy(arena_new(arena, length + 1, 1), start, length);
    ARRAY_PUSH(*rows, (GridRow){.cells = cell, .count = 1, .width = 1, .filled = 1, .line = line});
}

static void replace_rows(Grid *grid, const GridRows *rows, Arena *arena)
{
    grid->rows = memcpy(arena_new(arena, rows->count, sizeof(GridRow)), rows->items,
                        rows->count * sizeof(GridRow));
    grid->count = rows->count;
}

bool across_turn_row(Grid *grid, size_t row, Arena *arena)
{
    const GridRow *last = &grid->rows[row];
    if (row + 1 != grid->count || last->count < NAMES_MIN)
        return false;
    for (int i = 0; i < last->count; i++)
        if (!person_is_wordy(last->cells[i]) || vocabulary_is_suffix(last->cells[i]))
            return false;
    GridRows rows = {0};
    for (size_t i = 0; i < row; i++)
        ARRAY_PUSH(rows, grid->rows[i]);
    for (int i = 0; i < last->count; i++)
        add_row(&rows, last->cells[i], strlen(last->cells[i]), last->line, arena);
    replace_rows(grid, &rows, arena);
    free(rows.items);
    return true;
}

/* Bo Li <b@example.org>; "Ruiz, Ana" <a@example.org> */
static bool add_recipients(GridRows *rows, const GridRow *line, Arena *arena)
{
    size_t before = rows->count;
    for (const char *at = line->cells[0]; *at != '\0'; at += strspn(at, " ,;")) {
        size_t length = strcspn(at, ">");
        if (at[length++] != '>' || rows->count > ROSTER_ROWS_MAX)
            return false;
        add_row(rows, at, length, line->line, arena);
        if (!person_shape(rows->items[rows->count - 1].cells[0]).address)
            return false;
        at += length;
    }
    return rows->count > before + 1;
}

/* The length of the space or Chinese comma at the front, or 0. */
static size_t gap_length(const char *text)
{
    static const char *const gaps[] = {" ", "、", "，", "；"};
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        if (strncmp(text, gaps[i], strlen(gaps[i])) == 0)
            return strlen(gaps[i]);
    return 0;
}

static bool add_eastern_names(GridRows *rows, const GridRow *line, size_t least, Arena *arena)
{
    size_t before = rows->count;
    for (const char *at = line->cells[0]; *at != '\0'; at += gap_length(at)) {
        const char *start = at;
        while (*at != '\0' && gap_length(at) == 0)
            at++;
        if (at == start)
            continue;
        add_row(rows, start, (size_t)(at - start), line->line, arena);
        const char *name = rows->items[rows->count - 1].cells[0];
        Shape shape = person_shape(name);
        if (!shape.eastern || shape.letters < 2 || shape.digits > 0 ||
            strpbrk(name, ",;\t") != NULL || vocabulary_heading(name) != HEADING_UNKNOWN ||
            rows->count > ROSTER_ROWS_MAX)
            return false;
    }
    return rows->count >= before + least;
}

bool across_turn_lines(Grid *grid, Arena *arena)
{
    GridRows rows = {0};
    bool turned = false;
    for (const GridRow *line = grid->rows; line < grid->rows + grid->count; line++) {
        size_t before = rows.count;
        bool added = add_recipients(&rows, line, arena);
        if (!added) {
            rows.count = before;
            added = add_eastern_names(&rows, line, turned ? 1 : NAMES_MIN, arena);
        }
        if (!added) {
            rows.count = before;
            ARRAY_PUSH(rows, *line);
        }
        turned |= added;
    }
    if (turned)
        replace_rows(grid, &rows, arena);
    free(rows.items);
    return turned;
}
