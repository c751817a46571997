#include "client/terminal/app/view/panels.h"

#include <inttypes.h>

#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/type.h"
#include "common/base/bounds.h"

enum { HURRY_MS = 10000, TABLE_WIDTH = 24, TABLE_MOST_SEATS = 8, PLACES = 3 };

Style panel_clock_style(int64_t left_ms)
{
    return left_ms <= HURRY_MS ? STYLE_BAD : STYLE_GOOD;
}

void panel_clock(const Easel *easel, Rect row, int64_t left_ms)
{
    row = rect_centre(row, row.width - 2, 1);
    Style style = panel_clock_style(left_ms);
    Line clock = left_ms > 0 ? describe_clock(left_ms) : SAY(easel->language, "term.finishing");
    rect_cut_left(&row, grid_text(easel->grid, row, ALIGN_LEFT, style, clock.text) + 1);
    widget_bar(easel->grid, row, style, left_ms, easel->state->total_ms);
}

static void draw_standing(const Easel *easel, Rect *area, const Standing *standing, int64_t place,
                          Line score)
{
    bool mine = standing->player != 0 && standing->player == easel->player;
    Line name = line_of(mine ? "›" : " ");
    if (place > 0)
        line_add(&name, "", line_format("%" PRId64 ". ", place).text);
    line_add(&name, "", standing->name);
    line_add(&name, " ", easel->grid->look.utf8 ? standing->avatar : NULL);
    Line right = line_of(standing->advanced ? "★" : "");
    line_add(&right, " ", score.text);
    widget_row(easel->grid, area, mine ? STYLE_WARM : STYLE_PLAIN, name.text, right.text);
}

void panel_leaders(const Easel *easel, Rect *area)
{
    const State *state = easel->state;
    for (size_t i = 0; i < state->leaders.count; i++)
        draw_standing(easel, area, &state->leaders.items[i], describe_place(state, i),
                      line_format("%" PRId64, state->leaders.items[i].score));
    Rect rows = {area->x, area->y, area->width, area->height < 2 ? area->height : 2};
    rect_cut_top(area, grid_wrap(easel->grid, rows, ALIGN_LEFT, STYLE_DIM,
                                 describe_tied(easel->language, state).text));
}

void panel_seated(const Easel *easel, Rect *area, const Standing *seated, size_t count)
{
    for (size_t i = 0; i < count && area->height > 0; i++)
        draw_standing(easel, area, &seated[i], 0, describe_seat_score(easel->state, &seated[i]));
}

void panel_teams(const Easel *easel, Rect *area)
{
    for (size_t i = 0; i < easel->state->teams.count; i++) {
        const TeamScore *team = &easel->state->teams.items[i];
        bool mine = word_is(easel->team, team->name);
        widget_row(easel->grid, area, mine ? STYLE_WARM : STYLE_PLAIN,
                   line_format("%s%s", mine ? "›" : " ", team->name).text,
                   figure_tenths(easel->language, team->mean_tenths).text);
    }
}

void panel_goal(const Easel *easel, Rect *area)
{
    const State *state = easel->state;
    Rect row = rect_cut_top(area, 1);
    Line figures = line_format("%" PRId64 "/%" PRId64 "%s", state->total, state->goal,
                               state->total >= state->goal ? " ✅" : "");
    rect_cut_right(&row, grid_text(easel->grid, row, ALIGN_RIGHT, STYLE_PLAIN, figures.text) + 1);
    widget_bar(easel->grid, row, STYLE_GOOD, state->total, state->goal);
}

static void draw_solution(const Easel *easel, Rect area, const Wall *wall)
{
    Language language = easel->language;
    const char *solution = easel->state->solution;
    Line answer = solution ? SAY(language, "term.solution", line_maths(language, solution).text)
                           : SAY(language, "term.impossible");
    widget_paragraph(easel->grid, &area, ALIGN_CENTRE, STYLE_BOLD, answer.text);
    if (wall->round == easel->state->round)
        widget_paragraph(easel->grid, &area, ALIGN_CENTRE, STYLE_PLAIN,
                         describe_nearest(language, wall).text);
}

void panel_wall(const Easel *easel, Rect area, const Wall *wall, size_t first,
                const char *scroll_sign)
{
    Language language = easel->language;
    if (wall->round != easel->state->round || wall->methods.count == 0) {
        draw_solution(easel, area, wall);
        return;
    }
    widget_heading(easel->grid, &area, words_get(language, "term.wall"));
    size_t index = first;
    for (; index < wall->methods.count && area.height >= 2; index++) {
        const Method *method = &wall->methods.items[index];
        bool is_last = index + 1 == wall->methods.count && wall->more <= 0;
        if (area.height == 2 && !is_last && index > first)
            break;
        widget_row(easel->grid, &area, method->found > 0 ? STYLE_GOOD : STYLE_BOLD,
                   line_maths(language, method->expr).text,
                   describe_finders(language, method).text);
        Rect steps = area;
        rect_cut_left(&steps, 2);
        rect_cut_top(&area, grid_wrap(easel->grid, steps, ALIGN_LEFT, STYLE_DIM,
                                      describe_steps(language, method).text));
    }
    int64_t hidden = (int64_t)(wall->methods.count - index);
    int64_t more = hidden + (wall->more > 0 && wall->more < INT32_MAX ? wall->more : 0);
    if (more > 0)
        widget_row(easel->grid, &area, STYLE_DIM, SAY(language, "term.more_methods", more).text,
                   hidden > 0 ? scroll_sign : "");
}

static bool has_cards(const TableView *table)
{
    return table->cards.count + table->faces.count > 0;
}

static int table_rows(const TableView *table)
{
    size_t seats = table->seated.count < TABLE_MOST_SEATS ? table->seated.count : TABLE_MOST_SEATS;
    return 1 + has_cards(table) + (table->solution != NULL) + (int)seats;
}

static void draw_table_cards(const Easel *easel, Rect area, const TableView *table)
{
    State at_table = *easel->state;
    at_table.cards = table->cards;
    at_table.faces = table->faces;
    at_table.target = table->target.set ? table->target.value : at_table.target;
    Puzzle puzzle = room_view_puzzle(&at_table);
    Builder cards;
    builder_start(&cards, &puzzle);
    widget_cards(easel->grid, area, &cards,
                 (CardStyle){easel->language, .with_target = describe_target_changes(&at_table)});
}

static void draw_table(const Easel *easel, Rect area, const TableView *table, int card_rows)
{
    Language language = easel->language;
    widget_heading(easel->grid, &area, describe_table(language, table).text);
    if (has_cards(table)) {
        Line cards =
            describe_task(language, easel->state, table->cards, table->faces, table->target);
        Line news = table->winner    ? line_format("✅ %s", table->winner)
                    : table->claimer ? line_format("… %s", table->claimer)
                                     : line_of("");
        if (card_rows > 0)
            draw_table_cards(easel, rect_cut_top(&area, card_rows), table);
        Rect row = rect_cut_top(&area, 1);
        int used = grid_text(easel->grid, row, ALIGN_LEFT, card_rows > 0 ? STYLE_DIM : STYLE_CARD,
                             line_format(" %s ", cards.text).text);
        rect_cut_left(&row, used + 1);
        grid_text(easel->grid, row, ALIGN_RIGHT, STYLE_GOOD, news.text);
    }
    if (table->solution)
        widget_row(easel->grid, &area, STYLE_GOOD,
                   line_format(" %s", line_maths(language, table->solution).text).text, "");
    panel_seated(easel, &area, table->seated.items, table->seated.count);
}

/* A few tables on a wide screen spread out, so that long names stay whole. */
static size_t columns_of(Rect area, size_t count)
{
    size_t most = area.width >= 2 * TABLE_WIDTH ? (size_t)(area.width / TABLE_WIDTH) : 1;
    size_t bands = (count + most - 1) / most;
    return bands > 0 ? (count + bands - 1) / bands : 1;
}

static int band_rows(const TableView *tables, size_t count, size_t columns)
{
    int rows = 0;
    for (size_t i = 0; i < count && i < columns; i++)
        rows = table_rows(&tables[i]) > rows ? table_rows(&tables[i]) : rows;
    return rows;
}

static int rows_of_all(const TableView *tables, size_t count, size_t columns, int gap)
{
    int rows = -gap;
    for (size_t first = 0; first < count; first += columns)
        rows += band_rows(tables + first, count - first, columns) + gap;
    return rows;
}

static void draw_tables(const Easel *easel, Rect *area, const TableView *tables, size_t count,
                        size_t columns, int card_rows)
{
    int width = (area->width + 2) / (int)columns - 2;
    int gap = rows_of_all(tables, count, columns, 1) <= area->height;
    for (size_t first = 0; first < count && area->height > 1; first += columns) {
        Rect band =
            rect_cut_top(area, band_rows(tables + first, count - first, columns) + card_rows);
        for (size_t i = first; i < count && i < first + columns; i++) {
            draw_table(easel, rect_cut_left(&band, width), &tables[i], card_rows);
            rect_cut_left(&band, 2);
        }
        rect_cut_top(area, gap);
    }
}

void panel_tables(const Easel *easel, Rect *area, const TableView *tables, size_t count)
{
    draw_tables(easel, area, tables, count, columns_of(*area, count), 0);
}

/* Any wider, and a name is too far from its score. */
enum { LARGE_TABLE_WIDTH = 60 };

/* Takes the number of columns that gives the tallest cards, which are about twice as many cells
 * wide as they are high. */
void panel_tables_large(const Easel *easel, Rect *area, const TableView *tables, size_t count)
{
    size_t best = columns_of(*area, count);
    int tallest = 0, across = 0;
    for (size_t i = 0; i < count; i++)
        across = (int)most_of(
            across, most_of((int64_t)tables[i].faces.count, (int64_t)tables[i].cards.count));
    across += describe_target_changes(easel->state);
    for (size_t columns = best; columns > 0 && count > 0 && has_cards(tables); columns--) {
        int bands = (int)((count + columns - 1) / columns);
        int spare = (area->height - rows_of_all(tables, count, columns, 1)) / bands;
        int64_t width = least_of(LARGE_TABLE_WIDTH, area->width / (int)columns);
        int rows = (int)least_of(spare, width / across / 2);
        if (rows > tallest && rows >= CARD_SMALL) {
            tallest = rows;
            best = columns;
        }
    }
    if (tallest > 0)
        *area = rect_centre(*area, (int)best * LARGE_TABLE_WIDTH, area->height);
    draw_tables(easel, area, tables, count, best, tallest);
}

size_t panel_tables_fitting(Rect area, const TableView *tables, size_t count)
{
    while (count > columns_of(area, count) &&
           rows_of_all(tables, count, columns_of(area, count), 0) > area.height)
        count--;
    return count;
}

typedef struct {
    const char *name; /* NULL past the last */
    int64_t place;
    Line score;
} Winner;

static Winner winner_at(const Easel *easel, size_t index)
{
    const State *state = easel->state;
    if (state->teams.count > 0) {
        const TeamScore *teams = state->teams.items;
        if (index >= state->teams.count || teams[index].mean_tenths <= 0)
            return (Winner){0};
        size_t first = index;
        while (first > 0 && teams[first - 1].mean_tenths == teams[index].mean_tenths)
            first--;
        return (Winner){teams[index].name, (int64_t)first + 1,
                        figure_tenths(easel->language, teams[index].mean_tenths)};
    }
    size_t leaders = state->leaders.count;
    if (index >= leaders + state->tied.count)
        return (Winner){0};
    const Standing *one =
        index < leaders ? &state->leaders.items[index] : &state->tied.items[index - leaders];
    return (Winner){one->name, index < leaders ? describe_place(state, index) : one->rank,
                    line_format("%" PRId64, one->score)};
}

/* Those who share a place stand on one step, which sinks to make room for them. */
static void draw_step(const Easel *easel, Rect column, int64_t place)
{
    static const Style styles[PLACES] = {STYLE_BRAND, STYLE_BAR, STYLE_BUTTON};
    size_t first = 0, end;
    while (winner_at(easel, first).name && winner_at(easel, first).place < place)
        first++;
    for (end = first; winner_at(easel, end).place == place;)
        end++;
    if (end == first)
        return;
    bool goes_on = !winner_at(easel, end).name && easel->state->teams.count == 0;
    int64_t more = goes_on && easel->state->more_tied < INT32_MAX ? easel->state->more_tied : 0;
    int names = (int)(end - first) + (more > 0);
    int height = (column.height - 1) * (PLACES + 2 - (int)place) / (PLACES + 2);
    height = height + names <= column.height ? height : column.height - names;
    Rect step = rect_cut_bottom(&column, height > 1 ? height : 1);
    Style style = styles[place - 1];
    grid_fill(easel->grid, step, style, " ");
    if (step.height > 1)
        grid_text(easel->grid, rect_cut_bottom(&step, 1), ALIGN_CENTRE, style,
                  winner_at(easel, first).score.text);
    type_fill(easel->grid, rect_centre(step, step.width, step.height - (step.height > 1)), style,
              line_format("%" PRId64, place));
    Rect rows = rect_cut_bottom(&column, names);
    for (; first < end && (rows.height > 1 || (first + 1 == end && more <= 0)); first++)
        grid_text(easel->grid, rect_cut_top(&rows, 1), ALIGN_CENTRE, STYLE_BOLD,
                  line_format("%s%s", place == 1 ? "★ " : "", winner_at(easel, first).name).text);
    grid_text(easel->grid, rows, ALIGN_CENTRE, STYLE_DIM,
              SAY(easel->language, "term.more_tied", more + (int64_t)(end - first)).text);
}

void panel_podium(const Easel *easel, Rect area)
{
    static const int64_t order[PLACES] = {2, 1, 3};
    int width = area.width / PLACES;
    for (size_t i = 0; i < PLACES; i++)
        draw_step(easel, rect_centre(rect_cut_left(&area, width), width - 1, area.height),
                  order[i]);
}
