/* Who wins cards in a simulated class of mixed ability.
 *
 * A pupil's time for a hand is log-normal. Its median is 15, 25 or 40 seconds by the hand's dots,
 * times the pupil's own factor, which is log-normal too. With both spreads at 0.6, the pupil at
 * the 90th percentile is 4.7 times as quick as the one at the 10th. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/rng.h"
#include "tests/scenario/scene.h"

enum { PUPILS = 30, ROUNDS = 10, ROUND_MS = 60000, USUAL_CLASSES = 4 };
#define SPREAD 0.6

typedef struct {
    Peer *peer;
    double ms;
} Finish;

static double normal(Rng *rng)
{
    double sum = -6;
    for (int i = 0; i < 12; i++)
        sum += (double)rng_below(rng, 1u << 20) / (1u << 20);
    return sum;
}

static int by_time(const void *a, const void *b)
{
    const Finish *first = a, *second = b;
    return (first->ms > second->ms) - (first->ms < second->ms);
}

static void play_round(Scene *scene, Peer **pupils, const double *slowness, Rng *rng)
{
    static const double median_ms[] = {0, 15000, 25000, 40000};
    Finish finishes[PUPILS];
    int64_t start = scene->now;
    for (int i = 0; i < PUPILS; i++)
        finishes[i] = (Finish){pupils[i], median_ms[pupils[i]->state.dots] * slowness[i] *
                                              exp(SPREAD * normal(rng))};
    qsort(finishes, PUPILS, sizeof *finishes, by_time);
    for (int i = 0; i < PUPILS && finishes[i].ms < ROUND_MS; i++) {
        scene_wait(scene, start + (int64_t)finishes[i].ms - scene->now);
        if (finishes[i].peer->state.winner == NULL)
            peer_solve(finishes[i].peer);
    }
    scene_wait(scene, start + ROUND_MS - scene->now);
}

/* Plays a match, and returns how many pupils scored. */
static int play_match(Scene *scene, Peer **pupils, const double *slowness, Rng *rng,
                      const char *settings)
{
    int winners = 0;
    host_set(scene->host, settings);
    for (int round = 0; round < ROUNDS; round++) {
        SAY(scene->host, NEXT);
        play_round(scene, pupils, slowness, rng);
    }
    SAY(scene->host, END);
    for (int i = 0; i < PUPILS; i++)
        winners += pupils[i]->you.score > 0;
    return winners;
}

TEST(nearly_everyone_wins_a_card_at_rated_tables)
{
    /* The first is the earlier match that the ratings come from. */
    static const char *const matches[] = {"mode=everyone auto_next=off",
                                          "mode=tables seating=rating",
                                          "mode=tables seating=random", "mode=race"};
    const char *asked = getenv("RACE24_CLASSES");
    int classes = asked != NULL ? (int)strtol(asked, NULL, 10) : USUAL_CLASSES;
    int winners[COUNT_OF(matches)] = {0};
    for (int number = 0; number < classes; number++) {
        Rng rng;
        rng_seed_number(&rng, (uint64_t)number);
        Scene *scene = scene_new(&(GameOptions){.seed = {(uint8_t)number, (uint8_t)(number >> 8)}});
        scene->forgetful = true;
        Peer **pupils = scene_class(scene, PUPILS);
        double slowness[PUPILS];
        for (int i = 0; i < PUPILS; i++)
            slowness[i] = exp(SPREAD * normal(&rng));
        for (size_t m = 0; m < COUNT_OF(matches); m++)
            winners[m] += play_match(scene, pupils, slowness, &rng, matches[m]);
        scene_free(scene);
    }
    for (size_t m = 1; m < COUNT_OF(matches); m++)
        printf("%-28s %.1f%% win a card\n", matches[m], 100.0 * winners[m] / (classes * PUPILS));
    assert_true(winners[1] > winners[2] && winners[2] > winners[3]);
    assert_true(winners[1] >= classes * PUPILS * 90 / 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nearly_everyone_wins_a_card_at_rated_tables),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
