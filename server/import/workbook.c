#include "server/import/workbook.h"

#include <stdio.h>
#include <string.h>

#include "server/import/package.h"

enum { NUMBER_MAX = 1 << 24 }; /* past any row's number or count of repeats */

typedef struct {
    Package *package;
    Workbook *book;
    GridBuilder builder;
    int line, repeats; /* of the row */
    uint64_t row_bytes;

    char text[ROSTER_CELL_MAX_BYTES + 4]; /* of the cell; grid_make_cell cuts it between letters */
    size_t length;
    int inside, aside; /* how many open elements hold its text, and how many a remark on it */
    int cell_repeats;  /* .ods */

    char type; /* .xlsx: the first letter of the cell's, with t for text of its own */
    const char *links[WORKBOOK_SHEETS_MAX], *paths[WORKBOOK_SHEETS_MAX], *strings_path;
    ARRAY(const char *) strings;
} Reader;

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

static int number_of(const char **attributes, const char *name, int otherwise)
{
    long number = strtol(package_attribute(attributes, name), NULL, 10);
    return number < 1 ? otherwise : number < NUMBER_MAX ? (int)number : NUMBER_MAX;
}

static void add_text(void *context, const char *text, int length)
{
    Reader *reader = context;
    size_t room = sizeof reader->text - 1 - reader->length;
    size_t count = reader->inside == 0 || reader->aside > 0 ? 0 : (size_t)length;
    memcpy(reader->text + reader->length, text, count < room ? count : room);
    reader->length += count < room ? count : room;
}

static const char *take_text(Reader *reader)
{
    size_t length = reader->length;
    reader->length = 0;
    return grid_make_cell(reader->text, length, reader->builder.arena);
}

static bool add_sheet(Reader *reader, const char **attributes)
{
    Workbook *book = reader->book;
    const char *name = package_attribute(attributes, "name");
    if (book->count == WORKBOOK_SHEETS_MAX) {
        package_fail(reader->package, PHRASE("roster.too_many_sheets", WORKBOOK_SHEETS_MAX));
        return false;
    }
    book->names[book->count++] = grid_make_cell(name, strlen(name), reader->builder.arena);
    return true;
}

static void add_cells(Reader *reader, const char *cell, int count)
{
    for (; count > 0 && reader->builder.row.width < ROSTER_COLUMNS_MAX; count--) {
        grid_add_cell(&reader->builder, cell);
        reader->row_bytes += strlen(cell);
    }
}

static void end_row(Reader *reader)
{
    size_t count = (size_t)reader->builder.row.count;
    uint64_t size = count > 0 ? sizeof(GridRow) + count * sizeof(char *) + reader->row_bytes : 0;
    reader->row_bytes = 0;
    if (package_spend(reader->package, size * (uint64_t)reader->repeats) &&
        !grid_end_row(&reader->builder, reader->line, reader->repeats))
        package_fail(reader->package, PHRASE("roster.too_many_rows", ROSTER_ROWS_MAX));
    reader->line += reader->line < NUMBER_MAX ? reader->repeats : 0;
}

static Grid take_grid(Reader *reader)
{
    Grid grid = reader->builder.grid;
    reader->builder = (GridBuilder){.arena = reader->builder.arena};
    reader->line = 1;
    return grid;
}

/* .ods: one part has every sheet, and each cell's text as it is shown. */

static bool is_ods_aside(const char *name)
{
    return is(name, "annotation") || is(name, "frame") || is(name, "shapes") ||
           is(name, "custom-shape") || is(name, "tracked-changes") || is(name, "dde-links") ||
           is(name, "content-validations") || is(name, "master-styles");
}

static void open_ods(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    if ((reader->aside += is_ods_aside(name)) > 0)
        return;
    if (is(name, "table"))
        add_sheet(reader, attributes);
    else if (is(name, "table-row"))
        reader->repeats = number_of(attributes, "number-rows-repeated", 1);
    else if (is(name, "table-cell") || is(name, "covered-table-cell"))
        reader->cell_repeats = number_of(attributes, "number-columns-repeated", 1);
    reader->inside += is(name, "p");
    if (is(name, "p") || is(name, "s") || is(name, "tab") || is(name, "line-break"))
        add_text(reader, " ", 1);
}

static void close_ods(void *context, const char *name)
{
    Reader *reader = context;
    if (reader->aside > 0)
        reader->aside -= is_ods_aside(name);
    else if (is(name, "p"))
        reader->inside--;
    else if (is(name, "table-cell") || is(name, "covered-table-cell"))
        add_cells(reader, take_text(reader), reader->cell_repeats);
    else if (is(name, "table-row"))
        end_row(reader);
    else if (is(name, "table") && reader->book->count > 0)
        reader->book->grids[reader->book->count - 1] = take_grid(reader);
}

/* .xlsx: one part names the sheets, a second links them to their parts, and a third has the texts
 * that their cells refer to. */

static void open_xlsx_index(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    Arena *arena = reader->builder.arena;
    const char *state = package_attribute(attributes, "state");
    if (is(name, "sheet") && (is(state, "") || is(state, "visible")) &&
        add_sheet(reader, attributes))
        reader->links[reader->book->count - 1] =
            arena_copy_text(arena, package_attribute(attributes, "id"));
    if (!is(name, "Relationship"))
        return;
    char path[ROSTER_CELL_MAX_BYTES];
    const char *target = package_attribute(attributes, "Target");
    snprintf(path, sizeof path, "%s%s", *target == '/' ? "" : "xl/", target + (*target == '/'));
    if (strstr(package_attribute(attributes, "Type"), "/sharedStrings") != NULL)
        reader->strings_path = arena_copy_text(arena, path);
    const char *link = package_attribute(attributes, "Id");
    for (size_t i = 0; i < reader->book->count; i++)
        if (reader->paths[i] == NULL && is(link, reader->links[i]))
            reader->paths[i] = arena_copy_text(arena, path);
}

/* From the letters of a place such as "AB12". */
static int column_of(const char *place)
{
    int column = 0;
    for (; *place >= 'A' && *place <= 'Z' && column <= ROSTER_COLUMNS_MAX; place++)
        column = column * 26 + (*place - 'A' + 1);
    return column;
}

static void open_xlsx(void *context, const char *name, const char **attributes)
{
    Reader *reader = context;
    reader->inside += is(name, "t") || is(name, "v");
    reader->aside += is(name, "rPh"); /* how a Japanese name is pronounced */
    if (is(name, "row")) {
        reader->line = number_of(attributes, "r", reader->line);
    } else if (is(name, "c")) {
        const char *type = package_attribute(attributes, "t");
        int column = column_of(package_attribute(attributes, "r"));
        add_cells(reader, "", column - 1 - reader->builder.row.width);
        reader->type = is(type, "str") ? 't' : *type;
        reader->length = 0;
    }
}

static const char *take_xlsx_text(Reader *reader)
{
    static const char carriage_return[] = "_x000D_";
    reader->text[reader->length] = '\0';
    for (char *at = reader->text; (at = strstr(at, carriage_return)) != NULL;)
        memset(at, ' ', strlen(carriage_return));
    return take_text(reader);
}

static const char *take_xlsx_cell(Reader *reader)
{
    const char *text = take_xlsx_text(reader);
    if (*text != '\0' && reader->type == 's') {
        unsigned long index = strtoul(text, NULL, 10);
        if (index < reader->strings.count)
            return reader->strings.items[index];
        package_fail(reader->package, PHRASE("roster.bad_workbook"));
    }
    if (*text != '\0' && reader->type == 'b')
        return *text == '0' ? "FALSE" : "TRUE";
    if ((reader->type != 'n' && reader->type != '\0') || strpbrk(text, ".E") == NULL)
        return text;
    char number[32]; /* an id may be saved as 1001.0 or 2.0240001E7 */
    snprintf(number, sizeof number, "%.15g", strtod(text, NULL));
    return arena_copy_text(reader->builder.arena, number);
}

static void close_xlsx(void *context, const char *name)
{
    Reader *reader = context;
    reader->inside -= is(name, "t") || is(name, "v");
    reader->aside -= is(name, "rPh");
    if (is(name, "si"))
        ARRAY_PUSH(reader->strings, take_xlsx_text(reader));
    else if (is(name, "c"))
        add_cells(reader, take_xlsx_cell(reader), 1);
    else if (is(name, "row"))
        end_row(reader);
}

static void read_xlsx(Reader *reader)
{
    static const PartHandlers index = {open_xlsx_index, close_xlsx, add_text};
    static const PartHandlers cells = {open_xlsx, close_xlsx, add_text};
    package_read(reader->package, "xl/workbook.xml", &index, reader);
    package_read(reader->package, "xl/_rels/workbook.xml.rels", &index, reader);
    if (reader->strings_path != NULL && package_has(reader->package, reader->strings_path))
        package_read(reader->package, reader->strings_path, &cells, reader);
    for (size_t i = 0; i < reader->book->count; i++) {
        package_read(reader->package, reader->paths[i] ? reader->paths[i] : "", &cells, reader);
        reader->book->grids[i] = take_grid(reader);
    }
}

bool workbook_is_zip(Bytes file)
{
    return file.count >= 4 && memcmp(file.items, "PK\3\4", 4) == 0;
}

const Workbook *workbook_read(Bytes file, Arena *arena, Phrase *why)
{
    static const PartHandlers ods = {open_ods, close_ods, add_text};
    Reader reader = {.package = package_open(file),
                     .book = arena_new(arena, 1, sizeof(Workbook)),
                     .builder.arena = arena,
                     .line = 1,
                     .repeats = 1};
    if (package_has(reader.package, "content.xml"))
        package_read(reader.package, "content.xml", &ods, &reader);
    else
        read_xlsx(&reader);
    if (reader.book->count == 0)
        package_fail(reader.package, PHRASE("roster.bad_workbook"));
    free(reader.strings.items);
    return package_close(reader.package, why) ? reader.book : NULL;
}
