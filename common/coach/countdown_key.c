/* Cards are needless if the answer keeps its value when they are crossed out, each with the sign
 * before it. With cards to spare, a pupil could otherwise pad one method into dozens. */
#include "common/coach/countdown_key.h"

#include "common/coach/methods.h"
#include "common/solver/split.h"

enum { MOST_NODES = 2 * HAND_MAX_CARDS - 1 };

/* Every way to cross cards out of an answer. A set has a bit for each card that is kept. */
typedef struct {
    const Expr *answer;
    unsigned cards[MOST_NODES];                       /* by node: the set beneath it */
    Fraction values[MOST_NODES][1 << HAND_MAX_CARDS]; /* by node and set; den 0 for no value */
} Crossings;

/* An operand that is all crossed out counts as 0 in a sum, and as 1 in a product. */
static Fraction operand(const Crossings *crossings, int node, unsigned kept, Operator op)
{
    kept &= crossings->cards[node];
    return kept ? crossings->values[node][kept] : fraction_whole(operator_is_tight(op));
}

static void evaluate(Crossings *crossings, int at)
{
    const ExprNode *node = &crossings->answer->nodes[at];
    unsigned cards = crossings->cards[node->left] | crossings->cards[node->right];
    crossings->cards[at] = cards;
    for (unsigned kept = cards; kept; kept = (kept - 1) & cards) {
        Fraction left = operand(crossings, node->left, kept, node->op);
        Fraction right = operand(crossings, node->right, kept, node->op);
        Fraction *value = &crossings->values[at][kept];
        if (!left.den || !right.den || fraction_apply(node->op, left, right, value) != FRACTION_OK)
            *value = (Fraction){0};
    }
}

/* Writes what is kept of a node. method_key drops the 0 or 1 that stands for the rest. */
static int write_kept(const Crossings *crossings, int at, unsigned kept, Expr *out)
{
    const ExprNode *node = &crossings->answer->nodes[at];
    if (node->is_number)
        return expr_add_card(out, node->card);
    const int sides[] = {node->left, node->right};
    int written[2];
    for (int i = 0; i < 2; i++)
        written[i] = kept & crossings->cards[sides[i]]
                         ? write_kept(crossings, sides[i], kept, out)
                         : expr_add_number(out, operator_is_tight(node->op));
    return expr_add_operation(out, node->op, written[0], written[1]);
}

uint64_t countdown_method_key(const Expr *answer)
{
    if (answer->count == 0 || answer->count > MOST_NODES)
        return method_key(answer);
    Crossings crossings = {.answer = answer};
    unsigned next_card = 1;
    for (int i = 0; i < answer->count; i++) {
        if (answer->nodes[i].is_number) {
            crossings.cards[i] = next_card;
            crossings.values[i][next_card] = answer->nodes[i].card.value;
            next_card <<= 1;
        } else {
            evaluate(&crossings, i);
        }
    }

    /* Of the shortest, the lowest key is taken, so that the order of writing does not matter. */
    const Fraction *values = crossings.values[expr_root(answer)];
    unsigned all = next_card - 1;
    int fewest = HAND_MAX_CARDS + 1;
    uint64_t best = 0;
    for (unsigned kept = 1; kept <= all; kept++) {
        if (!fraction_equal(values[kept], values[all]) || split_size(kept) > fewest)
            continue;
        Expr shorter;
        shorter.count = 0;
        write_kept(&crossings, expr_root(answer), kept, &shorter);
        uint64_t key = method_key(&shorter);
        if (split_size(kept) < fewest || key < best)
            best = key;
        fewest = split_size(kept);
    }
    return best;
}
