/* One forest gives a hand's grade and its methods. */
#include "common/coach/study.h"

#include <math.h>
#include <string.h>

#include "common/coach/catalogue.h"
#include "common/coach/grade.h"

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
    Grade grade = grade_hand(hand, &forest);
    *out = (Study){
        .hand = *hand,
        .target = target,
        .solvable = grade.solvable,
        .needs_fractions = grade.needs_fractions,
        .difficulty = (int)lround(grade.difficulty * STUDY_HARDEST),
        .dots = grade.dots,
    };
    list_methods(&forest, out);
    forest_free(&forest);
}
