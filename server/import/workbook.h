/* The sheets of an .xlsx or .ods workbook, as grids of text. Nothing is calculated: a formula
 * gives the value that was saved with it. */
#ifndef RACE24_SERVER_IMPORT_WORKBOOK_H
#define RACE24_SERVER_IMPORT_WORKBOOK_H

#include "common/text/words.h"
#include "protocol/message.h"
#include "server/import/grid.h"

typedef struct {
    const char *names[WORKBOOK_SHEETS_MAX];
    Grid grids[WORKBOOK_SHEETS_MAX];
    size_t count;
} Workbook;

bool workbook_is_zip(Bytes file);

/* It lives in `arena`, and has at least one sheet. NULL if it is damaged or past a limit. */
const Workbook *workbook_read(Bytes file, Arena *arena, Phrase *why);

#endif
