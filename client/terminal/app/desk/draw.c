#include "client/terminal/app/desk/draw.h"

#include "client/terminal/app/desk/class_grid.h"
#include "client/terminal/app/desk/menu.h"
#include "client/terminal/app/host/lists.h"
#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/widgets.h"
#include "common/base/bounds.h"
#include "common/maths/maths_line.h"
#include "common/text/text.h"

enum { MORE_SECONDS = 30, MOST_BUTTONS = 7 };

static void draw_bar(const Host *host, Grid *grid, Rect row, int64_t now)
{
    Line room = SAY(host->language, "term.host.room", host->session.hello.room);
    line_add(&room, " · ", host->room.board.title);
    if (host->console.locked)
        line_add(&room, " · ", words_get(host->language, "term.host.locked"));
    row = widget_title_bar(grid, row);
    Line cut;
    text_truncate(room.text, row.width / 3, "…", cut.text, sizeof cut.text);
    widget_row(grid, &row, STYLE_BAR, host_summary(host, now).text, cut.text);
}

static void draw_warnings(const Host *host, Grid *grid, Rect *area)
{
    Rect most = {area->x, area->y, area->width, area->height / 3};
    for (size_t i = 0; i < host->console.warnings.count; i++)
        widget_paragraph(grid, &most, ALIGN_LEFT, STYLE_BAD,
                         line_format("! %s", host->console.warnings.items[i]).text);
    if (host->console.outage)
        widget_paragraph(
            grid, &most, ALIGN_LEFT, STYLE_WARM,
            SAY(host->language, "term.host.outage", host->console.outage->dropped).text);
    rect_cut_top(area, most.y - area->y);
}

/* The hand and, once it is over, an answer; or how far a sprint has got. */
static void draw_round(const Host *host, Grid *grid, Rect *area)
{
    const State *state = &host->room.state;
    Language language = host->language;
    Line line = {""};
    if (state->own_hands)
        line = state->goal > 0 ? describe_total(language, state) : SAY(language, "term.own_hands");
    else if (state->table == 0)
        line = describe_task(language, state, state->cards, state->faces, SOME_INT(state->target));
    if (host->room.phase == VIEW_REVEAL)
        line_add(&line, " · ", describe_outcome(language, state).text);
    if (state->solution && state->table == 0)
        line_add(&line, " · ",
                 SAY(language, "term.solution", line_maths(language, state->solution).text).text);
    widget_row(grid, area, STYLE_BOLD, line.text, "");
}

static void draw_page(Desk *desk, Grid *grid, Rect area)
{
    Rect foot = rect_cut_bottom(&area, 1);
    int count = (int)desk->answer.lines.count;
    desk->scroll = (int)most_of(0, least_of(desk->scroll, count - area.height / 2));
    int end = (int)scroll_draw(&desk->answer, grid, area, (size_t)desk->scroll);
    grid_fill(grid, foot, STYLE_DIM, "─");
    if (desk->scroll > 0 || end < count)
        grid_text(grid, foot, ALIGN_RIGHT, STYLE_ACCENT,
                  line_format(" ↑↓ %d–%d/%d", desk->scroll + 1, end, count).text);
}

static const char *enter_label(const Desk *desk)
{
    const char *usual = host_usual_command(desk->host);
    if (host_is_asking(desk->host))
        return "host.cancel";
    return desk_has_page(desk)        ? "term.back"
           : word_is(usual, "start")  ? "host.start"
           : word_is(usual, "resume") ? "host.resume"
           : word_is(usual, "pause")  ? "host.pause"
           : word_is(usual, "reveal") ? "term.host.key.reveal"
                                      : "term.host.key.next";
}

static void draw_buttons(const Desk *desk, Grid *grid, Rect row)
{
    const Host *host = desk->host;
    const State *state = &host->room.state;
    Language language = host->language;
    Line more = SAY(language, "term.seconds", MORE_SECONDS);
    Button buttons[MOST_BUTTONS] = {
        {'\r', words_get(language, enter_label(desk)), .primary = true}};
    size_t count = 1;
    if (!desk_has_menu(desk) && !desk_has_page(desk)) {
        bool is_open = host->room.phase == VIEW_ROUND, own_pace = room_view_own_pace(state);
        if (host->room.phase != VIEW_PAUSED && !own_pace)
            buttons[count++] = (Button){.key = ' ', words_get(language, "host.pause")};
        if (!state->outcome && state->total_ms > 0)
            buttons[count++] = (Button){.key = '+', more.text};
        if (is_open && !own_pace)
            buttons[count++] = (Button){.key = '>', words_get(language, "term.host.key.skip")};
        buttons[count++] = (Button){.key = '!', words_get(language, "term.host.key.end")};
    } else if (host->room.phase == VIEW_OVER && !desk_has_page(desk)) {
        buttons[count++] = (Button){.key = '=', words_get(language, "host.see_report")};
    }
    buttons[count++] = (Button){.key = '?', words_get(language, "term.host.key.help")};
    widget_buttons(grid, row, buttons, count);
}

/* The end of a line that is too long shows, since that is where the typing is. */
static void draw_prompt(const Desk *desk, Grid *grid, Rect row)
{
    const char *tail = desk->editor.line.text;
    grid_text(grid, rect_cut_left(&row, 2), ALIGN_LEFT, STYLE_ACCENT, "›");
    while (*tail && text_width(tail) >= row.width)
        tail += text_character_length(tail);
    grid->cursor_x = row.x + text_width(tail);
    grid->cursor_y = row.y;
    const char *invitation = host_is_asking(desk->host)     ? "term.host.confirm"
                             : host_is_fetching(desk->host) ? "term.host.working"
                                                            : "term.host.prompt";
    grid_text(grid, row, ALIGN_LEFT, tail[0] ? STYLE_BOLD : STYLE_DIM,
              tail[0] ? tail : words_get(desk->host->language, invitation));
}

/* What Tab offers, or else a short answer or the end of a question, or else the news. */
static void draw_messages(const Desk *desk, Grid *grid, Rect area)
{
    if (desk->completions.text[0])
        grid_wrap(grid, area, ALIGN_LEFT, STYLE_ACCENT, desk->completions.text);
    else if (desk_has_page(desk) && host_is_asking(desk->host))
        scroll_draw_end(&desk->answer, grid, area);
    else if (desk_has_page(desk) || desk->answer.lines.count == 0)
        scroll_draw_end(&desk->news, grid, area);
    else
        scroll_draw(&desk->answer, grid, area, 0);
}

int64_t desk_draw(Desk *desk, Grid *grid, int64_t now)
{
    Host *host = desk->host;
    const RoomView *room = &host->room;
    Rect area = {0, 0, grid->width, grid->height};
    host->width = grid->width;
    draw_bar(host, grid, rect_cut_top(&area, 1), now);
    draw_prompt(desk, grid, rect_cut_bottom(&area, 1));
    draw_buttons(desk, grid, rect_cut_bottom(&area, 1));
    draw_messages(desk, grid, rect_cut_bottom(&area, DESK_SHORT_ANSWER));
    if (desk_has_page(desk)) {
        draw_page(desk, grid, area);
    } else if (desk_has_menu(desk)) {
        draw_warnings(host, grid, &area);
        menu_draw(desk, grid, area);
    } else {
        draw_warnings(host, grid, &area);
        draw_round(host, grid, &area);
        int64_t left = room_view_time_left(room, now), whole = room->state.total_ms;
        widget_bar(grid, rect_cut_top(&area, 1), STYLE_ACCENT,
                   room->state.outcome || whole == 0 ? 0 : left, most_of(1, whole));
        class_grid_draw(host, grid, area, &desk->scroll);
    }
    int64_t tick = room->phase == VIEW_PAUSED
                       ? NEVER
                       : describe_next_second(room_view_time_left(room, now), now);
    return desk->answer_until > now ? least_of(tick, desk->answer_until) : tick;
}
