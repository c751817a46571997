/* The figures and small tables that printed reports have in common. They use the console's words,
 * so that a report reads the same wherever it is shown. */
#ifndef RACE24_PROTOCOL_PRINT_FIGURES_H
#define RACE24_PROTOCOL_PRINT_FIGURES_H

#include "protocol/message.h"
#include "protocol/print/sheet.h"

/* The words of "PREFIX.NAME", or else a newer server's name as it came. NULL is empty. */
Line figure_word(Language language, const char *prefix, const char *name);

/* "75%" and "12.5 s"; a dash where there is nothing to count. */
Line figure_percent(int64_t part, int64_t whole);
Line figure_seconds(Language language, OptInt ms);

/* "112.5" */
Line figure_tenths(Language language, int64_t tenths);

/* "3 3 8 8", and "3 8 9 = 14" if the target is given. A released server sends no `faces`. */
Line figure_hand(Language language, IntList cards, TextList faces, OptInt target);

/* The day alone, or nothing for 0. */
Line figure_day(const Sheet *sheet, int64_t ms);

/* "Sprint, Fractions" */
Line figure_game(Language language, const char *mode, const char *edition);
Line figure_match(Language language, const MatchRow *match);

/* An absent tally is all zeros. */
Tally figure_tally(const Tally *tally);

/* The titles of the cells that figure_add_tally adds. */
#define FIGURE_TALLY_TITLES ">host.accuracy|>host.median|>host.hints"
void figure_add_tally(Columns *columns, const Tally *tally);

/* `rate` is the key of the words for the share of hands that were solved. */
void figure_print_tally(const Sheet *sheet, const char *rate, const Tally *tally);
void figure_print_by_dots(const Sheet *sheet, const char *rate, const DotsRow *rows, size_t count);
void figure_print_by_level(const Sheet *sheet, const LevelRow *rows, size_t count);
void figure_print_advice(const Sheet *sheet, const char *heading, TextList advice);
void figure_print_slips(const Sheet *sheet, const SlipRow *slips, size_t count);

#endif
