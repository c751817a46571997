/* A page of plain text with headings, paragraphs and tables, fitted to a width. Any text may be put
 * on it: it is made safe for a terminal, and what is too long goes on in the next row. */
#ifndef RACE24_PROTOCOL_PRINT_SHEET_H
#define RACE24_PROTOCOL_PRINT_SHEET_H

#include "common/base/memory.h"
#include "common/text/line.h"

enum { SHEET_USUAL_WIDTH = 80, SHEET_MAX_WIDTH = 160, SHEET_MAX_COLUMNS = 16 };

typedef enum { SHEET_TEXT, SHEET_HEADING, SHEET_NOTE } SheetRole;

typedef struct {
    void (*write)(void *context, SheetRole role, const char *row); /* without a line break */
    void *context;
    Line (*date)(int64_t ms); /* "2026-03-09 14:05", in local time */
    Language language;
    int width;
} Sheet;

/* These two print nothing for an empty text. */
void sheet_text(const Sheet *sheet, SheetRole role, const char *text);
void sheet_item(const Sheet *sheet, const char *text);

/* A blank row, then the words of `key`. */
void sheet_heading(const Sheet *sheet, const char *key);

/* A table that is being filled, cell by cell and row by row. */
typedef struct {
    const Sheet *sheet;
    ARRAY(char *) cells; /* the titles first */
    size_t count;
    bool is_figure[SHEET_MAX_COLUMNS];
} Columns;

/* `titles` are the keys of words, with | between them. One that starts with > heads figures, which
 * are set flush right. */
Columns columns_start(const Sheet *sheet, const char *titles);
void columns_add(Columns *columns, const char *text); /* NULL is empty */
void columns_add_number(Columns *columns, int64_t number);

/* Prints the table, but for columns that are empty throughout, and frees it. */
void columns_print(Columns *columns);

#endif
