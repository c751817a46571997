/* Builds a solution by cutting the problem down to one that the complete search finds quick.
 *
 * An attempt sets aside a zero, if two items are equal, since multiplying by it uses up any
 * spare cards. It makes large items small by taking differences, and a large target small by
 * dividing it (descend.c). Then it searches a few of what is left. Each makes random choices. */
#include "common/solver/construct.h"

#include <math.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/solver/descend.h"
#include "common/solver/search.h"

enum {
    MOST_ITEMS = 4096, /* that an attempt works with: far more than 64 bits of target need */
    MOST_CORE = 24,    /* items given to the complete search, which many repeats make cheap */
    ATTEMPTS = 8,      /* for each kind of solution in a round */
    FIRST_EFFORT = 1 << 16,
    HARDEST_LEVEL = 5,
    CHAIN_ROUNDS = 2 /* after which a chain is sought only if the rule demands one */
};

static size_t below(Draft *draft, size_t bound)
{
    return (size_t)rng_below(&draft->rng, bound);
}

static void set_zero_aside(Draft *draft)
{
    if (draft->has_zero || draft->count < 3)
        return;
    if (draft->items[0].value == 0) {
        draft->zero = draft_take(draft, 0).operand;
        draft->has_zero = true;
    }
    for (size_t i = 0, start = below(draft, 4); i + 1 < draft->count && !draft->has_zero; i++) {
        size_t at = (start + i) % (draft->count - 1);
        if (draft_magnitude(draft, at) == draft_magnitude(draft, at + 1)) {
            draft->zero = draft_cancel(draft, at, at + 1).operand;
            draft->has_zero = true;
        }
    }
}

/* Gets rid of further zeros, and of all but MOST_ITEMS. Fails on overflow. */
static bool thin_out(Draft *draft)
{
    if (!draft->has_zero)
        return descend_spending(draft, MOST_ITEMS);
    size_t kept = 0;
    for (size_t i = 0; i < draft->count; i++) {
        Item item = draft->items[i];
        bool surplus =
            kept >= MOST_ITEMS / 2 && draft->items[kept - MOST_ITEMS / 2].value == item.value;
        if (item.value == 0 || surplus || kept == MOST_ITEMS)
            draft_absorb(draft, item);
        else
            draft->items[kept++] = item;
    }
    draft->count = kept;
    return true;
}

/* Karmarkar and Karp's differencing: the two largest items give way to their difference. Now and
 * then the third largest stands in for the second, so that attempts differ. */
static void take_differences(Draft *draft, uint64_t small, size_t keep)
{
    while (draft->count > keep && draft_magnitude(draft, draft->count - 1) > small) {
        size_t largest = draft->count - 1;
        uint64_t goal = magnitude_of(draft->goal), magnitude = draft_magnitude(draft, largest);
        if (goal > magnitude && goal / 4 < magnitude) {
            descend_spending(draft,
                             largest); /* takes the item from the goal, which cannot overflow */
            continue;
        }
        bool skip = below(draft, 4 + draft->count / 8) == 0;
        draft_put(draft, draft_cancel(draft, largest - 1 - skip, largest));
    }
}

/* Divides equal items by each other, for about half of the items. Fails if none are equal. */
static bool make_ones(Draft *draft)
{
    size_t made = 0, wanted = draft->count / 4;
    for (size_t i = draft->count; i >= 2 && made < wanted; i--) {
        if (draft_magnitude(draft, i - 1) < 2 ||
            draft->items[i - 1].value != draft->items[i - 2].value)
            continue;
        Item a = draft_take(draft, i - 1), b = draft_take(draft, i - 2);
        draft_put(draft, (Item){1, draft_step(draft, a.operand, OPERATOR_DIV, b.operand)});
        made++;
    }
    return made > 0;
}

/* `operand` has reached the goal. */
static void take_last_steps(Draft *draft, uint32_t operand)
{
    for (size_t i = draft->last_count; i-- > 0;)
        operand = draft_step(draft, operand, draft->last_steps[i].op, draft->last_steps[i].right);
}

static void absorb_from(Draft *draft, size_t first)
{
    for (size_t i = first; i < draft->count; i++)
        draft_absorb(draft, draft->items[i]);
}

/* Completes the draft if its first `size` items can make the goal. */
static bool search_core(Draft *draft, size_t size, const SolverControl *control, int64_t *effort)
{
    Fraction numbers[MOST_CORE];
    uint32_t operands[2 * MOST_CORE];
    for (size_t i = 0; i < size; i++) {
        numbers[i] = fraction_whole(draft->items[i].value);
        operands[i] = draft->items[i].operand;
    }
    SolverStep steps[MOST_CORE];
    SolverProblem core = {numbers, size, draft->goal, draft->rule};
    if (!search_attempt(&core, control, effort, steps))
        return false;
    if (draft->has_zero) {
        /* The zero joins at the very first number, so that a chain stays a chain. */
        absorb_from(draft, size);
        uint32_t *first = &operands[size > 1 ? steps[0].left : 0];
        *first = draft_step(draft, draft->zero, OPERATOR_ADD, *first);
    }
    for (size_t i = 0; i + 1 < size; i++)
        operands[size + i] =
            draft_step(draft, operands[steps[i].left], steps[i].op, operands[steps[i].right]);
    take_last_steps(draft, operands[2 * size - 2]);
    return true;
}

/* With a zero, any of the items will do. Tries ever more of them, chosen among the smallest. */
static bool search_some(Draft *draft, const SolverControl *control, int64_t effort)
{
    if (draft->goal == 0) {
        absorb_from(draft, 0);
        take_last_steps(draft, draft->zero);
        return true;
    }
    size_t range = (size_t)MOST_CORE << below(draft, 8);
    range = range < draft->count ? range : draft->count;
    for (size_t i = 0; i < range && i < MOST_CORE && effort > 0; i++) {
        Item *chosen = &draft->items[i + below(draft, range - i)], item = *chosen;
        *chosen = draft->items[i];
        draft->items[i] = item;
        if (search_core(draft, i + 1, control, &effort))
            return true;
    }
    return false;
}

static bool attempt(Draft *draft, const SolverControl *control, int round)
{
    bool chain = draft->rule & SOLVER_CHAIN;
    /* Some hands need many quick attempts and some need one long one, so the rounds have levels
     * 0 1 0 2 0 1 0 3...: each level takes three times the effort, and comes half as often. */
    int level = __builtin_ctz((unsigned)(round + 1) | 1U << HARDEST_LEVEL);
    int64_t effort = FIRST_EFFORT * (int64_t)pow(3, level);
    /* About as many different items as that effort can search. */
    size_t keep = (size_t)(7 + level / 2) + chain - below(draft, 2);

    if (draft->count > 4 * keep || below(draft, 2))
        set_zero_aside(draft);
    if (!thin_out(draft))
        return false;
    size_t tactic = below(draft, 4);
    if (tactic == 0) {
        descend_in_base(draft);
    } else if (!chain && (tactic == 2 || (tactic == 1 && !make_ones(draft)))) {
        if (below(draft, 2)) {
            /* Divide a huge goal now: differencing all the way would leave too few divisors. */
            take_differences(draft, UINT64_C(1024) << below(draft, 16), keep);
            descend_greedily(draft, 0, keep);
        }
        take_differences(draft, UINT64_C(4) << below(draft, 12), keep);
        if (draft->count > keep)
            set_zero_aside(draft);
        thin_out(draft);
    }
    if (below(draft, 2))
        descend_greedily(draft, 0, draft->has_zero && below(draft, 2) ? 0 : keep);
    else
        descend_greedily(draft, UINT64_C(1) << below(draft, 2 * keep), keep);

    if (draft->has_zero)
        return search_some(draft, control, effort);
    if (!chain && below(draft, 4))
        take_differences(draft, 0, keep);
    return descend_spending(draft, keep) && draft->count > 0 &&
           search_core(draft, draft->count, control, &effort);
}

/* Reports no progress, since that of one attempt's search is not that of the construction. */
static bool proceed(void *context, SolverProgress ignored)
{
    (void)ignored;
    const SolverControl *control = context;
    return !control->proceed || control->proceed(control->context, (SolverProgress){0});
}

static SolverResult run_round(Draft *draft, const Item *sorted, const SolverControl *control,
                              int round)
{
    static const SolverRule kinds[] = {SOLVER_WHOLE | SOLVER_CHAIN | SOLVER_NO_NEGATIVES,
                                       SOLVER_WHOLE | SOLVER_CHAIN, SOLVER_WHOLE, SOLVER_ANY};
    const SolverProblem *problem = draft->problem;
    bool has_negative = search_has_negative(problem);
    rng_seed_number(&draft->rng, (uint64_t)round);
    size_t first_kind = round >= CHAIN_ROUNDS ? 2 : has_negative;
    for (size_t i = first_kind * ATTEMPTS; i < COUNT_OF(kinds) * ATTEMPTS; i++) {
        if (!control->proceed(control->context, (SolverProgress){0}))
            return SOLVER_STOPPED;
        draft->rule = problem->rule | kinds[i / ATTEMPTS];
        memcpy(draft->items, sorted, problem->count * sizeof *sorted);
        draft->count = problem->count;
        draft->goal = problem->target;
        draft->has_zero = false;
        draft->step_count = draft->last_count = 0;
        if (attempt(draft, control, round))
            return SOLVER_SOLVED;
    }
    return SOLVER_TOO_BIG;
}

SolverResult construct_run(const SolverProblem *problem, const SolverControl *control, int first,
                           int end, SolverStep *steps)
{
    Item *sorted = memory_new(problem->count, sizeof *sorted);
    for (size_t i = 0; i < problem->count; i++)
        sorted[i] = (Item){problem->numbers[i].num, (uint32_t)i};
    qsort(sorted, problem->count, sizeof *sorted, draft_compare);
    Draft draft = {
        .problem = problem,
        .items = memory_new(problem->count, sizeof(Item)),
        .steps = steps,
        .last_steps = memory_new(problem->count, sizeof(SolverStep)),
    };
    SolverControl outer = *control;
    SolverControl inner = {.proceed = proceed, .context = &outer, .most_bytes = outer.most_bytes};
    SolverResult result = SOLVER_TOO_BIG;
    for (int round = first; round < end && result == SOLVER_TOO_BIG; round++)
        result = run_round(&draft, sorted, &inner, round);
    free(draft.last_steps);
    free(draft.items);
    free(sorted);
    return result;
}
