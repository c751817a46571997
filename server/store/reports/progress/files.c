/* The three CSV tables of progress. Every row begins with whom it is about. */
#include "server/store/reports/order.h"
#include "server/store/reports/progress/number_facts.h"
#include "server/store/reports/progress/progress.h"
#include "server/store/reports/progress/weeks.h"

enum { HEADINGS_MAX = 16 };

static const char *const person_headings[] = {"class", "name", "school_id", "pupil", "player"};

static void write_person(Csv *csv, const Person *person)
{
    csv_text(csv, person->title);
    csv_text(csv, person->name);
    csv_text(csv, person->school_id);
    csv_optional(csv, person->pupil != 0, person->pupil);
    csv_optional(csv, person->player != 0, person->player);
}

static void write_weeks(const Survey *survey, const Person *person, Arena *arena, Csv *csv)
{
    Stints stints = weeks_read(survey, person);
    PupilProgress report = weeks_report(survey, person, &stints, arena);
    for (size_t i = 0; i < stints.count; i++) {
        const Stint *stint = &stints.items[i];
        if (!survey_takes(survey, stint->edition))
            continue;
        write_person(csv, person);
        csv_verbatim(csv, survey->weeks.items[stint->week].date);
        csv_text(csv, edition_info(stint->edition)->name);
        csv_optional(csv, stint->at_level > 0, stint->figures.level_tenths);
        csv_number(csv, stint->figures.faced);
        csv_number(csv, stint->figures.solved);
        csv_number(csv, stint->figures.practised);
        csv_number(csv, stint->figures.practice_solved);
        csv_number(csv, stint->figures.practice_ms);
        csv_optional(csv, person->level != 0, person->level);
        csv_text(csv, report.trend);
        csv_optional(csv, report.gain_tenths.set, report.gain_tenths.value);
        csv_end_row(csv);
    }
    free(stints.items);
}

/* Signs are named, since a spreadsheet takes + and - for the start of a formula. */
static void write_facts(const Survey *survey, const Person *person, Arena *arena, Csv *csv)
{
    static const char *const names[OPERATOR_COUNT] = {"plus", "minus", "times", "divided_by"};
    NumberFacts facts = number_facts_read(survey, person, NULL, arena);
    for (size_t i = 0; i < facts.count; i++) {
        const NumberFact *fact = &facts.items[i];
        write_person(csv, person);
        csv_number(csv, fact->left);
        csv_text(csv, names[number_facts_operator(fact)]);
        csv_number(csv, fact->right);
        csv_number(csv, fact->value);
        csv_number(csv, fact->tries);
        csv_number(csv, fact->correct);
        csv_optional(csv, fact->median_ms.set, fact->median_ms.value);
        csv_text(csv, fact->state);
        csv_end_row(csv);
    }
}

static void write_practice(const Survey *survey, const Person *person, Arena *arena, Csv *csv)
{
    enum { FIRST_NUMBER = 4 };
    sqlite3_stmt *rows = database_select(
        survey->database,
        "SELECT dealt_at, datetime(dealt_at / 1000, 'unixepoch', 'localtime'), edition, cards,"
        " target, hand_level, solved, tries, hints, elapsed_ms, level FROM practice"
        " WHERE seat_id IN " PERSON_SEATS " ORDER BY dealt_at",
        PARAMS(person->pupil, person->player));
    while (database_next(survey->database, rows)) {
        int week = survey_week_of(survey, sqlite3_column_int64(rows, 0));
        const char *edition = database_text(rows, 2, arena);
        if (week < 0 || (survey->asked.edition != NULL &&
                         !same_text(edition, edition_info(survey->edition)->name)))
            continue;
        write_person(csv, person);
        csv_verbatim(csv, survey->weeks.items[week].date);
        csv_verbatim(csv, database_text(rows, 1, arena));
        csv_text(csv, edition);
        csv_text(csv, database_text(rows, 3, arena));
        for (int i = FIRST_NUMBER; i < sqlite3_column_count(rows); i++)
            csv_number(csv, sqlite3_column_int64(rows, i));
        csv_end_row(csv);
    }
}

typedef struct {
    const char *name;
    void (*write)(const Survey *survey, const Person *person, Arena *arena, Csv *csv);
    const char *headings[HEADINGS_MAX];
} Table;

static const Table tables[] = {
    {"progress",
     write_weeks,
     {"week", "edition", "level_tenths", "faced", "solved", "practised", "practice_solved",
      "practice_ms", "level_now", "trend", "gain_tenths"}},
    {"facts",
     write_facts,
     {"left", "sign", "right", "value", "tries", "correct", "median_ms", "state"}},
    {"practice",
     write_practice,
     {"week", "time", "edition", "cards", "target", "hand_level", "solved", "tries", "hints",
      "elapsed_ms", "level"}},
};

static const Table *table_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        if (same_text(name, tables[i].name))
            return &tables[i];
    return NULL;
}

bool progress_has_table(const char *table)
{
    return table_named(table) != NULL;
}

void progress_export(const Survey *survey, const char *table, size_t most_bytes, Csv *csv)
{
    const Table *chosen = table_named(table);
    for (size_t i = 0; i < COUNT_OF(person_headings); i++)
        csv_text(csv, person_headings[i]);
    for (size_t i = 0; chosen->headings[i] != NULL; i++)
        csv_text(csv, chosen->headings[i]);
    csv_end_row(csv);
    for (size_t i = 0; i < survey->people.count && csv->bytes.count <= most_bytes; i++) {
        Arena arena = {0};
        chosen->write(survey, &survey->people.items[i], &arena, csv);
        arena_free(&arena);
    }
}
