/* The report of a match: what to teach next, and the evidence for it. */
#include <inttypes.h>

#include "common/maths/maths_line.h"
#include "common/maths/puzzle.h"
#include "protocol/mode.h"
#include "protocol/print/figures.h"
#include "protocol/print/print.h"

static void print_title(const Sheet *sheet, const MatchRow *about)
{
    Language language = sheet->language;
    Line title = SAY(language, "print.match", about->match);
    line_add(&title, ", ", about->title);
    line_add(&title, ", ", sheet->date(about->started_at).text);
    sheet_text(sheet, SHEET_HEADING, title.text);
    Line facts = figure_match(language, about);
    line_add(&facts, ", ", SAY(language, "host.pupil_count", about->players).text);
    if (!mode_of(mode_named(about->mode))->own_pace)
        line_add(&facts, ", ", SAY(language, "host.rounds", about->rounds).text);
    if (about->ended_at == 0)
        line_add(&facts, ", ", words_get(language, "host.live"));
    sheet_text(sheet, SHEET_NOTE, facts.text);
    if (about->champion)
        sheet_text(sheet, SHEET_TEXT,
                   line_format("%s: %s", words_get(language, "ui.champion"), about->champion).text);
}

/* Skipped or cut short before anyone had faced it. */
static bool is_uncounted(const HandRow *hand)
{
    return hand->solvable && !hand->practice && hand->outcome && !figure_tally(hand->tally).faced;
}

/* What the headline's figures leave out. */
static void print_caveats(const Sheet *sheet, const MatchReport *report, bool contest)
{
    int64_t uncounted = 0;
    bool near = false;
    for (size_t i = 0; i < report->hands.count; i++) {
        Topic topic = {0};
        topic_parse(report->hands.items[i].edition, NULL, NULL, &topic, NULL);
        near |= topic_rules(topic).near > 0;
        uncounted += is_uncounted(&report->hands.items[i]);
    }
    if (contest)
        sheet_text(sheet, SHEET_NOTE, words_get(sheet->language, "host.contest.match"));
    if (near)
        sheet_text(sheet, SHEET_NOTE, words_get(sheet->language, "host.near_unsolved"));
    if (uncounted > 0)
        sheet_text(sheet, SHEET_NOTE, SAY(sheet->language, "host.uncounted.count", uncounted).text);
}

static void print_teams(const Sheet *sheet, const MatchReport *report)
{
    if (report->teams.count == 0)
        return;
    sheet_heading(sheet, "ui.teams");
    Columns columns = columns_start(sheet, "|>");
    for (size_t i = 0; i < report->teams.count; i++) {
        const TeamScore *team = &report->teams.items[i];
        columns_add(&columns, team->name);
        columns_add(&columns, figure_tenths(sheet->language, team->mean_tenths).text);
    }
    columns_print(&columns);
}

static void print_bracket(const Sheet *sheet, const MatchReport *report)
{
    if (report->bracket.count == 0)
        return;
    sheet_heading(sheet, "host.preset.knockout");
    Columns columns = columns_start(sheet, "||>|");
    for (size_t i = 0; i < report->bracket.count; i++) {
        const TableView *table = &report->bracket.items[i];
        Line stage = figure_word(sheet->language, "ui.stage", table->stage);
        for (size_t place = 0; place < table->seated.count; place++) {
            const Standing *seat = &table->seated.items[place];
            columns_add(&columns, place == 0 ? stage.text : NULL);
            columns_add(&columns, seat->name);
            columns_add_number(&columns, seat->score);
            columns_add(&columns,
                        seat->advanced ? words_get(sheet->language, "ui.advanced") : NULL);
        }
    }
    columns_print(&columns);
}

static Line name_result(Language language, const ResultRow *row)
{
    Line name = line_of(row->name), notes = line_of(row->team);
    line_add(&notes, ", ",
             word_is(row->reached, "champion")
                 ? words_get(language, "ui.champion")
                 : figure_word(language, "ui.stage", row->reached).text);
    line_add(&notes, ", ", row->removed ? words_get(language, "host.status.removed") : NULL);
    int64_t near = figure_tally(row->tally).near;
    if (near > 0)
        line_add(&notes, ", ",
                 line_format("%s: %" PRId64, words_get(language, "host.result.near"), near).text);
    if (notes.text[0])
        line_add(&name, " ", line_format("(%s)", notes.text).text);
    if (row->corrected != 0)
        line_add(
            &name, " ",
            SAY(language, "host.corrected", line_format("%+" PRId64, row->corrected).text).text);
    return name;
}

/* Where a card goes to the quickest, a rate would leave out all that others took. */
static void print_results(const Sheet *sheet, const MatchReport *report, bool contest)
{
    Language language = sheet->language;
    if (report->standings.count == 0)
        return;
    sheet_heading(sheet, "host.results");
    Line titles =
        line_format(">host.rank|>|host.name|>host.score|>%s|" FIGURE_TALLY_TITLES "|>host.level",
                    contest ? "host.solved_first" : "host.solve_rate");
    Columns columns = columns_start(sheet, titles.text);
    for (size_t i = 0; i < report->standings.count; i++) {
        const ResultRow *row = &report->standings.items[i];
        Tally tally = figure_tally(row->tally);
        columns_add(&columns, row->removed ? "-" : line_format("%" PRId64, row->rank).text);
        columns_add(&columns, print_number_of(0, row->player).text);
        columns_add(&columns, name_result(language, row).text);
        columns_add_number(&columns, row->score);
        columns_add(&columns, contest ? line_format("%" PRId64, tally.solved).text
                                      : SAY(language, "host.of", tally.solved, tally.faced).text);
        figure_add_tally(&columns, &tally);
        columns_add(&columns, row->level > 0 ? line_format("%" PRId64, row->level).text : NULL);
    }
    columns_print(&columns);
}

static Line name_round(Language language, const HandRow *hand)
{
    Line line = hand->practice       ? SAY(language, "ui.practice_round")
                : hand->sudden_death ? SAY(language, "ui.sudden_death")
                                     : line_format("%" PRId64, hand->turn);
    line_add(&line, ", ", figure_word(language, "ui.stage", hand->stage).text);
    if (hand->table > 0)
        line_add(&line, ", ", SAY(language, "ui.table", hand->table).text);
    line_add(&line, ", ", hand->whose);
    if (hand->level > 0)
        line_add(&line, ", ", SAY(language, "host.level.is", hand->level).text);
    return line;
}

static Line describe_solved(Language language, const HandRow *hand, bool contest)
{
    Tally tally = figure_tally(hand->tally);
    if (!hand->solvable)
        return SAY(language, "host.impossible", hand->called);
    if (is_uncounted(hand))
        return SAY(language, "host.uncounted");
    if (!contest)
        return SAY(language, "host.of", tally.solved, tally.faced);
    return hand->first ? line_of(hand->first) : SAY(language, "host.status.unsolved");
}

static Line describe_methods(Language language, const HandRow *hand)
{
    Line line = {""};
    for (size_t i = 0; i < hand->methods.count; i++) {
        const MethodRow *method = &hand->methods.items[i];
        line_add(
            &line, "; ",
            line_format("%s (%" PRId64 ")", line_maths(language, method->expr).text, method->found)
                .text);
    }
    if (hand->more_methods > 0)
        line_add(&line, "; ", SAY(language, "ui.more_methods", hand->more_methods).text);
    for (size_t i = 0; i < hand->slips.count; i++)
        line_add(&line, "; ", hand->slips.items[i].message);
    return line;
}

static void print_hands(const Sheet *sheet, const MatchReport *report, bool contest)
{
    Language language = sheet->language;
    if (report->hands.count == 0)
        return;
    sheet_heading(sheet, "host.hands");
    Columns columns =
        columns_start(sheet, "host.round|host.cards|host.status.solved|>host.median|host.methods");
    for (size_t i = 0; i < report->hands.count; i++) {
        const HandRow *hand = &report->hands.items[i];
        columns_add(&columns, name_round(language, hand).text);
        columns_add(&columns,
                    figure_hand(language, hand->cards, hand->faces, SOME_INT(hand->target)).text);
        columns_add(&columns, describe_solved(language, hand, contest).text);
        columns_add(&columns, figure_seconds(language, figure_tally(hand->tally).median_ms).text);
        columns_add(&columns, describe_methods(language, hand).text);
    }
    columns_print(&columns);
    if (report->more_hands > 0)
        sheet_text(sheet, SHEET_NOTE, SAY(language, "host.and_more", report->more_hands).text);
}

void print_match(const Sheet *sheet, const MatchReport *report)
{
    if (!report || !report->about)
        return;
    bool contest = mode_of(mode_named(report->about->mode))->contest;
    const char *rate = contest ? "host.solved_by_any" : "host.solve_rate";
    print_title(sheet, report->about);
    figure_print_advice(sheet, "host.teach_next", report->advice);
    figure_print_tally(sheet, rate, report->tally);
    print_caveats(sheet, report, contest);
    print_results(sheet, report, contest);
    print_teams(sheet, report);
    print_bracket(sheet, report);
    figure_print_by_dots(sheet, rate, report->by_dots.items, report->by_dots.count);
    figure_print_by_level(sheet, report->by_level.items, report->by_level.count);
    figure_print_slips(sheet, report->slips.items, report->slips.count);
    print_hands(sheet, report, contest);
}
