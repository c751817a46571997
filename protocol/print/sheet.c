/* A paragraph is a table of one cell, so all text is broken into rows in one place. */
#include "protocol/print/sheet.h"

#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "common/text/text.h"

enum { GAP = 2, LEAST_WIDTH = 4 };

static char *clean_copy(const char *text)
{
    Line clean;
    text_clean(text ? text : "", clean.text, sizeof clean.text);
    return memory_copy_text(clean.text);
}

/* Takes what fits in `width` off the text: whole words if that keeps any. */
static Line take_row(const char **text, int width)
{
    size_t length = text_fit(*text, width), space = length;
    while ((*text)[length] && space > 0 && (*text)[space] != ' ')
        space--;
    length = space > 0 ? space : length > 0 ? length : text_character_length(*text);
    Line row = line_format("%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " ");
    return row;
}

/* Prints cells side by side, in as many rows as the longest takes. A width of 0 hides a cell. */
static void print_cells(const Columns *columns, SheetRole role, const int *widths, size_t first)
{
    const char *rests[SHEET_MAX_COLUMNS];
    for (size_t i = 0; i < columns->count; i++)
        rests[i] = widths[i] > 0 ? columns->cells.items[first + i] : "";
    for (bool more = true; more;) {
        Line row = {""};
        int owed = 0; /* spaces, which are left off the end of a row */
        more = false;
        for (size_t i = 0; i < columns->count; i++) {
            Line part = take_row(&rests[i], widths[i]);
            int spare = widths[i] - text_width(part.text);
            int before = columns->is_figure[i] && spare > 0 ? spare : 0;
            if (part.text[0]) {
                line_add(&row, "", line_format("%*s%s", owed + before, "", part.text).text);
                owed = -before;
            }
            owed += widths[i] > 0 ? spare + GAP : 0;
            more |= rests[i][0] != '\0';
        }
        columns->sheet->write(columns->sheet->context, role, row.text);
    }
}

static int fitted_width(const Sheet *sheet)
{
    return sheet->width < SHEET_MAX_WIDTH ? sheet->width : SHEET_MAX_WIDTH;
}

static void print_paragraph(const Sheet *sheet, SheetRole role, char *bullet, const char *text)
{
    char *cells[] = {bullet, clean_copy(text)};
    int indent = bullet[0] ? 1 + GAP : 0, room = fitted_width(sheet) - indent;
    int widths[] = {(int)strlen(bullet), room > LEAST_WIDTH ? room : LEAST_WIDTH};
    if (cells[1][0])
        print_cells(&(Columns){.sheet = sheet, .cells.items = cells, .count = 2}, role, widths, 0);
    free(cells[1]);
}

void sheet_text(const Sheet *sheet, SheetRole role, const char *text)
{
    print_paragraph(sheet, role, (char[]){""}, text);
}

void sheet_item(const Sheet *sheet, const char *text)
{
    print_paragraph(sheet, SHEET_TEXT, (char[]){"-"}, text);
}

void sheet_heading(const Sheet *sheet, const char *key)
{
    sheet->write(sheet->context, SHEET_TEXT, "");
    sheet_text(sheet, SHEET_HEADING, words_get(sheet->language, key));
}

Columns columns_start(const Sheet *sheet, const char *titles)
{
    Columns columns = {.sheet = sheet};
    for (bool more = true; more; titles++) {
        assert(columns.count < SHEET_MAX_COLUMNS);
        columns.is_figure[columns.count++] = *titles == '>';
        titles += *titles == '>';
        size_t length = strcspn(titles, "|");
        Line key = line_format("%.*s", (int)length, titles);
        columns_add(&columns, words_get(sheet->language, key.text));
        titles += length;
        more = *titles != '\0';
    }
    return columns;
}

void columns_add(Columns *columns, const char *text)
{
    ARRAY_PUSH(columns->cells, clean_copy(text));
}

void columns_add_number(Columns *columns, int64_t number)
{
    columns_add(columns, line_format("%" PRId64, number).text);
}

static int widest_word(const char *text)
{
    int widest = 0;
    while (*text) {
        size_t length = strcspn(text, " ");
        int width = text_width(line_format("%.*s", (int)length, text).text);
        widest = width > widest ? width : widest;
        text += length + (text[length] == ' ');
    }
    return widest;
}

static int excess_width(const Columns *columns, const int *widths)
{
    int total = -GAP;
    for (size_t i = 0; i < columns->count; i++)
        total += widths[i] > 0 ? widths[i] + GAP : 0;
    return total - fitted_width(columns->sheet);
}

/* Narrows the widest columns until the table fits, but none below its `least`. */
static void narrow(const Columns *columns, int *widths, const int *least)
{
    for (int excess = excess_width(columns, widths); excess > 0; excess--) {
        int *widest = NULL;
        for (size_t i = 0; i < columns->count; i++)
            if (widths[i] > least[i] && (!widest || widths[i] > *widest))
                widest = &widths[i];
        if (!widest)
            return;
        --*widest;
    }
}

/* Titles give way first, then cells between their words, and last of all words. */
static void choose_widths(const Columns *columns, int *widths)
{
    int whole[SHEET_MAX_COLUMNS] = {0}, words[SHEET_MAX_COLUMNS] = {0}, least[SHEET_MAX_COLUMNS];
    for (size_t i = 0; i < columns->cells.count; i++) {
        size_t column = i % columns->count;
        int width = text_width(columns->cells.items[i]),
            word = widest_word(columns->cells.items[i]);
        words[column] = word > words[column] ? word : words[column];
        if (i >= columns->count && width > whole[column])
            whole[column] = width;
    }
    for (size_t i = 0; i < columns->count; i++) {
        int title = text_width(columns->cells.items[i]);
        widths[i] = whole[i] > 0 && title > whole[i] ? title : whole[i];
        least[i] = columns->is_figure[i] && whole[i] > LEAST_WIDTH ? whole[i] : LEAST_WIDTH;
        whole[i] = whole[i] > words[i] ? whole[i] : words[i];
        words[i] = least[i] > words[i] ? least[i] : words[i];
    }
    narrow(columns, widths, whole);
    narrow(columns, widths, words);
    narrow(columns, widths, least);
}

void columns_print(Columns *columns)
{
    int widths[SHEET_MAX_COLUMNS];
    bool has_titles = false;
    assert(columns->cells.count % columns->count == 0);
    choose_widths(columns, widths);
    for (size_t i = 0; i < columns->count; i++)
        has_titles |= widths[i] > 0 && columns->cells.items[i][0];
    for (size_t first = has_titles ? 0 : columns->count; first < columns->cells.count;
         first += columns->count)
        print_cells(columns, first == 0 ? SHEET_NOTE : SHEET_TEXT, widths, first);
    for (size_t i = 0; i < columns->cells.count; i++)
        free(columns->cells.items[i]);
    free(columns->cells.items);
}
