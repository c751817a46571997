#include "server/store/reports/advice.h"

#include <stdio.h>

#include "common/coach/study.h"
#include "common/text/say.h"
#include "common/text/text.h"
#include "server/store/reports/order.h"

enum {
    SENTENCES_MAX = 5,
    SLIPS_ADVISED = 2,
    STRUGGLING_PERCENT = 50, /* a solve rate or an accuracy below this */
    READY_PERCENT = 85,
    RARE_PERCENT = 10, /* of right answers that use an operator */
    ENOUGH_HANDS = 3,  /* for a class, or for a pupil who solved none */
    ENOUGH_OWN_HANDS = 6,
    ENOUGH_ANSWERS = 10,
    ENOUGH_IN_BAND = 3, /* pupils, to work through their hand together */
    SURE_PERCENT = 80,  /* of typed sums that are right */
};

typedef struct {
    const Evidence *evidence;
    Language language;
    Arena *arena;
    const char **sentences;
    size_t count;
} Adviser;

static Adviser adviser_new(const Evidence *evidence, Language language, Arena *arena)
{
    return (Adviser){evidence, language, arena, arena_new(arena, SENTENCES_MAX, sizeof(char *)), 0};
}

static void advise(Adviser *adviser, Phrase phrase)
{
    if (adviser->count < SENTENCES_MAX)
        adviser->sentences[adviser->count++] = say(adviser->arena, adviser->language, phrase);
}

/* Where the usual words assume all four signs and every card, the key has a `.narrow` twin. */
static const char *lesson_for(const Adviser *adviser, const char *topic)
{
    char key[64];
    snprintf(key, sizeof key, "report.teach.%s.narrow", topic);
    if (!adviser->evidence->narrow || words_get(adviser->language, key) == key)
        snprintf(key, sizeof key, "report.teach.%s", topic);
    return arena_copy_text(adviser->arena, words_get(adviser->language, key));
}

/* Leaves out slips that were made only once, and wrong values with no known cause. */
static void advise_on_slips(Adviser *adviser, const SlipRow *slips, size_t count, bool of_class)
{
    int advised = 0;
    for (const SlipRow *row = slips; row < slips + count && advised < SLIPS_ADVISED; row++) {
        if (row->times < 2 || slip_from_name(row->slip) == SLIP_WRONG_VALUE)
            continue;
        const char *lesson = lesson_for(adviser, row->slip);
        advise(adviser, of_class ? PHRASE("report.class_slip", row->message, lesson)
                                 : PHRASE("report.pupil_slip", row->message, row->times, lesson));
        advised++;
    }
}

static void advise_on_operator(Adviser *adviser, int op)
{
    static const char *const keys[OPERATOR_COUNT] = {"report.addition", "report.subtraction",
                                                     "report.multiplication", "report.division"};
    const OperatorUse *use = &adviser->evidence->operators;
    advise(adviser, PHRASE("report.operator", words_get(adviser->language, keys[op]),
                           use->using[op], use -> allowing[op]));
}

static int64_t count_solves(const Dealt *dealt)
{
    int64_t solves = 0;
    for (size_t i = 0; i < dealt->turns.count; i++)
        solves += dealt->turns.items[i].solved;
    return solves;
}

/* Where only one can solve a hand, it was hard only if nobody did. A hand that is still in play
 * must not be given away, and one that few had is no lesson for a group. */
static const Dealt *find_hardest(const Ledger *ledger)
{
    const Dealt *hardest = NULL;
    int64_t lowest = STRUGGLING_PERCENT;
    for (size_t i = 0; i < ledger->hands.count; i++) {
        const Dealt *dealt = &ledger->hands.items[i];
        if (!dealt->counts || dealt->faced == 0 || dealt->round.outcome == NULL ||
            ledger_is_cut_short(dealt))
            continue;
        if ((dealt->banded || dealt->mode->own_pace) && dealt->faced < ENOUGH_IN_BAND)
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

/* The length of the fraction card that `text` starts with, in its brackets; or 0. */
static size_t fraction_card_at(const char *text, const Hand *hand)
{
    for (int i = 0; i < hand->count; i++) {
        char face[CARD_TEXT_SIZE];
        size_t length = card_format_operand(hand->cards[i], face);
        if (card_is_fraction(hand->cards[i]) && strncmp(text, face, length) == 0)
            return length;
    }
    return 0;
}

/* A printed expression as it is written on a board: 8 ÷ (3 − 8 ÷ 3). */
static const char *with_school_signs(const char *expr, const Hand *hand, Arena *arena)
{
    static const char *const signs[][2] = {
        {"(-", "(−"}, {"+", " + "}, {"-", " − "},  {"*", " × "},  {"/", " ÷ "},
        {"^2", "²"},  {"^3", "³"},  {"sqrt", "√"}, {"cbrt", "∛"},
    };
    size_t size = strlen(expr) * sizeof " − " + 1, used = 0;
    char *text = arena_new(arena, size, 1);
    while (*expr != '\0') {
        size_t card = fraction_card_at(expr, hand), i = 0;
        while (i < COUNT_OF(signs) && strncmp(expr, signs[i][0], strlen(signs[i][0])) != 0)
            i++;
        if (card == 0 && i < COUNT_OF(signs)) {
            used += text_copy(signs[i][1], text + used, size - used);
            expr += strlen(signs[i][0]);
        } else {
            for (size_t left = card > 0 ? card : 1; left > 0; left--)
                text[used++] = *expr++;
        }
    }
    return text;
}

static void advise_on_hardest(Adviser *adviser, const Ledger *ledger)
{
    const Dealt *dealt = find_hardest(ledger);
    if (dealt == NULL || dealt->puzzle.hand.count == 0)
        return;
    const Puzzle *puzzle = &dealt->puzzle;
    Study study;
    study_puzzle(puzzle, &study);
    if (study.listed == 0)
        return;
    const char *hand = dealt->hand.cards;
    if (edition_deals_target(puzzle->edition))
        hand = say(adviser->arena, adviser->language,
                   PHRASE("report.hand_with_target", hand, puzzle->target));
    bool surprising = study.needs_fractions && hand_is_within(&puzzle->hand, INT64_MIN, INT64_MAX);
    const char *key = dealt->banded ? "report.hardest_in_band"
                      : surprising  ? "report.hardest_fractions"
                                    : "report.hardest";
    advise(adviser,
           PHRASE(key, hand, count_solves(dealt), dealt->players,
                  with_school_signs(study.methods[0].text, &puzzle->hand, adviser->arena)));
}

typedef struct {
    int64_t person, faced, scored, skipped;
} Showing;

static int compare_people(const void *a, const void *b)
{
    return order_by(((const Showing *)a)->person, ((const Showing *)b)->person);
}

/* A pupil with two seats is judged on both. In a sprint, one who is stuck may never get a second
 * hand, so there one is enough once the others have had time for several, or if they gave it up.
 * One who came close in Countdown is not behind. */
static int64_t count_left_behind(const MatchReport *report)
{
    bool had_time = mode_of(mode_named(report->about->mode))->own_pace &&
                    report->tally->faced >= ENOUGH_HANDS * report->about->players;
    int64_t enough = had_time ? 1 : ENOUGH_HANDS;
    ARRAY(Showing) seats = {0};
    for (size_t i = 0; i < report->standings.count; i++) {
        const ResultRow *row = &report->standings.items[i];
        if (!row->removed)
            ARRAY_PUSH(seats,
                       (Showing){row->pupil != 0 ? row->pupil : -row->player, row->tally->faced,
                                 row->tally->solved + row->tally->near, row->tally->skipped});
    }
    SORT(seats, compare_people);
    int64_t behind = 0;
    for (size_t i = 0; i < seats.count;) {
        Showing sum = {.person = seats.items[i].person};
        for (; i < seats.count && seats.items[i].person == sum.person; i++) {
            sum.faced += seats.items[i].faced;
            sum.scored += seats.items[i].scored;
            sum.skipped += seats.items[i].skipped;
        }
        behind += (sum.faced >= enough || sum.skipped > 0) && sum.scored == 0;
    }
    free(seats.items);
    return behind;
}

/* Where only one can solve a hand, most solve none. */
static void advise_on_left_behind(Adviser *adviser, const MatchReport *report)
{
    const Evidence *evidence = adviser->evidence;
    int64_t behind = count_left_behind(report);
    const char *topic = tally_is_at_level(&evidence->all) ? "stuck" : "left_behind";
    if (behind > 0 && report->tally->solved > 0 && evidence->all.hands == evidence->shared.hands)
        advise(adviser, PHRASE("report.left_behind", behind, lesson_for(adviser, topic)));
}

static void advise_on_sums(Adviser *adviser, const Tally *tally)
{
    if (tally->steps >= ENOUGH_ANSWERS && 100 * tally->steps_right < SURE_PERCENT * tally->steps)
        advise(adviser, PHRASE("report.sums", tally->steps - tally->steps_right, tally->steps));
}

static bool has_only_dots(const Rate *rate, int dots)
{
    return rate->dots == 1U << dots;
}

static const char *level_key(const Rate *rate)
{
    int64_t percent = tally_percent(rate->solved, rate->faced);
    if (rate->solved == 0 && rate->tries == 0)
        return "report.no_answers";
    if (tally_is_at_level(rate))
        return percent < STRUGGLING_PERCENT ? "report.levels_high"
               : percent >= READY_PERCENT   ? "report.levels_low"
                                            : "report.levels_suit";
    if (percent < STRUGGLING_PERCENT)
        return has_only_dots(rate, 1) ? "report.easiest" : "report.easier";
    if (percent >= READY_PERCENT)
        return has_only_dots(rate, DOTS_MAX) ? "report.hardest_level" : "report.harder";
    return "report.steady";
}

static bool is_telling(const Rate *rate, int64_t enough)
{
    return rate->hands >= (rate->solved == 0 ? ENOUGH_HANDS : enough);
}

/* Contests leave out the cards that others took, and so flatter a rate: it is believed if it is
 * low, or if the hands that everyone could solve bear it out. */
static void advise_on_level(Adviser *adviser, int64_t enough, bool even_if_it_suits)
{
    const Rate *all = &adviser->evidence->all, *shared = &adviser->evidence->shared;
    bool checked = is_telling(shared, enough);
    const Rate *rate = checked && !same_text(level_key(shared), level_key(all)) ? shared : all;
    int64_t percent = tally_percent(rate->solved, rate->faced);
    if (!checked && (!is_telling(all, enough) || percent >= STRUGGLING_PERCENT))
        return;
    if (!even_if_it_suits && percent >= STRUGGLING_PERCENT && percent < READY_PERCENT)
        return;
    Phrase phrase = PHRASE(level_key(rate), percent);
    if (rate == shared)
        phrase = PHRASE("report.outside_contests", say(adviser->arena, adviser->language, phrase));
    advise(adviser, phrase);
}

/* There is always something to say, if only that there is too little to go by. */
static TextList finish(Adviser *adviser, int64_t enough)
{
    if (adviser->count == 0)
        advise_on_level(adviser, enough, true);
    if (adviser->count == 0)
        advise(adviser, PHRASE(is_telling(&adviser->evidence->all, enough) ? "report.only_contests"
                                                                           : "report.too_little"));
    return (TextList){adviser->sentences, adviser->count};
}

TextList advice_for_class(const Ledger *ledger, const MatchReport *report, const Evidence *evidence,
                          Language language, Arena *arena)
{
    Adviser adviser = adviser_new(evidence, language, arena);
    advise_on_slips(&adviser, report->slips.items, report->slips.count, true);
    advise_on_hardest(&adviser, ledger);
    advise_on_left_behind(&adviser, report);
    advise_on_sums(&adviser, report->tally);
    advise_on_level(&adviser, ENOUGH_HANDS, false);
    const OperatorUse *use = &evidence->operators;
    /* Many answers to one hand show what that hand needs, and not what the class avoids. */
    bool varied = evidence->all.hands >= ENOUGH_HANDS && !tally_is_at_level(&evidence->all);
    for (int op = OPERATOR_COUNT - 1; op >= 0 && varied; op--) {
        if (use->allowing[op] >= ENOUGH_ANSWERS &&
            tally_percent(use->using[op], use -> allowing[op]) < RARE_PERCENT) {
            advise_on_operator(&adviser, op);
            break;
        }
    }
    return finish(&adviser, ENOUGH_HANDS);
}

TextList advice_for_pupil(const PupilReport *report, const Evidence *evidence, Language language,
                          Arena *arena)
{
    Adviser adviser = adviser_new(evidence, language, arena);
    const Tally *tally = report->tally;
    advise_on_slips(&adviser, report->slips.items, report->slips.count, false);
    for (int op = OPERATOR_COUNT - 1; op >= 0; op--) {
        /* If nobody else used it either, the hands did not call for it. */
        const OperatorRow *row = &report->operators.items[op];
        if (row->avoided && (!row->others_percent.set || row->others_percent.value > 0)) {
            advise_on_operator(&adviser, op);
            break;
        }
    }
    if (tally->tries >= ENOUGH_ANSWERS && 2 * evidence->wrong_values > tally->tries)
        advise(&adviser, PHRASE("report.check_first", tally->solved, tally->tries));
    advise_on_sums(&adviser, tally);
    advise_on_level(&adviser, ENOUGH_OWN_HANDS, false);
    return finish(&adviser, ENOUGH_OWN_HANDS);
}
