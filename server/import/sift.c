#include "server/import/sift.h"

#include <string.h>

#include "common/text/name.h"
#include "common/text/text.h"
#include "server/import/vocabulary.h"

/* NULL if the cell holds more than a name. */
static const char *name_of(const Sieve *sieve, const GridRow *row, bool *unsure)
{
    const char *name = "";
    for (int i = sieve->count; i-- > 0;)
        name = person_join(person_trim(grid_cell(row, sieve->columns[i]), sieve->arena), name,
                           sieve->arena);
    return sieve->count == 1 ? person_from_whole(name, sieve->order, unsure, sieve->arena) : name;
}

Sieve sift_start(const Plan *plan, int list, NameOrder order, Arena *arena)
{
    Sieve sieve = {plan, plan->names + list, plan->lists ? 1 : plan->name_count, order,
                   .arena = arena};
    size_t rows = 0, with_digits = 0, with_title_words = 0;
    for (const GridRow *row = plan->grid.rows + plan->first; row < plan->grid.rows + plan->end;
         row++) {
        bool filled = *grid_cell(row, sieve.columns[0]) != '\0';
        const char *name = filled ? name_of(&sieve, row, &(bool){0}) : NULL;
        rows += filled;
        with_digits += name != NULL && person_shape(name).digits > 0;
        with_title_words += name != NULL && vocabulary_has(WORD_TITLE, name);
    }
    sieve.digits_usual = 2 * with_digits > rows;
    sieve.title_words_usual = 2 * with_title_words > rows;
    return sieve;
}

static bool lacks_half(const Sieve *sieve, const GridRow *row)
{
    int filled = 0;
    for (int i = 0; i < sieve->count; i++)
        filled += *grid_cell(row, sieve->columns[i]) != '\0';
    return sieve->count > 1 && filled < 2;
}

static bool repeats_headings(const Sieve *sieve, const GridRow *row)
{
    const GridRow *headings = sieve->plan->headings;
    for (int i = 0; i < sieve->count; i++) {
        const char *cell = person_trim(grid_cell(row, sieve->columns[i]), sieve->arena);
        bool as_above =
            headings != NULL && strcmp(cell, grid_cell(headings, sieve->columns[i])) == 0;
        if (!(as_above && !sieve->plan->guessed) &&
            (!heading_holds_names(vocabulary_heading(cell)) || vocabulary_is_also_name(cell)))
            return false;
    }
    return true;
}

/* Gradebooks put rows such as "Date" and "Points" between the headings and the pupils. */
static bool is_subheading(const Sieve *sieve, const GridRow *row)
{
    const Plan *plan = sieve->plan;
    if (sieve->found_pupil || !lacks_half(sieve, row) || *grid_cell(row, plan->ids[0]) != '\0' ||
        *grid_cell(row, plan->group) != '\0')
        return false;
    for (int i = 0; i < row->count; i++)
        if (person_shape(row->cells[i]).address)
            return false;
    return row->filled < row->count - 1;
}

/* A total, a footer, a ruled line or a test account. */
static bool is_remark(const Sieve *sieve, const GridRow *row, const char *name)
{
    const GridRow *headings = sieve->plan->headings;
    Shape shape = person_shape(name);
    if (name[strspn(name, "0123456789 .,/:%+-_*#()")] == '\0' ||
        name[strspn(name, "=~?!|+- ")] == '\0' || name[0] == '#' || name[0] == '`' ||
        strchr(name, ':') != NULL || strstr(name, "_PreviewUser") != NULL ||
        vocabulary_is(WORD_LABEL, name) || vocabulary_is(WORD_HALF_CLASS, name))
        return true;
    bool lone =
        lacks_half(sieve, row) || (headings != NULL && headings->filled > 1 && row->filled == 1);
    if (shape.digits > 0 && !sieve->digits_usual)
        return lone || shape.digits > 2 || shape.words > 3 || vocabulary_has(WORD_TITLE, name);
    return lone && vocabulary_has(WORD_TITLE, name);
}

static bool overflows(const Plan *plan, const GridRow *row)
{
    return plan->headings != NULL && plan->grid.separator == ',' &&
           row->count > plan->headings->width;
}

static Phrase reason_to_skip(const Sieve *sieve, const GridRow *row, const char *name)
{
    const Plan *plan = sieve->plan;
    const char *role = grid_cell(row, plan->role), *status = grid_cell(row, plan->status);
    char quote[TEXT_QUOTE_SIZE];
    if (repeats_headings(sieve, row))
        return PHRASE("roster.skip.headings");
    if (vocabulary_is(WORD_ADULT, role) || vocabulary_has(WORD_ADULT, role))
        return PHRASE("roster.skip.role", text_quote(role, strlen(role), quote));
    if (vocabulary_is(WORD_DEPARTED, status))
        return PHRASE("roster.skip.status", text_quote(status, strlen(status), quote));
    if (vocabulary_is(WORD_DEPARTED, grid_cell(row, plan->enabled)))
        return PHRASE("roster.skip.disabled");
    if (person_shape(name).address)
        return PHRASE("roster.skip.address");
    if (is_remark(sieve, row, name) || is_subheading(sieve, row))
        return PHRASE("roster.skip.remark");
    /* An unquoted "Li, Bo" has pushed the rest of its row along. */
    if (overflows(plan, row) && sieve->count == 1 && strchr(name, ' ') == NULL &&
        person_is_wordy(grid_cell(row, sieve->columns[0] + 1)))
        return PHRASE("roster.skip.extra_cells");
    return (Phrase){0};
}

/* Equal for rows that are written alike. */
static int style_of(const GridRow *row)
{
    const char *cell = grid_first_filled(row);
    if (row->filled > 1 || strchr(cell, ',') != NULL)
        return -1;
    return 2 * person_shape(cell).capitals + (strchr(cell, ' ') != NULL);
}

/* A first line that stands out from the next three, though too little to be skipped. */
static bool may_be_title(const Sieve *sieve, const GridRow *row)
{
    const Plan *plan = sieve->plan;
    if (sieve->found_pupil || plan->headings != NULL || row->filled > 1 ||
        plan->grid.rows + plan->end - row <= 3)
        return false;
    int style = style_of(row + 1);
    return (row[1].line > row->line + 1 && row[3].line == row[1].line + 2) ||
           (style_of(row) != style && style_of(row + 2) == style && style_of(row + 3) == style);
}

static Phrase reason_to_doubt(const Sieve *sieve, const GridRow *row, const char *name)
{
    Shape shape = person_shape(name);
    if (may_be_title(sieve, row))
        return PHRASE("roster.warn.title", row->line, name);
    if (lacks_half(sieve, row))
        return PHRASE("roster.warn.half", row->line, name);
    /* What an earlier program makes of a letter that it lacks, or of UTF-8. */
    if (strchr(name, '?') != NULL || strstr(name, "\uFFFD") != NULL ||
        strstr(name, "Ã\xC2") != NULL)
        return PHRASE("roster.warn.garbled", row->line, name);
    if (overflows(sieve->plan, row) || strpbrk(name, "<>&=|/") != NULL ||
        (shape.digits > 0 ? !sieve->digits_usual || shape.words > 2
                          : !sieve->title_words_usual && vocabulary_has(WORD_TITLE, name)))
        return PHRASE("roster.warn.odd", row->line, name);
    return (Phrase){0};
}

Sifted sift_row(Sieve *sieve, const GridRow *row)
{
    const Plan *plan = sieve->plan;
    size_t index = (size_t)(row - plan->grid.rows);
    bool unsure = false;
    char clean[NAME_SIZE];
    const char *name = name_of(sieve, row, &unsure);
    NameStatus status = name_clean(name, clean);
    Sifted sifted = {.name = name != NULL ? name : grid_cell(row, sieve->columns[0])};
    if (plan->headings != NULL && row == plan->headings)
        sifted.skip = PHRASE("roster.skip.headings");
    else if (index < plan->first)
        sifted.skip = PHRASE(plan->guessed ? "roster.skip.title" : "roster.skip.above");
    else if (index >= plan->end)
        sifted.skip = PHRASE("roster.skip.other_table");
    else if (status == NAME_EMPTY)
        sifted.skip = PHRASE(name == NULL ? "roster.skip.crowded" : "roster.skip.no_name");
    else if ((sifted.skip = reason_to_skip(sieve, row, sifted.name)).key == NULL &&
             status != NAME_OK)
        sifted.skip = PHRASE("roster.skip.too_long", NAME_MAX_CHARACTERS);
    if (sifted.skip.key != NULL)
        return sifted;
    sifted.name = arena_copy_text(sieve->arena, clean);
    sifted.doubt =
        unsure ? PHRASE("roster.warn.order", row->line, clean) : reason_to_doubt(sieve, row, clean);
    sieve->found_pupil = true;
    return sifted;
}
