/* Adding up turns: rates and times, slips, and the operators in right answers. */
#ifndef RACE24_SERVER_STORE_REPORTS_TALLY_H
#define RACE24_SERVER_STORE_REPORTS_TALLY_H

#include "common/coach/ladder.h"
#include "server/store/reports/ledger.h"

enum { DOTS_MAX = 3 };

/* All zeros is empty. */
typedef struct {
    Tally sums;
    ARRAY(int64_t) times;
} Counter;

/* Adds what everyone did with a hand, whether or not the hand counts. */
void tally_add_hand(Counter *counter, const Dealt *dealt);

/* Adds what one player did with a hand. */
void tally_add_turn(Counter *counter, const Turn *turn);

/* Empties the counter. `times`, unless NULL, gets up to `most` of them, evenly spread. */
const Tally *tally_finish(Counter *counter, IntList *times, size_t most, Arena *arena);

/* A counter for all hands, one for each difficulty, and one for each level. */
typedef struct {
    Counter all, by_dots[DOTS_MAX], by_level[LEVEL_MOST - LEVEL_LEAST + 1];
} Counters;

/* Adds what one player, or for NULL everyone, did with a hand to each counter that it belongs in.
 */
void tally_add_sorted(Counters *counters, const Dealt *dealt, const Turn *own);

/* Empties `by_level`, leaving out those with nothing in them. NULL if that is all of them. */
const LevelRow *tally_finish_levels(Counters *counters, size_t *count, Arena *arena);

/* Empties `by_dots` into `rows`, leaving out those with nothing in them. Returns how many. */
size_t tally_finish_dots(Counters *counters, DotsRow rows[DOTS_MAX], Arena *arena);

/* All zeros is empty. */
typedef struct {
    ARRAY(int64_t) players[SLIP_COUNT];
    const char *examples[SLIP_COUNT], *cards[SLIP_COUNT];
    int64_t targets[SLIP_COUNT];
} Slips;

/* Adds the slips of one player, or for NULL of all. Texts are copied into `arena`. */
void tally_add_slips(Slips *slips, const Dealt *dealt, const Player *player, Arena *arena);

/* Empties `slips` into `rows`, the commonest first and without messages. Returns how many. */
size_t tally_finish_slips(Slips *slips, SlipRow rows[SLIP_COUNT], Arena *arena);

/* Of first right answers: how many could have used each sign, and how many did. */
typedef struct {
    int64_t allowing[OPERATOR_COUNT], using[OPERATOR_COUNT];
} OperatorUse;

void tally_add_operators(OperatorUse *use, const Dealt *dealt, const Turn *turn);

typedef struct {
    int64_t hands; /* different ones, less those that the end of a sprint cut short */
    int64_t faced, solved, tries;
    int64_t at_level; /* of those faced, how many came from the ladder */
    unsigned dots;    /* the bit 1 << dots for each difficulty among them */
} Rate;

/* Whether most were dealt by level. The ladder then chose how hard they were and which signs they
 * called for, so neither is the teacher's to change or the pupil's habit. */
bool tally_is_at_level(const Rate *rate);

/* What advice rests on, besides the figures that a report shows. All zeros is empty. */
typedef struct {
    Rate all, shared; /* the second leaves out hands that only one could solve */
    OperatorUse operators;
    int64_t wrong_values;
    bool narrow; /* some hand's rules forbade a sign, or let cards be left out */
} Evidence;

/* Adds what one player, or for NULL everyone, did with a hand that counts. */
void tally_add_evidence(Evidence *evidence, const Dealt *dealt, const Turn *own);

/* Rounded; 0 of nothing is 0. */
int64_t tally_percent(int64_t part, int64_t whole);

#endif
