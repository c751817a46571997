/* Dealing, answering and scoring in the modes `everyone` and `race`. */
#include <string.h>

#include "protocol/cards.h"
#include "tests/scenario/scene.h"

SCENARIO(a_match_runs_by_itself_to_its_standings)
{
    Peer **pupils = scene_class(scene, 3);
    host_set(host, "rounds=2");
    assert_phase(pupils[0], "lobby");
    assert_int_equal(pupils[0]->state.cards.count, 0);
    assert_ok(SAY(host, START));
    for (int turn = 1; turn <= 2; turn++) {
        assert_int_equal(pupils[0]->state.turn, turn);
        assert_int_equal(peer_solve(pupils[2])->verdict.points, 130);
        assert_int_equal(peer_solve(pupils[0])->verdict.points, 129);
        assert_phase(pupils[1], "round");
        assert_int_equal(peer_solve(pupils[1])->verdict.points, 128);
        assert_phase(pupils[1], "reveal");
        scene_wait(scene, pupils[1]->state.next_ms.value);
    }
    assert_phase(pupils[0], "over");
    assert_string_equal(pupils[0]->state.leaders.items[0].name, "P3");
    assert_int_equal(pupils[0]->state.leaders.items[0].score, 260);
    assert_int_equal(pupils[0]->state.total, 2 * (130 + 129 + 128));
    assert_int_equal(pupils[1]->you.score, 256);
}

SCENARIO(thirty_players_get_the_same_cards_and_history)
{
    Peer **pupils = scene_class(scene, 30);
    SAY(host, START);
    for (int i = 0; i < 30; i++) {
        assert_memory_equal(pupils[i]->state.cards.items, host->state.cards.items,
                            4 * sizeof(int64_t));
        peer_submit(pupils[i], "1+");
        peer_solve(pupils[i]);
    }
    for (int i = 0; i < 30; i++) {
        assert_int_equal(pupils[i]->history.count, 60);
        for (size_t e = 0; e < 60; e++) {
            assert_int_equal(pupils[i]->history.items[e].seq, host->history.items[e].seq);
            assert_string_equal(pupils[i]->history.items[e].result, host->history.items[e].result);
        }
    }
}

SCENARIO(thirty_right_answers_in_a_race_give_one_winner)
{
    Peer **pupils = scene_class(scene, 30);
    host_set(host, "mode=race");
    SAY(host, START);
    assert_int_equal(peer_solve(pupils[0])->verdict.points, 100);
    for (int i = 1; i < 30; i++)
        assert_reply(peer_solve(pupils[i]), "too_late");
    assert_string_equal(pupils[29]->state.winner, "P1");
    assert_int_equal(host->state.total, 100);
    assert_int_equal(pupils[29]->history.count, 1);
}

SCENARIO(the_last_instant_has_one_outcome)
{
    Peer **pupils = scene_class(scene, 3);
    host_deal(host, "1 2 3 4");
    scene_wait(scene, 59999);
    assert_reply(peer_submit(pupils[0], "1*2*3*4"), "correct");
    scene->now++; /* the answer arrives before the timer does */
    assert_reply(peer_submit(pupils[1], "1*2*3*4"), "too_late");
    assert_string_equal(pupils[2]->state.outcome, "time");
}

SCENARIO(lateness_comes_before_judging_and_then_having_solved)
{
    Peer **pupils = scene_class(scene, 2);
    assert_reply(peer_submit(pupils[0], "nonsense"), "too_late");
    host_set(host, "bonus=off");
    host_deal(host, "1 2 3 4");
    assert_reply(ASK(pupils[0], SUBMIT, .submit = {7, "1*2*3*4"}), "too_late");
    assert_string_equal(peer_submit(pupils[0], "1+2+3*4")->verdict.value, "15");
    assert_reply(peer_submit(pupils[0], "1*2*3*4"), "correct");
    assert_reply(peer_submit(pupils[0], "(1+2+3)*4"), "already_solved");
    assert_reply(peer_submit(pupils[0], "nonsense"), "already_solved");
    assert_reply(peer_give_up(pupils[0]), "already_solved");
}

SCENARIO(no_hand_repeats_while_others_are_left)
{
    enum { WHOLE_NUMBER_HANDS = 404 - 7 };
    Index seen = {0};
    host_set(host, "rounds=0");
    for (int i = 0; i < WHOLE_NUMBER_HANDS + 3; i++) {
        assert_ok(SAY(host, DEAL));
        Hand hand = peer_hand(host);
        index_put(&seen, hand_key(&hand), host);
        assert_non_null(peer_solution(host));
        assert_int_equal(seen.count, i < WHOLE_NUMBER_HANDS ? i + 1 : WHOLE_NUMBER_HANDS);
    }
    index_free(&seen);
}

SCENARIO(settings_shape_the_hands)
{
    host_set(host, "hand_size=5 card_min=10 card_max=20 target=100");
    SAY(host, START);
    assert_int_equal(host->state.cards.count, 5);
    assert_int_equal(host->state.target, 100);
    for (size_t i = 0; i < 5; i++)
        assert_in_range(host->state.cards.items[i], 10, 20);
    assert_non_null(peer_solution(host));
}

SCENARIO(difficulty_rises_through_a_match)
{
    host_set(host, "difficulty=rising rounds=6");
    for (int turn = 0; turn < 6; turn++) {
        SAY(host, NEXT);
        assert_int_equal(host->state.dots, 1 + turn / 2);
    }
    SAY(host, NEXT);
    assert_phase(host, "over");
}

SCENARIO(a_deal_that_fails_changes_nothing)
{
    scene_join(scene, "Ada");
    host_deal(host, "1 2 3 4");
    assert_reply(host_deal(host, "1 1 1 1"), "unsolvable");
    assert_reply(host_deal(host, "1 2 3 100"), "bad_message");
    host_set(host, "target=99999");
    assert_reply(SAY(host, DEAL), "no_hand");
    assert_reply(ASK(host, CONFIGURE, .configure = {.rounds = SOME_INT(3), .mode = "duel"}),
                 "bad_message");
    assert_int_equal(host->console.settings->rounds.value, 10);
    assert_phase(host, "round");
    assert_int_equal(host->state.round, 1);
    scene_wait(scene, 70000);
    assert_phase(host, "reveal");
    assert_non_null(strstr(host->console.warnings.items[0], "99999"));
}

SCENARIO(a_command_for_another_round_does_nothing)
{
    SAY(host, START);
    assert_ok(ASK(host, DEAL, .deal.round = SOME_INT(1)));
    assert_ok(ASK(host, DEAL, .deal.round = SOME_INT(1)));
    assert_ok(ASK(host, REVEAL, .reveal.round = SOME_INT(1)));
    assert_int_equal(host->state.round, 2);
    assert_phase(host, "round");
}

SCENARIO(the_teachers_hands_follow_an_unscored_practice)
{
    Peer *ada = scene_join(scene, "Ada");
    assert_reply(ASK(host, CONFIGURE, .configure.hands = "1 2 3 4\n1 1 1 1"), "unsolvable");
    assert_ok(ASK(host, CONFIGURE,
                  .configure = {.hands = "3 3 8 8; 1 2 3 4", .practice = SOME_BOOL(true)}));
    SAY(host, START);
    assert_true(ada->state.practice);
    assert_int_equal(peer_solve(ada)->verdict.points, 0);
    SAY(host, NEXT);
    assert_int_equal(peer_submit(ada, "8/(3-8/3)")->verdict.points, 130);
    SAY(host, NEXT);
    assert_reply(peer_submit(ada, "1*2*3*4"), "correct");
    SAY(host, NEXT);
    assert_int_equal(ada->state.turn, 3);
}

SCENARIO(giving_up_on_a_real_hand_encourages_and_is_free)
{
    Peer **pupils = scene_class(scene, 2);
    SAY(host, START);
    const Message *reply = peer_give_up(pupils[0]);
    assert_reply(reply, "keep_trying");
    assert_int_equal(reply->verdict.points, 0);
    assert_int_equal(pupils[1]->history.count, 0);
    assert_string_equal(host_row(host, pupils[0])->status, "stuck");
}

SCENARIO(a_wrong_call_costs_once_and_a_right_one_deals_at_once)
{
    Peer **pupils = scene_class(scene, 2);
    host_set(host, "decoys=on auto_next=off rounds=2");
    host_deal(host, "1 2 3 4");
    assert_int_equal(peer_give_up(pupils[0])->verdict.points, -20);
    assert_int_equal(peer_give_up(pupils[0])->verdict.points, 0);
    assert_int_equal(pupils[0]->you.score, -20);

    assert_ok(host_deal(host, "1 1 1 1"));
    assert_in_range(pupils[0]->state.dots, 1, 3);
    const Message *call = peer_give_up(pupils[1]);
    assert_reply(call, "unsolvable");
    assert_int_equal(call->verdict.points, 100);
    assert_reply(ASK(pupils[0], GIVE_UP, .give_up = {2}), "too_late");
    assert_phase(pupils[0], "round");
    assert_int_equal(pupils[0]->state.round, 3);
    assert_int_equal(pupils[0]->state.turn, 2);
}

SCENARIO(decoys_come_only_when_they_are_on)
{
    int impossible = 0;
    host_set(host, "decoys=on rounds=0");
    for (int i = 0; i < 100; i++) {
        SAY(host, DEAL);
        impossible += peer_solution(host) == NULL;
    }
    assert_in_range(impossible, 8, 35);
}

SCENARIO(a_majority_skips_a_hand)
{
    Peer **pupils = scene_class(scene, 4);
    SAY(host, START);
    for (int i = 0; i < 3; i++)
        assert_ok(ASK(pupils[i / 2], SKIP, .skip = {1}));
    assert_int_equal(pupils[3]->state.skip_votes, 2);
    assert_int_equal(pupils[3]->state.skip_needed, 3);
    assert_ok(ASK(pupils[2], SKIP, .skip = {1}));
    assert_int_equal(pupils[3]->state.round, 2);
    assert_int_equal(pupils[3]->state.skip_votes, 0);
    assert_false(pupils[0]->you.voted);
}

SCENARIO(hints_climb_cost_and_can_be_turned_off)
{
    Peer *ada = scene_join(scene, "Ada");
    host_deal(host, "1 2 6 9");
    const HintText *idea = ASK(ada, HINT, .hint = {1, NULL})->ok.hint;
    const HintText *step = ASK(ada, HINT, .hint = {1, NULL})->ok.hint;
    assert_int_equal(idea->level + 1, step->level);
    assert_string_not_equal(idea->message, step->message);
    assert_int_equal(ASK(ada, HINT, .hint = {1, NULL})->ok.hint->points, 0);
    assert_int_equal(ada->you.score, -20);
    host_set(host, "hints=off");
    SAY(host, DEAL);
    assert_reply(ASK(ada, HINT, .hint = {2, NULL}), "turned_off");
}

SCENARIO(further_methods_earn_a_bonus_and_fill_the_wall)
{
    Peer **pupils = scene_class(scene, 3);
    host_deal(host, "1 2 3 4");
    peer_submit(pupils[0], "(1+2+3)*4");
    assert_int_equal(pupils[0]->you.bonuses_left, 2);
    assert_reply(peer_submit(pupils[0], "4*(3+2+1)"), "already_solved");
    const Verdict *other = &peer_submit(pupils[0], "(4+2)*(3+1)")->verdict;
    assert_true(other->bonus);
    assert_int_equal(other->points, 10);
    peer_submit(pupils[1], "4*(2+3+1)");
    assert_int_equal(pupils[2]->state.solved, 2);
    SAY(host, REVEAL);
    const Method *methods = pupils[2]->wall.methods.items;
    assert_int_equal(pupils[2]->wall.methods.count, 3);
    assert_string_equal(methods[0].steps.items[2], "6 * 4 = 24");
    for (int i = 0; i < 3; i++)
        assert_int_equal(methods[i].found, 2 - i);
}

SCENARIO(a_pause_stops_the_clock_and_time_can_be_added)
{
    Peer *ada = scene_join(scene, "Ada");
    SAY(host, START);
    scene_wait(scene, 10000);
    SAY(host, PAUSE);
    scene_wait(scene, 600000);
    assert_phase(ada, "paused");
    assert_reply(peer_solve(ada), "wrong_phase");
    assert_reply(peer_give_up(ada), "wrong_phase");
    ASK(host, ADD_TIME, .add_time = {30});
    SAY(host, RESUME);
    assert_int_equal(ada->state.remaining_ms.value, 80000);
    scene_wait(scene, 79999);
    assert_reply(peer_solve(ada), "correct");
    SAY(host, PAUSE);
    scene_wait(scene, 600000);
    assert_reply(peer_solve(ada), "too_late");
    assert_reply(peer_give_up(ada), "too_late");
    SAY(host, RESUME);
    assert_phase(ada, "reveal");
}

SCENARIO(the_reveal_waits_for_a_pupil_with_more_time)
{
    Peer **pupils = scene_class(scene, 2);
    ASK(host, MORE_TIME, .more_time = {pupils[1]->welcome.player, 30});
    SAY(host, START);
    assert_int_equal(pupils[1]->you.remaining_ms.value, 90000);
    assert_false(pupils[0]->you.remaining_ms.set);
    scene_wait(scene, 89000);
    assert_phase(pupils[0], "round");
    assert_false(peer_has_seen(pupils[0], "P2"));
    assert_reply(peer_solve(pupils[0]), "too_late");
    assert_reply(peer_solve(pupils[1]), "correct");
    assert_phase(pupils[0], "reveal");
}

SCENARIO(a_round_waits_out_a_reload_but_not_an_absence)
{
    Peer **pupils = scene_class(scene, 2);
    SAY(host, START);
    peer_solve(pupils[0]);
    peer_return(pupils[1]);
    scene_wait(scene, 10000);
    assert_phase(pupils[0], "round");
    peer_drop(pupils[1]);
    scene_wait(scene, 3000);
    assert_phase(pupils[0], "reveal");
}

TEST(auto_start_needs_no_one_and_enter_goes_on)
{
    Scene *scene = scene_new(&(GameOptions){.auto_start = 2, .settings.rounds = SOME_INT(1)});
    Peer *ada = scene_join(scene, "Ada");
    assert_phase(ada, "lobby");
    scene_join(scene, "Bo");
    assert_phase(ada, "round");
    scene_wait(scene, 100000);
    scene_join(scene, "Cy");
    assert_phase(ada, "over");
    assert_string_equal(scene->notices.items[0], "Ada joined (1 here)");
    scene_step(scene, (Event){.kind = EVENT_ENTER});
    scene_step(scene, (Event){.kind = EVENT_ENTER});
    assert_phase(ada, "round");
    assert_int_equal(ada->state.round, 2);
    assert_int_equal(ada->state.turn, 1);
    scene_free(scene);
}

SCENARIO(a_deck_is_graded_and_has_no_hand_twice)
{
    const Ok *deck = &ASK(host, DECK, .deck = {60, "mixed"})->ok;
    int by_dots[4] = {0};
    Index seen = {0};
    for (size_t i = 0; i < deck->hands.count; i++) {
        Hand hand = cards_from_wire(deck->hands.items[i].cards);
        index_put(&seen, hand_key(&hand), host);
        by_dots[deck->hands.items[i].dots]++;
    }
    assert_int_equal(seen.count, 60);
    assert_memory_equal(by_dots, ((int[]){0, 20, 20, 20}), sizeof by_dots);
    index_free(&seen);
}

SCENARIO(those_who_have_solved_cannot_vote_away_the_others_time)
{
    Peer **pupils = scene_class(scene, 3);
    SAY(host, START);
    for (int i = 0; i < 2; i++) {
        peer_solve(pupils[i]);
        assert_ok(ASK(pupils[i], SKIP, .skip = {1}));
    }
    assert_int_equal(pupils[2]->state.skip_votes, 2);
    assert_int_equal(pupils[2]->state.skip_needed, 3);
    assert_reply(peer_solve(pupils[2]), "correct");
    assert_string_equal(pupils[2]->state.outcome, "solved");

    host_set(host, "seconds=0");
    SAY(host, DEAL);
    for (int i = 0; i < 2; i++) {
        peer_solve(pupils[i]);
        assert_ok(ASK(pupils[i], SKIP, .skip = {2}));
    }
    assert_int_equal(pupils[2]->state.round, 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_runs_by_itself_to_its_standings),
        cmocka_unit_test(thirty_players_get_the_same_cards_and_history),
        cmocka_unit_test(thirty_right_answers_in_a_race_give_one_winner),
        cmocka_unit_test(the_last_instant_has_one_outcome),
        cmocka_unit_test(lateness_comes_before_judging_and_then_having_solved),
        cmocka_unit_test(no_hand_repeats_while_others_are_left),
        cmocka_unit_test(settings_shape_the_hands),
        cmocka_unit_test(difficulty_rises_through_a_match),
        cmocka_unit_test(a_deal_that_fails_changes_nothing),
        cmocka_unit_test(a_command_for_another_round_does_nothing),
        cmocka_unit_test(the_teachers_hands_follow_an_unscored_practice),
        cmocka_unit_test(giving_up_on_a_real_hand_encourages_and_is_free),
        cmocka_unit_test(a_wrong_call_costs_once_and_a_right_one_deals_at_once),
        cmocka_unit_test(decoys_come_only_when_they_are_on),
        cmocka_unit_test(a_majority_skips_a_hand),
        cmocka_unit_test(hints_climb_cost_and_can_be_turned_off),
        cmocka_unit_test(further_methods_earn_a_bonus_and_fill_the_wall),
        cmocka_unit_test(a_pause_stops_the_clock_and_time_can_be_added),
        cmocka_unit_test(the_reveal_waits_for_a_pupil_with_more_time),
        cmocka_unit_test(a_round_waits_out_a_reload_but_not_an_absence),
        cmocka_unit_test(auto_start_needs_no_one_and_enter_goes_on),
        cmocka_unit_test(a_deck_is_graded_and_has_no_hand_twice),
        cmocka_unit_test(those_who_have_solved_cannot_vote_away_the_others_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
