#include "server/import/preview.h"

#include <string.h>

#include "common/text/name.h"
#include "common/text/say.h"
#include "common/text/text.h"
#include "server/import/sift.h"
#include "server/import/vocabulary.h"

enum { NOTES_MAX = 24, SHOWN_SIZE = 96 };

/* One pass over the rows, with one column for the id. */
typedef struct {
    const Previewing *job;
    const Plan *plan;
    int id, group;
    PupilRow *pupils;
    const char **keys; /* name_key of each */
    SkippedRow *skipped;
    ListRow *rows;
    Phrase stop;  /* why the pass was given up */
    Phrase first; /* why the first row below the titles is no pupil */
} Pass;

const char *preview_shown(const char *text, Arena *arena)
{
    char clean[SHOWN_SIZE];
    return text_clean(text, clean, sizeof clean) > 0 ? arena_copy_text(arena, clean) : "";
}

void preview_start(const Previewing *job)
{
    *job->preview =
        (RosterPreview){.detected.items = arena_new(job->arena, NOTES_MAX, sizeof(char *)),
                        .warnings.items = arena_new(job->arena, NOTES_MAX, sizeof(char *))};
}

static void add_note(const Previewing *job, TextList *notes, Phrase phrase)
{
    if (notes->count + 1 == NOTES_MAX)
        phrase = PHRASE("roster.warn.more");
    if (notes->count < NOTES_MAX)
        ((const char **)notes->items)[notes->count++] = say(job->arena, job->language, phrase);
}

void preview_warn(const Previewing *job, Phrase phrase)
{
    add_note(job, &job->preview->warnings, phrase);
}

/* The row's cells, or just one of them in its place. */
static TextList shown_cells(const GridRow *row, int only, Arena *arena)
{
    int count = only != NO_COLUMN ? only : row->count;
    const char **cells = arena_new(arena, (size_t)count, sizeof *cells);
    for (int i = 1; i <= count; i++)
        cells[i - 1] =
            only == NO_COLUMN || only == i ? preview_shown(grid_cell(row, i), arena) : "";
    return (TextList){cells, (size_t)count};
}

/* An id or a group, cleaned like a name; NULL if there is none. */
static const char *detail_of(const Pass *pass, const GridRow *row, int column, bool warns)
{
    char clean[NAME_SIZE];
    NameStatus status = name_clean(grid_cell(row, column), clean);
    if (status == NAME_TOO_LONG && warns)
        preview_warn(pass->job, PHRASE("roster.warn.long_detail", row->line, column));
    return status == NAME_OK ? arena_copy_text(pass->job->arena, clean) : NULL;
}

/* False if the same pupil is already there. An id that two pupils share stops the pass. */
static bool add_pupil(Pass *pass, const GridRow *row, PupilRow pupil)
{
    size_t *count = &pass->job->preview->pupils.count;
    char *own_key = name_key(pupil.name);
    const char *key = arena_copy_text(pass->job->arena, own_key);
    free(own_key);
    bool namesake = false;
    for (size_t i = 0; i < *count; i++) {
        const char *id = pass->pupils[i].school_id;
        bool same_name = strcmp(pass->keys[i], key) == 0;
        namesake |= same_name;
        if (id != NULL && pupil.school_id != NULL && strcmp(id, pupil.school_id) == 0) {
            if (!same_name)
                pass->stop = PHRASE("roster.warn.same_id", row->line, id);
            return false;
        }
    }
    if (*count == ROSTER_PUPILS_MAX) {
        pass->stop = PHRASE("roster.too_many", ROSTER_PUPILS_MAX);
        return false;
    }
    if (namesake)
        preview_warn(pass->job, PHRASE("roster.warn.same_name", row->line, pupil.name));
    pass->keys[*count] = key;
    pass->pupils[(*count)++] = pupil;
    return true;
}

/* Returns the reason in words, or NULL if the row is not listed. */
static const char *add_skipped(Pass *pass, const GridRow *row, const Sifted *sifted)
{
    const Previewing *job = pass->job;
    RosterPreview *preview = job->preview;
    bool above = row < pass->plan->grid.rows + pass->plan->first;
    char title[NAME_SIZE];
    if (above && row != pass->plan->headings && preview->title == NULL && row->filled == 1 &&
        name_clean(grid_first_filled(row), title) == NAME_OK)
        preview->title = arena_copy_text(job->arena, title);
    if (preview->skipped.count == ROSTER_SKIPPED_MAX) {
        preview->more_skipped++;
        return NULL;
    }
    const char *reason = say(job->arena, job->language, sifted->skip);
    const char *text = above || *sifted->name == '\0' ? grid_first_filled(row) : sifted->name;
    pass->skipped[preview->skipped.count++] =
        (SkippedRow){row->line, preview_shown(text, job->arena), reason};
    if (!above && pass->first.key == NULL)
        pass->first = PHRASE("roster.all_skipped", row->line, reason);
    return reason;
}

static void read_row(Pass *pass, Sieve *sieve, const GridRow *row, int only)
{
    const Previewing *job = pass->job;
    Sifted sifted = sift_row(sieve, row);
    bool kept = sifted.skip.key == NULL;
    PupilRow pupil = {.name = sifted.name, .school_id = detail_of(pass, row, pass->id, kept)};
    if (!vocabulary_is(WORD_NO_GROUP, grid_cell(row, pass->group)))
        pupil.group = detail_of(pass, row, pass->group, kept);
    if (kept && !(kept = add_pupil(pass, row, pupil)))
        sifted.skip = PHRASE("roster.skip.twice");
    if (kept && sifted.doubt.key != NULL)
        preview_warn(job, sifted.doubt);
    const char *reason = kept ? NULL : add_skipped(pass, row, &sifted);
    if (!job->table || (!kept && reason == NULL))
        return;
    char name[2 * NAME_SIZE]; /* one that is too long is there to be shortened */
    text_clean(sifted.name, name, sizeof name);
    pass->rows[job->preview->rows.count++] = (ListRow){row->line,
                                                       shown_cells(row, only, job->arena),
                                                       arena_copy_text(job->arena, name),
                                                       pupil.school_id,
                                                       pupil.group,
                                                       reason};
}

static void read_rows(Pass *pass, NameOrder order)
{
    const Plan *plan = pass->plan;
    size_t seen = 0;
    for (int list = 0; list < (plan->lists ? plan->name_count : 1) && !pass->stop.key; list++) {
        Sieve sieve = sift_start(plan, list, order, pass->job->arena);
        for (size_t i = 0; i < plan->grid.count && pass->stop.key == NULL; i++) {
            const GridRow *row = &plan->grid.rows[i];
            bool shared = i < plan->first || i >= plan->end; /* by all the lists */
            int only = plan->lists && !shared ? plan->names[list] : NO_COLUMN;
            if ((row == plan->headings && !plan->guessed) || (shared && list > 0) ||
                (only != NO_COLUMN && *grid_cell(row, only) == '\0'))
                continue;
            if (++seen > ROSTER_ROWS_MAX)
                pass->stop = PHRASE("roster.too_many_rows", ROSTER_ROWS_MAX);
            read_row(pass, &sieve, row, only);
        }
    }
}

static void note_column(const Pass *pass, const char *key, int column)
{
    const Previewing *job = pass->job;
    const GridRow *headings = pass->plan->headings;
    const char *heading = headings ? preview_shown(grid_cell(headings, column), job->arena) : "";
    Phrase place =
        PHRASE(*heading != '\0' ? "roster.column_named" : "roster.column", column, heading);
    if (column != NO_COLUMN)
        add_note(job, &job->preview->detected, PHRASE(key, say(job->arena, job->language, place)));
}

static void describe(const Pass *pass, NameOrder order)
{
    const Previewing *job = pass->job;
    const Plan *plan = pass->plan;
    RosterPreview *preview = job->preview;
    bool whole = plan->lists || plan->name_count == 1;
    if (preview->encoding != NULL)
        add_note(job, &preview->detected, PHRASE("roster.found.encoding", preview->encoding));
    int64_t *columns = arena_new(job->arena, (size_t)plan->name_count, sizeof *columns);
    for (int i = 0; i < plan->name_count; i++) {
        columns[i] = plan->names[i];
        note_column(pass,
                    whole    ? "roster.found.whole"
                    : i == 0 ? "roster.found.given"
                             : "roster.found.family",
                    plan->names[i]);
    }
    note_column(pass, "roster.found.id", pass->id);
    note_column(pass, "roster.found.group", pass->group);
    preview->id_column = pass->id;
    preview->group_column = pass->group;
    preview->columns = (IntList){columns, (size_t)plan->name_count};
    preview->lists = plan->lists;
    preview->family_first = whole && order == ORDER_FAMILY_FIRST;
    if (preview->family_first)
        add_note(job, &preview->detected, PHRASE("roster.found.turned"));
    if (job->table && plan->headings != NULL && !plan->guessed)
        preview->headings = shown_cells(plan->headings, NO_COLUMN, job->arena);
}

bool preview_fill(const Previewing *job, const Plan *plan, NameOrder order, Phrase *why)
{
    RosterPreview *preview = job->preview;
    size_t listed = job->table ? ROSTER_PUPILS_MAX + ROSTER_SKIPPED_MAX : 0;
    Pass fresh = {job,
                  plan,
                  .group = plan->lists ? NO_COLUMN : plan->group,
                  .pupils = arena_new(job->arena, ROSTER_PUPILS_MAX, sizeof(PupilRow)),
                  .keys = arena_new(job->arena, ROSTER_PUPILS_MAX, sizeof(char *)),
                  .skipped = arena_new(job->arena, ROSTER_SKIPPED_MAX, sizeof(SkippedRow)),
                  .rows = job->table ? arena_new(job->arena, listed, sizeof(ListRow)) : NULL};
    preview->pupils.items = fresh.pupils;
    preview->skipped.items = fresh.skipped;
    preview->rows.items = fresh.rows;

    /* A column whose values repeat is never the id: the next is tried, and in the end none. */
    const RosterPreview empty = *preview;
    Pass pass = fresh;
    for (int i = 0; i == 0 || (pass.stop.key != NULL && pass.id != NO_COLUMN); i++) {
        Phrase repeated = pass.stop;
        *preview = empty;
        pass = fresh;
        pass.id = plan->lists ? NO_COLUMN : plan->ids[i];
        if (repeated.key != NULL && pass.id == NO_COLUMN)
            preview_warn(job, repeated);
        read_rows(&pass, order);
    }
    if (pass.stop.key != NULL) {
        *preview = empty;
        *why = pass.stop;
        return false;
    }
    describe(&pass, order);
    *why = pass.first.key == NULL  ? PHRASE("roster.empty")
           : plan->name_count == 0 ? PHRASE("roster.no_names")
                                   : pass.first;
    return preview->pupils.count > 0;
}
