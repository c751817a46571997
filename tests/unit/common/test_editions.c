/* The table of editions, and typing, judging and printing in each. */
#include "tests/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/maths/builder.h"
#include "common/maths/judge.h"
#include "common/text/text.h"

static Puzzle puzzle_of(Edition edition, const char *cards, int64_t target)
{
    Hand hand;
    assert_int_equal(hand_parse(cards, &hand), HAND_OK);
    return puzzle_make(edition, &hand, target);
}

static void expect_in(const char *language, Phrase phrase, const char *expected)
{
    char words[WORDS_TEXT_SIZE];
    assert_string_equal(words_say(words_language(language), &phrase, words, sizeof words),
                        expected);
}

static void run_case(char *line)
{
    const char *name = strtok(line, "\t");
    const char *cards = strtok(NULL, "\t");
    int64_t target = strtoll(strtok(NULL, "\t"), NULL, 10);
    const char *text = strtok(NULL, "\t");
    const char *result = strtok(NULL, "\t\n");
    const char *value = strtok(NULL, "\t\n");
    Edition edition;
    assert_true(edition_parse(name, &edition, NULL));
    Puzzle puzzle = puzzle_of(edition, cards, target);
    Judgement judgement = judge_answer(&puzzle, text);
    char made[FRACTION_TEXT_SIZE];
    fraction_format(judgement.value, made);
    if (strcmp(judge_result_name(judgement.result), result) != 0 ||
        (value && strcmp(made, value) != 0))
        fail_msg("%s in %s: %s %s", text, name, judge_result_name(judgement.result), made);
    assert_string_not_equal(words_get(LANGUAGE_ENGLISH, judgement.phrase.key),
                            judgement.phrase.key);
    if (judgement.result < JUDGE_DIV_ZERO)
        return;

    char printed[EXPR_TEXT_SIZE], again[EXPR_TEXT_SIZE];
    expr_print_grouped(&judgement.expr, printed, sizeof printed);
    Judgement reread = judge_answer(&puzzle, printed);
    expr_print_grouped(&reread.expr, again, sizeof again);
    assert_int_equal(reread.result, judgement.result);
    assert_string_equal(again, printed);
}

TEST(the_typed_answers)
{
    const char *const paths[] = {CASES_DIR "/editions.tsv", CASES_DIR "/editions-edge.tsv"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        FILE *file = fopen(paths[i], "r");
        assert_non_null(file);
        int count = 0;
        for (char line[256]; fgets(line, sizeof line, file); count++)
            if (line[0] != '#')
                run_case(line);
        fclose(file);
        assert_true(count > 50);
    }
}

TEST(settings_are_read_as_people_type_them)
{
    Topic topic;
    char signs[OPERATORS_TEXT_SIZE], tables[TIMES_TABLES_TEXT_SIZE];
    assert_true(topic_parse("krypto", "÷, x −", "12, 6-8 ٣", &topic, NULL));
    assert_int_equal(topic.edition, EDITION_KRYPTO);
    assert_string_equal(operators_format(topic.banned, signs), "-*/");
    assert_string_equal(times_tables_format(topic.tables, tables), "3 6 7 8 12");
    assert_true(topic_parse(NULL, "+-*/", "", &topic, NULL) && topic_is_plain(topic));
    assert_true(times_tables_parse("1-12", &topic.tables, NULL));
    assert_string_equal(times_tables_format(topic.tables, tables), "1 2 3 4 5 6 7 8 9 10 11 12");
}

TEST(a_bad_setting_is_refused_with_its_cause)
{
    const char *const cases[][5] = {
        {"sudoku", NULL, NULL, "setting.edition", "sudoku"},
        {NULL, " ", NULL, "setting.no_operators", ""},
        {NULL, "+^\x1B", NULL, "setting.operators", "^"},
        {NULL, NULL, "6 13", "setting.times_tables", "13"},
        {NULL, NULL, "0", "setting.times_tables", "0"},
        {NULL, NULL, "8-6", "setting.times_tables", "8-6"},
        {NULL, NULL, "six", "setting.times_tables", "six"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Topic topic;
        Phrase why;
        assert_false(topic_parse(cases[i][0], cases[i][1], cases[i][2], &topic, &why));
        assert_string_equal(why.key, cases[i][3]);
        assert_string_equal(why.args[0], cases[i][4]);
    }
}

TEST(the_line_of_rules_has_the_target_and_the_signs)
{
    Puzzle puzzle = puzzle_of(EDITION_ADD_SUBTRACT, "3 8 9", 14);
    expect_in("en", puzzle_rules(&puzzle),
              "Make 14 with + −. Use every card once, and never go below 0");
    puzzle = puzzle_of_topic((Topic){.banned = 1 << OPERATOR_DIV}, &puzzle.hand, 24);
    expect_in("en", puzzle_rules(&puzzle), "Make 24 with + − ×. Use every card once");
}

TEST(each_topic_has_its_slips)
{
    static const struct {
        Edition edition;
        Slip slip;
        const char *cards, *text;
    } cases[] = {
        {EDITION_INTEGERS, SLIP_MINUS_DROPPED, "-3 8 1 1", "-3*8*1*1"},
        {EDITION_INTEGERS, SLIP_MINUS_DROPPED, "-3 8 1 1", "3*8*1*1"},
        {EDITION_INTEGERS, SLIP_MINUS_DROPPED, "-3 9 4 1", "(9--3)*4*1"},
        {EDITION_FRACTIONS, SLIP_FRACTION_DIVISION, "1/2 6 8 1", "6*8/(1/2)*1"},
        {EDITION_DECIMALS, SLIP_FRACTION_DIVISION, "0.5 6 8 1", "6*8/0.5*1"},
        {EDITION_FRACTIONS, SLIP_TOPS_AND_BOTTOMS, "1/2 1/3 6 10", "(1/2+1/3)*6*10"},
        {EDITION_DECIMALS, SLIP_DECIMAL_POINT, "0.2 0.3 4 10", "0.2*0.3*4*10"},
        {EDITION_DECIMALS, SLIP_DECIMAL_POINT, "0.2 3 4 1", "2*3*4*1"},
        {EDITION_POWERS, SLIP_POWER_AS_TIMES, "3 4 1 1", "3^2*4*1*1"},
        {EDITION_POWERS, SLIP_POWER_AS_TIMES, "8 8 3 1", "√(8+8)*3*1"},
        {EDITION_POWERS, SLIP_BROKEN_RULE, "1 2 3 4", "1*2*3*4"},
        {EDITION_CLASSIC, SLIP_SWAPPED, "1 4 8 1", "(1-4)*8*1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Puzzle puzzle = puzzle_of(cases[i].edition, cases[i].cards, 24);
        assert_string_equal(slip_name(judge_answer(&puzzle, cases[i].text).slip),
                            slip_name(cases[i].slip));
    }
}

TEST(values_have_the_editions_faces_and_the_languages_mark)
{
    Puzzle puzzle = puzzle_of(EDITION_DECIMALS, "0.5 2 4 6", 24);
    expect_in("en", judge_answer(&puzzle, "0,5+2+4+6").plain, "That makes 12.5");
    expect_in("es", judge_answer(&puzzle, "0.5+2+4+6").plain, "Eso da 12,5");
    expect_in("en", judge_answer(&puzzle, "0.5*2*4/6").plain, "That makes 2/3");
    Card value;
    char face[CARD_TEXT_SIZE];
    assert_true(judge_preview(&puzzle, ".5-2", &value));
    card_format(value, face);
    assert_string_equal(face, "-1.5");
    assert_false(judge_preview(&puzzle, "0.5-", &value));
    puzzle = puzzle_of(EDITION_FRACTIONS, "1/2 12 5 5", 24);
    assert_true(judge_preview(&puzzle, "12/1/2", &value) && card_equal(value, card_whole(24)));
}

/* `named` is the last step, as a pupil types it at the buzzer. */
static void expect_printed(Puzzle puzzle, const char *text, const char *printed, const char *named,
                           const char *last)
{
    Expr expr;
    ExprStep step, read;
    char out[EXPR_TEXT_SIZE];
    assert_true(judge_read(&puzzle, text, &expr) && expr_last_step(&expr, &step));
    expr_print(&expr, out, sizeof out);
    assert_string_equal(out, printed);
    expr_print_step(&step, out, sizeof out);
    assert_string_equal(out, last);
    assert_true(judge_read_step(&puzzle, named, &read) && expr_step_same(&read, &step));
}

TEST(answers_and_their_last_steps_are_printed)
{
    expect_printed(puzzle_of(EDITION_FRACTIONS, "1/2 6 8", 24), "6*8*½", "6*8*(1/2)", "1/2*48",
                   "48 * (1/2) = 24");
    expect_printed(puzzle_of(EDITION_FRACTIONS, "1/2 1 2 24", 24), "24*1÷2÷½", "24*1/(2)/(1/2)",
                   "12/1/2", "12 / (1/2) = 24");
    expect_printed(puzzle_of(EDITION_DECIMALS, "0.25 6 1", 24), "6/(0,25*1)", "6/(0.25*1)", "6:.25",
                   "6 / 0.25 = 24");
    expect_printed(puzzle_of(EDITION_INTEGERS, "-3 -8 1", 24), "-3*1*-8", "(-3)*1*(-8)", "-8*-3",
                   "-3 * -8 = 24");
    expect_printed(puzzle_of(EDITION_POWERS, "2 3 1", 4), "(1*2)²", "(1*2)^2", "2^2", "2^2 = 4");
    expect_printed(puzzle_of(EDITION_POWERS, "1 8 9", 24), "8*√9", "8*sqrt(9)", "3x8",
                   "8 * 3 = 24");
    ExprStep step;
    Puzzle puzzle = puzzle_of(EDITION_COUNTDOWN, "1 8 100", 100);
    assert_false(judge_read_step(&puzzle, "100", &step));
}

/* Keys that the pad refuses are left out. */
static void expect_typed(Edition edition, const char *cards, const char *keys, const char *expected)
{
    Puzzle puzzle = puzzle_of(edition, cards, 24);
    Builder builder;
    builder_start(&builder, &puzzle);
    for (int32_t code; *keys != '\0'; builder_type(&builder, code))
        keys += text_decode(keys, strlen(keys), &code);
    char text[BUILDER_TEXT_SIZE];
    builder_text(&builder, text);
    assert_string_equal(text, expected);
}

TEST(the_pad_takes_each_editions_keys_and_no_others)
{
    expect_typed(EDITION_FRACTIONS, "1/2 12 3/4", "12/1/2*¾", "12/(1/2)*(3/4)");
    expect_typed(EDITION_FRACTIONS, "1/2 1 2 6", "1/2+1/2", "(1/2)+1/2");
    expect_typed(EDITION_FRACTIONS, "1/2 1 3 6", "1/3+1/", "1/3+1/");
    expect_typed(EDITION_FRACTIONS, "1/2 1 3 6", "1/(3", "1/(3");
    expect_typed(EDITION_FRACTIONS, "1/2 1 20", "1/20", "1/20");
    expect_typed(EDITION_FRACTIONS, "1/2 3 6", "1/+2", "(1/2)");
    expect_typed(EDITION_DECIMALS, "0.5 0.25 1.5 1", "0,50+.25*1.5-1", "0.5+0.25*1.5-1");
    expect_typed(EDITION_INTEGERS, "-3 -8 3", "-3*-8-3", "(-3)*(-8)-3");
    expect_typed(EDITION_INTEGERS, "-3 9 4", "9--3", "9-(-3)");
    expect_typed(EDITION_POWERS, "2 3 5 9", "5^42 2+√9*3³", "5^2 2+sqrt9*3^3");
    expect_typed(EDITION_CLASSIC, "1 2 5", "√5²^.+½-", "5+-");
    expect_typed(EDITION_ADD_SUBTRACT, "1 2 5", "5*/+2", "5+2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_typed_answers),
        cmocka_unit_test(settings_are_read_as_people_type_them),
        cmocka_unit_test(a_bad_setting_is_refused_with_its_cause),
        cmocka_unit_test(the_line_of_rules_has_the_target_and_the_signs),
        cmocka_unit_test(each_topic_has_its_slips),
        cmocka_unit_test(values_have_the_editions_faces_and_the_languages_mark),
        cmocka_unit_test(answers_and_their_last_steps_are_printed),
        cmocka_unit_test(the_pad_takes_each_editions_keys_and_no_others),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
