/* A seed gives the same game in every version. A line of seeds.txt is a seed, some settings and
 * the hands that they deal. `test_seeds --record` prints the file with this version's hands. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/scenario/scene.h"

enum { PLAYERS = 6, ROUNDS = 8, LINE_BYTES = 1024 };

static bool is_recording;

static void append(char *line, const char *before, const char *text)
{
    size_t used = strlen(line);
    (void)snprintf(line + used, LINE_BYTES - used, "%s%s", before, text);
}

static void append_cards(char *line, const Peer *peer)
{
    for (size_t i = 0; i < peer->state.cards.count; i++) {
        char card[24];
        (void)snprintf(card, sizeof card, "%lld", (long long)peer->state.cards.items[i]);
        append(line, " ", card);
    }
}

/* Adds the hands to "SEED SETTINGS". At tables it adds every player's, which shows the seating. */
static void play(char *line)
{
    char *settings = NULL;
    GameOptions options = {.seed = {(uint8_t)strtol(line, &settings, 10)}};
    Scene *scene = scene_new(&options);
    Peer **players = scene_class(scene, PLAYERS);
    host_set(scene->host, settings + 1);
    for (int round = 0; round < ROUNDS; round++) {
        assert_ok(round == 0 ? SAY(scene->host, START) : SAY(scene->host, NEXT));
        append(line, round == 0 ? ":" : ";", "");
        append_cards(line, players[0]);
        for (int i = 1; i < PLAYERS && players[0]->state.table != 0; i++) {
            append(line, ",", "");
            append_cards(line, players[i]);
        }
    }
    scene_free(scene);
}

TEST(seeds_deal_the_hands_that_they_always_did)
{
    FILE *file = fopen(CASES_DIR "/release-1/seeds.txt", "r");
    assert_non_null(file);
    int games = 0;
    for (char recorded[LINE_BYTES], line[LINE_BYTES]; fgets(recorded, sizeof recorded, file);) {
        recorded[strcspn(recorded, "\n")] = '\0';
        (void)snprintf(line, sizeof line, "%s", recorded);
        if (line[0] != '#') {
            line[strcspn(line, ":")] = '\0';
            play(line);
            games++;
        }
        if (is_recording)
            (void)puts(line);
        else
            assert_string_equal(line, recorded);
    }
    (void)fclose(file);
    assert_true(games > 0);
}

int main(int argc, char **argv)
{
    is_recording = argc > 1 && strcmp(argv[1], "--record") == 0;
    if (is_recording) {
        seeds_deal_the_hands_that_they_always_did(NULL);
        return 0;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(seeds_deal_the_hands_that_they_always_did)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
