#include "client/terminal/app/projector/lobby.h"

#include <inttypes.h>
#include <string.h>

#include "client/terminal/app/model/destination.h"
#include "client/terminal/app/view/type.h"
#include "common/text/text.h"

enum { QUIET_ZONE = 4, QR_MOST_MODULES = 177, WORDS_LEAST_WIDTH = 36 };

Line lobby_address(const Board *board)
{
    const char *url = board->url ? board->url : "";
    url += strncmp(url, "http://", 7) == 0 ? 7 : 0;
    size_t length = strcspn(url, "?");
    return line_format("%.*s", (int)length - (length > 0 && url[length - 1] == '/'), url);
}

/* Empty behind a proxy, whose port passes pages and not a terminal's link. */
static Line join_command(const Board *board)
{
    Destination address = {.port = -1};
    if (!board->url || strncmp(board->url, "http://", 7) != 0 ||
        !destination_parse(board->url, &address))
        return line_of("");
    Line command = line_format("race24 join %s",
                               address.port == PROTOCOL_DEFAULT_PORT && !strchr(address.host, ':')
                                   ? address.host
                                   : destination_format(&address).text);
    line_add(&command, " --room ", board->room);
    return command;
}

static bool is_dark(TextList qr, int x, int y)
{
    x -= QUIET_ZONE;
    y -= QUIET_ZONE;
    return x >= 0 && y >= 0 && (size_t)y < qr.count && (size_t)x < strlen(qr.items[y]) &&
           qr.items[y][x] == '1';
}

/* A module is `scale` columns by `scale` half rows, which is square. Without half blocks that must
 * be even. Cuts the code off the left of `area`; or draws nothing, since a part is of no use. */
static bool draw_qr(const Stage *stage, Rect *area)
{
    TextList qr = stage->board->qr;
    if (qr.count == 0 || qr.count > QR_MOST_MODULES)
        return false;
    int modules = (int)qr.count + 2 * QUIET_ZONE;
    int wide = (area->width - WORDS_LEAST_WIDTH - 2) / modules, tall = 2 * area->height / modules;
    int scale = wide < tall ? wide : tall;
    scale -= stage->grid->look.utf8 ? 0 : scale % 2;
    if (scale <= 0)
        return false;
    int side = modules * scale;
    Rect code = rect_centre(rect_cut_left(area, side), side, (side + 1) / 2);
    rect_cut_left(area, 2);
    for (int y = 0; y < code.height; y++) {
        for (int x = 0; x < code.width; x++) {
            bool upper = is_dark(qr, x / scale, 2 * y / scale),
                 lower = is_dark(qr, x / scale, (2 * y + 1) / scale);
            /* A background fills its cell, where a font's block may leave a gap. */
            grid_fill(stage->grid, (Rect){code.x + x, code.y + y, 1, 1},
                      upper && lower ? STYLE_INK : STYLE_PAPER,
                      type_block(upper && !lower, lower && !upper));
        }
    }
    return true;
}

/* The names flow like words, and those that find no room are counted. */
static void draw_names(const Stage *stage, Rect area)
{
    enum { COUNT_WIDTH = 7 };
    TextList names = stage->board->names;
    Rect row = rect_cut_top(&area, 1);
    size_t shown = 0;
    for (; shown < names.count; shown++) {
        Line chip = printer_safe(stage->grid->look, line_format(" %s ", names.items[shown]).text);
        int width = text_width(chip.text);
        if (width > row.width && row.width < area.width && area.height > 0)
            row = rect_cut_top(&area, 1);
        if (area.height == 0 && width + COUNT_WIDTH > row.width)
            break;
        rect_cut_left(&row, grid_text(stage->grid, row, ALIGN_LEFT, STYLE_BUTTON, chip.text) + 1);
    }
    if (stage->state->players > (int64_t)shown)
        grid_text(stage->grid, row, ALIGN_LEFT, STYLE_BOLD,
                  line_format("+%" PRId64, stage->state->players - (int64_t)shown).text);
    else if (names.count == 0)
        grid_text(stage->grid, row, ALIGN_LEFT, STYLE_DIM,
                  words_get(stage->language, "ui.nobody_yet"));
}

static void draw_way_in(const Stage *stage, Rect *area, const char *key, Line what)
{
    if (!what.text[0])
        return;
    widget_paragraph(stage->grid, area, ALIGN_LEFT, STYLE_DIM, words_get(stage->language, key));
    widget_paragraph(stage->grid, area, ALIGN_LEFT, STYLE_WARM, what.text);
    rect_cut_top(area, area->height > 10);
}

void lobby_draw(const Stage *stage, Rect area)
{
    const Board *board = stage->board;
    if (stage->state->cancelled)
        stage_say(stage, &area, STYLE_WARM, SAY(stage->language, "term.cancelled"));
    bool has_qr = draw_qr(stage, &area);
    draw_way_in(stage, &area, "term.screen.terminal", join_command(board));
    draw_way_in(stage, &area, has_qr ? "ui.scan" : "term.screen.browser", lobby_address(board));
    draw_way_in(stage, &area, "ui.join.code", line_of(board->room));
    Line rules = stage_general_rules(stage);
    if (rules.text[0] && area.height > 8)
        grid_wrap(stage->grid, rect_cut_bottom(&area, 3), ALIGN_LEFT, STYLE_DIM, rules.text);
    widget_heading(stage->grid, &area,
                   SAY(stage->language, "ui.players", stage->state->players).text);
    draw_names(stage, area);
}
