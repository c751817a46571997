/* Judges one row of a plan: its name, and whether it is a pupil's. A phrase without a key means
 * that there is nothing to say. */
#ifndef RACE24_SERVER_IMPORT_SIFT_H
#define RACE24_SERVER_IMPORT_SIFT_H

#include "common/text/name.h"
#include "server/import/plan.h"

typedef struct {
    const Plan *plan;
    Arena *arena;
    bool code_page_assumed;
    bool digits_usual;      /* as in "Pupil 7" */
    bool title_words_usual; /* as in "Team Red" */
    bool found_pupil;
} Sieve;

typedef struct {
    const char *name; /* clean if it is a pupil's, and otherwise as it stands */
    Phrase skip;      /* why it is no pupil */
    Phrase refusal;   /* why it spoils the whole list */
    Phrase doubt;     /* what the teacher should check */
} Sifted;

Sieve sift_start(const Plan *plan, bool code_page_assumed, Arena *arena);

/* Takes the plan's rows in order. */
Sifted sift_row(Sieve *sieve, const GridRow *row);

/* The name as the plan reads it, or NULL if the cell holds more than a name. */
const char *sift_name(const Plan *plan, const GridRow *row, bool *unsure, Arena *arena);

/* A cell, made safe and short enough to quote to the teacher. */
const char *sift_shown(const char *text, Arena *arena);

#endif
