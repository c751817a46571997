/* Reads an answer by recursive descent, and names the first thing wrong with it.
 *
 *     answer  = sum | sum "=" [whole] | whole "=" sum
 *     sum     = product {("+" | "-") product}
 *     product = operand {["*" | "/"] operand}      the sign may be left out beside a bracket
 *     operand = NUMBER | OPEN face CLOSE | OPEN sum CLOSE
 * face    = "-" NUMBER | NUMBER "/" NUMBER        of a dealt card
 *     whole   = ["-"] NUMBER
 *
 * The parsing functions return a node's index, or FAILED with the cause in `why`. */
#include "common/maths/expr.h"

#include <string.h>

enum { FAILED = -1 };

typedef struct {
    const Card *cards; /* NULL: any negative number will do */
    int card_count;
    bool has_fractions; /* among the cards */
    bool lenient;       /* unfinished work: read past what an answer would be refused for */
    const char *end;
    Token previous, token;
    int depth, numbers;
    /* Set once the tree can't hold the answer. Reading goes on, because a malformed answer
     * is reported as that instead. */
    const char *too_large;
    Expr *expr;
    Phrase why;
} Parser;

static int fail(Parser *parser, Phrase why)
{
    parser->why = why;
    return FAILED;
}

static int fail_at(Parser *parser, const char *key, Token token)
{
    char symbol[] = {token.symbol, '\0'};
    return fail(parser, PHRASE(key, symbol));
}

static Token after(const Parser *parser, Token token)
{
    return token_read(token.end, parser->end);
}

static void advance(Parser *parser)
{
    parser->previous = parser->token;
    parser->token = after(parser, parser->token);
}

static int add_card(Parser *parser, Card card)
{
    if (++parser->numbers > EXPR_MAX_NUMBERS)
        parser->too_large = "judge.too_many_numbers";
    return parser->too_large ? 0 : expr_add_card(parser->expr, card);
}

static int add_operation(Parser *parser, Operator op, int left, int right)
{
    if (right == FAILED)
        return FAILED;
    return parser->too_large ? 0 : expr_add_operation(parser->expr, op, left, right);
}

static int count_dealt(const Parser *parser, Card card)
{
    int count = 0;
    for (int i = 0; i < parser->card_count; i++)
        count += card_equal(parser->cards[i], card);
    return count;
}

static int parse_number(Parser *parser)
{
    uint64_t magnitude = parser->token.magnitude;
    advance(parser);
    if (magnitude <= INT64_MAX)
        return add_card(parser, card_whole((int64_t)magnitude));
    parser->too_large = "judge.number_too_large";
    return 0;
}

/* At the minus sign after an opening bracket. */
static int parse_negative_card(Parser *parser)
{
    Token digits = after(parser, parser->token);
    if (digits.kind != TOKEN_NUMBER || after(parser, digits).kind != TOKEN_CLOSE ||
        digits.magnitude == 0 || digits.magnitude - 1 > INT64_MAX)
        return fail_at(parser, "judge.nothing_before", parser->token);
    int64_t number = -(int64_t)(digits.magnitude - 1) - 1;
    if (parser->cards && count_dealt(parser, card_whole(number)) == 0)
        return fail(parser, PHRASE("judge.negative", number));
    advance(parser);
    advance(parser);
    return add_card(parser, card_whole(number));
}

/* After an opening bracket: whether an unused card such as 1/2 fills the brackets. As a division
 * it would have the same value, so it does not matter which of two such is taken for the card. */
static bool is_at_fraction_card(const Parser *parser, Card *card)
{
    if (!parser->has_fractions)
        return false;
    Token top = parser->token;
    Token bar = after(parser, top);
    Token bottom = after(parser, bar);
    if (top.kind != TOKEN_NUMBER || bar.symbol != '/' || bottom.kind != TOKEN_NUMBER ||
        after(parser, bottom).kind != TOKEN_CLOSE || top.magnitude > INT64_MAX ||
        bottom.magnitude > INT64_MAX || bottom.magnitude < 2)
        return false;
    *card = (Card){{(int64_t)top.magnitude, (int64_t)bottom.magnitude}};
    int unused = count_dealt(parser, *card);
    for (int i = 0; i < parser->expr->count; i++)
        unused -= card_equal(parser->expr->nodes[i].card, *card);
    return unused > 0;
}

static bool brackets_match(char open, char close)
{
    return (open == '(' && close == ')') || (open == '[' && close == ']') ||
           (open == '{' && close == '}');
}

static int parse_sum(Parser *parser);

static int parse_inside_brackets(Parser *parser)
{
    Card card;
    if (parser->token.symbol == '-')
        return parse_negative_card(parser);
    if (!is_at_fraction_card(parser, &card))
        return parse_sum(parser);
    while (parser->token.kind != TOKEN_CLOSE)
        advance(parser);
    return add_card(parser, card);
}

static int parse_brackets(Parser *parser)
{
    Token open = parser->token;
    if (++parser->depth > EXPR_MAX_DEPTH)
        return fail(parser, PHRASE("judge.too_deep", EXPR_MAX_DEPTH));
    advance(parser);
    int node = parse_inside_brackets(parser);
    if (node == FAILED)
        return FAILED;
    if (parser->token.kind != TOKEN_CLOSE)
        return fail_at(parser, "judge.unclosed", open);
    if (!parser->lenient && !brackets_match(open.symbol, parser->token.symbol)) {
        char opening[] = {open.symbol, '\0'};
        char closing[] = {parser->token.symbol, '\0'};
        return fail(parser, PHRASE("judge.mismatched", opening, closing));
    }
    advance(parser);
    parser->depth--;
    if (!parser->too_large)
        parser->expr->nodes[node].bracketed = true;
    return node;
}

/* A number was due, and something else came. */
static int fail_for_operand(Parser *parser)
{
    Token previous = parser->previous;
    Token token = parser->token;
    if (previous.symbol == '*' && token.symbol == '*')
        return fail(parser, PHRASE("judge.power"));
    if (token.kind == TOKEN_SIGN)
        return fail_at(parser, "judge.nothing_before", token);
    if (previous.kind == TOKEN_SIGN)
        return fail_at(parser, "judge.nothing_after", previous);
    if (previous.kind == TOKEN_OPEN && token.kind == TOKEN_CLOSE)
        return fail(parser, PHRASE("judge.empty_brackets"));
    if (previous.kind == TOKEN_OPEN)
        return fail_at(parser, "judge.unclosed", previous);
    if (token.kind == TOKEN_CLOSE)
        return fail_at(parser, "judge.unopened", token);
    return fail(parser, PHRASE("judge.empty"));
}

static int parse_operand(Parser *parser)
{
    if (parser->token.kind == TOKEN_NUMBER)
        return parse_number(parser);
    if (parser->token.kind == TOKEN_OPEN)
        return parse_brackets(parser);
    return fail_for_operand(parser);
}

static int parse_product(Parser *parser)
{
    int node = parse_operand(parser);
    Operator op = OPERATOR_MUL;
    while (node != FAILED) {
        Token token = parser->token;
        if (token.symbol == '*' || token.symbol == '/') {
            op = token.symbol == '*' ? OPERATOR_MUL : OPERATOR_DIV;
            advance(parser);
        } else if (token.kind != TOKEN_NUMBER && token.kind != TOKEN_OPEN) {
            break;
        } else if (token.kind == TOKEN_NUMBER && parser->previous.kind == TOKEN_NUMBER) {
            return parser->lenient ? node : fail(parser, PHRASE("judge.no_sign"));
        } else if (op == OPERATOR_DIV && !parser->lenient) {
            return fail(parser, PHRASE("judge.ambiguous"));
        } else {
            op = OPERATOR_MUL;
        }
        node = add_operation(parser, op, node, parse_operand(parser));
    }
    return node;
}

static int parse_sum(Parser *parser)
{
    int node = parse_product(parser);
    while (node != FAILED && (parser->token.symbol == '+' || parser->token.symbol == '-')) {
        Operator op = parser->token.symbol == '+' ? OPERATOR_ADD : OPERATOR_SUB;
        advance(parser);
        node = add_operation(parser, op, node, parse_product(parser));
    }
    return node;
}

static bool is_whole(const char *start, const char *end)
{
    Token token = token_read(start, end);
    if (token.symbol == '-')
        token = token_read(token.end, end);
    return token.kind == TOKEN_NUMBER && token_read(token.end, end).kind == TOKEN_END;
}

static int parse_answer(Parser *parser, const char *start)
{
    Token equals = {0};
    int equals_count = 0;
    Token token = token_read(start, parser->end);
    for (; token.kind != TOKEN_END; token = after(parser, token)) {
        if (token.kind == TOKEN_STRANGE)
            return fail(parser, token_explain(token));
        if (token.kind == TOKEN_EQUALS) {
            equals = token;
            equals_count++;
        }
    }
    if (equals_count > 1)
        return fail(parser, PHRASE("judge.chain"));
    if (equals_count == 1) {
        if (after(parser, equals).kind == TOKEN_END || is_whole(equals.end, parser->end))
            parser->end = equals.start;
        else if (is_whole(start, equals.start))
            start = equals.end;
        else
            return fail(parser, PHRASE("judge.equals"));
    }

    parser->token = token_read(start, parser->end);
    int root = parse_sum(parser);
    if (root != FAILED && parser->token.kind != TOKEN_END)
        return fail_at(parser, "judge.unopened", parser->token);
    return root;
}

static Parser parser_for(const Card *cards, int count, const char *end, Expr *out)
{
    Parser parser = {.cards = cards, .card_count = count, .end = end, .expr = out};
    for (int i = 0; i < count; i++)
        parser.has_fractions |= !fraction_is_whole(cards[i].value);
    out->count = 0;
    return parser;
}

ExprStatus expr_parse_for(const Card *cards, int count, const char *text, Expr *out, Phrase *why)
{
    size_t length = strlen(text);
    Parser parser = parser_for(cards, count, text + length, out);
    int root = length > EXPR_MAX_BYTES ? fail(&parser, PHRASE("judge.too_long"))
                                       : parse_answer(&parser, text);
    if (root != FAILED && !parser.too_large)
        return EXPR_OK;
    out->count = 0;
    if (why)
        *why = root == FAILED ? parser.why : PHRASE(parser.too_large);
    return root == FAILED ? EXPR_INVALID : EXPR_TOO_LARGE;
}

ExprStatus expr_parse(const char *text, Expr *out, Phrase *why)
{
    return expr_parse_for(NULL, 0, text, out, why);
}

static bool is_separator(Token token)
{
    static const char *const separators[] = {",", ";", "\xEF\xBC\x8C", "\xEF\xBC\x9B"};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++)
        if (strncmp(token.start, separators[i], strlen(separators[i])) == 0)
            return true;
    return false;
}

const char *expr_parse_piece(const Card *cards, int count, const char *text, const char *end,
                             Expr *out)
{
    Parser parser = parser_for(cards, count, end, out);
    parser.lenient = true;
    parser.token = token_read(text, end);
    parse_sum(&parser);
    while (parser.token.kind != TOKEN_END && !is_separator(parser.token))
        advance(&parser);
    return parser.token.end;
}
