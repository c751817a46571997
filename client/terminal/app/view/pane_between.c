/* The main pane whenever the player has no cards to work on: the lobby, a pause, the wall of
 * methods, watching a tournament, and the final standings. */
#include "client/terminal/app/view/panes.h"

#include <inttypes.h>

enum { TABLE_WIDTH = 24, LEADERS_ROWS = 5, PODIUM_ROWS = 7, PODIUM_STEP_WIDTH = 16 };

static void draw_footer(const Scene *scene, Rect *area)
{
    const Model *model = scene->model;
    Button buttons[4];
    size_t count = 0;
    if (model_may_practise(model))
        buttons[count++] =
            (Button){'p', words_get(scene->language, "term.practise"), .primary = true};
    if (model->room.phase == VIEW_LOBBY || model->room.phase == VIEW_OVER)
        buttons[count++] = (Button){.key = 'l', words_get(scene->language, "term.not_you")};
    if (scene->side_hidden)
        buttons[count++] = (Button){.key = 't', words_get(scene->language, "term.scores")};
    buttons[count++] = (Button){.key = 'q', words_get(scene->language, "term.quit")};
    Rect row = rect_cut_bottom(area, 1);
    widget_buttons(scene->grid, rect_centre(row, 18 * (int)count, 1), buttons, count);
    rect_cut_bottom(area, area->height > 12);
}

static void centred(const Scene *scene, Rect *area, Style style, Line line)
{
    widget_paragraph(scene->grid, area, ALIGN_CENTRE, style, line.text);
}

/* The lobby shows the game's name as cards. */
static void draw_lobby(const Scene *scene, Rect area, Rect cards)
{
    Builder logo;
    builder_start(&logo, &(Puzzle){.hand = {2, {card_whole(2), card_whole(4)}}});
    widget_cards(scene->grid, cards, &logo, (CardStyle){0});
    if (scene->model->room.phase == VIEW_UNSEEN)
        return;
    centred(scene, &area, STYLE_BOLD, SAY(scene->language, "term.hello", scene->model->name));
    if (scene->state->cancelled)
        centred(scene, &area, STYLE_WARM, SAY(scene->language, "term.cancelled"));
    centred(scene, &area, STYLE_WARM, SAY(scene->language, "term.lobby"));
    centred(scene, &area, STYLE_PLAIN, SAY(scene->language, "term.players", scene->state->players));
    rect_cut_top(&area, 1);
    Line rules = describe_rules(scene->language, scene->state);
    if (!describe_target_changes(scene->state))
        centred(scene, &area, STYLE_DIM,
                rules.text[0] ? rules : SAY(scene->language, "term.rules", scene->state->target));
}

void pane_waiting(const Scene *scene, Rect area)
{
    draw_footer(scene, &area);
    int height = area.height >= 16 ? CARD_LARGE : area.height >= 10 ? CARD_MEDIUM : 0;
    area = rect_centre(area, area.width, height + 8);
    Rect cards = rect_cut_top(&area, height);
    rect_cut_top(&area, height > 0);
    const RoomView *room = &scene->model->room;
    if (room->phase <= VIEW_LOBBY) {
        draw_lobby(scene, area, cards);
    } else if (room->phase == VIEW_PAUSED) {
        widget_card_backs(scene->grid, cards, scene->model->working.dealt.hand.count);
        centred(scene, &area, STYLE_WARM,
                SAY(scene->language, room->state.waiting ? "ui.waiting_for_class" : "term.paused"));
    } else {
        centred(scene, &area, STYLE_WARM, SAY(scene->language, "term.please_wait"));
        centred(scene, &area, STYLE_DIM, line_of(room->state.phase));
    }
}

static void draw_next(const Scene *scene, Rect row)
{
    int64_t left = model_time_left(scene->model, scene->now);
    Line line = left < 0 ? SAY(scene->language, "term.wait_for_teacher")
                         : SAY(scene->language, "term.next_in", describe_seconds(left));
    if (scene->state->waiting)
        line = SAY(scene->language, "ui.waiting_for_class");
    const Button buttons[] = {{.key = 'q', words_get(scene->language, "term.quit")},
                              {.key = 't', words_get(scene->language, "term.scores")}};
    int count = 1 + scene->side_hidden;
    widget_buttons(scene->grid, rect_cut_right(&row, 10 * count), buttons, (size_t)count);
    grid_text(scene->grid, row, ALIGN_LEFT, STYLE_DIM, line.text);
}

static void draw_wall(const Scene *scene, Rect area)
{
    const Wall *wall = &scene->model->room.wall;
    const char *solution = scene->state->solution;
    if (wall->round != scene->state->round || wall->methods.count == 0) {
        centred(scene, &area, STYLE_BOLD,
                solution ? SAY(scene->language, "term.solution",
                               line_maths(scene->language, solution).text)
                         : SAY(scene->language, "term.impossible"));
        if (wall->round == scene->state->round)
            centred(scene, &area, STYLE_PLAIN, describe_nearest(scene->language, wall));
        return;
    }
    widget_heading(scene->grid, &area, words_get(scene->language, "term.wall"));
    size_t index = scene_first_item(scene, wall->methods.count);
    for (; index < wall->methods.count && area.height >= 2; index++) {
        const Method *method = &wall->methods.items[index];
        bool is_last = index + 1 == wall->methods.count && wall->more <= 0;
        if (area.height == 2 && !is_last && index > (size_t)*scene->scroll)
            break;
        widget_row(scene->grid, &area, method->found > 0 ? STYLE_GOOD : STYLE_BOLD,
                   line_maths(scene->language, method->expr).text,
                   describe_finders(scene->language, method).text);
        Rect steps = area;
        rect_cut_left(&steps, 2);
        rect_cut_top(&area, grid_wrap(scene->grid, steps, ALIGN_LEFT, STYLE_DIM,
                                      describe_steps(scene->language, method).text));
    }
    int64_t hidden = (int64_t)(wall->methods.count - index);
    int64_t more = hidden + (wall->more > 0 && wall->more < INT32_MAX ? wall->more : 0);
    if (more > 0)
        widget_row(scene->grid, &area, STYLE_DIM,
                   SAY(scene->language, "term.more_methods", more).text, hidden > 0 ? "↓" : "");
}

void pane_reveal(const Scene *scene, Rect area)
{
    rect_cut_top(&area, area.height >= 22);
    draw_next(scene, rect_cut_bottom(&area, 1));
    widget_row(scene->grid, &area, STYLE_WARM, scene_outcome(scene).text,
               scene_progress(scene).text);
    scene_cards(scene, rect_cut_top(&area, area.height >= 18 ? CARD_MEDIUM : CARD_SMALL), false);
    Rect feedback = rect_cut_top(&area, area.height >= 10 ? 2 : area.height > 4);
    if (scene->model->feedback.tone != TONE_HINT)
        scene_feedback(scene, &feedback);
    draw_wall(scene, area);
}

void pane_own_pace(const Scene *scene, Rect area)
{
    const Model *model = scene->model;
    draw_footer(scene, &area);
    area = rect_centre(area, area.width, 8);
    if (model_has_finished(model)) {
        centred(scene, &area, STYLE_WARM,
                SAY(scene->language, "term.sprint.finished", model->you.hands_solved));
        centred(scene, &area, STYLE_PLAIN, describe_progress(scene->language, scene->state));
    } else {
        centred(scene, &area, STYLE_WARM, SAY(scene->language, "term.sprint.dealing"));
    }
    rect_cut_top(&area, 1);
    scene_feedback(scene, &area);
}

static int table_rows(const TableView *table)
{
    return 2 + (table->cards.count + table->faces.count > 0) +
           (table->seated.count < 8 ? (int)table->seated.count : 8);
}

static void draw_table(const Scene *scene, Rect area, const TableView *table)
{
    widget_heading(scene->grid, &area, describe_table(scene->language, table).text);
    if (table->cards.count + table->faces.count > 0) {
        Line news = table->winner    ? line_format("%.40s ✅", table->winner)
                    : table->claimer ? line_format("%.40s …", table->claimer)
                                     : line_of("");
        Rect row = rect_cut_top(&area, 1);
        int used =
            grid_text(scene->grid, row, ALIGN_LEFT, STYLE_CARD,
                      line_format(" %s ", describe_task(scene->language, scene->state, table->cards,
                                                        table->faces, table->target)
                                              .text)
                          .text);
        rect_cut_left(&row, used + 1);
        grid_text(scene->grid, row, ALIGN_RIGHT, STYLE_GOOD, news.text);
    }
    scene_standings(scene, &area, table->seated.items, table->seated.count);
}

/* Draws tables side by side, and cuts them off `area`. */
static void draw_tables(const Scene *scene, Rect *area, const TableView *tables, size_t count)
{
    int columns = area->width >= 2 * TABLE_WIDTH ? area->width / TABLE_WIDTH : 1;
    int width = (area->width + 2) / columns - 2;
    for (size_t first = 0; first < count && area->height > 1; first += (size_t)columns) {
        Rect band = *area;
        int rows = 0;
        for (size_t i = first; i < count && i < first + (size_t)columns; i++) {
            draw_table(scene, rect_cut_left(&band, width), &tables[i]);
            rect_cut_left(&band, 2);
            rows = table_rows(&tables[i]) > rows ? table_rows(&tables[i]) : rows;
        }
        rect_cut_top(area, rows);
    }
}

void pane_watching(const Scene *scene, Rect area)
{
    const Board *board = &scene->model->room.board;
    rect_cut_top(&area, area.height >= 22);
    draw_footer(scene, &area);
    centred(scene, &area, STYLE_WARM, SAY(scene->language, "term.watching"));
    rect_cut_top(&area, 1);
    size_t first = scene_first_item(scene, board->tables.count + board->bracket.count);
    if (first < board->tables.count)
        draw_tables(scene, &area, board->tables.items + first, board->tables.count - first);
    first = first > board->tables.count ? first - board->tables.count : 0;
    if (first < board->bracket.count && area.height > 3) {
        centred(scene, &area, STYLE_BOLD, SAY(scene->language, "term.bracket"));
        draw_tables(scene, &area, board->bracket.items + first, board->bracket.count - first);
    }
}

static void draw_podium(const Scene *scene, Rect area)
{
    static const size_t order[] = {1, 0, 2};
    static const Style styles[] = {STYLE_BRAND, STYLE_BAR, STYLE_BUTTON};
    const Standing *leaders = scene->state->leaders.items;
    area = rect_centre(area, 3 * PODIUM_STEP_WIDTH, area.height);
    int width = area.width / 3;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        Rect column = rect_cut_left(&area, width);
        if (order[i] >= scene->state->leaders.count)
            continue;
        int64_t shared = describe_place(scene->state, order[i]);
        size_t place = shared <= (int64_t)order[i] ? (size_t)shared : order[i] + 1;
        column = rect_centre(column, width - 1, column.height);
        Rect step = rect_cut_bottom(&column, PODIUM_ROWS - 1 - (int)place);
        grid_fill(scene->grid, step, styles[place - 1], " ");
        grid_text(scene->grid, rect_centre(step, step.width, 1), ALIGN_CENTRE, styles[place - 1],
                  line_format("%d", (int)place).text);
        grid_text(scene->grid, rect_cut_bottom(&column, 1), ALIGN_CENTRE, STYLE_BOLD,
                  leaders[order[i]].name);
    }
}

void pane_over(const Scene *scene, Rect area)
{
    const State *state = scene->state;
    const Board *board = &scene->model->room.board;
    draw_footer(scene, &area);
    rect_cut_top(&area, area.height >= 20);
    if (state->champion)
        centred(scene, &area, STYLE_WARM, SAY(scene->language, "term.champion", state->champion));
    centred(scene, &area, STYLE_BOLD,
            SAY(scene->language, "term.your_score", scene->model->you.score));
    centred(scene, &area, STYLE_PLAIN, describe_total(scene->language, state));
    if (state->champion && board->bracket.count > 0) {
        rect_cut_top(&area, 1);
        draw_tables(scene, &area, board->bracket.items, board->bracket.count);
    }
    if (state->leaders.count == 0 || area.height < 2)
        return;
    /* A knockout is won at its final, whoever has the most points. */
    if (!state->champion && area.height >= PODIUM_ROWS + 2 + LEADERS_ROWS)
        draw_podium(scene, rect_cut_top(&area, PODIUM_ROWS));
    rect_cut_top(&area, area.height > 6);
    area = rect_centre(area, 3 * PODIUM_STEP_WIDTH - 1, area.height);
    widget_heading(scene->grid, &area,
                   words_get(scene->language, state->champion ? "term.leaders" : "term.standings"));
    scene_standings(scene, &area, state->leaders.items, state->leaders.count);
}
