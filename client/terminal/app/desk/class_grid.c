#include "client/terminal/app/desk/class_grid.h"

#include <inttypes.h>

#include "client/terminal/app/host/lists.h"
#include "client/terminal/app/view/widgets.h"
#include "common/base/bounds.h"

enum { COLUMN_WIDTH = 39, WIDE_WIDTH = 60 };

/* In a narrow column a sign stands for the status, so that colour is never the only signal. */
static const char *status_sign(const SeatRow *row)
{
    return word_is(row->status, "solved")  ? "✅"
           : word_is(row->status, "stuck") ? "!!"
           : report_is_present(row)        ? ""
                                           : "--";
}

static void draw_seat(const Host *host, Grid *grid, Rect area, const SeatRow *row)
{
    Style style = report_style(row);
    bool wide = area.width >= WIDE_WIDTH;
    Line status = report_status(host->language, row);
    Line details = report_details(host->language, row);
    rect_cut_right(&area, 1);
    grid_text(grid, rect_cut_left(&area, wide ? 5 : 0), ALIGN_RIGHT, STYLE_DIM,
              line_format("%" PRId64 " ", row->player).text);
    grid_text(grid, rect_cut_left(&area, 3), ALIGN_LEFT, style, status_sign(row));
    grid_text(grid, rect_cut_left(&area, wide ? 18 : 14), ALIGN_LEFT, style, row->name);
    grid_text(grid, rect_cut_left(&area, 6), ALIGN_RIGHT, style,
              line_format("%" PRId64 " ", row->score).text);
    if (wide)
        grid_text(grid, rect_cut_left(&area, 13), ALIGN_CENTRE, style, status.text);
    grid_text(grid, area, ALIGN_LEFT, style,
              wide || row->last_result || row->faces.count ? details.text : status.text);
}

static int urgency(const SeatRow *row)
{
    return word_is(row->status, "stuck") ? 0 : report_is_present(row) ? 1 : 2;
}

static int by_urgency(const void *a, const void *b)
{
    const SeatRow *first = *(const SeatRow *const *)a, *second = *(const SeatRow *const *)b;
    int order = order_of(urgency(first), urgency(second));
    return order != 0 ? order : order_of(first->player, second->player);
}

void class_grid_draw(const Host *host, Grid *grid, Rect area, int *scroll)
{
    int count = (int)host->seats.count;
    if (count == 0 || area.height < 1)
        return;
    const SeatRow **seats = memory_new((size_t)count, sizeof(const SeatRow *));
    for (int i = 0; i < count; i++)
        seats[i] = &host->seats.items[i];
    qsort((void *)seats, (size_t)count, sizeof(const SeatRow *), by_urgency);

    int wanted = (count + area.height - 1) / area.height;
    int columns = (int)most_of(1, least_of(wanted, area.width / COLUMN_WIDTH));
    int rows = (count + columns - 1) / columns;
    Rect foot = rect_cut_bottom(&area, rows > area.height && area.height > 1);
    *scroll = (int)most_of(0, least_of(*scroll, rows - area.height));
    /* Row by row, so that the stuck are all at the top. */
    int at = *scroll * columns;
    while (at < count && area.height > 0) {
        Rect row = rect_cut_top(&area, 1);
        for (int column = 0; column < columns && at < count; column++)
            draw_seat(host, grid, rect_cut_left(&row, area.width / columns), seats[at++]);
    }
    grid_text(grid, foot, ALIGN_RIGHT, STYLE_DIM,
              line_format("↑↓ %d–%d/%d", *scroll * columns + 1, at, count).text);
    free((void *)seats);
}
