/* Listing all that the whole hand makes would cost more than all of its parts together. So one
 * target is looked for backwards from its last step, and for a range of targets only the last
 * steps that land in it are taken. */
#include "common/solver/countdown.h"

#include <assert.h>
#include <string.h>

#include "common/solver/split.h"

/* The steps that have a known operand `a`, and an unknown `b`. */
typedef enum { B_PLUS_A, B_MINUS_A, A_MINUS_B, B_TIMES_A, B_OVER_A, A_OVER_B, SHAPE_COUNT } Shape;

/* The `b` that gives `result`; less than 1 if there is none. */
static int64_t unknown_operand(Shape shape, int64_t a, int64_t result)
{
    switch (shape) {
    case B_PLUS_A:
        return result - a;
    case B_MINUS_A:
        return result + a;
    case A_MINUS_B:
        return a - result;
    case B_TIMES_A:
        return a > 1 && result > a && result % a == 0 ? result / a : 0;
    case B_OVER_A:
        return a > 1 && result <= REACH_LARGEST / a ? result * a : 0;
    default:
        return a > result && a % result == 0 ? a / result : 0;
    }
}

bool countdown_last_steps(Reach *reach, Part whole, StepVisitor *visit, void *context)
{
    static const Operator operators[SHAPE_COUNT] = {OPERATOR_ADD, OPERATOR_SUB, OPERATOR_SUB,
                                                    OPERATOR_MUL, OPERATOR_DIV, OPERATOR_DIV};
    for (Split split = {0}; split_next(whole.set, reach->twins, &split);) {
        Values few = reach_values(reach, split.small), many = reach_values(reach, split.rest);
        for (size_t i = 0; i < few.count; i++) {
            Part a = {few.items[i], split.small};
            for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
                Part b = {unknown_operand(shape, a.value, whole.value), split.rest};
                if (b.value < 1 || !reach_allows(reach, operators[shape]) ||
                    *values_from(many, b.value) != b.value)
                    continue;
                bool a_first = a.value > b.value || shape == A_OVER_B;
                /* Equal sets offer each pair both ways round, so one way is enough. */
                if (a_first && a.set == b.set)
                    continue;
                if (!visit(a_first ? a : b, operators[shape], a_first ? b : a, context))
                    return false;
            }
        }
    }
    return true;
}

typedef struct {
    Part left, right;
    Operator op;
} Step;

static bool keep_first(Part left, Operator op, Part right, void *step)
{
    *(Step *)step = (Step){left, right, op};
    return false;
}

static bool makes(Reach *reach, Part part)
{
    if (split_size(part.set) == 1)
        return reach->cards[__builtin_ctz(part.set)] == part.value;
    return !countdown_last_steps(reach, part, keep_first, &(Step){0});
}

bool countdown_next_set(Reach *reach, Part *part)
{
    if (part->value < 1 || part->value > REACH_LARGEST)
        return false;
    unsigned set = part->set;
    for (int size = split_size(set); size <= split_size(reach->all); size++, set = 0) {
        while (++set <= reach->all) {
            if (split_size(set) == size && split_is_set(set, reach->twins) &&
                makes(reach, (Part){part->value, set})) {
                part->set = set;
                return true;
            }
        }
    }
    return false;
}

static int write_part(Reach *reach, Part part, Expr *out)
{
    Step step;
    if (countdown_last_steps(reach, part, keep_first, &step))
        return expr_add_number(out, part.value);
    int left = write_part(reach, step.left, out);
    int right = write_part(reach, step.right, out);
    return expr_add_operation(out, step.op, left, right);
}

bool countdown_solve(Reach *reach, int64_t target, Expr *solution)
{
    Part whole = {.value = target};
    if (!countdown_next_set(reach, &whole))
        return false;
    if (solution) {
        solution->count = 0;
        write_part(reach, whole, solution);
    }
    return true;
}

int64_t countdown_nearest_value(Reach *reach, int64_t target)
{
    int64_t below = 0, above = REACH_END;
    for (unsigned set = 1; set <= reach->all; set++) {
        Values values = reach_values(reach, split_rest(set, 0, reach->twins));
        const int64_t *at = values_from(values, target);
        if (*at < above)
            above = *at;
        if (at > values.items && at[-1] > below)
            below = at[-1];
    }
    return below == 0 || (above != REACH_END && above - target < target - below) ? above : below;
}

/* The targets that are still of interest. */
typedef struct {
    int64_t lowest, highest;
    bool *made;
} Range;

static void mark_values(Range range, Values values)
{
    for (const int64_t *at = values_from(values, range.lowest); *at <= range.highest; at++)
        range.made[*at] = true;
}

/* The first value that is at least `least`: by a search, or by a short walk from the last answer.
 * Each of the four loops below takes `a` in the order that keeps `least` rising. */
static inline const int64_t *walk_to(Values values, const int64_t *from, int64_t least)
{
    if (!from)
        return values_from(values, least);
    while (*from < least)
        from++;
    return from;
}

static void mark_sums(Range range, Values as, Values bs)
{
    const int64_t *from = NULL;
    for (const int64_t *at = values_from(as, range.highest); at > as.items;) {
        int64_t a = *--at, most = range.highest - a;
        from = walk_to(bs, from, range.lowest - a);
        if (*from == REACH_END)
            return;
        bool *made_with_a = range.made + a;
        for (const int64_t *b = from; *b <= most; b++)
            made_with_a[*b] = true;
    }
}

static void mark_products(Range range, Values as, Values bs)
{
    const int64_t *from = NULL;
    for (const int64_t *at = values_from(as, range.highest + 1); at > as.items && at[-1] > 1;) {
        int64_t a = *--at, most = range.highest / a;
        from = walk_to(bs, from, (range.lowest + a - 1) / a);
        for (const int64_t *b = from; *b <= most; b++)
            range.made[a * *b] = true;
    }
}

/* b - a */
static void mark_differences(Range range, Values as, Values bs)
{
    const int64_t *from = NULL;
    int64_t last = values_largest(bs) - range.lowest;
    for (const int64_t *at = as.items; *at <= last; at++) {
        int64_t a = *at, most = range.highest + a;
        from = walk_to(bs, from, range.lowest + a);
        for (const int64_t *b = from; *b <= most; b++)
            range.made[*b - a] = true;
    }
}

/* b / a */
static void mark_quotients(Range range, Values as, Values bs)
{
    const int64_t *from = NULL;
    int64_t largest = values_largest(bs), last = largest / range.lowest;
    for (const int64_t *at = as.items + (as.items[0] == 1); *at <= last; at++) {
        int64_t a = *at, most = a <= largest / range.highest ? a * range.highest : largest;
        from = walk_to(bs, from, a * range.lowest);
        for (const int64_t *b = from; *b <= most; b++)
            if (*b % a == 0)
                range.made[*b / a] = true;
    }
}

/* Drops the targets at either end that are made already. False if that leaves none. */
static bool narrow(Range *range)
{
    const bool *open =
        memchr(range->made + range->lowest, false, (size_t)(range->highest - range->lowest + 1));
    if (!open)
        return false;
    range->lowest = open - range->made;
    while (range->made[range->highest])
        range->highest--;
    return true;
}

static void mark_steps(Reach *reach, Range range, Split split)
{
    Values few = reach_values(reach, split.small), many = reach_values(reach, split.rest);
    if (reach_allows(reach, OPERATOR_ADD))
        mark_sums(range, few, many);
    if (reach_allows(reach, OPERATOR_SUB)) {
        mark_differences(range, few, many);
        mark_differences(range, many, few);
    }
    if (reach_allows(reach, OPERATOR_MUL))
        mark_products(range, few, many);
    if (reach_allows(reach, OPERATOR_DIV)) {
        mark_quotients(range, few, many);
        mark_quotients(range, many, few);
    }
}

/* Most values are small, and the low targets are soon all made. So the steps with a single card,
 * which make most, come first, and the range narrows to where values are few. */
void countdown_mark(Reach *reach, int64_t lowest, int64_t highest, bool *made)
{
    assert(1 <= lowest && lowest <= highest && highest <= COUNTDOWN_HIGHEST_MARKED);
    Range range = {lowest, highest, made};
    Split splits[1 << HAND_MAX_CARDS];
    size_t count = 0;
    for (Split split = {0}; split_next(reach->all, reach->twins, &split);)
        splits[count++] = split;
    for (int rest_size = HAND_MAX_CARDS - 1; rest_size > 0; rest_size--)
        for (size_t i = 0; i < count; i++)
            if (splits[i].rest_size == rest_size && narrow(&range))
                mark_steps(reach, range, splits[i]);
    /* What is made with cards to spare. */
    for (size_t i = 0; i < count && narrow(&range); i++) {
        mark_values(range, reach_values(reach, splits[i].small));
        mark_values(range, reach_values(reach, splits[i].rest));
    }
    if (count == 0)
        mark_values(range, reach_values(reach, reach->all));
}
