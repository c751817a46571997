#include "server/import/guess.h"

#include <string.h>

#include "server/import/person.h"
#include "server/import/vocabulary.h"

/* Two cells on a line may be one pupil's given and family names, so a list needs more. */
enum { SAMPLE_ROWS = 64, SAMPLE_COLUMNS = 16, ID_MIN_DIGITS = 4, NAMES_ON_A_LINE_MIN = 3 };

static bool most(int some, int all)
{
    return 2 * some > all;
}

bool guess_is_title(const char *cell, Arena *arena)
{
    const char *text = person_trim(cell, arena);
    return text[0] == '#' || text[0] == '`' || strchr(text, ':') != NULL ||
           person_shape(text).digits > 0 || vocabulary_has(WORD_TITLE, text);
}

static bool is_ruled_line(const GridRow *row)
{
    const char *cell = grid_first_filled(row);
    return strlen(cell) >= 3 && cell[strspn(cell, "-=_*~")] == '\0';
}

/* A title is an opening row that differs from those of the lower half. At least one row is left. */
static size_t count_titles(const Grid *grid, Arena *arena)
{
    int rows = 0, titled = 0, tabular = 0, numbered = 0;
    for (size_t i = grid->count / 2; i < grid->count && rows < SAMPLE_ROWS; i++, rows++) {
        titled += guess_is_title(grid_first_filled(&grid->rows[i]), arena);
        tabular += grid->rows[i].filled > 1 && !grid->rows[i].spaced;
        numbered += person_is_numbered(grid_first_filled(&grid->rows[i]));
    }
    size_t count = 0;
    for (const GridRow *row = grid->rows; count + 1 < grid->count; row++, count++) {
        bool worded = guess_is_title(grid_first_filled(row), arena);
        bool stands_out =
            tabular == rows || (worded && most(tabular, rows)) || is_ruled_line(row) ||
            (numbered == rows && rows > 1 && !person_is_numbered(grid_first_filled(row))) ||
            (count == 0 && is_ruled_line(row + 1));
        if (!(worded && !most(titled, rows)) && !(row->filled == 1 && stands_out))
            break;
    }
    return count;
}

/* How many of a column's sampled cells are of each kind. */
typedef struct {
    int rows, filled, distinct;
    int wordy, lettered, several_words, with_comma, capitals, long_numbers;
} Profile;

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

static bool is_repetitive(const Profile *profile)
{
    return profile->filled > 1 && 3 * profile->distinct <= 2 * profile->filled;
}

/* Headings that do not say which column is the name: a known word, or words above numbers. */
static bool has_other_headings(const Plan *plan, Arena *arena)
{
    const GridRow *row = &plan->grid.rows[plan->first];
    for (int column = 1; column <= row->count && column <= SAMPLE_COLUMNS; column++) {
        const char *cell = grid_cell(row, column);
        Profile below = profile_of(&plan->grid, plan->first + 1, column, arena);
        if (vocabulary_has(WORD_ABOUT_NAMES, cell) ||
            (vocabulary_heading(cell) >= WORD_ID && below.filled > 0 &&
             !vocabulary_is_also_name(cell)) ||
            (row->filled > 1 && person_is_wordy(cell) && below.filled > 1 && below.wordy == 0))
            return true;
    }
    return false;
}

/* Whether commas are followed by spaces, as in "Li, Bo". */
static bool is_prose(const Plan *plan)
{
    int split = 0, spaced = 0;
    for (size_t i = plan->first; i < plan->end; i++) {
        split += plan->grid.rows[i].filled > 1;
        spaced += plan->grid.rows[i].spaced;
    }
    return plan->grid.separator == ',' && most(spaced, split);
}

/* A typed list in which only some names have a comma, or one has a "Jr.", is not a table. */
static bool is_ragged_list(const Plan *plan, Arena *arena)
{
    int rows = 0, single = 0, ragged = 0;
    for (size_t i = plan->first; i < plan->end; i++, rows++) {
        const GridRow *row = &plan->grid.rows[i];
        single += row->width == 1;
        ragged += row->width != plan->grid.rows[plan->first].width ||
                  vocabulary_is(WORD_JUNIOR, grid_cell(row, 2));
    }
    Profile first = profile_of(&plan->grid, plan->first, 1, arena);
    Profile second = profile_of(&plan->grid, plan->first, 2, arena);
    bool has_groups = first.several_words == first.filled && is_repetitive(&second);
    return plan->grid.separator == ',' && ragged > 0 && !has_groups &&
           most(first.wordy, first.rows) && most(second.wordy, second.filled) &&
           (is_prose(plan) || most(single, rows));
}

/* Columns under "Boys" and "Girls", or a single line of "Ana, Bo, Cy". */
static bool find_lists(Plan *plan)
{
    const GridRow *row = &plan->grid.rows[plan->first];
    bool alone = plan->first + 1 == plan->end;
    for (int column = 1; column <= row->count; column++) {
        const char *cell = grid_cell(row, column);
        if (alone ? person_is_wordy(cell) && !vocabulary_is(WORD_JUNIOR, cell)
                  : vocabulary_is(WORD_HALF_CLASS, cell))
            plan->names[plan->name_count++] = column;
    }
    plan->lists = alone ? plan->name_count == row->count && row->count >= NAMES_ON_A_LINE_MIN
                        : plan->name_count > 1;
    if (!plan->lists)
        plan->name_count = 0;
    else if (!alone)
        plan->headings = &plan->grid.rows[plan->first++];
    return plan->lists;
}

/* The first column from `from` on that could be names, and whose values vary if `varied`. */
static int find_names(const Profile *profiles, int from, bool varied)
{
    for (int i = from; i <= SAMPLE_COLUMNS; i++)
        if (most(profiles[i].wordy, profiles[i].rows) && !(varied && is_repetitive(&profiles[i])))
            return i;
    return NO_COLUMN;
}

void guess_choose(Plan *plan, Layout layout)
{
    plan->layout = layout;
    plan->names[0] = plan->pair[layout == LAYOUT_LAST_FIRST];
    plan->names[1] = plan->pair[layout != LAYOUT_LAST_FIRST];
    plan->name_count = layout == LAYOUT_WHOLE ? 1 : 2;
    if (plan->group == NO_COLUMN || plan->group == plan->pair[1])
        plan->group = layout == LAYOUT_WHOLE ? plan->pair[1] : NO_COLUMN;
}

static void weigh_pair(Plan *plan, const Profile *profiles)
{
    const Profile *a = &profiles[plan->pair[0]], *b = &profiles[plan->pair[1]];
    bool whole = most(a->several_words, a->filled);
    bool crowded = find_names(profiles, plan->pair[1] + 1, true) != NO_COLUMN ||
                   (a->several_words == a->filled && b->several_words == b->filled);
    if (whole && is_repetitive(b)) {
        guess_choose(plan, LAYOUT_WHOLE);
    } else if (is_prose(plan) || (a->capitals == a->filled && b->capitals == 0)) {
        guess_choose(plan, LAYOUT_LAST_FIRST);
        plan->undecided = crowded;
    } else {
        guess_choose(plan, whole ? LAYOUT_WHOLE : LAYOUT_FIRST_LAST);
        plan->undecided = crowded || whole || b->capitals < b->filled || a->capitals > 0;
    }
}

static void place_columns(Plan *plan, const Profile *profiles)
{
    int names = find_names(profiles, 1, true);
    /* Words that repeat before single words may be siblings' family name, not a group. */
    if (!most(profiles[names].several_words, profiles[names].filled))
        names = find_names(profiles, 1, false);
    for (int i = 1; i <= SAMPLE_COLUMNS && names == NO_COLUMN; i++) /* such as "Pupil 7" */
        if (profiles[i].lettered > 0 && 2 * profiles[i].lettered >= profiles[i].rows)
            names = i;
    if (names == NO_COLUMN)
        return;
    bool whole = most(profiles[names].with_comma, profiles[names].filled);
    int next = whole ? NO_COLUMN : find_names(profiles, names + 1, false);
    /* Short numbers may be marks, so only long ones are taken for ids. */
    for (int i = SAMPLE_COLUMNS; i >= 1 && plan->headings == NULL; i--) {
        const Profile *profile = &profiles[i];
        if (i == names || i == next)
            continue;
        if (profile->long_numbers == profile->rows && profile->distinct == profile->rows)
            plan->ids[0] = i;
        else if (most(profile->lettered, profile->rows) && is_repetitive(profile))
            plan->group = i;
    }
    plan->names[plan->name_count++] = names;
    if (next != NO_COLUMN) {
        plan->pair[0] = names;
        plan->pair[1] = next;
        weigh_pair(plan, profiles);
    }
}

bool guess_plan(Plan *plan, Arena *arena)
{
    plan->guessed = true;
    plan->first = count_titles(&plan->grid, arena);
    if (find_lists(plan))
        return true;
    if (has_other_headings(plan, arena))
        plan->headings = &plan->grid.rows[plan->first++];
    else if (is_ragged_list(plan, arena))
        return false;
    Profile profiles[SAMPLE_COLUMNS + 1] = {0};
    for (int i = 1; i <= SAMPLE_COLUMNS; i++)
        if (plan->headings == NULL || vocabulary_heading(grid_cell(plan->headings, i)) < WORD_ID)
            profiles[i] = profile_of(&plan->grid, plan->first, i, arena);
    place_columns(plan, profiles);
    return true;
}
