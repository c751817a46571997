/* The facts behind the reports, and the figures that the room is shown. */
#include "tests/scenario/scene.h"

/* NULL if the seat did not face that round's hand. */
static const PlayFact *play_of(const Peer *peer, int64_t round)
{
    const FactRows *rows = &peer->scene->store.rows[FACT_PLAY];
    for (size_t i = 0; i < rows->count; i++)
        if (rows->items[i]->play.player == peer->welcome.player &&
            rows->items[i]->play.round == round)
            return &rows->items[i]->play;
    return NULL;
}

static void assert_play(const PlayFact *play, const char *ending, int64_t from_ms, int64_t until_ms)
{
    assert_non_null(play);
    assert_string_equal(play->ending, ending);
    assert_int_equal(play->from_ms, from_ms);
    assert_int_equal(play->until_ms, until_ms);
}

static const AttemptFact *last_attempt(const Scene *scene)
{
    const FactRows *rows = &scene->store.rows[FACT_ATTEMPT];
    return &rows->items[rows->count - 1]->attempt;
}

static void give(Peer *host, const Peer *pupil, int64_t points)
{
    assert_ok(ASK(host, CORRECT, .correct = {pupil->welcome.player, .points = points}));
}

SCENARIO(each_seat_has_a_fact_for_each_hand_that_it_had)
{
    Peer **pupils = scene_class(scene, 4);
    peer_drop(pupils[3]);
    host_deal(host, "1 2 3 4");
    scene_wait(scene, 5000);
    peer_solve(pupils[0]);
    peer_drop(pupils[2]);
    scene_wait(scene, 5000);
    Peer *late = scene_join(scene, "Late");
    scene_wait(scene, 50000);
    Peer *too_late = scene_join(scene, "Later");
    assert_play(play_of(pupils[0], 1), "solved", 0, 5000);
    assert_play(play_of(pupils[1], 1), "missed", 0, 60000);
    assert_play(play_of(pupils[2], 1), "missed", 0, 5000);
    assert_play(play_of(late, 1), "missed", 10000, 60000);
    assert_null(play_of(pupils[3], 1));
    assert_null(play_of(too_late, 1));
}

SCENARIO(a_crash_forgets_nobody_who_had_the_hand)
{
    Peer *pupil = scene_join(scene, "Ana");
    host_deal(host, "1 2 3 4");
    scene_crash(scene);
    SAY(host, END);
    assert_string_equal(play_of(pupil, 1)->ending, "missed");
}

SCENARIO(a_taken_card_stays_taken_when_its_winner_is_deleted)
{
    Peer **pupils = scene_class(scene, 4), *rival = NULL;
    host_set(host, "mode=tables table_size=2");
    host_deal(host, "1 2 3 4");
    for (int i = 1; i < 4; i++)
        rival = pupils[i]->state.table == pupils[0]->state.table ? pupils[i] : rival;
    peer_solve(pupils[0]);
    assert_string_equal(host_row(host, rival)->status, "waiting");
    ASK(host, ERASE, .erase = {.player = pupils[0]->welcome.player});
    scene_crash(scene);
    SAY(host, END);
    assert_string_equal(play_of(rival, 1)->ending, "taken");
}

SCENARIO(a_rating_is_stored_with_the_round_that_moved_it)
{
    ASK(host, SAVE_ROSTER, .save_roster = {"5B", .pupils = {&(PupilRow){.name = "Ana"}, 1}});
    Peer *ana = scene_join(scene, "Ana");
    for (int round = 1; round <= 2; round++) {
        host_deal(host, "3 3 8 8");
        peer_solve(ana);
        scene_crash(scene);
        peer_return(ana);
    }
    int64_t first = play_of(ana, 1)->rating_change, second = play_of(ana, 2)->rating_change;
    assert_true(first > second && second > 0);
    assert_int_equal(scene->store.rows[FACT_PUPIL].items[0]->pupil.rating, 1000 + first + second);
}

SCENARIO(a_pause_and_the_clock_outlive_a_crash)
{
    Peer *pupil = scene_join(scene, "Ana");
    host_deal(host, "1 2 3 4");
    scene_wait(scene, 40000);
    scene_crash(scene);
    assert_in_range(host->state.remaining_ms.value, 20000, 23000);

    SAY(host, REVEAL);
    SAY(host, PAUSE);
    scene_crash(scene);
    peer_return(pupil);
    scene_wait(scene, 60000);
    assert_phase(pupil, "paused");
    SAY(host, RESUME);
    scene_crash(scene);
    assert_phase(host, "reveal");
}

TEST(auto_start_does_not_undo_the_teachers_pause)
{
    Scene *scene = scene_new(&(GameOptions){.auto_start = 1});
    Peer *pupil = scene_join(scene, "Ana");
    SAY(scene->host, PAUSE);
    scene_crash(scene);
    peer_return(pupil);
    scene_wait(scene, 60000);
    assert_phase(pupil, "paused");
    assert_int_equal(pupil->state.round, 1);
    scene_free(scene);
}

SCENARIO(those_who_are_level_share_a_place_and_none_is_cut_in_silence)
{
    Peer **pupils = scene_class(scene, 16);
    SAY(host, START);
    give(host, pupils[15], 20);
    for (int i = 0; i < 5; i++)
        give(host, pupils[i], 10);
    give(host, pupils[5], 9);
    assert_int_equal(host->state.leaders.items[0].rank, 1);
    assert_int_equal(host->state.leaders.items[4].rank, 2);
    assert_int_equal(host->state.tied.count, 1);
    assert_string_equal(host->state.tied.items[0].name, "P5");
    assert_int_equal(host->state.more_tied, 0);
    for (int i = 6; i < 15; i++)
        give(host, pupils[i], 10);
    assert_int_equal(host->state.tied.count, 7);
    assert_int_equal(host->state.more_tied, 3);
}

SCENARIO(a_removal_is_kept_with_the_match_and_takes_away_a_crown)
{
    Peer **pupils = scene_class(scene, 2);
    host_set(host, "mode=tables knockout=on rounds=1 stage_rounds=1");
    SAY(host, START);
    SAY(host, NEXT);
    peer_solve(pupils[0]);
    SAY(host, NEXT);
    assert_string_equal(host->state.champion, "P1");
    ASK(host, REMOVE, .remove = {pupils[0]->welcome.player});
    assert_string_equal(host->state.champion, "P2");
    SAY(host, NEW_LESSON);
    const FactRows *entrants = &scene->store.rows[FACT_ENTRANT];
    assert_int_equal(entrants->count, 2);
    for (size_t i = 0; i < entrants->count; i++)
        assert_int_equal(entrants->items[i]->entrant.removed,
                         entrants->items[i]->entrant.player == pupils[0]->welcome.player);
}

SCENARIO(a_late_arrival_leaves_the_teams_mean_as_it_was)
{
    Peer **pupils = scene_class(scene, 6);
    host_set(host, "teams=auto");
    SAY(host, START);
    for (int i = 0; i < 6; i++)
        give(host, pupils[i], i < 2 ? 48 : 100);
    assert_int_equal(host->state.teams.items[1].mean_tenths, 827);
    Peer *late = scene_join(scene, "Late");
    assert_int_equal(host->state.teams.items[1].mean_tenths, 827);
    give(host, late, 40);
    scene_crash(scene);
    assert_int_equal(host->state.teams.items[0].mean_tenths, 927);
}

SCENARIO(a_late_answer_is_kept_once_under_its_round_however_late)
{
    Peer *pupil = scene_join(scene, "Ana");
    host_set(host, "rounds=0");
    for (int round = 0; round < 25; round++)
        SAY(host, DEAL);
    SAY(host, END);
    const int64_t rounds[] = {1, 24, 25};
    for (size_t i = 0; i < 2 * COUNT_OF(rounds); i++) {
        Message late = {MESSAGE_SUBMIT, {true, 1}, .submit = {rounds[i / 2], "1*2*3*4"}};
        assert_reply(peer_ask(pupil, late), "too_late");
        assert_int_equal(scene->store.rows[FACT_ATTEMPT].count, i / 2 + 1);
        assert_int_equal(last_attempt(scene)->earlier, rounds[i / 2] % 25);
    }
    assert_reply(ASK(pupil, SUBMIT, .submit = {26, "1"}), "too_late");
    assert_int_equal(scene->store.rows[FACT_ATTEMPT].count, 3);
}

SCENARIO(a_right_call_that_is_sent_again_gets_its_verdict_again)
{
    Peer *pupil = scene_join(scene, "Ana");
    host_set(host, "decoys=on");
    host_deal(host, "1 1 1 1");
    Message call = {MESSAGE_GIVE_UP, {true, 7}, .give_up = {1}};
    assert_reply(peer_ask(pupil, call), "unsolvable");
    scene_crash(scene);
    peer_return(pupil);
    assert_int_equal(peer_ask(pupil, call)->verdict.points, 100);
    assert_int_equal(pupil->you.score, 100);
}

SCENARIO(a_correction_names_the_round_that_was_appealed)
{
    Peer *pupil = scene_join(scene, "Ana");
    SAY(host, START);
    SAY(host, START);
    SAY(host, DEAL);
    assert_reply(ASK(host, CORRECT, .correct = {pupil->welcome.player, 5, 1}), "not_found");
    assert_ok(ASK(host, CORRECT, .correct = {pupil->welcome.player, 5, 2}));
    assert_int_equal(last_attempt(scene)->earlier, 2);
    assert_int_equal(host->history.items[host->history.count - 1].round, 2);
}

SCENARIO(nobody_is_working_outside_a_round)
{
    Peer *pupil = scene_join(scene, "Ana");
    SAY(host, START);
    assert_string_equal(host_row(host, pupil)->status, "working");
    SAY(host, REVEAL);
    assert_string_equal(host_row(host, pupil)->status, "waiting");
}

SCENARIO(deleting_a_running_match_is_announced)
{
    Peer *pupil = scene_join(scene, "Ana");
    SAY(host, START);
    ASK(host, ERASE, .erase = {.match = host->state.match});
    assert_true(pupil->state.cancelled);
    SAY(host, START);
    assert_false(pupil->state.cancelled);
    SAY(host, END);
    ASK(host, ERASE, .erase = {.match = host->state.match});
    assert_false(pupil->state.cancelled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_seat_has_a_fact_for_each_hand_that_it_had),
        cmocka_unit_test(a_crash_forgets_nobody_who_had_the_hand),
        cmocka_unit_test(a_taken_card_stays_taken_when_its_winner_is_deleted),
        cmocka_unit_test(a_rating_is_stored_with_the_round_that_moved_it),
        cmocka_unit_test(a_pause_and_the_clock_outlive_a_crash),
        cmocka_unit_test(auto_start_does_not_undo_the_teachers_pause),
        cmocka_unit_test(those_who_are_level_share_a_place_and_none_is_cut_in_silence),
        cmocka_unit_test(a_removal_is_kept_with_the_match_and_takes_away_a_crown),
        cmocka_unit_test(a_late_arrival_leaves_the_teams_mean_as_it_was),
        cmocka_unit_test(a_late_answer_is_kept_once_under_its_round_however_late),
        cmocka_unit_test(a_right_call_that_is_sent_again_gets_its_verdict_again),
        cmocka_unit_test(a_correction_names_the_round_that_was_appealed),
        cmocka_unit_test(nobody_is_working_outside_a_round),
        cmocka_unit_test(deleting_a_running_match_is_announced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
