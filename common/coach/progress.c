/* An operator-precedence parser that keeps whatever it has finished when the text stops making
 * sense. "(6+2)*" has finished 6+2, and so has "4*(6+2". "6+2*" has finished nothing. */
#include "common/coach/progress.h"

#include <string.h>

#include "common/maths/expr_token.h"

typedef struct {
    Expr parts; /* the cards, then every operation so far */
    Fraction values[2 * HAND_MAX_CARDS];
    bool spent[2 * HAND_MAX_CARDS]; /* it is an operand of a later part */

    /* The piece being read. */
    int operands[HAND_MAX_CARDS];
    int operand_count;
    char pending[EXPR_MAX_DEPTH + HAND_MAX_CARDS]; /* signs and opening brackets */
    size_t pending_count;
    bool after_operand;
} Reader;

static bool is_held(const Reader *reader, int part)
{
    for (int i = 0; i < reader->operand_count; i++)
        if (reader->operands[i] == part)
            return true;
    return false;
}

/* Cards come first in `parts`, so a card is preferred to an equal result. */
static bool take_number(Reader *reader, uint64_t number)
{
    for (int part = 0; part < reader->parts.count && number <= INT64_MAX; part++) {
        if (!reader->spent[part] && !is_held(reader, part) &&
            fraction_equal(reader->values[part], fraction_whole((int64_t)number))) {
            reader->operands[reader->operand_count++] = part;
            reader->after_operand = true;
            return true;
        }
    }
    return false;
}

static bool push(Reader *reader, char symbol)
{
    if (reader->pending_count == sizeof reader->pending)
        return false;
    reader->pending[reader->pending_count++] = symbol;
    reader->after_operand = false;
    return true;
}

static Operator operator_of(char symbol)
{
    Operator op = OPERATOR_ADD;
    while (op < OPERATOR_DIV && operator_symbol(op) != symbol)
        op++;
    return op;
}

/* Does the operations that wait since the last opening bracket, or only the tight ones. */
static bool finish(Reader *reader, bool only_tight)
{
    while (reader->pending_count > 0 && reader->pending[reader->pending_count - 1] != '(') {
        Operator op = operator_of(reader->pending[reader->pending_count - 1]);
        if (only_tight && !operator_is_tight(op))
            break;
        int *left = &reader->operands[reader->operand_count - 2];
        int right = reader->operands[reader->operand_count - 1];
        if (fraction_apply(op, reader->values[*left], reader->values[right],
                           &reader->values[reader->parts.count]) != FRACTION_OK)
            return false;
        reader->spent[*left] = reader->spent[right] = true;
        *left = expr_add_operation(&reader->parts, op, *left, right);
        reader->operand_count--;
        reader->pending_count--;
    }
    return true;
}

static bool take_sign(Reader *reader, char symbol)
{
    return reader->after_operand && finish(reader, operator_is_tight(operator_of(symbol))) &&
           push(reader, symbol);
}

static bool take(Reader *reader, ExprToken token, bool after_bracket)
{
    switch (token.kind) {
    case EXPR_TOKEN_NUMBER:
        if (reader->after_operand && !(after_bracket && take_sign(reader, '*')))
            return false;
        return take_number(reader, token.magnitude);
    case EXPR_TOKEN_SIGN:
        return take_sign(reader, token.symbol);
    case EXPR_TOKEN_OPEN:
        return (!reader->after_operand || take_sign(reader, '*')) && push(reader, '(');
    case EXPR_TOKEN_CLOSE:
        if (!reader->after_operand || !finish(reader, false) || reader->pending_count == 0)
            return false;
        reader->pending_count--;
        return true;
    default:
        return false;
    }
}

static bool is_separator(ExprToken token)
{
    static const char *const separators[] = {",", ";", "\xEF\xBC\x8C", "\xEF\xBC\x9B"};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++)
        if (strncmp(token.start, separators[i], strlen(separators[i])) == 0)
            return true;
    return false;
}

/* Returns where the next piece starts. */
static const char *read_piece(Reader *reader, const char *at, const char *end)
{
    reader->operand_count = 0;
    reader->pending_count = 0;
    reader->after_operand = false;
    ExprToken token = expr_token_read(at, end);
    for (bool after_bracket = false; take(reader, token, after_bracket);) {
        after_bracket = token.kind == EXPR_TOKEN_CLOSE;
        token = expr_token_read(token.end, end);
    }
    if (reader->after_operand)
        finish(reader, false);
    while (token.kind != EXPR_TOKEN_END && !is_separator(token))
        token = expr_token_read(token.end, end);
    return token.kind == EXPR_TOKEN_END ? end : token.end;
}

void progress_read(const Hand *hand, const char *text, Progress *out)
{
    Reader reader = {0};
    for (int i = 0; i < hand->count; i++)
        reader.values[expr_add_number(&reader.parts, hand->cards[i].value.num)] =
            hand->cards[i].value;
    if (text)
        for (const char *end = text + strnlen(text, EXPR_MAX_BYTES); text < end;)
            text = read_piece(&reader, text, end);

    out->count = 0;
    for (int part = 0; part < reader.parts.count; part++)
        if (!reader.spent[part])
            out->numbers[out->count++] = reader.values[part];
    out->latest.count = 0;
    if (out->count < hand->count)
        expr_add_copy(&out->latest, &reader.parts, expr_root(&reader.parts));
}
