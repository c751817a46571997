/* A hand that is worked one step at a time, for games in which pupils do the sums: each step joins
 * two numbers into one. A Working is a plain value. */
#ifndef RACE24_CLIENT_TERMINAL_APP_MODEL_WORKING_H
#define RACE24_CLIENT_TERMINAL_APP_MODEL_WORKING_H

#include "common/maths/expr.h"
#include "common/maths/puzzle.h"
#include "common/text/line.h"

typedef struct {
    Puzzle dealt;
    Expr nodes; /* the cards, then one for each step; those that no step uses are still in play */
} Working;

void working_start(Working *working, const Puzzle *puzzle);

int working_steps(const Working *working);

/* The puzzle with the numbers that are in play as its hand. */
Puzzle working_puzzle(const Working *working);

/* Reads one step on numbers that are in play, such as "7*8". */
bool working_read(const Working *working, const char *text, ExprStep *step);

/* Takes a step that has a value. False if its numbers are not in play. */
bool working_take(Working *working, const ExprStep *step);

/* Takes the last step back, if there is one. */
void working_undo(Working *working);

/* The expression that the last step completes, and whether it is an answer: it makes the target and
 * leaves out no card that it needs. */
Line working_answer(const Working *working);
bool working_is_done(const Working *working);

/* What the steps have made so far, with commas between the parts, as a hint takes it. */
Line working_parts(const Working *working);

#endif
