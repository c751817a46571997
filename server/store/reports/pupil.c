/* The report on a pupil. Each match is read whole, to compare with the others in it, and is let
 * go before the next. */
#include <stdio.h>

#include "common/text/say.h"
#include "server/limits.h"
#include "server/store/reports/advice.h"
#include "server/store/reports/lists.h"
#include "server/store/reports/reports.h"
#include "server/store/rows.h"

enum { ANSWERS_TO_JUDGE_BY = 5 };

typedef enum { BEST_FASTEST, BEST_HARDEST, BEST_SCORE, BEST_STREAK, BEST_COUNT } BestKind;

typedef struct {
    Arena *arena;
    const PupilSummary *about;
    Counters counters;
    Slips slips;
    Evidence evidence;
    OperatorUse others;
    int64_t streak;
    Best bests[BEST_COUNT];
    int64_t merits[BEST_COUNT]; /* of each best; higher is better */
} Career;

static bool is_the_pupil(const Career *career, const Player *player)
{
    return career->about->pupil != 0 ? player->pupil == career->about->pupil
                                     : player->entry.player == career->about->player;
}

/* The new best to fill in, or NULL if the old one stands. */
static Best *beat(Career *career, const Ledger *ledger, BestKind kind, int64_t merit, int64_t value)
{
    static const char *const names[BEST_COUNT] = {"fastest", "hardest", "score", "streak"};
    if (career->bests[kind].kind != NULL && merit <= career->merits[kind])
        return NULL;
    career->merits[kind] = merit;
    career->bests[kind] = (Best){.kind = names[kind],
                                 .value = value,
                                 .match = ledger->about.match,
                                 .at = ledger->about.started_at};
    return &career->bests[kind];
}

static void add_solve(Career *career, const Ledger *ledger, const Dealt *dealt, const Turn *turn)
{
    Best *bests[] = {
        beat(career, ledger, BEST_FASTEST, -turn->elapsed_ms, turn->elapsed_ms),
        beat(career, ledger, BEST_HARDEST, dealt->hand.difficulty, dealt->hand.dots),
    };
    for (size_t i = 0; i < COUNT_OF(bests); i++) {
        if (bests[i] != NULL) {
            rows_cards(dealt->hand.cards, &bests[i]->cards, &bests[i]->faces, career->arena);
            bests[i]->target = SOME_INT(dealt->hand.target);
            bests[i]->expr = arena_copy_text(career->arena, turn->expr);
        }
    }
}

/* After a merge, the pupil may have had a hand at two seats. Solving it at either keeps a streak. A
 * card that another took ends one, as it does on the pupil's screen.
 */
static void add_hand(Career *career, const Ledger *ledger, const Dealt *dealt, Counter *in_match)
{
    bool had = false, solved = false;
    for (size_t i = 0; i < dealt->turns.count; i++) {
        const Turn *turn = &dealt->turns.items[i];
        if (!is_the_pupil(career, turn->player)) {
            tally_add_operators(&career->others, dealt, turn);
            continue;
        }
        tally_add_turn(in_match, turn);
        tally_add_sorted(&career->counters, dealt, turn);
        tally_add_slips(&career->slips, dealt, turn->player, career->arena);
        tally_add_evidence(&career->evidence, dealt, turn);
        if (turn->solved)
            add_solve(career, ledger, dealt, turn);
        had |= turn->faced || turn->taken;
        solved |= turn->solved;
    }
    if (had)
        career->streak = solved ? career->streak + 1 : 0;
    if (solved)
        beat(career, ledger, BEST_STREAK, career->streak, career->streak);
}

static PupilMatch add_match(Career *career, const Ledger *ledger)
{
    PupilMatch row = {.match = ledger->about.match,
                      .started_at = ledger->about.started_at,
                      .mode = arena_copy_text(career->arena, ledger->about.mode),
                      .edition = arena_copy_text(career->arena, ledger->about.edition)};
    Counter in_match = {0};
    for (size_t i = 0; i < ledger->players.count; i++) {
        const Player *player = &ledger->players.items[i];
        if (is_the_pupil(career, player)) {
            row.score += player->score;
            row.level = player->level != 0 ? player->level : row.level;
        }
    }
    career->streak = 0;
    for (size_t i = 0; i < ledger->hands.count; i++)
        if (ledger->hands.items[i].counts)
            add_hand(career, ledger, &ledger->hands.items[i], &in_match);
    if (row.score > 0)
        beat(career, ledger, BEST_SCORE, row.score, row.score);
    row.tally = tally_finish(&in_match, NULL, 0, career->arena);
    return row;
}

static void report_matches(Database *database, Career *career, PupilReport *report)
{
    PupilMatch *rows = arena_new(career->arena, REPORT_MATCHES_MAX, sizeof *rows);
    report->matches.items = rows;
    sqlite3_stmt *matches =
        database_select(database,
                        "SELECT * FROM (SELECT DISTINCT match_id FROM entrants"
                        " WHERE seat_id IN (SELECT id FROM seats WHERE pupil_id = ?1 OR id = ?2)"
                        " ORDER BY match_id DESC LIMIT ?3) ORDER BY match_id",
                        PARAMS(career->about->pupil, career->about->player, REPORT_MATCHES_MAX));
    while (database_next(database, matches)) {
        Arena scratch = {0};
        Ledger ledger;
        if (ledger_read(database, sqlite3_column_int64(matches, 0), &scratch, &ledger))
            rows[report->matches.count++] = add_match(career, &ledger);
        ledger_free(&ledger);
        arena_free(&scratch);
    }
}

static void report_operators(const Career *career, PupilReport *report)
{
    static const char *const signs[OPERATOR_COUNT] = {"+", "-", "*", "/"};
    const OperatorUse *own = &career->evidence.operators, *rest = &career->others;
    OperatorRow *rows = arena_new(career->arena, OPERATOR_COUNT, sizeof *rows);
    for (int op = 0; op < OPERATOR_COUNT; op++) {
        int64_t used = own->using[op], percent = tally_percent(used, own->allowing[op]);
        int64_t others = tally_percent(rest->using[op], rest -> allowing[op]);
        rows[op] = (OperatorRow){
            .sign = signs[op],
            .used = used,
            .percent = percent,
            .others_percent = {rest->allowing[op] > 0, others},
            .avoided = !tally_is_at_level(&career->evidence.all) &&
                       own->allowing[op] >= ANSWERS_TO_JUDGE_BY &&
                       (used == 0 || 2 * percent < others),
        };
    }
    report->operators.items = rows;
    report->operators.count = OPERATOR_COUNT;
}

static void report_slips(Career *career, Language language, PupilReport *report)
{
    SlipRow *rows = arena_new(career->arena, SLIP_COUNT, sizeof *rows);
    /* The pupil has a new seat in each lesson, and is still one pupil. */
    for (Slip slip = SLIP_NONE; slip < SLIP_COUNT; slip++)
        for (size_t i = 0; i < career->slips.players[slip].count; i++)
            career->slips.players[slip].items[i] = 0;
    report->slips.items = rows;
    report->slips.count = tally_finish_slips(&career->slips, rows, career->arena);
    for (size_t i = 0; i < report->slips.count; i++) {
        char key[64];
        snprintf(key, sizeof key, "report.slip.%s", rows[i].slip);
        rows[i].message = say(career->arena, language, PHRASE(key));
    }
}

static void report_bests(const Career *career, PupilReport *report)
{
    Best *rows = arena_new(career->arena, BEST_COUNT, sizeof *rows);
    report->bests.items = rows;
    for (int kind = 0; kind < BEST_COUNT; kind++)
        if (career->bests[kind].kind != NULL)
            rows[report->bests.count++] = career->bests[kind];
}

const PupilReport *report_on_pupil(Database *database, const OnPupil *request, Language language,
                                   Arena *arena)
{
    PupilSummary *about = arena_new(arena, 1, sizeof *about);
    if (!lists_one_pupil(database, request, arena, about))
        return NULL;
    PupilReport *report = arena_new(arena, 1, sizeof *report);
    Career career = {.arena = arena, .about = about};
    DotsRow *by_dots = arena_new(arena, DOTS_MAX, sizeof *by_dots);
    report_matches(database, &career, report);
    report->about = about;
    report->tally = tally_finish(&career.counters.all, NULL, 0, arena);
    report->by_dots.items = by_dots;
    report->by_dots.count = tally_finish_dots(&career.counters, by_dots, arena);
    report->by_level.items = tally_finish_levels(&career.counters, &report->by_level.count, arena);
    report_operators(&career, report);
    report_slips(&career, language, report);
    report_bests(&career, report);
    report->advice = advice_for_pupil(report, &career.evidence, language, arena);
    return report;
}
