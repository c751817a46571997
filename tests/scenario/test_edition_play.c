/* Every edition in the real game, and what Countdown adds to it. */
#include <stdio.h>
#include <string.h>

#include "tests/scenario/scene.h"

#define FACES(...)                                                                         \
    {                                                                                      \
        (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__})) \
    }

/* 100*6+7+3 is 610, 100*6+8+7 is 615, and 100*6+25-7+3 is 621. */
static void deal_612(Peer *host)
{
    assert_ok(
        ASK(host, DEAL,
            .deal = {.faces = FACES("3", "6", "7", "8", "25", "100"), .target = SOME_INT(612)}));
}

static int64_t near_points(Peer *pupil, const char *expr)
{
    const Message *reply = peer_submit(pupil, expr);
    assert_reply(reply, "near");
    return reply->verdict.points;
}

TEST(every_edition_plays_in_every_mode_across_a_restart)
{
    for (int edition = 0; edition < EDITION_COUNT; edition++) {
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            const char *name = edition_info((Edition)edition)->name;
            char settings[80];
            snprintf(settings, sizeof settings, "edition=%s mode=%s table_size=2", name,
                     mode_of(mode)->name);
            Scene *scene = scene_new(NULL);
            Peer *pupil = scene_class(scene, 4)[3];
            host_set(scene->host, settings);
            assert_ok(SAY(scene->host, START));
            State dealt = pupil->state;
            assert_string_equal(dealt.edition, name);
            assert_reply(peer_give_up(pupil), "keep_trying");

            scene_crash(scene);
            peer_return(pupil);
            SAY(scene->host, RESUME);
            assert_int_equal(pupil->state.target, dealt.target);
            assert_int_equal(pupil->state.faces.count, dealt.faces.count);
            for (size_t i = 0; i < dealt.faces.count; i++)
                assert_string_equal(pupil->state.faces.items[i], dealt.faces.items[i]);
            assert_ok(ASK(pupil, HINT, .hint.round = dealt.round));
            assert_reply(peer_solve(pupil), "correct");
            SAY(scene->host, REVEAL);
            if (!mode_of(mode)->own_pace) {
                assert_int_equal(pupil->wall.methods.items[0].found, 1);
                assert_true(pupil->wall.methods.items[0].steps.count > 0);
                assert_int_equal(pupil->wall.target.value, dealt.target);
            }
            scene_free(scene);
        }
    }
}

SCENARIO(the_settings_choices_are_the_tables_rows)
{
    for (int edition = 0; edition < EDITION_COUNT; edition++)
        assert_int_equal(
            settings_choice(settings_find("edition"), edition_info((Edition)edition)->name),
            edition);
    for (int mode = 0; mode < MODE_COUNT; mode++)
        assert_int_equal(settings_choice(settings_find("mode"), mode_of(mode)->name), mode);
}

SCENARIO(cards_are_sent_only_if_all_are_integers_and_old_clients_are_named)
{
    Peer *old = scene_join(scene, "Old"),
         *new = scene_hello(scene, (Hello){.name = "New", .faces = true});
    host_set(host, "edition=integers");
    host_deal(host, "-3 -2 4 1");
    assert_int_equal(old->state.cards.items[0], -3);
    assert_false(host_row(host, old)->outdated);
    host_set(host, "edition=fractions");
    assert_true(host_row(host, old)->outdated);
    assert_false(host_row(host, new)->outdated);
    host_deal(host, "1/2 3 4 1");
    assert_int_equal(old->state.cards.count, 0);
    assert_string_equal(old->state.faces.items[0], "1/2");
    assert_reply(peer_submit(new, "3*4/½*1"), "correct");
    assert_string_equal(host_row(host, new)->last_expr, "3*4/(1/2)*1");
}

SCENARIO(bad_choices_are_refused_and_change_nothing)
{
    static const char *const faces[] = {"1/0", "0.1.2", "123456789012345678901234567890", "",
                                        "0.5"};
    host_set(host, "edition=fractions");
    for (size_t i = 0; i < COUNT_OF(faces); i++)
        assert_reply(ASK(host, DEAL, .deal.faces = FACES(faces[i], "3", "4", "1")), "bad_message");
    assert_reply(ASK(host, CONFIGURE, .configure.edition = "chess"), "bad_message");
    assert_reply(ASK(host, CONFIGURE, .configure.operators = ""), "bad_message");
    assert_reply(ASK(host, CONFIGURE, .configure.times_tables = "13"), "bad_message");
    assert_ok(ASK(host, CONFIGURE, .configure.hands = "1/2 3 4 1"));
    assert_reply(ASK(host, CONFIGURE, .configure.edition = "classic"), "bad_message");
    assert_reply(ASK(host, CONFIGURE, .configure.operators = "+"), "unsolvable");
    assert_string_equal(host->console.settings->edition, "fractions");
    assert_phase(host, "lobby");
}

SCENARIO(operators_and_times_tables_narrow_the_game_or_say_what_to_change)
{
    Peer *pupil = scene_join(scene, "Ana");
    host_set(host, "operators=+-");
    host_deal(host, "4 6 7 7");
    assert_string_equal(pupil->state.operators, "+-");
    assert_reply(peer_submit(pupil, "4*6+7-7"), "wrong_rule");
    assert_reply(host_deal(host, "1 2 3 4"), "unsolvable");
    host_set(host, "times_tables=7");
    const Message *reply = SAY(host, START);
    assert_reply(reply, "no_hand");
    assert_non_null(strstr(reply->error.message, "table"));
    assert_reply(ASK(pupil, SOLO_DEAL, .solo_deal = {.operators = "+", .times_tables = "7"}),
                 "no_hand");
}

SCENARIO(own_hands_keep_their_targets_and_equal_cards_are_two_hands)
{
    ASK(host, CONFIGURE,
        .configure = {.edition = "add_subtract", .hands = "3 4 5 = 12; 3 4 5 = 2; 9 9 1"});
    SAY(host, START);
    assert_int_equal(host->state.target, 12);
    scene_crash(scene);
    SAY(host, DEAL);
    assert_int_equal(host->state.target, 2);
    SAY(host, DEAL);
    assert_int_equal(host->state.cards.items[0], 9);
    assert_non_null(peer_solution(host));
    assert_reply(ASK(host, DEAL, .deal.target = SOME_INT(10)), "bad_message");
}

SCENARIO(a_target_that_is_given_lasts_one_hand)
{
    ASK(host, DEAL, .deal.target = SOME_INT(10));
    assert_int_equal(host->state.target, 10);
    SAY(host, DEAL);
    assert_int_equal(host->state.target, 24);
}

SCENARIO(only_a_players_best_countdown_answer_counts)
{
    Peer *pupil = scene_join(scene, "Ana");
    host_set(host, "edition=countdown");
    deal_612(host);
    assert_int_equal(near_points(pupil, "100*6+25-7+3"), 50);
    assert_int_equal(near_points(pupil, "100*6+3"), 0);
    scene_crash(scene);
    peer_return(pupil);
    SAY(host, RESUME);
    assert_int_equal(near_points(pupil, "100*6+7"), 20);
    assert_int_equal(near_points(pupil, "100*6+25-7"), 0);
    assert_string_equal(pupil->you.near_value, "607");
    assert_false(pupil->you.solved);
    assert_phase(pupil, "round");
    assert_int_equal(peer_solve(pupil)->verdict.points, 60);
    assert_int_equal(pupil->you.score, 130);
}

SCENARIO(in_a_race_the_first_of_the_nearest_takes_the_card_at_the_bell)
{
    Peer **pupils = scene_class(scene, 3);
    host_set(host, "edition=countdown mode=race auto_next=off");
    deal_612(host);
    assert_int_equal(near_points(pupils[0], "100*6+8+7"), 0);
    near_points(pupils[2], "100*6+7+3");
    near_points(pupils[1], "6*100+3+7");
    assert_null(pupils[0]->state.winner);
    scene_wait(scene, 60000);
    scene_crash(scene);
    assert_string_equal(host->state.winner, "P3");
    assert_string_equal(host->state.winner_value, "610");
    assert_int_equal(host->state.leaders.count, 1);
    assert_int_equal(host->state.leaders.items[0].score, 100);

    peer_return(pupils[0]);
    peer_return(pupils[1]);
    deal_612(host);
    near_points(pupils[0], "100*6+7+3");
    peer_solve(pupils[1]);
    assert_string_equal(host->state.winner, "P2");
    assert_int_equal(pupils[0]->you.score, 0);
}

SCENARIO(a_near_answer_at_the_buzzer_frees_the_card_for_nothing)
{
    Peer **pupils = scene_class(scene, 2);
    host_set(host, "edition=countdown mode=race buzzer=on");
    deal_612(host);
    ASK(pupils[0], CLAIM, .claim = {1});
    assert_ok(ASK(pupils[0], LAST_STEP, .last_step = {1, "600+8"}));
    assert_int_equal(near_points(pupils[0], "100*6+8"), 0);
    assert_ok(ASK(pupils[1], CLAIM, .claim = {1}));
    assert_reply(ASK(pupils[1], LAST_STEP, .last_step = {1, "600+25"}), "claim_failed");
    SAY(host, REVEAL);
    assert_int_equal(pupils[0]->you.score, 100);
}

SCENARIO(a_last_step_with_a_fraction_is_read_as_the_answer_bears_out)
{
    static const struct {
        const char *cards[4], *step, *answer, *result;
    } cases[] = {
        {{"1", "5", "5", "5"}, "5×24÷5", "5*(5-1/5)", "correct"},
        {{"4", "5", "5", "6"}, "5×24÷5", "5*4*6/5", "correct"},
        {{"4", "5", "5", "6"}, "(5×24)÷5", "5*(4*6/5)", "wrong_ending"},
        {{"3", "3", "8", "8"}, "8÷1÷3", "8/(3-8/3)", "correct"},
    };
    Peer *pupil = scene_class(scene, 1)[0];
    host_set(host, "mode=race buzzer=on");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t round = (int64_t)i + 1;
        ASK(host, DEAL, .deal.faces = {cases[i].cards, 4});
        assert_ok(ASK(pupil, CLAIM, .claim = {round}));
        assert_ok(ASK(pupil, LAST_STEP, .last_step = {round, cases[i].step}));
        assert_reply(ASK(pupil, SUBMIT, .submit = {round, cases[i].answer}), cases[i].result);
    }
}

SCENARIO(an_impossible_countdown_hand_shows_how_near_one_can_get)
{
    host_set(host, "edition=countdown decoys=on");
    ASK(host, DEAL,
        .deal = {.faces = FACES("1", "1", "2", "2", "3", "3"), .target = SOME_INT(999)});
    SAY(host, REVEAL);
    assert_int_equal(host->wall.methods.count, 0);
    TextList steps = host->wall.nearest->steps;
    assert_non_null(strstr(steps.items[steps.count - 1], "= 81"));
}

SCENARIO(practice_and_printed_decks_come_in_every_edition)
{
    Peer *guest = scene_hello(scene, (Hello){.role = "guest"});
    for (int edition = 0; edition < EDITION_COUNT; edition++) {
        const char *name = edition_info((Edition)edition)->name;
        ASK(host, CONFIGURE, .configure.edition = name);
        Ok deck = ASK(host, DECK, .deck.count = 3)->ok;
        assert_string_equal(deck.edition, name);
        assert_int_equal(deck.hands.count, 3);
        const DealtHand *hand = &deck.hands.items[2];
        SoloWork work = {
            .faces = hand->faces, .target = hand->target, .edition = name, .expr = hand->solution};
        assert_reply(ASK(guest, SOLO_GIVE_UP, .solo_give_up = work), "keep_trying");
        assert_reply(ASK(guest, SOLO_SUBMIT, .solo_submit = work), "correct");
        assert_string_equal(ASK(guest, SOLO_DEAL, .solo_deal.edition = name)->ok.edition, name);
        scene_wait(scene, 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_edition_plays_in_every_mode_across_a_restart),
        cmocka_unit_test(the_settings_choices_are_the_tables_rows),
        cmocka_unit_test(cards_are_sent_only_if_all_are_integers_and_old_clients_are_named),
        cmocka_unit_test(bad_choices_are_refused_and_change_nothing),
        cmocka_unit_test(operators_and_times_tables_narrow_the_game_or_say_what_to_change),
        cmocka_unit_test(own_hands_keep_their_targets_and_equal_cards_are_two_hands),
        cmocka_unit_test(a_target_that_is_given_lasts_one_hand),
        cmocka_unit_test(only_a_players_best_countdown_answer_counts),
        cmocka_unit_test(in_a_race_the_first_of_the_nearest_takes_the_card_at_the_bell),
        cmocka_unit_test(a_near_answer_at_the_buzzer_frees_the_card_for_nothing),
        cmocka_unit_test(a_last_step_with_a_fraction_is_read_as_the_answer_bears_out),
        cmocka_unit_test(an_impossible_countdown_hand_shows_how_near_one_can_get),
        cmocka_unit_test(practice_and_printed_decks_come_in_every_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
