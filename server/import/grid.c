#include "server/import/grid.h"

#include <string.h>

typedef struct {
    const char *at;
    char separator;
    int line;
    Arena *arena;
} Splitter;

static const char *skip_blanks(const char *at, char separator)
{
    while (*at != separator && (*at == ' ' || *at == '\t'))
        at++;
    return at;
}

static bool ends_cell(char c, char separator)
{
    return c == separator || c == '\n' || c == '\0';
}

/* The quote that closes a cell, or NULL if the next lone quote does not end it. */
static const char *closing_quote(const char *open, char separator)
{
    const char *quote = strchr(open + 1, '"');
    while (quote != NULL && quote[1] == '"')
        quote = strchr(quote + 2, '"');
    return quote != NULL && ends_cell(*skip_blanks(quote + 1, separator), separator) ? quote : NULL;
}

static const char *copy_cell(Splitter *splitter, const char *start, const char *end, bool quoted)
{
    for (const char *at = start; at < end; at++)
        splitter->line += *at == '\n';
    while (start < end && strchr(" \t\n", *start) != NULL)
        start++;
    while (start < end && strchr(" \t\n", end[-1]) != NULL)
        end--;
    if (start == end)
        return "";
    char *cell = arena_new(splitter->arena, (size_t)(end - start) + 1, 1);
    for (char *out = cell; start < end; start++) {
        *out++ = *start;
        start += quoted && *start == '"';
    }
    return cell;
}

/* Reads up to the cell's end. NULL if it opens a quote and never closes it. */
static const char *take_cell(Splitter *splitter)
{
    const char *start = skip_blanks(splitter->at, splitter->separator);
    const char *open = start + (start[0] == '=' && start[1] == '"'); /* Excel's ="007" */
    if (*open == '"') {
        const char *close = closing_quote(open, splitter->separator);
        if (close != NULL) {
            splitter->at = skip_blanks(close + 1, splitter->separator);
            return copy_cell(splitter, open + 1, close, true);
        }
        /* A second quote on the line makes it a nickname, as in "Bo" Li. */
        if (open[1 + strcspn(open + 1, "\"\n")] != '"')
            return NULL;
    }
    const char *end = start;
    while (!ends_cell(*end, splitter->separator))
        end++;
    splitter->at = end;
    if (end - start > 2 && *start == '\'' && end[-1] == '\'')
        return copy_cell(splitter, start + 1, end - 1, false);
    return copy_cell(splitter, start, end, false);
}

static bool take_row(Splitter *splitter, GridRow *row)
{
    const char *cells[ROSTER_COLUMNS_MAX];
    *row = (GridRow){.line = splitter->line};
    for (bool more = true; more;) {
        bool spaced = row->width > 0 && *splitter->at == ' ';
        const char *cell = take_cell(splitter);
        if (cell == NULL)
            return false;
        if (row->width < ROSTER_COLUMNS_MAX) {
            cells[row->width++] = cell;
            if (*cell != '\0') {
                row->count = row->width;
                row->filled++;
                row->spaced = spaced;
            }
        }
        more = *splitter->at != '\n' && *splitter->at != '\0';
        splitter->at += *splitter->at != '\0';
    }
    splitter->line++;
    if (row->count > 0)
        row->cells = memcpy(arena_new(splitter->arena, (size_t)row->count, sizeof *cells), cells,
                            (size_t)row->count * sizeof *cells);
    return true;
}

bool grid_split(const char *text, char separator, Arena *arena, Grid *grid, Phrase *why)
{
    if (grid_declared_separator(text) != 0)
        text += strcspn(text, "\n");
    size_t capacity = 1;
    for (const char *at = text; *at != '\0' && capacity < ROSTER_ROWS_MAX; at++)
        capacity += *at == '\n';
    *grid = (Grid){.rows = arena_new(arena, capacity, sizeof(GridRow)), .separator = separator};

    Splitter splitter = {text, separator, 1, arena};
    while (*splitter.at != '\0') {
        GridRow row;
        if (!take_row(&splitter, &row)) {
            *why = PHRASE("roster.open_quote", splitter.line);
            return false;
        }
        if (row.count > 0 && grid->count == capacity) {
            *why = PHRASE("roster.too_many_rows", ROSTER_ROWS_MAX);
            return false;
        }
        if (row.count > 0)
            grid->rows[grid->count++] = row;
    }
    return true;
}

const char *grid_cell(const GridRow *row, int column)
{
    return column >= 0 && column < row->count ? row->cells[column] : "";
}

const char *grid_first_filled(const GridRow *row)
{
    int column = 0;
    while (row->cells[column][0] == '\0')
        column++;
    return row->cells[column];
}

char grid_declared_separator(const char *text)
{
    text += *text == '"';
    bool declared = (strncmp(text, "sep=", 4) == 0 || strncmp(text, "SEP=", 4) == 0) &&
                    text[4] != '\0' && strchr(",;\t|:", text[4]) != NULL;
    return declared ? text[4] : '\0';
}
