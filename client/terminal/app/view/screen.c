/* The frame of the screen, and the keys. */
#include "client/terminal/app/view/screen.h"

#include "client/terminal/app/view/panes.h"
#include "common/text/text.h"

enum {
    MAX_WIDTH = 112, /* beyond these the layout is centred */
    MAX_HEIGHT = 31,
    SIDE_FROM_WIDTH = 68,
    BELOW_FROM_HEIGHT = 30,
    MAIN_ROWS_ABOVE = 22,
    PAGE_ITEMS = 5,
    NOTICE_MS = 800, /* that it takes to see that the hand is another */
};

enum { LEAST_STREAK = 2 };

static Line title(const Scene *scene)
{
    ViewPhase phase = scene->model->room.phase;
    if (phase == VIEW_UNSEEN || phase == VIEW_LOBBY)
        return line_of("");
    if (scene->model->solo)
        return SAY(scene->language, "term.solo.hand", scene->state->turn);
    State state = *scene->state;
    state.table = scene->model->you.watching ? 0 : state.table;
    return phase == VIEW_OVER ? SAY(scene->language, "term.over")
                              : describe_round(scene->language, &state);
}

static void draw_header(const Scene *scene, Rect row)
{
    const Model *model = scene->model;
    Grid *grid = scene->grid;
    row = widget_title_bar(grid, row);
    Line who;
    text_truncate(model->name, row.width / 4, "…", who.text, sizeof who.text);
    if (model->room.phase > VIEW_LOBBY)
        line_add(
            &who, " · ",
            SAY(scene->language, model->solo ? "term.solo.score" : "term.points", model->you.score)
                .text);
    if (model->you.streak >= LEAST_STREAK && model->room.phase != VIEW_OVER)
        line_add(&who, " · ", SAY(scene->language, "ui.streak", model->you.streak).text);
    widget_row(grid, &row, STYLE_BAR, title(scene).text, who.text);
}

/* The row under the header: the clock, unless there is trouble with the link to tell of. */
static void draw_status(const Scene *scene, Rect row)
{
    const Session *session = &scene->model->session;
    if (session->status != SESSION_ONLINE) {
        Line text = session->refusal;
        if (session->code != CODE_REMOVED)
            line_add(&text, " · ", SAY(scene->language, "term.offline").text);
        widget_banner(scene->grid, row, STYLE_ALERT, text.text);
        return;
    }
    ViewPhase phase = scene->model->room.phase;
    int64_t left = model_time_left(scene->model, scene->now);
    if (left < 0 || (phase != VIEW_ROUND && phase != VIEW_PAUSED))
        return;
    panel_clock(scene->easel, row, left);
}

static void draw_main(const Scene *scene, Rect area)
{
    const Model *model = scene->model;
    ViewPhase phase = model->room.phase;
    if (model_is_playing(model))
        pane_round(scene, area);
    else if (model->you.watching && (phase == VIEW_ROUND || phase == VIEW_REVEAL))
        pane_watching(scene, area);
    else if (model_has_finished(model) || model_awaits_hand(model))
        pane_own_pace(scene, area);
    else if (phase == VIEW_REVEAL)
        pane_reveal(scene, area);
    else if (phase == VIEW_OVER)
        pane_over(scene, area);
    else
        pane_waiting(scene, area);
}

void screen_draw(Screen *screen, Grid *grid, int64_t now)
{
    const Model *model = screen->model;
    const RoomView *room = &model->room;
    if (screen->last_round != room->state.round || screen->last_phase != room->phase) {
        screen->scroll = 0;
        screen->side_asked = false;
    }
    screen->last_round = room->state.round;
    screen->last_phase = room->phase;

    bool beside = grid->width >= SIDE_FROM_WIDTH,
         below = !beside && grid->height >= BELOW_FROM_HEIGHT;
    bool has_side = room->phase > VIEW_LOBBY;
    Easel easel = {grid, &room->state, model->language, model->player, model->you.team};
    Scene scene = {grid,
                   model,
                   &room->state,
                   model->language,
                   now,
                   &screen->scroll,
                   &easel,
                   screen->practising,
                   has_side && !beside && !below};
    Rect area = rect_centre((Rect){0, 0, grid->width, grid->height}, MAX_WIDTH,
                            below ? grid->height : MAX_HEIGHT);
    draw_header(&scene, rect_cut_top(&area, 1));
    draw_status(&scene, rect_cut_top(&area, 1));
    area = rect_centre(area, area.width - 2, area.height);
    if (has_side && beside) {
        Rect side = rect_cut_right(&area, area.width / 3 - 1);
        rect_cut_top(&side, side.height >= 22);
        pane_side(&scene, side);
        rect_cut_right(&area, 2);
    } else if (has_side && below) {
        pane_side(&scene, rect_cut_bottom(&area, area.height - MAIN_ROWS_ABOVE));
        rect_cut_bottom(&area, 1);
    }
    if (scene.side_hidden && screen->side_asked) {
        Button back = {'t', words_get(scene.language, "term.back"), .primary = true};
        widget_buttons(grid, rect_cut_bottom(&area, 1), &back, 1);
        pane_side(&scene, area);
    } else {
        draw_main(&scene, area);
    }
}

int64_t screen_deadline(const Screen *screen, int64_t now)
{
    const RoomView *room = &screen->model->room;
    if (room->phase == VIEW_PAUSED)
        return NEVER;
    int64_t clock = describe_next_second(model_time_left(screen->model, now), now), offer_at;
    model_offer(screen->model, now, &offer_at);
    clock = offer_at < clock ? offer_at : clock;
    if (!room->state.claim)
        return clock;
    int64_t left = room_view_countdown(room->state.claim->remaining_ms, room->state_at, now);
    return describe_next_second(left, now) < clock ? describe_next_second(left, now) : clock;
}

static Wish press(Screen *screen, int32_t code)
{
    static const struct {
        char key;
        Intent intent;
    } shortcuts[] = {
        {'\r', INTENT_CHECK},  {'u', INTENT_UNDO},     {'c', INTENT_CLEAR},
        {'s', INTENT_SHUFFLE}, {'h', INTENT_HINT},     {'?', INTENT_HINT},
        {'g', INTENT_GIVE_UP}, {'n', INTENT_NEW_DEAL}, {'b', INTENT_CLAIM},
    };
    Model *model = screen->model;
    int32_t letter = code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
    /* Someone who spells out sqrt wants a root, and its r gives one. */
    bool spelling = builder_has_key(&model->builder, OPERATOR_SQUARE_ROOT) &&
                    model_is_playing(model) &&
                    ((letter == 'q' && screen->last_letter == 's') ||
                     (letter == 't' && screen->last_letter == 'r'));
    screen->last_letter = letter;
    if (spelling)
        return WISH_NONE;
    if (letter == 'q')
        return WISH_QUIT;
    screen->side_asked = letter == 't' && !screen->side_asked;
    if (letter == 'p' && (screen->practising || model_may_practise(model)))
        return WISH_PRACTISE;
    /* Not during a match, where the key is more likely to be hit by mistake. */
    if (letter == 'l' && !model->solo &&
        (model->room.phase == VIEW_LOBBY || model->room.phase == VIEW_OVER))
        model_act(model, INTENT_LEAVE, 0);
    Intent intent = code < 0 ? INTENT_CARD : INTENT_TYPE;
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++)
        if (shortcuts[i].key == letter)
            intent = shortcuts[i].intent;
    /* A key that was meant for the last hand must not cost anything on this one. */
    bool costs = intent == INTENT_GIVE_UP || intent == INTENT_NEW_DEAL || intent == INTENT_HINT;
    if (costs && model->swapped_at > 0 && model->acted_at < model->swapped_at + NOTICE_MS)
        return WISH_NONE;
    model_act(model, intent, code < 0 ? -1 - code : code);
    return WISH_NONE;
}

static Wish press_control(Screen *screen, int32_t letter)
{
    if (letter == 'U' || letter == 'Z')
        return press(screen, letter == 'U' ? 'c' : 'u');
    return letter == 'C' || letter == 'D' ? WISH_QUIT : letter == 'L' ? WISH_REDRAW : WISH_NONE;
}

static void scroll_by(Screen *screen, int items)
{
    screen->scroll = screen->scroll + items > 0 ? screen->scroll + items : 0;
}

Wish screen_key(Screen *screen, const Grid *shown, Key key)
{
    screen->model->acted_at = key.at;
    if (key.pasted && key.kind != KEY_CONTROL) {
        if (key.kind == KEY_TEXT)
            model_act(screen->model, INTENT_TYPE, key.code);
        return WISH_NONE;
    }
    switch (key.kind) {
    case KEY_TEXT:
        return press(screen, key.code);
    case KEY_CONTROL:
        return press_control(screen, key.code);
    case KEY_CLICK:
        return press(screen, grid_target(shown, key.x, key.y));
    case KEY_ENTER:
        return press(screen, '\r');
    case KEY_BACKSPACE:
        return press(screen, 'u');
    case KEY_DELETE:
    case KEY_ESCAPE:
        return press(screen, 'c');
    case KEY_UP:
    case KEY_DOWN:
        scroll_by(screen, key.kind == KEY_UP ? -1 : 1);
        break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        scroll_by(screen, key.kind == KEY_PAGE_UP ? -PAGE_ITEMS : PAGE_ITEMS);
        break;
    case KEY_LEFT:
    case KEY_RIGHT:
    case KEY_NONE:
        break;
    }
    return WISH_NONE;
}
