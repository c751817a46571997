/* One forest gives a hand's grade and its methods. */
#include "common/coach/study.h"

#include <math.h>
#include <string.h>

#include "common/coach/catalogue.h"
#include "common/coach/grade.h"
#include "common/solver/quick.h"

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

void study_puzzle(const Puzzle *puzzle, Study *out)
{
    Forest forest;
    forest_grow_puzzle(&forest, puzzle);
    Grade grade = grade_hand(&puzzle->hand, &forest);
    *out = (Study){
        .puzzle = *puzzle,
        .solvable = grade.solvable,
        .needs_fractions = grade.needs_fractions,
        .difficulty = (int)lround(grade.difficulty * STUDY_HARDEST),
        .dots = grade.dots,
    };
    list_methods(&forest, out);
    forest_free(&forest);
}

bool study_is_solvable(const Puzzle *puzzle)
{
    Fraction numbers[HAND_MAX_CARDS];
    for (int i = 0; i < puzzle->hand.count; i++)
        numbers[i] = puzzle->hand.cards[i].value;
    SolverRule rule = puzzle->rules.steps & STEPS_WHOLE ? SOLVER_WHOLE : SOLVER_ANY;
    return solver_quick(numbers, (size_t)puzzle->hand.count, puzzle->target, rule, NULL);
}
