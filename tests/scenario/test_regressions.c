/* Faults that the game once had, each as the shortest lesson that shows it. */
#include "tests/scenario/scene.h"

SCENARIO(bonuses_and_extra_time_end_with_the_round)
{
    Peer **pupils = scene_class(scene, 2);
    ASK(host, MORE_TIME, .more_time = {pupils[1]->welcome.player, 30});
    host_deal(host, "1 2 3 4");
    peer_solve(pupils[0]);
    assert_true(pupils[0]->you.bonuses_left > 0);
    assert_true(pupils[1]->you.remaining_ms.set);
    SAY(host, REVEAL);
    assert_int_equal(pupils[0]->you.bonuses_left, 0);
    assert_false(pupils[1]->you.remaining_ms.set);
}

static void claim_and_name(Peer *pupil)
{
    ASK(pupil, CLAIM, .claim = {pupil->state.round});
    ASK(pupil, LAST_STEP, .last_step = {pupil->state.round, "6*4"});
    assert_non_null(pupil->you.last_step);
}

SCENARIO(a_named_step_ends_with_the_round_or_the_table)
{
    Peer **pupils = scene_class(scene, 4);
    host_set(host, "mode=tables table_size=2 buzzer=on");
    host_deal(host, "1 2 3 4");
    claim_and_name(pupils[0]);
    SAY(host, REVEAL);
    assert_null(pupils[0]->you.last_step);

    host_deal(host, "1 2 3 4");
    ASK(pupils[0], SKIP, .skip = {pupils[0]->state.round});
    claim_and_name(pupils[0]);
    for (int i = 1; i < 4; i++)
        if (pupils[i]->state.table == pupils[0]->state.table)
            peer_drop(pupils[i]);
    scene_wait(scene, 3000);
    assert_phase(pupils[0], "round");
    assert_null(pupils[0]->you.last_step);
}

SCENARIO(an_erased_player_no_longer_counts_as_having_solved)
{
    Peer **pupils = scene_class(scene, 2);
    host_deal(host, "1 2 3 4");
    peer_solve(pupils[0]);
    assert_ok(ASK(host, ERASE, .erase = {.player = pupils[0]->welcome.player}));
    assert_int_equal(pupils[1]->state.solved, 0);
}

SCENARIO(whoever_arrives_after_a_match_at_tables_is_kept_up_to_date)
{
    scene_class(scene, 2);
    host_set(host, "mode=tables");
    SAY(host, START);
    SAY(host, END);
    Peer *late = scene_join(scene, "Late");
    scene_join(scene, "Later");
    assert_int_equal(late->board.names.count, 4);
}

SCENARIO(settings_that_change_while_a_hand_is_being_dealt_deal_another)
{
    Peer *pupil = scene_join(scene, "Ana");
    ASK(host, CONFIGURE, .configure = {.decoys = SOME_BOOL(true), .hands = "1 2 3 4; 1 1 1 1"});
    SAY(host, START);
    peer_solve(pupil);
    /* With no flush after this step, its job is still out when the next request comes. */
    scene->now = scene->deadline;
    game_step(scene->game, &(Event){.kind = EVENT_TICK, .now = scene->now});
    assert_ok(ASK(host, CONFIGURE, .configure = {.decoys = SOME_BOOL(false), .hands = ""}));
    assert_phase(pupil, "round");
    assert_non_null(peer_solution(pupil));
}

SCENARIO(a_correction_after_a_knockout_with_no_final_crowns_nobody)
{
    Peer *first = scene_join(scene, "Ana");
    host_set(host, "mode=tables knockout=on");
    SAY(host, START);
    SAY(host, END);
    Peer *late = scene_join(scene, "Bo");
    ASK(host, ERASE, .erase = {.player = first->welcome.player});
    assert_ok(ASK(host, CORRECT, .correct = {late->welcome.player, .points = 0}));
    assert_null(late->state.champion);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bonuses_and_extra_time_end_with_the_round),
        cmocka_unit_test(a_named_step_ends_with_the_round_or_the_table),
        cmocka_unit_test(an_erased_player_no_longer_counts_as_having_solved),
        cmocka_unit_test(whoever_arrives_after_a_match_at_tables_is_kept_up_to_date),
        cmocka_unit_test(settings_that_change_while_a_hand_is_being_dealt_deal_another),
        cmocka_unit_test(a_correction_after_a_knockout_with_no_final_crowns_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
