/* Judges an answer: its form, then its cards, then its steps, then its value. */
#include "common/maths/judge.h"

#include <assert.h>
#include <string.h>

#include "common/base/number.h"
#include "common/text/text.h"

/* Six cards have no more readings than this. */
#define MOST_READINGS (1 << HAND_MAX_CARDS)

/* A puzzle with any number of cards, and an answer to it. */
typedef struct {
    Reading reading;
    int64_t target;
    PuzzleRules rules;
    const char *text;
} Case;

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

/* A slip that turns a missing card into `extra`, or SLIP_NONE. */
static Slip miscopied(Card extra, const Numbers *missing, Notation typing)
{
    Slip slip = SLIP_NONE;
    for (int i = 0; i < missing->count && slip == SLIP_NONE; i++)
        slip = slip_of_copy(missing->items[i], extra, typing);
    return slip;
}

static void explain_cards(Judgement *judgement, const Numbers *cards, const Numbers *missing,
                          const Numbers *extra, Notation typing)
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
    Slip slip = miscopied(extra->items[0], missing, typing);
    if (slip != SLIP_NONE)
        judgement->slip = slip;
}

/* Returns how many cards are missing or extra. */
static int check_cards(Judgement *judgement, const Case *asked)
{
    Numbers dealt, missing, extra;
    dealt.count = asked->reading.count;
    memcpy(dealt.items, asked->reading.cards, (size_t)dealt.count * sizeof(Card));
    extra.count = expr_numbers(&judgement->expr, extra.items);
    missing.count = 0;
    for (int i = 0; i < dealt.count; i++)
        if (!take(&extra, dealt.items[i]) && !asked->rules.spare_cards)
            missing.items[missing.count++] = dealt.items[i];
    if (missing.count + extra.count > 0)
        explain_cards(judgement, &dealt, &missing, &extra, asked->rules.typing);
    return missing.count + extra.count;
}

static bool break_rule(Judgement *judgement, const char *key, const char *what)
{
    judgement->plain = PHRASE(key, what);
    return false;
}

static bool check_signs(Judgement *judgement, PuzzleRules rules)
{
    int powers = 0;
    for (int i = 0; i < judgement->expr.count; i++) {
        const ExprNode *node = &judgement->expr.nodes[i];
        if (!node->is_number && puzzle_bans(rules, node->op))
            return break_rule(judgement, "judge.banned_sign", operator_glyph(node->op));
        powers += !node->is_number && operator_is_power(node->op);
    }
    if (rules.steps & STEPS_ONE_POWER && powers != 1)
        return break_rule(judgement, powers == 0 ? "judge.no_power" : "judge.many_powers", "");
    return true;
}

static bool check_steps(Judgement *judgement, const Fraction *values, PuzzleRules rules)
{
    const Expr *expr = &judgement->expr;
    for (int i = 0; i < expr->count; i++) {
        const ExprNode *node = &expr->nodes[i];
        if (node->is_number)
            continue;
        bool rootless = operator_is_root(node->op) && values[node->left].den != 0;
        if (values[i].den == 0 ? !rootless : puzzle_allows(rules, node->op, values[i]))
            continue;
        char text[EXPR_STEP_SIZE];
        ExprStep step = expr_step_at(expr, values, i);
        expr_print_step(&step, text, sizeof text);
        if (values[i].den == 0)
            return break_rule(judgement, "judge.no_root", text);
        if (values[i].num == 0)
            return break_rule(judgement, "judge.step_zero", text);
        bool negative = rules.steps & STEPS_NOT_NEGATIVE && values[i].num < 0;
        return break_rule(judgement, negative ? "judge.step_negative" : "judge.step_not_whole",
                          text);
    }
    return true;
}

static JudgeResult check_value(Judgement *judgement, const Case *asked)
{
    if (fraction_equal(judgement->value, fraction_whole(asked->target))) {
        judgement->plain = PHRASE("judge.correct", asked->target);
        return JUDGE_CORRECT;
    }
    char value[CARD_TEXT_SIZE];
    card_format(card_of(judgement->value, asked->rules.typing & TYPING_DECIMALS), value);
    if (asked->rules.near > 0 &&
        fraction_is_within(judgement->value, asked->target, asked->rules.near)) {
        int64_t gap = judgement->value.num / judgement->value.den - asked->target;
        judgement->plain = PHRASE("judge.near", value, gap < 0 ? -gap : gap, asked->target);
        return JUDGE_NEAR;
    }
    judgement->slip =
        slip_diagnose(&judgement->expr, judgement->value, asked->target, asked->rules);
    judgement->plain = PHRASE("judge.wrong_value", value);
    return JUDGE_WRONG_VALUE;
}

/* Judges one reading. `faults` gets the number of cards that are wrong. */
static JudgeResult decide(Judgement *judgement, Case *asked, int *faults)
{
    ExprStatus form =
        expr_parse_for(&asked->reading, asked->text, &judgement->expr, &judgement->plain);
    *faults = EXPR_MAX_NODES;
    if (form == EXPR_INVALID)
        return JUDGE_INVALID;
    if (form == EXPR_TOO_LARGE) {
        judgement->slip = SLIP_CARD_EXTRA;
        return JUDGE_WRONG_CARDS;
    }
    *faults = check_cards(judgement, asked);
    if (*faults > 0)
        return JUDGE_WRONG_CARDS;

    Fraction values[EXPR_MAX_NODES];
    FractionStatus status = expr_evaluate_nodes(&judgement->expr, values);
    if (status == FRACTION_DIV_ZERO) {
        judgement->slip = SLIP_DIV_ZERO;
        judgement->plain = PHRASE("judge.div_zero");
        return JUDGE_DIV_ZERO;
    }
    if (!check_signs(judgement, asked->rules) || !check_steps(judgement, values, asked->rules)) {
        judgement->slip = SLIP_BROKEN_RULE;
        return JUDGE_WRONG_RULE;
    }
    if (status == FRACTION_OVERFLOW) {
        judgement->plain = PHRASE("judge.too_large");
        return JUDGE_TOO_LARGE;
    }
    judgement->has_value = true;
    judgement->value = values[expr_root(&judgement->expr)];
    return check_value(judgement, asked);
}

/* The pads put a fraction card in brackets, so a reading that keeps to those is what was meant. */
static int bracketed_fractions(const Expr *expr)
{
    int count = 0;
    for (const ExprNode *node = expr->nodes; node < expr->nodes + expr->count; node++)
        count += node->is_number && node->bracketed && card_is_fraction(node->card);
    return count;
}

/* The reading of an answer that has come out best so far. */
typedef struct {
    Judgement *judgement;
    int faults, tried;
} Best;

static bool is_better(const Judgement *judgement, int faults, const Best *best)
{
    if (judgement->result != best->judgement->result)
        return judgement->result > best->judgement->result;
    if (faults != best->faults)
        return faults < best->faults;
    return bracketed_fractions(&judgement->expr) > bracketed_fractions(&best->judgement->expr);
}

/* Tries every reading that takes more of the places after those of `asked` as divisions. */
static void try_divisions(Best *best, const Case *asked)
{
    for (uint64_t place = 1; place != 0 && best->tried < MOST_READINGS; place <<= 1) {
        if (!(asked->reading.choices & place) || place <= asked->reading.divisions)
            continue;
        Case other = *asked;
        other.reading.divisions |= place;
        Judgement judgement = {.value = fraction_whole(0)};
        int faults;
        judgement.result = decide(&judgement, &other, &faults);
        if (is_better(&judgement, faults, best)) {
            *best->judgement = judgement;
            best->faults = faults;
        }
        best->tried++;
        try_divisions(best, &other);
    }
}

/* For each slip that has more to say than the plain phrase of a wrong value. */
static const char diagnosis_keys[SLIP_COUNT][28] = {
    [SLIP_BRACKETS] = "judge.try_brackets",
    [SLIP_SWAPPED] = "judge.try_swapping",
    [SLIP_OPERATOR] = "judge.try_a_sign",
    [SLIP_REMAINDER] = "judge.remainder",
    [SLIP_NEAR_MISS] = "judge.near_miss",
    [SLIP_MINUS_DROPPED] = "judge.minus_dropped",
    [SLIP_FRACTION_DIVISION] = "judge.fraction_division",
    [SLIP_TOPS_AND_BOTTOMS] = "judge.tops_and_bottoms",
    [SLIP_DECIMAL_POINT] = "judge.decimal_point",
    [SLIP_POWER_AS_TIMES] = "judge.power_as_times",
};

Judgement judge_answer(const Puzzle *puzzle, const char *text)
{
    return judge_cards(puzzle->hand.cards, puzzle->hand.count, puzzle->target, puzzle->rules, text);
}

Judgement judge_cards(const Card *cards, int count, int64_t target, PuzzleRules rules,
                      const char *text)
{
    assert(cards && count >= 0 && count <= EXPR_MAX_NUMBERS);
    Case asked = {{.cards = cards, .count = count, .typing = rules.typing}, target, rules, text};
    Judgement judgement = {.value = fraction_whole(0)};
    Best best = {.judgement = &judgement, .tried = 1};
    judgement.result = decide(&judgement, &asked, &best.faults);
    if (asked.reading.choices)
        try_divisions(&best, &asked);
    judgement.plain.decimals = rules.typing & TYPING_DECIMALS && judgement.result != JUDGE_INVALID;
    judgement.phrase = judgement.plain;
    if (judgement.result == JUDGE_WRONG_VALUE && diagnosis_keys[judgement.slip][0] != '\0')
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

bool judge_read(const Puzzle *puzzle, const char *text, Expr *out)
{
    *out = judge_answer(puzzle, text).expr;
    return out->count > 0;
}

bool judge_preview(const Puzzle *puzzle, const char *text, Card *value)
{
    Expr expr;
    Fraction exact;
    if (!judge_read(puzzle, text, &expr) || expr_evaluate(&expr, &exact) != FRACTION_OK)
        return false;
    *value = card_of(exact, puzzle->rules.typing & TYPING_DECIMALS);
    return true;
}

bool judge_read_step(const Puzzle *puzzle, const char *text, ExprStep *out)
{
    Expr expr;
    return expr_parse_for(&(Reading){.typing = puzzle->rules.typing}, text, &expr, NULL) ==
               EXPR_OK &&
           expr_last_step(&expr, out);
}

bool judge_read_step_by_fraction(const Puzzle *puzzle, const char *text, ExprStep *out)
{
    Expr expr;
    if (expr_parse_for(&(Reading){.typing = puzzle->rules.typing}, text, &expr, NULL) != EXPR_OK)
        return false;
    const ExprNode *root = &expr.nodes[expr_root(&expr)];
    if (root->is_number || root->op != OPERATOR_DIV)
        return false;
    const ExprNode *rest = &expr.nodes[root->left];
    if (rest->is_number || rest->bracketed ||
        (rest->op != OPERATOR_MUL && rest->op != OPERATOR_DIV))
        return false;
    Fraction values[EXPR_MAX_NODES];
    expr_evaluate_nodes(&expr, values);
    *out = expr_step_at(&expr, values, root->left);
    return out->left.den != 0 && out->right.den != 0 && values[root->right].den != 0 &&
           fraction_apply(OPERATOR_DIV, out->right, values[root->right], &out->right) ==
               FRACTION_OK &&
           fraction_apply(out->op, out->left, out->right, &out->result) == FRACTION_OK;
}
