/* People's names, in any script. A name is cleaned once, on its way in; after that it is safe on
 * a terminal, and cannot hide, reorder or overdraw the text around it. */
#ifndef RACE24_COMMON_TEXT_NAME_H
#define RACE24_COMMON_TEXT_NAME_H

#include <stdbool.h>
#include <stddef.h>

#include "common/text/words.h"

#define NAME_MAX_CHARACTERS 80 /* as a reader counts them */
#define NAME_MAX_BYTES 320
#define NAME_SIZE (NAME_MAX_BYTES + 1)

typedef enum { NAME_OK, NAME_EMPTY, NAME_TOO_LONG, NAME_NOT_UTF8 } NameStatus;

/* Composes `raw` (NFC), drops controls and invisible characters but for the joiners that scripts
 * and emoji need, collapses spaces and caps stacked marks. NULL is empty. On failure `out` is "".
 * Cleaning a clean name changes nothing. */
NameStatus name_clean(const char *raw, char out[NAME_SIZE]);

/* Tells a person why their name was refused. */
Phrase name_refusal(NameStatus status);

/* A text that is equal for clean names that differ only in case, width or joiners (NFKC case
 * folding). The caller frees it with free(). */
char *name_key(const char *name);

/* The same for names that also differ in accents, spaces, hyphens, full stops or apostrophes, as
 * one name does from keyboard to keyboard. */
char *name_loose_key(const char *name);

/* "Ana 2", from a clean name, which is shortened if need be to stay within the limits. */
void name_with_suffix(const char *name, int number, char out[NAME_SIZE]);

#endif
