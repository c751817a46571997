/* Judges an answer: its form, then its cards, then its value. */
#include "common/maths/judge.h"

#include <assert.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"

typedef struct {
    int count;
    int64_t items[EXPR_MAX_NUMBERS];
} Numbers;

static int count_of(const Numbers *numbers, int64_t wanted)
{
    int count = 0;
    for (int i = 0; i < numbers->count; i++)
        count += numbers->items[i] == wanted;
    return count;
}

/* What is left of `from` when each of `taken` removes one equal number. */
static Numbers without(const Numbers *from, Numbers taken)
{
    Numbers rest = {0};
    for (int i = 0; i < from->count; i++) {
        int match = 0;
        while (match < taken.count && taken.items[match] != from->items[i])
            match++;
        if (match < taken.count)
            taken.items[match] = taken.items[--taken.count];
        else
            rest.items[rest.count++] = from->items[i];
    }
    return rest;
}

/* "3, 4", with only the numbers that fit whole. */
static void list_numbers(const Numbers *numbers, char out[PHRASE_ARG_SIZE])
{
    size_t length = 0;
    out[0] = '\0';
    for (int i = 0; i < numbers->count; i++) {
        length += text_copy(i > 0 ? ", " : "", out + length, PHRASE_ARG_SIZE - length);
        if (length + NUMBER_TEXT_SIZE + strlen(", ...") > PHRASE_ARG_SIZE) {
            text_copy("...", out + length, PHRASE_ARG_SIZE - length);
            break;
        }
        length += number_format(numbers->items[i], out + length);
    }
}

/* Whether `number` is the digits of two of the cards, side by side. */
static bool joins_cards(int64_t number, const Numbers *cards)
{
    char digits[NUMBER_TEXT_SIZE];
    number_format(number, digits);
    for (int i = 0; i < cards->count; i++) {
        char joined[2 * NUMBER_TEXT_SIZE];
        size_t length = number_format(cards->items[i], joined);
        for (int j = 0; j < cards->count; j++) {
            number_format(cards->items[j], joined + length);
            if (i != j && strcmp(joined, digits) == 0)
                return true;
        }
    }
    return false;
}

static void explain_cards(Judgement *judgement, const Numbers *cards, const Numbers *missing,
                          const Numbers *extra)
{
    char unused[PHRASE_ARG_SIZE];
    list_numbers(missing, unused);
    bool both = missing->count > 0;
    const char *key;
    if (extra->count == 0) {
        judgement->slip = SLIP_CARD_MISSING;
        if (missing->count > 1)
            key = "judge.cards_missing";
        else if (count_of(cards, missing->items[0]) > 1)
            key = "judge.twin_missing";
        else
            key = "judge.card_missing";
        judgement->plain = PHRASE(key, unused);
        return;
    }
    if (count_of(cards, extra->items[0]) > 0) {
        judgement->slip = SLIP_CARD_TWICE;
        key = both ? "judge.card_twice_missing" : "judge.card_twice";
    } else if (joins_cards(extra->items[0], missing)) {
        judgement->slip = SLIP_CARDS_JOINED;
        key = "judge.cards_joined";
    } else {
        judgement->slip = SLIP_CARD_EXTRA;
        key = both ? "judge.card_extra_missing" : "judge.card_extra";
    }
    judgement->plain = PHRASE(key, extra->items[0], unused);
}

static bool check_cards(Judgement *judgement, const int64_t *cards, int count)
{
    Numbers dealt = {.count = count};
    memcpy(dealt.items, cards, (size_t)count * sizeof *cards);
    Numbers used = {0};
    used.count = expr_numbers(&judgement->expr, used.items);
    Numbers missing = without(&dealt, used);
    Numbers extra = without(&used, dealt);
    if (missing.count == 0 && extra.count == 0)
        return true;
    explain_cards(judgement, &dealt, &missing, &extra);
    return false;
}

static JudgeResult decide(Judgement *judgement, const int64_t *cards, int count, int64_t target,
                          const char *text)
{
    ExprStatus form = expr_parse_for(cards, count, text, &judgement->expr, &judgement->plain);
    if (form == EXPR_INVALID)
        return JUDGE_INVALID;
    if (form == EXPR_TOO_LARGE) {
        judgement->slip = SLIP_CARD_EXTRA;
        return JUDGE_WRONG_CARDS;
    }
    if (!check_cards(judgement, cards, count))
        return JUDGE_WRONG_CARDS;

    FractionStatus status = expr_evaluate(&judgement->expr, &judgement->value);
    if (status == FRACTION_DIV_ZERO) {
        judgement->slip = SLIP_DIV_ZERO;
        judgement->plain = PHRASE("judge.div_zero");
        return JUDGE_DIV_ZERO;
    }
    if (status == FRACTION_OVERFLOW) {
        judgement->plain = PHRASE("judge.too_large");
        return JUDGE_TOO_LARGE;
    }
    judgement->has_value = true;
    if (fraction_equal(judgement->value, fraction_whole(target))) {
        judgement->plain = PHRASE("judge.correct", target);
        return JUDGE_CORRECT;
    }
    judgement->slip = slip_diagnose(&judgement->expr, judgement->value, target);
    judgement->plain = PHRASE("judge.wrong_value", judgement->value);
    return JUDGE_WRONG_VALUE;
}

/* For each slip that has more to say than the plain phrase, with the same arguments. */
static const char diagnosis_keys[SLIP_COUNT][24] = {
    [SLIP_BRACKETS] = "judge.try_brackets", [SLIP_SWAPPED] = "judge.try_swapping",
    [SLIP_OPERATOR] = "judge.try_a_sign",   [SLIP_REMAINDER] = "judge.remainder",
    [SLIP_NEAR_MISS] = "judge.near_miss",
};

Judgement judge_answer(const Puzzle *puzzle, const char *text)
{
    return judge_cards(puzzle->hand.cards, puzzle->hand.count, puzzle->target, puzzle->rules, text);
}

Judgement judge_cards(const Card *cards, int count, int64_t target, PuzzleRules rules,
                      const char *text)
{
    (void)rules;
    assert(cards && count >= 0 && count <= EXPR_MAX_NUMBERS);
    Judgement judgement = {.value = fraction_whole(0)};
    int64_t numbers[EXPR_MAX_NUMBERS];
    for (int i = 0; i < count; i++)
        numbers[i] = cards[i].value.num;
    judgement.result = decide(&judgement, numbers, count, target, text);
    judgement.phrase = judgement.plain;
    if (diagnosis_keys[judgement.slip][0] != '\0')
        judgement.phrase.key = diagnosis_keys[judgement.slip];
    return judgement;
}

const char *judge_result_name(JudgeResult result)
{
    static const char names[][12] = {
        [JUDGE_INVALID] = "invalid",         [JUDGE_WRONG_CARDS] = "wrong_cards",
        [JUDGE_DIV_ZERO] = "div_zero",       [JUDGE_TOO_LARGE] = "too_large",
        [JUDGE_WRONG_VALUE] = "wrong_value", [JUDGE_CORRECT] = "correct",
    };
    return names[result];
}

bool judge_preview(const char *text, Fraction *value)
{
    Expr expr;
    return expr_parse(text, &expr, NULL) == EXPR_OK && expr_evaluate(&expr, value) == FRACTION_OK;
}
