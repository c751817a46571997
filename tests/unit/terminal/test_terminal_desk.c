/* The teacher's keys, when they come twice, late, or while the server is at work. */
#include "client/terminal/app/desk/desk.h"
#include "client/terminal/io/outside.h"
#include "tests/unit/terminal/peer.h"

typedef struct {
    Peer peer;
    Desk desk;
} Bench;

/* Answers the pings, and gives the next request that is not one. */
static MessageType next_request(Bench *bench)
{
    MessageType type;
    desk_obey(&bench->desk, bench->peer.now);
    while ((type = peer_hear(&bench->peer)) == MESSAGE_PING) {
        peer_reply(&bench->peer, (Message){.type = MESSAGE_OK});
        host_settle(bench->desk.host);
        desk_obey(&bench->desk, bench->peer.now);
    }
    return type;
}

static void show(Bench *bench, State state)
{
    peer_state(&bench->peer, state);
    assert_int_equal(next_request(bench), MESSAGE_UNKNOWN);
}

static MessageType type_after(Bench *bench, int64_t ms, const char *keys)
{
    bench->peer.now += ms;
    for (; *keys; keys++)
        desk_key(&bench->desk, NULL, (Key){*keys == '\n' ? KEY_ENTER : KEY_TEXT, .code = *keys},
                 bench->peer.now);
    return next_request(bench);
}

static void start(Bench *bench, const char *mode)
{
    desk_open(&bench->desk, &(Hello){.key = "key"}, (Look){.utf8 = true}, LANGUAGE_ENGLISH,
              &outside_world, 1);
    bench->peer = (Peer){.session = &bench->desk.host->session};
    peer_welcome(&bench->peer);
    show(bench, (State){.round = 1, .mode = mode});
}

static void finish(Bench *bench)
{
    arena_free(&bench->peer.arena);
    desk_close(&bench->desk);
}

TEST(an_enter_that_meets_a_new_hand_does_not_close_it)
{
    Bench bench;
    start(&bench, "everyone");
    show(&bench, (State){.round = 2, .mode = "everyone"});
    assert_int_equal(type_after(&bench, 150, "\n"), MESSAGE_UNKNOWN);
    assert_int_equal(type_after(&bench, 700, "\n"), MESSAGE_REVEAL);
    finish(&bench);
}

TEST(the_skip_key_does_not_end_a_sprint)
{
    Bench bench;
    start(&bench, "sprint");
    assert_int_equal(type_after(&bench, 1000, ">"), MESSAGE_UNKNOWN);
    show(&bench, (State){.round = 2, .mode = "everyone"});
    assert_int_equal(type_after(&bench, 1000, ">"), MESSAGE_NEXT);
    finish(&bench);
}

TEST(a_pause_does_not_wait_for_a_deck)
{
    Bench bench;
    start(&bench, "everyone");
    assert_int_equal(type_after(&bench, 1000, "deck 200\n"), MESSAGE_DECK);
    Message refusal = {MESSAGE_ERROR, bench.peer.last.id, .error = {"limit", "No deck"}};
    assert_int_equal(type_after(&bench, 1000, " "), MESSAGE_PAUSE);
    assert_int_equal(type_after(&bench, 100, " "), MESSAGE_UNKNOWN);
    peer_reply(&bench.peer, (Message){.type = MESSAGE_OK});
    assert_true(host_is_fetching(bench.desk.host));

    peer_say(&bench.peer, refusal);
    assert_int_equal(type_after(&bench, 1000, ""), MESSAGE_UNKNOWN);
    assert_int_equal(bench.desk.answer.lines.count, 1);
    bench.peer.now += 8000;
    desk_obey(&bench.desk, bench.peer.now);
    assert_int_equal(bench.desk.answer.lines.count, 0); /* the news shows again */
    finish(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enter_that_meets_a_new_hand_does_not_close_it),
        cmocka_unit_test(the_skip_key_does_not_end_a_sprint),
        cmocka_unit_test(a_pause_does_not_wait_for_a_deck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
