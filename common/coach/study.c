/* One graph gives a hand's grade and its methods. Puzzles with spare cards go to countdown.h. */
#include "common/coach/study.h"

#include <math.h>
#include <string.h>

#include "common/coach/countdown.h"
#include "common/solver/quick.h"

/* Rates a puzzle that uses every card, and visits its methods until told to stop. */
static Grade study_graph(const Puzzle *puzzle, MethodVisitor *visit, void *context, int *count)
{
    SolutionGraph graph;
    graph_of_puzzle(&graph, puzzle);
    Grade grade = grade_puzzle(puzzle, &graph);
    grade.work = graph.work;
    if (visit) {
        Catalogue catalogue;
        catalogue_make(&catalogue, &graph);
        catalogue_visit(&catalogue, visit, context);
        *count = (int)catalogue.count;
        grade.work += 2 * graph.steps.count + 10 * catalogue.ways.count;
        catalogue_free(&catalogue);
    }
    graph_free(&graph);
    return grade;
}

Grade study_methods(const Puzzle *puzzle, MethodVisitor *visit, void *context)
{
    return puzzle->rules.spare_cards ? countdown_methods(puzzle, visit, context)
                                     : study_graph(puzzle, visit, context, &(int){0});
}

/* False if the text would not fit. */
static bool print(const Expr *expr, char out[STUDY_TEXT_SIZE])
{
    char text[STUDY_TEXT_SIZE + 1];
    size_t length = expr_print(expr, text, sizeof text);
    if (length < STUDY_TEXT_SIZE)
        memcpy(out, text, length + 1);
    return length < STUDY_TEXT_SIZE;
}

static bool list_method(const Expr *method, uint64_t key, void *context)
{
    Study *study = context;
    study->method_count++;
    if (study->listed < STUDY_METHODS && print(method, study->methods[study->listed].text))
        study->methods[study->listed++].key = key;
    /* A graph's methods are counted without a visit to each. */
    return study->listed < STUDY_METHODS || study->puzzle.rules.spare_cards;
}

void study_puzzle(const Puzzle *puzzle, Study *out)
{
    *out = (Study){.puzzle = *puzzle};
    puzzle = &out->puzzle;
    Grade grade = puzzle->rules.spare_cards
                      ? countdown_methods(puzzle, list_method, out)
                      : study_graph(puzzle, list_method, out, &out->method_count);
    out->solvable = grade.solvable;
    out->needs_fractions = grade.needs_fractions;
    out->difficulty = (int)lround(grade.difficulty * STUDY_HARDEST);
    out->dots = grade.dots;
    if (!grade.solvable && puzzle->rules.spare_cards) {
        Expr nearest;
        out->nearest = countdown_nearest(puzzle, &nearest);
        if (out->nearest != 0)
            print(&nearest, out->nearest_text);
    }
}

uint64_t study_method_key(const Puzzle *puzzle, const Expr *answer)
{
    return puzzle->rules.spare_cards ? countdown_method_key(answer) : method_key(answer);
}

/* The solver uses every sign, and no power. */
static bool solver_makes_it(const Puzzle *puzzle)
{
    Fraction numbers[HAND_MAX_CARDS];
    SolverProblem problem = graph_problem(puzzle, numbers);
    return solver_quick(numbers, problem.count, problem.target, problem.rule, NULL);
}

/* Most hands have a solution whose power is of one card, which the solver finds far sooner. */
static bool works_with_one_card_raised(const Puzzle *puzzle)
{
    for (int i = 0; i < puzzle->hand.count; i++) {
        for (Operator op = OPERATOR_SQUARE; op <= OPERATOR_CUBE_ROOT; op++) {
            Puzzle raised = *puzzle;
            Fraction *card = &raised.hand.cards[i].value;
            if (fraction_apply(op, *card, *card, card) == FRACTION_OK &&
                puzzle_allows(puzzle->rules, op, *card) && solver_makes_it(&raised))
                return true;
        }
    }
    return false;
}

bool study_decide(const Puzzle *puzzle, uint64_t *work)
{
    bool power = puzzle->rules.steps & STEPS_ONE_POWER;
    if (puzzle->rules.spare_cards)
        return countdown_is_solvable(puzzle);
    if (!puzzle->rules.banned && !power)
        return solver_makes_it(puzzle);
    if (!puzzle->rules.banned && works_with_one_card_raised(puzzle))
        return true;
    SolutionGraph graph;
    graph_of_puzzle(&graph, puzzle);
    bool solvable = graph.root != 0;
    *work += graph.work;
    graph_free(&graph);
    return solvable;
}

bool study_is_solvable(const Puzzle *puzzle)
{
    return study_decide(puzzle, &(uint64_t){0});
}
