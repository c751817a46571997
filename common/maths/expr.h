/* Arithmetic expressions: building, reading, evaluating and printing them. An Expr is a plain
 * value that owns no memory. */
#ifndef RACE24_COMMON_MATHS_EXPR_H
#define RACE24_COMMON_MATHS_EXPR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/card.h"
#include "common/maths/token.h"

#define EXPR_MAX_NUMBERS 64 /* each power or root counts as one too */
#define EXPR_MAX_NODES (2 * EXPR_MAX_NUMBERS - 1)
#define EXPR_MAX_DEPTH 100  /* brackets inside brackets */
#define EXPR_MAX_BYTES 4096 /* of typed text */

#define EXPR_TEXT_SIZE 3072 /* room for any printed expression */
#define EXPR_STEP_SIZE 144  /* room for any printed step */

typedef struct {
    Card card;   /* of a leaf */
    Operator op; /* of any other node, as are `left` and `right` */
    uint8_t left, right;
    bool is_number;
    bool bracketed; /* its author put brackets round it */
} ExprNode;

/* Operands come before their operator, so the last node is the root. `count` 0 is empty. */
typedef struct {
    int count;
    ExprNode nodes[EXPR_MAX_NODES];
} Expr;

static inline int expr_root(const Expr *expr)
{
    return expr->count - 1;
}

/* Building: set `count` to 0, then add the root last. Each returns the new node's index. The
 * caller keeps within EXPR_MAX_NUMBERS, and uses each node as an operand once. */
int expr_add_card(Expr *expr, Card card);
int expr_add_number(Expr *expr, int64_t number);
int expr_add_operation(Expr *expr, Operator op, int left, int right);

/* A power or a root, of which `operand` becomes both `left` and `right`. */
int expr_add_power(Expr *expr, Operator op, int operand);

/* Copies `node` of another expression, and all beneath it. */
int expr_add_copy(Expr *expr, const Expr *from, int node);

/* Lists the numbers in the order of their nodes (as typed, if parsed), and returns how many. */
int expr_numbers(const Expr *expr, Card out[EXPR_MAX_NUMBERS]);

typedef enum {
    EXPR_OK,
    EXPR_INVALID,   /* not an expression */
    EXPR_TOO_LARGE, /* well formed, but with too many numbers or one beyond 64 bits */
} ExprStatus;

/* Reads an expression of whole numbers as people type it (docs/rules.md). On failure `out` is empty
 * and `why`, unless it is NULL, gives the cause. judge_read does the same for any edition. */
ExprStatus expr_parse(const char *text, Expr *out, Phrase *why);

/* What an answer is read against. Where "1/2" spells a dealt card that is still unused, it may be
 * that card or a division. Such places are named by a bit: 1 << how many numbers came before. */
typedef struct {
    const Card *cards; /* NULL: any number will do, and 1/2 is always one if fractions are typed */
    int count;
    Notation typing;
    uint64_t divisions; /* the places to read as divisions */
    uint64_t choices;   /* set by the parser: the places that it met */
} Reading;

/* The same for an answer to some cards. "(-3)" is invalid unless -3 is one of them, or negatives
 * are typed. */
ExprStatus expr_parse_for(Reading *reading, const char *text, Expr *out, Phrase *why);

/* Reads unfinished work up to the next comma or semicolon, for as long as it makes sense, and
 * returns where the next piece starts. `out` gets the numbers and the finished operations, in
 * order, and they need not form one tree: "4*(6+2" has finished 6+2, and "6+2*" nothing. */
const char *expr_parse_piece(Reading reading, const char *text, const char *end, Expr *out);

/* The exact value of an expression that is not empty. A division by zero is reported in
 * preference to a missing root elsewhere, and that to an overflow. */
FractionStatus expr_evaluate(const Expr *expr, Fraction *value);

/* The same for every node, by index. A node that has no value gets den 0. */
FractionStatus expr_evaluate_nodes(const Expr *expr, Fraction values[EXPR_MAX_NODES]);

/* The printers write ASCII, cut it to fit `size` (at least 1), and return the length written. */

/* With only the brackets that the value needs: "8/(3-8/3)", "(-3)*(1-9)", "6/(1/2)",
 * "5^2-sqrt(1)". Beside the card 1/2, the card 1 divided by the card 2 is "1/(2)". */
size_t expr_print(const Expr *expr, char *out, size_t size);

/* With its author's grouping too: "(6/2)*(9-1)". Spacing, spelling and brackets that group
 * nothing are dropped, so a pupil cannot write a message in them. */
size_t expr_print_grouped(const Expr *expr, char *out, size_t size);

/* One operation of an expression. */
typedef struct {
    Fraction left, right, result;
    Operator op;
    bool decimal; /* the expression has a decimal in it, so its values are shown as decimals */
} ExprStep;

bool expr_has_decimals(const Expr *expr);

/* The operation at a node, given the values of all nodes. */
ExprStep expr_step_at(const Expr *expr, const Fraction *values, int index);

/* Lists the operations in working order, and returns how many: 0 if there is no value. */
int expr_steps(const Expr *expr, ExprStep out[EXPR_MAX_NUMBERS - 1]);

/* The last of them. False if there is none. */
bool expr_last_step(const Expr *expr, ExprStep *out);

/* Whether they are one step, but for the order of a sum or a product. */
bool expr_step_same(const ExprStep *a, const ExprStep *b);

/* "8 / 3 = 8/3", "3 - (8/3) = 1/3", "0.5 * 3 = 1.5", "5^2 = 25". A fraction is bracketed when
 * it is an operand. A step with no result ends before the "=". */
size_t expr_print_step(const ExprStep *step, char *out, size_t size);

#endif
