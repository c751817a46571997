/* The expression builder. Which cards are used is read from the tokens and never stored, so an
 * undo or a shuffle cannot leave it wrong. */
#include "common/maths/builder.h"

#include <string.h>

#include "common/maths/token.h"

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

/* Whether the digits typed last still match no card, like the 1 of a 12. */
static bool is_unfinished(const Builder *builder)
{
    const BuilderToken *tokens = builder->tokens;
    int last = builder->count - 1;
    return last >= 0 && tokens[last].symbol == 0 && tokens[last].card == NO_CARD;
}

static bool push(Builder *builder, BuilderToken token)
{
    if (builder->count == BUILDER_MAX_TOKENS || is_unfinished(builder))
        return false;
    if (builder->count > 0)
        builder->tokens[builder->count - 1].typed = false;
    builder->tokens[builder->count++] = token;
    return true;
}

bool builder_add_card(Builder *builder, int place)
{
    if (place < 0 || place >= builder->puzzle.hand.count || builder_is_used(builder, place))
        return false;
    return push(builder, (BuilderToken){.card = builder->order[place]});
}

bool builder_add_symbol(Builder *builder, char symbol)
{
    for (Operator op = 0; op < OPERATOR_COUNT; op++)
        if (symbol == operator_symbol(op) && puzzle_bans(builder->puzzle.rules, op))
            return false;
    return symbol != '\0' && strchr("+-*/()", symbol) &&
           push(builder, (BuilderToken){.symbol = symbol, .card = NO_CARD});
}

/* Appends typed digits, if they are a free card or the start of one. */
static bool push_digits(Builder *builder, int64_t digits)
{
    BuilderToken token = {.card = NO_CARD, .digits = digits, .typed = true};
    bool starts_a_card = false;
    for (int place = 0; place < builder->puzzle.hand.count && token.card == NO_CARD; place++) {
        Fraction value = builder_card(builder, place).value;
        if (builder_is_used(builder, place) || !fraction_is_whole(value))
            continue;
        int64_t card = value.num;
        if (card == digits)
            token.card = builder->order[place];
        while (card > digits && card >= 10)
            card /= 10;
        starts_a_card |= card == digits;
    }
    return starts_a_card && push(builder, token);
}

static bool type_digit(Builder *builder, int digit)
{
    if (builder->count > 0 && builder->tokens[builder->count - 1].typed) {
        Builder extended = *builder;
        int64_t digits = extended.tokens[--extended.count].digits;
        if (digits > 0 && digits <= (INT64_MAX - digit) / 10 &&
            push_digits(&extended, digits * 10 + digit)) {
            *builder = extended;
            return true;
        }
    }
    return push_digits(builder, digit);
}

bool builder_type(Builder *builder, int32_t code)
{
    char symbol = expr_spelling(code);
    if (symbol >= '0' && symbol <= '9')
        return type_digit(builder, symbol - '0');
    if (symbol == ' ') {
        if (is_unfinished(builder))
            return false;
        if (builder->count > 0)
            builder->tokens[builder->count - 1].typed = false;
        return true;
    }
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

size_t builder_text(const Builder *builder, char out[BUILDER_TEXT_SIZE])
{
    size_t length = 0;
    for (int i = 0; i < builder->count; i++) {
        const BuilderToken *token = &builder->tokens[i];
        if (token->symbol != 0) {
            out[length++] = token->symbol;
            continue;
        }
        if (i > 0 && builder->tokens[i - 1].symbol == 0)
            out[length++] = ' ';
        Card card = token->card == NO_CARD ? card_whole(token->digits)
                                           : builder->puzzle.hand.cards[token->card];
        length += card_format_operand(card, out + length);
    }
    out[length] = '\0';
    return length;
}
