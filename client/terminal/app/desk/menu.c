#include "client/terminal/app/desk/menu.h"

#include <inttypes.h>

#include "client/terminal/app/host/games.h"
#include "client/terminal/app/host/lists.h"
#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/widgets.h"
#include "common/base/bounds.h"
#include "common/maths/maths_line.h"

enum { TITLE_WIDTH = 24, CLASS_LEAST_ROWS = 3, NO_OLDEST = 99 };

static void draw_edition(const Host *host, Grid *grid, Rect *area)
{
    Language language = host->language;
    Edition edition = EDITION_CLASSIC;
    if (host->console.settings->edition)
        edition_parse(host->console.settings->edition, &edition, NULL);
    const EditionInfo *info = edition_info(edition);
    widget_heading(grid, area,
                   line_format("%s (← →)", words_get(language, "host.set.edition")).text);
    Rect row = rect_cut_top(area, 1);
    Rect back = rect_cut_left(&row, 4), on = rect_cut_right(&row, 3);
    grid_text(grid, back, ALIGN_CENTRE, STYLE_ACCENT, "<");
    grid_text(grid, on, ALIGN_CENTRE, STYLE_ACCENT, ">");
    grid_set_target(grid, back, '<');
    grid_set_target(grid, on, '>');
    grid_text(grid, rect_cut_left(&row, TITLE_WIDTH), ALIGN_LEFT, STYLE_BOLD,
              figure_word(language, "ui.edition", info->name).text);
    Line about = SAY(language, info->oldest == NO_OLDEST ? "host.ages_from" : "host.ages",
                     info->youngest, info->oldest);
    line_add(
        &about, " · ",
        line_format("%s = %d", line_maths(language, info->sample).text, info->sample_target).text);
    grid_text(grid, row, ALIGN_LEFT, STYLE_PLAIN, about.text);
}

static void draw_game(const Desk *desk, Grid *grid, Rect row, size_t game)
{
    const Host *host = desk->host;
    Arena arena = {0};
    size_t built_in = games_find("");
    const Configure *settings = host->console.settings;
    Configure own;
    Line title = SAY(host->language, "term.host.as_set");
    if (game > built_in) {
        title = line_of(desk_game_name(desk, game));
        settings = host->console.games.items[game - built_in - 1].settings;
    } else if (game > 0) {
        title = figure_word(host->language, "host.preset", games_name(game - 1));
        own = games_settings(game - 1, &arena);
        settings = &own;
    }
    bool chosen = game == desk->game;
    Style style = chosen ? STYLE_PRIMARY : STYLE_PLAIN;
    grid_fill(grid, row, style, " ");
    if (game < 10)
        grid_set_target(grid, row, '0' + (int32_t)game);
    grid_text(grid, rect_cut_left(&row, 2), ALIGN_LEFT, style, chosen ? "›" : "");
    grid_text(grid, rect_cut_left(&row, 2), ALIGN_LEFT, style,
              game < 10 ? line_format("%d", (int)game).text : "");
    grid_text(grid, rect_cut_left(&row, TITLE_WIDTH), ALIGN_LEFT, style, title.text);
    Line about = game == 0 ? figure_word(host->language, "host.mode", settings->mode) : line_of("");
    if (settings)
        line_add(&about, " · ", games_describe(host->language, settings).text);
    grid_text(grid, row, ALIGN_LEFT, style, about.text);
    arena_free(&arena);
}

static void draw_games(const Desk *desk, Grid *grid, Rect *area)
{
    widget_heading(
        grid, area,
        line_format("%s (↑ ↓)", words_get(desk->host->language, "host.start_title")).text);
    size_t rows = (size_t)most_of(1, area->height - CLASS_LEAST_ROWS);
    size_t first = desk->game < rows ? 0 : desk->game + 1 - rows;
    for (size_t game = first; game < first + rows && (game == 0 || desk_game_name(desk, game));
         game++)
        draw_game(desk, grid, rect_cut_top(area, 1), game);
}

static void draw_class(const Host *host, Grid *grid, Rect area)
{
    const State *state = &host->room.state;
    widget_heading(grid, &area, SAY(host->language, "term.players", state->players).text);
    Line names = {""};
    for (size_t i = 0; i < host->seats.count; i++)
        if (report_is_present(&host->seats.items[i]))
            line_add(&names, ", ", host->seats.items[i].name);
    Line missing = report_missing(host);
    Rect above = rect_cut_top(&area, missing.text[0] ? area.height / 2 : area.height);
    int rows = grid_wrap(grid, above, ALIGN_LEFT, STYLE_PLAIN, names.text);
    grid_wrap(grid, (Rect){area.x, above.y + rows, area.width, area.height + above.height - rows},
              ALIGN_LEFT, STYLE_WARM, missing.text);
}

static Line describe_result(const Host *host)
{
    const State *state = &host->room.state;
    Line line = SAY(host->language, "term.over");
    if (state->champion)
        line_add(&line, " · ", SAY(host->language, "term.champion", state->champion).text);
    line_add(&line, " · ", describe_total(host->language, state).text);
    return line;
}

void menu_draw(const Desk *desk, Grid *grid, Rect area)
{
    const Host *host = desk->host;
    if (host->room.phase == VIEW_OVER)
        widget_row(grid, &area, STYLE_WARM, describe_result(host).text, "");
    if (host->room.board.url)
        widget_row(grid, &area, STYLE_PLAIN,
                   SAY(host->language, "term.host.join_at", host->room.board.url).text, "");
    draw_edition(host, grid, &area);
    draw_games(desk, grid, &area);
    draw_class(host, grid, area);
}
