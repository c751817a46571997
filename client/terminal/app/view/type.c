#include "client/terminal/app/view/type.h"

#include <string.h>

#include "common/text/text.h"

enum { MEDIUM_HEIGHT = 3 };

/* clang-format off */
static const char *const large_digits[TYPE_LARGE_HEIGHT][10] = {
    {"▄████▄", " ▄██  ", "▄████▄", "▄████▄", "██  ██", "██████", "▄████▄", "██████", "▄████▄", "▄████▄"},
    {"██  ██", "▀▀██  ", "▀▀  ██", "▀▀  ██", "██  ██", "██    ", "██    ", "    ██", "██  ██", "██  ██"},
    {"██  ██", "  ██  ", " ▄▄██▀", "  ███ ", "██████", "█████▄", "█████▄", "  ▄██ ", " ████ ", "▀█████"},
    {"██  ██", "  ██  ", "██▀   ", "▄▄  ██", "    ██", "▄▄  ██", "██  ██", "  ██  ", "██  ██", "    ██"},
    {"▀████▀", "██████", "██████", "▀████▀", "    ██", "▀████▀", "▀████▀", "  ██  ", "▀████▀", "▀████▀"},
};
static const char *const medium_digits[MEDIUM_HEIGHT][10] = {
    {"█▀█", "▄█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█"},
    {"█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█"},
    {"▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀"},
};
/* clang-format on */

const char *type_block(bool upper, bool lower)
{
    return upper ? (lower ? "█" : "▀") : lower ? "▄" : " ";
}

Line type_true_minus(const char *face)
{
    return face[0] == '-' ? line_format("−%s", face + 1) : line_of(face);
}

static int scale_of(TypeSize size)
{
    return size > TYPE_LARGE ? size - TYPE_LARGE + 1 : 1;
}

/* Before scaling. */
static int rows_of(TypeSize size)
{
    return size >= TYPE_LARGE ? TYPE_LARGE_HEIGHT : size == TYPE_MEDIUM ? MEDIUM_HEIGHT : 1;
}

static const char *mark_row(char mark, int row, int rows)
{
    if (mark == '-')
        return row == rows / 2 ? "▀▀" : "  ";
    if (mark == ':')
        return rows > MEDIUM_HEIGHT ? (row % 2 ? "██" : "  ") : row < rows - 1 ? "▄" : " ";
    return row < rows - 1 ? " " : mark == '.' ? "▀" : "▞";
}

/* One row of a number, before scaling. */
static Line number_row(const char *number, TypeSize size, int row)
{
    if (size == TYPE_ORDINARY)
        return type_true_minus(number);
    Line line = {""};
    for (; *number; number++)
        line_add(&line, " ",
                 *number < '0' || *number > '9'
                     ? mark_row(*number, row, rows_of(size))
                     : (size >= TYPE_LARGE ? large_digits : medium_digits)[row][*number - '0']);
    return line;
}

static int number_width(const char *number, TypeSize size)
{
    return text_width(number_row(number, size, 0).text) * scale_of(size);
}

/* Each half of a cell becomes a square of `scale` halves a side. */
static void draw_scaled(Grid *grid, Rect area, Style style, const char *row, int scale)
{
    for (size_t length; (length = text_character_length(row)) > 0; row += length) {
        bool full = strncmp(row, "█", length) == 0;
        bool halves[] = {full || strncmp(row, "▀", length) == 0,
                         *row != ' ' && strncmp(row, "▀", length) != 0};
        Rect column = rect_cut_left(&area, scale);
        for (int half = 0; half < 2 * scale; half += 2)
            grid_fill(grid, rect_cut_top(&column, 1), style,
                      type_block(halves[half / scale], halves[(half + 1) / scale]));
    }
}

static void draw_number(Grid *grid, Rect area, Style style, const char *number, TypeSize size)
{
    int scale = scale_of(size);
    area = rect_centre(area, number_width(number, size), rows_of(size) * scale);
    for (int row = 0; row < rows_of(size); row++) {
        Line text = number_row(number, size, row);
        if (scale > 1)
            draw_scaled(grid, rect_cut_top(&area, scale), style, text.text, scale);
        else
            grid_text(grid, rect_cut_top(&area, 1), ALIGN_LEFT, style, text.text);
    }
}

static Line numerator(const char *face)
{
    return line_format("%.*s", (int)strcspn(face, "/"), face);
}

/* A fraction's bar reaches past its numbers. */
static Rect measure(const char *face, TypeSize size)
{
    const char *bar = strchr(face, '/');
    int width = number_width(numerator(face).text, size), height = rows_of(size) * scale_of(size);
    if (!bar)
        return (Rect){0, 0, width, height};
    int below = number_width(bar + 1, size);
    return (Rect){0, 0, (width > below ? width : below) + 2, 2 * height + 1};
}

static bool fits(Look look, Rect room, const char *face, TypeSize size)
{
    /* The medium type and the small marks need half blocks to be read. */
    if (!look.utf8 && (size == TYPE_MEDIUM || face[strspn(face, "0123456789:")]))
        return false;
    Rect needed = measure(face, size);
    int margin = strchr(face, '/') ? 2 : 0;
    return needed.width <= room.width && needed.height + margin <= room.height;
}

TypeSize type_choose(Look look, Rect room, const Line *faces, int count)
{
    for (TypeSize size = TYPE_LARGEST; size > TYPE_ORDINARY; size--) {
        int fitting = 0;
        while (fitting < count && fits(look, room, faces[fitting].text, size))
            fitting++;
        if (fitting == count)
            return size;
    }
    return TYPE_ORDINARY;
}

void type_draw(Grid *grid, Rect area, Style style, const char *face, TypeSize size)
{
    const char *bar = strchr(face, '/');
    Rect needed = measure(face, size);
    if (!bar || area.height < needed.height) {
        draw_number(grid, area, style, face, size);
        return;
    }
    area = rect_centre(area, needed.width, needed.height);
    draw_number(grid, rect_cut_top(&area, needed.height / 2), style, numerator(face).text, size);
    grid_fill(grid, rect_cut_top(&area, 1), style, size == TYPE_ORDINARY ? "─" : "━");
    draw_number(grid, area, style, bar + 1, size);
}

void type_fill(Grid *grid, Rect area, Style style, Line face)
{
    type_draw(grid, area, style, face.text, type_choose(grid->look, area, &face, 1));
}
