/* Small numbers made to order from a draft's items, private to this folder. Without them, a hand of
 * even cards could never divide an odd goal. Recipes deal in magnitudes, and ignore signs. */
#ifndef RACE24_COMMON_SOLVER_RECIPE_H
#define RACE24_COMMON_SOLVER_RECIPE_H

#include "common/solver/draft.h"

enum { RECIPE_MOST_ITEMS = 5, RECIPE_BOOK_SIZE = 256 };

/* Each item joins the result so far, the larger of the two on the left. All zeros is nothing. */
typedef struct {
    uint64_t magnitude; /* of the result */
    double cost;        /* the logarithm of how much its items could have multiplied a product */
    int count;
    uint64_t items[RECIPE_MOST_ITEMS];
    Operator ops[RECIPE_MOST_ITEMS]; /* the first is not used */
} Recipe;

/* For each small magnitude, a cheap recipe of several items or nothing. */
typedef struct {
    Recipe recipes[RECIPE_BOOK_SIZE];
} RecipeBook;

/* Fills the book from the draft's smallest items. Under the chain rule it stays empty. */
void recipe_book_write(RecipeBook *book, const Draft *draft);

/* An item of this magnitude, or else the book's recipe, if the draft has enough for it beside what
 * `other` takes. The magnitude 0 gives nothing, and always succeeds. */
bool recipe_find(const RecipeBook *book, const Draft *draft, uint64_t magnitude,
                 const Recipe *other, Recipe *out);

/* Takes the recipe's items from the draft, and returns what they make. */
Item recipe_make(Draft *draft, const Recipe *recipe);

#endif
