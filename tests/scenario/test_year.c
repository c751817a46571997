/* A class through the year: single pupils, short names, saved games and the next year. */
#include <stdio.h>
#include <string.h>

#include "tests/scenario/scene.h"

#define CLASS(host, title, ...) class_of(host, title, (const char *[]){__VA_ARGS__, NULL})
#define EDIT(host, ...) ASK(host, EDIT_PUPIL, .edit_pupil = {__VA_ARGS__})
#define EDIT_CLASS(host, ...) ASK(host, EDIT_ROSTER, .edit_roster = {__VA_ARGS__})

static int64_t class_of(Peer *host, const char *title, const char *const *names)
{
    PupilRow rows[16] = {0};
    size_t count = 0;
    for (; names[count] != NULL; count++)
        rows[count].name = names[count];
    return ASK(host, SAVE_ROSTER, .save_roster = {title, {rows, count}})->ok.roster;
}

static const ClassPupil *pupils_of(Peer *host, int64_t roster)
{
    return ASK(host, LIST_CLASS, .list_class = {roster})->ok.pupils.items;
}

/* What a guest may pick from, as "Ana|Bo". */
static const char *door(Scene *scene)
{
    enum { SIZE = 1024 };
    const Peer *guest = scene_hello(scene, (Hello){.role = "guest"});
    char *text = arena_new(&scene->arena, SIZE, 1);
    for (size_t i = 0, used = 0; i < guest->door.names.count; i++)
        used += (size_t)snprintf(text + used, SIZE - used, "%s%s", i > 0 ? "|" : "",
                                 guest->door.names.items[i].name);
    return text;
}

SCENARIO(a_pupil_is_added_once_and_takes_over_the_seat_that_they_had_typed)
{
    int64_t roster = CLASS(host, "5B", "Ana");
    Peer *bo = scene_join(scene, "bo");
    int64_t pupil = ASK(host, ADD_PUPIL, .add_pupil = {roster, " Bo ", .group = "Red"})->ok.pupil;
    assert_int_equal(host_row(host, bo)->pupil, pupil);
    assert_reply(ASK(host, ADD_PUPIL, .add_pupil = {roster, "BO"}), "name_taken");
    assert_reply(ASK(host, ADD_PUPIL, .add_pupil = {roster, " "}), "bad_name");
    assert_reply(ASK(host, ADD_PUPIL, .add_pupil = {0, "Cy"}), "not_found");
    assert_string_equal(door(scene), "Ana|Bo");
}

SCENARIO(an_edit_changes_all_that_it_names_or_nothing)
{
    int64_t roster = CLASS(host, "5B", "Ana", "Bo");
    Peer *ana = scene_join(scene, "Ana");
    assert_ok(EDIT(host, 1, "Anna", "s1", "Red"));
    assert_string_equal(ana->you.name, "Anna");
    assert_reply(EDIT(host, 1, "bo", .group = "Blue"), "name_taken");
    assert_reply(EDIT(host, 1, .group = "Blue", .roster = roster + 1), "not_found");
    assert_ok(EDIT(host, 1, .school_id = ""));
    scene_crash(scene);
    const ClassPupil *row = pupils_of(scene->host, roster);
    assert_string_equal(row->name, "Anna");
    assert_string_equal(row->group, "Red");
    assert_null(row->school_id);
}

SCENARIO(a_pupil_who_is_taken_off_and_added_again_is_the_same_one)
{
    int64_t roster = CLASS(host, "5B", "Ana", "Bo");
    EDIT(host, 1, .school_id = "s1", .listed = SOME_BOOL(false));
    assert_string_equal(door(scene), "Bo");
    assert_int_equal(ASK(host, ADD_PUPIL, .add_pupil = {roster, "Ana"})->ok.pupil, 1);
    EDIT(host, 1, .listed = SOME_BOOL(false));
    assert_int_equal(ASK(host, ADD_PUPIL, .add_pupil = {roster, "Ana", "s2"})->ok.pupil, 3);
    assert_reply(EDIT(host, 1, .listed = SOME_BOOL(true)), "name_taken");
}

SCENARIO(a_pupil_moves_in_mid_match_with_their_seat_and_level)
{
    int64_t b = CLASS(host, "5B", "Bo"), a = CLASS(host, "5A", "Ana", "Bo");
    Peer *ana = scene_join(scene, "Ana");
    ASK(host, SET_LEVEL, .set_level = {.pupil = 2, 9, true});
    host_deal(host, "1 2 3 4");
    assert_reply(EDIT(host, 3, .roster = b), "name_taken");
    assert_ok(EDIT(host, 2, .roster = b));
    assert_reply(peer_solve(ana), "correct");
    assert_string_equal(door(scene), "Bo");
    ASK(host, ERASE, .erase = {.roster = a});
    scene_crash(scene);
    assert_int_equal(pupils_of(scene->host, b)[1].level, 9);
}

SCENARIO(short_names_tell_namesakes_apart)
{
    int64_t roster = CLASS(host, "5B", "Ana Lopez", "Ana Lee", "Ana Silva", "Jan van der Berg",
                           "Cher", "Sam Ng", "Sam Ng", "Lucía García Pérez", "Lucía García Ruiz",
                           "Okafor, Ébele", "Zoë Østby", "王小明", "李小明", "张伟", "김민준");
    EDIT_CLASS(host, roster, .short_names = SOME_BOOL(true));
    const char *expected = "Ana Lo.|Ana Le.|Ana S.|Jan B.|Cher|Sam N.|Sam N. 2|Lucía García P.|"
                           "Lucía García R.|Ébele O.|Zoë Ø.|王小明|李小明|伟|민준";
    assert_string_equal(door(scene), expected);
    scene_crash(scene);
    assert_string_equal(door(scene), expected);
    for (const ClassPupil *row = pupils_of(scene->host, roster), *end = row + 15; row < end; row++)
        assert_int_equal(host_row(scene->host, scene_join(scene, row->short_name))->pupil,
                         row->pupil);

    EDIT(scene->host, 2, .shown_as = "Annie");
    EDIT(scene->host, 3, .shown_as = "annie");
    assert_non_null(strstr(door(scene), "Ana L.|Annie|annie 2|"));
}

SCENARIO(with_short_names_no_family_name_reaches_anyone_but_the_teacher)
{
    int64_t roster = CLASS(host, "5B", "Ana Quillon", "Bo Quillon", "Cy Quillon");
    EDIT_CLASS(host, roster, .short_names = SOME_BOOL(true));
    Peer *ana = scene_join(scene, "Ana Q."), *bo = scene_join(scene, "Bo Quillon");
    assert_string_equal(scene_join(scene, "ana q")->error.code, "name_taken");
    scene_hello(scene, (Hello){.role = "screen"});
    scene_hello(scene, (Hello){.role = "guest"});
    const char *const games[] = {"mode=everyone", "mode=tables", "mode=race buzzer=on"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        host_set(host, games[i]);
        host_deal(host, "1 2 3 4");
        SAY(ana, CLAIM);
        SAY(bo, CLAIM);
        peer_solve(bo);
        peer_solve(ana);
        SAY(host, END);
    }
    EDIT(host, 2, .listed = SOME_BOOL(false));
    SAY(bo, LEAVE);
    assert_true(peer_has_seen(host, "Ana Quillon"));
    assert_true(peer_has_seen(bo, "Ana Q."));
    for (size_t i = 0; i < scene->peers.count; i++)
        assert_true(scene->peers.items[i] == host ||
                    !peer_has_seen(scene->peers.items[i], "Quillon"));
    for (size_t i = 0; i < scene->notices.count; i++)
        assert_null(strstr(scene->notices.items[i], "Quillon"));

    CLASS(host, "5C", "Di Quillon");
    assert_string_equal(door(scene), "Di Q.");
    EDIT_CLASS(host, roster, .short_names = SOME_BOOL(false));
    assert_string_equal(ana->you.name, "Ana Quillon");
}

SCENARIO(a_saved_game_comes_back_whole_after_a_restart)
{
    ASK(host, CONFIGURE, .configure = {.mode = "race", .hands = "3 3 8 8; 1 2 3 4 = 10"});
    assert_ok(ASK(host, SAVE_GAME, .save_game = {"Friday"}));
    assert_ok(ASK(host, SAVE_GAME, .save_game = {"Easy", &(Configure){.difficulty = "easy"}}));
    assert_reply(ASK(host, SAVE_GAME, .save_game = {"FRIDAY"}), "name_taken");
    assert_reply(ASK(host, SAVE_GAME, .save_game = {"X", &(Configure){.mode = "y"}}),
                 "bad_message");
    assert_string_equal(host->console.settings->difficulty, "mixed");
    ASK(host, CONFIGURE, .configure = {.mode = "sprint", .edition = "krypto", .hands = ""});
    assert_ok(ASK(host, SAVE_GAME, .save_game = {"easy", .replace = true}));
    assert_string_equal(host->console.games.items[0].settings->mode, "sprint");
    assert_ok(ASK(host, DELETE_GAME, .delete_game = {"EASY"}));

    scene_crash(scene);
    host = scene->host;
    assert_int_equal(host->console.games.count, 1);
    assert_reply(ASK(host, LOAD_GAME, .load_game = {"Easy"}), "not_found");
    assert_ok(ASK(host, LOAD_GAME, .load_game = {"friday"}));
    assert_ok(SAY(host, START));
    assert_string_equal(host->state.mode, "race");
    assert_int_equal(host->state.cards.items[3], 8);
}

SCENARIO(each_class_remembers_its_last_game)
{
    int64_t a = CLASS(host, "5A", "Ana");
    assert_reply(SAY(host, LOAD_GAME), "not_found");
    host_set(host, "rounds=3");
    SAY(host, START);
    CLASS(host, "5B", "Bo");
    assert_null(host->console.last_game);
    host_set(host, "rounds=7");
    SAY(host, START);
    scene_crash(scene);
    ASK(scene->host, USE_ROSTER, .use_roster = {a});
    assert_int_equal(scene->host->console.settings->rounds.value, 7);
    assert_ok(SAY(scene->host, LOAD_GAME));
    assert_int_equal(scene->host->console.settings->rounds.value, 3);
}

SCENARIO(a_class_is_carried_forward_once_with_its_levels)
{
    int64_t old = CLASS(host, "5B", "Ana", "Bo");
    ASK(host, SET_LEVEL, .set_level = {.pupil = 2, 9});
    EDIT(host, 1, .listed = SOME_BOOL(false));
    int64_t next = ASK(host, CARRY_ROSTER, .carry_roster = {old, "6B"})->ok.roster;
    assert_reply(ASK(host, CARRY_ROSTER, .carry_roster = {old, "6B"}), "not_found");
    scene_crash(scene);
    host = scene->host;
    assert_int_equal(host->console.roster, next);
    assert_true(host->console.rosters.items[0].archived);
    assert_string_equal(pupils_of(host, old)->name, "Ana");
    assert_int_equal(scene_join(scene, "Bo")->you.level, 9);
}

SCENARIO(an_archived_class_leaves_its_room_until_it_is_used_again)
{
    int64_t roster = CLASS(host, "5B", "Ana");
    EDIT_CLASS(host, roster, "Old 5B", SOME_BOOL(true));
    assert_string_equal(door(scene), "");
    ASK(host, USE_ROSTER, .use_roster = {roster});
    assert_false(host->console.rosters.items[0].archived);
    assert_string_equal(host->console.rosters.items[0].title, "Old 5B");
}

SCENARIO(deleting_by_date_reaches_the_match_on_show_only_if_it_is_older)
{
    SAY(host, START);
    int64_t started = scene->store.rows[FACT_MATCH].items[0]->match.started_at;
    assert_reply(ASK(host, ERASE_OLD, .erase_old = {started + 1}), "bad_message");
    scene_wait(scene, 1000);
    assert_ok(ASK(host, ERASE_OLD, .erase_old = {started}));
    assert_phase(host, "round");
    assert_ok(ASK(host, ERASE_OLD, .erase_old = {started + 1}));
    assert_phase(host, "lobby");
    assert_int_equal(scene->store.rows[FACT_MATCH].count, 0);
}

SCENARIO(wiping_that_would_hold_up_verdicts_waits_for_the_end_of_play)
{
    Peer **pupils = scene_class(scene, 2);
    int at_start = scene->scrubs[true];
    scene->is_large = true;
    SAY(host, START);
    assert_ok(ASK(host, ERASE, .erase = {.player = pupils[0]->welcome.player}));
    scene_wait(scene, 120 * 1000);
    assert_int_equal(scene->scrubs[false], 1);
    assert_int_equal(scene->scrubs[true], at_start);
    SAY(host, END);
    scene_wait(scene, 120 * 1000);
    assert_int_equal(scene->scrubs[true], at_start + 1);
}

SCENARIO(wiping_that_fails_is_told_of_and_tried_again_ever_more_rarely)
{
    int64_t player = scene_join(scene, "Ana")->welcome.player;
    int at_start = scene->scrubs[true];
    scene->scrub_failure = "disk full";
    assert_ok(ASK(host, ERASE, .erase = {.player = player}));
    assert_non_null(strstr(host->console.warnings.items[0], "disk full"));
    scene_wait(scene, 2000 + 4000 + 7999);
    assert_int_equal(scene->scrubs[true], at_start + 3);
    scene->scrub_failure = NULL;
    scene_wait(scene, 1);
    assert_int_equal(host->console.warnings.count, 0);
    assert_true(scene->deadline == GAME_NEVER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pupil_is_added_once_and_takes_over_the_seat_that_they_had_typed),
        cmocka_unit_test(an_edit_changes_all_that_it_names_or_nothing),
        cmocka_unit_test(a_pupil_who_is_taken_off_and_added_again_is_the_same_one),
        cmocka_unit_test(a_pupil_moves_in_mid_match_with_their_seat_and_level),
        cmocka_unit_test(short_names_tell_namesakes_apart),
        cmocka_unit_test(with_short_names_no_family_name_reaches_anyone_but_the_teacher),
        cmocka_unit_test(a_saved_game_comes_back_whole_after_a_restart),
        cmocka_unit_test(each_class_remembers_its_last_game),
        cmocka_unit_test(a_class_is_carried_forward_once_with_its_levels),
        cmocka_unit_test(an_archived_class_leaves_its_room_until_it_is_used_again),
        cmocka_unit_test(deleting_by_date_reaches_the_match_on_show_only_if_it_is_older),
        cmocka_unit_test(wiping_that_would_hold_up_verdicts_waits_for_the_end_of_play),
        cmocka_unit_test(wiping_that_fails_is_told_of_and_tried_again_ever_more_rarely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
