/* From the text of cells to a name in the order "Given Family". */
#ifndef RACE24_SERVER_IMPORT_PERSON_H
#define RACE24_SERVER_IMPORT_PERSON_H

#include <stdbool.h>

#include "common/base/memory.h"

/* How a whole name in one cell is read. */
typedef enum {
    ORDER_USUAL,        /* the given name first, unless a comma turns it round */
    ORDER_GIVEN_FIRST,  /* even with a comma */
    ORDER_FAMILY_FIRST, /* even without one */
} NameOrder;

/* What a cell looks like. */
typedef struct {
    int letters, digits, words;
    bool address;  /* of e-mail or the web */
    bool capitals; /* it has two or more, and no small letter */
    bool eastern;  /* Chinese, Japanese or Korean, which put the family first and use no space */
} Shape;

Shape person_shape(const char *text);

/* Whether the text could be a name, or half of one. */
bool person_is_wordy(const char *text);

/* Whether a list's number or bullet comes first. */
bool person_is_numbered(const char *cell);

/* Without that, an address or a tag such as "(Guest)" after it, or stray separators. */
const char *person_trim(const char *cell, Arena *arena);

/* Whether it is written like "DUPONT Marie". */
bool person_leads_with_capitals(const char *name);

/* Either half may be "". A "Jr." after the given name moves to the end. */
const char *person_join(const char *given, const char *family, Arena *arena);

/* NULL if the cell seems to hold more than a name. Sets `unsure` if the family name should come
 * first but nothing shows where it ends; the name is then left as it is. */
const char *person_from_whole(const char *cell, NameOrder order, bool *unsure, Arena *arena);

#endif
