/* Follows the plan row by row, and tells the teacher what was done. */
#include "server/store/roster/roster.h"

#include <string.h>

#include "common/name.h"
#include "common/text.h"
#include "server/store/roster/encoding.h"
#include "server/store/roster/plan.h"
#include "server/store/roster/vocabulary.h"
#include "server/store/say.h"

enum { NOTES_MAX = 24, SHOWN_SIZE = 120 };

static const char *const layout_names[LAYOUT_COUNT] = {"last_first", "first_last", "whole"};

typedef struct {
    Arena *arena;
    Language language;
    PlainText plain;
    Plan plan;
    bool digits_usual; /* as in "Pupil 7" */

    RosterPreview *preview;
    PupilRow *pupils;
    const char **keys; /* name_key of each */
    SkippedRow *skipped;
    const char **detected, **warnings;
} Reader;

static const char *shown(const Reader *reader, const char *text)
{
    char clean[SHOWN_SIZE];
    text_clean(text, clean, sizeof clean);
    return arena_copy_text(reader->arena, clean);
}

static void note(Reader *reader, Phrase phrase)
{
    reader->detected[reader->preview->detected.count++] =
        say(reader->arena, reader->language, phrase);
}

static void warn(Reader *reader, Phrase phrase)
{
    size_t *count = &reader->preview->warnings.count;
    if (*count < NOTES_MAX)
        reader->warnings[*count] =
            say(reader->arena, reader->language,
                *count + 1 < NOTES_MAX ? phrase : PHRASE("roster.warn.more"));
    *count += *count < NOTES_MAX;
}

static void skip(Reader *reader, const GridRow *row, const char *name, Phrase reason)
{
    if (reader->preview->skipped.count == ROSTER_MAX_SKIPPED) {
        reader->preview->more_skipped++;
        return;
    }
    reader->skipped[reader->preview->skipped.count++] =
        (SkippedRow){row->line, shown(reader, *name != '\0' ? name : grid_first_filled(row)),
                     say(reader->arena, reader->language, reason)};
}

/* NULL if the cell holds more than a name. */
static const char *name_of(const Plan *plan, const GridRow *row, bool *unsure, Arena *arena)
{
    if (plan->whole != NO_COLUMN) {
        const char *cell = person_trim(grid_cell(row, plan->whole), arena);
        return strlen(cell) > NAME_CELL_MAX_BYTES
                   ? cell
                   : person_from_whole(cell, plan->order, unsure, arena);
    }
    const char *family = person_trim(grid_cell(row, plan->family), arena);
    family = person_join(grid_cell(row, plan->particle), family, arena);
    family = person_join(family, grid_cell(row, plan->second_family), arena);
    return person_join(person_trim(grid_cell(row, plan->given), arena), family, arena);
}

static bool lacks_half(const Plan *plan, const GridRow *row)
{
    return plan->given != NO_COLUMN && plan->family != NO_COLUMN &&
           (*grid_cell(row, plan->given) == '\0' || *grid_cell(row, plan->family) == '\0');
}

static bool repeats_headings(const Plan *plan, const GridRow *row)
{
    const int columns[] = {plan->whole, plan->given, plan->family};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        const char *cell = grid_cell(row, columns[i]);
        if (columns[i] != NO_COLUMN &&
            (!heading_holds_names(vocabulary_heading(cell)) || vocabulary_is_also_name(cell)))
            return false;
    }
    return true;
}

/* Gradebooks put rows such as "Date" and "Points" between the headings and the pupils. */
static bool is_subheading(const Reader *reader, const GridRow *row)
{
    const Plan *plan = &reader->plan;
    if (reader->preview->pupils.count > 0 || !lacks_half(plan, row) || row->count < 3 ||
        *grid_cell(row, plan->id) != '\0' || *grid_cell(row, plan->group) != '\0')
        return false;
    for (int i = 0; i < row->count; i++)
        if (person_shape(row->cells[i]).address)
            return false;
    return row->filled < row->count - 1;
}

/* A total, a footer or a ruled line. */
static bool is_remark(const Reader *reader, const GridRow *row, const char *name)
{
    const Plan *plan = &reader->plan;
    Shape shape = person_shape(name);
    if (name[strspn(name, "0123456789 .,/:%+-_*#()")] == '\0' ||
        name[strspn(name, "=~?!|+- ")] == '\0')
        return true;
    if (name[0] == '#' || name[0] == '`' || strchr(name, ':') != NULL || vocabulary_is_label(name))
        return true;
    bool lone = lacks_half(plan, row) ||
                (plan->headings != NULL && plan->headings->filled > 1 && row->filled == 1);
    if (shape.digits > 0 && !reader->digits_usual)
        return lone || shape.digits > 2 || shape.words > 3 || vocabulary_has_title_word(name);
    return lone && vocabulary_has_title_word(name);
}

/* Why the row is no pupil, or a phrase without a key. Leaves the clean name in `clean`. */
static Phrase reason_to_skip(const Reader *reader, const GridRow *row, const char *name,
                             char clean[NAME_SIZE])
{
    const Plan *plan = &reader->plan;
    const char *role = grid_cell(row, plan->role), *status = grid_cell(row, plan->status);
    NameStatus cleaned = name_clean(name, clean);
    if (cleaned == NAME_EMPTY)
        return PHRASE("roster.skip.no_name");
    if (repeats_headings(plan, row))
        return PHRASE("roster.skip.headings");
    if (vocabulary_is_adult(role))
        return PHRASE("roster.skip.role", shown(reader, role));
    if (vocabulary_has_left(status))
        return PHRASE("roster.skip.status", shown(reader, status));
    if (person_shape(name).address)
        return PHRASE("roster.skip.address");
    if (is_remark(reader, row, name) || is_subheading(reader, row))
        return PHRASE("roster.skip.remark");
    return cleaned == NAME_OK ? (Phrase){0} : PHRASE("roster.skip.too_long", NAME_MAX_CHARACTERS);
}

/* An id or a group, cleaned like a name; NULL if there is none. */
static const char *detail_of(Reader *reader, const GridRow *row, int column)
{
    char clean[NAME_SIZE];
    NameStatus status = name_clean(grid_cell(row, column), clean);
    if (status == NAME_TOO_LONG)
        warn(reader, PHRASE("roster.warn.long_detail", row->line, column + 1));
    return status == NAME_OK ? arena_copy_text(reader->arena, clean) : NULL;
}

/* False if the same pupil is already there. An id that two pupils share identifies neither. */
static bool is_new(Reader *reader, const GridRow *row, PupilRow *pupil, const char *key)
{
    bool namesake = false;
    for (size_t i = 0; i < reader->preview->pupils.count; i++) {
        const char *id = reader->pupils[i].school_id;
        bool same_name = strcmp(reader->keys[i], key) == 0;
        namesake |= same_name;
        if (id == NULL || pupil->school_id == NULL || strcmp(id, pupil->school_id) != 0)
            continue;
        if (same_name)
            return false;
        warn(reader, PHRASE("roster.warn.same_id", row->line, id));
        reader->plan.id = NO_COLUMN;
        pupil->school_id = NULL;
        for (size_t j = 0; j < reader->preview->pupils.count; j++)
            reader->pupils[j].school_id = NULL;
    }
    if (namesake)
        warn(reader, PHRASE("roster.warn.same_name", row->line, pupil->name));
    return true;
}

static bool overflows(const Plan *plan, const GridRow *row)
{
    return plan->headings != NULL && plan->grid.separator == ',' &&
           row->count > plan->headings->width;
}

static void warn_about(Reader *reader, const GridRow *row, const char *name, bool unsure)
{
    if (unsure)
        warn(reader, PHRASE("roster.warn.order", row->line, name));
    else if (lacks_half(&reader->plan, row))
        warn(reader, PHRASE("roster.warn.half", row->line, name));
    else if (strchr(name, '?') != NULL || strstr(name, "\xEF\xBF\xBD") != NULL ||
             (strstr(name, "Ã") != NULL && encoding_is_garbled(name)))
        warn(reader, PHRASE("roster.warn.garbled", row->line, name));
    else if (overflows(&reader->plan, row) || strpbrk(name, "<>&=|") != NULL ||
             (person_shape(name).digits > 0 && !reader->digits_usual))
        warn(reader, PHRASE("roster.warn.odd", row->line, name));
}

/* A fault that spoils the whole list, or a phrase without a key. */
static Phrase reason_to_refuse(const Reader *reader, const GridRow *row, const char *name)
{
    const Plan *plan = &reader->plan;
    if (reader->plain.assumed && encoding_is_garbled(name))
        return PHRASE("roster.encoding", row->line);
    /* An unquoted "Li, Bo" has pushed the rest of its row along. */
    if (overflows(plan, row) && plan->whole != NO_COLUMN &&
        person_is_wordy(grid_cell(row, plan->whole + 1)) && person_shape(name).words == 1)
        return PHRASE("roster.extra_cells", row->line);
    if (reader->preview->pupils.count == ROSTER_MAX_PUPILS)
        return PHRASE("roster.too_many", ROSTER_MAX_PUPILS);
    return (Phrase){0};
}

static bool read_row(Reader *reader, const GridRow *row, Phrase *why)
{
    const Plan *plan = &reader->plan;
    bool unsure = false;
    char clean[NAME_SIZE] = "";
    const char *name = name_of(plan, row, &unsure, reader->arena);
    Phrase reason =
        name != NULL ? reason_to_skip(reader, row, name, clean) : PHRASE("roster.skip.crowded");
    if (reason.key != NULL) {
        skip(reader, row, name != NULL ? name : grid_cell(row, plan->whole), reason);
        return true;
    }
    *why = reason_to_refuse(reader, row, clean);
    if (why->key != NULL)
        return false;
    PupilRow pupil = {.name = arena_copy_text(reader->arena, clean),
                      .school_id = detail_of(reader, row, plan->id),
                      .group = detail_of(reader, row, plan->group)};
    char *key = name_key(clean);
    if (is_new(reader, row, &pupil, key)) {
        warn_about(reader, row, clean, unsure);
        reader->keys[reader->preview->pupils.count] = arena_copy_text(reader->arena, key);
        reader->pupils[reader->preview->pupils.count++] = pupil;
    } else {
        skip(reader, row, clean, PHRASE("roster.skip.twice"));
    }
    free(key);
    return true;
}

static bool are_digits_usual(const Plan *plan, Arena *arena)
{
    size_t with_digits = 0;
    for (size_t i = plan->first; i < plan->grid.count; i++) {
        bool unsure;
        const char *name = name_of(plan, &plan->grid.rows[i], &unsure, arena);
        with_digits += name != NULL && person_shape(name).digits > 0;
    }
    return 2 * with_digits > plan->grid.count - plan->first;
}

static void skip_titles(Reader *reader)
{
    const Plan *plan = &reader->plan;
    for (const GridRow *row = plan->grid.rows; row < plan->grid.rows + plan->first; row++) {
        char title[NAME_SIZE];
        if (row == plan->headings) {
            if (plan->guessed)
                skip(reader, row, "", PHRASE("roster.skip.headings"));
            continue;
        }
        skip(reader, row, "", PHRASE(plan->guessed ? "roster.skip.title" : "roster.skip.above"));
        if (reader->preview->title == NULL && row->filled == 1 &&
            name_clean(grid_first_filled(row), title) == NAME_OK)
            reader->preview->title = arena_copy_text(reader->arena, title);
    }
}

static void note_column(Reader *reader, const char *key, int column)
{
    const Plan *plan = &reader->plan;
    if (column == NO_COLUMN || (plan->headings == NULL && plan->grid.separator == NO_SEPARATOR))
        return;
    const char *place =
        plan->headings != NULL
            ? say(reader->arena, reader->language,
                  PHRASE("roster.column_named", column + 1,
                         shown(reader, grid_cell(plan->headings, column))))
            : say(reader->arena, reader->language, PHRASE("roster.column", column + 1));
    note(reader, PHRASE(key, place));
}

static void describe(Reader *reader)
{
    const Plan *plan = &reader->plan;
    note(reader, PHRASE(reader->plain.assumed ? "roster.found.assumed" : "roster.found.encoding",
                        reader->plain.encoding));
    note_column(reader, "roster.found.whole", plan->whole);
    note_column(reader, "roster.found.given", plan->given);
    note_column(reader, "roster.found.family", plan->family);
    note_column(reader, "roster.found.id", plan->id);
    note_column(reader, "roster.found.group", plan->group);
    if (plan->order == ORDER_FAMILY_FIRST)
        note(reader, PHRASE("roster.found.turned"));
    if (plan->undecided)
        warn(reader, PHRASE("roster.warn.undecided", plan->pair[0] + 1, plan->pair[1] + 1));
    if (plan->across)
        warn(reader, PHRASE("roster.warn.across"));
    if (plan->rival != NO_COLUMN)
        warn(reader, PHRASE("roster.warn.rival", plan->rival + 1));
    if (plan->whole == NO_COLUMN && (plan->given == NO_COLUMN) != (plan->family == NO_COLUMN))
        warn(reader, PHRASE("roster.warn.one_half"));
}

static void offer_layouts(Reader *reader, const char *wanted)
{
    Plan *plan = &reader->plan;
    LayoutChoice *choices = arena_new(reader->arena, LAYOUT_COUNT, sizeof *choices);
    Plan chosen = *plan;
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        Plan trial = *plan;
        bool unsure;
        plan_choose(&trial, layout);
        trial.undecided = false;
        const char *name = name_of(&trial, &plan->grid.rows[plan->first], &unsure, reader->arena);
        choices[layout] = (LayoutChoice){layout_names[layout], shown(reader, name ? name : "")};
        if (wanted != NULL && strcmp(wanted, layout_names[layout]) == 0)
            chosen = trial;
    }
    *plan = chosen;
    reader->preview->layouts.items = choices;
    reader->preview->layouts.count = LAYOUT_COUNT;
    reader->preview->layout = layout_names[plan->layout];
    reader->preview->undecided = plan->undecided;
}

static bool is_acceptable(const ReadRoster *request, Phrase *why)
{
    bool known = request->layout == NULL;
    for (size_t i = 0; i < LAYOUT_COUNT && !known; i++)
        known = strcmp(request->layout, layout_names[i]) == 0;
    *why = known ? PHRASE("roster.too_big", ROSTER_MAX_MIB) : PHRASE("roster.bad_layout");
    return known && request->file.count <= ROSTER_MAX_BYTES;
}

bool roster_read(const ReadRoster *request, Language language, Arena *arena, RosterPreview *preview,
                 Phrase *why)
{
    Reader reader = {.arena = arena, .language = language, .preview = preview};
    const Plan *plan = &reader.plan;
    if (!is_acceptable(request, why) || !encoding_read(request->file, arena, &reader.plain, why) ||
        !plan_make(reader.plain.text, arena, &reader.plan, why))
        return false;
    reader.pupils = arena_new(arena, plan->grid.count, sizeof *reader.pupils);
    reader.keys = arena_new(arena, plan->grid.count, sizeof *reader.keys);
    reader.skipped = arena_new(arena, ROSTER_MAX_SKIPPED, sizeof *reader.skipped);
    reader.detected = arena_new(arena, NOTES_MAX, sizeof *reader.detected);
    reader.warnings = arena_new(arena, NOTES_MAX, sizeof *reader.warnings);
    *preview = (RosterPreview){.pupils.items = reader.pupils,
                               .skipped.items = reader.skipped,
                               .detected.items = reader.detected,
                               .warnings.items = reader.warnings};
    if (plan->pair[0] != NO_COLUMN)
        offer_layouts(&reader, request->layout);
    reader.digits_usual = are_digits_usual(plan, arena);
    describe(&reader);
    skip_titles(&reader);
    size_t titles = preview->skipped.count;
    for (size_t i = plan->first; i < plan->grid.count; i++)
        if (!read_row(&reader, &plan->grid.rows[i], why))
            return false;
    if (preview->pupils.count > 0)
        return true;
    *why = PHRASE("roster.empty");
    if (preview->skipped.count > titles)
        *why = PHRASE("roster.all_skipped", reader.skipped[titles].line,
                      reader.skipped[titles].reason);
    return false;
}
