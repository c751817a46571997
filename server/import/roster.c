/* Follows the plan row by row, and tells the teacher what was done. */
#include "server/import/roster.h"

#include <string.h>

#include "common/text/name.h"
#include "common/text/say.h"
#include "server/import/encoding.h"
#include "server/import/sift.h"
#include "server/import/vocabulary.h"

enum { NOTES_MAX = 24 };

static const char *const layout_names[LAYOUT_COUNT] = {"last_first", "first_last", "whole"};

typedef struct {
    Arena *arena;
    Language language;
    PlainText plain;
    Plan plan;

    RosterPreview *preview;
    PupilRow *pupils;
    const char **keys; /* name_key of each */
    SkippedRow *skipped;
    const char **detected, **warnings;
} Reader;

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
    if (reader->preview->skipped.count == ROSTER_SKIPPED_MAX) {
        reader->preview->more_skipped++;
        return;
    }
    reader->skipped[reader->preview->skipped.count++] = (SkippedRow){
        row->line, sift_shown(*name != '\0' ? name : grid_first_filled(row), reader->arena),
        say(reader->arena, reader->language, reason)};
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

static bool read_row(Reader *reader, Sieve *sieve, const GridRow *row, Phrase *why)
{
    const Plan *plan = &reader->plan;
    Sifted sifted = sift_row(sieve, row);
    if (sifted.skip.key != NULL) {
        skip(reader, row, sifted.name, sifted.skip);
        return true;
    }
    bool full = reader->preview->pupils.count == ROSTER_PUPILS_MAX;
    *why = full ? PHRASE("roster.too_many", ROSTER_PUPILS_MAX) : sifted.refusal;
    if (why->key != NULL)
        return false;
    PupilRow pupil = {.name = sifted.name, .school_id = detail_of(reader, row, plan->id)};
    if (!vocabulary_is_no_group(grid_cell(row, plan->group)))
        pupil.group = detail_of(reader, row, plan->group);
    char *key = name_key(pupil.name);
    if (is_new(reader, row, &pupil, key)) {
        if (sifted.doubt.key != NULL)
            warn(reader, sifted.doubt);
        reader->keys[reader->preview->pupils.count] = arena_copy_text(reader->arena, key);
        reader->pupils[reader->preview->pupils.count++] = pupil;
    } else {
        skip(reader, row, pupil.name, PHRASE("roster.skip.twice"));
    }
    free(key);
    return true;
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
                         sift_shown(grid_cell(plan->headings, column), reader->arena)))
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
        const char *name = sift_name(&trial, &plan->grid.rows[plan->first], &unsure, reader->arena);
        choices[layout] =
            (LayoutChoice){layout_names[layout], sift_shown(name ? name : "", reader->arena)};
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

/* Polish or Turkish headings show that a file which is not Unicode is not Windows-1252 either. */
static bool fits_code_page(const Reader *reader, Phrase *why)
{
    const Plan *plan = &reader->plan;
    const GridRow *top = plan->headings != NULL ? plan->headings : &plan->grid.rows[plan->first];
    for (int i = 0; i < top->count && reader->plain.assumed; i++) {
        if (vocabulary_needs_other_code_page(top->cells[i])) {
            *why = PHRASE("roster.encoding", top->line);
            return false;
        }
    }
    return true;
}

bool roster_read(const ReadRoster *request, Language language, Arena *arena, RosterPreview *preview,
                 Phrase *why)
{
    Reader reader = {.arena = arena, .language = language, .preview = preview};
    const Plan *plan = &reader.plan;
    if (!is_acceptable(request, why) || !encoding_read(request->file, arena, &reader.plain, why) ||
        !plan_make(reader.plain.text, arena, &reader.plan, why) || !fits_code_page(&reader, why))
        return false;
    reader.pupils = arena_new(arena, plan->grid.count, sizeof *reader.pupils);
    reader.keys = arena_new(arena, plan->grid.count, sizeof *reader.keys);
    reader.skipped = arena_new(arena, ROSTER_SKIPPED_MAX, sizeof *reader.skipped);
    reader.detected = arena_new(arena, NOTES_MAX, sizeof *reader.detected);
    reader.warnings = arena_new(arena, NOTES_MAX, sizeof *reader.warnings);
    *preview = (RosterPreview){.pupils.items = reader.pupils,
                               .skipped.items = reader.skipped,
                               .detected.items = reader.detected,
                               .warnings.items = reader.warnings};
    if (plan->pair[0] != NO_COLUMN)
        offer_layouts(&reader, request->layout);
    Sieve sieve = sift_start(plan, reader.plain.assumed, arena);
    describe(&reader);
    skip_titles(&reader);
    size_t titles = preview->skipped.count;
    for (size_t i = plan->first; i < plan->end; i++)
        if (!read_row(&reader, &sieve, &plan->grid.rows[i], why))
            return false;
    for (size_t i = plan->end; i < plan->grid.count; i++)
        skip(&reader, &plan->grid.rows[i], "", PHRASE("roster.skip.other_table"));
    if (preview->pupils.count > 0)
        return true;
    *why = PHRASE("roster.empty");
    if (preview->skipped.count > titles)
        *why = PHRASE("roster.all_skipped", reader.skipped[titles].line,
                      reader.skipped[titles].reason);
    return false;
}
