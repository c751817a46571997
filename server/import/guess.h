/* Plans a list that has no known headings, by what its cells hold. Where two readings fit and
 * nothing favours one, the plan says so and the teacher chooses. */
#ifndef RACE24_SERVER_IMPORT_GUESS_H
#define RACE24_SERVER_IMPORT_GUESS_H

#include "server/import/plan.h"

/* Fills in a plan that has only its grid. False if that was split at commas which are part of the
 * names. */
bool guess_plan(Plan *plan, Arena *arena);

/* Reads the plan's `pair` in this layout. */
void guess_choose(Plan *plan, Layout layout);

/* Whether the text alone gives a title away: "Class 5B", "Teacher: Ms Day". */
bool guess_is_title(const char *cell, Arena *arena);

#endif
