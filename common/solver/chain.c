/* Picks the last card and the last operator, which leave a goal for the other cards. A card of 0
 * is only ever added: search.c shows why that loses nothing. */
#include "common/solver/chain.h"

#include "common/base/inline.h"

/* So no goal passes 2^20 * (2^10)^4. */
enum { MOST_CARDS = 5, LARGEST_CARD = 1 << 10, LARGEST_TARGET = 1 << 20 };

typedef struct {
    int64_t value;
    uint32_t operand;
} Card;

typedef struct {
    Card cards[MOST_CARDS]; /* those still unused come first */
    uint32_t count;
    int64_t lowest; /* that a step may give */
    SolverStep *steps;
} Chain;

bool chain_suits(const SolverProblem *problem)
{
    if (!(problem->rule & SOLVER_WHOLE && problem->rule & SOLVER_CHAIN) || problem->count < 2 ||
        problem->count > MOST_CARDS || magnitude_of(problem->target) > LARGEST_TARGET)
        return false;
    for (size_t i = 0; i < problem->count; i++)
        if (problem->numbers[i].den != 1 || magnitude_of(problem->numbers[i].num) > LARGEST_CARD)
            return false;
    return true;
}

/* The first step, from the two cards that are left. */
static inline bool begin(Chain *chain, Card x, Card y, int64_t goal)
{
    SolverStep step = {x.operand, y.operand, OPERATOR_ADD};
    if (x.value * y.value == goal)
        step.op = OPERATOR_MUL;
    else if (x.value - y.value == goal)
        step.op = OPERATOR_SUB;
    else if (y.value - x.value == goal)
        step = (SolverStep){y.operand, x.operand, OPERATOR_SUB};
    else if (x.value == goal * y.value && y.value != 0)
        step.op = OPERATOR_DIV;
    else if (y.value == goal * x.value && x.value != 0)
        step = (SolverStep){y.operand, x.operand, OPERATOR_DIV};
    else if (x.value + y.value != goal)
        return false;
    chain->steps[0] = step;
    return true;
}

static bool choose_last(Chain *chain, uint32_t count, int64_t goal);

/* Whether the first `count` cards can make `goal`. */
ALWAYS_INLINE bool reach(Chain *chain, uint32_t count, int64_t goal)
{
    return goal >= chain->lowest &&
           (count == 2 ? begin(chain, chain->cards[0], chain->cards[1], goal)
                       : choose_last(chain, count, goal));
}

/* The operator that joins `card` to the first `count` cards, or OPERATOR_COUNT if none does. */
ALWAYS_INLINE int choose_operator(Chain *chain, uint32_t count, int64_t goal, int64_t card)
{
    if (card != 0 && goal % card == 0 && reach(chain, count, goal / card))
        return OPERATOR_MUL;
    if (reach(chain, count, goal - card))
        return OPERATOR_ADD;
    if (card != 0 && reach(chain, count, goal + card))
        return OPERATOR_SUB;
    return card != 0 && reach(chain, count, goal * card) ? OPERATOR_DIV : OPERATOR_COUNT;
}

ALWAYS_INLINE bool try_each_last(Chain *chain, uint32_t count, int64_t goal)
{
    Card *cards = chain->cards, last = cards[count - 1];
#pragma GCC unroll 3
    for (uint32_t i = count; i-- > 0;) {
        Card card = cards[i];
        if (i + 1 < count && card.value == cards[i + 1].value)
            continue;
        cards[i] = last;
        int op = choose_operator(chain, count - 1, goal, card.value);
        cards[i] = card;
        if (op != OPERATOR_COUNT) {
            chain->steps[count - 2] =
                (SolverStep){chain->count + count - 3, card.operand, (Operator)op};
            return true;
        }
    }
    return false;
}

/* Most calls have three cards left, and run far quicker when that is a constant. */
static bool choose_last(Chain *chain, uint32_t count, int64_t goal)
{
    return count == 3 ? try_each_last(chain, 3, goal) : try_each_last(chain, count, goal);
}

bool chain_search(const SolverProblem *problem, SolverStep *steps)
{
    Chain chain = {
        .count = (uint32_t)problem->count,
        .lowest = problem->rule & SOLVER_NO_NEGATIVES ? 0 : INT64_MIN,
        .steps = steps,
    };
    for (uint32_t i = 0; i < chain.count; i++)
        chain.cards[i] = (Card){problem->numbers[i].num, i};
    return reach(&chain, chain.count, problem->target);
}
