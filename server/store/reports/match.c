/* The report on a match. */
#include "common/text/say.h"
#include "protocol/settings.h"
#include "server/limits.h"
#include "server/store/reports/advice.h"
#include "server/store/reports/order.h"
#include "server/store/reports/reports.h"
#include "server/store/reports/standings.h"
#include "server/store/rows.h"

enum { TIMES_LISTED = 50, METHODS_LISTED = 8, HAND_SLIPS_LISTED = 3, SKIPPED_LISTED = 8 };

typedef struct {
    MethodRow row;
    int64_t first_seq;
} Found;

static int compare_works(const void *left, const void *right)
{
    const Work *a = left, *b = right;
    return order_then(order_by((int64_t)a->method, (int64_t)b->method), order_by(a->seq, b->seq));
}

static int compare_found(const void *left, const void *right)
{
    const Found *a = left, *b = right;
    return order_then(order_by(b->row.found, a->row.found), order_by(a->first_seq, b->first_seq));
}

static void report_methods(const Dealt *dealt, Arena *arena, HandRow *row)
{
    ARRAY(Work) right = {0};
    ARRAY(Found) found = {0};
    for (size_t i = 0; i < dealt->works.count; i++)
        if (dealt->works.items[i].slip == SLIP_NONE)
            ARRAY_PUSH(right, dealt->works.items[i]);
    SORT(right, compare_works);
    for (size_t i = 0; i < right.count; i++) {
        if (i == 0 || right.items[i].method != right.items[i - 1].method)
            ARRAY_PUSH(found, (Found){{right.items[i].expr, 0}, right.items[i].seq});
        found.items[found.count - 1].row.found++;
    }
    SORT(found, compare_found);
    size_t count = found.count < METHODS_LISTED ? found.count : METHODS_LISTED;
    MethodRow *methods = arena_new(arena, count, sizeof *methods);
    for (size_t i = 0; i < count; i++)
        methods[i] = found.items[i].row;
    row->methods.items = methods;
    row->methods.count = count;
    row->more_methods = (int64_t)(found.count - count);
    free(right.items);
    free(found.items);
}

static const SlipRow *finish_slips(Slips *slips, size_t *count, Language language, Arena *arena)
{
    SlipRow *rows = arena_new(arena, SLIP_COUNT, sizeof *rows);
    *count = tally_finish_slips(slips, rows, arena);
    for (size_t i = 0; i < *count; i++)
        rows[i].message =
            say(arena, language, PHRASE(slip_key(slip_from_name(rows[i].slip)), rows[i].pupils));
    return rows;
}

static HandRow hand_row(const Dealt *dealt, Language language, Arena *arena)
{
    bool own_pace = dealt->mode->own_pace;
    HandRow row = {
        .round = dealt->round.number + (own_pace ? dealt->hand.table : 0),
        .turn = dealt->turn,
        .table = dealt->mode->at_tables ? dealt->hand.table : 0,
        .stage = dealt->round.knockout,
        .sudden_death = dealt->round.sudden_death,
        .practice = dealt->round.practice,
        .outcome = own_pace ? "skipped" : dealt->round.outcome,
        .target = dealt->hand.target,
        .edition = dealt->hand.edition,
        .solvable = dealt->hand.solvable,
        .dots = dealt->hand.dots,
        .players = dealt->players,
        .first = dealt->first != NULL ? dealt->first->player->name : NULL,
        .level = dealt->hand.level,
        .whose = own_pace ? dealt->turns.items[0].player->name : NULL,
    };
    rows_cards(dealt->hand.cards, &row.cards, &row.faces, arena);
    for (size_t i = 0; i < dealt->turns.count; i++)
        row.called += dealt->turns.items[i].called;
    Counter counter = {0};
    tally_add_hand(&counter, dealt);
    row.tally = tally_finish(&counter, &row.times_ms, TIMES_LISTED, arena);
    report_methods(dealt, arena, &row);
    Slips slips = {0};
    tally_add_slips(&slips, dealt, NULL, arena);
    row.slips.items = finish_slips(&slips, &row.slips.count, language, arena);
    if (row.slips.count > HAND_SLIPS_LISTED)
        row.slips.count = HAND_SLIPS_LISTED;
    return row;
}

/* A band that nobody was in has no row. Nor have most of a sprint's hundreds of hands. */
static bool deserves_row(const Dealt *dealt)
{
    if (dealt->mode->own_pace)
        return dealt->turns.count == 1 && dealt->turns.items[0].skipped;
    return !dealt->banded || dealt->players > 0;
}

static int64_t effort_on(const Dealt *dealt)
{
    const Turn *turn = &dealt->turns.items[0];
    return turn->tries + turn->hints + turn->steps;
}

static int compare_efforts(const void *left, const void *right)
{
    const Dealt *a = *(const Dealt *const *)left, *b = *(const Dealt *const *)right;
    return order_then(order_by(effort_on(b), effort_on(a)), order_by(a->hand.table, b->hand.table));
}

static void report_hands(const Ledger *ledger, Language language, Arena *arena, MatchReport *report)
{
    const Dealt **listed = arena_new(arena, ledger->hands.count, sizeof(const Dealt *));
    size_t deserving = 0, most = REPORT_HANDS_MAX;
    bool own_pace = true;
    for (size_t i = 0; i < ledger->hands.count; i++) {
        if (deserves_row(&ledger->hands.items[i])) {
            listed[deserving++] = &ledger->hands.items[i];
            own_pace &= ledger->hands.items[i].mode->own_pace;
        }
    }
    if (own_pace) {
        qsort(listed, deserving, sizeof(const Dealt *), compare_efforts);
        most = SKIPPED_LISTED;
    }
    size_t count = deserving < most ? deserving : most;
    HandRow *rows = arena_new(arena, count, sizeof *rows);
    for (size_t i = 0; i < count; i++)
        rows[i] = hand_row(listed[i], language, arena);
    report->hands.items = rows;
    report->hands.count = count;
    report->more_hands = (int64_t)(deserving - count);
}

static void report_class(const Ledger *ledger, Evidence *evidence, Language language, Arena *arena,
                         MatchReport *report)
{
    Counters counters = {0};
    Slips slips = {0};
    for (size_t i = 0; i < ledger->hands.count; i++) {
        const Dealt *dealt = &ledger->hands.items[i];
        if (!dealt->counts)
            continue;
        tally_add_sorted(&counters, dealt, NULL);
        tally_add_slips(&slips, dealt, NULL, arena);
        tally_add_evidence(evidence, dealt, NULL);
    }
    DotsRow *by_dots = arena_new(arena, DOTS_MAX, sizeof *by_dots);
    report->tally = tally_finish(&counters.all, NULL, 0, arena);
    report->by_dots.items = by_dots;
    report->by_dots.count = tally_finish_dots(&counters, by_dots, arena);
    report->by_level.items = tally_finish_levels(&counters, &report->by_level.count, arena);
    report->slips.items = finish_slips(&slips, &report->slips.count, language, arena);
}

const MatchReport *report_on_match(Database *database, int64_t match, Language language,
                                   Arena *arena)
{
    Ledger *ledger = arena_new(arena, 1, sizeof *ledger);
    if (!ledger_read(database, match, arena, ledger))
        return NULL;
    MatchReport *report = arena_new(arena, 1, sizeof *report);
    report->about = &ledger->about;
    Evidence evidence = {0};
    report_class(ledger, &evidence, language, arena, report);
    report_hands(ledger, language, arena, report);
    standings_report(ledger, language, arena, report);
    report->advice = advice_for_class(ledger, report, &evidence, language, arena);
    ledger_free(ledger);
    return report;
}
