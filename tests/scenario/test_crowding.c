/* One child can't spoil the lesson: floods of seats and links, guessed keys, and heavy printing. */
#include <string.h>

#include "tests/scenario/scene.h"

enum { CLASS = 1, PRANKSTER = 2, LATECOMER = 3 }; /* addresses */

static const Hello WRONG = {.role = "host", .key = "guess"},
                   RIGHT = {.role = "host", .key = SCENE_KEY};

static Peer *hello_from(Scene *scene, uint64_t address, Hello hello)
{
    scene->address = address;
    scene->from_afar = true;
    return scene_hello(scene, hello);
}

/* Returns how many were welcomed before one was told that the server is full. */
static int flood(Scene *scene, uint64_t address, Hello hello)
{
    int count = 0;
    const Peer *last;
    while (!(last = hello_from(scene, address, hello))->closed)
        assert_true(++count < 100);
    assert_string_equal(last->error.code, "full");
    return count;
}

TEST(whoever_holds_most_seats_gives_way_but_keeps_one_that_has_scored)
{
    Scene *scene = scene_new(&(GameOptions){.max_players = 10});
    const Hello anyone = {.name = "X"};
    for (int i = 0; i < 9; i++)
        peer_drop(hello_from(scene, PRANKSTER, anyone));
    Peer *scorer = hello_from(scene, PRANKSTER, anyone);
    SAY(scene->host, START);
    peer_solve(scorer);
    assert_int_equal(flood(scene, PRANKSTER, anyone), 0);
    assert_int_equal(flood(scene, CLASS, anyone), 5);
    assert_int_equal(flood(scene, LATECOMER, anyone), 3);
    assert_int_equal(flood(scene, PRANKSTER, anyone), 0);
    assert_false(scorer->closed);
    assert_int_equal(scene->host->rows.count, 10);
    scene_crash(scene);
    assert_int_equal(scene->host->rows.count, 10);
    scene_free(scene);
}

TEST(whoever_holds_most_links_gives_way_and_onlookers_first)
{
    Scene *scene = scene_new(&(GameOptions){.max_links = 11});
    const Peer *own = hello_from(scene, PRANKSTER, (Hello){.name = "Max"});
    assert_int_equal(flood(scene, PRANKSTER, (Hello){.role = "screen"}), 9);
    assert_int_equal(flood(scene, CLASS, (Hello){.name = "X"}), 5);
    assert_false(own->closed || scene->host->closed);
    scene_free(scene);
}

TEST(within_one_address_a_flood_of_onlookers_gives_way_to_players)
{
    Scene *scene = scene_new(&(GameOptions){.max_links = 11});
    assert_int_equal(flood(scene, CLASS, (Hello){.role = "guest"}), 10);
    assert_int_equal(flood(scene, CLASS, (Hello){.name = "X"}), 5);
    scene_free(scene);
}

SCENARIO(a_flood_is_discarded_at_once_and_frees_its_names)
{
    const PupilRow listed = {.name = "P3"};
    assert_ok(ASK(host, SAVE_ROSTER, .save_roster = {.title = "5B", .pupils = {&listed, 1}}));
    Peer **pupils = scene_class(scene, 6);
    host_set(host, "mode=tables");
    SAY(host, START);
    peer_solve(pupils[1]);
    const int64_t players[] = {2, 3, 4, 5, 6, 6, 99};
    assert_ok(ASK(host, DISCARD, .discard = {{players, COUNT_OF(players)}}));
    assert_string_equal(pupils[2]->error.code, "bad_token");
    assert_int_equal(host->rows.count, 1);
    assert_int_equal(pupils[0]->state.players, 1);
    assert_int_equal(pupils[0]->state.leaders.count, 0);
    assert_string_equal(scene_join(scene, "P3")->welcome.name, "P3");
    assert_ok(SAY(host, NEXT));
}

static void guess_until_slowed(Scene *scene)
{
    for (int i = 0; i < 20; i++)
        assert_string_equal(hello_from(scene, CLASS, WRONG)->error.code, "forbidden");
    assert_string_equal(hello_from(scene, CLASS, WRONG)->error.code, "slow_down");
}

SCENARIO(wrong_keys_from_the_teachers_address_do_not_lock_the_teacher_out)
{
    guess_until_slowed(scene);
    assert_false(hello_from(scene, CLASS, RIGHT)->closed);
}

TEST(a_weak_key_cannot_be_guessed_at_speed_but_its_pass_always_works)
{
    Scene *scene = scene_new(&(GameOptions){.key_is_weak = true, .pass = "the pass"});
    guess_until_slowed(scene);
    const Peer *guesser = hello_from(scene, CLASS, RIGHT);
    assert_string_equal(guesser->error.code, "slow_down");
    assert_false(peer_has_seen(guesser, "the pass"));
    Hello again = {.role = "host", .key = scene->host->welcome.key};
    assert_false(hello_from(scene, CLASS, again)->closed);
    assert_false(hello_from(scene, LATECOMER, RIGHT)->closed);
    scene->address = CLASS;
    scene->from_afar = false;
    assert_false(scene_hello(scene, RIGHT)->closed);
    scene_wait(scene, 2000);
    assert_false(hello_from(scene, CLASS, RIGHT)->closed);
    scene_free(scene);
}

TEST(a_ticket_works_once_and_not_for_long)
{
    const Hello by_link = {.role = "host", .key = "the ticket"};
    Scene *scene = scene_new(&(GameOptions){.pass = "the pass", .ticket = by_link.key});
    assert_string_equal(scene_hello(scene, by_link)->welcome.key, "the pass");
    assert_string_equal(scene_hello(scene, by_link)->error.code, "forbidden");
    scene_crash(scene);
    scene_wait(scene, 10 * 60 * 1000);
    assert_string_equal(scene_hello(scene, by_link)->error.code, "forbidden");
    scene_free(scene);
}

static const Message *ask_for_deck(Peer *host, int count)
{
    return ASK(host, DECK, .deck = {count});
}

SCENARIO(decks_are_dealt_one_at_a_time_and_hold_nothing_up)
{
    Peer *other = scene_hello(scene, RIGHT);
    scene->holds_decks = true;
    uint64_t first = host->next_id + 1;
    assert_null(ask_for_deck(host, 2));
    assert_null(ask_for_deck(other, 2));
    assert_null(ask_for_deck(host, 3));
    assert_ok(SAY(host, PING));
    assert_ok(SAY(host, START));
    assert_ok(SAY(host, PAUSE));
    peer_drop(other);
    for (uint64_t i = 0; i < 2; i++) {
        assert_int_equal(scene->held_decks.count, 1);
        scene_finish_deck(scene);
        assert_int_equal(peer_reply(host, first + i)->ok.hands.count, 2 + i);
        assert_null(peer_reply(host, first + i)->ok.message);
    }
    assert_int_equal(scene->held_decks.count, 0);
    for (int i = 0; i < 64; i++)
        assert_null(ask_for_deck(host, 2));
    assert_reply(ask_for_deck(host, 2), "slow_down");
}

SCENARIO(a_short_deck_says_so)
{
    host_set(host, "card_min=5 card_max=6");
    Ok deck = ask_for_deck(host, 200)->ok;
    assert_in_range(deck.hands.count, 1, 5);
    assert_non_null(strstr(deck.message, "and not 200"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whoever_holds_most_seats_gives_way_but_keeps_one_that_has_scored),
        cmocka_unit_test(whoever_holds_most_links_gives_way_and_onlookers_first),
        cmocka_unit_test(within_one_address_a_flood_of_onlookers_gives_way_to_players),
        cmocka_unit_test(a_flood_is_discarded_at_once_and_frees_its_names),
        cmocka_unit_test(wrong_keys_from_the_teachers_address_do_not_lock_the_teacher_out),
        cmocka_unit_test(a_weak_key_cannot_be_guessed_at_speed_but_its_pass_always_works),
        cmocka_unit_test(a_ticket_works_once_and_not_for_long),
        cmocka_unit_test(decks_are_dealt_one_at_a_time_and_hold_nothing_up),
        cmocka_unit_test(a_short_deck_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
