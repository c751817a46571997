/* Edits of the expression, then requests to the server. */
#include "client/terminal/app/model/intents.h"

#include <string.h>

#include "common/maths/expr.h"
#include "common/maths/token.h"
#include "common/text/text.h"

const PowerKey power_keys[POWER_KEY_COUNT] = {{'w', OPERATOR_SQUARE, "x²"},
                                              {'e', OPERATOR_CUBE, "x³"},
                                              {'r', OPERATOR_SQUARE_ROOT, "√"},
                                              {'k', OPERATOR_CUBE_ROOT, "³√"}};

static void tell(Model *model, Phrase phrase)
{
    model_say(model, TONE_NEUTRAL, NULL, line_say(model->language, phrase).text);
}

/* Leaving a character out changes what the rest means, as when 1.2 becomes 12. So the reason stays
 * on the screen while a quick typist goes on. */
static void refuse(Model *model, Phrase why)
{
    tell(model, why);
    model->feedback.lingers = true;
}

/* Clears feedback about the old expression, but keeps a hint, which the player may be following. */
static void begin_edit(Model *model, bool afresh)
{
    if (model->checked && afresh)
        builder_clear(&model->builder);
    model->checked = false;
    model->typing = (Typing){0};
    if (model->feedback.tone != TONE_HINT && !model->feedback.lingers)
        model->feedback.tone = TONE_NONE;
}

static void add_to_step(Model *model, const char *text)
{
    size_t length = strlen(model->step);
    text_copy(text, model->step + length, sizeof model->step - length);
}

static void add_card(Model *model, int place)
{
    if (place < 0 || place >= model->builder.puzzle.hand.count || model->summing)
        return;
    if (model->naming) {
        char number[CARD_TEXT_SIZE];
        card_format_operand(builder_card(&model->builder, place), number);
        add_to_step(model, number);
    } else if (model->checked || !builder_is_used(&model->builder, place)) {
        model->feedback.lingers = false;
        begin_edit(model, true);
        builder_add_card(&model->builder, place);
    }
}

static void take_back_steps(Model *model, bool all)
{
    do
        working_undo(&model->working);
    while (all && working_steps(&model->working) > 0);
    model_start_building(model);
}

static void take_back(Model *model, bool all)
{
    size_t length = strlen(model->step);
    model->feedback.lingers = false;
    begin_edit(model, false);
    if (model->summing && (all || length == 0))
        model->summing = false;
    if (model->builder.count == 0 && working_steps(&model->working) > 0 && !model->naming &&
        !model->summing)
        take_back_steps(model, all);
    else if (model->naming || model->summing)
        model->step[all || length == 0 ? 0 : length - 1] = '\0';
    else if (all)
        builder_clear(&model->builder);
    else
        builder_undo(&model->builder);
}

static void type_digit(Model *model, int digit)
{
    int64_t before = model->typing.number;
    begin_edit(model, true);
    model->typing.number = before < INT64_MAX / 10 ? before * 10 + digit : before;
    if (builder_type(&model->builder, '0' + digit))
        return;
    const Hand *hand = &model->builder.puzzle.hand;
    bool dealt = false;
    for (int i = 0; i < hand->count; i++)
        dealt |= fraction_equal(hand->cards[i].value, fraction_whole(digit));
    refuse(model, PHRASE(dealt ? "term.card_used" : "term.no_such_card", digit));
}

static bool has_only_numbers(const Builder *builder)
{
    for (int i = 0; i < builder->count; i++)
        if (builder->tokens[i].symbol)
            return false;
    return true;
}

/* Turns from a step to its result, if `text` is one. */
static bool begin_sum(Model *model, const char *text)
{
    ExprStep step;
    if (!working_read(&model->working, text, &step))
        return false;
    begin_edit(model, false);
    model->summing = step.result.den != 0;
    model->step[0] = '\0';
    step.result.den = 0;
    expr_print_step(&step, model->sum, sizeof model->sum);
    if (!model->summing)
        tell(model, PHRASE("term.sums.no_result"));
    return true;
}

static void begin_built_sum(Model *model)
{
    char text[BUILDER_TEXT_SIZE];
    builder_type(&model->builder, ' ');
    builder_text(&model->builder, text);
    if (!begin_sum(model, text))
        tell(model, PHRASE("term.sums.one_step"));
}

static void type_result(Model *model, int32_t code)
{
    char symbol = token_is_decimal_mark(code) ? '.' : expr_spelling(code);
    if (!symbol || !strchr("0123456789-/.", symbol))
        return;
    begin_edit(model, false);
    add_to_step(model, (char[]){symbol, '\0'});
}

/* People end with "= 24" or begin with "24 =". Anywhere else it is a run-on chain, or a + whose
 * Shift was missed. */
static void type_equals(Model *model)
{
    const Builder *builder = &model->builder;
    if (model->room.state.sums && !model->naming)
        begin_built_sum(model);
    else if (model->naming || model->checked || builder_all_used(builder) ||
             (builder->puzzle.rules.spare_cards && !has_only_numbers(builder)))
        model->typing.after_equals = true;
    else if (model->typing.number == model->room.state.target && has_only_numbers(builder))
        take_back(model, true);
    else
        refuse(model, PHRASE("term.early_equals"));
}

/* Letters are shortcuts, never part of an expression, so a stray one needs no message. */
static bool is_ignored(int32_t code)
{
    return code <= ' ' || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

/* A decimal mark, a fraction's own character, a power or a root. False if the edition has no such
 * thing, or it has no place here. */
static bool type_special(Model *model, int32_t code)
{
    Builder *builder = &model->builder, trial = *builder;
    for (size_t i = 0; i < POWER_KEY_COUNT; i++) {
        Operator op = power_keys[i].op;
        if ((code | 0x20) != power_keys[i].key || !builder_has_key(builder, op))
            continue;
        if (model->naming) {
            add_to_step(model, operator_text(op));
        } else {
            begin_edit(model, false);
            builder_add_operator(builder, op);
        }
        return true;
    }
    if (model->naming && builder->puzzle.rules.typing != TYPING_PLAIN && code > 0 && code < 0x80 &&
        strchr(".,^", code)) {
        add_to_step(model, (char[]){(char)code, '\0'});
        return true;
    }
    bool afresh = model->checked && code != '^';
    if (afresh)
        builder_clear(&trial);
    if (model->naming || !builder_type(&trial, code))
        return false;
    begin_edit(model, afresh);
    *builder = trial;
    return true;
}

static void type_character(Model *model, int32_t code)
{
    char symbol = expr_spelling(code);
    bool is_digit = symbol >= '0' && symbol <= '9';
    if (!symbol && !model->typing.after_equals && type_special(model, code))
        return;
    if (symbol ? is_digit && model->typing.after_equals : is_ignored(code))
        return;
    if (model->naming && symbol && symbol != '=') {
        add_to_step(model, (char[]){symbol, '\0'});
    } else if (is_digit) {
        type_digit(model, symbol - '0');
    } else if (!symbol || symbol == ' ' || symbol == '=') {
        builder_type(&model->builder, ' '); /* they all end a number */
        if (symbol == '=')
            type_equals(model);
        else if (!symbol)
            refuse(model, expr_explain_character(code));
    } else {
        begin_edit(model, strchr("([{", symbol) != NULL);
        const char *signs = "+-*/", *sign = strchr(signs, symbol);
        if (!builder_type(&model->builder, code) && sign &&
            !builder_has_key(&model->builder, (Operator)(sign - signs)))
            refuse(model, puzzle_rules(&model->builder.puzzle));
    }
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

/* The result is emptied for another try, and a second Enter then sends nothing. */
static void send_sum(Model *model)
{
    Sum sum = {model->room.state.round, model->sum, .value = model->step};
    if (model->step[0] && !session_waiting(&model->session, MESSAGE_STEP) &&
        send_request(model, (Message){.type = MESSAGE_STEP, .step = sum}))
        model->step[0] = '\0';
}

bool model_take_step(Model *model, const char *text)
{
    Card number;
    Line step = line_of(text);
    char *equals = strchr(step.text, '=');
    const char *result = equals ? equals + 1 + strspn(equals + 1, " ") : "";
    if (equals)
        *equals = '\0';
    if (model->summing && hand_parse_face(text, strlen(text), &number) == HAND_OK)
        result = text;
    else if (!begin_sum(model, step.text))
        return false;
    text_clean(result, model->step, sizeof model->step);
    if (model->summing && !model->step[0])
        tell(model, PHRASE("term.sums.ask", line_maths(model->language, model->sum).text));
    else if (model->summing)
        send_sum(model);
    return true;
}

void model_hint(Model *model, const char *work)
{
    char clean[MODEL_ANSWER_MAX_BYTES + 8];
    Line parts = working_parts(&model->working);
    work = model->room.state.sums ? parts.text : work;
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
        model->summing = false;
        model->step[0] = '\0';
        model->feedback.tone = TONE_NONE;
    }
}

/* Whether this expression has been judged, or soon will be. Sending it again could cost a miss. */
static bool is_repeat(const Model *model)
{
    bool judged = model->feedback.tone == TONE_GOOD || model->feedback.tone == TONE_BAD;
    return model->checked && (judged || session_waiting(&model->session, MESSAGE_SUBMIT));
}

/* With nothing typed, what the steps have made is the answer: it may be near enough to count. */
static void check_sums(Model *model)
{
    const Puzzle *left = &model->builder.puzzle;
    bool is_whole = left->hand.count == 1 || left->rules.spare_cards;
    if (model->summing) {
        send_sum(model);
    } else if (model->builder.count > 0 || working_steps(&model->working) == 0 || !is_whole) {
        begin_built_sum(model);
    } else if (!model->checked && !working_is_done(&model->working)) {
        model->checked = true;
        model_submit(model, working_answer(&model->working).text);
    }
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
    } else if (model->room.state.sums) {
        check_sums(model);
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
        add_card(model, value);
        break;
    case INTENT_TYPE:
        if (model->summing && !model->naming)
            type_result(model, value);
        else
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
