/* Which numbers are in play is read from the steps and never stored, so an undo cannot leave it
 * wrong. */
#include "client/terminal/app/model/working.h"

#include "common/maths/judge.h"

enum { NO_NODE = -1 };

void working_start(Working *working, const Puzzle *puzzle)
{
    working->dealt = *puzzle;
    working->nodes.count = 0;
    for (int i = 0; i < puzzle->hand.count; i++)
        expr_add_card(&working->nodes, puzzle->hand.cards[i]);
}

int working_steps(const Working *working)
{
    return working->nodes.count - working->dealt.hand.count;
}

static bool is_in_play(const Working *working, int index)
{
    for (int i = working->dealt.hand.count; i < working->nodes.count; i++)
        if (working->nodes.nodes[i].left == index || working->nodes.nodes[i].right == index)
            return false;
    return true;
}

static Card card_at(const Working *working, int index)
{
    Fraction values[EXPR_MAX_NODES];
    if (index < working->dealt.hand.count)
        return working->dealt.hand.cards[index];
    expr_evaluate_nodes(&working->nodes, values);
    return card_of(values[index], expr_has_decimals(&working->nodes));
}

Puzzle working_puzzle(const Working *working)
{
    Puzzle puzzle = working->dealt;
    puzzle.hand.count = 0;
    for (int i = 0; i < working->nodes.count; i++)
        if (is_in_play(working, i))
            puzzle.hand.cards[puzzle.hand.count++] = card_at(working, i);
    return puzzle;
}

/* Of equal numbers the newest, since that is the one being built on. */
static int find_number(const Working *working, Fraction value, int other_than)
{
    int index = working->nodes.count - 1;
    while (index > NO_NODE && (index == other_than || !is_in_play(working, index) ||
                               !fraction_equal(card_at(working, index).value, value)))
        index--;
    return index;
}

static bool find_operands(const Working *working, const ExprStep *step, int *left, int *right)
{
    *left = find_number(working, step->left, NO_NODE);
    *right = operator_is_power(step->op) ? *left : find_number(working, step->right, *left);
    return *left != NO_NODE && *right != NO_NODE && working->nodes.count < EXPR_MAX_NUMBERS;
}

bool working_read(const Working *working, const char *text, ExprStep *step)
{
    int left, right;
    /* Where 1/2 can be a card it is no step, so it is read again as a division. */
    Puzzle whole_cards = working->dealt;
    whole_cards.rules.typing &= ~(unsigned)TYPING_FRACTIONS;
    return (judge_read_step(&working->dealt, text, step) ||
            judge_read_step(&whole_cards, text, step)) &&
           find_operands(working, step, &left, &right);
}

bool working_take(Working *working, const ExprStep *step)
{
    int left, right;
    if (step->result.den == 0 || !find_operands(working, step, &left, &right))
        return false;
    if (operator_is_power(step->op))
        expr_add_power(&working->nodes, step->op, left);
    else
        expr_add_operation(&working->nodes, step->op, left, right);
    return true;
}

void working_undo(Working *working)
{
    working->nodes.count -= working_steps(working) > 0;
}

static Line print_part(const Working *working, int index)
{
    Line line;
    Expr part = {0};
    expr_add_copy(&part, &working->nodes, index);
    expr_print(&part, line.text, sizeof line.text);
    return line;
}

Line working_answer(const Working *working)
{
    return working_steps(working) > 0 ? print_part(working, working->nodes.count - 1) : line_of("");
}

bool working_is_done(const Working *working)
{
    return judge_answer(&working->dealt, working_answer(working).text).result == JUDGE_CORRECT;
}

Line working_parts(const Working *working)
{
    Line parts = {""};
    for (int i = working->dealt.hand.count; i < working->nodes.count; i++)
        if (is_in_play(working, i))
            line_add(&parts, ", ", print_part(working, i).text);
    return parts;
}
