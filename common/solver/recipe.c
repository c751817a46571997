/* The book grows an item at a time, and keeps the cheapest recipe for each magnitude. */
#include "common/solver/recipe.h"

#include <math.h>
#include <string.h>

enum { MOST_KINDS = 12 }; /* different magnitudes that the book draws on */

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
    /* A 1 multiplies nothing by itself, but three of them can triple a product. */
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

void recipe_book_write(RecipeBook *book, const Draft *draft)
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

bool recipe_find(const RecipeBook *book, const Draft *draft, uint64_t magnitude,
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

Item recipe_make(Draft *draft, const Recipe *recipe)
{
    Item made = draft_take(draft, draft_find(draft, recipe->items[0]));
    for (int i = 1; i < recipe->count; i++) {
        Item item = draft_take(draft, draft_find(draft, recipe->items[i]));
        made = big_magnitude(made.value) >= recipe->items[i]
                   ? join(draft, made, recipe->ops[i], item)
                   : join(draft, item, recipe->ops[i], made);
    }
    return made;
}
