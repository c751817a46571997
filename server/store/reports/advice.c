#include "server/store/reports/advice.h"

#include <stdio.h>

#include "common/coach/study.h"
#include "common/text/say.h"
#include "common/text/text.h"
#include "protocol/settings.h"
#include "server/store/reports/order.h"

enum {
    SENTENCES_MAX = 5,
    SLIPS_ADVISED = 2,
    STRUGGLING_PERCENT = 50, /* a solve rate or an accuracy below this */
    READY_PERCENT = 85,
    RARE_PERCENT = 10, /* of right answers that use an operator */
    ENOUGH_HANDS = 3,
    ENOUGH_ANSWERS = 10,
};

typedef struct {
    Language language;
    Arena *arena;
    const char **sentences;
    size_t count;
} Adviser;

static Adviser adviser_new(Language language, Arena *arena)
{
    return (Adviser){language, arena, arena_new(arena, SENTENCES_MAX, sizeof(char *)), 0};
}

static void advise(Adviser *adviser, Phrase phrase)
{
    if (adviser->count < SENTENCES_MAX)
        adviser->sentences[adviser->count++] = say(adviser->arena, adviser->language, phrase);
}

static TextList finish(Adviser *adviser, const Tally *tally)
{
    if (adviser->count == 0 && tally->faced < ENOUGH_HANDS)
        advise(adviser, PHRASE("report.too_little"));
    else if (adviser->count == 0)
        advise(adviser, PHRASE("report.steady", tally_percent(tally->solved, tally->faced)));
    return (TextList){adviser->sentences, adviser->count};
}

/* Leaves out slips that were made only once, and wrong values with no known cause. */
static void advise_on_slips(Adviser *adviser, const SlipRow *slips, size_t count, bool of_class)
{
    int advised = 0;
    for (const SlipRow *row = slips; row < slips + count && advised < SLIPS_ADVISED; row++) {
        if (row->times < 2 || slip_from_name(row->slip) == SLIP_WRONG_VALUE)
            continue;
        char key[64];
        snprintf(key, sizeof key, "report.teach.%s", row->slip);
        const char *lesson = words_get(adviser->language, key);
        advise(adviser, of_class ? PHRASE("report.class_slip", row->message, lesson)
                                 : PHRASE("report.pupil_slip", row->message, row->times, lesson));
        advised++;
    }
}

static const char *operator_word(const Adviser *adviser, int op)
{
    static const char *const keys[OPERATOR_COUNT] = {"report.addition", "report.subtraction",
                                                     "report.multiplication", "report.division"};
    return words_get(adviser->language, keys[op]);
}

static int64_t count_solves(const Dealt *dealt)
{
    int64_t solves = 0;
    for (size_t i = 0; i < dealt->turns.count; i++)
        solves += dealt->turns.items[i].solved;
    return solves;
}

/* Where only one can solve a hand, it was hard only if nobody did. */
static const Dealt *find_hardest(const Ledger *ledger)
{
    const Dealt *hardest = NULL;
    int64_t lowest = STRUGGLING_PERCENT;
    for (size_t i = 0; i < ledger->hands.count; i++) {
        const Dealt *dealt = &ledger->hands.items[i];
        if (!dealt->counts || dealt->faced == 0 || dealt->round.outcome == NULL)
            continue;
        int64_t rate = tally_percent(count_solves(dealt), dealt->faced);
        if (rate < lowest || (hardest != NULL && rate == lowest &&
                              dealt->hand.difficulty > hardest->hand.difficulty)) {
            lowest = rate;
            hardest = dealt;
        }
    }
    return hardest;
}

/* An expression as it is written on a board: 8 ÷ (3 − 8 ÷ 3). */
static const char *with_school_signs(const char *expr, Arena *arena)
{
    static const char plain[] = "+-*/";
    static const char *const signs[] = {" + ", " − ", " × ", " ÷ "};
    size_t size = strlen(expr) * sizeof " − " + 1, used = 0;
    char *text = arena_new(arena, size, 1);
    for (; *expr != '\0'; expr++) {
        const char *sign = strchr(plain, *expr);
        if (sign != NULL)
            used += text_copy(signs[sign - plain], text + used, size - used);
        else
            text[used++] = *expr;
    }
    return text;
}

static void advise_on_hardest(Adviser *adviser, const Ledger *ledger)
{
    const Dealt *dealt = find_hardest(ledger);
    Hand hand;
    if (dealt == NULL || hand_parse(dealt->hand.cards, &hand) != HAND_OK)
        return;
    Study study;
    Puzzle puzzle = puzzle_make(EDITION_CLASSIC, &hand, dealt->hand.target);
    study_puzzle(&puzzle, &study);
    if (study.listed > 0)
        advise(adviser,
               PHRASE(study.needs_fractions ? "report.hardest_fractions" : "report.hardest",
                      dealt->hand.cards, count_solves(dealt), dealt->players,
                      with_school_signs(study.methods[0].text, adviser->arena)));
}

static void advise_on_class_operators(Adviser *adviser, const Ledger *ledger)
{
    OperatorUse use = {0};
    for (size_t i = 0; i < ledger->hands.count; i++) {
        const Dealt *dealt = &ledger->hands.items[i];
        for (size_t j = 0; j < dealt->turns.count && dealt->counts; j++)
            tally_add_operators(&use, &dealt->turns.items[j]);
    }
    for (int op = OPERATOR_COUNT - 1; op >= 0 && use.answers >= ENOUGH_ANSWERS; op--) {
        if (tally_percent(use.using[op], use.answers) < RARE_PERCENT) {
            advise(adviser, PHRASE("report.operator", operator_word(adviser, op), use.using[op],
                                   use.answers));
            return;
        }
    }
}

static void advise_on_left_behind(Adviser *adviser, const MatchReport *report)
{
    int64_t behind = 0;
    for (size_t i = 0; i < report->standings.count; i++) {
        const Tally *tally = report->standings.items[i].tally;
        behind += tally->faced >= ENOUGH_HANDS && tally->solved == 0;
    }
    if (behind > 0 && report->tally->solved > 0 &&
        !mode_of(mode_named(report->about->mode))->contest)
        advise(adviser, PHRASE("report.left_behind", behind));
}

static void advise_on_level(Adviser *adviser, const Tally *tally, int64_t enough)
{
    int64_t rate = tally_percent(tally->solved, tally->faced);
    if (tally->faced >= enough && rate < STRUGGLING_PERCENT)
        advise(adviser, PHRASE("report.easier", rate));
    else if (tally->faced >= enough && rate >= READY_PERCENT)
        advise(adviser, PHRASE("report.harder", rate));
}

TextList advice_for_class(const Ledger *ledger, const MatchReport *report, Language language,
                          Arena *arena)
{
    Adviser adviser = adviser_new(language, arena);
    advise_on_slips(&adviser, report->slips.items, report->slips.count, true);
    advise_on_hardest(&adviser, ledger);
    advise_on_left_behind(&adviser, report);
    /* Where the first alone scores, a high rate shows only that the fastest pupil can do it. */
    if (!mode_of(mode_named(report->about->mode))->contest ||
        2 * report->tally->solved < report->tally->faced)
        advise_on_level(&adviser, report->tally, ENOUGH_HANDS);
    advise_on_class_operators(&adviser, ledger);
    return finish(&adviser, report->tally);
}

TextList advice_for_pupil(const PupilReport *report, Language language, Arena *arena)
{
    Adviser adviser = adviser_new(language, arena);
    const Tally *tally = report->tally;
    advise_on_slips(&adviser, report->slips.items, report->slips.count, false);
    for (int op = OPERATOR_COUNT - 1; op >= 0; op--) {
        if (report->operators.items[op].avoided) {
            advise(&adviser, PHRASE("report.operator", operator_word(&adviser, op),
                                    report->operators.items[op].used, tally->solved));
            break;
        }
    }
    if (tally->tries >= ENOUGH_ANSWERS &&
        tally_percent(tally->solved, tally->tries) < STRUGGLING_PERCENT)
        advise(&adviser, PHRASE("report.check_first", tally->solved, tally->tries));
    advise_on_level(&adviser, tally, 2 * ENOUGH_HANDS);
    return finish(&adviser, tally);
}
