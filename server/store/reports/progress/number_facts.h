/* The grids of number facts, one for each sign, filled from the steps that pupils typed. */
#ifndef RACE24_SERVER_STORE_REPORTS_PROGRESS_NUMBER_FACTS_H
#define RACE24_SERVER_STORE_REPORTS_PROGRESS_NUMBER_FACTS_H

#include "server/store/reports/progress/survey.h"
#include "server/store/reports/tally.h"

enum {
    FACT_SIDE = TIMES_TABLE_MOST,
    FACT_COUNT = OPERATOR_COUNT * FACT_SIDE * FACT_SIDE,
    FACT_LATEST = 10, /* of a pupil's tries count, so that what they have since learnt shows */
    FACT_TRIES_LEAST = 3,
    FACT_CLASS_TRIES_LEAST = 8,
    FACT_SURE_PERCENT = 80,
    FACT_SLOW_SECONDS = 6,
    FACTS_WEAKEST = 5,
};

/* All zeros is empty. It is too large for the stack. */
typedef struct {
    Counter facts[FACT_COUNT];
} FactGrid;

typedef struct {
    NumberFact *items;
    size_t count;
} NumberFacts;

/* One person's facts, in `arena`. Their tries are also added to `pool`, unless it is NULL. */
NumberFacts number_facts_read(const Survey *survey, const Person *person, FactGrid *pool,
                              Arena *arena);

/* Empties the grid into `arena`. `enough` tries tell a fact's state. */
NumberFacts number_facts_finish(FactGrid *grid, int64_t enough, Arena *arena);

/* Up to FACTS_WEAKEST of those that are weak or slow, the weakest first. */
NumberFacts number_facts_weakest(NumberFacts facts, Arena *arena);

/* Settings that practise them, or NULL if there are none. */
const FactGame *number_facts_game(NumberFacts weakest, Arena *arena);

Operator number_facts_operator(const NumberFact *fact);

#endif
