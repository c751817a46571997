/* The complete search, which meets in the middle.
 *
 * In a step "a op b = c", any two of the values give the third. So a solution is a tree whose
 * leaves are the numbers and the target, with three branches at every step. Every such tree has a
 * step where no branch holds more than half of the leaves. It is therefore enough to list what each
 * group of up to half of the leaves can make, and then, for each way to split the leaves in
 * three, to combine the two smaller groups and look the results up in the largest. Ten cards need
 * no group of more than five.
 *
 * Three shortcuts lose nothing:
 * - A goal is dropped if its height, |numerator| + denominator, is more than search_height() allows
 *   the other numbers.
 * - Working back from a goal of 0 through "times 0" or "0 over", the other operand could be
 *   anything, which no table can hold. But the zero could as well take that operand's cards one at
 *   a time, multiplying by each or adding it if it is 0 too. That keeps every rule, and is found.
 * - If no leaf is negative, no step need be: the magnitudes of a solution's steps are a solution,
 *   with some operands swapped. A chain cannot swap them, so it keeps its negative values. */
#include "common/solver/search.h"

#include <math.h>

#include "common/base/memory.h"
#include "common/solver/chain.h"
#include "common/solver/engine.h"

#define FIRST_PRIME UINT32_C(2147483629)

/* For a/b and c/d, (|a| + b)(|c| + d) covers every term of a sum, a product or a quotient. */
double search_height(const Fraction *numbers, size_t count)
{
    double height = 1;
    for (size_t i = 0; i < count; i++)
        height *= fabs((double)numbers[i].num) + (double)numbers[i].den;
    return height;
}

static uint32_t prime_below(uint32_t odd)
{
    for (;;) {
        odd -= 2;
        uint32_t divisor = 3;
        while (divisor <= odd / divisor && odd % divisor != 0)
            divisor += 2;
        if (divisor > odd / divisor)
            return odd;
    }
}

bool search_is_narrow(const SolverProblem *problem)
{
    double height = search_height(problem->numbers, problem->count);
    return height * (fabs((double)problem->target) + 1) < NARROW_HEIGHT;
}

static bool choose_arithmetic(Search *search, bool narrow)
{
    if (narrow) {
        search->arithmetic = &narrow_arithmetic;
        return true;
    }
    search->arithmetic = &wide_arithmetic;
    search->prime = FIRST_PRIME;
    double bits = 0;
    for (uint32_t i = 0; i < search->leaf_count; i++)
        bits += log2(search_height(&search->leaves[i].number, 1));
    return bits < RATIO_MOST_BITS;
}

static bool precedes(Fraction a, Fraction b)
{
    return a.den != b.den ? a.den < b.den : a.num < b.num;
}

/* Sorts the leaves and numbers their groups. Fails if there would be too many groups. */
static bool arrange_leaves(Search *search, const SolverProblem *problem)
{
    Leaf *leaves = search->leaves;
    uint32_t count = (uint32_t)problem->count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t place = i;
        for (; place > 0 && precedes(problem->numbers[i], leaves[place - 1].number); place--)
            leaves[place] = leaves[place - 1];
        leaves[place] = (Leaf){.number = problem->numbers[i], .operand = i};
    }
    leaves[count] = (Leaf){.number = fraction_whole(problem->target)};
    search->leaf_count = count + 1;
    search->group_count = 1;
    for (uint32_t i = 0; i <= count; i++) {
        bool repeat = i > 0 && i < count && fraction_equal(leaves[i].number, leaves[i - 1].number);
        leaves[i].group = repeat ? leaves[i - 1].group : search->group_count;
        search->group_count += leaves[i].group;
        if (search->group_count > ENGINE_MAX_GROUPS)
            return false;
    }
    search->target = leaves[count].group;
    return true;
}

/* Makes every group, empty but for those of one leaf. */
static bool make_groups(Search *search)
{
    Group *groups = engine_allocate(search, search->group_count * sizeof *groups);
    search->groups = groups;
    if (!groups)
        return false;
    groups[0] = (Group){0};
    for (uint32_t i = 0, made = 1; i < search->leaf_count; i++) {
        uint32_t own = search->leaves[i].group;
        for (uint32_t end = made + own; made < end; made++)
            groups[made] = (Group){.size = groups[made - own].size + 1,
                                   .leaves = groups[made - own].leaves | UINT64_C(1) << i};
    }
    for (uint32_t i = 0; i < search->leaf_count; i++) {
        Entry *entry = &search->leaves[i].entry;
        entry->origin = (Origin){0};
        if (!search->arithmetic->leaf(search, search->leaves[i].number, entry))
            return false;
        groups[search->leaves[i].group].entries = entry;
        groups[search->leaves[i].group].count = 1;
    }
    return true;
}

static void free_groups(Search *search)
{
    if (!search->groups || search->bytes == 0)
        return;
    for (const Group *group = search->groups; group < search->groups + search->group_count; group++)
        if (group->size > 1)
            engine_release(search, group->entries, group->count * sizeof(Entry));
    engine_release(search, search->groups, search->group_count * sizeof(Group));
}

/* Turns the meeting that a search found into steps, by following each value back to its origin.
 * The functions return the operand that stands for their result. */
typedef struct {
    const Search *search;
    SolverStep *steps;
    uint32_t count;
    uint64_t used; /* leaves */
} Trace;

static uint32_t add_step(Trace *trace, uint32_t left, Operator op, uint32_t right)
{
    trace->steps[trace->count] = (SolverStep){left, right, op};
    return trace->search->leaf_count - 1 + trace->count++;
}

static uint32_t trace_origin(Trace *trace, uint32_t group, Origin origin);

static uint32_t trace_value(Trace *trace, uint32_t group, uint32_t entry)
{
    const Group *members = &trace->search->groups[group];
    if (members->size > 1)
        return trace_origin(trace, group, members->entries[entry].origin);
    int leaf = __builtin_ctzll(members->leaves);
    while (trace->used >> leaf & 1)
        leaf++;
    trace->used |= UINT64_C(1) << leaf;
    return trace->search->leaves[leaf].operand;
}

static uint32_t trace_origin(Trace *trace, uint32_t group, Origin origin)
{
    uint32_t x = trace_value(trace, origin.left, origin.x);
    uint32_t y = trace_value(trace, group - origin.left, origin.y);
    Operator op = move_operator(origin.move);
    return origin.move < MOVE_SUB_FROM ? add_step(trace, x, op, y) : add_step(trace, y, op, x);
}

/* `operand` has reached the goal that `origin` made. Undoes the moves back to the target. */
static void trace_goal(Trace *trace, uint32_t operand, uint32_t group, Origin origin)
{
    static const Operator undo[MOVE_COUNT] = {OPERATOR_SUB, OPERATOR_ADD, OPERATOR_DIV,
                                              OPERATOR_MUL, OPERATOR_SUB, OPERATOR_DIV};
    while (group != trace->search->target) {
        uint32_t y = trace_value(trace, group - origin.left, origin.y);
        operand = origin.move < MOVE_SUB_FROM ? add_step(trace, operand, undo[origin.move], y)
                                              : add_step(trace, y, undo[origin.move], operand);
        group = origin.left;
        origin = trace->search->groups[group].entries[origin.x].origin;
    }
}

static void trace_solution(const Search *search, SolverStep *steps)
{
    Trace trace = {.search = search, .steps = steps};
    Meeting meeting = search->solution;
    uint32_t rest = search->group_count - 1 - meeting.group;
    if (meeting.group < search->target)
        trace_goal(&trace, trace_value(&trace, meeting.group, meeting.entry), rest, meeting.origin);
    else
        trace_goal(&trace, trace_origin(&trace, rest, meeting.origin), meeting.group,
                   search->groups[meeting.group].entries[meeting.entry].origin);
}

static SolverResult search_once(Search *search, SolverStep *steps)
{
    atomic_init(&search->halt, HALT_NONE);
    atomic_init(&search->bytes, 0);
    atomic_init(&search->solved, false);
    atomic_flag_clear(&search->solution_lock);
    search->threaded = false;
    search->local_used = 0;
    if (make_groups(search))
        engine_run(search);
    if (search->solved)
        trace_solution(search, steps);
    free_groups(search);
    if (search->solved)
        return SOLVER_SOLVED;
    if (search->halt == HALT_NONE)
        return SOLVER_IMPOSSIBLE;
    return search->halt == HALT_MEMORY ? SOLVER_TOO_BIG : SOLVER_STOPPED;
}

bool search_has_negative(const SolverProblem *problem)
{
    for (size_t i = 0; i < problem->count; i++)
        if (problem->numbers[i].num < 0)
            return true;
    return problem->target < 0;
}

static SolverResult search_within(const SolverProblem *problem, const SolverControl *control,
                                  bool narrow, int64_t *effort, SolverStep *steps)
{
    static const SolverControl unlimited;
    if (problem->count == 1)
        return fraction_equal(problem->numbers[0], fraction_whole(problem->target))
                   ? SOLVER_SOLVED
                   : SOLVER_IMPOSSIBLE;
    if (problem->rule & SOLVER_NO_NEGATIVES && problem->target < 0)
        return SOLVER_IMPOSSIBLE;

    Search search; /* too large to clear for every small hand */
    if (problem->count > ENGINE_MAX_NUMBERS || !arrange_leaves(&search, problem) ||
        !choose_arithmetic(&search, narrow))
        return SOLVER_TOO_BIG;
    search.control = control ? control : &unlimited;
    search.rule = problem->rule;
    if (!(problem->rule & SOLVER_CHAIN) && !search_has_negative(problem))
        search.rule |= SOLVER_NO_NEGATIVES;
    atomic_init(&search.effort, *effort);

    SolverResult result = search_once(&search, steps);
    while (result != SOLVER_SOLVED && search.halt == HALT_UNLUCKY_PRIME) {
        search.prime = prime_below(search.prime);
        result = search_once(&search, steps);
    }
    *effort = search.effort;
    return result;
}

SolverResult search_run(const SolverProblem *problem, const SolverControl *control,
                        SolverStep *steps)
{
    if (chain_suits(problem))
        return chain_search(problem, steps) ? SOLVER_SOLVED : SOLVER_IMPOSSIBLE;
    int64_t effort = INT64_MAX;
    return search_within(problem, control, search_is_narrow(problem), &effort, steps);
}

bool search_attempt(const SolverProblem *problem, const SolverControl *control, int64_t *effort,
                    SolverStep *steps)
{
    bool narrow = problem->rule & SOLVER_WHOLE && fabs((double)problem->target) < NARROW_HEIGHT;
    for (size_t i = 0; i < problem->count; i++)
        narrow = narrow && fabs((double)problem->numbers[i].num) < NARROW_HEIGHT;
    return search_within(problem, control, narrow || search_is_narrow(problem), effort, steps) ==
           SOLVER_SOLVED;
}

static SolverResult search_stricter(const SolverProblem *problem, SolverRule more,
                                    const SolverControl *control, SolverStep *steps)
{
    SolverProblem stricter = *problem;
    stricter.rule |= more;
    return search_run(&stricter, control, steps);
}

/* Whether every step gives an integer of 64 bits. */
static bool is_whole(const SolverProblem *problem, const SolverStep *steps)
{
    Fraction values[2 * ENGINE_MAX_NUMBERS];
    for (size_t i = 0; i < problem->count; i++)
        values[i] = problem->numbers[i];
    for (size_t i = 0; i + 1 < problem->count; i++) {
        Fraction *result = &values[problem->count + i];
        if (fraction_apply(steps[i].op, values[steps[i].left], values[steps[i].right], result) !=
                FRACTION_OK ||
            !fraction_is_whole(*result))
            return false;
    }
    return true;
}

/* The rules are tried in an order that wastes little on impossible hands. */
SolverResult search_plainest(const SolverProblem *problem, const SolverControl *control,
                             SolverStep *steps)
{
    /* Most hands have the plainest kind, and it is much the quickest to look for. */
    SolverRule whole_chain = SOLVER_WHOLE | SOLVER_CHAIN;
    if (search_stricter(problem, whole_chain | SOLVER_NO_NEGATIVES, control, steps) ==
        SOLVER_SOLVED)
        return SOLVER_SOLVED;
    SolverResult result = search_run(problem, control, steps);
    if (result != SOLVER_SOLVED)
        return result;
    if (search_stricter(problem, whole_chain, control, steps) != SOLVER_IMPOSSIBLE ||
        is_whole(problem, steps))
        return SOLVER_SOLVED;
    static const SolverRule next[] = {SOLVER_WHOLE, SOLVER_CHAIN | SOLVER_NO_NEGATIVES,
                                      SOLVER_CHAIN};
    for (size_t i = 0; i < COUNT_OF(next); i++)
        if (search_stricter(problem, next[i], control, steps) != SOLVER_IMPOSSIBLE)
            break;
    return SOLVER_SOLVED;
}
