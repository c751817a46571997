/* The scenes are chosen as the page /screen chooses its own. */
#include "client/terminal/app/projector/show.h"

#include "client/terminal/app/projector/lobby.h"
#include "client/terminal/app/projector/scenes.h"

typedef void Scene(const Stage *stage, Rect area);

static Scene *choose_scene(const RoomView *room)
{
    const State *state = &room->state;
    /* A teacher who pauses on the answers wants to talk about them, so they stay. */
    ViewPhase phase = room->phase == VIEW_PAUSED && state->outcome ? VIEW_REVEAL : room->phase;
    if (phase == VIEW_PAUSED)
        return scenes_paused;
    /* After a false start there is nothing to cheer, and the class still needs the way in. */
    if (phase == VIEW_OVER && (state->total != 0 || state->champion || state->leaders.count > 0))
        return scenes_over;
    if (phase != VIEW_ROUND && phase != VIEW_REVEAL)
        return lobby_draw;
    if (room_view_own_pace(state))
        return scenes_sprint;
    if (state->own_hands)
        return phase == VIEW_ROUND ? scenes_round : scenes_bands;
    /* Everyone watches a lone table, such as a final's, so its cards get the whole screen. */
    if (room->board.tables.count > (phase == VIEW_ROUND || room->board.bracket.count == 0))
        return scenes_tables;
    return phase == VIEW_ROUND ? scenes_round : scenes_reveal;
}

static void draw_header(const Stage *stage, Rect row, Scene *scene)
{
    State whole_room = *stage->state;
    whole_room.table = 0;
    Line title = scene == lobby_draw || scene == scenes_over
                     ? line_of(stage->board->title)
                     : describe_round(stage->language, &whole_room);
    if (stage->projector->room.phase == VIEW_PAUSED && scene != scenes_paused)
        line_add(&title, " · ", words_get(stage->language, "ui.paused"));
    Line way_in = scene == lobby_draw ? line_of("") : lobby_address(stage->board);
    line_add(&way_in, " · ", scene == lobby_draw ? NULL : stage->board->room);
    row = widget_title_bar(stage->grid, row);
    rect_cut_left(&row, grid_text(stage->grid, row, ALIGN_LEFT, STYLE_BAR, title.text) + 2);
    grid_text(stage->grid, row, ALIGN_RIGHT, STYLE_BAR, way_in.text);
}

static void draw_status(const Stage *stage, Rect row, int64_t left)
{
    const Projector *projector = stage->projector;
    ViewPhase phase = projector->room.phase;
    if (projector->session.status != SESSION_ONLINE)
        widget_banner(stage->grid, row, STYLE_ALERT, words_get(stage->language, "term.offline"));
    else if (stage->state->waiting)
        widget_banner(stage->grid, row, STYLE_BRAND,
                      words_get(stage->language, "ui.waiting_for_class"));
    else if (left >= 0 && (phase == VIEW_ROUND || phase == VIEW_PAUSED))
        panel_clock(stage->easel, row, left);
    else if (left >= 0)
        grid_text(stage->grid, row, ALIGN_CENTRE, STYLE_DIM,
                  SAY(stage->language, "term.next_in", describe_seconds(left)).text);
}

int64_t show_draw(const Projector *projector, Grid *grid, int64_t now)
{
    const RoomView *room = &projector->room;
    Easel easel = {grid, &room->state, projector->language, .player = 0};
    Stage stage = {grid, projector, &room->state, &room->board, &easel, projector->language, now};
    Scene *scene = choose_scene(room);
    int64_t left = room_view_time_left(room, now);
    Rect area = {0, 0, grid->width, grid->height};
    draw_header(&stage, rect_cut_top(&area, 1), scene);
    draw_status(&stage, rect_cut_top(&area, 1), left);
    rect_cut_top(&area, area.height >= 30);
    scene(&stage, rect_centre(area, area.width - 2, area.height));

    int64_t deadline = now + STAGE_PAGE_MS - now % STAGE_PAGE_MS;
    if (projector->note.text[0] && now < projector->note_until) {
        widget_banner(grid, rect_cut_bottom(&area, 1), STYLE_BRAND, projector->note.text);
        deadline = projector->note_until < deadline ? projector->note_until : deadline;
    }
    int64_t tick = room->phase == VIEW_PAUSED ? NEVER : describe_next_second(left, now);
    return tick < deadline ? tick : deadline;
}
