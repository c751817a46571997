#include "server/import/roster.h"

#include <string.h>

#include "server/import/encoding.h"
#include "server/import/guess.h"
#include "server/import/planner.h"
#include "server/import/preview.h"
#include "server/import/sift.h"
#include "server/import/workbook.h"

static const char *const layout_names[LAYOUT_COUNT] = {"last_first", "first_last", "whole"};

/* LAYOUT_COUNT if there is none of that name. */
static Layout layout_called(const char *name)
{
    Layout layout = 0;
    while (layout < LAYOUT_COUNT && (name == NULL || strcmp(name, layout_names[layout]) != 0))
        layout++;
    return layout;
}

static void offer_layouts(const Previewing *job, Plan *plan, Layout wanted)
{
    RosterPreview *preview = job->preview;
    LayoutChoice *choices = arena_new(job->arena, LAYOUT_COUNT, sizeof *choices);
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        Plan trial = *plan;
        guess_choose(&trial, layout);
        Sieve sieve = sift_start(&trial, 0, ORDER_USUAL, job->arena);
        const char *name = sift_row(&sieve, &plan->grid.rows[plan->first]).name;
        choices[layout] = (LayoutChoice){layout_names[layout], preview_shown(name, job->arena)};
    }
    if (wanted != LAYOUT_COUNT)
        guess_choose(plan, wanted);
    preview->layouts.items = choices;
    preview->layouts.count = LAYOUT_COUNT;
    preview->layout = layout_names[plan->layout];
    preview->undecided = plan->undecided && wanted == LAYOUT_COUNT;
    if (preview->undecided)
        preview_warn(job, PHRASE("roster.warn.undecided", plan->pair[0], plan->pair[1]));
}

/* Puts the request's columns in place of the guess, if the grid has them. */
static bool take_columns(const ReadRoster *request, Plan *plan, Phrase *why)
{
    int width = 0;
    for (size_t i = 0; i < plan->grid.count; i++)
        width = plan->grid.rows[i].count > width ? plan->grid.rows[i].count : width;
    const IntList *columns = &request->columns;
    int64_t id = request->id_column.value, group = request->group_column.value;
    *why = PHRASE("roster.bad_column", width);
    if (id < 0 || id > width || group < 0 || group > width)
        return false;
    bool taken[ROSTER_COLUMNS_MAX + 1] = {0};
    for (size_t i = 0; i < columns->count; i++) {
        if (columns->items[i] < 1 || columns->items[i] > width || taken[columns->items[i]])
            return false;
        taken[plan->names[i] = (int)columns->items[i]] = true;
    }
    if (columns->items != NULL) {
        plan->name_count = (int)columns->count;
        plan->lists = request->lists && columns->count > 0;
        plan->rival = NO_COLUMN;
    }
    if (request->id_column.set || taken[plan->ids[0]])
        memcpy(plan->ids, (int[]){(int)id, NO_COLUMN}, 2 * sizeof(int));
    if (request->group_column.set || taken[plan->group])
        plan->group = (int)group;
    *why = PHRASE("roster.too_many_parts", ROSTER_NAME_PARTS_MAX);
    return plan->lists || plan->name_count <= ROSTER_NAME_PARTS_MAX;
}

static bool follow(const Previewing *job, const ReadRoster *request, Plan *plan, Phrase *why)
{
    *why = PHRASE("roster.empty");
    if (plan->grid.count == 0)
        return false;
    if (plan->pair[0] != NO_COLUMN && request->columns.items == NULL)
        offer_layouts(job, plan, layout_called(request->layout));
    /* With the table, the choice of encodings says so. */
    if (job->preview->assumed && !job->table)
        preview_warn(job, PHRASE("roster.warn.assumed"));
    if (!take_columns(request, plan, why))
        return false;
    if ((plan->lists || plan->running) && request->columns.items == NULL)
        preview_warn(job, PHRASE("roster.warn.lists"));
    if (plan->rival != NO_COLUMN)
        preview_warn(job, PHRASE("roster.warn.rival", plan->rival));
    if (plan->family_only && request->columns.items == NULL)
        preview_warn(job, PHRASE("roster.warn.family_only"));
    NameOrder order = planner_order(plan, job->arena);
    if (request->family_first.set && request->family_first.value != (order == ORDER_FAMILY_FIRST))
        order = request->family_first.value ? ORDER_FAMILY_FIRST : ORDER_USUAL;
    return preview_fill(job, plan, order, why);
}

static bool read_text(const Previewing *job, const ReadRoster *request, Phrase *why)
{
    RosterPreview *preview = job->preview;
    const char *encoding = encoding_of(request->file, request->encoding);
    preview->assumed = encoding == NULL;
    encoding = preview->assumed ? ENCODING_ASSUMED : encoding;
    preview->encoding = preview_shown(encoding, job->arena);
    if (job->table && encoding_of(request->file, NULL) == NULL)
        encoding_offer(request->file, job->arena, preview);
    Plan plan;
    char *text = encoding_read(request->file, encoding, job->arena, why);
    if (text != NULL && planner_for_text(text, job->arena, &plan, why) &&
        follow(job, request, &plan, why))
        return true;
    preview->assumed &= strcmp(why->key, "roster.binary") != 0;
    if (preview->assumed && !job->table)
        phrase_place(why, "roster.failed_assumed", ENCODING_ASSUMED_PAGE);
    return false;
}

static bool read_sheet(const Previewing *job, const ReadRoster *request, const Workbook *book,
                       size_t sheet, Phrase *why)
{
    const char **names = arena_new(job->arena, book->count, sizeof *names);
    for (size_t i = 0; i < book->count; i++)
        names[i] = preview_shown(book->names[i], job->arena);
    preview_start(job);
    job->preview->sheets = (TextList){names, book->count};
    job->preview->sheet = (int64_t)sheet + 1;
    Plan plan;
    planner_for_sheet(&book->grids[sheet], job->arena, &plan);
    return follow(job, request, &plan, why);
}

/* The first with headings for names, or else the first that is not empty. */
static size_t likeliest_sheet(const Workbook *book)
{
    size_t best = 0;
    for (size_t i = 0; i < book->count; i++) {
        Arena scratch = {0};
        Plan plan;
        planner_for_sheet(&book->grids[i], &scratch, &plan);
        arena_free(&scratch);
        if (!plan.guessed && plan.name_count > 0)
            return i;
        best = book->grids[best].count == 0 && book->grids[i].count > 0 ? i : best;
    }
    return best;
}

static bool read_workbook(const Previewing *job, const ReadRoster *request, Phrase *why)
{
    const Workbook *book = workbook_read(request->file, job->arena, why);
    if (book == NULL)
        return false;
    *why = PHRASE("roster.bad_sheet", book->count);
    if (request->sheet < 0 || request->sheet > (int64_t)book->count)
        return false;
    size_t sheet = request->sheet > 0 ? (size_t)request->sheet - 1 : likeliest_sheet(book);
    return read_sheet(job, request, book, sheet, why);
}

bool roster_read(const ReadRoster *request, Language language, Arena *arena, RosterPreview *preview,
                 Phrase *why)
{
    const Previewing job = {arena, language, request->table, preview};
    const char *foreign = encoding_foreign_kind(request->file);
    preview_start(&job);
    if (request->layout != NULL && layout_called(request->layout) == LAYOUT_COUNT)
        *why = PHRASE("roster.bad_layout");
    else if (request->file.count > ROSTER_MAX_BYTES)
        *why = PHRASE("roster.too_big", ROSTER_MAX_MIB);
    else if (foreign != NULL)
        *why = PHRASE(foreign);
    else if ((workbook_is_zip(request->file) ? read_workbook : read_text)(&job, request, why))
        return true;
    /* Other columns, another encoding or another sheet may yet mend it. */
    bool has_choice =
        preview->rows.count > 0 || preview->encodings.count > 0 || preview->sheets.count > 1;
    if (request->table && has_choice)
        preview_warn(&job, *why);
    return request->table && has_choice;
}
