#include "client/terminal/app/host/live.h"

#include <inttypes.h>

#include "client/terminal/app/host/commands.h"
#include "client/terminal/app/host/lists.h"
#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/widgets.h"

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
    grid_text(grid, rect_cut_left(&area, wide ? 5 : 0), ALIGN_RIGHT, STYLE_DIM,
              line_format("%" PRId64 " ", row->player).text);
    grid_text(grid, rect_cut_left(&area, 3), ALIGN_LEFT, style, status_sign(row));
    grid_text(grid, rect_cut_left(&area, wide ? 18 : 15), ALIGN_LEFT, style, row->name);
    grid_text(grid, rect_cut_left(&area, 6), ALIGN_RIGHT, style,
              line_format("%" PRId64 " ", row->score).text);
    if (wide)
        grid_text(grid, rect_cut_left(&area, 13), ALIGN_CENTRE, style, status.text);
    grid_text(grid, area, ALIGN_LEFT, style, wide || row->last_result ? details.text : status.text);
}

static void draw_seats(const Host *host, Grid *grid, Rect area, int *scroll)
{
    int count = (int)host->seats.count, most = area.width / COLUMN_WIDTH;
    int columns = area.height > 0 ? (count + area.height - 1) / area.height : 1;
    columns = columns > most ? most : columns;
    columns = columns < 1 ? 1 : columns;
    int rows = (count + columns - 1) / columns;
    *scroll = *scroll > rows - area.height ? rows - area.height : *scroll;
    *scroll = *scroll < 0 ? 0 : *scroll;
    for (int column = 0, width = area.width / columns; column < columns; column++) {
        Rect list = rect_cut_left(&area, width);
        for (int row = *scroll; row < rows && column * rows + row < count && list.height > 0; row++)
            draw_seat(host, grid, rect_cut_top(&list, 1), &host->seats.items[column * rows + row]);
    }
}

void host_draw_grid(const Host *host, Grid *grid, int *scroll, int64_t now)
{
    Rect area = {0, 0, grid->width, grid->height};
    Rect bar = rect_cut_top(&area, 1);
    grid_fill(grid, bar, STYLE_BAR, " ");
    grid_text(grid, rect_cut_left(&bar, 8), ALIGN_LEFT, STYLE_BRAND, " Race24 ");
    bar = rect_centre(bar, bar.width - 2, 1);
    const State *state = &host->room.state;
    widget_row(grid, &bar, STYLE_BAR, host_summary(host, now).text,
               state->table == 0 ? describe_task(host->language, state, state->cards, state->faces,
                                                 SOME_INT(state->target))
                                       .text
                                 : "");
    for (size_t i = 0; i < host->console.warnings.count; i++)
        widget_paragraph(grid, &area, ALIGN_LEFT, STYLE_BAD, host->console.warnings.items[i]);
    if (host->console.outage)
        widget_paragraph(
            grid, &area, ALIGN_LEFT, STYLE_WARM,
            SAY(host->language, "term.host.outage", host->console.outage->dropped).text);
    rect_cut_top(&area, 1);
    grid_text(grid, rect_cut_bottom(&area, 1), ALIGN_CENTRE, STYLE_DIM,
              SAY(host->language, "term.host.grid_keys", host_usual_command(host)).text);
    draw_seats(host, grid, area, scroll);
}
