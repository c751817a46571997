/* Text as a grid. */
#ifndef RACE24_SERVER_IMPORT_SPLIT_H
#define RACE24_SERVER_IMPORT_SPLIT_H

#include "common/text/words.h"
#include "server/import/grid.h"

/* By the rules of CSV, or into whole lines if `separator` is 0. It fails on a quote that never
 * closes, and on too many rows; the grid then has the rows before the fault. */
bool split_text(const char *text, char separator, Arena *arena, Grid *grid, Phrase *why);

/* The separator that Excel's opening line `sep=;` declares, or 0. split_text skips that line. */
char split_declared_separator(const char *text);

/* Finds an e-mail's recipients, and Chinese names in running text, and puts \r between them, which
 * ends a row but not a line. False if there are none. */
bool split_running_names(char *text);

#endif
