#include "server/import/title.h"

#include <string.h>

#include "server/import/person.h"
#include "server/import/vocabulary.h"

/* Fewer rows than PATTERN_ROWS show no pattern for a title to break. */
enum { SAMPLE_ROWS = 64, PATTERN_ROWS = 3 };

/* How many of the sampled rows are of each kind. */
typedef struct {
    int rows, titled, tabular, numbered, turned, one_word, capitals, after_gap;
} Census;

bool title_reads_like_one(const char *cell, Arena *arena)
{
    const char *text = person_trim(cell, arena);
    return text[0] == '#' || text[0] == '`' || strchr(text, ':') != NULL ||
           person_shape(text).digits > 0 || vocabulary_has_title_word(text);
}

static Census census_of(const Grid *grid, size_t from, size_t most_rows, Arena *arena)
{
    Census census = {0};
    for (size_t i = from; i < grid->count && i < from + most_rows; i++) {
        const GridRow *row = &grid->rows[i];
        const char *cell = grid_first_filled(row);
        Shape shape = person_shape(cell);
        census.rows++;
        census.titled += title_reads_like_one(cell, arena);
        census.tabular += row->filled > 1 && !row->spaced;
        census.numbered += person_is_numbered(cell);
        census.turned += (row->filled > 1 && row->spaced) || strchr(cell, ',') != NULL;
        census.one_word += row->filled == 1 && shape.words == 1;
        census.capitals += shape.capitals;
        census.after_gap += i > 0 && row->line > row[-1].line + 1;
    }
    return census;
}

static bool is_ruled_line(const GridRow *row)
{
    const char *cell = grid_first_filled(row);
    return strlen(cell) >= 3 && cell[strspn(cell, "-=_*~")] == '\0';
}

static bool is_title(const Grid *grid, size_t index, const Census *pupils, Arena *arena)
{
    const GridRow *row = &grid->rows[index];
    Census own = census_of(grid, index, 1, arena);
    if (own.titled > 0 && 2 * pupils->titled <= pupils->rows)
        return true;
    if (row->filled > 1)
        return false;
    return pupils->tabular == pupils->rows ||
           (own.titled > 0 && 2 * pupils->tabular > pupils->rows) ||
           (pupils->numbered == pupils->rows && pupils->rows > 1 && own.numbered == 0) ||
           is_ruled_line(row) || (is_ruled_line(row + 1) && index == 0);
}

/* A title is an opening row that differs from those of the lower half. */
size_t title_count(const Grid *grid, Arena *arena)
{
    Census pupils = census_of(grid, grid->count / 2, SAMPLE_ROWS, arena);
    size_t count = 0;
    while (count + 1 < grid->count && is_title(grid, count, &pupils, arena))
        count++;
    return count;
}

bool title_is_possible(const Grid *grid, size_t row, Arena *arena)
{
    Census own = census_of(grid, row, 1, arena), next = census_of(grid, row + 1, 1, arena);
    Census below = census_of(grid, row + 1, SAMPLE_ROWS, arena);
    if (grid->rows[row].filled > 1 || below.rows < PATTERN_ROWS)
        return false;
    return (next.after_gap > 0 && below.after_gap == 1) ||
           (own.one_word > 0 && below.one_word == 0) || (own.capitals > 0 && below.capitals == 0) ||
           (own.turned == 0 && below.turned == below.rows);
}
