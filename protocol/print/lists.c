/* The plain lists: matches, pupils and the log of attempts. */
#include <inttypes.h>

#include "protocol/print/figures.h"
#include "protocol/print/print.h"

Line print_number_of(int64_t pupil, int64_t player)
{
    return pupil != 0 ? line_format("p%" PRId64, pupil) : line_format("#%" PRId64, player);
}

/* `option` and `last` say how to get the rest of a list that was cut. */
static void finish_list(Columns *columns, const Records *records, const char *option, int64_t last)
{
    const Sheet *sheet = columns->sheet;
    columns_print(columns);
    if (records->more)
        sheet_text(sheet, SHEET_NOTE, SAY(sheet->language, "print.more", option, last).text);
}

void print_matches(const Sheet *sheet, const Records *records)
{
    Language language = sheet->language;
    int64_t last = 0;
    if (records->matches.count == 0)
        sheet_text(sheet, SHEET_TEXT, words_get(language, "host.no_matches"));
    Columns columns = columns_start(sheet, ">|host.played|host.class|host.game|>host.pupils|");
    for (size_t i = 0; i < records->matches.count; i++) {
        const MatchRow *row = &records->matches.items[i];
        columns_add_number(&columns, last = row->match);
        columns_add(&columns, sheet->date(row->started_at).text);
        columns_add(&columns, row->title);
        columns_add(&columns, figure_match(language, row).text);
        columns_add_number(&columns, row->players);
        columns_add(&columns, row->ended_at == 0 ? words_get(language, "host.live") : NULL);
    }
    finish_list(&columns, records, "--before", last);
}

void print_pupils(const Sheet *sheet, const Records *records)
{
    Language language = sheet->language;
    if (records->pupils.count == 0)
        sheet_text(sheet, SHEET_TEXT, words_get(language, "host.no_match"));
    Columns columns =
        columns_start(sheet, ">|host.name|host.class|host.group|>host.matches|host.last_played|");
    for (size_t i = 0; i < records->pupils.count; i++) {
        const PupilSummary *row = &records->pupils.items[i];
        columns_add(&columns, print_number_of(row->pupil, row->player).text);
        columns_add(&columns, row->name);
        columns_add(&columns, row->title);
        columns_add(&columns, row->group);
        columns_add_number(&columns, row->matches);
        columns_add(&columns, figure_day(sheet, row->last_played).text);
        columns_add(&columns, row->unlisted ? words_get(language, "host.unlisted") : NULL);
    }
    columns_print(&columns);
    if (records->more)
        sheet_text(sheet, SHEET_NOTE,
                   SAY(language, "host.list_cut", (int64_t)records->pupils.count).text);
}

static void add_attempt(Columns *columns, const AttemptRow *row)
{
    Language language = columns->sheet->language;
    bool is_correction = word_is(row->kind, "correction");
    Line typed =
        figure_word(language, "host.kind", word_is(row->kind, "submit") ? NULL : row->kind);
    line_add(&typed, " ", row->typed);
    Line verdict = {""};
    if (!is_correction && !word_is(row->kind, "hint"))
        verdict = figure_word(language, "host.result", row->result);
    if (word_is(row->result, "wrong_value") || word_is(row->result, "near"))
        line_add(&verdict, ": ", row->value);
    line_add(&verdict, ". ", row->during ? words_get(language, "host.log.later") : NULL);
    columns_add(columns, figure_seconds(language, (OptInt){!is_correction, row->elapsed_ms}).text);
    columns_add(columns, row->name);
    columns_add(columns, typed.text);
    columns_add(columns, verdict.text);
    columns_add(columns, row->points ? line_format("%+" PRId64, row->points).text : NULL);
}

/* A round is given by the number that `correct` takes, and its cards only where they change. */
void print_attempts(const Sheet *sheet, const Records *records)
{
    int64_t last = 0;
    Line last_hand = {""};
    if (records->attempts.count == 0)
        sheet_text(sheet, SHEET_TEXT, words_get(sheet->language, "host.log.empty"));
    Columns columns = columns_start(sheet, ">host.round|host.cards|>host.log.after|host.name|"
                                           "host.log.typed|host.log.verdict|>host.log.points");
    for (size_t i = 0; i < records->attempts.count; i++) {
        const AttemptRow *row = &records->attempts.items[i];
        Line hand = figure_hand(sheet->language, row->cards, row->faces, row->target);
        columns_add_number(&columns, row->round);
        columns_add(&columns, word_is(hand.text, last_hand.text) ? NULL : hand.text);
        add_attempt(&columns, row);
        last_hand = hand;
        last = row->seq;
    }
    finish_list(&columns, records, "--after", last);
}
