/* Who may see and do what, and what a bad request costs the others: nothing. */
#include <string.h>

#include "protocol/limits.h"
#include "protocol/schema.h"
#include "tests/scenario/scene.h"

SCENARIO(expressions_stay_secret_until_the_round_closes)
{
    Peer **pupils = scene_class(scene, 3);
    Peer *screen = scene_hello(scene, (Hello){.role = "screen"});
    host_deal(host, "3 3 8 8");
    peer_submit(pupils[0], "8 ÷ (3 − 8/3) = 24");
    peer_submit(pupils[1], "3+3+8+8");
    Peer *late = scene_join(scene, "Late");
    Peer *const others[] = {pupils[2], screen, late};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(others[i]->history.count, 2);
        assert_false(peer_has_seen(others[i], "8/") || peer_has_seen(others[i], "3+3"));
        assert_null(others[i]->history.items[1].value);
    }
    assert_string_equal(pupils[1]->history.items[1].value, "22");
    assert_string_equal(host->history.items[0].expr, "8/(3-8/3)");

    SAY(host, REVEAL);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const Entry *entries = others[i]->history.items;
        assert_string_equal(entries[0].name, "P1");
        assert_string_equal(entries[0].expr, "8/(3-8/3)");
        assert_null(entries[1].name);
        assert_string_equal(entries[1].expr, "3+3+8+8");
        assert_string_equal(others[i]->state.solution, "8/(3-8/3)");
    }
    assert_string_equal(pupils[1]->history.items[1].name, "P2");
}

SCENARIO(history_is_no_chat_channel)
{
    Peer **pupils = scene_class(scene, 2);
    host_deal(host, "1 2 3 4");
    peer_submit(pupils[0], "meet me at break \x1b[2J");
    peer_submit(pupils[0], "5551234");
    peer_submit(pupils[0], "1*2*3*4 = 80085");
    SAY(host, REVEAL);
    assert_int_equal(pupils[1]->history.count, 3);
    assert_false(peer_has_seen(pupils[1], "meet") || peer_has_seen(pupils[1], "555"));
    assert_false(peer_has_seen(pupils[1], "80085"));
    assert_true(peer_has_seen(host, "meet me"));
    assert_false(peer_has_seen(host, "\x1b[") || peer_has_seen(pupils[0], "\x1b["));
}

SCENARIO(practice_never_helps_with_a_live_hand)
{
    Peer *tab = scene_hello(scene, (Hello){.role = "guest"});
    SoloWork work = {{(const int64_t[]){8, 3, 8, 3}, 4}, "8/(3-8/3)", .level = 2};
    host_deal(host, "3 3 8 8");
    SAY(host, PAUSE);
    assert_reply(ASK(tab, SOLO_HINT, .solo_hint = work), "live_hand");
    assert_reply(ASK(tab, SOLO_GIVE_UP, .solo_give_up = work), "live_hand");
    assert_reply(ASK(tab, SOLO_SUBMIT, .solo_submit = work), "live_hand");
    SAY(host, REVEAL);
    assert_non_null(ASK(tab, SOLO_HINT, .solo_hint = work)->ok.hint);
    assert_reply(ASK(tab, SOLO_GIVE_UP, .solo_give_up = work), "keep_trying");
    assert_reply(ASK(tab, SOLO_SUBMIT, .solo_submit = work), "correct");
    assert_int_equal(
        ASK(tab, SOLO_DEAL, .solo_deal = {.difficulty = "hard"})->ok.hands.items[0].dots, 3);
    assert_int_equal(SAY(tab, SOLO_DEAL)->ok.hands.items[0].dots, 0);
    assert_int_equal(peer_count(tab, MESSAGE_STATE), 0);
}

/* A request with nothing but its type and an id. */
static const Message *ask_bare(Peer *peer, const char *type)
{
    uint8_t frame[64] = {0x82, 0xa2, 'i', 'd', 0x7f, 0xa4, 't', 'y', 'p', 'e'};
    size_t length = strlen(type);
    frame[10] = (uint8_t)(0xa0 | length);
    memcpy(frame + 11, type, length + 1);
    peer->heard.count = 0;
    scene_wait(peer->scene, 1000);
    peer_send_bytes(peer, frame, 11 + length);
    return peer_reply(peer, 0x7f);
}

SCENARIO(every_command_is_refused_to_those_without_the_role)
{
    Peer *player = scene_join(scene, "Ada");
    Peer *screen = scene_hello(scene, (Hello){.role = "screen", .key = SCENE_KEY});
    Peer *guest = scene_hello(scene, (Hello){.role = "guest"});
    for (int type = MESSAGE_HELLO + 1; type < MESSAGE_TYPE_COUNT; type++) {
        const MessageSchema *about = schema_of((MessageType)type);
        if (about->sender == SENDER_SERVER)
            assert_reply(ask_bare(host, about->name), "bad_message");
        if (about->sender != SENDER_HOST && about->sender != SENDER_PLAYER)
            continue;
        assert_reply(ask_bare(about->sender == SENDER_HOST ? player : host, about->name),
                     "forbidden");
        assert_reply(ask_bare(screen, about->name), "forbidden");
        assert_reply(ask_bare(guest, about->name), "forbidden");
    }
    assert_phase(host, "lobby");
    assert_false(peer_has_seen(player, SCENE_KEY) || peer_has_seen(screen, SCENE_KEY));
}

static void assert_turned_away(const Peer *peer, const char *code)
{
    assert_string_equal(peer->error.code, code);
    assert_true(peer->closed);
    assert_int_equal(peer_count(peer, MESSAGE_WELCOME), 0);
}

SCENARIO(any_error_before_welcome_closes_the_link)
{
    assert_turned_away(scene_hello(scene, (Hello){.version = 2, .name = "Ada"}), "version");
    assert_turned_away(scene_hello(scene, (Hello){.role = "host"}), "forbidden");
    assert_turned_away(scene_hello(scene, (Hello){.role = "host", .key = "the-host-ke"}),
                       "forbidden");
    assert_turned_away(scene_hello(scene, (Hello){.role = "king"}), "bad_message");
    assert_turned_away(scene_hello(scene, (Hello){.name = " \t"}), "bad_name");
    assert_turned_away(scene_hello(scene, (Hello){.name = "Ada", .room = "AAAA"}), "no_room");
    assert_turned_away(scene_hello(scene, (Hello){.name = "Ada", .token = "0123"}), "bad_token");
    Peer *hasty = scene_connect(scene);
    SAY(hasty, PING);
    assert_turned_away(hasty, "bad_message");
    assert_int_equal(host->state.players, 0);
}

SCENARIO(a_bad_request_touches_no_one_else)
{
    Peer **pupils = scene_class(scene, 2);
    SAY(host, START);
    size_t heard = pupils[1]->heard.count;
    assert_reply(ask_bare(pupils[0], "submit"), "bad_message");
    assert_reply(ask_bare(pupils[0], "teleport"), "bad_message");
    assert_reply(ask_bare(pupils[0], "hello"), "bad_message");
    assert_false(pupils[0]->closed);
    assert_int_equal(pupils[1]->heard.count, heard);
    peer_send_bytes(pupils[0], "\xdd\xff\xff\xff\xff", 5);
    assert_string_equal(pupils[0]->error.code, "bad_frame");
    assert_true(pupils[0]->closed);
    assert_reply(peer_solve(pupils[1]), "correct");
}

SCENARIO(requests_are_limited_to_a_burst_and_a_rate)
{
    Peer *ada = scene_join(scene, "Ada");
    for (int i = 0; i < PLAYER_BURST; i++)
        assert_ok(SAY(ada, PING));
    /* The burst was 400 ms on its way, so the next two, sent in good time, catch up with it. */
    assert_ok(SAY(ada, PING));
    assert_ok(SAY(ada, PING));
    assert_reply(SAY(ada, PING), "slow_down");
    scene_wait(scene, 1000);
    for (int i = 0; i < PLAYER_PER_SECOND; i++)
        assert_ok(SAY(ada, PING));
    assert_reply(SAY(ada, PING), "slow_down");
    for (int i = 0; i < 1000; i++)
        assert_ok(SAY(host, PING));
    for (int i = 0; i < 10000 && !ada->closed; i++)
        SAY(ada, PING);
    assert_true(ada->closed);
}

SCENARIO(texts_come_in_the_language_of_the_link)
{
    Peer *ana = scene_hello(scene, (Hello){.name = "Ana", .language = "es-MX"});
    SAY(host, START);
    assert_string_equal(peer_give_up(ana)->verdict.message,
                        words_get(words_language("es"), "game.keep_trying"));
}

SCENARIO(so_do_the_names_of_teams)
{
    Peer *ana = scene_hello(scene, (Hello){.name = "Ana", .language = "es"});
    Peer *ben = scene_hello(scene, (Hello){.name = "Ben"});
    host_set(host, "teams=auto");
    SAY(host, START);
    Peer *late = scene_hello(scene, (Hello){.role = "screen", .language = "zh"});
    Peer *readers[] = {ana, ben, late};
    const char *foxes[] = {"Zorros", "Foxes", words_get(words_language("zh"), "team.1")};
    for (int i = 0; i < 3; i++)
        assert_string_equal(readers[i]->state.teams.items[0].name, foxes[i]);
    assert_string_equal(ana->you.team, strcmp(ben->you.team, "Foxes") == 0 ? "Búhos" : "Zorros");
    assert_string_equal(words_team(words_language("es"), "Red table"), "Red table");
}

static size_t bytes_for_a_round(int players)
{
    Scene *scene = scene_new(NULL);
    Peer **pupils = scene_class(scene, players);
    scene_wait(scene, 5000);
    pupils[0]->bytes = 0;
    host_deal(scene->host, "1 2 3 4");
    for (int i = 0; i < players; i++)
        peer_submit(pupils[i], "1*2*3*4");
    assert_phase(pupils[0], "reveal");
    assert_int_equal(scene->host->history.count, players);
    for (int i = 0; i < players; i++) {
        size_t own = 0;
        for (size_t e = 0; e < pupils[i]->history.count; e++)
            own += pupils[i]->history.items[e].mine && pupils[i]->history.items[e].expr != NULL;
        assert_int_equal(own, 1);
        assert_in_range(pupils[i]->history.count, 100, 101);
    }
    size_t bytes = pupils[0]->bytes;
    scene_free(scene);
    return bytes;
}

TEST(what_a_player_receives_does_not_grow_with_a_crowd)
{
    assert_true(bytes_for_a_round(600) < bytes_for_a_round(150) * 11 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(expressions_stay_secret_until_the_round_closes),
        cmocka_unit_test(history_is_no_chat_channel),
        cmocka_unit_test(practice_never_helps_with_a_live_hand),
        cmocka_unit_test(every_command_is_refused_to_those_without_the_role),
        cmocka_unit_test(any_error_before_welcome_closes_the_link),
        cmocka_unit_test(a_bad_request_touches_no_one_else),
        cmocka_unit_test(requests_are_limited_to_a_burst_and_a_rate),
        cmocka_unit_test(texts_come_in_the_language_of_the_link),
        cmocka_unit_test(so_do_the_names_of_teams),
        cmocka_unit_test(what_a_player_receives_does_not_grow_with_a_crowd),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
