#include "client/terminal/app/desk/scroll.h"

#include <string.h>

void scroll_write(void *context, Style style, const char *text)
{
    Scroll *scroll = context;
    if (scroll->lines.count == scroll->most) {
        free(scroll->lines.items[0].text);
        memmove(scroll->lines.items, scroll->lines.items + 1,
                --scroll->lines.count * sizeof(ScrollLine));
    }
    ARRAY_PUSH(scroll->lines, (ScrollLine){style, memory_copy_text(text)});
}

void scroll_clear(Scroll *scroll)
{
    while (scroll->lines.count > 0)
        free(scroll->lines.items[--scroll->lines.count].text);
}

void scroll_free(Scroll *scroll)
{
    scroll_clear(scroll);
    free(scroll->lines.items);
}

size_t scroll_draw(const Scroll *scroll, Grid *grid, Rect area, size_t first)
{
    for (; first < scroll->lines.count && area.height > 0; first++) {
        const ScrollLine *line = &scroll->lines.items[first];
        int rows = grid_wrap(grid, area, ALIGN_LEFT, line->style, line->text);
        rect_cut_top(&area, rows > 0 ? rows : 1);
    }
    return first;
}

void scroll_draw_end(const Scroll *scroll, Grid *grid, Rect area)
{
    for (size_t i = scroll->lines.count; i > 0 && area.height > 0; i--)
        grid_text(grid, rect_cut_bottom(&area, 1), ALIGN_LEFT, scroll->lines.items[i - 1].style,
                  scroll->lines.items[i - 1].text);
}
