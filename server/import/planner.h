/* Makes the first plan of a list, from its headings if it has any that are known. */
#ifndef RACE24_SERVER_IMPORT_PLANNER_H
#define RACE24_SERVER_IMPORT_PLANNER_H

#include "common/text/words.h"
#include "server/import/person.h"
#include "server/import/plan.h"

void planner_for_sheet(const Grid *grid, Arena *arena, Plan *plan);

/* Also finds the separator, and may alter `text`. Fails if that cannot be split. */
bool planner_for_text(char *text, Arena *arena, Plan *plan, Phrase *why);

/* How the whole names in the plan's first column of names are written. */
NameOrder planner_order(const Plan *plan, Arena *arena);

#endif
