/* A list without headings: its columns are told by what they hold. Where two readings
 * fit and nothing favours one, the plan says so and the teacher chooses. */
#include "server/import/plan.h"

#include <string.h>

#include "server/import/across.h"
#include "server/import/title.h"
#include "server/import/vocabulary.h"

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

bool plan_guess(Plan *plan, Arena *arena)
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
