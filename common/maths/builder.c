/* The expression builder. Which cards are used is read from the tokens and never stored, so an
 * undo or a shuffle cannot leave it wrong. */
#include "common/maths/builder.h"

#include <string.h>
#include <utf8proc.h>

#include "common/maths/token.h"
#include "common/text/text.h"

enum { NO_CARD = -1 };

void builder_start(Builder *builder, const Puzzle *puzzle)
{
    *builder = (Builder){.puzzle = *puzzle};
    for (int place = 0; place < puzzle->hand.count; place++)
        builder->order[place] = place;
}

Card builder_card(const Builder *builder, int place)
{
    return builder->puzzle.hand.cards[builder->order[place]];
}

bool builder_is_used(const Builder *builder, int place)
{
    for (int i = 0; i < builder->count; i++)
        if (builder->tokens[i].card == builder->order[place])
            return true;
    return false;
}

bool builder_all_used(const Builder *builder)
{
    for (int place = 0; place < builder->puzzle.hand.count; place++)
        if (!builder_is_used(builder, place))
            return false;
    return true;
}

static BuilderToken *last_token(Builder *builder)
{
    return builder->count > 0 ? &builder->tokens[builder->count - 1] : NULL;
}

/* Whether it is only the start of a card, like the 1 of a 12, or the ^ of a power. */
static bool is_unfinished(const BuilderToken *token)
{
    if (token->symbol == '^')
        return !operator_is_power(token->op);
    return token->symbol == 0 && token->card == NO_CARD;
}

/* What has been typed of a number. */
static size_t typed_text(const Builder *builder, const BuilderToken *token, char *out)
{
    card_format(builder->puzzle.hand.cards[token->like], out);
    out[token->length] = '\0';
    return (size_t)token->length;
}

static bool split_fraction(Builder *builder);

/* Ends what is being typed. False if that is unfinished. */
static bool finish(Builder *builder)
{
    BuilderToken *last = last_token(builder);
    if (last && is_unfinished(last))
        return split_fraction(builder) && finish(builder);
    if (last)
        last->typed = false;
    return true;
}

static bool push(Builder *builder, BuilderToken token)
{
    Builder next = *builder;
    if (!finish(&next) || next.count == BUILDER_MAX_TOKENS)
        return false;
    next.tokens[next.count++] = token;
    *builder = next;
    return true;
}

bool builder_add_card(Builder *builder, int place)
{
    Builder next = *builder;
    if (place < 0 || place >= builder->puzzle.hand.count || !finish(&next) ||
        builder_is_used(&next, place))
        return false;
    return push(builder, (BuilderToken){.card = builder->order[place]});
}

bool builder_has_key(const Builder *builder, Operator op)
{
    PuzzleRules rules = builder->puzzle.rules;
    return operator_is_power(op) ? rules.typing & TYPING_POWERS : !puzzle_bans(rules, op);
}

bool builder_add_operator(Builder *builder, Operator op)
{
    BuilderToken token = {.symbol = '^', .op = op, .card = NO_CARD};
    if (!operator_is_power(op))
        token.symbol = operator_symbol(op);
    return builder_has_key(builder, op) && push(builder, token);
}

bool builder_add_symbol(Builder *builder, char symbol)
{
    for (Operator op = 0; op < OPERATOR_COUNT; op++)
        if (symbol == operator_symbol(op))
            return builder_add_operator(builder, op);
    return (symbol == '(' || symbol == ')') &&
           push(builder, (BuilderToken){.symbol = symbol, .card = NO_CARD});
}

/* Appends typed text, if it is the face of a free card or the start of one. */
static bool push_text(Builder *builder, const char *text)
{
    Builder next = *builder;
    if (!finish(&next))
        return false;
    size_t length = strlen(text);
    BuilderToken token = {.card = NO_CARD, .like = NO_CARD, .length = (int)length, .typed = true};
    for (int place = 0; place < next.puzzle.hand.count && token.card == NO_CARD; place++) {
        char face[CARD_TEXT_SIZE];
        card_format(builder_card(&next, place), face);
        if (builder_is_used(&next, place) || strncmp(face, text, length) != 0)
            continue;
        token.like = next.order[place];
        if (face[length] == '\0')
            token.card = token.like;
    }
    return token.like != NO_CARD && push(builder, token);
}

/* Takes a typed "1/2", or the start of it, as the card 1 divided by what follows instead. */
static bool split_fraction(Builder *builder)
{
    Builder next = *builder;
    const BuilderToken *last = last_token(&next);
    char text[CARD_TEXT_SIZE];
    if (!last || !last->typed)
        return false;
    typed_text(&next, last, text);
    char *bar = strchr(text, '/');
    if (!bar)
        return false;
    *bar = '\0';
    next.count--;
    if (!push_text(&next, text) || !builder_add_operator(&next, OPERATOR_DIV) ||
        (bar[1] != '\0' && !push_text(&next, bar + 1)))
        return false;
    *builder = next;
    return true;
}

/* Adds a character to the number that is being typed. */
static bool extend(Builder *builder, char character)
{
    Builder next = *builder;
    const BuilderToken *last = last_token(&next);
    char text[CARD_TEXT_SIZE + 2];
    if (!last || !last->typed)
        return false;
    size_t length = typed_text(&next, last, text);
    bool complete = last->card != NO_CARD;
    text[length] = character;
    text[length + 1] = '\0';
    next.count--;
    if (push_text(&next, text)) {
        *builder = next;
        return true;
    }
    /* 0.50 is 0.5, and -.5 is -0.5. */
    if (character == '0' && complete && strchr(text, '.'))
        return true;
    next = *builder;
    if (strcmp(text, "-.") != 0 || !extend(&next, '0') || !extend(&next, '.'))
        return false;
    *builder = next;
    return true;
}

/* To add the card -1 is written 8-1 by anyone who knows that the two are the same. */
static bool add_negative(Builder *builder, char digit)
{
    Builder next = *builder;
    const BuilderToken *last = last_token(&next);
    if (!last || last->symbol != '-' || !builder_undo(&next) ||
        !builder_add_operator(&next, OPERATOR_ADD) || !push_text(&next, (char[]){'-', digit, '\0'}))
        return false;
    *builder = next;
    return true;
}

static bool type_digit(Builder *builder, char digit)
{
    BuilderToken *last = last_token(builder);
    if (last && last->symbol == '^' && is_unfinished(last)) {
        if (digit == '2' || digit == '3')
            last->op = digit == '2' ? OPERATOR_SQUARE : OPERATOR_CUBE;
        return !is_unfinished(last);
    }
    if (extend(builder, digit))
        return true;
    Builder next = *builder;
    if (split_fraction(&next) && extend(&next, digit)) {
        *builder = next;
        return true;
    }
    return push_text(builder, (char[]){digit, '\0'}) || add_negative(builder, digit);
}

static bool is_number_due(Builder *builder)
{
    const BuilderToken *last = last_token(builder);
    return !last || (last->symbol != 0 && strchr("+-*/(", last->symbol));
}

/* A character that only some editions have. */
static bool type_special(Builder *builder, int32_t code)
{
    Notation typing = builder->puzzle.rules.typing;
    if (token_is_decimal_mark(code))
        return extend(builder, '.') || push_text(builder, "0.");
    if (code == '^')
        return typing & TYPING_POWERS &&
               push(builder, (BuilderToken){.symbol = '^', .card = NO_CARD});
    if (!utf8proc_codepoint_valid(code))
        return false;
    char text[CARD_TEXT_SIZE];
    utf8proc_ssize_t length = utf8proc_encode_char(code, (utf8proc_uint8_t *)text);
    Token token = token_read(text, text + length, typing);
    Card card;
    if (token.kind == TOKEN_POWER || token.kind == TOKEN_ROOT)
        return builder_add_operator(builder, token.op);
    if (token.bar == BAR_ALWAYS)
        return extend(builder, '/');
    if (token.kind != TOKEN_NUMBER || !token_card(token, false, &card))
        return false;
    for (int place = 0; place < builder->puzzle.hand.count; place++)
        if (card_equal(builder_card(builder, place), card) && builder_add_card(builder, place))
            return true;
    return false;
}

bool builder_type(Builder *builder, int32_t code)
{
    char symbol = expr_spelling(code);
    if (symbol >= '0' && symbol <= '9')
        return type_digit(builder, symbol);
    if (symbol == '\0')
        return type_special(builder, code);
    if (symbol == ' ') {
        Builder next = *builder;
        if (!finish(&next))
            return false;
        *builder = next;
        return true;
    }
    if ((code == '/' && extend(builder, '/')) ||
        (symbol == '-' && is_number_due(builder) && push_text(builder, "-")))
        return true;
    if (symbol == '[' || symbol == '{')
        return builder_add_symbol(builder, '(');
    if (symbol == ']' || symbol == '}')
        return builder_add_symbol(builder, ')');
    return builder_add_symbol(builder, symbol);
}

bool builder_undo(Builder *builder)
{
    if (builder->count == 0)
        return false;
    builder->count--;
    return true;
}

void builder_clear(Builder *builder)
{
    builder->count = 0;
}

void builder_shuffle(Builder *builder, Rng *rng)
{
    int count = builder->puzzle.hand.count;
    Card before[HAND_MAX_CARDS];
    bool all_equal = true;
    for (int place = 0; place < count; place++) {
        before[place] = builder_card(builder, place);
        all_equal &= card_equal(before[place], before[0]);
    }
    /* At worst half of all orders look the same, so this takes two tries on average. */
    for (bool moved = all_equal; !moved;) {
        for (int place = count - 1; place > 0; place--) {
            int other = (int)rng_below(rng, (uint64_t)place + 1);
            int card = builder->order[place];
            builder->order[place] = builder->order[other];
            builder->order[other] = card;
        }
        for (int place = 0; place < count; place++)
            moved |= !card_equal(builder_card(builder, place), before[place]);
    }
}

static bool ends_in_a_digit(const BuilderToken *token)
{
    return token->symbol == 0 || (token->symbol == '^' && !operator_is_root(token->op));
}

/* Whether typed brackets stand round this token alone, or will once they are closed. */
static bool is_bracketed(const Builder *builder, int index)
{
    return index > 0 && builder->tokens[index - 1].symbol == '(' &&
           (index + 1 == builder->count || builder->tokens[index + 1].symbol == ')');
}

size_t builder_text(const Builder *builder, char out[BUILDER_TEXT_SIZE])
{
    size_t length = 0;
    for (int i = 0; i < builder->count; i++) {
        const BuilderToken *token = &builder->tokens[i];
        if (token->symbol == 0 && i > 0 && ends_in_a_digit(token - 1))
            out[length++] = ' ';
        if (token->symbol == '^' && !is_unfinished(token))
            length += text_copy(operator_text(token->op), out + length, BUILDER_TEXT_SIZE - length);
        else if (token->symbol != 0)
            out[length++] = token->symbol;
        else if (token->card == NO_CARD)
            length += typed_text(builder, token, out + length);
        else if (is_bracketed(builder, i))
            length += card_format(builder->puzzle.hand.cards[token->card], out + length);
        else
            length += card_format_operand(builder->puzzle.hand.cards[token->card], out + length);
    }
    out[length] = '\0';
    return length;
}
