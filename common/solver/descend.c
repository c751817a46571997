/* Working back from the target: each last step that is decided leaves a smaller goal. These are
 * guesses that may lead nowhere, but the arithmetic is exact and never overflows. */
#include <math.h>

#include "common/solver/draft.h"
#include "common/solver/recipe.h"

enum {
    MOST_DIVISORS = 256, /* items weighed for one move, beside the small numbers of the book */
    MOST_MULTIPLES = 4,  /* of a divisor, tried on each side of the goal */
};

/* The goal's magnitude changes by `offset`, and is then divided by `divisor`. Either may be
 * nothing. */
typedef struct {
    Recipe offset, divisor;
    bool away; /* from zero */
    double score;
} Descent;

/* The choice of one move. */
typedef struct {
    Draft *draft;
    RecipeBook book;
    Descent best;
} Choice;

/* Scores a move by what it gains for what it spends, with some noise so that attempts differ. */
static void weigh(Choice *choice, const Recipe *divisor, uint64_t offset, bool away)
{
    Draft *draft = choice->draft;
    uint64_t goal = big_magnitude(draft->goal);
    bool crosses_zero = !away && offset > goal;
    if (away ? goal > INT64_MAX || offset > INT64_MAX - goal
             : crosses_zero && draft->rule & SOLVER_NO_NEGATIVES)
        return;
    uint64_t next = away ? goal + offset : crosses_zero ? offset - goal : goal - offset;
    next /= divisor->magnitude ? divisor->magnitude : 1;
    Recipe shift;
    if (next >= goal || !recipe_find(&choice->book, draft, offset, divisor, &shift))
        return;
    double gain = log1p((double)(goal - next) / ((double)next + 0.1));
    double noise = 1 + (double)rng_below(&draft->rng, 256) / 512;
    double score = noise * gain / (shift.cost + divisor->cost);
    if (score > choice->best.score)
        choice->best = (Descent){shift, *divisor, away, score};
}

static void weigh_divisor(Choice *choice, uint64_t magnitude)
{
    Recipe divisor;
    if (!recipe_find(&choice->book, choice->draft, magnitude, &(Recipe){0}, &divisor))
        return;
    uint64_t remainder = big_magnitude(choice->draft->goal) % magnitude;
    for (uint64_t i = 0; i < MOST_MULTIPLES && magnitude <= INT64_MAX / (i + 1); i++) {
        weigh(choice, &divisor, i * magnitude + remainder, false);
        weigh(choice, &divisor, (i + 1) * magnitude - remainder, true);
    }
}

static Descent best_move(Draft *draft)
{
    Choice choice = {.draft = draft};
    recipe_book_write(&choice.book, draft);
    uint64_t goal = big_magnitude(draft->goal);
    size_t nearest = draft_find(draft, goal);
    for (size_t i = nearest - (nearest > 0); i <= nearest && i < draft->count; i++)
        weigh(&choice, &(Recipe){0}, draft_magnitude(draft, i), false);
    for (uint64_t small = 2; small < RECIPE_BOOK_SIZE && small < goal; small++)
        weigh_divisor(&choice, small);
    size_t i = draft_find(draft, RECIPE_BOOK_SIZE);
    for (int tried = 0; tried < MOST_DIVISORS && i < nearest; tried++) {
        weigh_divisor(&choice, draft_magnitude(draft, i));
        i = draft_find(draft, draft_magnitude(draft, i) + 1);
    }
    return choice.best;
}

/* Moves the goal by an item, towards zero or away from it. Fails on overflow. */
static bool shift_goal(Draft *draft, Item item, bool away)
{
    int64_t goal;
    bool subtract = ((item.value < 0) == (draft->goal < 0)) != away;
    if (subtract ? __builtin_sub_overflow(draft->goal, item.value, &goal)
                 : __builtin_add_overflow(draft->goal, item.value, &goal))
        return false;
    draft_last_step(draft, goal, subtract ? OPERATOR_ADD : OPERATOR_SUB, item.operand);
    return true;
}

void descend_greedily(Draft *draft, uint64_t small, size_t keep)
{
    while (big_magnitude(draft->goal) > small && draft->count > keep) {
        Descent move = best_move(draft);
        if (move.score == 0)
            return;
        if (move.offset.magnitude > 0) /* weigh() has ruled out overflow */
            shift_goal(draft, recipe_make(draft, &move.offset), move.away);
        if (move.divisor.magnitude > 0) {
            Item divisor = recipe_make(draft, &move.divisor);
            draft_last_step(draft, draft->goal / divisor.value, OPERATOR_MUL, divisor.operand);
        }
    }
}

/* Splits off the last digit, which may be negative if that makes it smaller. */
static int64_t take_digit(int64_t *number, int64_t base)
{
    int64_t digit = *number % base;
    *number /= base;
    if (big_magnitude(digit) <= big_magnitude(base) / 2)
        return digit;
    bool same_sign = (digit < 0) == (base < 0);
    *number += same_sign ? 1 : -1;
    return same_sign ? digit - base : digit + base;
}

/* The longest run of equal items above 1 in magnitude. Returns its length. */
static size_t commonest(const Draft *draft, size_t *start)
{
    size_t most = 0;
    for (size_t i = draft_find(draft, 2), end = i; i < draft->count; i = end) {
        while (end < draft->count && draft->items[end].value == draft->items[i].value)
            end++;
        if (end - i > most) {
            most = end - i;
            *start = i;
        }
    }
    return most;
}

/* With copies of b alone, a chain can add b and multiply by b. So it builds b times the goal by
 * Horner's rule, and divides by b at the end. */
void descend_in_base(Draft *draft)
{
    size_t start = 0, copies = commonest(draft, &start);
    if (copies == 0)
        return;
    int64_t base = draft->items[start].value;
    uint64_t needed = 0;
    for (int64_t rest = draft->goal; rest != 0 && needed <= copies;)
        needed += 1 + big_magnitude(take_digit(&rest, base));
    if (needed > copies)
        return;
    Operator scale = OPERATOR_DIV;
    for (int64_t rest = draft->goal; rest != 0; scale = OPERATOR_MUL) {
        draft_last_step(draft, 0, scale, draft_take(draft, start).operand);
        int64_t digit = take_digit(&rest, base);
        for (uint64_t i = 0; i < big_magnitude(digit); i++)
            draft_last_step(draft, 0, digit < 0 ? OPERATOR_SUB : OPERATOR_ADD,
                            draft_take(draft, start).operand);
    }
}

bool descend_spending(Draft *draft, size_t keep)
{
    while (draft->count > keep) {
        Item item = draft_take(draft, draft->count - 1);
        uint64_t goal = big_magnitude(draft->goal), magnitude = big_magnitude(item.value);
        if (magnitude > 1 && goal % magnitude == 0)
            draft_last_step(draft, draft->goal / item.value, OPERATOR_MUL, item.operand);
        else if (!shift_goal(draft, item, draft->rule & SOLVER_NO_NEGATIVES && magnitude > goal))
            return false;
    }
    return true;
}
