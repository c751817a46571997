/* One forest gives a hand's rating and its methods. */
#include "common/coach/study.h"

#include <math.h>
#include <string.h>

#include "common/coach/catalogue.h"
#include "common/coach/rating.h"

static void list_methods(const Forest *forest, Study *study)
{
    Catalogue catalogue;
    catalogue_make(&catalogue, forest);
    study->method_count = (int)catalogue.count;
    for (size_t i = 0; i < catalogue.count && study->listed < STUDY_METHODS; i++) {
        Expr expr;
        char text[EXPR_TEXT_SIZE];
        catalogue_write(&catalogue, &catalogue.methods[i], &expr);
        size_t length = expr_print(&expr, text, sizeof text);
        if (length >= STUDY_TEXT_SIZE)
            continue;
        StudyMethod *method = &study->methods[study->listed++];
        method->key = catalogue_key(&catalogue, &catalogue.methods[i]);
        memcpy(method->text, text, length + 1);
    }
    catalogue_free(&catalogue);
}

void study_hand(const Hand *hand, int64_t target, Study *out)
{
    Forest forest;
    forest_grow_hand(&forest, hand, target);
    Rating rating = rating_of(hand, &forest);
    *out = (Study){
        .hand = *hand,
        .target = target,
        .solvable = rating.solvable,
        .needs_fractions = rating.needs_fractions,
        .difficulty = (int)lround(rating.difficulty * STUDY_HARDEST),
        .dots = rating.dots,
    };
    list_methods(&forest, out);
    forest_free(&forest);
}
