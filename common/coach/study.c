/* One graph gives a hand's grade and its methods. */
#include "common/coach/study.h"

#include <math.h>
#include <string.h>

#include "common/coach/grade.h"
#include "common/coach/methods.h"
#include "common/solver/quick.h"

static void list_methods(const SolutionGraph *graph, Study *study)
{
    Catalogue catalogue;
    catalogue_make(&catalogue, graph);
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
    SolutionGraph graph;
    graph_of_puzzle(&graph, puzzle);
    Grade grade = grade_hand(&puzzle->hand, &graph);
    *out = (Study){
        .puzzle = *puzzle,
        .solvable = grade.solvable,
        .needs_fractions = grade.needs_fractions,
        .difficulty = (int)lround(grade.difficulty * STUDY_HARDEST),
        .dots = grade.dots,
    };
    list_methods(&graph, out);
    graph_free(&graph);
}

bool study_is_solvable(const Puzzle *puzzle)
{
    if (puzzle->rules.banned) {
        SolutionGraph graph;
        graph_of_puzzle(&graph, puzzle);
        bool solvable = graph.root != 0;
        graph_free(&graph);
        return solvable;
    }
    Fraction numbers[HAND_MAX_CARDS];
    SolverProblem problem = graph_problem(puzzle, numbers);
    return solver_quick(numbers, problem.count, problem.target, problem.rule, NULL);
}
