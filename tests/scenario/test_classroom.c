/* Faults that other classroom games have had, as far as the server rules them out; and the
 * teacher's commands about seats, rosters and rooms. */
#include <string.h>

#include "tests/scenario/scene.h"

static Peer *guest(Scene *scene)
{
    return scene_hello(scene, (Hello){.role = "guest"});
}

static int64_t save_class(Peer *host, int64_t roster, const PupilRow *rows, size_t count)
{
    return ASK(host, SAVE_ROSTER, .save_roster = {"5B", {rows, count}, .roster = roster})
        ->ok.roster;
}

SCENARIO(a_pupil_reloads_twice)
{
    Peer *ada = scene_class(scene, 2)[0];
    int64_t player = ada->welcome.player;
    SAY(host, START);
    peer_solve(ada);
    for (int i = 0; i < 2; i++) {
        peer_return(ada);
        assert_int_equal(ada->welcome.player, player);
        assert_int_equal(ada->you.score, 130);
        assert_true(ada->you.solved);
        assert_int_equal(ada->state.players, 2);
        const MessageType order[] = {MESSAGE_WELCOME, MESSAGE_STATE, MESSAGE_YOU, MESSAGE_HISTORY};
        for (size_t m = 0; m < COUNT_OF(order); m++)
            assert_int_equal(ada->heard.items[m]->type, order[m]);
    }
}

SCENARIO(a_pupil_presses_check_several_times_or_resends)
{
    Peer *ada = scene_class(scene, 2)[0];
    Peer *tab = scene_hello(scene, (Hello){.token = ada->welcome.token});
    host_deal(host, "1 2 3 4");
    Message answer = {MESSAGE_SUBMIT, {true, UINT64_MAX}, .submit = {1, "1*2*3*4"}};
    assert_int_equal(peer_ask(ada, answer)->verdict.points, 130);
    assert_int_equal(peer_ask(tab, answer)->verdict.points, 130);
    assert_reply(peer_submit(ada, "1*2*3*4"), "already_solved");
    assert_int_equal(tab->you.score, 130);
    assert_int_equal(ada->history.count, 1);
    answer.submit.expr = "1+2+3+4";
    assert_reply(peer_ask(ada, answer), "already_solved");
}

SCENARIO(one_of_two_players_answers_twice)
{
    Peer **pupils = scene_class(scene, 2);
    host_deal(host, "1 2 3 4");
    assert_reply(peer_submit(pupils[0], "1*2*3*4"), "correct");
    assert_reply(peer_submit(pupils[0], "(1+2+3)*4"), "correct");
    assert_phase(pupils[1], "round");
    assert_int_equal(pupils[1]->state.solved, 1);
}

SCENARIO(a_pupil_comes_back_on_another_device)
{
    Peer *ada = scene_class(scene, 2)[0];
    SAY(host, START);
    peer_solve(ada);
    ASK(host, LOCK, .lock = {true});
    assert_ok(ASK(host, RELEASE, .release = {ada->welcome.player}));
    assert_string_equal(guest(scene)->door.names.items[0].name, "P1");
    Peer *tablet = scene_join(scene, "p1");
    assert_int_equal(tablet->you.score, 130);
    peer_return(ada);
    assert_string_equal(ada->error.code, "bad_token");
}

SCENARIO(the_next_class_picks_up_the_same_chromebooks)
{
    Peer *ada = scene_join(scene, "Ada");
    SAY(host, START);
    peer_solve(ada);
    assert_ok(SAY(host, NEW_LESSON));
    assert_true(ada->closed);
    assert_int_equal(host->rows.count, 0);
    scene_crash(scene);
    peer_return(ada);
    assert_string_equal(ada->error.code, "bad_token");
    Peer *other = scene_join(scene, "Ada");
    assert_string_equal(other->welcome.name, "Ada");
    assert_phase(other, "lobby");
    assert_int_equal(other->history.count, 0);
    assert_int_equal(fake_store_score(&scene->store, 1, ada->welcome.player), 130);
}

SCENARIO(a_pupil_picks_a_classmates_name_from_the_roster)
{
    save_class(host, 0, (PupilRow[]){{.name = "Zoë Müller"}, {.name = "Bo Li"}}, 2);
    Peer *door = guest(scene), *joker = scene_join(scene, "Bo Li");
    assert_true(door->door.names.items[1].claimed);
    assert_int_equal(host->console.pupils.items[0].player, 0);
    assert_string_equal(scene_join(scene, "bo li")->error.code, "name_taken");
    ASK(host, RELEASE, .release = {joker->welcome.player});
    assert_false(door->door.names.items[1].claimed);
    assert_string_equal(scene_join(scene, "bo li")->welcome.name, "Bo Li");
}

SCENARIO(a_pupil_arrives_in_round_three)
{
    for (int i = 0; i < 3; i++)
        SAY(host, DEAL);
    assert_reply(peer_solve(scene_join(scene, "Ada")), "correct");
    ASK(host, LOCK, .lock = {true});
    assert_string_equal(scene_join(scene, "Bo")->error.code, "locked");
}

SCENARIO(a_devices_clock_is_wrong)
{
    SAY(host, START);
    scene_wait(scene, 12345);
    assert_int_equal(scene_join(scene, "Ada")->state.remaining_ms.value, 60000 - 12345);
}

SCENARIO(names_are_cleaned_once_and_told_apart)
{
    assert_string_equal(scene_join(scene, "  Zoe\xcc\x88   M ")->welcome.name, "Zoë M");
    assert_string_equal(scene_join(scene, "Zoë M")->welcome.name, "Zoë M 2");
    assert_string_equal(scene_join(scene, "ZOË M")->welcome.name, "ZOË M 3");
    assert_string_equal(scene_join(scene, "Bo")->welcome.name, "Bo");
    assert_string_equal(scene_join(scene, "李明")->welcome.name, "李明");
    save_class(host, 0, (PupilRow[]){{.name = "Sam Lee"}, {.name = "Sam Lee"}, {.name = "Bo"}}, 3);
    assert_string_equal(host->console.pupils.items[1].name, "Sam Lee 2");
    assert_int_not_equal(host->console.pupils.items[2].player, 0);
}

SCENARIO(roster_names_are_never_filtered_and_anyone_can_be_renamed)
{
    save_class(host, 0, (PupilRow[]){{.name = "Dick Cockburn"}}, 1);
    Peer *pupil = scene_join(scene, "Dick Cockburn");
    assert_string_equal(pupil->you.name, "Dick Cockburn");
    assert_ok(ASK(host, RENAME, .rename = {pupil->welcome.player, "Richard"}));
    assert_string_equal(pupil->you.name, "Richard");
    assert_reply(ASK(host, RENAME, .rename = {99, "Nobody"}), "not_found");
}

SCENARIO(the_teacher_removes_the_wrong_pupil)
{
    Peer *ada = scene_class(scene, 2)[0];
    SAY(host, START);
    peer_solve(ada);
    ASK(host, REMOVE, .remove = {ada->welcome.player});
    assert_int_equal(host->state.leaders.count, 0);
    peer_return(ada);
    assert_string_equal(ada->error.code, "removed");
    ASK(host, READMIT, .readmit = {ada->welcome.player});
    peer_return(ada);
    assert_int_equal(ada->you.score, 130);
    ASK(host, CORRECT, .correct = {ada->welcome.player, .points = -30});
    assert_int_equal(ada->state.leaders.items[0].score, 100);
}

TEST(thirty_arrive_from_one_address_and_a_limit_tells_both_sides)
{
    Scene *scene = scene_new(&(GameOptions){.max_links = 31});
    Peer **pupils = scene_class(scene, 30);
    assert_string_equal(scene_join(scene, "One more")->error.code, "full");
    assert_non_null(strstr(scene->host->console.warnings.items[0], "31"));
    for (int i = 0; i < 30; i++)
        assert_false(scene_hello(scene, (Hello){.token = pupils[i]->welcome.token})->closed);
    scene_free(scene);
}

SCENARIO(the_teacher_picks_the_address_and_sees_whether_it_is_reached)
{
    assert_string_equal(host->board.url, "http://192.0.2.7:2424/");
    const char *first_row = host->board.qr.items[10];
    assert_ok(ASK(host, USE_ADDRESS, .use_address = {"198.51.100.9"}));
    assert_string_equal(host->board.url, "http://198.51.100.9:2424/");
    assert_string_not_equal(host->board.qr.items[10], first_row);
    assert_false(host->console.reached);
    scene_step(scene, (Event){.kind = EVENT_REACHED});
    assert_true(host->console.reached);
}

SCENARIO(everyone_who_solves_scores_and_the_bottom_is_never_shown)
{
    Peer **pupils = scene_class(scene, 40);
    host_set(host, "seconds=0");
    SAY(host, START);
    assert_false(pupils[0]->state.remaining_ms.set);
    assert_int_equal(pupils[0]->state.leaders.count, 0);
    for (int i = 0; i < 40; i++)
        assert_in_range(peer_solve(pupils[i])->verdict.points, 100, 130);
    assert_int_equal(pupils[0]->state.leaders.count, 5);
    host_set(host, "leaderboard=off");
    assert_int_equal(pupils[0]->state.leaders.count, 0);
}

SCENARIO(rooms_are_separate)
{
    const char *code = ASK(host, OPEN_ROOM, .open_room = {"5C"})->ok.room;
    Peer *other = scene_hello(scene, (Hello){.role = "host", .key = SCENE_KEY, .room = code});
    Peer *ada = scene_join(scene, "Ada"),
         *twin = scene_hello(scene, (Hello){.name = "Ada", .room = code});
    assert_true(guest(scene)->door.many_rooms);
    assert_non_null(strstr(other->board.url, code));
    SAY(other, START);
    assert_phase(ada, "lobby");
    peer_return(twin);
    assert_phase(twin, "round");
    assert_string_equal(twin->you.name, "Ada");
    assert_ok(SAY(other, CLOSE_ROOM));
    assert_true(twin->closed && other->closed);
    assert_reply(SAY(host, CLOSE_ROOM), "wrong_phase");
}

SCENARIO(a_pupil_keeps_their_number_when_the_list_is_replaced)
{
    int64_t roster = save_class(
        host, 0, (PupilRow[]){{.name = "Ada", .school_id = "7"}, {.name = "Bo"}, {.name = "Cy"}},
        3);
    save_class(host, roster,
               (PupilRow[]){{.name = "Ada King", .school_id = "7"}, {.name = "Di"}, {.name = "bo"}},
               3);
    scene_crash(scene);
    const PupilRow *pupils = host->console.pupils.items;
    assert_int_equal(host->console.pupils.count, 3);
    assert_string_equal(pupils[0].name, "Ada King");
    assert_memory_equal(((int64_t[]){pupils[0].pupil, pupils[1].pupil, pupils[2].pupil}),
                        ((int64_t[]){1, 2, 4}), 3 * sizeof(int64_t));
}

SCENARIO(what_is_erased_stays_gone)
{
    int64_t roster = save_class(host, 0, (PupilRow[]){{.name = "Ada"}, {.name = "Bo"}}, 2);
    Peer *ada = scene_join(scene, "Ada"), *bo = scene_join(scene, "Bo");
    SAY(host, START);
    peer_solve(ada);
    assert_ok(ASK(host, ERASE, .erase.player = ada->welcome.player));
    peer_solve(bo);
    peer_return(bo);
    assert_false(peer_has_seen(bo, "Ada"));
    assert_int_equal(scene->store.rows[FACT_SEAT].count, 1);
    assert_ok(ASK(host, ERASE, .erase.roster = roster));
    scene_wait(scene, 100000);
    for (int kind = FACT_ROSTER; kind < FACT_ERASE; kind++)
        assert_int_equal(scene->store.rows[kind].count, kind == FACT_ROOM);
    scene_crash(scene);
    SAY(host, START);
    assert_int_equal(host->state.round, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pupil_reloads_twice),
        cmocka_unit_test(a_pupil_presses_check_several_times_or_resends),
        cmocka_unit_test(one_of_two_players_answers_twice),
        cmocka_unit_test(a_pupil_comes_back_on_another_device),
        cmocka_unit_test(the_next_class_picks_up_the_same_chromebooks),
        cmocka_unit_test(a_pupil_picks_a_classmates_name_from_the_roster),
        cmocka_unit_test(a_pupil_arrives_in_round_three),
        cmocka_unit_test(a_devices_clock_is_wrong),
        cmocka_unit_test(names_are_cleaned_once_and_told_apart),
        cmocka_unit_test(roster_names_are_never_filtered_and_anyone_can_be_renamed),
        cmocka_unit_test(the_teacher_removes_the_wrong_pupil),
        cmocka_unit_test(thirty_arrive_from_one_address_and_a_limit_tells_both_sides),
        cmocka_unit_test(the_teacher_picks_the_address_and_sees_whether_it_is_reached),
        cmocka_unit_test(everyone_who_solves_scores_and_the_bottom_is_never_shown),
        cmocka_unit_test(rooms_are_separate),
        cmocka_unit_test(a_pupil_keeps_their_number_when_the_list_is_replaced),
        cmocka_unit_test(what_is_erased_stays_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
