#include "client/terminal/app/view/scene.h"

#include <inttypes.h>

#include "protocol/mode.h"

Line scene_outcome(const Scene *scene)
{
    return word_is(scene->state->winner, scene->model->name)
               ? SAY(scene->language, "term.outcome.yours")
               : describe_outcome(scene->language, scene->state);
}

Line scene_progress(const Scene *scene)
{
    if (room_view_own_pace(scene->state))
        return SAY(scene->language, "term.solo.score", scene->model->you.hands_solved);
    bool only_one = scene->model->solo || mode_of(mode_named(scene->state->mode))->contest;
    return only_one ? line_of("") : describe_progress(scene->language, scene->state);
}

void scene_feedback(const Scene *scene, Rect *area)
{
    static const Style styles[] = {[TONE_NEUTRAL] = STYLE_BOLD,
                                   [TONE_GOOD] = STYLE_GOOD,
                                   [TONE_BAD] = STYLE_BAD,
                                   [TONE_HINT] = STYLE_WARM};
    const Feedback *feedback = &scene->model->feedback;
    if (feedback->tone == TONE_NONE)
        return;
    Line message = feedback->message;
    if (area->height == 1) {
        message = feedback->headline;
        line_add(&message, " ", feedback->message.text);
    } else if (feedback->headline.text[0]) {
        Rect rows = {area->x, area->y, area->width, area->height - (message.text[0] != '\0')};
        rect_cut_top(area, grid_wrap(scene->grid, rows, ALIGN_CENTRE, styles[feedback->tone],
                                     feedback->headline.text));
    }
    widget_paragraph(scene->grid, area, ALIGN_CENTRE, STYLE_PLAIN, message.text);
}

void scene_standings(const Scene *scene, Rect *area, const Standing *standings, size_t count)
{
    for (size_t i = 0; i < count && area->height > 0; i++) {
        const Standing *standing = &standings[i];
        bool mine = standing->player != 0 && standing->player == scene->model->player;
        Line name = line_of(mine ? "›" : " ");
        if (standings == scene->state->leaders.items)
            line_add(&name, "", line_format("%" PRId64 ". ", describe_place(scene->state, i)).text);
        line_add(&name, "", standing->name);
        Line score = line_format("%s%" PRId64, standing->advanced ? "★ " : "", standing->score);
        widget_row(scene->grid, area, mine ? STYLE_WARM : STYLE_PLAIN, name.text, score.text);
    }
    if (standings == scene->state->leaders.items) {
        Rect rows = {area->x, area->y, area->width, area->height < 2 ? area->height : 2};
        rect_cut_top(area, grid_wrap(scene->grid, rows, ALIGN_LEFT, STYLE_DIM,
                                     describe_tied(scene->language, scene->state).text));
    }
}

size_t scene_first_item(const Scene *scene, size_t count)
{
    int *scroll = scene->scroll;
    if ((size_t)*scroll >= count)
        *scroll = count > 0 ? (int)count - 1 : 0;
    return (size_t)*scroll;
}

void scene_cards(const Scene *scene, Rect area, bool show_used)
{
    CardStyle style = {scene->language, describe_dots(scene->state), show_used,
                       describe_target_changes(scene->state)};
    Builder cards = scene->model->builder;
    if (!model_is_playing(scene->model) && working_steps(&scene->model->working) > 0)
        builder_start(&cards, &scene->model->working.dealt);
    widget_cards(scene->grid, area, &cards, style);
}
