/* Each sentence of advice, and the figures under which it appears. */
#include <stdio.h>
#include <string.h>

#include "common/maths/slip.h"
#include "tests/unit/store/fixture.h"

enum { ANA = 1, BO, TEXT_SIZE = 2048 };

/* The same hand, played again and again by Ana and Bo. */
typedef struct {
    int hands, solved[2]; /* each solves the first so many */
    const char *cards, *right, *edition, *settings, *outcome;
    int target, dots, level;
    const char *result, *slip; /* of a wrong answer that Ana sends to every hand */
} Run;

static void play_hand(Fixture *fixture, const Run *run, int turn)
{
    add_round(fixture,
              (RoundFact){.outcome = run->outcome != NULL ? run->outcome : "time",
                          .settings = run->settings},
              (HandFact){.cards = run->cards != NULL ? run->cards : "1 2 3 4",
                         .target = run->target,
                         .edition = run->edition,
                         .solvable = true,
                         .dots = run->dots != 0 ? run->dots : 2,
                         .level = run->level});
    if (run->result != NULL)
        add_attempt(
            fixture,
            (AttemptFact){.player = ANA, .result = run->result, .expr = "1", .slip = run->slip});
    bool taken = run->settings != NULL && strstr(run->settings, "race") && turn < run->solved[0];
    for (int64_t player = ANA; player <= BO; player++) {
        bool solved = turn < run->solved[player - 1];
        add_ending(fixture, player, solved ? "solved" : taken ? "taken" : "missed");
        if (solved)
            add_attempt(fixture,
                        (AttemptFact){.player = player,
                                      .result = "correct",
                                      .expr = run->right != NULL ? run->right : "1*2*3*4"});
    }
}

static void play(Fixture *fixture, Run run)
{
    add_match(fixture, "everyone", 0, 2);
    for (int turn = 0; turn < run.hands; turn++)
        play_hand(fixture, &run, turn);
    fixture_commit(fixture);
}

static Fixture *played(Run run)
{
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    add_seat(fixture, ANA, "Ana", 0);
    add_seat(fixture, BO, "Bo", 0);
    play(fixture, run);
    return fixture;
}

static const PupilReport *report_on_ana(Fixture *fixture)
{
    Message request = {MESSAGE_PUPIL_REPORT, .pupil_report = {.player = ANA}};
    return fixture_ask(fixture, request).ok.records->pupil;
}

/* The sentences, each ending in a bar. */
static const char *advice(Fixture *fixture, bool of_class)
{
    Message request = {MESSAGE_MATCH_REPORT, .match_report = {fixture->match}};
    TextList list = of_class ? fixture_ask(fixture, request).ok.records->match->advice
                             : report_on_ana(fixture)->advice;
    char *text = arena_new(&fixture->arena, TEXT_SIZE, 1);
    for (size_t i = 0; i < list.count; i++)
        snprintf(text + strlen(text), TEXT_SIZE - strlen(text), "%s|", list.items[i]);
    return text;
}

typedef struct {
    Run run;
    const char *says, *never;
} Case;

static void check(const Case *cases, size_t count, bool of_class)
{
    for (size_t i = 0; i < count; i++) {
        Fixture *fixture = played(cases[i].run);
        const char *text = advice(fixture, of_class);
        if (!strstr(text, cases[i].says) || (cases[i].never && strstr(text, cases[i].never)))
            fail_msg("case %zu: %s", i, text);
        fixture_free(fixture);
    }
}

#define RACE "mode=race\n"
#define WRONG(kind) .result = "wrong_value", .slip = kind

TEST(a_class_is_told_what_its_figures_show)
{
    static const Case cases[] = {
        {{2, .solved = {2, 2}}, "Too few hands", "harder"},
        {{8, .solved = {8, 4}, .level = 2},
         "75% of the finished hands were solved, so the levels suit",
         "Practise"},
        {{4, .solved = {4, 4}, .level = 2}, "Levels rise by themselves", "harder"},
        {{4, .solved = {3, 0}, .level = 2}, "or set a lower level", "easier"},
        {{10, .solved = {10, 6}, .result = "step_wrong"}, "10 of 10 typed sums were wrong"},
        {{9, .solved = {7, 7}, .result = "step_wrong"}, "", "typed sums"},
        {{4, .solved = {0, 0}}, "No answer was sent", "Stay"},
        {{4, .outcome = "host"}, "Too few hands", "Work through"},
        {{4, .solved = {0, 4}, .result = "near"}, "", "solved no hand"},
        {{4, WRONG("wrong_value")}, "Only 0% of the hands were solved. Try easier", "Stay"},
        {{4, WRONG("wrong_value"), .dots = 1}, "though all had one dot", "easier"},
        {{4, .solved = {4, 1}},
         "63% of the hands were solved, and no mistake stands out. Stay",
         NULL},
        {{4, .solved = {4, 4}}, "100% of the hands were solved. Try harder", NULL},
        {{4, .solved = {4, 4}, .dots = 3}, "all had three dots", "harder"},
        {{4, .solved = {4, 0}}, "One pupil solved no hand. Practise factor pairs", "Stay"},
        {{4, .solved = {4, 0}, .settings = RACE}, "only the quickest", "solved no hand"},
        {{4, .solved = {1, 0}, .settings = RACE}, "Only 25%", NULL},
        {{5, .solved = {5, 5}}, "Practise division: it is in 0 of 10", NULL},
        {{2, .cards = "3 7 8 8", WRONG("near_miss")},
         "within 2 of the target. Practise working",
         "times"},
    };
    check(cases, COUNT_OF(cases), true);
}

TEST(a_pupil_is_told_what_they_did)
{
    static const Case cases[] = {
        {{2, .solved = {0, 2}}, "Too few hands", NULL},
        {{4, .solved = {0, 4}, WRONG("wrong_value")}, "Only 0%", "Stay"},
        {{5, .solved = {1, 5}}, "Too few hands", "Stay"},
        {{6, .solved = {4, 6}}, "67% of the hands were solved, and no mistake", NULL},
        {{6, .solved = {6, 6}}, "Try harder", "Practise"},
        {{6, .solved = {6, 0}}, "Practise division: it is in 0 of 6", NULL},
        {{6, .solved = {6, 0}, .settings = RACE, .cards = "2 2 3 3 8", .right = "(2-2)/3+3*8"},
         "only the quickest",
         "harder"},
        {{10, WRONG("wrong_value")}, "Only 0 of 10 answers were right", NULL},
        {{10, .result = "wrong_cards", .slip = "card_twice"}, "exactly once", "the value"},
    };
    check(cases, COUNT_OF(cases), false);
}

TEST(races_won_do_not_hide_hands_missed)
{
    Fixture *fixture = played((Run){20, .solved = {20, 0}, .settings = RACE});
    play(fixture, (Run){6, .solved = {1, 6}});
    assert_non_null(strstr(advice(fixture, false),
                           "Only 17% of the hands were solved. Try easier hands,"
                           " or allow more time. This leaves out races and tables."));
    fixture_free(fixture);
}

#define ADDING .edition = "add_subtract", .cards = "9 5 2", .target = 12, .right = "9+5-2"

TEST(advice_keeps_to_the_rules_of_the_edition)
{
    static const Case cases[] = {
        {{6, .solved = {6, 6}, ADDING}, "Try harder", "Practise"},
        {{6, .solved = {6, 6}, .settings = "operators=*\n"}, "Try harder", "Practise"},
        {{4, .solved = {4, 0}, ADDING}, "solved no hand", "factor"},
        {{2, WRONG("brackets"), ADDING}, "which step comes first", "×"},
        {{2, .result = "wrong_cards", .slip = "card_missing", ADDING}, "ticking off", "multiply"},
        {{1, ADDING}, "Work through 9 5 2 (target 12) together", NULL},
        {{2, .edition = "countdown", .cards = "1 2 3 4 5 100", .target = 500,
          .result = "wrong_cards", .slip = "card_twice"},
         "no card is used twice",
         "exactly once"},
        {{1, .edition = "fractions", .cards = "1/2 5 7"}, "÷ (1/2)", "needs a fraction"},
        {{1, .edition = "integers", .cards = "-3 -4 2"}, "(−3)", "( − "},
        {{1, .edition = "powers", .cards = "5 7 7 1"}, "5²", "^"},
    };
    check(cases, COUNT_OF(cases), true);
}

TEST(a_sign_that_is_part_of_a_card_is_no_operator)
{
    Fixture *fixture = played((Run){1, .solved = {1, 0}, .edition = "integers", .cards = "-3 -4 2",
                                    .right = "(-3)*(-4)*2"});
    play(fixture, (Run){1, .solved = {1, 0}, .edition = "fractions", .cards = "1/2 6 8",
                        .right = "(1/2)*6*8"});
    const OperatorRow *rows = report_on_ana(fixture)->operators.items;
    for (int op = 0; op < OPERATOR_COUNT; op++)
        assert_int_equal(rows[op].used, op == OPERATOR_MUL ? 2 : 0);
    fixture_free(fixture);
}

/* A lesson is put into a sentence as an argument, which has a limit. */
TEST(every_slip_has_a_label_and_a_lesson_that_fits)
{
    for (Slip slip = SLIP_NONE + 1; slip < SLIP_COUNT; slip++) {
        for (int lesson = 0; lesson < (slip == SLIP_WRONG_VALUE ? 1 : 2); lesson++) {
            char key[64];
            snprintf(key, sizeof key, "report.%s.%s", lesson ? "teach" : "slip", slip_name(slip));
            assert_ptr_not_equal(words_get(LANGUAGE_ENGLISH, key), key);
            for (Language language = 0; language < words_language_count(); language++)
                assert_in_range(strlen(words_get(language, key)), 1, PHRASE_ARG_SIZE - 1);
        }
    }
}

TEST(a_card_that_another_took_ends_a_streak)
{
    Fixture *fixture = played((Run){0});
    add_match(fixture, "race", 0, 2);
    for (int turn = 0; turn < 4; turn++) {
        int64_t winner = turn == 1 ? BO : ANA;
        add_round(fixture, (RoundFact){.outcome = "solved"},
                  (HandFact){.cards = "1 2 3 4", .solvable = true});
        add_ending(fixture, winner, "solved");
        add_ending(fixture, ANA + BO - winner, "taken");
        add_attempt(fixture,
                    (AttemptFact){.player = winner, .result = "correct", .expr = "1*2*3*4"});
    }
    fixture_commit(fixture);
    const PupilReport *report = report_on_ana(fixture);
    const Best *streak = &report->bests.items[report->bests.count - 1];
    assert_string_equal(streak->kind, "streak");
    assert_int_equal(streak->value, 2);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_class_is_told_what_its_figures_show),
        cmocka_unit_test(a_pupil_is_told_what_they_did),
        cmocka_unit_test(a_card_that_another_took_ends_a_streak),
        cmocka_unit_test(races_won_do_not_hide_hands_missed),
        cmocka_unit_test(advice_keeps_to_the_rules_of_the_edition),
        cmocka_unit_test(a_sign_that_is_part_of_a_card_is_no_operator),
        cmocka_unit_test(every_slip_has_a_label_and_a_lesson_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
