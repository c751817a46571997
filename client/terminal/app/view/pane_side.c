/* The side pane: the player's table, the leaders, teams, the class's goal, and the history. */
#include "client/terminal/app/view/panes.h"

#include "common/text/text.h"

enum { HISTORY_LEAST_ROWS = 4 };

/* Starts a section of `rows`, if that leaves the history some room. */
static bool open_section(const Scene *scene, Rect *area, const char *title, size_t rows)
{
    if (rows == 0 || area->height < HISTORY_LEAST_ROWS ||
        rows + 1 > (size_t)(area->height - HISTORY_LEAST_ROWS))
        return false;
    widget_heading(scene->grid, area, title);
    return true;
}

static void close_section(Rect *area)
{
    rect_cut_top(area, area->height > 2 * HISTORY_LEAST_ROWS);
}

static void draw_teams(const Scene *scene, Rect *area)
{
    const State *state = scene->state;
    if (!open_section(scene, area, words_get(scene->language, "term.teams"), state->teams.count))
        return;
    panel_teams(scene->easel, area);
    close_section(area);
}

static void draw_goal(const Scene *scene, Rect *area)
{
    const State *state = scene->state;
    if (state->goal <= 0 ||
        !open_section(scene, area, words_get(scene->language, "term.class_goal"), 1))
        return;
    panel_goal(scene->easel, area);
    close_section(area);
}

static void draw_attempt(const Scene *scene, Rect *area, const Entry *entry)
{
    /* That someone else had a go, with nothing to see of it, only distracts. */
    if (!entry->mine && !entry->name && !entry->expr)
        return;
    Line attempt = describe_attempt(scene->language, entry);
    Line name = entry->mine && !scene->model->solo ? SAY(scene->language, "term.you")
                                                   : line_of(entry->name);
    Style style = entry->round == scene->state->round ? STYLE_PLAIN : STYLE_DIM;
    Line both = name;
    line_add(&both, ": ", attempt.text);
    if (!name.text[0] || text_width(both.text) <= area->width) {
        widget_paragraph(scene->grid, area, ALIGN_LEFT, style, both.text);
    } else if (area->height >= 2) {
        widget_row(scene->grid, area, style, line_format("%s:", name.text).text, "");
        widget_row(scene->grid, area, style, line_format(" %s", attempt.text).text, "");
    } else {
        rect_cut_top(area, 1);
    }
}

static void draw_history(const Scene *scene, Rect area)
{
    const Attempts *attempts = &scene->model->room.attempts;
    /* In a reveal, and for a watcher, the keys scroll the main pane instead. */
    bool scrolls = scene->model->room.phase != VIEW_REVEAL && !scene->model->you.watching;
    size_t skipped = scrolls ? scene_first_item(scene, attempts->count) : 0;
    Line title = SAY(scene->language, "term.history");
    line_add(&title, " ", skipped > 0 ? "↑" : "");
    widget_heading(scene->grid, &area, title.text);
    if (attempts->count == 0)
        widget_paragraph(scene->grid, &area, ALIGN_LEFT, STYLE_DIM,
                         words_get(scene->language, "term.no_attempts"));
    for (size_t i = attempts->count - skipped; i > 0 && area.height > 0; i--)
        draw_attempt(scene, &area, &attempts->items[i - 1]);
}

void pane_side(const Scene *scene, Rect area)
{
    const State *state = scene->state;
    bool over = scene->model->room.phase == VIEW_OVER;
    if (!over && !scene->model->you.watching &&
        open_section(scene, &area, SAY(scene->language, "term.table", state->table).text,
                     state->seated.count)) {
        panel_seated(scene->easel, &area, state->seated.items, state->seated.count);
        close_section(&area);
    }
    draw_goal(scene, &area);
    draw_teams(scene, &area);
    if (!over && open_section(scene, &area, words_get(scene->language, "term.leaders"),
                              state->leaders.count)) {
        panel_leaders(scene->easel, &area);
        close_section(&area);
    }
    draw_history(scene, area);
}
