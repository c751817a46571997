#include "server/import/sift.h"

#include <string.h>

#include "common/text/text.h"
#include "server/import/encoding.h"
#include "server/import/title.h"
#include "server/import/vocabulary.h"

enum { SHOWN_SIZE = 120 };

const char *sift_shown(const char *text, Arena *arena)
{
    char clean[SHOWN_SIZE];
    text_clean(text, clean, sizeof clean);
    return arena_copy_text(arena, clean);
}

const char *sift_name(const Plan *plan, const GridRow *row, bool *unsure, Arena *arena)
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
    family = person_join(family, grid_cell(row, plan->suffix), arena);
    return person_join(person_trim(grid_cell(row, plan->given), arena), family, arena);
}

Sieve sift_start(const Plan *plan, bool code_page_assumed, Arena *arena)
{
    size_t with_digits = 0, with_title_words = 0, rows = plan->end - plan->first;
    for (size_t i = plan->first; i < plan->end; i++) {
        bool unsure;
        const char *name = sift_name(plan, &plan->grid.rows[i], &unsure, arena);
        with_digits += name != NULL && person_shape(name).digits > 0;
        with_title_words += name != NULL && vocabulary_has_title_word(name);
    }
    return (Sieve){plan, arena, code_page_assumed, .digits_usual = 2 * with_digits > rows,
                   .title_words_usual = 2 * with_title_words > rows};
}

static bool lacks_half(const Plan *plan, const GridRow *row)
{
    return plan->given != NO_COLUMN && plan->family != NO_COLUMN &&
           (*grid_cell(row, plan->given) == '\0' || *grid_cell(row, plan->family) == '\0');
}

static bool repeats_headings(const Plan *plan, const GridRow *row, Arena *arena)
{
    const int columns[] = {plan->whole, plan->given, plan->family};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        const char *cell = person_trim(grid_cell(row, columns[i]), arena);
        bool as_above =
            plan->headings != NULL && strcmp(cell, grid_cell(plan->headings, columns[i])) == 0;
        if (columns[i] != NO_COLUMN && (!heading_holds_names(vocabulary_heading(cell)) ||
                                        (vocabulary_is_also_name(cell) && !as_above)))
            return false;
    }
    return true;
}

/* Gradebooks put rows such as "Date" and "Points" between the headings and the pupils. */
static bool is_subheading(const Sieve *sieve, const GridRow *row)
{
    const Plan *plan = sieve->plan;
    if (sieve->found_pupil || !lacks_half(plan, row) || row->count < 3 ||
        *grid_cell(row, plan->id) != '\0' || *grid_cell(row, plan->group) != '\0')
        return false;
    for (int i = 0; i < row->count; i++)
        if (person_shape(row->cells[i]).address)
            return false;
    return row->filled < row->count - 1;
}

/* A total, a footer or a ruled line. */
static bool is_remark(const Sieve *sieve, const GridRow *row, const char *name)
{
    const Plan *plan = sieve->plan;
    Shape shape = person_shape(name);
    if (name[strspn(name, "0123456789 .,/:%+-_*#()")] == '\0' ||
        name[strspn(name, "=~?!|+- ")] == '\0')
        return true;
    if (name[0] == '#' || name[0] == '`' || strchr(name, ':') != NULL || vocabulary_is_label(name))
        return true;
    bool lone = lacks_half(plan, row) ||
                (plan->headings != NULL && plan->headings->filled > 1 && row->filled == 1);
    if (shape.digits > 0 && !sieve->digits_usual)
        return lone || shape.digits > 2 || shape.words > 3 || vocabulary_has_title_word(name);
    return lone && vocabulary_has_title_word(name);
}

/* Leaves the clean name in `clean`. */
static Phrase reason_to_skip(const Sieve *sieve, const GridRow *row, const char *name,
                             char clean[NAME_SIZE])
{
    const Plan *plan = sieve->plan;
    const char *role = grid_cell(row, plan->role), *status = grid_cell(row, plan->status);
    NameStatus cleaned = name_clean(name, clean);
    if (cleaned == NAME_EMPTY)
        return PHRASE("roster.skip.no_name");
    if (repeats_headings(plan, row, sieve->arena))
        return PHRASE("roster.skip.headings");
    if (vocabulary_is_adult(role))
        return PHRASE("roster.skip.role", sift_shown(role, sieve->arena));
    if (vocabulary_has_left(status))
        return PHRASE("roster.skip.status", sift_shown(status, sieve->arena));
    if (vocabulary_has_left(grid_cell(row, plan->enabled)))
        return PHRASE("roster.skip.disabled");
    if (person_shape(name).address)
        return PHRASE("roster.skip.address");
    if (is_remark(sieve, row, name) || is_subheading(sieve, row))
        return PHRASE("roster.skip.remark");
    return cleaned == NAME_OK ? (Phrase){0} : PHRASE("roster.skip.too_long", NAME_MAX_CHARACTERS);
}

static bool overflows(const Plan *plan, const GridRow *row)
{
    return plan->headings != NULL && plan->grid.separator == ',' &&
           row->count > plan->headings->width;
}

static Phrase reason_to_refuse(const Sieve *sieve, const GridRow *row, const char *name)
{
    const Plan *plan = sieve->plan;
    if (sieve->code_page_assumed && encoding_is_garbled(name))
        return PHRASE("roster.encoding", row->line);
    /* An unquoted "Li, Bo" has pushed the rest of its row along. */
    if (overflows(plan, row) && plan->whole != NO_COLUMN &&
        person_is_wordy(grid_cell(row, plan->whole + 1)) && person_shape(name).words == 1)
        return PHRASE("roster.extra_cells", row->line);
    return (Phrase){0};
}

static bool may_have_lost_letters(const Sieve *sieve, const char *name)
{
    return strchr(name, '?') != NULL || strstr(name, "\xEF\xBF\xBD") != NULL ||
           (strstr(name, "Ã") != NULL && encoding_is_garbled(name)) ||
           (sieve->code_page_assumed && encoding_is_doubtful(name));
}

static bool may_be_title(const Sieve *sieve, const GridRow *row, const char *name)
{
    const Plan *plan = sieve->plan;
    return !sieve->found_pupil && plan->headings == NULL &&
           (title_is_possible(&plan->grid, (size_t)(row - plan->grid.rows), sieve->arena) ||
            heading_holds_names(vocabulary_heading(name)));
}

static bool is_odd(const Sieve *sieve, const char *name)
{
    Shape shape = person_shape(name);
    if (shape.digits > 0)
        return !sieve->digits_usual || shape.words > 2;
    return strpbrk(name, "<>&=|/") != NULL || name[0] == '(' ||
           (vocabulary_has_title_word(name) && !sieve->title_words_usual) ||
           (shape.eastern &&
            (shape.words > 2 || strstr(name, "、") != NULL || strstr(name, "，") != NULL));
}

static Phrase reason_to_doubt(const Sieve *sieve, const GridRow *row, const char *name, bool unsure)
{
    if (unsure)
        return PHRASE("roster.warn.order", row->line, name);
    if (may_be_title(sieve, row, name))
        return PHRASE("roster.warn.title", row->line, name);
    if (lacks_half(sieve->plan, row))
        return PHRASE("roster.warn.half", row->line, name);
    if (may_have_lost_letters(sieve, name))
        return PHRASE("roster.warn.garbled", row->line, name);
    if (overflows(sieve->plan, row) || is_odd(sieve, name))
        return PHRASE("roster.warn.odd", row->line, name);
    return (Phrase){0};
}

Sifted sift_row(Sieve *sieve, const GridRow *row)
{
    bool unsure = false;
    char clean[NAME_SIZE];
    const char *name = sift_name(sieve->plan, row, &unsure, sieve->arena);
    if (name == NULL)
        return (Sifted){grid_cell(row, sieve->plan->whole), .skip = PHRASE("roster.skip.crowded")};
    Sifted sifted = {name, .skip = reason_to_skip(sieve, row, name, clean)};
    if (sifted.skip.key != NULL)
        return sifted;
    sifted.name = arena_copy_text(sieve->arena, clean);
    sifted.refusal = reason_to_refuse(sieve, row, sifted.name);
    sifted.doubt = reason_to_doubt(sieve, row, sifted.name, unsure);
    sieve->found_pupil = true;
    return sifted;
}
