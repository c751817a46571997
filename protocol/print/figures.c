#include "protocol/print/figures.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "common/maths/maths_line.h"

Line figure_word(Language language, const char *prefix, const char *name)
{
    Line key = line_format("%s.%s", prefix, name ? name : "");
    const char *word = words_get(language, key.text);
    return line_of(word_is(word, key.text) ? name : word);
}

Line figure_percent(int64_t part, int64_t whole)
{
    return whole > 0 ? line_format("%.0f%%", round(100 * (double)part / (double)whole))
                     : line_of("-");
}

Line figure_tenths(Language language, int64_t tenths)
{
    uint64_t size = tenths < 0 ? 0 - (uint64_t)tenths : (uint64_t)tenths;
    Line line = line_format("%s%" PRIu64 ".%" PRIu64, tenths < 0 ? "-" : "", size / 10, size % 10);
    return line_maths(language, line.text);
}

Line figure_seconds(Language language, OptInt ms)
{
    int64_t tenths = ms.value / 100 + (ms.value % 100 >= 50);
    return ms.set ? SAY(language, "host.seconds", figure_tenths(language, tenths).text)
                  : line_of("-");
}

Line figure_hand(Language language, IntList cards, TextList faces, OptInt target)
{
    Line line = {""};
    for (size_t i = 0; i < faces.count && i < sizeof line; i++)
        line_add(&line, " ", faces.items[i]);
    for (size_t i = 0; faces.count == 0 && i < cards.count && i < sizeof line; i++)
        line_add(&line, " ", line_format("%" PRId64, cards.items[i]).text);
    if (line.text[0] && target.set)
        line_add(&line, " = ", line_format("%" PRId64, target.value).text);
    return line_maths(language, line.text);
}

Line figure_day(const Sheet *sheet, int64_t ms)
{
    Line date = ms > 0 ? sheet->date(ms) : line_of("");
    date.text[strcspn(date.text, " ")] = '\0';
    return date;
}

static Line with_edition(Language language, Line line, const char *edition)
{
    if (word_is(edition, "mixed"))
        line_add(&line, ", ", words_get(language, "host.edition.mixed"));
    else if (!word_is(edition, "classic"))
        line_add(&line, ", ", figure_word(language, "ui.edition", edition).text);
    return line;
}

Line figure_game(Language language, const char *mode, const char *edition)
{
    return with_edition(language, figure_word(language, "host.mode", mode), edition);
}

Line figure_match(Language language, const MatchRow *match)
{
    return match->knockout
               ? with_edition(language, line_of(words_get(language, "host.preset.knockout")),
                              match->edition)
               : figure_game(language, match->mode, match->edition);
}

Tally figure_tally(const Tally *tally)
{
    return tally ? *tally : (Tally){0};
}

void figure_add_tally(Columns *columns, const Tally *tally)
{
    Tally figures = figure_tally(tally);
    columns_add(columns, figure_percent(figures.solved, figures.tries).text);
    columns_add(columns, figure_seconds(columns->sheet->language, figures.median_ms).text);
    columns_add_number(columns, figures.hints);
}

static void add_figure(Columns *columns, const char *key, Line figure, Line detail)
{
    columns_add(columns, words_get(columns->sheet->language, key));
    columns_add(columns, figure.text);
    columns_add(columns, detail.text);
}

void figure_print_tally(const Sheet *sheet, const char *rate, const Tally *tally)
{
    Language language = sheet->language;
    Tally all = figure_tally(tally);
    Line hands = SAY(language, "host.hands_of", all.solved, all.faced);
    if (all.bonuses > 0)
        line_add(&hands, ", ", SAY(language, "host.bonuses", all.bonuses).text);
    sheet->write(sheet->context, SHEET_TEXT, "");
    Columns columns = columns_start(sheet, "|>|");
    add_figure(&columns, rate, figure_percent(all.solved, all.faced), hands);
    add_figure(&columns, "host.accuracy", figure_percent(all.solved, all.tries),
               SAY(language, "host.answers_of", all.solved, all.tries));
    add_figure(&columns, "host.median", figure_seconds(language, all.median_ms),
               SAY(language, "host.fastest", figure_seconds(language, all.best_ms).text));
    add_figure(&columns, "host.hints", line_format("%" PRId64, all.hints),
               SAY(language, "host.hints_in", all.faced));
    columns_print(&columns);
}

void figure_print_by_dots(const Sheet *sheet, const char *rate, const DotsRow *rows, size_t count)
{
    if (count == 0)
        return;
    sheet_heading(sheet, "host.by_difficulty");
    Columns columns = columns_start(sheet, line_format("|>%s|" FIGURE_TALLY_TITLES, rate).text);
    for (size_t i = 0; i < count; i++) {
        Tally tally = figure_tally(rows[i].tally);
        Line dots = line_format("%" PRId64, rows[i].dots);
        columns_add(&columns, figure_word(sheet->language, "ui.dots", dots.text).text);
        columns_add(&columns, figure_percent(tally.solved, tally.faced).text);
        figure_add_tally(&columns, &tally);
    }
    columns_print(&columns);
}

void figure_print_by_level(const Sheet *sheet, const LevelRow *rows, size_t count)
{
    if (count == 0)
        return;
    sheet_heading(sheet, "host.by_level");
    Columns columns = columns_start(sheet, ">host.level|>host.solve_rate|" FIGURE_TALLY_TITLES);
    for (size_t i = 0; i < count; i++) {
        Tally tally = figure_tally(rows[i].tally);
        columns_add_number(&columns, rows[i].level);
        columns_add(&columns, SAY(sheet->language, "host.of", tally.solved, tally.faced).text);
        figure_add_tally(&columns, &tally);
    }
    columns_print(&columns);
}

void figure_print_advice(const Sheet *sheet, const char *heading, TextList advice)
{
    sheet_heading(sheet, heading);
    for (size_t i = 0; i < advice.count; i++)
        sheet_item(sheet, advice.items[i]);
    if (advice.count == 0)
        sheet_text(sheet, SHEET_TEXT, words_get(sheet->language, "host.no_advice"));
}

void figure_print_slips(const Sheet *sheet, const SlipRow *slips, size_t count)
{
    if (count == 0)
        return;
    sheet_heading(sheet, "host.slips");
    Columns columns = columns_start(sheet, "|||");
    for (const SlipRow *slip = slips; slip < slips + count; slip++) {
        columns_add(&columns, slip->message);
        columns_add(&columns, SAY(sheet->language, "host.times", slip->times).text);
        columns_add(&columns,
                    figure_hand(sheet->language, slip->cards, slip->faces, slip->target).text);
        columns_add(&columns, line_maths(sheet->language, slip->example).text);
    }
    columns_print(&columns);
}
