/* What a pupil is given besides points: hints that stay, a streak, an avatar and an end card. */
#include <stdio.h>
#include <string.h>

#include "tests/scenario/scene.h"

static const HintText *take_hint(Peer *pupil, const char *work)
{
    const Message *reply = ASK(pupil, HINT, .hint = {pupil->state.round, work});
    assert_ok(reply);
    return reply->ok.hint;
}

/* The kinds on the latest end card, between spaces; NULL if none has come. */
static const char *praise_of(Peer *pupil)
{
    char kinds[100] = "";
    const EndCard *card = NULL;
    for (size_t i = 0; i < pupil->heard.count; i++)
        if (pupil->heard.items[i]->type == MESSAGE_END_CARD)
            card = &pupil->heard.items[i]->end_card;
    for (size_t i = 0; card != NULL && i < card->lines.count; i++)
        snprintf(kinds + strlen(kinds), sizeof kinds - strlen(kinds), "%s%s", i > 0 ? " " : "",
                 card->lines.items[i].kind);
    return card != NULL ? arena_copy_text(&pupil->scene->arena, kinds) : NULL;
}

/* A whole sprint in which the pupil solves so many hands. */
static void sprint(Peer *host, Peer *pupil, int hands)
{
    host_set(host, "mode=sprint rounds=0 seconds=0");
    SAY(host, START);
    for (int i = 0; i < hands; i++)
        assert_reply(peer_solve(pupil), "correct");
    SAY(host, END);
}

SCENARIO(any_hint_costs_once_and_stays_for_the_hand)
{
    Peer *ana = scene_join(scene, "Ana");
    host_deal(host, "1 3 7 7");
    assert_int_equal(take_hint(ana, "")->points, -10);
    const HintText *step = take_hint(ana, "");
    assert_string_equal(step->cue, "7 - 3");
    assert_int_equal(take_hint(ana, "7*7")->points, -10);
    assert_int_equal(take_hint(ana, "")->points, 0);
    assert_int_equal(take_hint(ana, "7*7")->points, 0);

    const HintText *made = take_hint(ana, "(7-1)*(7-3)");
    assert_non_null(strstr(made->message, "You have made 24"));
    assert_int_equal(made->points, 0);

    scene_crash(scene);
    Peer *again = scene_hello(scene, (Hello){1, .token = ana->welcome.token, .language = "es"});
    SAY(scene->host, RESUME);
    assert_int_equal(take_hint(again, "")->points, 0);
    assert_int_equal(again->you.score, -30);
    assert_int_equal(again->you.hints.count, 3);
    assert_string_equal(again->you.hints.items[1].message, step->message);
    assert_string_equal(again->you.hints.items[1].cue, "7 - 3");
    host_deal(scene->host, "1 2 3 4");
    assert_int_equal(again->you.hints.count, 0);
}

SCENARIO(the_first_hint_of_each_hand_can_be_free_but_never_with_decoys)
{
    Peer *ana = scene_join(scene, "Ana");
    host_set(host, "free_hint=on");
    for (int hand = 0; hand < 2; hand++) {
        host_deal(host, "1 3 7 7");
        assert_int_equal(ana->you.hint_cost, 0);
        assert_int_equal(take_hint(ana, "")->points, 0);
        assert_int_equal(ana->you.hint_cost, 10);
        assert_int_equal(take_hint(ana, "")->points, -10);
    }
    host_set(host, "decoys=on");
    host_deal(host, "1 1 1 1");
    assert_int_equal(ana->you.hint_cost, 20);
    assert_int_equal(take_hint(ana, "")->points, -20);
}

SCENARIO(a_streak_counts_hands_in_a_row_and_outlives_a_restart)
{
    Peer *ana = scene_join(scene, "Ana");
    scene_join(scene, "Bo");
    for (int hand = 1; hand <= 3; hand++) {
        host_deal(host, "1 2 3 4");
        peer_submit(ana, "1*2*3*4");
        peer_submit(ana, "(1+2+3)*4");
        assert_int_equal(ana->you.streak, hand);
    }
    host_deal(host, "1 2 3 4");
    scene_crash(scene);
    peer_return(ana);
    assert_int_equal(ana->you.streak, 3);
    host_deal(scene->host, "1 2 3 4");
    assert_int_equal(ana->you.streak, 0);

    host_set(scene->host, "mode=sprint rounds=0 seconds=0");
    SAY(scene->host, START);
    peer_solve(ana);
    peer_solve(ana);
    scene_crash(scene);
    peer_return(ana);
    SAY(scene->host, RESUME);
    assert_int_equal(ana->you.streak, 2);
    ASK(ana, SKIP, .skip = {ana->state.round});
    assert_int_equal(ana->you.streak, 0);
}

SCENARIO(everyone_who_took_part_gets_a_true_end_card)
{
    Peer **pupils = scene_class(scene, 6);
    host_deal(host, "1 2 3 4");
    peer_submit(pupils[0], "1*2*3*4");
    peer_submit(pupils[1], "1+2+3+4");
    peer_submit(pupils[1], "4*3*2*1");
    take_hint(pupils[2], "");
    peer_submit(pupils[2], "(1+2+3)*4");
    peer_submit(pupils[3], "1+2+3+4");
    take_hint(pupils[4], "");
    assert_null(praise_of(pupils[0]));
    SAY(host, END);
    const char *due[] = {
        "solved unaided", "solved comeback unaided", "solved own_method", "tried", "asked",
        "together"};
    for (size_t i = 0; i < COUNT_OF(due); i++)
        assert_string_equal(praise_of(pupils[i]), due[i]);
    assert_null(praise_of(scene_join(scene, "Late")));

    scene_crash(scene);
    for (size_t i = 0; i < COUNT_OF(due); i++) {
        peer_return(pupils[i]);
        assert_string_equal(praise_of(pupils[i]), due[i]);
    }
}

SCENARIO(a_personal_best_and_an_avatar_follow_the_pupil_to_the_next_lesson)
{
    PupilRow row = {.name = "Ana"};
    assert_ok(ASK(host, SAVE_ROSTER, .save_roster = {.title = "5B", .pupils = {&row, 1}}));
    Peer *ana = scene_join(scene, "Ana");
    assert_reply(ASK(ana, SET_AVATAR, .set_avatar = {"💩"}), "bad_message");
    assert_ok(ASK(ana, SET_AVATAR, .set_avatar = {"🐙"}));
    sprint(host, ana, 2);
    assert_string_equal(praise_of(ana), "solved unaided");
    assert_string_equal(host->state.leaders.items[0].avatar, "🐙");

    SAY(host, NEW_LESSON);
    scene_crash(scene);
    ana = scene_join(scene, "Ana");
    assert_string_equal(ana->you.avatar, "🐙");
    sprint(scene->host, ana, 2);
    assert_string_equal(praise_of(ana), "solved unaided");
    sprint(scene->host, ana, 3);
    assert_string_equal(praise_of(ana), "best streak unaided");
    assert_true(peer_has_seen(ana, "Your best yet: 3 hands"));
    sprint(scene->host, ana, 0);
    assert_string_equal(praise_of(ana), "came");
}

SCENARIO(the_teacher_silences_the_room_in_mid_round)
{
    Peer *ana = scene_join(scene, "Ana");
    host_deal(host, "1 2 3 4");
    assert_false(ana->state.quiet);
    host_set(host, "sound=off");
    assert_true(ana->state.quiet);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_hint_costs_once_and_stays_for_the_hand),
        cmocka_unit_test(the_first_hint_of_each_hand_can_be_free_but_never_with_decoys),
        cmocka_unit_test(a_streak_counts_hands_in_a_row_and_outlives_a_restart),
        cmocka_unit_test(everyone_who_took_part_gets_a_true_end_card),
        cmocka_unit_test(a_personal_best_and_an_avatar_follow_the_pupil_to_the_next_lesson),
        cmocka_unit_test(the_teacher_silences_the_room_in_mid_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
