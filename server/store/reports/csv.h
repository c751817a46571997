/* CSV that a spreadsheet shows as it was meant: a byte order mark, CRLF, and no text that turns
 * into a formula, a date or a number. Such text gets an apostrophe in front; all else is plain. */
#ifndef RACE24_SERVER_STORE_REPORTS_CSV_H
#define RACE24_SERVER_STORE_REPORTS_CSV_H

#include <stdbool.h>
#include <stdint.h>

#include "common/base/memory.h"

typedef struct {
    ARRAY(char) bytes; /* the caller frees the items */
    char separator;
    bool in_row;
} Csv;

/* The character for "comma", "semicolon" or "tab", or for itself; a comma for NULL; else 0. */
char csv_separator(const char *name);

Csv csv_start(char separator);

/* Each adds a cell. NULL is an empty one. */
void csv_text(Csv *csv, const char *text);
void csv_number(Csv *csv, int64_t number);
void csv_optional(Csv *csv, bool known, int64_t number);
void csv_verbatim(Csv *csv, const char *text); /* for a spreadsheet to convert: our own dates */

void csv_end_row(Csv *csv);

#endif
