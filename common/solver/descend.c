/* A move adds an offset to the goal and divides it. Offsets and divisors are items, or small
 * numbers made from several by a recipe: without those, a hand of even cards could never divide an
 * odd goal. Recipes deal in magnitudes, and ignore signs. */
#include "common/solver/descend.h"

#include <math.h>
#include <string.h>

enum {
    RECIPE_MOST_ITEMS = 5,
    RECIPE_BOOK_SIZE = 256,
    MOST_KINDS = 12,     /* different magnitudes that the book draws on */
    MOST_DIVISORS = 256, /* items weighed for one move, beside the small numbers of the book */
    MOST_MULTIPLES = 4,  /* of a divisor, tried on each side of the goal */
};

/* How to make a magnitude. Each item joins the result so far, with the larger of the two on the
 * left. All zeros is the empty recipe. */
typedef struct {
    uint64_t magnitude; /* of the result */
    double cost;        /* the logarithm of its items' product: what is given up by using them */
    int count;
    uint64_t items[RECIPE_MOST_ITEMS];
    Operator ops[RECIPE_MOST_ITEMS]; /* the first is not used */
} Recipe;

/* For each small magnitude, a cheap recipe of several items or nothing. */
typedef struct {
    Recipe recipes[RECIPE_BOOK_SIZE];
} RecipeBook;

/* The items of one magnitude. */
typedef struct {
    Recipe single;
    size_t stock;
} Kind;

static size_t stock_of(const Draft *draft, uint64_t magnitude)
{
    return draft_find(draft, magnitude + 1) - draft_find(draft, magnitude);
}

static size_t uses_of(const Recipe *recipe, uint64_t magnitude)
{
    size_t uses = 0;
    for (int i = 0; i < recipe->count; i++)
        uses += recipe->items[i] == magnitude;
    return uses;
}

static Recipe single(uint64_t magnitude)
{
    /* log(1) would make a 1 free, but three of them add up to a factor of 3. */
    double cost = magnitude == 1 ? log(3) / 3 : log((double)magnitude);
    return (Recipe){.magnitude = magnitude, .cost = cost, .count = 1, .items = {magnitude}};
}

static void offer(RecipeBook *book, const Recipe *start, Operator op, const Recipe *item,
                  uint64_t result)
{
    if (result == 0 || result >= RECIPE_BOOK_SIZE)
        return;
    Recipe *kept = &book->recipes[result];
    if (kept->count > 0 && kept->cost <= start->cost + item->cost)
        return;
    Recipe longer = *start;
    longer.magnitude = result;
    longer.cost += item->cost;
    longer.ops[longer.count] = op;
    longer.items[longer.count++] = item->magnitude;
    *kept = longer;
}

static void extend(RecipeBook *book, Recipe start, const Kind *kinds, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Recipe *item = &kinds[i].single;
        if (uses_of(&start, item->magnitude) == kinds[i].stock)
            continue;
        uint64_t large = start.magnitude > item->magnitude ? start.magnitude : item->magnitude;
        uint64_t small = start.magnitude > item->magnitude ? item->magnitude : start.magnitude;
        offer(book, &start, OPERATOR_SUB, item, large - small);
        if (large % small == 0)
            offer(book, &start, OPERATOR_DIV, item, large / small);
        if (large < RECIPE_BOOK_SIZE) {
            offer(book, &start, OPERATOR_ADD, item, large + small);
            offer(book, &start, OPERATOR_MUL, item, large * small);
        }
    }
}

/* Fills the book from the draft's smallest items, making recipes an item longer at a time and
 * keeping the cheapest for each magnitude. Under the chain rule it stays empty. */
static void recipe_book_write(RecipeBook *book, const Draft *draft)
{
    memset(book, 0, sizeof *book);
    if (draft->rule & SOLVER_CHAIN)
        return;
    Kind kinds[MOST_KINDS];
    size_t count = 0;
    for (size_t at = draft_find(draft, 1); at < draft->count && count < MOST_KINDS; count++) {
        uint64_t magnitude = draft_magnitude(draft, at);
        kinds[count] = (Kind){single(magnitude), stock_of(draft, magnitude)};
        at += kinds[count].stock;
    }
    for (size_t i = 0; i < count; i++)
        extend(book, kinds[i].single, kinds, count);
    for (int length = 2; length < RECIPE_MOST_ITEMS; length++)
        for (size_t i = 1; i < RECIPE_BOOK_SIZE; i++)
            if (book->recipes[i].count == length)
                extend(book, book->recipes[i], kinds, count);
}

/* A single item of this magnitude, or else the book's recipe, if the draft has the items for both
 * it and `other`. The magnitude 0 gives the empty recipe, and always succeeds. */
static bool recipe_find(const RecipeBook *book, const Draft *draft, uint64_t magnitude,
                        const Recipe *other, Recipe *out)
{
    if (magnitude == 0 || stock_of(draft, magnitude) > uses_of(other, magnitude)) {
        *out = magnitude == 0 ? (Recipe){0} : single(magnitude);
        return true;
    }
    if (magnitude >= RECIPE_BOOK_SIZE)
        return false;
    *out = book->recipes[magnitude];
    for (int i = 0; i < out->count; i++) {
        uint64_t item = out->items[i];
        if (uses_of(out, item) + uses_of(other, item) > stock_of(draft, item))
            return false;
    }
    return out->count > 0;
}

/* Does to two items what `op` does to their magnitudes. The book has checked that it fits. */
static Item join(Draft *draft, Item large, Operator op, Item small)
{
    if (!operator_is_tight(op) && (large.value < 0) != (small.value < 0))
        op = op == OPERATOR_ADD ? OPERATOR_SUB : OPERATOR_ADD;
    Fraction result;
    fraction_apply(op, fraction_whole(large.value), fraction_whole(small.value), &result);
    return (Item){result.num, draft_step(draft, large.operand, op, small.operand)};
}

/* Takes the recipe's items from the draft, and returns what they make. */
static Item recipe_make(Draft *draft, const Recipe *recipe)
{
    Item made = draft_take(draft, draft_find(draft, recipe->items[0]));
    for (int i = 1; i < recipe->count; i++) {
        Item item = draft_take(draft, draft_find(draft, recipe->items[i]));
        made = magnitude_of(made.value) >= recipe->items[i]
                   ? join(draft, made, recipe->ops[i], item)
                   : join(draft, item, recipe->ops[i], made);
    }
    return made;
}

/* The goal's magnitude changes by `offset`, and is then divided by `divisor`. Either may be
 * empty. */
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
    uint64_t goal = magnitude_of(draft->goal);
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
    uint64_t remainder = magnitude_of(choice->draft->goal) % magnitude;
    for (uint64_t i = 0; i < MOST_MULTIPLES && magnitude <= INT64_MAX / (i + 1); i++) {
        weigh(choice, &divisor, i * magnitude + remainder, false);
        weigh(choice, &divisor, (i + 1) * magnitude - remainder, true);
    }
}

static Descent best_move(Draft *draft)
{
    Choice choice = {.draft = draft};
    recipe_book_write(&choice.book, draft);
    uint64_t goal = magnitude_of(draft->goal);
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
    while (magnitude_of(draft->goal) > small && draft->count > keep) {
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
    if (magnitude_of(digit) <= magnitude_of(base) / 2)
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
        needed += 1 + magnitude_of(take_digit(&rest, base));
    if (needed > copies)
        return;
    Operator scale = OPERATOR_DIV;
    for (int64_t rest = draft->goal; rest != 0; scale = OPERATOR_MUL) {
        draft_last_step(draft, 0, scale, draft_take(draft, start).operand);
        int64_t digit = take_digit(&rest, base);
        for (uint64_t i = 0; i < magnitude_of(digit); i++)
            draft_last_step(draft, 0, digit < 0 ? OPERATOR_SUB : OPERATOR_ADD,
                            draft_take(draft, start).operand);
    }
}

bool descend_spending(Draft *draft, size_t keep)
{
    while (draft->count > keep) {
        Item item = draft_take(draft, draft->count - 1);
        uint64_t goal = magnitude_of(draft->goal), magnitude = magnitude_of(item.value);
        if (magnitude > 1 && goal % magnitude == 0)
            draft_last_step(draft, draft->goal / item.value, OPERATOR_MUL, item.operand);
        else if (!shift_goal(draft, item, draft->rule & SOLVER_NO_NEGATIVES && magnitude > goal))
            return false;
    }
    return true;
}
