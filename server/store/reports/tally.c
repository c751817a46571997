#include "server/store/reports/tally.h"

#include "common/maths/judge.h"
#include "server/store/reports/order.h"
#include "server/store/rows.h"

static int compare_numbers(const void *a, const void *b)
{
    return order_by(*(const int64_t *)a, *(const int64_t *)b);
}

static void add_answers(Counter *counter, const Turn *turn)
{
    counter->sums.solved += turn->solved;
    counter->sums.tries += turn->tries;
    counter->sums.hints += turn->hints;
    counter->sums.bonuses += turn->bonuses;
    counter->sums.skipped += turn->skipped;
    counter->sums.unfinished += turn->unfinished;
    counter->sums.near += turn->came_near && !turn->solved;
    counter->sums.steps += turn->steps;
    counter->sums.steps_right += turn->steps_right;
    if (turn->solved)
        ARRAY_PUSH(counter->times, turn->elapsed_ms);
}

void tally_add_hand(Counter *counter, const Dealt *dealt)
{
    counter->sums.faced += dealt->faced;
    for (size_t i = 0; i < dealt->turns.count; i++)
        add_answers(counter, &dealt->turns.items[i]);
}

void tally_add_turn(Counter *counter, const Turn *turn)
{
    counter->sums.faced += turn->faced;
    add_answers(counter, turn);
}

const Tally *tally_finish(Counter *counter, IntList *times, size_t most, Arena *arena)
{
    Tally *tally = arena_new(arena, 1, sizeof *tally);
    *tally = counter->sums;
    SORT(counter->times, compare_numbers);
    const int64_t *all = counter->times.items;
    size_t count = counter->times.count;
    if (count > 0) {
        tally->best_ms = SOME_INT(all[0]);
        tally->median_ms = SOME_INT((all[(count - 1) / 2] + all[count / 2]) / 2);
    }
    if (times != NULL) {
        size_t kept = count < most ? count : most;
        int64_t *items = arena_new(arena, kept, sizeof *items);
        for (size_t i = 0; i < kept; i++)
            items[i] = all[i == 0 ? 0 : i * (count - 1) / (kept - 1)];
        *times = (IntList){items, kept};
    }
    free(counter->times.items);
    *counter = (Counter){0};
    return tally;
}

static int64_t dots_of(const Dealt *dealt)
{
    int64_t dots = dealt->hand.dots;
    return dots < 1 ? 1 : dots > DOTS_MAX ? DOTS_MAX : dots;
}

void tally_add_sorted(Counters *counters, const Dealt *dealt, const Turn *own)
{
    int64_t level = dealt->hand.level;
    Counter *all[] = {&counters->all, &counters->by_dots[dots_of(dealt) - 1],
                      level >= LEVEL_LEAST && level <= LEVEL_MOST
                          ? &counters->by_level[level - LEVEL_LEAST]
                          : NULL};
    for (size_t i = 0; i < COUNT_OF(all) && all[i] != NULL; i++) {
        if (own != NULL)
            tally_add_turn(all[i], own);
        else
            tally_add_hand(all[i], dealt);
    }
}

static bool is_empty(const Tally *tally)
{
    return tally->faced + tally->tries + tally->hints == 0;
}

const LevelRow *tally_finish_levels(Counters *counters, size_t *count, Arena *arena)
{
    LevelRow *rows = arena_new(arena, COUNT_OF(counters->by_level), sizeof *rows);
    *count = 0;
    for (int level = LEVEL_LEAST; level <= LEVEL_MOST; level++) {
        const Tally *tally = tally_finish(&counters->by_level[level - LEVEL_LEAST], NULL, 0, arena);
        if (!is_empty(tally))
            rows[(*count)++] = (LevelRow){level, tally};
    }
    return *count > 0 ? rows : NULL;
}

size_t tally_finish_dots(Counters *counters, DotsRow rows[DOTS_MAX], Arena *arena)
{
    size_t count = 0;
    for (int i = 0; i < DOTS_MAX; i++) {
        const Tally *tally = tally_finish(&counters->by_dots[i], NULL, 0, arena);
        if (!is_empty(tally))
            rows[count++] = (DotsRow){i + 1, tally};
    }
    return count;
}

void tally_add_slips(Slips *slips, const Dealt *dealt, const Player *player, Arena *arena)
{
    for (size_t i = 0; i < dealt->works.count; i++) {
        const Work *work = &dealt->works.items[i];
        if (work->slip == SLIP_NONE || (player != NULL && work->player != player))
            continue;
        ARRAY_PUSH(slips->players[work->slip], work->player->entry.player);
        if (slips->examples[work->slip] == NULL) {
            slips->examples[work->slip] = arena_copy_text(arena, work->expr);
            slips->cards[work->slip] = arena_copy_text(arena, dealt->hand.cards);
            slips->targets[work->slip] = dealt->hand.target;
        }
    }
}

static int compare_slips(const void *left, const void *right)
{
    const SlipRow *a = left, *b = right;
    return order_then(order_then(order_by(b->pupils, a->pupils), order_by(b->times, a->times)),
                      order_by(slip_from_name(a->slip), slip_from_name(b->slip)));
}

size_t tally_finish_slips(Slips *slips, SlipRow rows[SLIP_COUNT], Arena *arena)
{
    size_t count = 0;
    for (Slip slip = SLIP_NONE; slip < SLIP_COUNT; slip++) {
        SlipRow row = {.slip = slip_name(slip),
                       .times = (int64_t)slips->players[slip].count,
                       .example = slips->examples[slip],
                       .target = {slips->cards[slip] != NULL, slips->targets[slip]}};
        rows_cards(slips->cards[slip], &row.cards, &row.faces, arena);
        SORT(slips->players[slip], compare_numbers);
        const int64_t *players = slips->players[slip].items;
        for (int64_t i = 0; i < row.times; i++)
            row.pupils += i == 0 || players[i] != players[i - 1];
        if (row.times > 0)
            rows[count++] = row;
        free(slips->players[slip].items);
    }
    *slips = (Slips){0};
    qsort(rows, count, sizeof *rows, compare_slips);
    return count;
}

/* The text alone would not do: the minus of (-3) and the bar of (1/2) are parts of cards. */
void tally_add_operators(OperatorUse *use, const Dealt *dealt, const Turn *turn)
{
    Expr expr;
    if (!turn->solved || !judge_read(&dealt->puzzle, turn->expr, &expr))
        return;
    unsigned used = 0;
    for (int i = 0; i < expr.count; i++)
        used |= expr.nodes[i].is_number ? 0 : 1U << expr.nodes[i].op;
    for (Operator op = 0; op < OPERATOR_COUNT; op++) {
        use->allowing[op] += !puzzle_bans(dealt->puzzle.rules, op);
        use->using[op] += used >> op & 1;
    }
}

static void add_rate(Rate *sum, Rate hand)
{
    sum->hands += hand.faced > 0 ? hand.hands : 0;
    sum->at_level += hand.at_level;
    sum->faced += hand.faced;
    sum->solved += hand.solved;
    sum->tries += hand.tries;
    sum->dots |= hand.faced > 0 ? hand.dots : 0;
}

void tally_add_evidence(Evidence *evidence, const Dealt *dealt, const Turn *own)
{
    Rate hand = {1, .faced = own != NULL ? own->faced : dealt->faced, .dots = 1U << dots_of(dealt)};
    if (ledger_is_cut_short(dealt))
        return;
    for (size_t i = 0; i < (own != NULL ? 1 : dealt->turns.count); i++) {
        const Turn *turn = own != NULL ? own : &dealt->turns.items[i];
        hand.faced -= turn->unfinished; /* as nearly everyone's last is, however well they do */
        hand.solved += turn->solved;
        hand.tries += turn->tries;
        evidence->wrong_values += turn->wrong_values;
        tally_add_operators(&evidence->operators, dealt, turn);
    }
    hand.at_level = dealt->hand.level != 0 ? hand.faced : 0;
    add_rate(&evidence->all, hand);
    if (!dealt->mode->contest)
        add_rate(&evidence->shared, hand);
    evidence->narrow |= dealt->puzzle.rules.banned != 0 || dealt->puzzle.rules.spare_cards;
}

bool tally_is_at_level(const Rate *rate)
{
    return 2 * rate->at_level > rate->faced;
}

int64_t tally_percent(int64_t part, int64_t whole)
{
    return whole > 0 ? (100 * part + whole / 2) / whole : 0;
}
