/* What levels do for simulated classes, through the real game. It prints the figures of
 * docs/levels.md, and holds each to a floor.
 *
 *     RACE24_CLASSES=200 test_lessons [PATTERN]
 *
 * Without RACE24_CLASSES it plays a few small classes, for which the floors allow. */
#include <stdio.h>
#include <string.h>

#include "common/base/bounds.h"
#include "tests/pupils/classroom.h"

#define SPRINT "mode=sprint rounds=0 seconds=600"
#define RELEASED_MATCH "mode=everyone rounds=10 seconds=60 difficulty=rising"

enum {
    TEN_MINUTES = 600000,
    AN_HOUR = 6 * TEN_MINUTES,
    SOON_MS = 180000,
    SETTLING_HANDS = 10,
    PLACING_HANDS = 6,
    SPRINTS_SCORED = 3,
};

static const char *const kinds[KIND_COUNT] = {"adults", "children", "abrupt", "hasty"};

static bool is_quick(void)
{
    return getenv("RACE24_CLASSES") == NULL;
}

static int class_count(void)
{
    const char *asked = getenv("RACE24_CLASSES");
    return asked != NULL ? (int)most_of(1, strtol(asked, NULL, 10)) : 1;
}

static double percent(int64_t part, int64_t whole)
{
    return 100.0 * (double)part / (double)whole;
}

static bool all_have_had(const Classroom *room, int hands)
{
    for (int i = 0; i < room->size; i++)
        if (room->pupils[i].hands < hands)
            return false;
    return true;
}

/* The level that a pupil comes to rest at. */
static int resting_level(const Learner *pupil)
{
    int sum = 0, count = (int)least_of(pupil->hands, HANDS_NOTED) - SETTLING_HANDS;
    for (int i = 0; i < count; i++)
        sum += pupil->first[SETTLING_HANDS + i].level;
    return count > 0 ? (sum + count / 2) / count : (int)pupil->peer->you.level;
}

static int weakest_fifths_solves(const Classroom *room)
{
    int solves = 0;
    for (int i = room->size - room->size / 5; i < room->size; i++)
        solves += room->pupils[i].solves;
    return solves;
}

typedef struct {
    int pupils, in_band, solves, soon, placed;
    int weak_in_sprint, weak_in_match;
    int64_t weak_score, strong_score;
} Progress;

static void add_class(Progress *sum, int number, Kind kind, int size)
{
    Classroom *room = classroom_new(number, kind, size);
    classroom_play(room, RELEASED_MATCH, TEN_MINUTES);
    sum->weak_in_match += weakest_fifths_solves(room);
    classroom_free(room);

    room = classroom_new(number, kind, size);
    classroom_play(room, SPRINT, AN_HOUR);
    sum->weak_in_sprint += weakest_fifths_solves(room);
    for (int i = 0; i < size; i++)
        sum->soon += room->pupils[i].solves > 0 && room->pupils[i].first_solve_ms <= SOON_MS;
    while (!all_have_had(room, HANDS_NOTED))
        classroom_play(room, SPRINT, AN_HOUR);
    for (int i = 0; i < size; i++) {
        const Learner *pupil = &room->pupils[i];
        int solves = 0;
        for (int hand = SETTLING_HANDS; hand < HANDS_NOTED; hand++)
            solves += pupil->first[hand].solved;
        double rate = percent(solves, HANDS_NOTED - SETTLING_HANDS);
        sum->pupils++;
        sum->solves += solves;
        sum->in_band += rate >= 65 && rate <= 85;
        sum->placed += abs(pupil->first[PLACING_HANDS].level - resting_level(pupil)) <= 2;
        sum->strong_score += i < size / 5 ? pupil->score : 0;
        sum->weak_score += i >= size - size / 5 ? pupil->score : 0;
    }
    classroom_free(room);
}

static Progress measure_progress(Kind kind, int size)
{
    Progress sum = {0};
    for (int number = 0; number < class_count(); number++)
        add_class(&sum, number, kind, size);
    printf("%s: %.1f%% solve 65%% to 85%% of their hands (the mean is %.1f%%)\n"
           "  %.1f%% solve one within 3 minutes; %.1f%% are within 2 levels after 6 hands\n"
           "  the weakest fifth solve %.2f each in a first sprint, and %.2f in the released match\n"
           "  and score %.0f%% of what the strongest fifth do\n",
           kinds[kind], percent(sum.in_band, sum.pupils),
           percent(sum.solves, (int64_t)sum.pupils * (HANDS_NOTED - SETTLING_HANDS)),
           percent(sum.soon, sum.pupils), percent(sum.placed, sum.pupils),
           5.0 * sum.weak_in_sprint / sum.pupils, 5.0 * sum.weak_in_match / sum.pupils,
           percent(sum.weak_score, sum.strong_score));
    return sum;
}

static void assert_progress(Kind kind)
{
    Progress sum = measure_progress(kind, is_quick() ? CLASS_SIZE / 3 : CLASS_SIZE);
    assert_true(percent(sum.in_band, sum.pupils) >= (is_quick() ? 80 : 90));
    assert_true(percent(sum.soon, sum.pupils) >= (is_quick() ? 90 : 99));
    assert_true(sum.weak_in_sprint >= 3 * most_of(1, sum.weak_in_match));
}

TEST(children_solve_three_hands_in_four)
{
    assert_progress(KIND_CHILD);
}

TEST(adults_solve_three_hands_in_four)
{
    assert_progress(KIND_ADULT);
}

TEST(so_do_children_of_another_cast)
{
    if (is_quick())
        skip();
    assert_progress(KIND_ABRUPT);
    assert_progress(KIND_HASTY);
}

typedef struct {
    int levels[CLASS_SIZE]; /* where honest play leaves each pupil */
    int64_t scores[TACTIC_COUNT][CLASS_SIZE];
} Contest;

/* Pupils do not affect each other in a sprint, so a whole class can try one tactic. Honest play
 * comes first. `placed`: after one honest sprint, which is not scored. */
static void try_tactic(Contest *contest, int number, int size, Tactic tactic, bool placed)
{
    Classroom *room = classroom_new(number, KIND_CHILD, size);
    if (placed)
        classroom_play(room, SPRINT, AN_HOUR);
    for (int i = 0; i < size; i++) {
        room->pupils[i].tactic = tactic;
        room->pupils[i].honest_level = contest->levels[i];
        room->pupils[i].score = 0;
    }
    for (int sprint = 0; sprint < SPRINTS_SCORED; sprint++)
        classroom_play(room, SPRINT, AN_HOUR);
    for (int i = 0; i < size; i++) {
        contest->scores[tactic][i] = room->pupils[i].score;
        if (tactic == TACTIC_HONEST)
            contest->levels[i] = resting_level(&room->pupils[i]);
    }
    classroom_free(room);
}

typedef struct {
    int pupils, beat[TACTIC_COUNT], beat_throwing, beat_all;
    int64_t totals[TACTIC_COUNT];
} Sandbagging;

static void add_contest(Sandbagging *sum, const Contest *contest, int size)
{
    for (int i = 0; i < size; i++) {
        bool throwing = true, all = true;
        for (Tactic tactic = 0; tactic < TACTIC_COUNT; tactic++) {
            bool beaten = tactic == TACTIC_HONEST ||
                          contest->scores[TACTIC_HONEST][i] > contest->scores[tactic][i];
            sum->totals[tactic] += contest->scores[tactic][i];
            sum->beat[tactic] += beaten;
            throwing &= beaten || tactic == TACTIC_POSE;
            all &= beaten;
        }
        sum->pupils++;
        sum->beat_throwing += throwing;
        sum->beat_all += all;
    }
}

static Sandbagging measure_sandbagging(bool placed)
{
    Sandbagging sum = {0};
    int size = is_quick() ? CLASS_SIZE / 6 : CLASS_SIZE;
    for (int number = 0; number < class_count(); number++) {
        Contest contest = {0};
        for (Tactic tactic = 0; tactic < TACTIC_COUNT; tactic++)
            try_tactic(&contest, number, size, tactic, placed);
        add_contest(&sum, &contest, size);
    }
    for (Tactic tactic = TACTIC_HONEST + 1; tactic < TACTIC_COUNT; tactic++)
        printf("%5.1f%% do better honestly than one who %s, and scores %.0f%% as much\n",
               percent(sum.beat[tactic], sum.pupils), tactic_describe(tactic),
               percent(sum.totals[tactic], sum.totals[TACTIC_HONEST]));
    printf("%5.1f%% beat the best of these, and %.1f%% the best but for posing\n",
           percent(sum.beat_all, sum.pupils), percent(sum.beat_throwing, sum.pupils));
    return sum;
}

TEST(sinking_on_purpose_does_not_pay)
{
    Sandbagging sum = measure_sandbagging(true);
    for (Tactic tactic = TACTIC_HONEST + 1; tactic < TACTIC_COUNT; tactic++)
        assert_true(percent(sum.totals[tactic], sum.totals[TACTIC_HONEST]) < 90);
    assert_true(percent(sum.beat_throwing, sum.pupils) >= (is_quick() ? 80 : 95));
}

/* One who has never shown what they can do looks like a slower child, and so scores like one. */
TEST(never_rising_gains_nothing)
{
    if (is_quick())
        skip();
    Sandbagging sum = measure_sandbagging(false);
    for (Tactic tactic = TACTIC_HONEST + 1; tactic < TACTIC_COUNT; tactic++)
        assert_true(percent(sum.totals[tactic], sum.totals[TACTIC_HONEST]) < 105);
}

/* The share of pupils who solve a hand, or win a card, in a match after a first sprint. */
static double measure_match(Kind kind, const char *settings)
{
    int pupils = 0, winners = 0, hands = 0, solves = 0;
    int64_t ms = 0;
    for (int number = 0; number < class_count(); number++) {
        Classroom *room = classroom_new(number, kind, CLASS_SIZE);
        classroom_play(room, SPRINT, AN_HOUR);
        for (int i = 0; i < room->size; i++)
            room->pupils[i].hands = room->pupils[i].solves = 0;
        classroom_play(room, settings, AN_HOUR);
        for (int i = 0; i < room->size; i++, pupils++) {
            winners += room->pupils[i].solves > 0;
            hands += room->pupils[i].hands;
            solves += room->pupils[i].solves;
        }
        ms += room->lasted_ms;
        classroom_free(room);
    }
    printf("%-8s %5.1f%% of pupils and %4.1f%% of hands, in %4.1f minutes: %s\n", kinds[kind],
           percent(winners, pupils), percent(solves, hands), (double)ms / 60000 / class_count(),
           settings);
    return percent(winners, pupils);
}

TEST(more_pupils_score_with_levels_and_at_tables)
{
#define TABLES "mode=tables rounds=10 seconds=60 "
    for (Kind kind = is_quick() ? KIND_CHILD : KIND_ADULT; kind <= KIND_CHILD; kind++) {
        double bands = measure_match(kind, "mode=everyone rounds=8 seconds=75 levels=on");
        double tables = measure_match(kind, TABLES "seating=rating difficulty=adaptive");
        double race = measure_match(kind, "mode=race rounds=10 seconds=45 difficulty=adaptive");
        assert_true(bands > tables && tables > race);
        if (is_quick())
            continue;
        assert_true(measure_match(kind, RELEASED_MATCH) < bands);
        /* Adults differ too little for these to matter much. */
        double unrated = measure_match(kind, TABLES "seating=random difficulty=adaptive");
        double unfitted = measure_match(kind, TABLES "seating=rating difficulty=mixed");
        assert_true(kind == KIND_ADULT || (unrated < tables && unfitted < tables));
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(children_solve_three_hands_in_four),
        cmocka_unit_test(adults_solve_three_hands_in_four),
        cmocka_unit_test(so_do_children_of_another_cast),
        cmocka_unit_test(sinking_on_purpose_does_not_pay),
        cmocka_unit_test(never_rising_gains_nothing),
        cmocka_unit_test(more_pupils_score_with_levels_and_at_tables),
    };
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
