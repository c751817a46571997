/* What the model does for the player: building an expression, and making requests. */
#include <string.h>

#include "client/terminal/model/model.h"
#include "common/expr.h"
#include "common/text.h"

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
    model->after_equals = false;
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

/* A hint stays while the player follows it; anything else was about the expression as it was. */
static void begin_edit(Model *model, bool afresh)
{
    if (model->checked && afresh)
        builder_clear(&model->builder);
    model->checked = model->after_equals = false;
    if (model->feedback.tone != TONE_HINT)
        model->feedback.tone = TONE_NONE;
}

static void add_to_step(Model *model, const char *text)
{
    size_t length = strlen(model->step);
    text_copy(text, model->step + length, sizeof model->step - length);
}

static void add_card(Model *model, int place)
{
    if (place < 0 || place >= model->builder.hand.count)
        return;
    if (model->naming) {
        char number[NUMBER_TEXT_SIZE];
        number_format(builder_card(&model->builder, place), number);
        add_to_step(model, number);
    } else if (model->checked || !builder_is_used(&model->builder, place)) {
        begin_edit(model, true);
        builder_add_card(&model->builder, place);
    }
}

static void refuse_digit(Model *model, int digit)
{
    const Hand *hand = &model->builder.hand;
    bool dealt = false;
    for (int i = 0; i < hand->count; i++)
        dealt |= hand->cards[i] == digit;
    tell(model, PHRASE(dealt ? "term.card_used" : "term.no_such_card", digit));
}

static void type_character(Model *model, int32_t code)
{
    char symbol = expr_spelling(code);
    bool is_digit = symbol >= '0' && symbol <= '9';
    if (!symbol || (symbol == ' ' && model->checked))
        return;
    /* People end with "= 24", which is no part of the expression. */
    if (symbol == '=' || (model->after_equals && (is_digit || symbol == ' '))) {
        model->after_equals = true;
    } else if (model->naming) {
        add_to_step(model, (char[]){symbol, '\0'});
    } else {
        begin_edit(model, is_digit || strchr("([{", symbol));
        if (!builder_type(&model->builder, code) && is_digit)
            refuse_digit(model, symbol - '0');
    }
}

static void take_back(Model *model, bool all)
{
    size_t length = strlen(model->step);
    begin_edit(model, false);
    if (model->naming)
        model->step[all || length == 0 ? 0 : length - 1] = '\0';
    else if (all)
        builder_clear(&model->builder);
    else
        builder_undo(&model->builder);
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
        add_card(model, value);
        break;
    case INTENT_TYPE:
        type_character(model, value);
        break;
    case INTENT_UNDO:
    case INTENT_CLEAR:
        take_back(model, intent == INTENT_CLEAR);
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
