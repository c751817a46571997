/* Judges an answer: its form, then its cards, then its steps, then its value. */
#include "common/maths/judge.h"

#include <assert.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"

typedef struct {
    int count;
    Card items[EXPR_MAX_NUMBERS];
} Numbers;

static int count_of(const Numbers *numbers, Card wanted)
{
    int count = 0;
    for (int i = 0; i < numbers->count; i++)
        count += card_equal(numbers->items[i], wanted);
    return count;
}

/* Takes the first number that equals `wanted` out, and says whether there was one. */
static bool take(Numbers *numbers, Card wanted)
{
    int at = 0;
    while (at < numbers->count && !card_equal(numbers->items[at], wanted))
        at++;
    if (at == numbers->count)
        return false;
    for (numbers->count--; at < numbers->count; at++)
        numbers->items[at] = numbers->items[at + 1];
    return true;
}

/* "3, 4", with only the numbers that fit whole. */
static void list_numbers(const Numbers *numbers, char out[PHRASE_ARG_SIZE])
{
    size_t length = 0;
    out[0] = '\0';
    for (int i = 0; i < numbers->count; i++) {
        length += text_copy(i > 0 ? ", " : "", out + length, PHRASE_ARG_SIZE - length);
        char face[CARD_TEXT_SIZE];
        card_format(numbers->items[i], face);
        if (length + NUMBER_TEXT_SIZE + strlen(", ...") > PHRASE_ARG_SIZE) {
            text_copy("...", out + length, PHRASE_ARG_SIZE - length);
            break;
        }
        length += text_copy(face, out + length, PHRASE_ARG_SIZE - length);
    }
}

/* Whether `digits` are those of two of the cards, side by side. */
static bool joins_cards(const char *digits, const Numbers *cards)
{
    for (int i = 0; i < cards->count; i++) {
        char joined[2 * CARD_TEXT_SIZE];
        size_t length = card_format(cards->items[i], joined);
        for (int j = 0; j < cards->count; j++) {
            card_format(cards->items[j], joined + length);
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
    char face[CARD_TEXT_SIZE];
    card_format(extra->items[0], face);
    if (count_of(cards, extra->items[0]) > 0) {
        judgement->slip = SLIP_CARD_TWICE;
        key = both ? "judge.card_twice_missing" : "judge.card_twice";
    } else if (joins_cards(face, missing)) {
        judgement->slip = SLIP_CARDS_JOINED;
        key = "judge.cards_joined";
    } else {
        judgement->slip = SLIP_CARD_EXTRA;
        key = both ? "judge.card_extra_missing" : "judge.card_extra";
    }
    judgement->plain = PHRASE(key, face, unused);
}

static bool check_cards(Judgement *judgement, const Card *cards, int count, PuzzleRules rules)
{
    Numbers dealt, missing, extra;
    dealt.count = count;
    memcpy(dealt.items, cards, (size_t)count * sizeof *cards);
    extra.count = expr_numbers(&judgement->expr, extra.items);
    missing.count = 0;
    for (int i = 0; i < count; i++)
        if (!take(&extra, cards[i]) && !rules.spare_cards)
            missing.items[missing.count++] = cards[i];
    if (missing.count == 0 && extra.count == 0)
        return true;
    explain_cards(judgement, &dealt, &missing, &extra);
    return false;
}

static bool check_steps(Judgement *judgement, const Fraction *values, PuzzleRules rules)
{
    const Expr *expr = &judgement->expr;
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        if (node->is_number || puzzle_allows(rules, node->op, values[i]))
            continue;
        char text[EXPR_STEP_SIZE] = {operator_symbol(node->op)};
        const char *key = "judge.banned_sign";
        if (!puzzle_bans(rules, node->op)) {
            ExprStep step = {values[node->left], values[node->right], values[i], node->op};
            expr_print_step(&step, text, sizeof text);
            bool negative = rules.steps & STEPS_NOT_NEGATIVE && values[i].num < 0;
            key = negative ? "judge.step_negative" : "judge.step_not_whole";
        }
        judgement->plain = PHRASE(key, text);
        return false;
    }
    return true;
}

static JudgeResult decide(Judgement *judgement, const Card *cards, int count, int64_t target,
                          PuzzleRules rules, const char *text)
{
    ExprStatus form = expr_parse_for(cards, count, text, &judgement->expr, &judgement->plain);
    if (form == EXPR_INVALID)
        return JUDGE_INVALID;
    if (form == EXPR_TOO_LARGE) {
        judgement->slip = SLIP_CARD_EXTRA;
        return JUDGE_WRONG_CARDS;
    }
    if (!check_cards(judgement, cards, count, rules))
        return JUDGE_WRONG_CARDS;

    Fraction values[EXPR_MAX_NODES];
    FractionStatus status = expr_evaluate_nodes(&judgement->expr, values);
    if (status == FRACTION_DIV_ZERO) {
        judgement->slip = SLIP_DIV_ZERO;
        judgement->plain = PHRASE("judge.div_zero");
        return JUDGE_DIV_ZERO;
    }
    if (status == FRACTION_OVERFLOW) {
        judgement->plain = PHRASE("judge.too_large");
        return JUDGE_TOO_LARGE;
    }
    if (!check_steps(judgement, values, rules))
        return JUDGE_WRONG_RULE;

    judgement->has_value = true;
    judgement->value = values[expr_root(&judgement->expr)];
    if (fraction_equal(judgement->value, fraction_whole(target))) {
        judgement->plain = PHRASE("judge.correct", target);
        return JUDGE_CORRECT;
    }
    char value[FRACTION_TEXT_SIZE];
    fraction_format(judgement->value, value);
    if (rules.near > 0 && fraction_is_within(judgement->value, target, rules.near)) {
        judgement->plain = PHRASE("judge.near_miss", value);
        return JUDGE_NEAR;
    }
    judgement->slip = slip_diagnose(&judgement->expr, judgement->value, target, rules);
    judgement->plain = PHRASE("judge.wrong_value", value);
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

    assert(cards && count >= 0 && count <= EXPR_MAX_NUMBERS);
    Judgement judgement = {.value = fraction_whole(0)};
    judgement.result = decide(&judgement, cards, count, target, rules, text);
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
        [JUDGE_WRONG_RULE] = "wrong_rule",   [JUDGE_NEAR] = "near",
        [JUDGE_WRONG_VALUE] = "wrong_value", [JUDGE_CORRECT] = "correct",
    };
    return names[result];
}

bool judge_preview(const char *text, Fraction *value)
{
    Expr expr;
    return expr_parse(text, &expr, NULL) == EXPR_OK && expr_evaluate(&expr, value) == FRACTION_OK;
}
