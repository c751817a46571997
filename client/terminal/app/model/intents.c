/* Turns what the player asks for into requests, or into edits of the expression. */
#include <string.h>

#include "client/terminal/app/model/editing.h"
#include "client/terminal/app/model/model.h"
#include "common/text/text.h"

static void tell(Model *model, Phrase phrase)
{
    model_say(model, TONE_NEUTRAL, NULL, line_say(model->language, phrase).text);
}

static bool send_request(Model *model, Message request)
{
    if (session_request(&model->session, request))
        return true;
    tell(model, PHRASE("term.too_many"));
    return false;
}

/* Cleans typed text for the wire. A frame over the limit would close the link at each resend. */
static bool fits_a_frame(Model *model, const char *text, char *out, size_t size)
{
    if (text_clean(text, out, size) <= MODEL_ANSWER_MAX_BYTES &&
        strlen(text) <= MODEL_ANSWER_MAX_BYTES)
        return true;
    model_say(model, TONE_BAD, SAY(model->language, "term.invalid").text,
              SAY(model->language, "judge.too_long").text);
    return false;
}

void model_submit(Model *model, const char *text)
{
    char clean[MODEL_ANSWER_MAX_BYTES + 8];
    if (!fits_a_frame(model, text, clean, sizeof clean))
        return;
    Message request = {.type = model->naming ? MESSAGE_LAST_STEP : MESSAGE_SUBMIT,
                       .submit = {model->room.state.round, clean}};
    if (send_request(model, request))
        model->naming = false;
}

void model_hint(Model *model, const char *work)
{
    char clean[MODEL_ANSWER_MAX_BYTES + 8];
    /* A held key must not buy every hint at once. */
    if (!session_waiting(&model->session, MESSAGE_HINT) &&
        fits_a_frame(model, work, clean, sizeof clean))
        send_request(model, (Message){.type = MESSAGE_HINT,
                                      .hint = {model->room.state.round, clean[0] ? clean : NULL}});
}

/* Sends a request that names only the round, unless one like it is on its way. */
static bool ask_once(Model *model, MessageType type)
{
    return !session_waiting(&model->session, type) &&
           send_request(model, (Message){.type = type, .give_up = {model->room.state.round}});
}

static void claim(Model *model)
{
    if (model->naming || model_holds_claim(model))
        return;
    if (model->session.status != SESSION_ONLINE) {
        tell(model, PHRASE("term.offline"));
    } else if (ask_once(model, MESSAGE_CLAIM)) {
        /* There are only seconds to name the step, so typing does not wait for the reply. */
        model->naming = model->room.state.buzzer;
        model->step[0] = '\0';
        model->feedback.tone = TONE_NONE;
    }
}

/* A second Enter would only be a second miss, unless the first got no judgement or there has been
 * a new claim since. */
static bool is_repeat(const Model *model)
{
    bool judged = model->feedback.tone == TONE_GOOD || model->feedback.tone == TONE_BAD;
    return model->checked && (judged || session_waiting(&model->session, MESSAGE_SUBMIT));
}

static void check(Model *model)
{
    char text[BUILDER_TEXT_SIZE];
    builder_text(&model->builder, text);
    model->typing = (Typing){0};
    if (model->naming) {
        if (model->step[0])
            model_submit(model, model->step);
        model->step[0] = '\0';
    } else if (model->room.state.buzzer && !model_holds_claim(model) &&
               !session_waiting(&model->session, MESSAGE_LAST_STEP)) {
        claim(model);
    } else if (!text[0]) {
        model_say(model, TONE_BAD, SAY(model->language, "term.invalid").text,
                  SAY(model->language, "judge.empty").text);
    } else if (!is_repeat(model)) {
        model->feedback.tone = TONE_NONE;
        model->checked = true;
        model_submit(model, text);
    }
}

void model_act(Model *model, Intent intent, int32_t value)
{
    char work[BUILDER_TEXT_SIZE];
    if (intent == INTENT_LEAVE)
        send_request(model, (Message){.type = MESSAGE_LEAVE});
    if (!model_is_playing(model))
        return;
    switch (intent) {
    case INTENT_CARD:
        editing_add_card(model, value);
        break;
    case INTENT_TYPE:
        editing_type(model, value);
        break;
    case INTENT_UNDO:
    case INTENT_CLEAR:
        editing_take_back(model, intent == INTENT_CLEAR);
        break;
    case INTENT_SHUFFLE:
        builder_shuffle(&model->builder, &model->rng);
        break;
    case INTENT_CHECK:
        check(model);
        break;
    case INTENT_CLAIM:
        claim(model);
        break;
    case INTENT_HINT:
        builder_text(&model->builder, work);
        model_hint(model, model->checked ? "" : work);
        break;
    case INTENT_GIVE_UP:
        ask_once(model, MESSAGE_GIVE_UP);
        break;
    case INTENT_NEW_DEAL:
        ask_once(model, MESSAGE_SKIP);
        break;
    case INTENT_NONE:
    case INTENT_LEAVE:
        break;
    }
}
