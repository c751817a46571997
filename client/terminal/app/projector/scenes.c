#include "client/terminal/app/projector/scenes.h"

#include <inttypes.h>

#include "client/terminal/app/view/type.h"
#include "protocol/mode.h"

enum { CARD_BACKS = 4, WALL_MOST_WIDTH = 90, BAND_WIDTH = 26, PODIUM_MOST_WIDTH = 120 };

static int lesser(int a, int b)
{
    return a < b ? a : b;
}

static bool is_contest(const Stage *stage)
{
    return mode_of(mode_named(stage->state->mode))->contest;
}

/* The middle of `area`, no taller than suits so many cards across it. */
static Rect card_row(Rect area, int count)
{
    int height = count > 0 ? area.width / count * 3 / 4 : 0;
    return rect_centre(area, area.width, height > CARD_LARGE ? height : CARD_LARGE);
}

static void draw_hand(const Stage *stage, Rect area)
{
    Puzzle puzzle = room_view_puzzle(stage->state);
    Builder cards;
    builder_start(&cards, &puzzle);
    CardStyle style = {stage->language, describe_dots(stage->state),
                       .with_target = describe_target_changes(stage->state)};
    widget_cards(stage->grid, card_row(area, puzzle.hand.count + style.with_target), &cards, style);
}

/* The clock for the back row, cut off the left of `foot`. */
static void draw_clock(const Stage *stage, Rect *foot)
{
    int64_t left = room_view_time_left(&stage->projector->room, stage->now);
    Line clock = describe_clock(left);
    Rect room = {foot->x, foot->y, foot->width / 2, foot->height};
    if (left >= 0 && type_choose(stage->grid->look, room, &clock, 1) != TYPE_ORDINARY)
        type_fill(stage->grid, rect_cut_left(foot, room.width), panel_clock_style(left), clock);
}

static void draw_progress(const Stage *stage, Rect area)
{
    const State *state = stage->state;
    Language language = stage->language;
    area = rect_centre(area, area.width - 2, 4);
    if (state->claim) {
        stage_say(stage, &area, STYLE_WARM, SAY(language, "ui.buzzer.taken", state->claim->name));
    } else if (is_contest(stage)) {
        stage_say(stage, &area, STYLE_BOLD,
                  state->winner ? describe_outcome(language, state)
                                : SAY(language, "ui.first_wins"));
    } else {
        stage_say(stage, &area, STYLE_BOLD, describe_progress(language, state));
        widget_bar(stage->grid, rect_cut_top(&area, 1), STYLE_GOOD, state->solved,
                   state->players > 0 ? state->players : 1);
    }
    if (state->skip_votes > 0)
        stage_say(stage, &area, STYLE_PLAIN,
                  SAY(language, "ui.votes", state->skip_votes, state->skip_needed));
    else if (state->decoys)
        stage_say(stage, &area, STYLE_PLAIN, SAY(language, "term.decoys"));
}

void scenes_round(const Stage *stage, Rect area)
{
    const State *state = stage->state;
    stage_scores(stage, &area);
    Rect foot = rect_cut_bottom(&area, area.height >= 18 ? area.height * 2 / 7 : area.height / 4);
    draw_clock(stage, &foot);
    draw_progress(stage, foot);
    if (state->own_hands) {
        stage_say(stage, &area, STYLE_WARM, SAY(stage->language, "ui.cards_hidden"));
        stage_say(stage, &area, STYLE_DIM, stage_special_rules(stage));
        widget_card_backs(stage->grid, card_row(area, CARD_BACKS), CARD_BACKS);
        return;
    }
    stage_say(stage, &area, STYLE_WARM, SAY(stage->language, "term.make", state->target));
    stage_say(stage, &area, STYLE_DIM, describe_rules(stage->language, state));
    draw_hand(stage, area);
}

static void draw_outcome(const Stage *stage, Rect *area)
{
    Line progress = describe_progress(stage->language, stage->state);
    widget_row(stage->grid, area, STYLE_WARM, describe_outcome(stage->language, stage->state).text,
               is_contest(stage) ? "" : progress.text);
}

void scenes_reveal(const Stage *stage, Rect area)
{
    stage_scores(stage, &area);
    area = rect_centre(area, WALL_MOST_WIDTH, area.height);
    draw_outcome(stage, &area);
    draw_hand(stage, rect_cut_top(&area, area.height >= 30 ? area.height / 3 : CARD_SMALL));
    rect_cut_top(&area, area.height > 12);
    panel_wall(stage->easel, area, &stage->projector->walls[0], 0, "");
}

/* How many found a method is left out, since it would tell how few had the easiest hand. */
static void draw_band(const Stage *stage, Rect area, const Wall *wall)
{
    Line cards = figure_hand(stage->language, wall->cards, wall->faces, wall->target);
    grid_text(stage->grid, rect_cut_top(&area, 1), ALIGN_LEFT, STYLE_CARD,
              line_format(" %s ", cards.text).text);
    for (size_t i = 0; i < wall->methods.count && i < 2; i++)
        widget_row(
            stage->grid, &area, STYLE_BOLD,
            line_format(" %s", line_maths(stage->language, wall->methods.items[i].expr).text).text,
            "");
}

void scenes_bands(const Stage *stage, Rect area)
{
    const Projector *projector = stage->projector;
    stage_scores(stage, &area);
    draw_outcome(stage, &area);
    rect_cut_top(&area, 1);
    int count = projector->walls[0].round == stage->state->round ? (int)projector->wall_count : 0;
    int columns = area.width >= 2 * BAND_WIDTH - 2 ? (area.width + 2) / BAND_WIDTH : 1;
    int bands = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++) {
        int height = lesser(area.height / bands, 4), width = area.width / columns;
        draw_band(stage,
                  (Rect){area.x + i % columns * width, area.y + i / columns * height, width - 1,
                         height - (height > 2)},
                  &projector->walls[i]);
    }
}

void scenes_tables(const Stage *stage, Rect area)
{
    const Board *board = stage->board;
    Line task = describe_target_changes(stage->state)
                    ? line_of("")
                    : SAY(stage->language, "term.make", stage->state->target);
    line_add(&task, " · ", stage_special_rules(stage).text);
    stage_say(stage, &area, STYLE_WARM, task);
    /* The tables come first, so the scores get a side only if they leave one. */
    Rect narrower = area;
    stage_cut_side(&narrower);
    if (board->bracket.count == 0 && /* which would say the same as the tables */
        panel_tables_fitting(narrower, board->tables.items, board->tables.count) ==
            board->tables.count)
        stage_scores(stage, &area);
    stage_tables(stage, area, board->tables.items, board->tables.count);
}

/* The class flies to the moon together. */
static void draw_journey(const Stage *stage, Rect row)
{
    const State *state = stage->state;
    Grid *grid = stage->grid;
    grid_text(grid, rect_cut_left(&row, 4), ALIGN_LEFT, STYLE_ACCENT,
              grid->look.utf8 ? "🌍" : "( )");
    grid_text(grid, rect_cut_right(&row, 4), ALIGN_RIGHT, STYLE_WARM,
              grid->look.utf8 ? "🌕" : "( )");
    double way = state->total <= 0             ? 0
                 : state->total >= state->goal ? 1
                                               : (double)state->total / (double)state->goal;
    grid_fill(grid, rect_cut_left(&row, (int)(way * (row.width - 2))), STYLE_WARM, "━");
    grid_text(grid, rect_cut_left(&row, 2), ALIGN_LEFT, STYLE_BOLD, grid->look.utf8 ? "🚀" : "=>");
    grid_fill(grid, row, STYLE_DIM, "┄");
}

void scenes_sprint(const Stage *stage, Rect area)
{
    const State *state = stage->state;
    Language language = stage->language;
    stage_scores(stage, &area);
    stage_say(stage, &area, STYLE_DIM, stage_special_rules(stage));
    Rect foot = rect_cut_bottom(&area, area.height * 2 / 7);
    draw_clock(stage, &foot);
    foot = rect_centre(foot, foot.width, 3);
    if (state->goal > 0)
        stage_say(stage, &foot, state->total < state->goal ? STYLE_BOLD : STYLE_GOOD,
                  SAY(language, state->total < state->goal ? "ui.goal" : "ui.goal_reached",
                      state->total, state->goal));
    if (state->solved > 0)
        stage_say(stage, &foot, STYLE_PLAIN, SAY(language, "ui.rocket.finished", state->solved));
    Rect journey = rect_cut_bottom(&area, area.height >= 10 ? 3 : 1);
    draw_journey(stage, rect_centre(journey, journey.width, 1));
    Rect caption = rect_cut_bottom(&area, 1);
    stage_say(stage, &caption, STYLE_BOLD, describe_progress(language, state));
    type_fill(stage->grid, area, STYLE_GOOD, line_format("%" PRId64, state->hands_solved));
}

void scenes_paused(const Stage *stage, Rect area)
{
    int height = area.height / 2;
    area = rect_centre(area, area.width, height + 3);
    Rect bars = rect_centre(rect_cut_top(&area, height), height * 3 / 2, height);
    grid_fill(stage->grid, rect_cut_left(&bars, height / 2), STYLE_BRAND, " ");
    grid_fill(stage->grid, rect_cut_right(&bars, height / 2), STYLE_BRAND, " ");
    rect_cut_top(&area, 1);
    stage_say(stage, &area, STYLE_WARM, SAY(stage->language, "ui.paused"));
    stage_say(stage, &area, STYLE_PLAIN, SAY(stage->language, "ui.look_up"));
}

void scenes_over(const Stage *stage, Rect area)
{
    const State *state = stage->state;
    Language language = stage->language;
    stage_scores(stage, &area);
    stage_say(stage, &area, STYLE_WARM, SAY(language, "ui.well_played"));
    Rect foot = rect_cut_bottom(&area, 1);
    stage_say(stage, &foot, STYLE_BOLD, SAY(language, "term.total", state->total));
    area = rect_centre(area, PODIUM_MOST_WIDTH, area.height - 2 * (area.height > 10));
    /* A knockout is won at its final, whoever has the most points. */
    if (state->champion) {
        Rect plaque = rect_centre(area, area.width, area.height / 3 | 1);
        grid_fill(stage->grid, plaque, STYLE_BRAND, " ");
        plaque = rect_centre(plaque, plaque.width, 2);
        stage_say(stage, &plaque, STYLE_BRAND, SAY(language, "term.champion", state->champion));
    } else if (state->leaders.count + state->teams.count > 0) {
        panel_podium(stage->easel, area);
    } else {
        type_fill(stage->grid, area, STYLE_GOOD, line_format("%" PRId64, state->total));
    }
}
