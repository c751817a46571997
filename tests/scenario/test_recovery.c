/* Crashes, sleeps and disks that fail. */
#include <string.h>

#include "tests/scenario/scene.h"

SCENARIO(a_verdict_waits_for_its_commit)
{
    Peer **pupils = scene_class(scene, 3);
    SAY(host, START);
    scene->disk = DISK_WAITS;
    assert_null(peer_solve(pupils[0]));
    assert_null(peer_solve(pupils[1]));
    assert_int_equal(pupils[0]->you.score + pupils[2]->state.solved, 0);
    scene_mend_disk(scene);
    assert_false(peer_reply(pupils[0], 1)->verdict.saved.set);
    assert_reply(peer_reply(pupils[1], 1), "correct");
    assert_int_equal(fake_store_score(&scene->store, 1, pupils[1]->welcome.player), 129);
}

SCENARIO(an_open_round_comes_back_paused_with_all_that_happened)
{
    Peer **pupils = scene_class(scene, 2);
    host_deal(host, "1 2 3 4");
    peer_submit(pupils[1], "1*2*3*4");
    host_deal(host, "3 3 8 8");
    scene_wait(scene, 20000);
    Message answer = {MESSAGE_SUBMIT, {true, 77}, .submit = {2, "8/(3-8/3)"}};
    peer_ask(pupils[0], answer);
    scene_crash(scene);
    peer_return(pupils[0]);
    peer_return(pupils[1]);

    assert_phase(pupils[1], "paused");
    assert_int_equal(pupils[1]->state.remaining_ms.value, 40000);
    assert_int_equal(pupils[1]->state.leaders.count, 2);
    assert_int_equal(pupils[1]->history.count, 2);
    assert_null(pupils[1]->history.items[1].expr);
    assert_int_equal(peer_ask(pupils[0], answer)->verdict.points, 130);
    assert_int_equal(pupils[0]->you.score, 130);
    SAY(host, RESUME);
    assert_int_equal(peer_solve(pupils[1])->verdict.points, 129);
    assert_int_equal(pupils[1]->wall.methods.items[0].found, 2);
}

SCENARIO(an_answer_that_was_not_committed_is_judged_afresh)
{
    Peer *ada = scene_class(scene, 2)[0];
    host_deal(host, "1 2 3 4");
    scene->disk = DISK_WAITS;
    Message answer = {MESSAGE_SUBMIT, {true, 5}, .submit = {1, "1*2*3*4"}};
    assert_null(peer_ask(ada, answer));
    scene_crash(scene);
    peer_return(ada);
    assert_int_equal(ada->you.score, 0);
    SAY(host, RESUME);
    assert_reply(peer_ask(ada, answer), "correct");
}

SCENARIO(a_resend_gets_its_verdict_however_old_it_is)
{
    Peer *ada = scene_join(scene, "Ada");
    host_deal(host, "1 2 3 4");
    Message answer = {MESSAGE_SUBMIT, {true, 5}, .submit = {1, "1*2*3*4"}};
    peer_ask(ada, answer);
    for (int i = 0; i < 30; i++)
        SAY(host, DEAL);
    assert_int_equal(peer_ask(ada, answer)->verdict.points, 130);
    SAY(host, START);
    scene_crash(scene);
    peer_return(ada);
    assert_int_equal(peer_ask(ada, answer)->verdict.points, 130);
    answer.id.value++;
    assert_reply(peer_ask(ada, answer), "too_late");
    assert_int_equal(ada->you.score, 0);
    assert_int_equal(ada->state.round, 32);
}

SCENARIO(a_restored_reveal_waits_for_the_class)
{
    Peer *ada = scene_join(scene, "Ada");
    SAY(host, START);
    peer_solve(ada);
    scene_crash(scene);
    scene_wait(scene, 600000);
    peer_return(ada);
    assert_phase(ada, "reveal");
    assert_int_equal(ada->wall.methods.items[0].found, 1);
    scene_wait(scene, 8000);
    assert_int_equal(ada->state.turn, 2);
}

TEST(with_auto_start_a_restored_round_needs_no_one)
{
    Scene *scene = scene_new(&(GameOptions){.auto_start = 1});
    Peer *ada = scene_join(scene, "Ada");
    scene_crash(scene);
    peer_return(ada);
    assert_phase(ada, "paused");
    scene_wait(scene, 5000);
    assert_phase(ada, "round");
    SAY(scene->host, PAUSE);
    peer_return(ada);
    scene_wait(scene, 60000);
    assert_phase(ada, "paused");
    scene_free(scene);
}

SCENARIO(a_sleep_pauses_the_round_where_it_was)
{
    Peer *ada = scene_join(scene, "Ada");
    SAY(host, START);
    scene_wait(scene, 10000);
    scene_step(scene, (Event){.kind = EVENT_SLEPT});
    assert_phase(ada, "paused");
    assert_int_equal(ada->state.remaining_ms.value, 50000);
}

SCENARIO(play_goes_on_over_a_failing_disk_and_is_saved_later)
{
    Peer **pupils = scene_class(scene, 3);
    SAY(host, START);
    scene->disk = DISK_FAILS;
    for (int i = 0; i < 2; i++) {
        const Verdict *verdict = &peer_solve(pupils[i])->verdict;
        assert_true(verdict->saved.set && !verdict->saved.value);
        scene_wait(scene, 2500);
    }
    assert_true(host->console.disk_failing);
    assert_non_null(strstr(host->console.warnings.items[0], "the disk is full"));
    scene_mend_disk(scene);
    scene_wait(scene, 1000);
    assert_int_equal(host->console.warnings.count, 0);
    assert_false(peer_solve(pupils[2])->verdict.saved.set);
    scene_crash(scene);
    assert_int_equal(host->state.total, 130 + 129 + 128);
}

SCENARIO(a_disk_that_hangs_counts_as_failing)
{
    Peer *ada = scene_join(scene, "Ada");
    SAY(host, START);
    scene->disk = DISK_WAITS;
    assert_null(peer_solve(ada));
    scene_wait(scene, 5000);
    assert_true(peer_reply(ada, 1)->verdict.saved.set);
    scene_mend_disk(scene);
    assert_false(host->console.disk_failing);
}

SCENARIO(a_shutdown_tells_everyone_and_keeps_the_clock)
{
    Peer *ada = scene_join(scene, "Ada");
    SAY(host, START);
    scene_wait(scene, 15000);
    scene_step(scene, (Event){.kind = EVENT_SHUTDOWN});
    assert_string_equal(ada->error.code, "shutdown");
    assert_true(ada->closed && !game_is_busy(scene->game));
    scene_crash(scene);
    assert_int_equal(host->state.remaining_ms.value, 45000);
}

SCENARIO(an_idle_game_asks_for_no_wake_up)
{
    scene_class(scene, 100);
    scene_wait(scene, 1000);
    assert_true(scene->deadline == GAME_NEVER);
}

TEST(with_auto_start_a_restored_round_goes_on_with_fewer_players)
{
    Scene *scene = scene_new(&(GameOptions){.auto_start = 2});
    Peer *ada = scene_class(scene, 2)[0];
    scene_crash(scene);
    scene_wait(scene, 600000);
    peer_return(ada);
    scene_wait(scene, 29999);
    assert_phase(ada, "paused");
    scene_wait(scene, 1);
    assert_phase(ada, "round");
    scene_free(scene);
}

TEST(with_auto_start_a_restored_round_waits_on_if_everyone_goes_again)
{
    Scene *scene = scene_new(&(GameOptions){.auto_start = 1});
    Peer *ada = scene_join(scene, "Ada");
    scene_crash(scene);
    peer_return(ada);
    peer_drop(ada);
    scene_wait(scene, 600000);
    assert_phase(scene->host, "paused");
    peer_return(ada);
    scene_wait(scene, 5000);
    assert_phase(ada, "round");
    scene_free(scene);
}

SCENARIO(a_resumed_round_waits_a_while_for_those_who_dropped)
{
    Peer **pupils = scene_class(scene, 3);
    SAY(host, START);
    peer_solve(pupils[0]);
    SAY(host, PAUSE);
    peer_drop(pupils[1]);
    peer_drop(pupils[2]);
    scene_wait(scene, 300000);
    SAY(host, RESUME);
    scene_wait(scene, 10000);
    peer_return(pupils[1]);
    assert_reply(peer_solve(pupils[1]), "correct");

    scene_crash(scene);
    SAY(host, RESUME);
    scene_wait(scene, 14999);
    assert_phase(host, "round");
    scene_wait(scene, 1);
    assert_phase(host, "reveal");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_verdict_waits_for_its_commit),
        cmocka_unit_test(an_open_round_comes_back_paused_with_all_that_happened),
        cmocka_unit_test(an_answer_that_was_not_committed_is_judged_afresh),
        cmocka_unit_test(a_resend_gets_its_verdict_however_old_it_is),
        cmocka_unit_test(a_restored_reveal_waits_for_the_class),
        cmocka_unit_test(with_auto_start_a_restored_round_needs_no_one),
        cmocka_unit_test(a_sleep_pauses_the_round_where_it_was),
        cmocka_unit_test(play_goes_on_over_a_failing_disk_and_is_saved_later),
        cmocka_unit_test(a_disk_that_hangs_counts_as_failing),
        cmocka_unit_test(a_shutdown_tells_everyone_and_keeps_the_clock),
        cmocka_unit_test(an_idle_game_asks_for_no_wake_up),
        cmocka_unit_test(with_auto_start_a_restored_round_goes_on_with_fewer_players),
        cmocka_unit_test(with_auto_start_a_restored_round_waits_on_if_everyone_goes_again),
        cmocka_unit_test(a_resumed_round_waits_a_while_for_those_who_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
