/* Every solution of a hand at once, with common parts shared. A node is a value that some of the
 * cards make, and its steps are all the last operations that make it. Methods, difficulty and
 * hints are each one walk from the root. */
#ifndef RACE24_COMMON_COACH_GRAPH_H
#define RACE24_COMMON_COACH_GRAPH_H

#include "common/coach/graph_parts.h"
#include "common/maths/puzzle.h"
#include "common/solver/problem.h"

/* Finds the solutions of 1 to METHODS_MAX_CARDS numbers, within `most_bytes` of memory. Of the ways
 * to arrange cards that are multiplied by zero, it may keep only one. The caller releases the graph
 * with graph_free. */
void graph_build(SolutionGraph *graph, const SolverProblem *problem, size_t most_bytes);

/* The same under a puzzle's rules, whose few cards bound the memory, but always with every card,
 * and steps may give zero. */
void graph_of_puzzle(SolutionGraph *graph, const Puzzle *puzzle);

/* The puzzle for the solver, which cannot ban operators. It borrows `numbers`. */
SolverProblem graph_problem(const Puzzle *puzzle, Fraction numbers[HAND_MAX_CARDS]);

void graph_free(SolutionGraph *graph);

#endif
