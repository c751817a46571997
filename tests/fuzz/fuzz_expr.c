/* Expressions, the judge and hints on a pupil's work. The input is what the pupil typed. */
#include "common/coach/hint.h"
#include "common/coach/methods.h"
#include "common/maths/judge.h"
#include "tests/fuzz/fuzz.h"

static void check_phrase(const Phrase *phrase)
{
    char text[WORDS_TEXT_SIZE];
    assert(phrase->key != NULL);
    words_say(LANGUAGE_ENGLISH, phrase, text, sizeof text);
    assert(strcmp(text, phrase->key) != 0 && fuzz_is_safe(text));
}

typedef size_t Printer(const Expr *expr, char *out, size_t size);

/* What is printed reads back with the same numbers and value, and prints the same again. */
static void check_round_trip(const Expr *expr, Printer *print)
{
    char once[EXPR_TEXT_SIZE], twice[EXPR_TEXT_SIZE];
    Card numbers[EXPR_MAX_NUMBERS], numbers_again[EXPR_MAX_NUMBERS];
    Expr again;
    Fraction value, value_again;
    assert(print(expr, once, sizeof once) == strspn(once, "0123456789+-*/()"));
    assert(expr_parse(once, &again, NULL) == EXPR_OK);
    int count = expr_numbers(expr, numbers);
    assert(expr_numbers(&again, numbers_again) == count);
    assert(memcmp(numbers, numbers_again, (size_t)count * sizeof *numbers) == 0);
    if (expr_evaluate(expr, &value) == FRACTION_OK &&
        expr_evaluate(&again, &value_again) == FRACTION_OK)
        assert(fraction_equal(value, value_again));
    print(&again, twice, sizeof twice);
    assert(strcmp(once, twice) == 0);
}

/* With its own numbers for cards, an expression is right just when the target is its value. */
static void check_own_cards(const Expr *expr, const char *text)
{
    Card cards[EXPR_MAX_NUMBERS];
    int count = expr_numbers(expr, cards);
    const PuzzleRules rules = {0};
    Fraction value;
    if (expr_evaluate(expr, &value) != FRACTION_OK)
        return;
    Judgement judgement = judge_cards(cards, count, value.num, rules, text);
    assert(judgement.result == (value.den == 1 ? JUDGE_CORRECT : JUDGE_WRONG_VALUE));
    assert(method_key(expr) != 0);
    assert(judge_cards(cards, count, value.num ^ 1, rules, text).result == JUDGE_WRONG_VALUE);
    assert(judge_cards(cards, count - 1, value.num, rules, text).result <= JUDGE_WRONG_CARDS);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Puzzle puzzle = {.target = 24};
    hand_parse("3 3 8 8", &puzzle.hand);
    char *text = fuzz_text((Bytes){data, size});
    Expr expr;
    Phrase why = {0};
    ExprStatus status = expr_parse(text, &expr, &why);
    if (status == EXPR_OK) {
        check_round_trip(&expr, expr_print);
        check_round_trip(&expr, expr_print_grouped);
        check_own_cards(&expr, text);
    } else {
        assert(expr.count == 0);
        check_phrase(&why);
    }

    Judgement judgement = judge_answer(&puzzle, text);
    assert(status == EXPR_OK || judgement.result <= JUDGE_WRONG_CARDS);
    check_phrase(&judgement.phrase);
    check_phrase(&judgement.plain);
    Phrase hint = hint_give(&puzzle, text, 1 + (int)(size % HINT_LEVELS));
    assert(strcmp(hint.key, "hint.impossible") != 0);
    check_phrase(&hint);
    free(text);
    return 0;
}
