#include "client/terminal/app/projector/stage.h"

#include "common/text/text.h"

enum { SIDE_FROM_WIDTH = 66, SIDE_MOST_WIDTH = 48 };

void stage_say(const Stage *stage, Rect *area, Style style, Line line)
{
    widget_paragraph(stage->grid, area, ALIGN_CENTRE, style, line.text);
}

Rect stage_cut_side(Rect *area)
{
    if (area->width < SIDE_FROM_WIDTH)
        return (Rect){0};
    int third = area->width / 3;
    Rect side = rect_cut_right(area, third < SIDE_MOST_WIDTH ? third : SIDE_MOST_WIDTH);
    rect_cut_right(area, 2);
    return side;
}

/* A heading with nothing under it is left out. */
static bool open_section(const Stage *stage, Rect *side, Line title, size_t rows)
{
    if (rows > 0 && side->height > 1)
        widget_heading(stage->grid, side, title.text);
    else
        rows = 0;
    return rows > 0;
}

void stage_scores(const Stage *stage, Rect *area)
{
    const State *state = stage->state;
    const Board *board = stage->board;
    Language language = stage->language;
    bool has_goal = state->goal > 0 && !room_view_own_pace(state);
    size_t seated =
        board->tables.count <= 1 && !word_is(state->phase, "over") ? state->seated.count : 0;
    if (!has_goal && state->teams.count + board->bracket.count + seated + state->leaders.count == 0)
        return;
    Rect side = stage_cut_side(area);
    if (open_section(stage, &side, SAY(language, "term.class_goal"), has_goal)) {
        panel_goal(stage->easel, &side);
        rect_cut_top(&side, 1);
    }
    if (open_section(stage, &side, SAY(language, "term.teams"), state->teams.count)) {
        panel_teams(stage->easel, &side);
        rect_cut_top(&side, 1);
    }
    if (open_section(stage, &side, SAY(language, "term.table", state->table), seated))
        panel_seated(stage->easel, &side, state->seated.items, seated);
    else if (board->bracket.count > 0)
        stage_tables(stage, side, board->bracket.items, board->bracket.count);
    else if (open_section(stage, &side, SAY(language, "term.leaders"), state->leaders.count))
        panel_leaders(stage->easel, &side);
}

void stage_tables(const Stage *stage, Rect area, const TableView *tables, size_t count)
{
    if (panel_tables_fitting(area, tables, count) == count) {
        panel_tables_large(stage->easel, &area, tables, count);
        return;
    }
    Rect foot = rect_cut_bottom(&area, 1);
    size_t pages = 0, first = 0;
    for (size_t at = 0; at < count; pages++)
        at += panel_tables_fitting(area, tables + at, count - at);
    size_t page = (size_t)(stage->now / STAGE_PAGE_MS) % pages;
    for (size_t i = 0; i < page; i++)
        first += panel_tables_fitting(area, tables + first, count - first);
    size_t shown = panel_tables_fitting(area, tables + first, count - first);
    panel_tables(stage->easel, &area, tables + first, shown);
    grid_text(stage->grid, foot, ALIGN_RIGHT, STYLE_DIM,
              line_format("%d/%d", (int)page + 1, (int)pages).text);
}

Line stage_special_rules(const Stage *stage)
{
    Line rules = describe_rules(stage->language, stage->state);
    if (!rules.text[0] || !describe_target_changes(stage->state))
        return rules;
    Puzzle puzzle = room_view_puzzle(stage->state);
    Phrase phrase = puzzle_rules(&puzzle);
    text_copy(words_get(stage->language, "ui.the_target"), phrase.args[0], sizeof phrase.args[0]);
    return line_say(stage->language, phrase);
}

Line stage_general_rules(const Stage *stage)
{
    Line rules = stage_special_rules(stage);
    return rules.text[0] || describe_target_changes(stage->state)
               ? rules
               : SAY(stage->language, "term.rules", stage->state->target);
}
