/* Expressions, the judge and hints on a pupil's work. The input is what the pupil typed. */
#include "common/coach/hint.h"
#include "common/coach/methods.h"
#include "common/maths/builder.h"
#include "common/maths/judge.h"
#include "common/text/text.h"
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
    for (int i = 0; i < count; i++)
        assert(card_equal(numbers[i], numbers_again[i]));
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

/* An answer made of the cards is printed as one that gets the same verdict. */
static void check_verdict(const Puzzle *puzzle, const char *text)
{
    Judgement judgement = judge_answer(puzzle, text);
    check_phrase(&judgement.phrase);
    check_phrase(&judgement.plain);
    if (judgement.result < JUDGE_DIV_ZERO)
        return;
    char once[EXPR_TEXT_SIZE], twice[EXPR_TEXT_SIZE];
    expr_print_grouped(&judgement.expr, once, sizeof once);
    Judgement again = judge_answer(puzzle, once);
    expr_print_grouped(&again.expr, twice, sizeof twice);
    assert(again.result == judgement.result && fraction_equal(again.value, judgement.value));
    assert(strcmp(once, twice) == 0);
}

static void check_pad(const Puzzle *puzzle, const char *keys)
{
    Builder builder;
    builder_start(&builder, puzzle);
    for (int i = 0; i < 2 * BUILDER_MAX_TOKENS && *keys != '\0'; i++) {
        int32_t code;
        keys += text_decode(keys, strlen(keys), &code);
        if (code == '<')
            builder_undo(&builder);
        else if (code >= 'A' && code <= 'F')
            builder_add_card(&builder, code - 'A');
        else
            builder_type(&builder, code);
    }
    char text[BUILDER_TEXT_SIZE];
    builder_text(&builder, text);
    check_verdict(puzzle, text);
}

static void check_edition(Edition edition, const char *cards, const char *text, int level)
{
    Hand hand;
    hand_parse(cards, &hand);
    Puzzle puzzle = puzzle_make(edition, &hand, 24);
    check_verdict(&puzzle, text);
    check_pad(&puzzle, text);
    ExprStep step;
    char printed[EXPR_STEP_SIZE];
    if (judge_read_step(&puzzle, text, &step))
        expr_print_step(&step, printed, sizeof printed);
    Phrase hint = hint_give(&puzzle, text, level).phrase;
    assert(strcmp(hint.key, "hint.impossible") != 0);
    check_phrase(&hint);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text((Bytes){data, size});
    Expr expr;
    Phrase why = {0};
    if (expr_parse(text, &expr, &why) == EXPR_OK) {
        check_round_trip(&expr, expr_print);
        check_round_trip(&expr, expr_print_grouped);
        check_own_cards(&expr, text);
    } else {
        assert(expr.count == 0);
        check_phrase(&why);
    }

    int level = 1 + (int)(size % HINT_LEVELS);
    check_edition(EDITION_CLASSIC, "3 3 8 8", text, level);
    check_edition(EDITION_FRACTIONS, "1/2 1 2 24", text, level);
    check_edition(EDITION_DECIMALS, "0.5 6 8", text, level);
    check_edition(EDITION_INTEGERS, "-3 -8 1", text, level);
    check_edition(EDITION_POWERS, "1 8 9", text, level);
    check_edition(EDITION_COUNTDOWN, "1 3 8", text, level);
    free(text);
    return 0;
}
