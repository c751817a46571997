/* Progress over the weeks: what it counts, and when it says that there is too little to tell. */
#include <string.h>

#include "common/coach/ladder.h"
#include "tests/unit/store/fixture.h"

enum { ANA = 1, BO, CY, WEEKS = 8 };
#define HOUR INT64_C(3600000)
#define WEEK (168 * HOUR)
#define MONDAY INT64_C(1789909200000) /* 21 September 2026, 00:00 at UTC+11 */

static Fixture *class_of_three(void)
{
    static const char *const names[] = {"Ana", "=Bo", "Cy"};
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    ADD(fixture, ROSTER, .roster = {1, "5B"});
    for (int64_t id = ANA; id <= CY; id++) {
        ADD(fixture, PUPIL, .pupil = {id, 1, names[id - 1], .listed = true, .skill = {4000}});
        add_seat(fixture, id, names[id - 1], id);
    }
    return fixture;
}

typedef struct {
    int64_t player, week, hands, solved, level;
    const char *edition, *mode;
} Lesson;

static void play(Fixture *fixture, Lesson lesson)
{
    add_match(fixture, lesson.mode != NULL ? lesson.mode : "everyone", 1, CY);
    for (int64_t i = 0; i < lesson.hands; i++) {
        add_round(fixture, (RoundFact){.opened_at = MONDAY + lesson.week * WEEK, .outcome = "time"},
                  (HandFact){.cards = "1 2 3 4",
                             .edition = lesson.edition,
                             .solvable = true,
                             .level = lesson.level});
        add_ending(fixture, lesson.player, i < lesson.solved ? "solved" : "missed");
        if (i < lesson.solved)
            add_attempt(fixture, (AttemptFact){.player = lesson.player, .result = "correct"});
    }
}

static void practise(Fixture *fixture, int64_t player, int64_t at, int64_t ms)
{
    ADD(fixture, PRACTICE,
        .practice = {player, at, "classic", "1 2 3", 6, .tries = 1, .elapsed_ms = ms,
                     .solved = true, .level = 2});
}

/* The same step in so many hands, of which the first `wrong` times are wrong. */
static void type(Fixture *fixture, int64_t player, const char *step, int times, int wrong,
                 int64_t ms)
{
    for (int i = 0; i < times; i++) {
        add_hand(fixture, (HandFact){.cards = "1 2 3 4"});
        add_attempt(fixture, (AttemptFact){.player = player,
                                           .kind = "step",
                                           .typed = step,
                                           .result = i < wrong ? "step_wrong" : "step_right",
                                           .at = MONDAY,
                                           .step_ms = ms});
    }
}

static OnProgress with_weeks(Fixture *fixture, OnProgress asked)
{
    int64_t *starts = arena_new(&fixture->arena, WEEKS, sizeof *starts);
    for (int i = 0; i < WEEKS; i++)
        starts[i] = MONDAY + i * WEEK;
    asked.weeks = (IntList){starts, WEEKS};
    asked.utc_minutes = 660;
    return asked;
}

static const Records *ask(Fixture *fixture, Message request)
{
    fixture_commit(fixture);
    Message reply = fixture_ask(fixture, request);
    assert_int_equal(reply.type, MESSAGE_OK);
    return reply.ok.records;
}

static const ProgressReport *progress(Fixture *fixture, OnProgress asked)
{
    Message request = {MESSAGE_PROGRESS_REPORT, .progress_report = with_weeks(fixture, asked)};
    return ask(fixture, request)->progress;
}

static const char *exported(Fixture *fixture, const char *table)
{
    OnProgress everyone = with_weeks(fixture, (OnProgress){0});
    Bytes csv =
        ask(fixture, (Message){MESSAGE_EXPORT, .export = {table, .of = &everyone}})->file->bytes;
    return memcpy(arena_new(&fixture->arena, csv.count + 1, 1), csv.items, csv.count);
}

static const OnProgress of_class = {.roster = 1}, of_ana = {.pupil = ANA};

TEST(a_week_counts_what_the_pupils_report_does_but_for_contests)
{
    Fixture *fixture = class_of_three();
    play(fixture, (Lesson){ANA, 1, 6, 4, 3});
    play(fixture, (Lesson){ANA, 1, 2, 2, 5, "fractions"});
    play(fixture, (Lesson){ANA, 3, 4, 1});
    add_round(fixture, (RoundFact){.opened_at = MONDAY, .practice = true},
              (HandFact){.cards = "1", .solvable = true});
    add_ending(fixture, ANA, "missed");
    add_round(fixture, (RoundFact){.opened_at = MONDAY}, (HandFact){.cards = "1 1 1 1"});
    add_ending(fixture, ANA, "missed");
    add_round(fixture, (RoundFact){.opened_at = MONDAY},
              (HandFact){.cards = "1", .solvable = true});
    add_ending(fixture, ANA, NULL);
    const Tally *career =
        ask(fixture, (Message){MESSAGE_PUPIL_REPORT, .pupil_report = {ANA}})->pupil->tally;
    play(fixture, (Lesson){ANA, 5, 3, 3, .mode = "race"});

    const ProgressReport *report = progress(fixture, (OnProgress){.player = ANA});
    assert_int_equal(report->total->faced, career->faced);
    assert_int_equal(report->total->solved, career->solved);
    assert_int_equal(report->weeks.count, 3);
    const ProgressWeek *weeks = report->weeks.items;
    assert_int_equal(weeks[0].start, MONDAY + WEEK);
    assert_int_equal(weeks[0].solved, 6);
    assert_int_equal(weeks[0].level_tenths, 35);
    assert_true(!weeks[0].too_few && weeks[1].faced == 0 && weeks[2].too_few);
    assert_int_equal(weeks[2].level_tenths, 0);

    report = progress(fixture, (OnProgress){.pupil = ANA, .edition = "fractions"});
    assert_int_equal(report->total->faced, 2);
    assert_int_equal(report->total->level_tenths, 50);
    assert_int_equal(report->editions.count, 2);
    assert_non_null(strstr(exported(fixture, "progress"),
                           "\n5B,Ana,,1,,2026-09-28,classic,30,6,4,0,0,0,4,unknown,\r\n"));
    fixture_free(fixture);
}

TEST(practice_counts_apart_and_in_the_teachers_week)
{
    Fixture *fixture = class_of_three();
    practise(fixture, BO, MONDAY - 1, 1000);
    practise(fixture, BO, MONDAY + WEEK - 1, 20000);
    practise(fixture, BO, MONDAY + WEEK, HOUR);
    const PupilProgress *bo = &progress(fixture, of_class)->pupils.items[1];
    assert_int_equal(bo->weeks.count, 2);
    assert_int_equal(bo->total->faced, 0);
    assert_int_equal(bo->total->practice_solved, 2);
    assert_int_equal(bo->total->practice_ms, 20000 + 5 * 60000);
    const char *csv = exported(fixture, "practice");
    assert_non_null(strstr(csv, "\n5B,'=Bo,,2,,2026-09-21,"));
    assert_non_null(strstr(csv, ",classic,'1 2 3,6,0,1,1,0,3600000,2\r\n"));
    fixture_free(fixture);
}

TEST(an_absence_does_not_move_the_classs_level)
{
    Fixture *fixture = class_of_three();
    play(fixture, (Lesson){ANA, 0, 10, 5, 2});
    play(fixture, (Lesson){BO, 0, 10, 10, 8});
    play(fixture, (Lesson){ANA, 1, 10, 5, 2});
    const ProgressWeek *weeks = progress(fixture, of_class)->weeks.items;
    assert_int_equal(weeks[0].level_tenths, 50);
    assert_int_equal(weeks[1].level_tenths, 50);
    assert_int_equal(weeks[0].solved, 15);
    assert_true(!weeks[0].too_few && weeks[1].too_few);
    fixture_free(fixture);
}

TEST(a_trend_takes_five_weeks_and_ignores_the_first)
{
    static const struct {
        int64_t levels[WEEKS], hands;
        const char *trend;
        int64_t gain;
    } cases[] = {
        {{2, 3, 4, 5}, 5, "unknown"},
        {{2, 3, 4, 5, 6}, 4, "unknown"},
        {{2, 6, 6, 6, 6}, 5, "stalled", 0},
        {{2, 6, 0, 6, 0, 6, 7}, 5, "rising", 5},
        {{1, 1, 7, 7, 7, 7, 6, 6}, 5, "stalled", -7},
        {{2, LEVEL_MOST, LEVEL_MOST, LEVEL_MOST, LEVEL_MOST}, 5, "top", 0},
    };
    Fixture *fixture = class_of_three();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t seat = 10 + (int64_t)i;
        add_seat(fixture, seat, "Guest", 0);
        for (int week = 0; week < WEEKS; week++) {
            play(fixture, (Lesson){seat, week, cases[i].hands, 0, cases[i].levels[week]});
            ADD(fixture, ENTRANT, .entrant = {fixture->match, seat});
        }
        const PupilProgress *guest = progress(fixture, (OnProgress){.player = seat})->pupils.items;
        assert_string_equal(guest->trend, cases[i].trend);
        assert_int_equal(guest->gain_tenths.value, cases[i].gain);
    }
    ADD(fixture, PUPIL, .pupil = {ANA, 1, "Ana", .skill = {4000, .fixed = true}});
    assert_string_equal(progress(fixture, of_ana)->pupils.items[0].trend, "fixed");
    assert_int_equal(progress(fixture, of_class)->pupils.count, 2);
    fixture_free(fixture);
}

TEST(a_fact_is_judged_by_its_latest_first_tries)
{
    Fixture *fixture = class_of_three();
    play(fixture, (Lesson){ANA, 0, 1});
    type(fixture, ANA, "8 * 7 = 54", 2, 2, 3000);
    type(fixture, ANA, "7 * 8 = 56", 1, 0, 3000);
    add_attempt(fixture, (AttemptFact){.player = ANA,
                                       .kind = "step",
                                       .typed = "7 * 8 = 56",
                                       .result = "step_right",
                                       .at = MONDAY});
    type(fixture, ANA, "6 * 4 = 24", 15, 5, 6000);
    type(fixture, ANA, "54 / 6 = 9", 3, 0, 6001);
    type(fixture, ANA, "15 - 7 = 8", 4, 1, 0);
    type(fixture, ANA, "12 + 12 = 24", 2, 2, 0);
    static const char *const outside[] = {"18 + 6 = 24",   "3 - 3 = 0",      "7 / 2 = 7/2",
                                          "3 * 0.5 = 1.5", "5 / 0 = 0",      "(-3) * 2 = -6",
                                          "3^2 = 9",       "3 * (1/2) = 3/2"};
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        type(fixture, ANA, outside[i], 1, 0, 0);
    assert_string_equal(strchr(exported(fixture, "facts"), '\n'),
                        "\n5B,Ana,,1,,12,plus,12,24,2,0,,unknown\r\n"
                        "5B,Ana,,1,,15,minus,7,8,4,3,,unknown\r\n"
                        "5B,Ana,,1,,4,times,6,24,10,10,6000,secure\r\n"
                        "5B,Ana,,1,,7,times,8,56,3,1,3000,weak\r\n"
                        "5B,Ana,,1,,54,divided_by,6,9,3,3,6001,slow\r\n");
    const ProgressReport *report = progress(fixture, of_ana);
    assert_int_equal(report->weakest.count, 2);
    assert_int_equal(report->weakest.items[0].value, 56);
    assert_string_equal(report->game->edition, "multiply_divide");
    assert_string_equal(report->game->times_tables, "8 9");

    /* One pupil's three tries say nothing of a class. */
    assert_null(progress(fixture, of_class)->game);
    type(fixture, BO, "12 + 12 = 22", 6, 6, 0);
    assert_string_equal(progress(fixture, of_class)->game->edition, "add_subtract");
    fixture_free(fixture);
}

TEST(it_follows_a_merge_and_goes_with_a_deletion)
{
    Fixture *fixture = class_of_three();
    for (int64_t player = ANA; player <= CY; player++) {
        play(fixture, (Lesson){player, 0, 5, player, 2});
        practise(fixture, player, MONDAY, 1000);
        type(fixture, player, "7 * 8 = 56", 1, 0, 0);
    }
    ADD(fixture, MERGE, .merge = {.pupil = BO, .into = ANA});
    const ProgressReport *report = progress(fixture, of_ana);
    assert_int_equal(report->total->solved, 1 + 2);
    assert_int_equal(report->total->practised, 2);
    assert_int_equal(report->facts.items[0].tries, 2);

    ADD(fixture, ERASE, .erase = {.pupil = ANA});
    report = progress(fixture, of_class);
    assert_int_equal(report->total->solved, 3);
    assert_int_equal(report->facts.items[0].tries, 1);
    assert_string_equal(fixture_sql(fixture, "SELECT group_concat(seat_id) FROM practice"), "3");
    fixture_free(fixture);
}

TEST(says_what_is_missing_or_wrong)
{
    const struct {
        OnProgress asked;
        const char *code;
    } cases[] = {
        {{0}, "bad_message"},
        {{.roster = 1, .pupil = 1}, "bad_message"},
        {{.roster = 1, .edition = "latin"}, "bad_message"},
        {{.roster = 1, .weeks = {(int64_t[]){5, 5}, 2}}, "bad_message"},
        {{.roster = 1, .weeks = {(int64_t[]){INT64_MAX}, 1}}, "bad_message"},
        {{.roster = 1, .utc_minutes = INT64_MIN}, "bad_message"},
        {{.roster = 9}, "not_found"},
        {{.player = 9}, "not_found"},
    };
    Fixture *fixture = class_of_three();
    const ProgressReport *empty =
        ask(fixture, (Message){MESSAGE_PROGRESS_REPORT, .progress_report = of_class})->progress;
    assert_true(empty->weeks.count == 0 && empty->total->too_few && empty->game == NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Message request = {MESSAGE_PROGRESS_REPORT, .progress_report = cases[i].asked};
        assert_string_equal(fixture_ask(fixture, request).error.code, cases[i].code);
    }
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_week_counts_what_the_pupils_report_does_but_for_contests),
        cmocka_unit_test(practice_counts_apart_and_in_the_teachers_week),
        cmocka_unit_test(an_absence_does_not_move_the_classs_level),
        cmocka_unit_test(a_trend_takes_five_weeks_and_ignores_the_first),
        cmocka_unit_test(a_fact_is_judged_by_its_latest_first_tries),
        cmocka_unit_test(it_follows_a_merge_and_goes_with_a_deletion),
        cmocka_unit_test(says_what_is_missing_or_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
