/* The knockout tournament. */
#include <stdlib.h>
#include <string.h>

#include "common/base/rng.h"
#include "tests/scenario/scene.h"

/* At each table the first of `pupils` who sits there takes the card. */
static void first_wins(Peer **pupils, int count)
{
    for (int i = 0; i < count; i++)
        if (!pupils[i]->closed && !pupils[i]->you.watching && pupils[i]->state.winner == NULL)
            peer_solve(pupils[i]);
}

static int count_playing(Peer **pupils, int count)
{
    int playing = 0;
    for (int i = 0; i < count; i++)
        playing += !pupils[i]->you.watching;
    return playing;
}

SCENARIO(qualifying_leads_to_semifinals_and_a_final_across_a_crash)
{
    Peer **pupils = scene_class(scene, 20);
    host_set(host, "mode=tables knockout=on rounds=2 stage_rounds=1");
    for (int turn = 0; turn < 2; turn++) {
        SAY(host, NEXT);
        assert_string_equal(host->state.stage, "qualifying");
        first_wins(pupils, 20);
    }
    SAY(host, NEXT);
    assert_string_equal(host->state.stage, "semifinal");
    scene_crash(scene);
    for (int i = 0; i < 20; i++)
        peer_return(pupils[i]);
    SAY(host, RESUME);
    assert_int_equal(count_playing(pupils, 20), 16);
    assert_int_equal(host->board.bracket.count, 4);
    first_wins(pupils, 20);
    SAY(host, NEXT);
    assert_string_equal(host->state.stage, "final");
    assert_int_equal(count_playing(pupils, 20), 4);
    assert_reply(peer_solve(scene_join(scene, "Late")), "watching");
    first_wins(pupils, 20);
    scene_wait(scene, 8000);
    assert_phase(pupils[19], "over");
    assert_string_equal(pupils[19]->state.champion, "P1");
    assert_int_equal(pupils[19]->board.bracket.count, 5);
}

static Peer **final_of_three(Scene *scene)
{
    Peer **pupils = scene_class(scene, 3);
    host_set(scene->host, "mode=tables knockout=on rounds=1 stage_rounds=2 difficulty=easy");
    SAY(scene->host, START);
    peer_solve(pupils[2]);
    for (int i = 0; i < 2; i++) {
        SAY(scene->host, NEXT);
        assert_string_equal(pupils[0]->state.stage, "final");
        peer_solve(pupils[i]);
    }
    return pupils;
}

SCENARIO(tied_leaders_play_a_sudden_death)
{
    Peer **pupils = final_of_three(scene);
    SAY(host, NEXT);
    scene_crash(scene);
    for (int i = 0; i < 3; i++)
        peer_return(pupils[i]);
    SAY(host, RESUME);
    assert_true(pupils[0]->state.sudden_death && pupils[2]->you.watching);
    peer_solve(pupils[1]);
    SAY(host, NEXT);
    assert_string_equal(host->state.champion, "P2");
    assert_string_equal(host->state.leaders.items[0].name, "P2");
}

SCENARIO(after_three_sudden_deaths_the_tie_breaks_decide)
{
    final_of_three(scene);
    scene_wait(scene, 3600000);
    assert_phase(host, "over");
    assert_int_equal(host->state.turn, 1 + 2 + 3);
    assert_string_equal(host->state.champion, "P1");
}

SCENARIO(an_appeal_can_change_the_champion)
{
    Peer **pupils = final_of_three(scene);
    SAY(host, NEXT);
    peer_solve(pupils[0]);
    SAY(host, NEXT);
    assert_string_equal(host->state.champion, "P1");
    ASK(host, CORRECT, .correct = {pupils[2]->welcome.player, .points = 3});
    scene_crash(scene);
    assert_string_equal(host->state.champion, "P3");
    assert_ok(ASK(host, PUT_THROUGH, .put_through = {pupils[1]->welcome.player}));
    scene_crash(scene);
    assert_string_equal(host->state.champion, "P2");
}

static void return_all(Peer **pupils, int count)
{
    for (int i = 0; i < count; i++)
        peer_return(pupils[i]);
}

/* Nine pupils in the first of three semi-final rounds. `table` is given those at P1's, who leads.
 */
static Peer **semifinals_of_nine(Scene *scene, Peer *table[3])
{
    Peer **pupils = scene_class(scene, 9);
    host_set(scene->host, "mode=tables knockout=on table_size=3 rounds=1 stage_rounds=3 "
                          "auto_next=off difficulty=easy");
    SAY(scene->host, START);
    SAY(scene->host, REVEAL);
    SAY(scene->host, NEXT);
    assert_string_equal(scene->host->state.stage, "semifinal");
    for (int i = 0, found = 0; i < 9; i++)
        if (pupils[i]->state.table == pupils[0]->state.table)
            table[found++] = pupils[i];
    first_wins(pupils, 9);
    return pupils;
}

static void deal_until(Peer *host, const char *stage)
{
    for (int turn = 0; strcmp(host->state.stage, stage) != 0; turn++) {
        assert_in_range(turn, 0, 8);
        SAY(host, DEAL);
    }
}

SCENARIO(there_is_no_champion_without_a_final_that_has_a_winner)
{
    Peer *table[3];
    semifinals_of_nine(scene, table);
    for (int early = 0; early < 3; early++) {
        SAY(host, END);
        scene_crash(scene);
        assert_phase(host, "over");
        assert_null(host->state.champion);
        scene_join(scene, "Ada");
        scene_join(scene, "Ben");
        SAY(host, START);
        if (early == 1)
            deal_until(host, "final");
    }
}

SCENARIO(a_forfeit_stands_across_a_restart_and_the_leaders_return)
{
    Peer *table[3];
    Peer **pupils = semifinals_of_nine(scene, table);
    peer_drop(table[0]);
    SAY(host, DEAL);
    SAY(host, DEAL);
    scene_wait(scene, 61000);
    SAY(host, NEXT);
    assert_true(host->state.sudden_death);
    scene_crash(scene);
    return_all(pupils, 9);
    SAY(host, RESUME);
    assert_int_equal(count_playing(pupils, 9), 2);
    assert_string_equal(host_row(host, table[0])->ruling, "forfeit");
    assert_reply(peer_solve(table[2]), "correct");
    SAY(host, NEXT);
    assert_string_equal(host->state.stage, "final");
    assert_true(table[0]->you.watching && !table[2]->you.watching);
}

SCENARIO(the_teacher_puts_a_pupil_through_or_brings_one_back)
{
    Peer *table[3];
    Peer **pupils = semifinals_of_nine(scene, table);
    assert_ok(ASK(host, PUT_THROUGH, .put_through = {table[1]->welcome.player}));
    scene_crash(scene);
    return_all(pupils, 9);
    deal_until(host, "final");
    assert_true(table[0]->you.watching && !table[1]->you.watching);

    PutThrough appeal = {table[0]->welcome.player, .from = "semifinal"};
    for (int taps = 0; taps < 2; taps++)
        assert_ok(ASK(host, PUT_THROUGH, .put_through = appeal));
    assert_null(host_row(host, table[0])->ruling);
    SAY(host, DEAL);
    assert_int_equal(count_playing(pupils, 9), 4);
    assert_false(table[0]->you.watching);
}

SCENARIO(a_removed_name_is_gone_from_every_screen)
{
    Peer *table[3];
    semifinals_of_nine(scene, table);
    Peer *screen = scene_hello(scene, (Hello){.role = "screen"});
    assert_true(peer_has_seen(screen, "P1"));
    ASK(host, REMOVE, .remove = {table[0]->welcome.player});
    for (size_t i = 0; i < screen->history.count; i++)
        assert_true(screen->history.items[i].name == NULL ||
                    strcmp(screen->history.items[i].name, "P1") != 0);
    for (int look = 0; look < 2; look++) {
        assert_false(peer_has_seen(scene_hello(scene, (Hello){.role = "screen"}), "P1"));
        deal_until(host, "final");
    }
}

/* Plays a round in which a few drop out or come back, and some answer. */
static void play_roughly(Peer **pupils, int count, Rng *rng)
{
    for (int i = 0; i < 1 + count / 16; i++) {
        Peer *peer = pupils[rng_below(rng, (uint64_t)count)];
        if (peer->closed && rng_below(rng, 2) == 0)
            peer_return(peer);
        else if (rng_below(rng, 2) == 0)
            peer_drop(peer);
    }
    for (int i = 0; i < 12; i++) {
        Peer *peer = pupils[rng_below(rng, (uint64_t)count)];
        if (!peer->closed && !peer->you.watching)
            peer_solve(peer);
    }
}

TEST(a_field_of_2_to_200_ends_with_one_champion)
{
    for (int count = 2; count <= 200; count += count < 40 ? 1 : 16) {
        Rng rng;
        rng_seed_number(&rng, (uint64_t)count);
        Configure settings = {.mode = "tables",
                              .knockout = SOME_BOOL(true),
                              .rounds = SOME_INT(1),
                              .hand_size = SOME_INT(3),
                              .stage_rounds = SOME_INT(1),
                              .auto_next = SOME_BOOL(false),
                              .table_size = SOME_INT(2 + count % 5)};
        Scene *scene = scene_new(&(GameOptions){.seed = {(uint8_t)count}, .settings = settings});
        Peer *host = scene->host;
        scene->forgetful = true;
        Peer **pupils = scene_class(scene, count);
        SAY(host, START);
        for (int turn = 0; strcmp(host->state.phase, "over") != 0; turn++) {
            assert_in_range(turn, 0, 1 + 2 * (1 + 3) - 1);
            play_roughly(pupils, count, &rng);
            scene_wait(scene, 60000);
            SAY(host, NEXT);
        }
        const TableView *final = &host->board.bracket.items[host->board.bracket.count - 1];
        int champions = 0;
        for (size_t i = 0; i < final->seated.count; i++)
            champions += final->seated.items[i].advanced;
        assert_string_equal(final->stage, "final");
        assert_int_equal(champions, 1);
        assert_string_equal(host->state.champion, host->state.leaders.items[0].name);
        scene_free(scene);
    }
}

SCENARIO(a_break_costs_nobody_their_place_but_a_missed_round_does)
{
    Peer **pupils = scene_class(scene, 4);
    host_set(host, "mode=tables knockout=on rounds=2 auto_next=off");
    SAY(host, START);
    peer_drop(pupils[3]);
    SAY(host, NEXT);
    peer_solve(pupils[0]);
    peer_drop(pupils[0]);
    scene_wait(scene, 600000);
    SAY(host, NEXT);
    peer_return(pupils[0]);
    peer_return(pupils[3]);
    assert_string_equal(host->state.stage, "final");
    assert_false(pupils[0]->you.watching);
    assert_true(pupils[3]->you.watching);
}

SCENARIO(a_sudden_death_after_a_break_is_played_by_all_who_tied)
{
    Peer **pupils = final_of_three(scene);
    SAY(host, PAUSE);
    peer_drop(pupils[1]);
    scene_wait(scene, 600000);
    SAY(host, NEXT);
    peer_return(pupils[1]);
    assert_true(host->state.sudden_death);
    assert_false(pupils[0]->you.watching || pupils[1]->you.watching);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(qualifying_leads_to_semifinals_and_a_final_across_a_crash),
        cmocka_unit_test(tied_leaders_play_a_sudden_death),
        cmocka_unit_test(after_three_sudden_deaths_the_tie_breaks_decide),
        cmocka_unit_test(an_appeal_can_change_the_champion),
        cmocka_unit_test(there_is_no_champion_without_a_final_that_has_a_winner),
        cmocka_unit_test(a_forfeit_stands_across_a_restart_and_the_leaders_return),
        cmocka_unit_test(the_teacher_puts_a_pupil_through_or_brings_one_back),
        cmocka_unit_test(a_removed_name_is_gone_from_every_screen),
        cmocka_unit_test(a_field_of_2_to_200_ends_with_one_champion),
        cmocka_unit_test(a_break_costs_nobody_their_place_but_a_missed_round_does),
        cmocka_unit_test(a_sudden_death_after_a_break_is_played_by_all_who_tied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
