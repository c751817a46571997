/* A grid's row and column are the two small numbers of a fact: 7 and 8 for 7 × 8, and also for
 * 56 ÷ 7, 7 + 8 and 15 − 7. */
#include "server/store/reports/progress/number_facts.h"

#include "server/store/reports/order.h"

enum { TABLES_A_GAME = 3, SLIPS_LEAST = 2 };

static const char *const signs[OPERATOR_COUNT] = {"+", "-", "*", "/"};

static Operator operator_signed(char sign)
{
    Operator op = 0;
    while (op < OPERATOR_COUNT && *signs[op] != sign)
        op++;
    return op;
}

Operator number_facts_operator(const NumberFact *fact)
{
    return operator_signed(*fact->sign);
}

/* Where a step such as "7 * 8 = 54" belongs; -1 if in no grid. */
static int place_of(const char *step)
{
    char *end;
    int64_t left = strtoll(step, &end, 10);
    if (end[0] != ' ' || end[1] == '\0' || left < 1)
        return -1;
    Operator op = operator_signed(end[1]);
    int64_t row = strtoll(end + 2, &end, 10), column = left;
    if (op == OPERATOR_COUNT || *end != ' ' || row < 1 || (op == OPERATOR_DIV && left % row != 0))
        return -1;
    if (op == OPERATOR_SUB || op == OPERATOR_DIV) {
        column = op == OPERATOR_SUB ? left - row : left / row;
    } else if (left < row) {
        column = row;
        row = left;
    }
    if (row > FACT_SIDE || column < 1 || column > FACT_SIDE)
        return -1;
    return ((int)op * FACT_SIDE + (int)row - 1) * FACT_SIDE + (int)column - 1;
}

static NumberFact fact_at(int place)
{
    Operator op = (Operator)(place / FACT_SIDE / FACT_SIDE);
    int64_t row = place / FACT_SIDE % FACT_SIDE + 1, column = place % FACT_SIDE + 1;
    int64_t whole = operator_is_tight(op) ? row * column : row + column;
    return op == OPERATOR_SUB || op == OPERATOR_DIV
               ? (NumberFact){signs[op], whole, row, .value = column}
               : (NumberFact){signs[op], row, column, .value = whole};
}

typedef struct {
    bool right;
    int64_t ms; /* 0 if it was not timed */
} Try;

/* One person's tries at one fact. */
typedef struct {
    int64_t hand[3]; /* the seat, round and table of the last */
    size_t count;
    Try latest[FACT_LATEST]; /* a ring */
} Tries;

/* Only the first try within a hand counts. A second is a guess, or a copy of the first. */
static void read_tries(const Survey *survey, const Person *person, Tries *all)
{
    sqlite3_stmt *rows = database_select(
        survey->database,
        "SELECT seat_id, round_number, table_number, typed, result = 'step_right', step_ms"
        " FROM attempts INDEXED BY steps_by_seat WHERE kind = 'step' AND typed NOT NULL"
        " AND seat_id IN " PERSON_SEATS " AND made_at >= ?3 ORDER BY seat_id, seq",
        PARAMS(person->pupil, person->player, survey->weeks.items[0].start));
    while (database_next(survey->database, rows)) {
        int place = place_of((const char *)sqlite3_column_text(rows, 3));
        int64_t hand[] = {sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1),
                          sqlite3_column_int64(rows, 2)};
        if (place < 0 || memcmp(all[place].hand, hand, sizeof hand) == 0)
            continue;
        memcpy(all[place].hand, hand, sizeof hand);
        all[place].latest[all[place].count++ % FACT_LATEST] =
            (Try){sqlite3_column_int(rows, 4) != 0, sqlite3_column_int64(rows, 5)};
    }
}

static void add_tries(FactGrid *grid, const Tries *all)
{
    for (int place = 0; place < FACT_COUNT; place++) {
        Counter *counter = &grid->facts[place];
        for (size_t i = 0; i < all[place].count && i < FACT_LATEST; i++) {
            Try try = all[place].latest[i];
            counter->sums.steps++;
            counter->sums.steps_right += try.right;
            if (try.right && try.ms > 0)
                ARRAY_PUSH(counter->times, try.ms);
        }
    }
}

NumberFacts number_facts_read(const Survey *survey, const Person *person, FactGrid *pool,
                              Arena *arena)
{
    Tries *all = memory_new(FACT_COUNT, sizeof *all);
    FactGrid *own = memory_new(1, sizeof *own);
    read_tries(survey, person, all);
    add_tries(own, all);
    if (pool != NULL)
        add_tries(pool, all);
    NumberFacts facts = number_facts_finish(own, FACT_TRIES_LEAST, arena);
    free(own);
    free(all);
    return facts;
}

/* One slip in a few tries shows neither weakness nor strength, and one slow answer no slowness. */
static const char *state_of(const NumberFact *fact, size_t timed, int64_t enough)
{
    if (fact->tries < enough)
        return "unknown";
    if (100 * fact->correct < FACT_SURE_PERCENT * fact->tries)
        return fact->tries - fact->correct >= SLIPS_LEAST ? "weak" : "unknown";
    bool slow =
        timed >= FACT_TRIES_LEAST && fact->median_ms.value > FACT_SLOW_SECONDS * INT64_C(1000);
    return slow ? "slow" : "secure";
}

NumberFacts number_facts_finish(FactGrid *grid, int64_t enough, Arena *arena)
{
    NumberFacts facts = {arena_new(arena, FACT_COUNT, sizeof(NumberFact)), 0};
    for (int place = 0; place < FACT_COUNT; place++) {
        size_t timed = grid->facts[place].times.count;
        if (grid->facts[place].sums.steps == 0)
            continue;
        const Tally *tally = tally_finish(&grid->facts[place], NULL, 0, arena);
        NumberFact fact = fact_at(place);
        fact.tries = tally->steps;
        fact.correct = tally->steps_right;
        fact.median_ms = tally->median_ms;
        fact.state = state_of(&fact, timed, enough);
        facts.items[facts.count++] = fact;
    }
    return facts;
}

/* The share that was wrong, as if there had been two more right answers, so that 9 wrong of 10 is
 * weaker than 3 of 3. Slow facts follow, the slowest first. */
static bool is_weaker(const NumberFact *a, const NumberFact *b)
{
    bool weak = same_text(a->state, "weak");
    if (weak != same_text(b->state, "weak"))
        return weak;
    if (!weak)
        return a->median_ms.value > b->median_ms.value;
    return (a->tries - a->correct) * (b->tries + 2) > (b->tries - b->correct) * (a->tries + 2);
}

NumberFacts number_facts_weakest(NumberFacts facts, Arena *arena)
{
    NumberFacts weakest = {arena_new(arena, FACTS_WEAKEST + 1, sizeof(NumberFact)), 0};
    for (size_t i = 0; i < facts.count; i++) {
        const NumberFact *fact = &facts.items[i];
        if (!same_text(fact->state, "weak") && !same_text(fact->state, "slow"))
            continue;
        size_t at = weakest.count;
        for (; at > 0 && is_weaker(fact, &weakest.items[at - 1]); at--)
            weakest.items[at] = weakest.items[at - 1];
        weakest.items[at] = *fact;
        weakest.count += weakest.count < FACTS_WEAKEST;
    }
    return weakest;
}

/* Each fact that no table covers yet brings the higher of its two. */
static TimesTables tables_for(NumberFacts weakest)
{
    TimesTables tables = 0;
    for (size_t i = 0, chosen = 0; i < weakest.count && chosen < TABLES_A_GAME; i++) {
        const NumberFact *fact = &weakest.items[i];
        Operator op = number_facts_operator(fact);
        int64_t a = op == OPERATOR_DIV ? fact->value : fact->left, b = fact->right;
        if (!operator_is_tight(op) || (tables & (1U << a | 1U << b)) != 0 || a * b == 1)
            continue;
        tables |= 1U << (a > b ? a : b);
        chosen++;
    }
    return tables;
}

/* Hands that must make 24 hardly ever call for 7 × 8, so it takes an edition that deals its own
 * targets. The weakest fact of all decides which. */
const FactGame *number_facts_game(NumberFacts weakest, Arena *arena)
{
    if (weakest.count == 0)
        return NULL;
    bool multiplies = operator_is_tight(number_facts_operator(&weakest.items[0]));
    Edition edition = multiplies ? EDITION_MULTIPLY_DIVIDE : EDITION_ADD_SUBTRACT;
    FactGame *game = arena_new(arena, 1, sizeof *game);
    *game = (FactGame){edition_info(edition)->name, "+-*/",
                       times_tables_format(multiplies ? tables_for(weakest) : 0,
                                           arena_new(arena, (size_t)TIMES_TABLES_TEXT_SIZE, 1))};
    return game;
}
