/* The main pane whenever the player has no cards to work on: the lobby, a pause, the wall of
 * methods, watching a tournament, and the final standings. */
#include "client/terminal/app/view/panes.h"

enum { LEADERS_ROWS = 5, PODIUM_ROWS = 7, PODIUM_STEP_WIDTH = 16 };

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
    panel_wall(scene->easel, area, wall, scene_first_item(scene, wall->methods.count), "↓");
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

void pane_watching(const Scene *scene, Rect area)
{
    const Board *board = &scene->model->room.board;
    rect_cut_top(&area, area.height >= 22);
    draw_footer(scene, &area);
    centred(scene, &area, STYLE_WARM, SAY(scene->language, "term.watching"));
    rect_cut_top(&area, 1);
    size_t first = scene_first_item(scene, board->tables.count + board->bracket.count);
    if (first < board->tables.count)
        panel_tables(scene->easel, &area, board->tables.items + first, board->tables.count - first);
    first = first > board->tables.count ? first - board->tables.count : 0;
    if (first < board->bracket.count && area.height > 3) {
        centred(scene, &area, STYLE_BOLD, SAY(scene->language, "term.bracket"));
        panel_tables(scene->easel, &area, board->bracket.items + first,
                     board->bracket.count - first);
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
    const EndCard *card = model_end_card(scene->model);
    for (size_t i = 0; card && i < card->lines.count; i++)
        centred(scene, &area, STYLE_GOOD, line_format("★ %s", card->lines.items[i].message));
    centred(scene, &area, STYLE_PLAIN, describe_total(scene->language, state));
    if (state->champion && board->bracket.count > 0) {
        rect_cut_top(&area, 1);
        panel_tables(scene->easel, &area, board->bracket.items, board->bracket.count);
    }
    if (state->leaders.count == 0 || area.height < 2)
        return;
    /* A knockout is won at its final, whoever has the most points. */
    if (!state->champion && area.height >= PODIUM_ROWS + 2 + LEADERS_ROWS)
        panel_podium(scene->easel, rect_centre(rect_cut_top(&area, PODIUM_ROWS),
                                               3 * PODIUM_STEP_WIDTH, PODIUM_ROWS));
    rect_cut_top(&area, area.height > 6);
    area = rect_centre(area, 3 * PODIUM_STEP_WIDTH - 1, area.height);
    widget_heading(scene->grid, &area,
                   words_get(scene->language, state->champion ? "term.leaders" : "term.standings"));
    panel_leaders(scene->easel, &area);
}
