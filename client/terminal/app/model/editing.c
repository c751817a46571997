/* A character that is left out changes what the rest means, as when 1.2 becomes 12. So none is left
 * out in silence, and the reason stays on the screen while a quick typist goes on. */
#include "client/terminal/app/model/editing.h"

#include <string.h>
#include <utf8proc.h>

#include "common/maths/expr.h"
#include "common/maths/expr_token.h"
#include "common/text/text.h"

static void refuse(Model *model, Phrase why)
{
    model_say(model, TONE_NEUTRAL, NULL, line_say(model->language, why).text);
    model->feedback.lingers = true;
}

/* A hint stays while the player follows it. Most else was about the expression as it was. */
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

void editing_add_card(Model *model, int place)
{
    if (place < 0 || place >= model->builder.puzzle.hand.count)
        return;
    if (model->naming) {
        char number[CARD_TEXT_SIZE];
        card_format(builder_card(&model->builder, place), number);
        add_to_step(model, number);
    } else if (model->checked || !builder_is_used(&model->builder, place)) {
        model->feedback.lingers = false;
        begin_edit(model, true);
        builder_add_card(&model->builder, place);
    }
}

void editing_take_back(Model *model, bool all)
{
    size_t length = strlen(model->step);
    model->feedback.lingers = false;
    begin_edit(model, false);
    if (model->naming)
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

/* People end with "= 24" or begin with "24 =". Anywhere else it is a run-on chain, or a + whose
 * Shift was missed. */
static void type_equals(Model *model)
{
    const Builder *builder = &model->builder;
    if (model->naming || model->checked || builder_all_used(builder))
        model->typing.after_equals = true;
    else if (model->typing.number == model->room.state.target && has_only_numbers(builder))
        editing_take_back(model, true);
    else
        refuse(model, PHRASE("term.early_equals"));
}

static void refuse_character(Model *model, int32_t code)
{
    char text[8] = "";
    utf8proc_ssize_t length = utf8proc_encode_char(code, (utf8proc_uint8_t *)text);
    refuse(model, expr_token_explain((ExprToken){.start = text, .end = text + length}));
}

/* Letters are the shortcuts, so one that does nothing is a slip of the finger. */
static bool is_ignored(int32_t code)
{
    return code <= ' ' || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
}

void editing_type(Model *model, int32_t code)
{
    char symbol = expr_spelling(code);
    bool is_digit = symbol >= '0' && symbol <= '9';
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
            refuse_character(model, code);
    } else {
        begin_edit(model, strchr("([{", symbol) != NULL);
        builder_type(&model->builder, code);
    }
}
