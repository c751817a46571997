/* Reads an answer by recursive descent, and names the first thing wrong with it.
 *
 *     answer  = sum | sum "=" [result] | result "=" sum
 *     sum     = product {("+" | "-") product}
 *     product = operand {["*" | "/"] operand}      the sign may be left out beside a bracket
 *     operand = [ROOT] atom [POWER]
 *     atom    = face | OPEN sum CLOSE
 *     face    = ["-"] NUMBER ["/" NUMBER]          where that is one card: see Reading
 *     result  = ["-"] NUMBER ["/" NUMBER]          a fraction only where those are typed
 *
 * The parsing functions return a node's index, or FAILED with the cause in `why`. */
#include "common/maths/expr.h"

#include <string.h>

enum { FAILED = -1 };

typedef struct {
    Reading *reading;
    bool lenient; /* unfinished work: read past what an answer would be refused for */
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
    return token_read(token.end, parser->end, parser->reading->typing);
}

static void advance(Parser *parser)
{
    parser->previous = parser->token;
    parser->token = after(parser, parser->token);
}

/* Counts a number or a power, and says whether the tree has room for it. */
static bool has_room(Parser *parser)
{
    if (++parser->numbers > EXPR_MAX_NUMBERS)
        parser->too_large = "judge.too_many_numbers";
    return !parser->too_large;
}

static int add_operation(Parser *parser, Operator op, int left, int right)
{
    if (right == FAILED)
        return FAILED;
    return parser->too_large ? 0 : expr_add_operation(parser->expr, op, left, right);
}

static int add_power(Parser *parser, Token power, int operand)
{
    if (operand == FAILED)
        return FAILED;
    return has_room(parser) ? expr_add_power(parser->expr, power.op, operand) : 0;
}

static int count_dealt(const Parser *parser, Card card)
{
    int count = 0;
    for (int i = 0; i < parser->reading->count; i++)
        count += card_equal(parser->reading->cards[i], card);
    return count;
}

/* Whether to read a fraction that is spelled with a "/" as one card. */
static bool chooses_card(Parser *parser, Card card)
{
    Reading *reading = parser->reading;
    if (!reading->cards)
        return true;
    int unused = count_dealt(parser, card);
    for (int i = 0; i < parser->expr->count; i++)
        unused -= card_equal(parser->expr->nodes[i].card, card);
    if (unused <= 0 || parser->numbers >= reading->count)
        return false;
    uint64_t place = UINT64_C(1) << parser->numbers;
    reading->choices |= place;
    return !(reading->divisions & place);
}

/* Takes the bar and the bottom after a number into it, if the three are one card. */
static void join_fraction(Parser *parser, Token *number, bool negative)
{
    Token bar = parser->token;
    if (bar.bar == BAR_NEVER || number->numeral != NUMERAL_WHOLE)
        return;
    Token bottom = after(parser, bar);
    if (bottom.kind != TOKEN_NUMBER || bottom.numeral != NUMERAL_WHOLE || bottom.magnitude < 2 ||
        bottom.magnitude > INT64_MAX)
        return;
    Token joined = *number;
    Card card;
    joined.bottom = (int64_t)bottom.magnitude;
    bool lowest_terms = token_card(joined, negative, &card) && card.value.den == joined.bottom;
    if (lowest_terms && (bar.bar == BAR_ALWAYS || chooses_card(parser, card))) {
        *number = joined;
        advance(parser);
        advance(parser);
    }
}

/* Where negatives are not typed, a negative card must be dealt, and fill its brackets. */
static int check_negative(Parser *parser, Token before, Token sign, Card card)
{
    bool typed = parser->reading->typing & TYPING_NEGATIVES;
    bool alone = before.kind == TOKEN_OPEN && parser->token.kind == TOKEN_CLOSE;
    if (card.value.num == 0 || (!typed && !alone))
        return fail_at(parser, "judge.nothing_before", sign);
    if (typed || !parser->reading->cards || count_dealt(parser, card) > 0)
        return 0;
    char face[CARD_TEXT_SIZE];
    card_format(card, face);
    return fail(parser, PHRASE("judge.negative", face));
}

/* At a number, or at a minus sign before one. */
static int parse_face(Parser *parser)
{
    Token before = parser->previous;
    Token sign = parser->token;
    bool negative = sign.symbol == '-';
    if (negative)
        advance(parser);
    Token number = parser->token;
    advance(parser);
    if (parser->reading->typing & TYPING_FRACTIONS)
        join_fraction(parser, &number, negative);
    Card card = card_whole(0);
    if (!token_card(number, negative, &card) &&
        (!negative || parser->reading->typing & TYPING_NEGATIVES))
        parser->too_large = "judge.number_too_large";
    else if (negative && check_negative(parser, before, sign, card) == FAILED)
        return FAILED;
    return has_room(parser) ? expr_add_card(parser->expr, card) : 0;
}

static bool brackets_match(char open, char close)
{
    return (open == '(' && close == ')') || (open == '[' && close == ']') ||
           (open == '{' && close == '}');
}

static int parse_sum(Parser *parser);

static int parse_brackets(Parser *parser)
{
    Token open = parser->token;
    if (++parser->depth > EXPR_MAX_DEPTH)
        return fail(parser, PHRASE("judge.too_deep", EXPR_MAX_DEPTH));
    advance(parser);
    int node = parse_sum(parser);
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
    bool powers = parser->reading->typing & TYPING_POWERS;
    if (previous.symbol == '*' && token.symbol == '*')
        return fail(parser, PHRASE(powers ? "judge.other_power" : "judge.power"));
    if (previous.kind == TOKEN_ROOT)
        return fail(parser, PHRASE("judge.bare_root"));
    if (token.kind == TOKEN_POWER)
        return fail(parser, PHRASE("judge.bare_power"));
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

static int parse_atom(Parser *parser)
{
    Token token = parser->token;
    if (token.kind == TOKEN_NUMBER ||
        (token.symbol == '-' && after(parser, token).kind == TOKEN_NUMBER))
        return parse_face(parser);
    return token.kind == TOKEN_OPEN ? parse_brackets(parser) : fail_for_operand(parser);
}

static int parse_operand(Parser *parser)
{
    if (!(parser->reading->typing & TYPING_POWERS))
        return parse_atom(parser);
    Token root = parser->token;
    if (root.kind == TOKEN_ROOT)
        advance(parser);
    int node = parse_atom(parser);
    if (node != FAILED && parser->token.kind == TOKEN_POWER) {
        node = add_power(parser, parser->token, node);
        advance(parser);
        if (parser->token.kind == TOKEN_POWER)
            return fail(parser, PHRASE("judge.bare_power"));
    }
    return root.kind == TOKEN_ROOT ? add_power(parser, root, node) : node;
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
        } else if (token.kind != TOKEN_NUMBER && token.kind != TOKEN_OPEN &&
                   token.kind != TOKEN_ROOT) {
            break;
        } else if (token.kind != TOKEN_OPEN && parser->previous.kind != TOKEN_CLOSE) {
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

static bool is_result(const char *start, const char *end, Notation typing)
{
    Token token = token_read(start, end, typing);
    if (token.symbol == '-')
        token = token_read(token.end, end, typing);
    Token next = token_read(token.end, end, typing);
    if (token.kind == TOKEN_NUMBER && next.bar != BAR_NEVER && typing & TYPING_FRACTIONS) {
        token = token_read(next.end, end, typing);
        next = token_read(token.end, end, typing);
    }
    return token.kind == TOKEN_NUMBER && next.kind == TOKEN_END;
}

static int parse_answer(Parser *parser, const char *start)
{
    Notation typing = parser->reading->typing;
    Token equals = {0};
    int equals_count = 0;
    Token token = token_read(start, parser->end, typing);
    for (; token.kind != TOKEN_END; token = after(parser, token)) {
        if (token.kind == TOKEN_STRANGE)
            return fail(parser, token_explain(token, typing));
        if (token.kind == TOKEN_EQUALS) {
            equals = token;
            equals_count++;
        }
    }
    if (equals_count > 1)
        return fail(parser, PHRASE("judge.chain"));
    if (equals_count == 1) {
        if (after(parser, equals).kind == TOKEN_END || is_result(equals.end, parser->end, typing))
            parser->end = equals.start;
        else if (is_result(start, equals.start, typing))
            start = equals.end;
        else
            return fail(parser, PHRASE("judge.equals"));
    }

    parser->token = token_read(start, parser->end, typing);
    int root = parse_sum(parser);
    if (root != FAILED && parser->token.kind != TOKEN_END)
        return fail_at(parser, "judge.unopened", parser->token);
    return root;
}

ExprStatus expr_parse_for(Reading *reading, const char *text, Expr *out, Phrase *why)
{
    size_t length = strlen(text);
    Parser parser = {.reading = reading, .end = text + length, .expr = out};
    reading->choices = 0;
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
    return expr_parse_for(&(Reading){0}, text, out, why);
}

static bool is_separator(Token token)
{
    static const char *const separators[] = {",", ";", "\xEF\xBC\x8C", "\xEF\xBC\x9B"};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++)
        if (strncmp(token.start, separators[i], strlen(separators[i])) == 0)
            return true;
    return false;
}

const char *expr_parse_piece(Reading reading, const char *text, const char *end, Expr *out)
{
    Parser parser = {.reading = &reading, .lenient = true, .end = end, .expr = out};
    parser.token = token_read(text, end, reading.typing);
    out->count = 0;
    parse_sum(&parser);
    while (parser.token.kind != TOKEN_END && !is_separator(parser.token))
        advance(&parser);
    return parser.token.end;
}
