/* A screen as a grid of cells, and the bytes that turn one such screen into the next. Any text may
 * be drawn: it is made safe on its way into the cells, and what falls outside is cut off. */
#ifndef RACE24_CLIENT_TERMINAL_APP_VIEW_GRID_H
#define RACE24_CLIENT_TERMINAL_APP_VIEW_GRID_H

#include <stdint.h>

#include "client/terminal/app/view/style.h"
#include "common/base/memory.h"

enum { GRID_MAX_WIDTH = 500, GRID_MAX_HEIGHT = 200 };

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    char text[28]; /* one character; empty in the second cell of a wide one */
    Style style;
    int32_t target; /* what a click means, as the drawer chose; 0 for nothing */
} Cell;

/* All zeros is an empty grid. */
typedef struct {
    int width, height;
    Look look;
    Cell *cells;
    int cursor_x, cursor_y; /* negative: hidden */
} Grid;

typedef ARRAY(char) Output;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

/* Makes the grid blank, at this size. */
void grid_reset(Grid *grid, int width, int height, Look look);
void grid_free(Grid *grid);

/* Draws on the first row of `area`, with an ellipsis if it is cut. Returns the columns taken. */
int grid_text(Grid *grid, Rect area, Align align, Style style, const char *text);

/* Breaks the text into rows, between words where it can, and returns how many it drew. */
int grid_wrap(Grid *grid, Rect area, Align align, Style style, const char *text);

/* Fills an area with a character that is one column wide. */
void grid_fill(Grid *grid, Rect area, Style style, const char *character);
void grid_box(Grid *grid, Rect area, Style style, bool dashed);

void grid_set_target(Grid *grid, Rect area, int32_t target);
int32_t grid_target(const Grid *grid, int x, int y);

/* Appends what changes a terminal from `shown` to `grid`; everything if their sizes differ. */
void grid_diff(const Grid *shown, const Grid *grid, Output *out);

/* Layout by cutting: each takes up to `size` off one side of `area`, and returns that part. */
Rect rect_cut_top(Rect *area, int size);
Rect rect_cut_bottom(Rect *area, int size);
Rect rect_cut_left(Rect *area, int size);
Rect rect_cut_right(Rect *area, int size);

/* A part of at most this size, in the middle of `area`. */
Rect rect_centre(Rect area, int width, int height);

#endif
