/* How a class, or one pupil, is getting on over the weeks. */
#include <inttypes.h>
#include <string.h>

#include "protocol/print/figures.h"
#include "protocol/print/print.h"

enum { FACTS_SIDE = 12, WEAKEST_IN_A_ROW = 3 };

#define WEEK_TITLES ">host.status.solved|>host.solve_rate|>host.progress.practice"

static void add_week(Columns *columns, const ProgressWeek *week)
{
    Language language = columns->sheet->language;
    week = week ? week : &(ProgressWeek){.too_few = true};
    Line practice = SAY(language, "host.of", week->practice_solved, week->practised);
    columns_add(columns, SAY(language, "host.of", week->solved, week->faced).text);
    columns_add(columns, figure_percent(week->solved, week->too_few ? 0 : week->faced).text);
    columns_add(columns, week->practised > 0 ? practice.text : NULL);
}

static void print_weeks(const Sheet *sheet, const ProgressReport *report)
{
    sheet_heading(sheet, "host.progress.figures");
    Columns columns = columns_start(sheet, "host.progress.week|>host.level|" WEEK_TITLES);
    for (size_t i = 0; i < report->weeks.count; i++) {
        const ProgressWeek *week = &report->weeks.items[i];
        Line level = figure_tenths(sheet->language, week->level_tenths);
        columns_add(&columns, figure_day(sheet, week->start).text);
        columns_add(&columns, week->level_tenths > 0 ? level.text : NULL);
        add_week(&columns, week);
    }
    columns_print(&columns);
    sheet_text(sheet, SHEET_NOTE, report->week_rule);
}

static Line name_fact(const NumberFact *fact)
{
    return line_format("%" PRId64 "%s%" PRId64, fact->left, fact->sign, fact->right);
}

static Line describe_trend(Language language, const PupilProgress *pupil)
{
    if (word_is(pupil->trend, "unknown"))
        return line_of("-");
    Line trend = figure_word(language, "host.trend", pupil->trend);
    OptInt gain = pupil->gain_tenths;
    if (gain.set)
        line_add(&trend, gain.value > 0 ? " +" : " ", figure_tenths(language, gain.value).text);
    return trend;
}

static void add_pupil(Columns *columns, const PupilProgress *pupil)
{
    Line weakest = {""};
    for (size_t i = 0; i < pupil->weakest.count && i < WEAKEST_IN_A_ROW; i++)
        line_add(&weakest, " ", name_fact(&pupil->weakest.items[i]).text);
    columns_add(columns, pupil->name);
    columns_add_number(columns, pupil->level);
    columns_add(columns, describe_trend(columns->sheet->language, pupil).text);
    add_week(columns, pupil->total);
    columns_add(columns, weakest.text);
}

/* Those who have stalled come first. */
static void print_each_pupil(const Sheet *sheet, const ProgressReport *report)
{
    sheet_heading(sheet, "host.progress.trend");
    Columns columns = columns_start(sheet, "host.name|>host.level|host.progress.trend|" WEEK_TITLES
                                           "|host.facts.weakest");
    for (int stalled = 1; stalled >= 0; stalled--)
        for (size_t i = 0; i < report->pupils.count; i++)
            if (word_is(report->pupils.items[i].trend, "stalled") == stalled)
                add_pupil(&columns, &report->pupils.items[i]);
    columns_print(&columns);
    sheet_text(sheet, SHEET_NOTE, report->trend_rule);
}

static void print_weakest(const Sheet *sheet, const ProgressReport *report)
{
    if (report->weakest.count == 0)
        return;
    sheet_heading(sheet, "host.facts.weakest");
    Columns columns = columns_start(sheet, "|||>");
    for (size_t i = 0; i < report->weakest.count; i++) {
        const NumberFact *fact = &report->weakest.items[i];
        columns_add(&columns, name_fact(fact).text);
        columns_add(&columns, figure_word(sheet->language, "host.fact", fact->state).text);
        columns_add(&columns,
                    SAY(sheet->language, "host.fact.right", fact->correct, fact->tries).text);
        columns_add(&columns, figure_seconds(sheet->language, fact->median_ms).text);
    }
    columns_print(&columns);
}

static const struct {
    const char *state;
    char mark;
} marks[] = {{"secure", 'o'}, {"slow", '~'}, {"weak", 'X'}, {"unknown", '?'}};

static void put_mark(char grid[FACTS_SIDE][FACTS_SIDE], int64_t row, int64_t column,
                     const char *state)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (word_is(state, marks[i].state) && row >= 1 && row <= FACTS_SIDE && column >= 1 &&
            column <= FACTS_SIDE)
            grid[row - 1][column - 1] = marks[i].mark;
}

/* 7 * 8 stands in row 7 and column 8, and so does 56 / 7. */
static void print_grid(const Sheet *sheet, const ProgressReport *report, const char *sign)
{
    char grid[FACTS_SIDE][FACTS_SIDE];
    bool inverse = strchr("-/", sign[0]) != NULL, any = false;
    memset(grid, '.', sizeof grid);
    for (size_t i = 0; i < report->facts.count; i++) {
        const NumberFact *fact = &report->facts.items[i];
        if (!word_is(fact->sign, sign))
            continue;
        any = true;
        put_mark(grid, fact->right, inverse ? fact->value : fact->left, fact->state);
        if (!inverse)
            put_mark(grid, fact->left, fact->right, fact->state);
    }
    for (int row = 0; any && row <= FACTS_SIDE; row++) {
        Line line =
            row == 0 ? line_format("%3s", inverse ? "=" : "") : line_format("%s%2d", sign, row);
        for (int column = 1; column <= FACTS_SIDE; column++)
            line_add(&line, "",
                     (row == 0 ? line_format("%3d", column)
                               : line_format("%3c", grid[row - 1][column - 1]))
                         .text);
        sheet->write(sheet->context, row == 0 ? SHEET_NOTE : SHEET_TEXT, line.text);
    }
}

static void print_facts(const Sheet *sheet, const ProgressReport *report)
{
    static const char *const signs[] = {"+", "-", "*", "/"};
    if (report->facts.count == 0)
        return;
    sheet_heading(sheet, "host.facts");
    Line key = {""};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        line_add(&key, ", ",
                 line_format("%c %s", marks[i].mark,
                             figure_word(sheet->language, "host.fact", marks[i].state).text)
                     .text);
    sheet_text(sheet, SHEET_TEXT, key.text);
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        print_grid(sheet, report, signs[i]);
    sheet_text(sheet, SHEET_NOTE, report->fact_rule);
}

void print_progress(const Sheet *sheet, const ProgressReport *report)
{
    if (!report)
        return;
    Line title = SAY(sheet->language, "host.progress.tab");
    line_add(&title, ", ", report->pupils.count == 1 ? report->pupils.items[0].name : NULL);
    line_add(&title, ", ", report->title);
    sheet_text(sheet, SHEET_HEADING, title.text);
    if (report->weeks.count == 0 && report->facts.count == 0) {
        sheet_text(sheet, SHEET_TEXT, words_get(sheet->language, "host.progress.nothing"));
        return;
    }
    print_weeks(sheet, report);
    print_each_pupil(sheet, report);
    print_weakest(sheet, report);
    print_facts(sheet, report);
}
