/* The grid of cells. This is the only way onto the full screen, so it is here that a server's text
 * loses its control characters. */
#include "client/terminal/app/view/grid.h"

#include <stdio.h>
#include <string.h>

#include "common/text/text.h"

enum { TEXT_SIZE = 2048 };

static int clamp(int value, int least, int most)
{
    return value > most ? (most > least ? most : least) : value < least ? least : value;
}

void grid_reset(Grid *grid, int width, int height, Look look)
{
    free(grid->cells);
    *grid = (Grid){
        clamp(width, 1, GRID_MAX_WIDTH), clamp(height, 1, GRID_MAX_HEIGHT), look, NULL, -1, -1};
    grid->cells = memory_new((size_t)grid->width * (size_t)grid->height, sizeof(Cell));
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->cells[i].text[0] = ' ';
}

void grid_free(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

static Cell *cell_at(const Grid *grid, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < grid->width && y < grid->height;
    return inside ? &grid->cells[y * grid->width + x] : NULL;
}

/* Writes one cell. Half of a wide character cannot be shown, so its other half goes too. */
static void put(Grid *grid, int x, int y, Style style, const char *character)
{
    Cell *cell = cell_at(grid, x, y);
    Cell *next = cell_at(grid, x + 1, y);
    if (!cell)
        return;
    if (!cell->text[0] && character[0])
        text_copy(" ", cell[-1].text, sizeof cell->text);
    if (next && !next->text[0])
        text_copy(" ", next->text, sizeof next->text);
    text_copy(character, cell->text, sizeof cell->text);
    cell->style = style;
}

/* A mark of direction takes no room, so it goes out with the character before it. */
static void add_mark(Cell *cell, const char *mark)
{
    bool is_mark = strcmp(mark, TEXT_LEFT_MARK) == 0 || strcmp(mark, TEXT_RIGHT_MARK) == 0;
    size_t length = cell && is_mark ? strlen(cell->text) : 0;
    if (length > 0)
        text_copy(mark, cell->text + length, sizeof cell->text - length);
}

int grid_text(Grid *grid, Rect area, Align align, Style style, const char *text)
{
    if (area.width <= 0 || area.height <= 0)
        return 0;
    char clean[TEXT_SIZE], fitted[TEXT_SIZE];
    text_clean_to_show(text, clean, sizeof clean);
    int width = text_truncate(clean, area.width, "…", fitted, sizeof fitted);
    if (!grid->look.utf8)
        style_to_ascii(fitted, clean, sizeof clean);
    int x =
        area.x + (align == ALIGN_LEFT ? 0 : (area.width - width) / (align == ALIGN_RIGHT ? 1 : 2));
    const char *rest = grid->look.utf8 ? fitted : clean;
    for (size_t length; (length = text_character_length(rest)) > 0; rest += length) {
        char character[sizeof grid->cells->text];
        text_copy(rest, character, length < sizeof character ? length + 1 : sizeof character);
        int columns = clamp(text_width(character), 0, 2);
        if (columns > 0 && x >= 0 && x + columns <= grid->width) {
            put(grid, x, area.y, style, character);
            if (columns == 2)
                put(grid, x + 1, area.y, style, "");
        } else if (columns == 0 && x > area.x) {
            add_mark(cell_at(grid, x - 1, area.y), character);
        }
        x += columns;
    }
    return width;
}

/* The bytes of clean text that go on a row. Chinese has no spaces, and may break anywhere. */
static size_t row_length(const char *text, int width)
{
    size_t length = text_fit(text, width);
    if (!text[length])
        return length;
    for (size_t space = length; space > length / 2; space--)
        if (text[space] == ' ')
            return space;
    return length;
}

int grid_wrap(Grid *grid, Rect area, Align align, Style style, const char *text)
{
    char clean[TEXT_SIZE], row[TEXT_SIZE];
    text_clean_to_show(text, clean, sizeof clean);
    int rows = 0;
    for (const char *rest = clean; *rest && area.height > 0; rows++) {
        size_t length = area.height == 1 ? strlen(rest) : row_length(rest, area.width);
        text_copy(rest, row, length + 1);
        grid_text(grid, rect_cut_top(&area, 1), align, style, row);
        rest += length + strspn(rest + length, " ");
    }
    return rows;
}

void grid_fill(Grid *grid, Rect area, Style style, const char *character)
{
    char ascii[2];
    style_to_ascii(character, ascii, sizeof ascii);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            put(grid, x, y, style, grid->look.utf8 ? character : ascii);
}

void grid_box(Grid *grid, Rect area, Style style, bool dashed)
{
    Rect top = rect_cut_top(&area, 1), bottom = rect_cut_bottom(&area, 1);
    grid_fill(grid, rect_cut_left(&top, 1), style, "╭");
    grid_fill(grid, rect_cut_right(&top, 1), style, "╮");
    grid_fill(grid, rect_cut_left(&bottom, 1), style, "╰");
    grid_fill(grid, rect_cut_right(&bottom, 1), style, "╯");
    grid_fill(grid, top, style, dashed ? "┄" : "─");
    grid_fill(grid, bottom, style, dashed ? "┄" : "─");
    grid_fill(grid, rect_cut_left(&area, 1), style, dashed ? "┆" : "│");
    grid_fill(grid, rect_cut_right(&area, 1), style, dashed ? "┆" : "│");
}

void grid_set_target(Grid *grid, Rect area, int32_t target)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (cell_at(grid, x, y))
                cell_at(grid, x, y)->target = target;
}

int32_t grid_target(const Grid *grid, int x, int y)
{
    const Cell *cell = cell_at(grid, x, y);
    return cell ? cell->target : 0;
}

static void append(Output *out, const char *text)
{
    while (*text)
        ARRAY_PUSH(*out, *text++);
}

static void move_to(Output *out, int x, int y)
{
    char sequence[32];
    snprintf(sequence, sizeof sequence, "\x1b[%d;%dH", y + 1, x + 1);
    append(out, sequence);
}

static bool is_same(const Cell *a, const Cell *b)
{
    return a->style == b->style && strcmp(a->text, b->text) == 0;
}

/* Draws a row from its first changed cell to its last. `old` is NULL on a cleared screen. */
static void diff_row(const Cell *old, const Grid *grid, int y, Output *out)
{
    static const Cell blank = {.text = " "};
    const Cell *row = cell_at(grid, 0, y);
    int first = 0, end = grid->width;
    while (first < end && is_same(&row[first], old ? &old[first] : &blank))
        first++;
    while (end > first && is_same(&row[end - 1], old ? &old[end - 1] : &blank))
        end--;
    for (int x = first; x < end; x++) {
        /* Terminals disagree on the width of emoji, so the place is given again after one. */
        if (x == first || !row[x - 1].text[0])
            move_to(out, x, y);
        if (x == first || row[x].style != row[x - 1].style)
            append(out, style_sequence(row[x].style, grid->look.colour));
        append(out, row[x].text);
    }
}

void grid_diff(const Grid *shown, const Grid *grid, Output *out)
{
    size_t start = out->count;
    append(out, "\x1b[?25l");
    size_t idle = out->count;
    bool fresh = shown->width != grid->width || shown->height != grid->height;
    if (fresh)
        append(out, "\x1b[0m\x1b[2J");
    for (int y = 0; y < grid->height; y++)
        diff_row(fresh ? NULL : cell_at(shown, 0, y), grid, y, out);
    if (out->count == idle && shown->cursor_x == grid->cursor_x &&
        shown->cursor_y == grid->cursor_y) {
        out->count = start;
    } else if (cell_at(grid, grid->cursor_x, grid->cursor_y)) {
        move_to(out, grid->cursor_x, grid->cursor_y);
        append(out, "\x1b[?25h");
    }
}

Rect rect_cut_top(Rect *area, int size)
{
    Rect part = {area->x, area->y, area->width, clamp(size, 0, area->height)};
    area->y += part.height;
    area->height -= part.height;
    return part;
}

Rect rect_cut_bottom(Rect *area, int size)
{
    size = clamp(size, 0, area->height);
    area->height -= size;
    return (Rect){area->x, area->y + area->height, area->width, size};
}

Rect rect_cut_left(Rect *area, int size)
{
    Rect part = {area->x, area->y, clamp(size, 0, area->width), area->height};
    area->x += part.width;
    area->width -= part.width;
    return part;
}

Rect rect_cut_right(Rect *area, int size)
{
    size = clamp(size, 0, area->width);
    area->width -= size;
    return (Rect){area->x + area->width, area->y, size, area->height};
}

Rect rect_centre(Rect area, int width, int height)
{
    width = clamp(width, 0, area.width);
    height = clamp(height, 0, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}
