#include "server/import/split.h"

#include <csv.h>
#include <string.h>

#include "server/import/person.h"
#include "server/import/vocabulary.h"

typedef struct {
    GridBuilder builder;
    int line, row_line, cell_line;
    bool in_cell, spaced, full;
} Splitter;

static void end_cell(void *text, size_t length, void *context)
{
    Splitter *splitter = context;
    const char *start = text;
    size_t quoted = length > 2 && start[0] == '\'' && start[length - 1] == '\'';
    const char *cell = grid_make_cell(start + quoted, length - 2 * quoted, splitter->builder.arena);
    if (*cell != '\0')
        splitter->builder.row.spaced = splitter->spaced;
    grid_add_cell(&splitter->builder, cell);
    splitter->in_cell = false;
}

static void end_row(int ending, void *context)
{
    Splitter *splitter = context;
    (void)ending;
    splitter->full |= !grid_end_row(&splitter->builder, splitter->row_line, 1);
    splitter->in_cell = false;
}

/* Notes where a cell starts, and whether its quotes are CSV's: not those of "Bo" Li, nor of
 * Bo "Ace" Li. Returns how much to skip, which is up to the quote of Excel's ="007". */
static size_t start_cell(Splitter *splitter, struct csv_parser *parser, const char *at, size_t size)
{
    size_t first = 0, quotes = 0;
    while (first < size && strchr(" \t", at[first]) != NULL)
        first++;
    while (size > first && strchr(" \t", at[size - 1]) != NULL)
        size--;
    for (size_t i = first; i < size; i++)
        quotes += at[i] == '"';
    first += first < size && at[first] == '=';
    bool quoted = first < size && at[first] == '"' && (quotes % 2 == 1 || at[size - 1] == '"');
    csv_set_quote(parser, quoted ? '"' : '\0');
    splitter->in_cell = true;
    splitter->spaced = splitter->builder.row.width > 0 && *at == ' ';
    splitter->cell_line = splitter->line;
    if (splitter->builder.row.width == 0)
        splitter->row_line = splitter->line;
    return quoted ? first : 0;
}

bool split_text(const char *text, char separator, Arena *arena, Grid *grid, Phrase *why)
{
    if (split_declared_separator(text) != 0)
        text += strcspn(text, "\n");
    Splitter splitter = {.builder = {.arena = arena, .grid.separator = separator}, .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
    csv_set_delim(&parser, separator != 0 ? (unsigned char)separator : '\1');
    csv_set_blk_size(&parser, strlen(text) + 1);
    /* The parser gets a cell at a time, as it neither counts lines nor keeps spaces. */
    bool sound = true;
    while (*text != '\0' && sound && !splitter.full) {
        size_t size = strcspn(text, (char[]){'\n', '\r', separator, '\0'});
        const char *end = text + size + (text[size] != '\0');
        text += splitter.in_cell ? 0 : start_cell(&splitter, &parser, text, size);
        size = (size_t)(end - text);
        sound = csv_parse(&parser, text, size, end_cell, end_row, &splitter) == size;
        splitter.line += end[-1] == '\n';
        text = end;
    }
    sound = sound && csv_fini(&parser, end_cell, end_row, &splitter) == 0;
    csv_free(&parser);
    *grid = splitter.builder.grid;
    *why = splitter.full ? PHRASE("roster.too_many_rows", ROSTER_ROWS_MAX)
                         : PHRASE("roster.open_quote", splitter.cell_line);
    return sound && !splitter.full;
}

char split_declared_separator(const char *text)
{
    text += *text == '"';
    bool declared = (strncmp(text, "sep=", 4) == 0 || strncmp(text, "SEP=", 4) == 0) &&
                    text[4] != '\0' && strchr(",;\t|:", text[4]) != NULL;
    return declared ? text[4] : '\0';
}

/* Bo Li <b@example.org>; "Ruiz, Ana" <a@example.org> */
static int break_recipients(char *line)
{
    int count = 0;
    for (char *at = line; *at != '\0'; count++) {
        char *end = strchr(at, '>');
        if (end == NULL || memchr(at, '@', (size_t)(end - at)) == NULL)
            return 0;
        at = end + 1 + strspn(end + 1, " ,;");
        memset(end + 1, '\r', (size_t)(at - end - 1));
    }
    return count;
}

static int break_eastern_names(char *line)
{
    static const char *const gaps[] = {" ", "、", "，", "；"};
    int count = 0;
    for (char *at = line; *at != '\0'; at++)
        for (size_t i = 0; i < COUNT_OF(gaps); i++)
            if (strncmp(at, gaps[i], strlen(gaps[i])) == 0)
                memset(at, '\r', strlen(gaps[i]));
    for (char *at = line; *(at += strspn(at, "\r")) != '\0'; count++) {
        char *name = at, after = *(at += strcspn(at, "\r"));
        *at = '\0';
        Shape shape = person_shape(name);
        if (!shape.eastern || shape.letters < 2 || shape.digits > 0 || count > ROSTER_ROWS_MAX ||
            strpbrk(name, ",;\t") != NULL || vocabulary_heading(name) != WORD_UNKNOWN)
            return 0;
        *at = after;
    }
    return count;
}

bool split_running_names(char *text)
{
    char *copy = memory_copy_text(text);
    bool found = false;
    for (size_t size, lines = 0; *text != '\0' && lines++ < ROSTER_ROWS_MAX; text += size) {
        size = strcspn(text += strspn(text, "\n"), "\n");
        copy[size] = '\0';
        /* Two words on a line may be one pupil's given and family names. */
        if (break_recipients(memcpy(copy, text, size)) >= 2 ||
            break_eastern_names(memcpy(copy, text, size)) >= (found ? 2 : 3)) {
            memcpy(text, copy, size);
            found = true;
        }
    }
    free(copy);
    return found;
}
