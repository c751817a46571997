/* How a class list is laid out: its separator, where its pupils start, and what each column is. */
#ifndef RACE24_SERVER_IMPORT_PLAN_H
#define RACE24_SERVER_IMPORT_PLAN_H

#include "server/import/grid.h"
#include "server/import/person.h"

/* How to read two columns of words that have no headings. */
typedef enum { LAYOUT_LAST_FIRST, LAYOUT_FIRST_LAST, LAYOUT_WHOLE, LAYOUT_COUNT } Layout;

/* Columns count from 0, or are NO_COLUMN. */
typedef struct {
    Grid grid;
    size_t first;            /* the rows before it are titles and headings */
    size_t end;              /* the rows from it on are another table */
    const GridRow *headings; /* or NULL */
    bool guessed;            /* no heading says where the names are */
    bool across;             /* they stood side by side on one line */

    int whole; /* or else the parts */
    NameOrder order;
    int given, particle, family, second_family, suffix;
    int rival; /* a further column of names, which is not read */
    int id, group, role, status, enabled;

    int pair[2]; /* if there is a choice of layout */
    Layout layout;
    bool undecided;
} Plan;

/* Fails if the text cannot be split, or no column holds names. */
bool plan_make(const char *text, Arena *arena, Plan *plan, Phrase *why);

/* Reads `pair` in this layout. */
void plan_choose(Plan *plan, Layout layout);

#endif
