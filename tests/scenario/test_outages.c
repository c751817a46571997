/* The Wi-Fi fails: for one pupil as they join, or for the whole room. */
#include "tests/scenario/scene.h"

#define NONCE "0123456789abcdef"

enum { SILENT_MS = 12000 };

static Peer *join_once(Scene *scene, const char *name)
{
    return scene_hello(scene, (Hello){.name = name, .nonce = NONCE});
}

/* As the shell reports a link that was not closed. */
static void vanish(Peer **pupils, int count)
{
    for (int i = 0; i < count; i++) {
        pupils[i]->closed = true;
        scene_step(pupils[i]->scene,
                   (Event){.kind = EVENT_CLOSED, .link = pupils[i]->link, .silent_ms = SILENT_MS});
    }
}

static void come_back(Peer **pupils, int count)
{
    for (int i = 0; i < count; i++)
        peer_return(pupils[i]);
}

SCENARIO(a_lost_welcome_costs_no_second_seat)
{
    const Peer *first = join_once(scene, "Ada"), *second = join_once(scene, "Ada");
    assert_int_equal(second->welcome.player, first->welcome.player);
    assert_string_equal(second->welcome.token, first->welcome.token);
    assert_string_equal(second->welcome.name, "Ada");
    assert_int_equal(host->rows.count, 1);

    ASK(host, LOCK, .lock = {true});
    scene_crash(scene);
    assert_string_equal(join_once(scene, "Ada")->welcome.token, first->welcome.token);
}

SCENARIO(a_lost_welcome_does_not_take_a_name_on_the_class_list)
{
    const PupilRow ada = {.name = "Ada"};
    assert_ok(ASK(host, SAVE_ROSTER, .save_roster = {.title = "5B", .pupils = {&ada, 1}}));
    Peer *first = join_once(scene, "Ada");
    peer_drop(first);
    assert_int_equal(join_once(scene, "Ada")->welcome.player, first->welcome.player);
    assert_string_equal(scene_hello(scene, (Hello){.name = "Ada", .nonce = NONCE "2"})->error.code,
                        "name_taken");
}

SCENARIO(a_nonce_lapses_when_the_token_is_used_or_the_seat_is_released)
{
    Peer *ada = join_once(scene, "Ada");
    peer_return(ada);
    scene_crash(scene);
    const Peer *bo = join_once(scene, "Bo");
    assert_string_equal(bo->welcome.name, "Bo");

    assert_ok(ASK(host, RELEASE, .release = {bo->welcome.player}));
    const Peer *cy = join_once(scene, "Cy");
    assert_string_equal(cy->welcome.name, "Cy");

    assert_ok(ASK(host, REMOVE, .remove = {cy->welcome.player}));
    assert_string_equal(join_once(scene, "Cy")->error.code, "removed");
}

SCENARIO(a_nonce_has_16_to_64_characters)
{
    const char *const unfit[] = {"", &NONCE[1], NONCE NONCE NONCE NONCE "x", "ééééééééé"};
    for (size_t i = 0; i < COUNT_OF(unfit); i++)
        assert_string_equal(
            scene_hello(scene, (Hello){.name = "Ada", .nonce = unfit[i]})->error.code,
            "bad_message");
    Hello longest = {.name = "Ada", .nonce = NONCE NONCE NONCE "éééééééééééééééé"};
    assert_non_null(scene_hello(scene, longest)->welcome.token);
}

SCENARIO(no_round_is_dealt_to_an_empty_room_whoever_is_watching)
{
    Peer **pupils = scene_class(scene, 3);
    scene_hello(scene, (Hello){.role = "screen"});
    SAY(host, START);
    for (int i = 0; i < 3; i++)
        peer_drop(pupils[i]);
    scene_wait(scene, 30 * 60 * 1000);
    assert_phase(host, "reveal");
    assert_int_equal(host->state.round, 1);
    assert_true(host->state.waiting);

    peer_return(pupils[0]);
    assert_false(host->state.waiting);
    scene_wait(scene, host->state.next_ms.value);
    assert_int_equal(pupils[0]->state.round, 2);
}

SCENARIO(a_last_round_that_was_cut_off_crowns_nobody_until_the_class_is_back)
{
    Peer **pupils = scene_class(scene, 3);
    host_set(host, "rounds=1");
    SAY(host, START);
    peer_solve(pupils[0]);
    vanish(pupils, 3);
    scene_wait(scene, 30 * 60 * 1000);
    assert_true(host->state.waiting);
    come_back(pupils, 3);
    scene_wait(scene, 60000);
    assert_phase(host, "over");
}

SCENARIO(a_match_that_was_played_out_ends_without_its_players)
{
    Peer *ada = scene_join(scene, "Ada");
    host_set(host, "rounds=1");
    SAY(host, START);
    peer_solve(ada);
    peer_drop(ada);
    scene_wait(scene, 60000);
    assert_phase(host, "over");
}

SCENARIO(one_pupil_on_a_cable_does_not_play_the_match_alone)
{
    Peer **pupils = scene_class(scene, 4), *wired = pupils[3];
    host_set(host, "seconds=30");
    SAY(host, START);
    peer_solve(wired);
    vanish(pupils, 3);
    scene_wait(scene, 29000);
    assert_phase(host, "round");
    scene_wait(scene, 30000);
    assert_int_equal(host->state.round, 1);
    assert_true(wired->state.waiting);
    scene_wait(scene, 1000);
    assert_int_equal(wired->state.round, 2);
}

static int64_t rating_of(const Peer *pupil)
{
    return fake_store_row(&pupil->scene->store, FACT_SEAT, pupil->welcome.player, 0)->seat.rating;
}

SCENARIO(a_replayed_hand_counts_for_nobody_even_after_a_restart)
{
    Peer **pupils = scene_class(scene, 3), *ada = pupils[0];
    host_set(host, "rounds=2");
    SAY(host, START);
    peer_solve(ada);
    SAY(host, NEXT);
    int64_t score = ada->you.score, rating = rating_of(ada), slower = rating_of(pupils[1]);
    peer_solve(ada);
    ASK(host, CORRECT, .correct = {ada->welcome.player, 5});
    peer_drop(pupils[2]);
    scene_wait(scene, 5000);
    assert_null(host->console.outage);
    vanish(pupils, 2);
    scene_wait(scene, 120000);
    assert_int_equal(host->console.outage->dropped, 3);
    assert_true(rating_of(pupils[1]) < slower);

    for (int clicks = 0; clicks < 2; clicks++)
        assert_ok(ASK(host, REPLAY, .replay = {2}));
    assert_null(host->console.outage);
    for (int restarts = 0; restarts < 2; restarts++, scene_crash(scene)) {
        scene_wait(scene, 60000);
        assert_true(host->state.waiting);
        assert_int_equal(host_row(host, ada)->score, score + 5);
        assert_int_equal(host_row(host, ada)->hands_solved, 1);
        assert_int_equal(rating_of(ada), rating);
        assert_int_equal(rating_of(pupils[1]), slower);
    }
    come_back(pupils, 3);
    scene_wait(scene, 3000);
    assert_phase(ada, "round");
    assert_int_equal(ada->state.round, 3);
    assert_int_equal(ada->state.turn, 2);
    SAY(host, NEXT);
    assert_phase(ada, "over");
}

SCENARIO(a_replayed_final_is_played_again)
{
    Peer **pupils = scene_class(scene, 2);
    host_set(host, "mode=tables knockout=on rounds=1 stage_rounds=1");
    SAY(host, START);
    SAY(host, NEXT);
    peer_solve(pupils[0]);
    assert_ok(ASK(host, REPLAY, .replay = {host->state.round}));
    scene_wait(scene, 3000);
    assert_string_equal(host->state.stage, "final");
    assert_false(host->state.sudden_death);
    peer_solve(pupils[1]);
    SAY(host, NEXT);
    assert_string_equal(host->state.champion, "P2");
}

SCENARIO(a_sprint_waits_a_minute_for_a_class_that_has_vanished_around_one_pupil)
{
    Peer **pupils = scene_class(scene, 3);
    host_set(host, "mode=sprint seconds=120");
    SAY(host, START);
    vanish(pupils, 2);
    scene_wait(scene, 59000);
    assert_phase(pupils[2], "paused");
    assert_null(host->console.outage);
    scene_wait(scene, 1000);
    assert_phase(pupils[2], "round");
}

SCENARIO(a_sprint_loses_no_time_to_an_outage)
{
    Peer **pupils = scene_class(scene, 3);
    host_set(host, "mode=sprint rounds=1 seconds=120");
    SAY(host, START);
    peer_solve(pupils[0]);
    int64_t hand = pupils[1]->state.round;
    scene_wait(scene, 20000 + SILENT_MS);
    vanish(pupils, 3);
    scene_wait(scene, 30 * 60 * 1000);
    assert_phase(host, "paused");
    assert_true(host->state.waiting);

    peer_return(pupils[0]);
    scene_wait(scene, 2000);
    come_back(pupils + 1, 2);
    assert_phase(pupils[1], "round");
    assert_int_equal(pupils[1]->state.round, hand);
    assert_int_equal(pupils[1]->state.remaining_ms.value, 98000);
    assert_reply(peer_solve(pupils[1]), "correct");
}

SCENARIO(one_whose_return_ends_a_sprint_is_welcomed_first)
{
    Peer **pupils = scene_class(scene, 2);
    host_set(host, "mode=sprint rounds=1 seconds=120");
    SAY(host, START);
    peer_solve(pupils[0]);
    scene_wait(scene, SILENT_MS);
    vanish(pupils, 2);
    assert_ok(ASK(host, REMOVE, .remove = {pupils[1]->welcome.player}));
    scene_wait(scene, SILENT_MS);
    peer_return(pupils[0]);
    assert_int_equal(pupils[0]->heard.items[0]->type, MESSAGE_WELCOME);
    assert_phase(pupils[0], "over");
}

SCENARIO(a_sprint_that_the_teacher_paused_stays_paused)
{
    Peer *ada = scene_join(scene, "Ada");
    host_set(host, "mode=sprint");
    SAY(host, START);
    peer_drop(ada);
    SAY(host, PAUSE);
    peer_return(ada);
    assert_phase(ada, "paused");
    assert_false(host->state.waiting);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_welcome_costs_no_second_seat),
        cmocka_unit_test(a_lost_welcome_does_not_take_a_name_on_the_class_list),
        cmocka_unit_test(a_nonce_lapses_when_the_token_is_used_or_the_seat_is_released),
        cmocka_unit_test(a_nonce_has_16_to_64_characters),
        cmocka_unit_test(no_round_is_dealt_to_an_empty_room_whoever_is_watching),
        cmocka_unit_test(a_last_round_that_was_cut_off_crowns_nobody_until_the_class_is_back),
        cmocka_unit_test(a_match_that_was_played_out_ends_without_its_players),
        cmocka_unit_test(one_pupil_on_a_cable_does_not_play_the_match_alone),
        cmocka_unit_test(a_replayed_hand_counts_for_nobody_even_after_a_restart),
        cmocka_unit_test(a_replayed_final_is_played_again),
        cmocka_unit_test(a_sprint_waits_a_minute_for_a_class_that_has_vanished_around_one_pupil),
        cmocka_unit_test(a_sprint_loses_no_time_to_an_outage),
        cmocka_unit_test(one_whose_return_ends_a_sprint_is_welcomed_first),
        cmocka_unit_test(a_sprint_that_the_teacher_paused_stays_paused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
