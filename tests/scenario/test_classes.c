/* Class lists through the year: who is who, in which room, and what follows them. */
#include <string.h>

#include "tests/scenario/scene.h"

#define ROWS(...)                                                                    \
    {                                                                                \
        (const PupilRow[]){__VA_ARGS__}, COUNT_OF(((const PupilRow[]){__VA_ARGS__})) \
    }
#define SAVE(host, ...) save(host, (SaveRoster){__VA_ARGS__})
#define COMPARE(host, ...) ASK(host, COMPARE_ROSTER, .compare_roster = {__VA_ARGS__})->ok

static int64_t save(Peer *host, SaveRoster list)
{
    const Message *reply = ASK(host, SAVE_ROSTER, .save_roster = list);
    assert_ok(reply);
    return reply->ok.roster;
}

static const PupilRow *listed(const Peer *host, const char *name)
{
    for (size_t i = 0; i < host->console.pupils.count; i++)
        if (strcmp(host->console.pupils.items[i].name, name) == 0)
            return &host->console.pupils.items[i];
    fail_msg("%s is not on the list", name);
    return NULL;
}

static const MatchFact *stored_match(const Scene *scene)
{
    return &scene->store.rows[FACT_MATCH].items[0]->match;
}

static Peer *host_of_new_room(Scene *scene)
{
    const char *code = SAY(scene->host, OPEN_ROOM)->ok.room;
    return scene_hello(scene, (Hello){.role = "host", .key = SCENE_KEY, .room = code});
}

SCENARIO(another_class_is_saved_without_switching_and_a_match_keeps_its_own)
{
    int64_t a = SAVE(host, "A", .pupils = ROWS({.name = "Ana"}));
    scene_join(scene, "Ana");
    int64_t b = SAVE(host, "B", ROWS({.name = "Bo"}), .use = SOME_BOOL(false));
    assert_int_equal(host->console.roster, a);
    SAY(host, START);
    ASK(host, USE_ROSTER, .use_roster = {b});
    SAY(host, END);
    assert_int_equal(stored_match(scene)->roster, a);
}

SCENARIO(a_moved_match_stays_moved_and_outlives_its_old_class)
{
    int64_t a = SAVE(host, "A", .pupils = ROWS({.name = "Ana"}));
    SAY(host, START);
    int64_t match = host->state.match;
    assert_reply(ASK(host, MOVE_MATCH, .move_match = {match + 1, 0}), "not_found");
    assert_reply(ASK(host, MOVE_MATCH, .move_match = {match, a + 1}), "not_found");
    assert_ok(ASK(host, MOVE_MATCH, .move_match = {match, 0}));
    ASK(host, ERASE, .erase = {.roster = a});
    assert_phase(host, "round");
    SAY(host, END);
    assert_int_equal(stored_match(scene)->roster, 0);
}

SCENARIO(no_two_classes_have_one_name)
{
    SAVE(host, "5B", .pupils = ROWS({.name = "Ana"}));
    int64_t second = SAVE(host, "5b", .pupils = ROWS({.name = "Bo"}));
    assert_string_equal(host->console.rosters.items[1].title, "5b 2");
    SAVE(host, "5b 2", ROWS({.name = "Bo"}), .roster = second);
    assert_string_equal(host->console.rosters.items[1].title, "5b 2");
}

SCENARIO(a_name_finds_its_place_from_any_keyboard)
{
    static const char *const names[][2] = {
        {"Liam O'Dea", "Liam O’Dea"},
        {"José Peña", "jose pena"},
        {"Mary-Jane Li", "mary jane  li"},
        {"Łukasz Bąk", "lukasz bak"},
        {"Işıl Öz", "ISIL OZ"},
        {"王 小明", "王小明"},
        {"Keʻala D'Arcy", "Ke'ala D´Arcy"},
        {"Søren Weiß", "soren weiss"},
    };
    PupilRow rows[COUNT_OF(names)];
    for (size_t i = 0; i < COUNT_OF(names); i++)
        rows[i] = (PupilRow){.name = names[i][0]};
    SAVE(host, "5B", .pupils = {rows, COUNT_OF(rows)});
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Peer *pupil = scene_join(scene, names[i][1]);
        assert_string_equal(pupil->welcome.name, names[i][0]);
        assert_int_equal(listed(host, names[i][0])->player, pupil->welcome.player);
        assert_string_equal(scene_join(scene, names[i][1])->error.code, "name_taken");
    }
}

SCENARIO(a_name_that_could_be_two_pupils_is_neither)
{
    SAVE(host, "5B", .pupils = ROWS({.name = "Zoë"}, {.name = "Zoé"}, {.name = "रिया"}));
    assert_int_equal(host_row(host, scene_join(scene, "zoe"))->pupil, 0);
    assert_int_equal(host_row(host, scene_join(scene, "राया"))->pupil, 0);
    scene_join(scene, "Zoë");
    assert_string_equal(scene_join(scene, "Zoè")->welcome.name, "Zoé");
}

SCENARIO(a_stray_seat_that_is_renamed_becomes_the_pupils)
{
    SAVE(host, "5B", .pupils = ROWS({.name = "Zoe Adams"}, {.name = "Bo"}));
    Peer *zoe = scene_join(scene, "zozo"), *bo = scene_join(scene, "Bo"),
         *other = scene_join(scene, "x");
    ASK(host, RENAME, .rename = {zoe->welcome.player, "Zoe Adams"});
    assert_string_equal(zoe->you.name, "Zoe Adams");
    assert_int_equal(listed(host, "Zoe Adams")->player, zoe->welcome.player);

    ASK(host, RENAME, .rename = {other->welcome.player, "Bo"});
    assert_string_equal(other->you.name, "Bo 2");
    peer_drop(bo); /* his battery died, and the other seat is he on a spare device */
    ASK(host, RENAME, .rename = {other->welcome.player, "Bo"});
    assert_string_equal(other->you.name, "Bo");
    scene_crash(scene);
    assert_int_equal(listed(host, "Bo")->player, other->welcome.player);
    assert_string_equal(host_row(host, bo)->status, "released");
}

SCENARIO(a_class_in_two_rooms_has_one_seat_for_each_pupil)
{
    int64_t roster = SAVE(host, "5B", .pupils = ROWS({.name = "Ana"}, {.name = "Bo"}));
    Peer *second = host_of_new_room(scene);
    Hello ana_there = {.name = "Ana", .room = second->welcome.room};
    ASK(second, USE_ROSTER, .use_roster = {roster});
    Peer *guest = scene_hello(scene, (Hello){.role = "guest", .room = ana_there.room});
    Peer *ana = scene_join(scene, "Ana");
    assert_string_equal(listed(second, "Ana")->room, host->welcome.room);
    assert_null(listed(second, "Bo")->room);
    assert_true(guest->door.names.items[0].claimed);
    assert_string_equal(scene_hello(scene, ana_there)->error.code, "name_taken");

    SAY(ana, LEAVE);
    Peer *moved = scene_hello(scene, ana_there);
    assert_int_equal(listed(second, "Ana")->player, moved->welcome.player);
    assert_int_equal(listed(host, "Ana")->player, 0);
    assert_string_equal(listed(host, "Ana")->room, ana_there.room);
    assert_string_equal(scene_join(scene, "Ana")->error.code, "name_taken");
}

SCENARIO(a_newcomer_does_not_take_a_namesakes_results)
{
    int64_t roster = SAVE(host, "5B", .pupils = ROWS({"Sam Lee", .group = "Red"}));
    int64_t older = listed(host, "Sam Lee")->pupil;
    SAVE(host, "5B", ROWS({"Sam Lee", .group = "Blue"}, {"Sam Lee", .group = "Red"}),
         .roster = roster);
    assert_int_equal(listed(host, "Sam Lee")->pupil, older);
    assert_string_equal(listed(host, "Sam Lee")->group, "Red");
    int64_t newer = listed(host, "Sam Lee 2")->pupil;

    SAVE(host, "5B", ROWS({"Sam Lee", .group = "Blue"}, {"Sam Lee", .group = "Red"}),
         .roster = roster);
    assert_int_equal(listed(host, "Sam Lee")->pupil, older);
    assert_int_equal(listed(host, "Sam Lee 2")->pupil, newer);
}

SCENARIO(the_preview_says_who_stays_joins_and_leaves_and_the_teacher_has_the_last_word)
{
    int64_t roster =
        SAVE(host, "5B", .pupils = ROWS({.name = "Sam"}, {.name = "Jon"}, {.name = "Ines"}));
    int64_t sam = listed(host, "Sam")->pupil, jon = listed(host, "Jon")->pupil;
    Peer *seated = scene_join(scene, "Jon");
    Ok ok = COMPARE(host, "5B",
                    ROWS({"Sam", .school_id = "9"}, {"Sam", .school_id = "1"}, {.name = "John"},
                         {.name = "Inés"}),
                    .roster = roster);
    const RosterChange *changes = ok.changes.items;
    assert_int_equal(ok.changes.count, 5);
    assert_true(changes[0].unsure && changes[1].unsure);
    assert_string_equal(changes[2].change, "joins");
    assert_string_equal(changes[3].was, "Ines");
    assert_false(changes[3].unsure);
    assert_string_equal(changes[4].change, "leaves");
    assert_int_equal(changes[4].pupil, jon);
    assert_int_equal(host->console.pupils.count, 3);

    SAVE(host, "5B",
         ROWS({"Sam", "9", .joins = true}, {"Sam", .school_id = "1"}, {"John", .pupil = jon}),
         .roster = roster);
    assert_int_equal(listed(host, "Sam")->pupil, sam);
    assert_string_equal(listed(host, "Sam")->school_id, "1");
    assert_int_equal(listed(host, "John")->pupil, jon);
    assert_string_equal(seated->you.name, "John");
}

SCENARIO(merged_pupils_are_one_with_one_seat)
{
    SAVE(host, "5B", .pupils = ROWS({.name = "Jon"}, {.name = "John"}));
    int64_t jon = listed(host, "Jon")->pupil, john = listed(host, "John")->pupil;
    Peer *playing = scene_join(scene, "Jon"), *gone = scene_join(scene, "John");
    peer_drop(gone);
    assert_reply(ASK(host, MERGE_PUPILS, .merge_pupils = {jon, .into = jon}), "bad_message");
    assert_ok(ASK(host, MERGE_PUPILS, .merge_pupils = {jon, .into = john}));
    assert_reply(ASK(host, MERGE_PUPILS, .merge_pupils = {jon, .into = john}), "not_found");
    assert_string_equal(playing->you.name, "John");
    scene_crash(scene);
    assert_int_equal(host->console.pupils.count, 1);
    assert_int_equal(listed(host, "John")->player, playing->welcome.player);
    assert_int_equal(host_row(host, gone)->pupil, john);
    ASK(host, ERASE, .erase = {.pupil = john});
    assert_int_equal(scene->store.rows[FACT_SEAT].count, 0);
}

SCENARIO(more_time_belongs_to_the_pupil)
{
    SAVE(host, "5B", .pupils = ROWS({.name = "Ana"}));
    ASK(host, MORE_TIME, .more_time = {scene_join(scene, "Ana")->welcome.player, 30});
    SAY(host, NEW_LESSON);
    scene_crash(scene);
    Peer *ana = scene_join(scene, "Ana");
    SAY(host, START);
    assert_int_equal(ana->you.remaining_ms.value, 90000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(another_class_is_saved_without_switching_and_a_match_keeps_its_own),
        cmocka_unit_test(a_moved_match_stays_moved_and_outlives_its_old_class),
        cmocka_unit_test(no_two_classes_have_one_name),
        cmocka_unit_test(a_name_finds_its_place_from_any_keyboard),
        cmocka_unit_test(a_name_that_could_be_two_pupils_is_neither),
        cmocka_unit_test(a_stray_seat_that_is_renamed_becomes_the_pupils),
        cmocka_unit_test(a_class_in_two_rooms_has_one_seat_for_each_pupil),
        cmocka_unit_test(a_newcomer_does_not_take_a_namesakes_results),
        cmocka_unit_test(
            the_preview_says_who_stays_joins_and_leaves_and_the_teacher_has_the_last_word),
        cmocka_unit_test(merged_pupils_are_one_with_one_seat),
        cmocka_unit_test(more_time_belongs_to_the_pupil),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
