/* Each edition's deck, solver and judge, held to a naive search that shares no code with them: it
 * has its own arithmetic, and its own statement of each edition's rules. */
#include "tests/test.h"

#include <stdio.h>
#include <string.h>

#include "common/coach/hint.h"
#include "common/coach/practice.h"

/* Not in lowest terms, but with bottom > 0. */
typedef struct {
    long long top, bottom;
    char text[80];
} Part;

typedef struct {
    const char *signs;
    bool whole, power, any_cards;
    long long least_step;
} Naive;

static Naive naive_rules(const char *edition)
{
    if (strcmp(edition, "add_subtract") == 0)
        return (Naive){"+-", .least_step = 0};
    if (strcmp(edition, "multiply_divide") == 0)
        return (Naive){"*/", .whole = true, .least_step = -1000000};
    if (strcmp(edition, "krypto") == 0)
        return (Naive){"+-*/", .whole = true, .least_step = 0};
    if (strcmp(edition, "countdown") == 0)
        return (Naive){"+-*/", .whole = true, .any_cards = true, .least_step = 1};
    return (Naive){"+-*/", .power = strcmp(edition, "powers") == 0, .least_step = -1000000};
}

static bool join(const Part *a, char sign, const Part *b, Part *out)
{
    long long left = a->top * b->bottom, right = b->top * a->bottom;
    out->bottom = sign == '/' ? llabs(right) : a->bottom * b->bottom;
    out->top = sign == '+'   ? left + right
               : sign == '-' ? left - right
               : sign == '*' ? a->top * b->top
               : right < 0   ? -left
                             : left;
    return out->bottom != 0;
}

/* Powers 0 to 3 are the square, the cube and their roots. */
static bool raise_part(const Part *a, int power, Part *out)
{
    long long top = a->top, bottom = a->bottom;
    out->top = top * top * (power == 1 ? top : 1);
    out->bottom = bottom * bottom * (power == 1 ? bottom : 1);
    if (power < 2)
        return true;
    /* The root of t/b is that of t*b, or of t*b*b, over b. */
    long long wanted = top * bottom * (power == 3 ? bottom : 1), root = 0;
    while (root * root * (power == 3 ? root : 1) < llabs(wanted))
        root++;
    out->top = root = wanted < 0 ? -root : root;
    out->bottom = bottom;
    return root * root * (power == 3 ? root : 1) == wanted;
}

static bool keeps_to(Naive rules, char sign, const Part *step)
{
    return strchr(rules.signs, sign) && (!rules.whole || step->top % step->bottom == 0) &&
           step->top >= rules.least_step * step->bottom;
}

static bool search(Naive rules, const Part *parts, int count, long long target)
{
    Part next[HAND_MAX_CARDS];
    for (int a = 0; a < count; a++) {
        if ((count == 1 || rules.any_cards) && !rules.power &&
            parts[a].top == target * parts[a].bottom)
            return true;
        Naive spent = rules;
        spent.power = false;
        for (int power = 0; rules.power && power < 4; power++) {
            memcpy(next, parts, (size_t)count * sizeof *parts);
            if (raise_part(&parts[a], power, &next[a]) && search(spent, next, count, target))
                return true;
        }
        for (int move = 0; move < 4 * count; move++) {
            int b = move / 4;
            char sign = "+-*/"[move % 4];
            Part step;
            if (a == b || (a > b && move % 2 == 0) || !join(&parts[a], sign, &parts[b], &step) ||
                !keeps_to(rules, sign, &step))
                continue;
            memcpy(next, parts, (size_t)count * sizeof *parts);
            next[a] = step;
            next[b] = next[count - 1];
            if (search(rules, next, count - 1, target))
                return true;
        }
    }
    return false;
}

static void parts_of(const Puzzle *puzzle, Part *parts)
{
    for (int i = 0; i < puzzle->hand.count; i++) {
        char face[CARD_TEXT_SIZE];
        Card card = puzzle->hand.cards[i];
        card_format(card, face);
        parts[i] = (Part){card.value.num, card.value.den, ""};
        snprintf(parts[i].text, sizeof parts[i].text, "(%s)", face);
    }
}

static bool naive_solves(const Puzzle *puzzle, const char *operators)
{
    Naive rules = naive_rules(edition_info(puzzle->edition)->name);
    char signs[5] = "";
    for (size_t length = 0; *operators; operators++)
        if (strchr(rules.signs, *operators))
            signs[length++] = *operators;
    rules.signs = signs;
    Part parts[HAND_MAX_CARDS];
    parts_of(puzzle, parts);
    return search(rules, parts, puzzle->hand.count, puzzle->target);
}

static Topic topic_of(Edition edition, const char *operators, const char *tables)
{
    Topic topic;
    assert_true(topic_parse(edition_info(edition)->name, operators, tables, &topic, NULL));
    return topic;
}

static Study deal(DealRules rules, Rng *rng)
{
    Study study;
    assert_int_equal(deal_hands(&rules, rng, NULL, 0, &study, 1, NULL), 1);
    return study;
}

static Puzzle any_puzzle(Edition edition, Rng *rng)
{
    DealRules rules = practice_rules((Topic){.edition = edition}, 24, false, 0);
    rules.unchecked = true;
    return deal(rules, rng).puzzle;
}

static void expect_methods_are_right(const Study *study)
{
    assert_int_equal(study->listed > 0, study->solvable);
    for (int i = 0; i < study->listed; i++) {
        Judgement judgement = judge_answer(&study->puzzle, study->methods[i].text);
        if (judgement.result != JUDGE_CORRECT ||
            study_method_key(&study->puzzle, &judgement.expr) != study->methods[i].key)
            fail_msg("%s: %s", study->methods[i].text, judge_result_name(judgement.result));
    }
}

TEST(each_solver_agrees_with_a_naive_search)
{
    static const char *const operators[] = {"+-*/", "+-*/", "+-*", "-/", "+/", "*/", "+-"};
    Rng rng;
    rng_seed_number(&rng, 13);
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        int solved = 0, trials = edition_info(edition)->rules.spare_cards ? 21 : 70;
        for (int trial = 0; trial < trials; trial++) {
            const char *signs = operators[trial % 7];
            Puzzle puzzle = any_puzzle(edition, &rng);
            /* Other targets and fewer cards bring impossible hands, and steps through zero. */
            if (trial % 3 == 0)
                puzzle.target = (int64_t)rng_below(&rng, 12) + puzzle.rules.spare_cards;
            if (trial % 4 == 0 || (puzzle.hand.count == 6 && trial > 2))
                puzzle.hand.count--;
            puzzle = puzzle_of_topic(topic_of(edition, signs, NULL), &puzzle.hand, puzzle.target);
            Study study;
            study_puzzle(&puzzle, &study);
            assert_int_equal(study.solvable, naive_solves(&puzzle, signs));
            assert_int_equal(study.solvable, study_is_solvable(&puzzle));
            expect_methods_are_right(&study);
            solved += study.solvable;
        }
        assert_in_range(solved, trials / 7, trials - trials / 7);
    }
}

/* Writes a random answer with every card into parts[0], and returns what it is, but for its value.
 */
static const char *random_answer(Naive rules, Part *parts, int count, Rng *rng)
{
    static const char *const before[] = {"", "", "√", "∛"}, *const after[] = {"²", "^3", "", ""};
    bool legal = true;
    for (int power_at = rules.power ? (int)rng_below(rng, (uint64_t)count) : -1; count--;) {
        Part *a = &parts[rng_below(rng, (uint64_t)count + 1)], step;
        if (count == power_at) {
            int power = (int)rng_below(rng, 4);
            if (!raise_part(a, power, &step))
                return NULL;
            snprintf(step.text, sizeof step.text, "(%s%s%s)", before[power], a->text, after[power]);
            *a = step;
        }
        if (count == 0)
            break;
        a = &parts[rng_below(rng, (uint64_t)count)];
        char sign = (rng_below(rng, 8) ? rules.signs : "+-*/")[rng_below(rng, strlen(rules.signs))];
        if (!join(a, sign, &parts[count], &step))
            return NULL;
        legal &= keeps_to(rules, sign, &step);
        snprintf(step.text, sizeof step.text, "(%s%c%s)", a->text, sign, parts[count].text);
        *a = step;
    }
    return legal ? "correct" : "wrong_rule";
}

TEST(the_judge_agrees_with_naive_arithmetic)
{
    Rng rng;
    rng_seed_number(&rng, 14);
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        int right = 0;
        Puzzle puzzle;
        for (int trial = 0; trial < 400; trial++) {
            if (trial % 20 == 0)
                puzzle = any_puzzle(edition, &rng);
            Part parts[HAND_MAX_CARDS];
            parts_of(&puzzle, parts);
            const char *expected = random_answer(naive_rules(edition_info(edition)->name), parts,
                                                 puzzle.hand.count, &rng);
            if (!expected)
                continue;
            puzzle.target = parts->top / parts->bottom + (trial % 5 == 0 ? 11 : 0);
            if (*expected == 'c' && parts->top != puzzle.target * parts->bottom)
                expected = "wrong_value";
            const char *result = judge_result_name(judge_answer(&puzzle, parts->text).result);
            if (strcmp(result, expected) != 0)
                fail_msg("%s is %s, not %s", parts->text, result, expected);
            right += *expected == 'c';
        }
        assert_true(right >= 20);
    }
}

static int count_cards(const Hand *hand, int64_t lowest, int64_t highest)
{
    int count = 0;
    for (const Card *card = hand->cards; card < hand->cards + hand->count; card++)
        count += card->value.den == 1 && card->value.num >= lowest && card->value.num <= highest;
    return count;
}

static bool belongs(const Puzzle *puzzle)
{
    const Hand *hand = &puzzle->hand;
    int size = hand->count;
    int64_t target = puzzle->target;
    switch (puzzle->edition) {
    case EDITION_DOUBLE:
        return count_cards(hand, 1, 24) == 4 && count_cards(hand, 10, 24) > 0 && target == 24;
    case EDITION_ADD_SUBTRACT:
        return size <= 4 && count_cards(hand, 1, 20) == size && target >= 1 && target <= 24;
    case EDITION_MULTIPLY_DIVIDE:
        return size <= 4 && count_cards(hand, 2, 144) == size && target <= 144;
    case EDITION_FRACTIONS:
    case EDITION_DECIMALS:
        return size == 4 && count_cards(hand, 1, 20) < 4 && target == 24;
    case EDITION_INTEGERS:
        return count_cards(hand, -9, 9) == 4 && count_cards(hand, -9, -1) > 0 && target == 24;
    case EDITION_KRYPTO:
        return size == 5 && count_cards(hand, 1, 25) == 5 && target >= 1 && target <= 25;
    case EDITION_COUNTDOWN:
        return size == 6 && count_cards(hand, 1, 10) >= 2 && target >= 100 && target <= 999;
    default:
        return size == 4 && count_cards(hand, 1, 9) == 4 && target == 24;
    }
}

TEST(each_deck_deals_every_grade_and_decoys)
{
    Rng rng;
    rng_seed_number(&rng, 15);
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        DealRules rules = practice_rules((Topic){.edition = edition}, 24, true, 0);
        int by_dots[GRADE_MAX_DOTS + 1] = {0};
        for (int trial = 0; trial < 60; trial++) {
            Study study = deal(rules, &rng);
            Phrase why;
            assert_true(study.solvable && belongs(&study.puzzle));
            assert_true(puzzle_check_hand(edition, &study.puzzle.hand, &why));
            by_dots[study.dots]++;
        }
        for (rules.dots = 1; rules.dots <= GRADE_MAX_DOTS; rules.dots++) {
            assert_true(by_dots[rules.dots] >= 6);
            assert_int_equal(deal(rules, &rng).dots, rules.dots);
        }
        rules.dots = 0;
        rules.impossible = true;
        Study decoy = deal(rules, &rng);
        assert_true(!decoy.solvable && belongs(&decoy.puzzle));
        assert_int_equal(decoy.nearest != 0, decoy.puzzle.rules.near > 0);
    }
}

static Puzzle puzzle_of(Edition edition, const char *text)
{
    ListedHand own;
    Phrase why;
    assert_true(hand_list_read_one(text, edition, &own, &why));
    return deal_own_hand((Topic){.edition = edition}, &own, 24);
}

TEST(each_sample_is_a_hand_of_its_edition_that_can_be_solved)
{
    for (Edition edition = 0; edition < EDITION_COUNT; edition++) {
        const EditionInfo *info = edition_info(edition);
        Puzzle puzzle = puzzle_of(edition, info->sample);
        puzzle.target = info->sample_target;
        if (!belongs(&puzzle) || !study_is_solvable(&puzzle))
            fail_msg("%s", info->name);
        assert_string_not_equal(words_get(LANGUAGE_ENGLISH, info->rules_key), info->rules_key);
    }
}

TEST(the_special_card_matters)
{
    Rng rng;
    rng_seed_number(&rng, 16);
    for (Edition edition = EDITION_FRACTIONS; edition <= EDITION_POWERS; edition++) {
        for (int trial = 0; trial < 30; trial++) {
            Study study = deal(practice_rules((Topic){.edition = edition}, 24, true, 0), &rng);
            for (int i = 0; i < study.listed; i++)
                assert_true(!strstr(study.methods[i].text, "1^") &&
                            !strstr(study.methods[i].text, "rt(1)"));
            Part parts[HAND_MAX_CARDS], plain[HAND_MAX_CARDS];
            int count = 0;
            parts_of(&study.puzzle, parts);
            for (int i = 0; i < 4; i++)
                if (parts[i].top > 0 && parts[i].bottom == 1)
                    plain[count++] = parts[i];
            Naive any = {"+-*/", .any_cards = true, .least_step = -1000000};
            assert_true(edition == EDITION_POWERS || !search(any, plain, count, 24));
        }
    }
}

TEST(times_tables_and_signs_narrow_a_deck)
{
    const Edition editions[] = {EDITION_CLASSIC, EDITION_MULTIPLY_DIVIDE, EDITION_COUNTDOWN};
    Rng rng;
    rng_seed_number(&rng, 17);
    for (size_t trial = 0; trial < 5 * COUNT_OF(editions); trial++) {
        Topic topic = topic_of(editions[trial / 5], "+-*", "7");
        Study study = deal(practice_rules(topic, 24, false, 0), &rng);
        Expr expr;
        ExprStep steps[EXPR_MAX_NUMBERS - 1];
        int facts = 0;
        assert_true(judge_read(&study.puzzle, study.methods[0].text, &expr));
        for (int i = expr_steps(&expr, steps); i-- > 0;) {
            assert_int_not_equal(steps[i].op, OPERATOR_DIV);
            facts += steps[i].op == OPERATOR_MUL && steps[i].result.num <= 84 &&
                     (steps[i].left.num == 7 || steps[i].right.num == 7);
        }
        assert_true(facts > 0);
    }
}

TEST(a_deck_can_be_kept_gentle)
{
    Rng rng;
    rng_seed_number(&rng, 18);
    DealRules rules = practice_rules(topic_of(EDITION_ADD_SUBTRACT, "+", NULL), 24, true, 0);
    rules.most_cards = 3;
    rules.largest = 10;
    for (int trial = 0; trial < 20; trial++) {
        Puzzle puzzle = deal(rules, &rng).puzzle;
        assert_true(puzzle.hand.count == 3 && puzzle.target <= 10);
    }
}

TEST(settings_that_leave_no_hand_are_named)
{
    static const struct {
        Edition edition;
        int target;
        const char *operators, *tables, *key;
    } cases[] = {
        {EDITION_ADD_SUBTRACT, 24, "*/", "", "deal.change_operators"},
        {EDITION_ADD_SUBTRACT, 24, "+-*/", "6", "deal.tables_in_edition"},
        {EDITION_CLASSIC, 24, "+-", "6", "deal.tables_need_signs"},
        {EDITION_CLASSIC, 23, "/", "", "deal.change_operators"},
        {EDITION_CLASSIC, 24, "*", "7", "deal.change_tables"},
        {EDITION_CLASSIC, 99991, "+*", "", "error.no_hand"},
        {EDITION_INTEGERS, 99991, "+-*/", "", "deal.change_target"},
    };
    Rng rng;
    rng_seed_number(&rng, 19);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Topic topic = topic_of(cases[i].edition, cases[i].operators, cases[i].tables);
        DealRules rules = practice_rules(topic, cases[i].target, true, 0);
        Study study;
        assert_int_equal(deal_hands(&rules, &rng, NULL, 0, &study, 1, NULL), 0);
        assert_string_equal(deal_explain(&rules).key, cases[i].key);
    }
}

TEST(an_own_hand_gets_a_target_that_it_can_make)
{
    assert_int_equal(puzzle_of(EDITION_CLASSIC, "3 4 5").target, 24);
    assert_int_equal(puzzle_of(EDITION_KRYPTO, "3 4 5 = 500").target, 500);
    static const struct {
        Edition edition;
        int least, most;
        const char *cards;
    } cases[] = {
        {EDITION_ADD_SUBTRACT, 1, 24, "13 14 20"},
        {EDITION_ADD_SUBTRACT, 25, 900, "100 200 600"},
        {EDITION_MULTIPLY_DIVIDE, 2, 144, "7 56 12"},
        {EDITION_KRYPTO, 1, 25, "21 22 23 24 25"},
        {EDITION_COUNTDOWN, 100, 999, "1 2 3 4 5 100"},
        {EDITION_COUNTDOWN, 1, 81, "1 1 2 2 3 3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Puzzle puzzle = puzzle_of(cases[i].edition, cases[i].cards);
        assert_in_range(puzzle.target, cases[i].least, cases[i].most);
        assert_true(study_is_solvable(&puzzle));
    }
}

TEST(hints_keep_to_each_edition)
{
    static const struct {
        Edition edition;
        int level;
        const char *hand, *work, *words;
    } cases[] = {
        {EDITION_POWERS, 1, "1 1 1 5", "", "Look for a way to use the power 5²"},
        {EDITION_POWERS, 2, "1 1 1 5", "5^2-1, 1*1",
         "1*1 is a good start. One more step will make 24"},
        {EDITION_POWERS, 1, "7 7 8 9", "7/7*8",
         "7/7*8 is a good start. Now look for a way to use the root √9"},
        {EDITION_POWERS, 1, "1 2 3 4 = 16", "1+2-3+4",
         "1+2-3+4 is a good start. One more step will make 16"},
        {EDITION_POWERS, 1, "1 1 1 5", "5³",
         "24 can't be made from there. Start again, and look for a way to use the power 5²"},
        {EDITION_DECIMALS, 2, "0.1 3 15 0.5", "3*0,5", "3*0.5 is a good start. Next, try 1.5+0.1"},
        {EDITION_FRACTIONS, 1, "3/4 16 2", "16*3/4",
         "16*(3/4) is a good start. One more step will make 24"},
        {EDITION_INTEGERS, 1, "-3 -4 2", "-3*-4",
         "(-3)*(-4) is a good start. One more step will make 24"},
        {EDITION_ADD_SUBTRACT, 2, "3 8 9 = 14", "3-9", "Start with 8-3"},
        {EDITION_COUNTDOWN, 1, "25 50 75 100 3 6 = 175", "100+75",
         "You have made 175. Check your answer!"},
        {EDITION_COUNTDOWN, 1, "1 1 2 2 3 3 = 999", "",
         "Not every hand can make 999. Get as close as you can"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Puzzle puzzle = puzzle_of(cases[i].edition, cases[i].hand);
        Phrase hint = hint_give(&puzzle, cases[i].work, cases[i].level).phrase;
        char words[WORDS_TEXT_SIZE];
        assert_string_equal(words_say(LANGUAGE_ENGLISH, &hint, words, sizeof words),
                            cases[i].words);
    }
}

static uint64_t key_of(const char *text)
{
    Puzzle puzzle = puzzle_of(EDITION_POWERS, "1 2 3");
    Expr expr;
    assert_true(judge_read(&puzzle, text, &expr));
    return study_method_key(&puzzle, &expr);
}

TEST(a_power_makes_a_new_method_only_if_it_does_something_new)
{
    assert_true(key_of("(1-3)²*6") == key_of("6*(3-1)^2"));
    assert_true(key_of("1²*4*6") == key_of("4*6/√1"));
    assert_true(key_of("√4*3*4") != key_of("4*3*4/2"));
    assert_true(key_of("2²*6") != key_of("2*2*6"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solver_agrees_with_a_naive_search),
        cmocka_unit_test(the_judge_agrees_with_naive_arithmetic),
        cmocka_unit_test(each_deck_deals_every_grade_and_decoys),
        cmocka_unit_test(each_sample_is_a_hand_of_its_edition_that_can_be_solved),
        cmocka_unit_test(the_special_card_matters),
        cmocka_unit_test(times_tables_and_signs_narrow_a_deck),
        cmocka_unit_test(a_deck_can_be_kept_gentle),
        cmocka_unit_test(settings_that_leave_no_hand_are_named),
        cmocka_unit_test(an_own_hand_gets_a_target_that_it_can_make),
        cmocka_unit_test(hints_keep_to_each_edition),
        cmocka_unit_test(a_power_makes_a_new_method_only_if_it_does_something_new),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
