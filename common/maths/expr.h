/* Arithmetic expressions: building, reading, evaluating and printing them. An Expr is a plain
 * value that owns no memory. */
#ifndef RACE24_COMMON_MATHS_EXPR_H
#define RACE24_COMMON_MATHS_EXPR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/maths/card.h"
#include "common/maths/token.h"

#define EXPR_MAX_NUMBERS 64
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

/* Copies `node` of another expression, and all beneath it. */
int expr_add_copy(Expr *expr, const Expr *from, int node);

/* Lists the numbers in the order of their nodes (as typed, if parsed), and returns how many. */
int expr_numbers(const Expr *expr, Card out[EXPR_MAX_NUMBERS]);

typedef enum {
    EXPR_OK,
    EXPR_INVALID,   /* not an expression */
    EXPR_TOO_LARGE, /* well formed, but with too many numbers or one beyond 64 bits */
} ExprStatus;

/* Reads an expression as people type it (docs/rules.md). On failure `out` is empty and `why`,
 * unless it is NULL, gives the cause. */
ExprStatus expr_parse(const char *text, Expr *out, Phrase *why);

/* The same for an answer to these cards. "(-3)" is invalid unless -3 is one of them, and "(1/2)"
 * is a card if one such is still unused. */
ExprStatus expr_parse_for(const Card *cards, int count, const char *text, Expr *out, Phrase *why);

/* Reads unfinished work up to the next comma or semicolon, for as long as it makes sense, and
 * returns where the next piece starts. `out` gets the numbers and the finished operations, in
 * order, and they need not form one tree: "4*(6+2" has finished 6+2, and "6+2*" nothing. */
const char *expr_parse_piece(const Card *cards, int count, const char *text, const char *end,
                             Expr *out);

/* The exact value of an expression that is not empty. A division by zero is reported in
 * preference to an overflow elsewhere. */
FractionStatus expr_evaluate(const Expr *expr, Fraction *value);

/* The same for every node, by index. A node that has no value gets den 0. */
FractionStatus expr_evaluate_nodes(const Expr *expr, Fraction values[EXPR_MAX_NODES]);

/* The printers write ASCII, cut it to fit `size` (at least 1), and return the length written. */

/* With only the brackets that the value needs: "8/(3-8/3)", "(-3)*(1-9)". */
size_t expr_print(const Expr *expr, char *out, size_t size);

/* With its author's grouping too: "(6/2)*(9-1)". Spacing, spelling and brackets that group
 * nothing are dropped, so a pupil cannot write a message in them. */
size_t expr_print_grouped(const Expr *expr, char *out, size_t size);

/* One operation of an expression. */
typedef struct {
    Fraction left, right, result;
    Operator op;
} ExprStep;

/* Lists the operations in working order, and returns how many: 0 if there is no value. */
int expr_steps(const Expr *expr, ExprStep out[EXPR_MAX_NUMBERS - 1]);

/* "8 / 3 = 8/3", "3 - (8/3) = 1/3". A fraction is bracketed when it is an operand. */
size_t expr_print_step(const ExprStep *step, char *out, size_t size);

#endif
