#include "client/terminal/app/view/scene.h"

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
