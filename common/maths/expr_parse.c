/* Reads an answer by recursive descent, and names the first thing wrong with it.
 *
 *     answer  = sum | sum "=" [whole] | whole "=" sum
 *     sum     = product {("+" | "-") product}
 *     product = operand {["*" | "/"] operand}      the sign may be left out beside a bracket
 *     operand = NUMBER | OPEN "-" NUMBER CLOSE | OPEN sum CLOSE
 *     whole   = ["-"] NUMBER
 *
 * The parsing functions return a node's index, or FAILED with the cause in `why`. */
#include "common/maths/expr.h"

#include <string.h>

#include "common/maths/expr_token.h"

enum { FAILED = -1 };

typedef struct {
    const int64_t *cards; /* NULL: any negative number will do */
    int card_count;
    const char *end;
    ExprToken previous, token;
    int depth, numbers;
    /* Set once the tree can't hold the answer. Reading goes on, since being malformed counts
     * for more. */
    const char *too_large;
    Expr *expr;
    Phrase why;
} Parser;

static int fail(Parser *parser, Phrase why)
{
    parser->why = why;
    return FAILED;
}

static int fail_at(Parser *parser, const char *key, ExprToken token)
{
    char symbol[] = {token.symbol, '\0'};
    return fail(parser, PHRASE(key, symbol));
}

static ExprToken after(const Parser *parser, ExprToken token)
{
    return expr_token_read(token.end, parser->end);
}

static void advance(Parser *parser)
{
    parser->previous = parser->token;
    parser->token = after(parser, parser->token);
}

static int add_number(Parser *parser, int64_t number)
{
    if (++parser->numbers > EXPR_MAX_NUMBERS)
        parser->too_large = "judge.too_many_numbers";
    return parser->too_large ? 0 : expr_add_number(parser->expr, number);
}

static int add_operation(Parser *parser, Operator op, int left, int right)
{
    if (right == FAILED)
        return FAILED;
    return parser->too_large ? 0 : expr_add_operation(parser->expr, op, left, right);
}

static bool is_card(const Parser *parser, int64_t number)
{
    for (int i = 0; i < parser->card_count; i++)
        if (parser->cards[i] == number)
            return true;
    return parser->cards == NULL;
}

static int parse_number(Parser *parser)
{
    uint64_t magnitude = parser->token.magnitude;
    advance(parser);
    if (magnitude <= INT64_MAX)
        return add_number(parser, (int64_t)magnitude);
    parser->too_large = "judge.number_too_large";
    return 0;
}

/* At the minus sign after an opening bracket. */
static int parse_negative_card(Parser *parser)
{
    ExprToken digits = after(parser, parser->token);
    if (digits.kind != EXPR_TOKEN_NUMBER || after(parser, digits).kind != EXPR_TOKEN_CLOSE ||
        digits.magnitude == 0 || digits.magnitude - 1 > INT64_MAX)
        return fail_at(parser, "judge.nothing_before", parser->token);
    int64_t number = -(int64_t)(digits.magnitude - 1) - 1;
    if (!is_card(parser, number))
        return fail(parser, PHRASE("judge.negative", number));
    advance(parser);
    advance(parser);
    return add_number(parser, number);
}

static bool brackets_match(char open, char close)
{
    return (open == '(' && close == ')') || (open == '[' && close == ']') ||
           (open == '{' && close == '}');
}

static int parse_sum(Parser *parser);

static int parse_brackets(Parser *parser)
{
    ExprToken open = parser->token;
    if (++parser->depth > EXPR_MAX_DEPTH)
        return fail(parser, PHRASE("judge.too_deep", EXPR_MAX_DEPTH));
    advance(parser);
    int node = parser->token.symbol == '-' ? parse_negative_card(parser) : parse_sum(parser);
    if (node == FAILED)
        return FAILED;
    if (parser->token.kind != EXPR_TOKEN_CLOSE)
        return fail_at(parser, "judge.unclosed", open);
    if (!brackets_match(open.symbol, parser->token.symbol)) {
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
    ExprToken previous = parser->previous;
    ExprToken token = parser->token;
    if (previous.symbol == '*' && token.symbol == '*')
        return fail(parser, PHRASE("judge.power"));
    if (token.kind == EXPR_TOKEN_SIGN)
        return fail_at(parser, "judge.nothing_before", token);
    if (previous.kind == EXPR_TOKEN_SIGN)
        return fail_at(parser, "judge.nothing_after", previous);
    if (previous.kind == EXPR_TOKEN_OPEN && token.kind == EXPR_TOKEN_CLOSE)
        return fail(parser, PHRASE("judge.empty_brackets"));
    if (previous.kind == EXPR_TOKEN_OPEN)
        return fail_at(parser, "judge.unclosed", previous);
    if (token.kind == EXPR_TOKEN_CLOSE)
        return fail_at(parser, "judge.unopened", token);
    return fail(parser, PHRASE("judge.empty"));
}

static int parse_operand(Parser *parser)
{
    if (parser->token.kind == EXPR_TOKEN_NUMBER)
        return parse_number(parser);
    if (parser->token.kind == EXPR_TOKEN_OPEN)
        return parse_brackets(parser);
    return fail_for_operand(parser);
}

static int parse_product(Parser *parser)
{
    int node = parse_operand(parser);
    Operator op = OPERATOR_MUL;
    while (node != FAILED) {
        ExprToken token = parser->token;
        if (token.symbol == '*' || token.symbol == '/') {
            op = token.symbol == '*' ? OPERATOR_MUL : OPERATOR_DIV;
            advance(parser);
        } else if (token.kind != EXPR_TOKEN_NUMBER && token.kind != EXPR_TOKEN_OPEN) {
            break;
        } else if (token.kind == EXPR_TOKEN_NUMBER && parser->previous.kind == EXPR_TOKEN_NUMBER) {
            return fail(parser, PHRASE("judge.no_sign"));
        } else if (op == OPERATOR_DIV) {
            return fail(parser, PHRASE("judge.ambiguous"));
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
    ExprToken token = expr_token_read(start, end);
    if (token.symbol == '-')
        token = expr_token_read(token.end, end);
    return token.kind == EXPR_TOKEN_NUMBER &&
           expr_token_read(token.end, end).kind == EXPR_TOKEN_END;
}

static int parse_answer(Parser *parser, const char *start)
{
    ExprToken equals = {0};
    int equals_count = 0;
    ExprToken token = expr_token_read(start, parser->end);
    for (; token.kind != EXPR_TOKEN_END; token = after(parser, token)) {
        if (token.kind == EXPR_TOKEN_STRANGE)
            return fail(parser, expr_token_explain(token));
        if (token.kind == EXPR_TOKEN_EQUALS) {
            equals = token;
            equals_count++;
        }
    }
    if (equals_count > 1)
        return fail(parser, PHRASE("judge.chain"));
    if (equals_count == 1) {
        if (after(parser, equals).kind == EXPR_TOKEN_END || is_whole(equals.end, parser->end))
            parser->end = equals.start;
        else if (is_whole(start, equals.start))
            start = equals.end;
        else
            return fail(parser, PHRASE("judge.equals"));
    }

    parser->token = expr_token_read(start, parser->end);
    int root = parse_sum(parser);
    if (root != FAILED && parser->token.kind != EXPR_TOKEN_END)
        return fail_at(parser, "judge.unopened", parser->token);
    return root;
}

ExprStatus expr_parse_for(const int64_t *cards, int count, const char *text, Expr *out, Phrase *why)
{
    size_t length = strlen(text);
    Parser parser = {.cards = cards, .card_count = count, .end = text + length, .expr = out};
    out->count = 0;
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
