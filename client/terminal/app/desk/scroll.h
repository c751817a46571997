/* Printed lines that are kept to be drawn, since a full screen has no scrollback. */
#ifndef RACE24_CLIENT_TERMINAL_APP_DESK_SCROLL_H
#define RACE24_CLIENT_TERMINAL_APP_DESK_SCROLL_H

#include "client/terminal/app/view/grid.h"

typedef struct {
    Style style;
    char *text;
} ScrollLine;

/* All zeros but `most` is empty. It owns its texts, and drops the oldest beyond `most`. */
typedef struct {
    ARRAY(ScrollLine) lines;
    size_t most;
} Scroll;

/* A Printer's `write`, whose context is a Scroll. */
void scroll_write(void *context, Style style, const char *text);

void scroll_clear(Scroll *scroll);
void scroll_free(Scroll *scroll);

/* Draws the lines from `first` on, wrapped. Returns the first that did not fit. */
size_t scroll_draw(const Scroll *scroll, Grid *grid, Rect area, size_t first);

/* Draws as many of the last lines as fit, one to a row. */
void scroll_draw_end(const Scroll *scroll, Grid *grid, Rect area);

#endif
