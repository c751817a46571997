/* How a class list is laid out: where its pupils start, and what each column is. It is a first
 * guess, from the headings (planner.c) or else from the cells (guess.c), which the teacher
 * overrules. */
#ifndef RACE24_SERVER_IMPORT_PLAN_H
#define RACE24_SERVER_IMPORT_PLAN_H

#include "server/import/grid.h"

enum { PLAN_IDS_MAX = 4 };

/* How to read two columns of words that have no headings. */
typedef enum { LAYOUT_LAST_FIRST, LAYOUT_FIRST_LAST, LAYOUT_WHOLE, LAYOUT_COUNT } Layout;

typedef struct {
    Grid grid;
    size_t first;            /* the rows before it are titles and headings */
    size_t end;              /* the rows from it on are another table */
    const GridRow *headings; /* or NULL */
    bool guessed;            /* no heading says where the names are */

    int names[ROSTER_COLUMNS_MAX], name_count; /* the parts of a name, in order; perhaps none */
    bool lists;                                /* or else each is a list of whole names */
    bool running;                              /* they stood in running text */
    bool family_only;                          /* by its headings, the list has no given names */
    int rival;                                 /* a further column of names, which is not read */
    int ids[PLAN_IDS_MAX + 1];                 /* to be tried in turn, up to NO_COLUMN */
    int group, role, status, enabled;

    int pair[2]; /* if there is a choice of layout */
    Layout layout;
    bool undecided;
} Plan;

#endif
