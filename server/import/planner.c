#include "server/import/planner.h"

#include <string.h>

#include "server/import/guess.h"
#include "server/import/split.h"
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
                 vocabulary_has(WORD_TITLE, grid_first_filled(row - 1));
    return leads && strchr(grid_cell(row, column), ' ') == NULL && 2 * full >= grid->count - index;
}

/* How many of the row's cells are known headings; 0 unless one of them is for names. */
static int count_headings(const Grid *grid, size_t index)
{
    const GridRow *row = &grid->rows[index];
    int known = 0, sure = 0, names = NO_COLUMN;
    for (int column = 1; column <= row->count; column++) {
        WordKind heading = vocabulary_heading(grid_cell(row, column));
        known += heading != WORD_UNKNOWN;
        sure += heading != WORD_UNKNOWN && !vocabulary_is_also_name(grid_cell(row, column));
        names = heading_holds_names(heading) ? column : names;
    }
    /* "Last, Anna" and "Student, Test" are prose with a comma in it. */
    if (names == NO_COLUMN || (row->spaced && row->count == 2 && known == 1))
        return 0;
    if (index >= LONE_HEADING_WITHIN_ROWS)
        return sure > 0 && known > 1 ? known : 0;
    return sure > 0 || tops_full_names(grid, index, names) ? known : 0;
}

static Headings find_headings(const Grid *grid)
{
    Headings best = {0};
    for (size_t i = 0; i < grid->count && i < HEADINGS_WITHIN_ROWS; i++) {
        int known = count_headings(grid, i);
        /* A title such as "Pupils" gives way to as good a row that is fuller. */
        if (known > best.known || (known > 0 && known == best.known && grid->rows[i].filled > 1 &&
                                   grid->rows[best.row].filled == 1))
            best = (Headings){i, known};
    }
    return best;
}

/* Headings that come again in another order start a table that this plan would misread. Only a
 * row after a gap or a title is tried: a pupil may be called Mark Last. */
static size_t find_end(const Plan *plan)
{
    const Grid *grid = &plan->grid;
    for (size_t i = plan->first + 1; i < grid->count; i++) {
        const GridRow *row = &grid->rows[i];
        bool titled = row[-1].filled == 1 && row->filled > 1;
        if (!(titled || row->line > row[-1].line + 1) || count_headings(grid, i) < 2)
            continue;
        for (int column = 1; column <= row->count || column <= plan->headings->count; column++)
            if (vocabulary_heading(grid_cell(row, column)) !=
                vocabulary_heading(grid_cell(plan->headings, column)))
                return titled && row[-1].line > row[-2].line + 1 ? i - 1 : i;
    }
    return grid->count;
}

/* Whether a column called "Name" has the other half in it too, and so is the whole name. */
static bool contains_column(const Plan *plan, int name, int half)
{
    size_t containing = 0;
    for (size_t i = plan->first; i < plan->end; i++) {
        const char *outer = grid_cell(&plan->grid.rows[i], name);
        const char *inner = grid_cell(&plan->grid.rows[i], half);
        containing += *inner != '\0' && strchr(outer, ' ') != NULL && strstr(outer, inner) != NULL;
    }
    return 2 * containing > plan->end - plan->first;
}

static int either(int column, int otherwise)
{
    return column != NO_COLUMN ? column : otherwise;
}

static void place_names(Plan *plan, const int columns[WORD_OTHER + 1])
{
    int name = columns[WORD_NAME], given = columns[WORD_GIVEN], family = columns[WORD_FAMILY];
    if (name == NO_COLUMN) {
        family = either(family, columns[WORD_OTHER_FAMILY]);
    } else if ((given == NO_COLUMN) != (family == NO_COLUMN) &&
               !contains_column(plan, name, either(given, family))) {
        given = either(given, name);
        family = either(family, name);
    }
    /* Beside "Name", a column called "Student" may be numbers; and beside "Full name", "Name"
     * may be half. The one with more words in it is the name. */
    const GridRow *middle = &plan->grid.rows[(plan->first + plan->grid.count - 1) / 2];
    const char *other = grid_cell(middle, columns[WORD_WHOLE]);
    if (name == NO_COLUMN ||
        (person_is_wordy(other) &&
         person_shape(other).words > person_shape(grid_cell(middle, name)).words))
        name = columns[WORD_WHOLE];
    name = either(either(columns[WORD_GIVEN_FAMILY], columns[WORD_FAMILY_GIVEN]), name);
    if (name != NO_COLUMN && (given == NO_COLUMN || family == NO_COLUMN)) {
        plan->names[plan->name_count++] = name;
        return;
    }
    plan->family_only = given == NO_COLUMN && family != NO_COLUMN;
    const int parts[] = {given, columns[WORD_PARTICLE], family, columns[WORD_SECOND_FAMILY],
                         columns[WORD_SUFFIX]};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i] != NO_COLUMN)
            plan->names[plan->name_count++] = parts[i];
}

/* "No, Name, No, Name": a list that goes on beside itself, to fit on a page. */
static void find_lists(Plan *plan)
{
    const GridRow *headings = plan->headings;
    int step = plan->rival - plan->names[0];
    if (plan->name_count != 1 || step <= 0)
        return;
    for (int column = 1; column <= step || column + step <= headings->count; column++)
        if (strcmp(grid_cell(headings, column), grid_cell(headings, column + step)) != 0)
            return;
    for (int column = plan->rival; column <= headings->count; column += step)
        plan->names[plan->name_count++] = column;
    plan->lists = true;
    plan->rival = NO_COLUMN;
}

static void read_headings(Plan *plan)
{
    int columns[WORD_OTHER + 1] = {0}, ids = 0;
    plan->end = find_end(plan);
    for (int column = 1; column <= plan->headings->count; column++) {
        const char *cell = grid_cell(plan->headings, column);
        WordKind heading = vocabulary_heading(cell);
        size_t row = plan->first;
        while (row < plan->end && *grid_cell(&plan->grid.rows[row], column) == '\0')
            row++;
        if (row == plan->end)
            continue;
        if (heading == WORD_ID && ids < PLAN_IDS_MAX)
            plan->ids[ids++] = column;
        /* "Preferred surname" after "Legal surname" is the same pupil again, and no rival. */
        if (columns[heading] == NO_COLUMN)
            columns[heading] = column;
        else if (heading_holds_names(heading) &&
                 (heading > WORD_FAMILY ||
                  strcmp(cell, grid_cell(plan->headings, columns[heading])) == 0))
            plan->rival = either(plan->rival, column);
    }
    plan->group = either(either(columns[WORD_GROUP], columns[WORD_CLASS]), plan->group);
    plan->role = columns[WORD_ROLE];
    plan->status = columns[WORD_STATUS];
    plan->enabled = columns[WORD_ENABLED];
    if (!plan->guessed) {
        place_names(plan, columns);
        find_lists(plan);
    }
}

/* False if the commas that made the grid are part of the names. */
static bool plan_grid(const Grid *grid, Arena *arena, Plan *plan)
{
    *plan = (Plan){.grid = *grid, .end = grid->count};
    Headings headings = find_headings(grid);
    if (headings.known > 0) {
        plan->headings = &grid->rows[headings.row];
        plan->first = headings.row + 1;
        if (grid->separator == ',' && plan->headings->width == 1)
            return false;
    } else if (grid->count > 0 && !guess_plan(plan, arena)) {
        return false;
    }
    if (plan->headings != NULL)
        read_headings(plan);
    return true;
}

void planner_for_sheet(const Grid *grid, Arena *arena, Plan *plan)
{
    plan_grid(grid, arena, plan);
}

/* Prefers the separator that gives known headings. A comma comes last, as names contain commas. */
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
    char best = ',';
    int best_rating = 0;
    for (const char *separator = "\t;|,"; *separator != '\0'; separator++) {
        if (strchr(text, *separator) == NULL)
            continue;
        Arena scratch = {0};
        Grid grid;
        /* A failed split is rated by the rows before its fault, which planner_for_text reports. */
        split_text(text, *separator, &scratch, &grid, &(Phrase){0});
        int rating = rate_separator(&grid);
        if (rating > best_rating) {
            best_rating = rating;
            best = *separator;
        }
        arena_free(&scratch);
    }
    return best;
}

bool planner_for_text(char *text, Arena *arena, Plan *plan, Phrase *why)
{
    char separator = split_declared_separator(text);
    bool running = separator == 0 && split_running_names(text);
    if (separator == 0 && !running)
        separator = find_separator(text);
    Grid grid;
    if (!split_text(text, separator, arena, &grid, why))
        return false;
    if (!plan_grid(&grid, arena, plan)) {
        if (!split_text(text, 0, arena, &grid, why))
            return false;
        plan_grid(&grid, arena, plan);
    }
    plan->running = running;
    return true;
}

NameOrder planner_order(const Plan *plan, Arena *arena)
{
    WordKind heading = WORD_UNKNOWN;
    if (plan->headings != NULL)
        heading = vocabulary_heading(grid_cell(plan->headings, plan->names[0]));
    if (heading == WORD_GIVEN_FAMILY || heading == WORD_FAMILY_GIVEN)
        return heading == WORD_GIVEN_FAMILY ? ORDER_GIVEN_FIRST : ORDER_FAMILY_FIRST;
    /* "DUPONT Marie" is turned round only if most are written so: "AJ Smith" is not. */
    size_t leading = 0, rows = 0;
    for (size_t i = plan->first; i < plan->end; i++) {
        const char *cell = person_trim(grid_cell(&plan->grid.rows[i], plan->names[0]), arena);
        leading += person_leads_with_capitals(cell);
        rows += *cell != '\0' && !guess_is_title(cell, arena);
    }
    return leading > 1 && 3 * leading > 2 * rows ? ORDER_FAMILY_FIRST : ORDER_USUAL;
}
