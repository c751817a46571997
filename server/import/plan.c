/* Finds the separator, then the columns: from their headings, or else from what they hold. */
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
        /* A failed split is rated by the rows before its fault, which plan_with reports. */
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

/* The rest reads a list without headings. Where two readings fit and nothing favours one, the
 * plan says so and the teacher chooses. */

enum { SAMPLE_ROWS = 64, SAMPLE_COLUMNS = 16, ID_MIN_DIGITS = 4 };

/* How many of a column's sampled cells are of each kind. */
typedef struct {
    int rows, filled, distinct;
    int wordy, lettered, several_words, with_comma, capitals, long_numbers;
    bool ruled_out; /* by its heading */
} Profile;

static bool most(int some, int all)
{
    return 2 * some > all;
}

static Profile profile_of(const Grid *grid, size_t first, int column, Arena *arena)
{
    Profile profile = {0};
    for (size_t i = first; i < grid->count && profile.rows < SAMPLE_ROWS; i++, profile.rows++) {
        const char *cell = grid_cell(&grid->rows[i], column);
        if (*cell == '\0')
            continue;
        size_t same = first;
        while (strcmp(grid_cell(&grid->rows[same], column), cell) != 0)
            same++;
        cell = person_trim(cell, arena);
        Shape shape = person_shape(cell);
        profile.filled++;
        profile.distinct += same == i;
        profile.wordy += person_is_wordy(cell);
        profile.lettered += shape.letters > 0 && strlen(cell) > 1 && !shape.address;
        profile.several_words += shape.words > 1 || (shape.eastern && shape.letters > 1);
        profile.with_comma += strchr(cell, ',') != NULL;
        profile.capitals += shape.capitals;
        profile.long_numbers += shape.digits >= ID_MIN_DIGITS && strpbrk(cell, " @./:-") == NULL;
    }
    return profile;
}

/* Headings that do not say which column is the name: a known word, or words above numbers. */
static bool has_other_headings(const Plan *plan, Arena *arena)
{
    const GridRow *row = &plan->grid.rows[plan->first];
    for (int i = 0; i < row->count && i < SAMPLE_COLUMNS; i++) {
        Profile below = profile_of(&plan->grid, plan->first + 1, i, arena);
        if (vocabulary_heading(row->cells[i]) >= HEADING_ID && below.filled > 0 &&
            !vocabulary_is_also_name(row->cells[i]))
            return true;
        if (vocabulary_has_name_word(row->cells[i]))
            return true;
        if (row->filled > 1 && person_is_wordy(row->cells[i]) && below.filled > 1 &&
            below.wordy == 0)
            return true;
    }
    return false;
}

static bool is_repetitive(const Profile *profile)
{
    return profile->filled > 1 && 3 * profile->distinct <= 2 * profile->filled;
}

static bool could_be_names(const Profile *profile)
{
    return !profile->ruled_out && most(profile->wordy, profile->rows);
}

/* The first column from `from` on that could be names, and whose values vary if `varied`. */
static int find_names(const Profile profiles[SAMPLE_COLUMNS], int from, bool varied)
{
    for (int i = from; i < SAMPLE_COLUMNS; i++)
        if (could_be_names(&profiles[i]) && !(varied && is_repetitive(&profiles[i])))
            return i;
    return NO_COLUMN;
}

/* Whether commas are followed by spaces, as in "Li, Bo". */
static bool is_prose(const Plan *plan)
{
    int split = 0, spaced = 0;
    for (size_t i = plan->first; i < plan->grid.count; i++) {
        split += plan->grid.rows[i].filled > 1;
        spaced += plan->grid.rows[i].spaced;
    }
    return plan->grid.separator == ',' && most(spaced, split);
}

/* A typed list in which only some names have a comma, or one has a "Jr.", is not a table. */
static bool is_ragged_list(const Plan *plan, Arena *arena)
{
    int rows = 0, single = 0, ragged = 0;
    for (size_t i = plan->first; i < plan->grid.count; i++, rows++) {
        const GridRow *row = &plan->grid.rows[i];
        single += row->width == 1;
        ragged += row->width != plan->grid.rows[plan->first].width ||
                  vocabulary_is_suffix(grid_cell(row, 1));
    }
    Profile first = profile_of(&plan->grid, plan->first, 0, arena);
    Profile second = profile_of(&plan->grid, plan->first, 1, arena);
    bool has_groups = first.several_words == first.filled && is_repetitive(&second);
    return plan->grid.separator == ',' && ragged > 0 && !has_groups && most(first.wordy, rows) &&
           most(second.wordy, second.filled) && (is_prose(plan) || most(single, rows));
}

static void weigh_pair(Plan *plan, const Profile profiles[SAMPLE_COLUMNS])
{
    const Profile *a = &profiles[plan->pair[0]], *b = &profiles[plan->pair[1]];
    bool whole = most(a->several_words, a->filled);
    bool crowded = find_names(profiles, plan->pair[1] + 1, true) != NO_COLUMN ||
                   (a->several_words == a->filled && b->several_words == b->filled);
    if (whole && is_repetitive(b)) {
        plan_choose(plan, LAYOUT_WHOLE);
    } else if (is_prose(plan) || (a->capitals == a->filled && b->capitals == 0)) {
        plan_choose(plan, LAYOUT_LAST_FIRST);
        plan->undecided = crowded;
    } else if (b->capitals == b->filled && a->capitals == 0 && !whole) {
        plan_choose(plan, LAYOUT_FIRST_LAST);
        plan->undecided = crowded;
    } else {
        plan_choose(plan, whole ? LAYOUT_WHOLE : LAYOUT_FIRST_LAST);
        plan->undecided = true;
    }
}

/* Short numbers may be marks, so only long ones that never repeat are taken for ids. */
static void find_id_and_group(Plan *plan, const Profile profiles[SAMPLE_COLUMNS])
{
    for (int i = 0; i < SAMPLE_COLUMNS; i++) {
        const Profile *profile = &profiles[i];
        if (i == plan->whole || i == plan->pair[0] || i == plan->pair[1])
            continue;
        if (plan->id == NO_COLUMN && profile->long_numbers == profile->rows &&
            profile->distinct == profile->rows)
            plan->id = i;
        else if (plan->group == NO_COLUMN && most(profile->lettered, profile->rows) &&
                 is_repetitive(profile))
            plan->group = i;
    }
}

static bool place_columns(Plan *plan, const Profile profiles[SAMPLE_COLUMNS])
{
    int names = find_names(profiles, 0, true), before = find_names(profiles, 0, false);
    /* Words that repeat before single words may be siblings' family name, not a group. */
    if (names == NO_COLUMN || !most(profiles[names].several_words, profiles[names].filled))
        names = before;
    /* Names such as "Pupil 7". */
    for (int i = 0; i < SAMPLE_COLUMNS && names == NO_COLUMN; i++)
        if (!profiles[i].ruled_out && 2 * profiles[i].lettered >= profiles[i].rows)
            names = i;
    if (names == NO_COLUMN)
        return false;
    int next = find_names(profiles, names + 1, false);
    if (next == NO_COLUMN || most(profiles[names].with_comma, profiles[names].filled)) {
        plan->whole = names;
    } else {
        plan->pair[0] = names;
        plan->pair[1] = next;
    }
    if (plan->headings == NULL)
        find_id_and_group(plan, profiles);
    if (plan->whole == NO_COLUMN)
        weigh_pair(plan, profiles);
    return true;
}

/* Finds the columns by what they hold, in a plan that has only its grid. False if none has
 * names. It may leave `grid.separator` as NO_SEPARATOR, to ask for a new split by lines alone. */
static bool guess_columns(Plan *plan, Arena *arena)
{
    plan->guessed = true;
    plan->first = title_count(&plan->grid, arena);
    if (has_other_headings(plan, arena)) {
        plan->headings = &plan->grid.rows[plan->first++];
    } else if (is_ragged_list(plan, arena)) {
        plan->grid.separator = NO_SEPARATOR;
        return true;
    } else {
        plan->across |= across_turn_row(&plan->grid, plan->first, arena);
    }
    Profile profiles[SAMPLE_COLUMNS];
    for (int i = 0; i < SAMPLE_COLUMNS; i++) {
        profiles[i] = profile_of(&plan->grid, plan->first, i, arena);
        profiles[i].ruled_out = plan->headings != NULL &&
                                vocabulary_heading(grid_cell(plan->headings, i)) >= HEADING_ID;
    }
    return place_columns(plan, profiles);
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
    } else if (plan->grid.count == 0 || !guess_columns(plan, arena)) {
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
