/* Judges one row of a plan: its name, and whether it is a pupil's. */
#ifndef RACE24_SERVER_IMPORT_SIFT_H
#define RACE24_SERVER_IMPORT_SIFT_H

#include "common/text/words.h"
#include "server/import/person.h"
#include "server/import/plan.h"

/* One list of a plan. */
typedef struct {
    const Plan *plan;
    const int *columns;
    int count;
    NameOrder order;
    Arena *arena;
    bool digits_usual;      /* as in "Pupil 7" */
    bool title_words_usual; /* as in "Team Red" */
    bool found_pupil;
} Sieve;

/* A phrase without a key says nothing. */
typedef struct {
    const char *name; /* clean if it is a pupil's, and otherwise as it stands */
    Phrase skip;      /* why it is no pupil */
    Phrase doubt;     /* what the teacher should check */
} Sifted;

/* `list` counts from 0, and is 0 unless the plan has `lists`. */
Sieve sift_start(const Plan *plan, int list, NameOrder order, Arena *arena);

/* Takes the plan's rows in order, titles and headings too. */
Sifted sift_row(Sieve *sieve, const GridRow *row);

#endif
