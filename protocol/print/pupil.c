/* The report of one pupil, across matches. */
#include <inttypes.h>

#include "common/maths/maths_line.h"
#include "protocol/mode.h"
#include "protocol/print/figures.h"
#include "protocol/print/print.h"

enum { WHOLE_PERCENT = 100 };

static void print_operators(const Sheet *sheet, const PupilReport *report)
{
    sheet_heading(sheet, "host.operators");
    sheet_text(sheet, SHEET_NOTE, words_get(sheet->language, "host.operators.help"));
    Columns columns = columns_start(sheet, "host.operator|>host.this_pupil|>host.classmates|");
    for (size_t i = 0; i < report->operators.count; i++) {
        const OperatorRow *row = &report->operators.items[i];
        OptInt others = row->others_percent;
        columns_add(&columns, row->sign);
        columns_add(&columns, figure_percent(row->percent, WHOLE_PERCENT).text);
        columns_add(&columns, figure_percent(others.value, others.set ? WHOLE_PERCENT : 0).text);
        columns_add(&columns, row->avoided ? words_get(sheet->language, "host.avoided") : NULL);
    }
    columns_print(&columns);
}

static void print_bests(const Sheet *sheet, const PupilReport *report)
{
    Language language = sheet->language;
    if (report->bests.count == 0)
        return;
    sheet_heading(sheet, "host.bests");
    Columns columns = columns_start(sheet, "||||");
    for (size_t i = 0; i < report->bests.count; i++) {
        const Best *best = &report->bests.items[i];
        Line value = line_format("%" PRId64, best->value);
        if (word_is(best->kind, "fastest"))
            value = figure_seconds(language, SOME_INT(best->value));
        else if (word_is(best->kind, "hardest"))
            value = figure_word(language, "ui.dots", value.text);
        columns_add(&columns, figure_word(language, "host.best", best->kind).text);
        columns_add(&columns, value.text);
        columns_add(&columns, figure_hand(language, best->cards, best->faces, best->target).text);
        columns_add(&columns, line_maths(language, best->expr).text);
        columns_add(&columns, figure_day(sheet, best->at).text);
    }
    columns_print(&columns);
}

static void print_their_matches(const Sheet *sheet, const PupilReport *report)
{
    Language language = sheet->language;
    bool any_contest = false;
    sheet_heading(sheet, "host.matches");
    Columns columns = columns_start(
        sheet, ">|host.played|host.game|>host.score|>host.solve_rate|" FIGURE_TALLY_TITLES);
    for (size_t i = report->matches.count; i > 0; i--) {
        const PupilMatch *row = &report->matches.items[i - 1];
        Tally tally = figure_tally(row->tally);
        bool contest = mode_of(mode_named(row->mode))->contest;
        any_contest |= contest;
        columns_add_number(&columns, row->match);
        columns_add(&columns, figure_day(sheet, row->started_at).text);
        columns_add(&columns, figure_game(language, row->mode, row->edition).text);
        columns_add_number(&columns, row->score);
        columns_add(&columns, contest ? line_format("%" PRId64, tally.solved).text
                                      : SAY(language, "host.of", tally.solved, tally.faced).text);
        figure_add_tally(&columns, &tally);
    }
    columns_print(&columns);
    if (any_contest)
        sheet_text(sheet, SHEET_NOTE, words_get(language, "host.contest.pupil"));
}

void print_pupil(const Sheet *sheet, const PupilReport *report)
{
    Language language = sheet->language;
    if (!report || !report->about)
        return;
    const PupilSummary *about = report->about;
    Line facts = line_of(about->title);
    line_add(&facts, ", ", about->group);
    line_add(&facts, ", ", about->unlisted ? words_get(language, "host.unlisted") : NULL);
    line_add(&facts, ", ", SAY(language, "host.match_count", about->matches).text);
    sheet_text(sheet, SHEET_HEADING, about->name);
    sheet_text(sheet, SHEET_NOTE, facts.text);
    if (report->matches.count == 0) {
        sheet_text(sheet, SHEET_TEXT, words_get(language, "host.not_played"));
        return;
    }
    figure_print_advice(sheet, "host.work_on", report->advice);
    figure_print_tally(sheet, "host.solve_rate", report->tally);
    figure_print_by_dots(sheet, "host.solve_rate", report->by_dots.items, report->by_dots.count);
    figure_print_by_level(sheet, report->by_level.items, report->by_level.count);
    print_operators(sheet, report);
    figure_print_slips(sheet, report->slips.items, report->slips.count);
    print_bests(sheet, report);
    print_their_matches(sheet, report);
}
