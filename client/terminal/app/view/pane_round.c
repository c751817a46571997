/* The open round: cards, the expression, what was said of it, and the buttons. */
#include "client/terminal/app/view/panes.h"

#include <string.h>

#include "client/terminal/app/model/intents.h"
#include "common/maths/judge.h"
#include "common/text/text.h"

enum { FEEDBACK_ROWS = 3, BOX_ROWS = 3 };

/* Who holds the card under the buzzer rule, what is due, and for how long. */
static void draw_claim(const Scene *scene, Rect row)
{
    const Model *model = scene->model;
    const Claim *claim = scene->state->claim;
    Line text = SAY(scene->language, "term.claim.name_step"), time = {""};
    bool mine = model->naming || model_holds_claim(model);
    if (claim) {
        int64_t left = room_view_countdown(claim->remaining_ms, model->room.state_at, scene->now);
        time = SAY(scene->language, "term.seconds", describe_seconds(left));
    }
    if (claim && !mine)
        text = SAY(scene->language, "term.claim.other", claim->name);
    else if (!model->naming && model->you.last_step)
        text = SAY(scene->language, "term.claim.finish_with", model->you.last_step);
    else if (!model->naming)
        text = SAY(scene->language, "term.claim.finish");
    Style style = mine ? STYLE_BRAND : STYLE_BAR;
    grid_fill(scene->grid, row, style, " ");
    row = rect_centre(row, row.width - 2, row.height);
    widget_row(scene->grid, &row, style, text.text, time.text);
}

static void draw_task(const Scene *scene, Rect row)
{
    if (scene->state->claim || scene->model->naming) {
        draw_claim(scene, row);
        return;
    }
    const State *state = scene->state;
    Line progress = {""};
    if (model_has_solved(scene->model))
        progress = SAY(scene->language, "term.solved");
    line_add(&progress, " · ", scene_progress(scene).text);
    widget_row(scene->grid, &row, STYLE_BOLD, SAY(scene->language, "term.make", state->target).text,
               progress.text);
}

static void draw_expression(const Scene *scene, Rect area)
{
    const Model *model = scene->model;
    Grid *grid = scene->grid;
    if (area.height >= BOX_ROWS) {
        grid_box(grid, area, STYLE_ACCENT, false);
        area = rect_centre(area, area.width - 4, 1);
    }
    char built[BUILDER_TEXT_SIZE], value[CARD_TEXT_SIZE];
    builder_text(&model->builder, built);
    Line shown = line_maths(scene->language, model->naming ? model->step : built);
    if (model->summing)
        shown = line_maths(scene->language, line_format("%s = %s", model->sum, model->step).text);
    const char *text = shown.text;
    const Puzzle *puzzle = &model->builder.puzzle;
    bool checked = model->checked && !model->naming;
    Card preview;
    if (scene->state->preview && !scene->state->sums && !model->naming && !checked &&
        judge_preview(puzzle, built, &preview)) {
        card_format(preview, value);
        bool hit = card_equal(preview, card_whole(puzzle->target)) &&
                   judge_answer(puzzle, built).result == JUDGE_CORRECT;
        int used = grid_text(grid, area, ALIGN_RIGHT, hit ? STYLE_GOOD : STYLE_ACCENT,
                             line_format("= %s", line_maths(scene->language, value).text).text);
        rect_cut_right(&area, used + 1);
    }
    grid_text(grid, rect_cut_left(&area, 2), ALIGN_LEFT, STYLE_ACCENT, "›");
    /* The end is where the player is working, so a long expression loses its start. */
    while (*text && (int)strlen(text) >= area.width)
        text++;
    if (area.height > 0) {
        grid->cursor_x = area.x + (int)strlen(text);
        grid->cursor_y = area.y;
    }
    if (text[0])
        grid_text(grid, area, ALIGN_LEFT, checked ? STYLE_DIM : STYLE_BOLD, text);
    else if (!model->naming)
        grid_text(grid, area, ALIGN_LEFT, STYLE_DIM,
                  words_get(scene->language,
                            scene->state->sums ? "term.sums.type_here" : "term.type_here"));
}

/* What the player could do next, when that is not plain. */
static Line advice(const Scene *scene)
{
    const Model *model = scene->model;
    const State *state = scene->state;
    int64_t later;
    Offer offer = model_offer(model, scene->now, &later);
    if (session_waiting(&model->session, MESSAGE_SUBMIT) ||
        session_waiting(&model->session, MESSAGE_STEP))
        return SAY(scene->language, "term.sending");
    if (state->winner)
        return scene_outcome(scene);
    if (model_has_solved(model) && model->you.bonuses_left > 0)
        return SAY(scene->language, model->solo ? "term.solo.another" : "term.another",
                   model->you.bonuses_left);
    if (model_has_solved(model))
        return SAY(scene->language, model->solo ? "term.solo.next" : "term.wait_for_others");
    if (model->you.near_value && model->you.round == state->round)
        return SAY(scene->language, "term.your_nearest", model->you.near_value);
    if (model->summing && model->feedback.tone == TONE_NONE)
        return SAY(scene->language, "term.sums.result");
    if (model->builder.puzzle.hand.count == 1 && !working_is_done(&model->working))
        return SAY(scene->language, "term.sums.go_back", state->target);
    if (offer != OFFER_NONE)
        return describe_offer(scene->language, offer, false);
    if (model->feedback.tone != TONE_NONE || state->claim)
        return line_of("");
    if (model->moved)
        return SAY(scene->language, "ui.moved", state->table);
    if (state->buzzer)
        return SAY(scene->language, "term.claim.how");
    return state->decoys ? SAY(scene->language, "term.decoys") : line_of("");
}

/* Only the keys that the edition allows, and then Check. */
static void draw_signs(const Scene *scene, Rect row)
{
    const Model *model = scene->model;
    Button signs[OPERATOR_COUNT + POWER_KEY_COUNT + 3];
    size_t count = 0;
    for (Operator op = 0; op < OPERATOR_COUNT; op++)
        if (builder_has_key(&model->builder, op))
            signs[count++] = (Button){.key = operator_symbol(op)};
    signs[count++] = (Button){.key = '('};
    signs[count++] = (Button){.key = ')'};
    for (const PowerKey *power = power_keys; power < power_keys + POWER_KEY_COUNT; power++)
        if (builder_has_key(&model->builder, power->op))
            signs[count++] =
                (Button){power->key,
                         .label = scene->grid->look.utf8 ? power->label : operator_text(power->op)};
    bool must_claim = scene->state->buzzer && !model->naming && !model_holds_claim(model);
    bool needs_result = scene->state->sums && !model->summing && !model->naming;
    const char *label = must_claim ? "term.claim" : needs_result ? "=" : "term.check";
    signs[count++] = (Button){'\r', words_get(scene->language, label), .primary = true};
    widget_buttons(scene->grid, row, signs, count);
}

static void draw_buttons(const Scene *scene, Rect area, int gap)
{
    const Model *model = scene->model;
    const State *state = scene->state;
    Language language = scene->language;

    int64_t later;
    Offer offer = model_offer(model, scene->now, &later);
    Line deal = SAY(language, room_view_own_pace(state) ? "term.sprint.show_me" : "term.new_deal");
    if (state->skip_votes > 0)
        deal = SAY(language, "term.new_deal_votes", state->skip_votes, state->skip_needed);
    Line hint = SAY(language, "term.hint");
    if (model->you.hint_cost > 0 && state->hints)
        line_add(&hint, " ", line_format("-%d", (int)model->you.hint_cost).text);
    const Button edits[] = {
        {.key = 'u', words_get(language, "term.undo")},
        {.key = 'c', words_get(language, "term.clear")},
        {.key = 's', words_get(language, "term.shuffle")},
        {.key = 'h', hint.text, .off = !state->hints, .primary = offer == OFFER_HINT},
    };
    const Button others[] = {
        {.key = 'g', words_get(language, "term.give_up")},
        {.key = 'n', deal.text, .off = model->you.voted, .primary = offer == OFFER_SOLUTION},
        scene->practising ? (Button){.key = 'p', words_get(language, "term.back")}
                          : (Button){.key = 'q', words_get(language, "term.quit")},
        {.key = 't', words_get(language, "term.scores")},
    };
    draw_signs(scene, rect_cut_top(&area, 1));
    rect_cut_top(&area, gap);
    widget_buttons(scene->grid, rect_cut_top(&area, 1), edits, COUNT_OF(edits));
    rect_cut_top(&area, gap);
    /* A result, or a last step such as 12*2, is not made of cards, so the mouse needs digits. */
    Button digits[11];
    for (size_t i = 0; i < COUNT_OF(digits); i++)
        digits[i] = (Button){.key = "1234567890."[i]};
    bool decimals = model->builder.puzzle.rules.typing & TYPING_DECIMALS;
    if (model->naming || model->summing)
        widget_buttons(scene->grid, area, digits, COUNT_OF(digits) - !decimals);
    else
        widget_buttons(scene->grid, area, others, COUNT_OF(others) - !scene->side_hidden);
}

void pane_round(const Scene *scene, Rect area)
{
    int gap = area.height >= 21, airy = area.height >= 28;
    rect_cut_top(&area, area.height >= 22);
    if (area.height >= 8)
        draw_buttons(scene, rect_cut_bottom(&area, 3 + 2 * gap), gap);
    draw_task(scene, rect_cut_top(&area, area.height > CARD_SMALL + 2));
    if (area.height >= CARD_SMALL + BOX_ROWS + FEEDBACK_ROWS)
        widget_paragraph(scene->grid, &area, ALIGN_LEFT, STYLE_DIM,
                         describe_rules(scene->language, scene->state).text);
    int box = area.height >= CARD_SMALL + BOX_ROWS + FEEDBACK_ROWS ? BOX_ROWS : 1;
    int room = area.height - box - FEEDBACK_ROWS;
    int cards = room >= CARD_LARGE    ? CARD_LARGE + 2 * airy
                : room >= CARD_MEDIUM ? CARD_MEDIUM
                                      : CARD_SMALL;
    rect_cut_top(&area, airy);
    scene_cards(scene, rect_cut_top(&area, cards), !scene->model->checked && !scene->model->naming);
    rect_cut_top(&area, airy);
    draw_expression(scene, rect_cut_top(&area, box));
    /* What to do next keeps a row, however much else there is to say. */
    Line next = advice(scene);
    int kept = next.text[0] && area.height > 1;
    area.height -= kept;
    scene_feedback(scene, &area);
    area.height += kept;
    widget_paragraph(scene->grid, &area, ALIGN_CENTRE, STYLE_WARM, next.text);
}
