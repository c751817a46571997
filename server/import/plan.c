/* Finds the separator and the headings, and reads the columns from them. */
#include "server/import/plan.h"

#include <string.h>

#include "server/import/across.h"
#include "server/import/title.h"
#include "server/import/vocabulary.h"

/* One known word makes headings only near the top: further down it is likelier a name. */
enum { HEADINGS_WITHIN_ROWS = 40, LONE_HEADING_WITHIN_ROWS = 8 };

typedef struct {
    size_t row;
    int known; /* how many of its cells are; 0 if there are no headings */
} Headings;

/* "Child" and "Zak" head a column only if it holds full names, and they are not among those. */
static bool tops_full_names(const Grid *grid, size_t index, int column)
{
    const GridRow *row = &grid->rows[index];
    size_t full = 0;
    for (const GridRow *below = row + 1; below < grid->rows + grid->count; below++)
        full += person_shape(grid_cell(below, column)).words > 1;
    bool leads = index == 0 || row[-1].filled < row->filled || row[-1].line + 1 < row->line ||
                 vocabulary_has_title_word(grid_first_filled(row - 1));
    return leads && person_shape(row->cells[column]).words == 1 && 2 * full >= grid->count - index;
}

/* How many of the row's cells are known headings; 0 unless one of them is for names. */
static int count_headings(const Grid *grid, size_t index)
{
    const GridRow *row = &grid->rows[index];
    int known = 0, sure = 0, names = NO_COLUMN;
    for (int i = 0; i < row->count; i++) {
        Heading heading = vocabulary_heading(row->cells[i]);
        known += heading != HEADING_UNKNOWN;
        sure += heading != HEADING_UNKNOWN && !vocabulary_is_also_name(row->cells[i]);
        names = heading_holds_names(heading) ? i : names;
    }
    /* "Last, Anna" and "Student, Test" are prose with a comma in it. */
    if (names == NO_COLUMN || (row->spaced && row->count == 2 && known == 1))
        return 0;
    return sure > 0 || (index < LONE_HEADING_WITHIN_ROWS && tops_full_names(grid, index, names))
               ? known
               : 0;
}

static Headings find_headings(const Grid *grid)
{
    Headings best = {0};
    for (size_t i = 0; i < grid->count && i < HEADINGS_WITHIN_ROWS; i++) {
        int known = count_headings(grid, i);
        if (known == 0 || (known == 1 && i >= LONE_HEADING_WITHIN_ROWS))
            continue;
        /* A title such as "Pupils" gives way to as good a row that is fuller. */
        if (known > best.known ||
            (known == best.known && grid->rows[i].filled > grid->rows[best.row].filled &&
             grid->rows[best.row].filled == 1))
            best = (Headings){i, known};
    }
    return best;
}

/* Headings decide. Without them, a comma is the last resort, because names contain commas. */
static int rate_separator(const Grid *grid)
{
    Headings headings = find_headings(grid);
    if (headings.known > 0 && grid->rows[headings.row].filled > 1)
        return 3 + headings.known;
    size_t split = 0, padded = 0, from = grid->count / 2; /* the lower half has no titles */
    for (size_t i = from; i < grid->count; i++) {
        split += grid->rows[i].filled > 1;
        padded += grid->rows[i].width > 1;
    }
    if (grid->separator == ',')
        return 1;
    if (2 * split > grid->count - from || grid->count == 0)
        return 3;
    return grid->separator != '\t' && 2 * padded > grid->count - from ? 2 : 0;
}

static char find_separator(const char *text)
{
    char best = grid_declared_separator(text);
    if (best != 0)
        return best;
    best = ',';
    int best_rating = 0;
    for (const char *separator = "\t;|,"; *separator != '\0'; separator++) {
        if (strchr(text, *separator) == NULL)
            continue;
        Arena scratch = {0};
        Grid grid;
        Phrase ignored;
        /* Up to a fault, the rows still tell; the real split reports it. */
        grid_split(text, *separator, &scratch, &grid, &ignored);
        int rating = rate_separator(&grid);
        if (rating > best_rating) {
            best_rating = rating;
            best = *separator;
        }
        arena_free(&scratch);
    }
    return best;
}

/* Whether a column called "Name" has the other half in it too, and so is the whole name. */
static bool contains_column(const Plan *plan, int name, int half)
{
    size_t containing = 0;
    for (size_t i = plan->first; i < plan->grid.count; i++) {
        const char *outer = grid_cell(&plan->grid.rows[i], name);
        const char *inner = grid_cell(&plan->grid.rows[i], half);
        containing += *inner != '\0' && strlen(outer) < NAME_CELL_MAX_BYTES &&
                      strchr(outer, ' ') != NULL && strstr(outer, inner) != NULL;
    }
    return 2 * containing > plan->grid.count - plan->first;
}

static size_t count_filled(const Plan *plan, int column)
{
    size_t filled = 0;
    for (size_t i = plan->first; i < plan->end; i++)
        filled += *grid_cell(&plan->grid.rows[i], column) != '\0';
    return filled;
}

static int either(int column, int otherwise)
{
    return column != NO_COLUMN ? column : otherwise;
}

static void place_names(Plan *plan, const int columns[HEADING_COUNT])
{
    int given = columns[HEADING_GIVEN], family = columns[HEADING_FAMILY];
    int name = columns[HEADING_NAME];
    if (name == NO_COLUMN)
        family = either(family, columns[HEADING_OTHER_FAMILY]);
    if ((given == NO_COLUMN) != (family == NO_COLUMN) && name != NO_COLUMN &&
        !contains_column(plan, name, either(given, family))) {
        given = either(given, name);
        family = either(family, name);
    }
    int ordered = either(columns[HEADING_GIVEN_FAMILY], columns[HEADING_FAMILY_GIVEN]);
    int whole = either(ordered, either(name, columns[HEADING_WHOLE]));
    /* Beside "Name", a column called "Student" may be numbers; and beside "Full name", "Name"
     * may be half. The one with more words in it is the name. */
    if (ordered == NO_COLUMN && plan->first < plan->grid.count) {
        const GridRow *row = &plan->grid.rows[(plan->first + plan->grid.count) / 2];
        const char *other = grid_cell(row, columns[HEADING_WHOLE]);
        if (person_is_wordy(other) &&
            person_shape(other).words > person_shape(grid_cell(row, whole)).words)
            whole = columns[HEADING_WHOLE];
    }
    if (whole == NO_COLUMN || (given != NO_COLUMN && family != NO_COLUMN)) {
        plan->given = given;
        plan->family = family;
        plan->particle = columns[HEADING_PARTICLE];
        plan->second_family = columns[HEADING_SECOND_FAMILY];
        plan->suffix = columns[HEADING_SUFFIX];
        return;
    }
    plan->whole = whole;
    if (ordered != NO_COLUMN)
        plan->order =
            ordered == columns[HEADING_GIVEN_FAMILY] ? ORDER_GIVEN_FIRST : ORDER_FAMILY_FIRST;
}

/* "Preferred surname" after "Legal surname" is the same pupil again, and no second list. */
static bool is_rival(const Plan *plan, Heading heading, int first, int second)
{
    return (heading != HEADING_GIVEN && heading != HEADING_FAMILY) ||
           strcmp(plan->headings->cells[first], plan->headings->cells[second]) == 0;
}

static bool has_same_columns(const GridRow *a, const GridRow *b)
{
    for (int i = 0; i < a->count || i < b->count; i++)
        if (vocabulary_heading(grid_cell(a, i)) != vocabulary_heading(grid_cell(b, i)))
            return false;
    return true;
}

/* Headings that come again in another order start a table that this plan would misread. Only a
 * row after a gap or a title is tried: a pupil may be called Mark Last. */
static size_t find_end(const Plan *plan)
{
    const Grid *grid = &plan->grid;
    for (size_t i = plan->first + 1; i < grid->count && plan->headings != NULL; i++) {
        const GridRow *row = &grid->rows[i];
        bool titled = row[-1].filled == 1 && row->filled > 1;
        if ((titled || row->line > row[-1].line + 1) && count_headings(grid, i) > 1 &&
            !has_same_columns(row, plan->headings))
            return titled && row[-1].line > row[-2].line + 1 ? i - 1 : i;
    }
    return grid->count;
}

static void read_headings(Plan *plan)
{
    int columns[HEADING_COUNT];
    for (int i = 0; i < HEADING_COUNT; i++)
        columns[i] = NO_COLUMN;
    for (int i = 0; i < plan->headings->count; i++) {
        Heading heading = vocabulary_heading(plan->headings->cells[i]);
        if (count_filled(plan, i) == 0)
            continue;
        if (columns[heading] == NO_COLUMN)
            columns[heading] = i;
        else if (heading_holds_names(heading) && is_rival(plan, heading, columns[heading], i))
            plan->rival = either(plan->rival, i);
    }
    if (!plan->guessed)
        place_names(plan, columns);
    plan->id = columns[HEADING_ID];
    plan->group = either(columns[HEADING_GROUP], columns[HEADING_CLASS]);
    plan->role = columns[HEADING_ROLE];
    plan->status = columns[HEADING_STATUS];
    plan->enabled = columns[HEADING_ENABLED];
}

/* "DUPONT Marie" is turned round only if most are written so: "AJ Smith" is not. */
static void notice_capitals(Plan *plan, Arena *arena)
{
    size_t leading = 0, rows = 0;
    for (size_t i = plan->first; i < plan->end; i++) {
        const char *cell = person_trim(grid_cell(&plan->grid.rows[i], plan->whole), arena);
        leading += person_leads_with_capitals(cell);
        rows += *cell != '\0' && !title_reads_like_one(cell, arena);
    }
    if (plan->order == ORDER_USUAL && leading > 1 && 3 * leading > 2 * rows)
        plan->order = ORDER_FAMILY_FIRST;
}

void plan_choose(Plan *plan, Layout layout)
{
    plan->layout = layout;
    plan->whole = plan->given = plan->family = NO_COLUMN;
    if (layout == LAYOUT_WHOLE) {
        plan->whole = plan->pair[0];
        plan->group = either(plan->group, plan->pair[1]);
        return;
    }
    plan->given = plan->pair[layout == LAYOUT_LAST_FIRST];
    plan->family = plan->pair[layout != LAYOUT_LAST_FIRST];
    if (plan->group == plan->pair[1])
        plan->group = NO_COLUMN;
}

static bool plan_with(const char *text, char separator, Arena *arena, Plan *plan, Phrase *why)
{
    /* clang-format off */
    *plan = (Plan){.whole = NO_COLUMN, .given = NO_COLUMN, .particle = NO_COLUMN,
                   .family = NO_COLUMN, .second_family = NO_COLUMN, .suffix = NO_COLUMN,
                   .id = NO_COLUMN, .group = NO_COLUMN, .role = NO_COLUMN, .status = NO_COLUMN,
                   .enabled = NO_COLUMN, .rival = NO_COLUMN, .pair = {NO_COLUMN, NO_COLUMN}};
    /* clang-format on */
    if (!grid_split(text, separator, arena, &plan->grid, why))
        return false;
    plan->across = separator == NO_SEPARATOR && across_turn_lines(&plan->grid, arena);
    Headings headings = find_headings(&plan->grid);
    if (headings.known > 0) {
        plan->headings = &plan->grid.rows[headings.row];
        plan->first = headings.row + 1;
        /* Under a single heading, a comma is part of the name. */
        if (separator == ',' && plan->headings->width == 1)
            plan->grid.separator = NO_SEPARATOR;
    } else if (plan->grid.count == 0 || !plan_guess(plan, arena)) {
        *why = PHRASE(plan->grid.count == 0 ? "roster.empty" : "roster.no_names");
        return false;
    }
    if (plan->grid.separator != separator)
        return plan_with(text, NO_SEPARATOR, arena, plan, why);
    plan->end = find_end(plan);
    if (plan->headings != NULL)
        read_headings(plan);
    notice_capitals(plan, arena);
    return true;
}

bool plan_make(const char *text, Arena *arena, Plan *plan, Phrase *why)
{
    Arena scratch = {0};
    Grid lines;
    bool across = grid_split(text, NO_SEPARATOR, &scratch, &lines, why) &&
                  across_turn_lines(&lines, &scratch);
    arena_free(&scratch);
    return plan_with(text, across ? NO_SEPARATOR : find_separator(text), arena, plan, why);
}
