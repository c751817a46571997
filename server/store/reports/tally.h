/* Adding up turns: rates and times, slips, and the operators in right answers. */
#ifndef RACE24_SERVER_STORE_REPORTS_TALLY_H
#define RACE24_SERVER_STORE_REPORTS_TALLY_H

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

/* A counter for all hands, and one for each difficulty. */
typedef struct {
    Counter all, by_dots[DOTS_MAX];
} Counters;

Counter *tally_for_dots(Counters *counters, const Dealt *dealt);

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
    int64_t hands; /* different ones */
    int64_t faced, solved, tries;
    unsigned dots; /* the bit 1 << dots for each difficulty among them */
} Rate;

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
