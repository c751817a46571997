/* The teacher's commands, and the messages that they become. */
#include "client/terminal/app/host/commands.h"
#include "client/terminal/app/host/lists.h"
#include "client/terminal/io/outside.h"
#include "common/text/text.h"
#include "protocol/schema.h"
#include "tests/unit/terminal/peer.h"

typedef struct {
    Peer peer;
    Host *host;
    char printed[32768];
} Bench;

static void collect(void *context, Style style, const char *text)
{
    (void)style;
    Bench *bench = context;
    size_t length = strlen(bench->printed);
    text_copy(line_format("%s\n", text).text, bench->printed + length,
              sizeof bench->printed - length);
}

static void answer_ping(Bench *bench)
{
    assert_int_equal(peer_hear(&bench->peer), MESSAGE_PING);
    peer_reply(&bench->peer, (Message){.type = MESSAGE_OK});
    host_settle(bench->host);
}

static void start(Bench *bench, Language language)
{
    *bench = (Bench){0};
    bench->host = host_new(&(Hello){.key = "key"},
                           (Printer){collect, bench, {.utf8 = true}, language}, &outside_world, 1);
    bench->peer.session = &bench->host->session;
    assert_int_equal(host_obey(bench->host, "start", 0), HOST_LATER);
    peer_welcome(&bench->peer);
    peer_state(&bench->peer, (State){.phase = "lobby"});
    const SeatRow rows[] = {{3, "Ana 2", .status = "waiting"},
                            {1, "Ana", .status = "waiting"},
                            {2, "1", .status = "\033[2Jnewer"}};
    peer_say(&bench->peer,
             (Message){.type = MESSAGE_SEATS, .seats = {true, {rows, COUNT_OF(rows)}}});
    answer_ping(bench);
}

static void finish(Bench *bench)
{
    arena_free(&bench->peer.arena);
    host_free(bench->host);
}

/* Runs a command, and answers the request that it makes, if any. */
static Message command(Bench *bench, const char *line)
{
    bench->printed[0] = '\0';
    assert_int_equal(host_obey(bench->host, line, 0), HOST_TAKEN);
    if (peer_hear(&bench->peer) == MESSAGE_UNKNOWN)
        return (Message){.type = MESSAGE_UNKNOWN};
    Message request = bench->peer.last;
    peer_reply(&bench->peer, (Message){.type = MESSAGE_OK});
    answer_ping(bench);
    return request;
}

TEST(players_are_found_by_name_or_number)
{
    Bench bench;
    start(&bench, LANGUAGE_ENGLISH);
    assert_int_equal(command(&bench, "remove ANA").remove.player, 1);
    assert_int_equal(command(&bench, "readmit 3").readmit.player, 3);
    assert_int_equal(command(&bench, "release 1").release.player, 2);
    assert_int_equal(command(&bench, "release #1").release.player, 1);
    Correct correct = command(&bench, "correct Ana 2").correct;
    assert_true(correct.player == 1 && correct.points == 2);
    MoreTime more = command(&bench, "more time Ana 2 30").more_time;
    assert_true(more.player == 3 && more.seconds == 30);
    Rename rename = command(&bench, "rename ana 2 Ana María").rename;
    assert_int_equal(rename.player, 3);
    assert_string_equal(rename.name, "Ana María");
    const SeatRow bo = {4, "Bo Chen", .status = "waiting"};
    peer_say(&bench.peer, (Message){MESSAGE_SEATS, .seats = {.rows = {&bo, 1}}});
    assert_int_equal(command(&bench, "remove bo").remove.player, 4);
    assert_false(bench.host->refused);
    finish(&bench);
}

TEST(bad_commands_send_nothing_and_say_why)
{
    static const char *const cases[][2] = {
        {"dance", "no command"},       {"remove Bo", "No player is called \"Bo\""},
        {"remove", "remove PLAYER"},   {"correct Ana lots", "correct PLAYER POINTS"},
        {"deal 1 2", "3 to 6 cards"},  {"set colour red", "no setting"},
        {"set hints maybe", "on|off"}, {"end it all", "like this"},
        {"room NOPE", "No room"},      {"time 1 2", "time [SECONDS]"},
    };
    Bench bench;
    start(&bench, LANGUAGE_ENGLISH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(command(&bench, cases[i][0]).type, MESSAGE_UNKNOWN);
        assert_holds(bench.printed, cases[i][1]);
    }
    assert_true(bench.host->refused);
    finish(&bench);
}

TEST(enter_starts_or_goes_on)
{
    static const struct {
        const char *phase;
        MessageType type;
    } cases[] = {{"lobby", MESSAGE_START},
                 {"round", MESSAGE_REVEAL},
                 {"paused", MESSAGE_RESUME},
                 {"over", MESSAGE_START},
                 {"reveal", MESSAGE_NEXT}};
    Bench bench;
    start(&bench, LANGUAGE_ENGLISH);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        peer_state(&bench.peer, (State){.phase = cases[i].phase, .round = 5});
        assert_int_equal(command(&bench, "").type, cases[i].type);
    }
    assert_int_equal(command(&bench, "").next.round.value, 5);
    finish(&bench);
}

TEST(a_command_is_never_done_twice)
{
    Bench bench;
    start(&bench, LANGUAGE_ENGLISH);
    host_obey(bench.host, "correct Ana 50", 0);
    assert_int_equal(peer_hear(&bench.peer), MESSAGE_CORRECT);
    session_disconnected(bench.peer.session, bench.peer.now);
    assert_holds(bench.printed, "Check whether it was done");
    peer_welcome(&bench.peer);
    answer_ping(&bench);
    assert_int_equal(peer_hear(&bench.peer), MESSAGE_UNKNOWN);
    finish(&bench);
}

TEST(every_command_has_help_and_lists_are_safe)
{
    for (Language language = 0; language < words_language_count(); language++) {
        Bench bench;
        start(&bench, language);
        command(&bench, "help");
        assert_holds(bench.printed, "deal [CARDS]");
        assert_null(strstr(bench.printed, "term."));
        command(&bench, "players");
        assert_holds(bench.printed, "[2Jnewer");
        assert_null(strchr(bench.printed, '\033'));
        finish(&bench);
    }
}

TEST(no_command_is_hidden_by_the_spelling_of_another)
{
    const Command *command;
    for (size_t i = 0; (command = host_command_at(i)); i++) {
        const char *rest = NULL;
        assert_ptr_equal(host_find_command(command->name, &rest), command);
    }
}

TEST(every_request_of_a_host_has_a_command)
{
    for (MessageType type = MESSAGE_UNKNOWN + 1; type < MESSAGE_TYPE_COUNT; type++) {
        bool covered = schema_of(type)->sender != SENDER_HOST;
        for (size_t i = 0; host_command_at(i); i++)
            covered |= command_sends(host_command_at(i), type);
        if (!covered)
            fail_msg("race24 host has no command for %s: see CONTRIBUTING.md",
                     schema_of(type)->name);
    }
}

TEST(rulings_and_removals_name_their_players)
{
    Bench bench;
    start(&bench, LANGUAGE_ENGLISH);
    MovePlayer move = command(&bench, "seat Ana 2 4").move_player;
    assert_true(move.player == 3 && move.table == 4);
    move = command(&bench, "swap Ana 2 Ana").move_player;
    assert_true(move.player == 3 && move.swap == 1);
    assert_true(command(&bench, "through Ana --undo").put_through.undo);

    assert_int_equal(command(&bench, "discard #2-9, Ana 2").type, MESSAGE_UNKNOWN);
    assert_holds(bench.printed, "Take 1, Ana 2 out");
    IntList players = command(&bench, "yes").discard.players;
    assert_true(players.count == 2 && players.items[0] == 2 && players.items[1] == 3);
    assert_false(bench.host->refused);

    peer_state(&bench.peer, (State){.round = 5});
    command(&bench, "replay");
    assert_int_equal(command(&bench, "no").type, MESSAGE_UNKNOWN);
    command(&bench, "replay");
    peer_state(&bench.peer, (State){.round = 6});
    assert_int_equal(command(&bench, "yes").replay.round, 5);
    finish(&bench);
}

TEST(an_outage_is_told_once_with_the_way_to_replay_it)
{
    Bench bench;
    start(&bench, LANGUAGE_ENGLISH);
    const Message console = {MESSAGE_CONSOLE,
                             .console = {.address = "", .outage = &(Outage){5, 28}}};
    for (int i = 0; i < 2; i++) {
        bench.printed[0] = '\0';
        peer_state(&bench.peer, (State){.phase = "reveal", .round = 5, .waiting = true});
        peer_say(&bench.peer, console);
        assert_int_equal(strstr(bench.printed, "Waiting for the class") != NULL, i == 0);
        assert_int_equal(strstr(bench.printed, "hand: 28. To let") != NULL, i == 0);
    }
    assert_holds(host_summary(bench.host, 0).text, "Waiting for the class");
    peer_state(&bench.peer, (State){.phase = "reveal", .round = 5, .outcome = "replayed"});
    assert_holds(bench.printed, "counts for nobody");
    finish(&bench);
}

/* Lets time pass, and answers no ping. */
static void wait_unanswered(Bench *bench, int64_t ms)
{
    bench->peer.now += ms;
    while (peer_hear(&bench->peer) != MESSAGE_UNKNOWN)
        assert_int_equal(bench->peer.last.type, MESSAGE_PING);
    assert_int_equal(bench->peer.session->status, SESSION_ONLINE);
}

TEST(a_reply_that_is_slow_to_make_and_to_come_is_waited_for_with_progress)
{
    enum { PIECE_BYTES = 1000 };
    static const uint8_t file[20 * PIECE_BYTES];
    Bench bench;
    start(&bench, LANGUAGE_ENGLISH);
    assert_true(bench.peer.last.type == MESSAGE_PING && bench.host->session.hello.pieces);
    host_obey(bench.host, "pause", 0);
    assert_int_equal(peer_hear(&bench.peer), MESSAGE_PAUSE);
    Packet *reply = codec_encode(
        &(Message){.type = MESSAGE_OK,
                   .id = bench.peer.last.id,
                   .ok.records = &(Records){.file = &(CsvFile){"a.csv", {file, sizeof file}}}});
    for (int i = 0; i < 3; i++) {
        wait_unanswered(&bench, SESSION_PATIENCE_MS / 2);
        peer_reply(&bench.peer, (Message){.type = MESSAGE_OK});
    }
    for (size_t at = 0; at < reply->size; at += PIECE_BYTES) {
        assert_true(session_is_busy(bench.peer.session));
        wait_unanswered(&bench, 2000);
        Bytes bytes = {reply->bytes + at,
                       reply->size - at < PIECE_BYTES ? reply->size - at : PIECE_BYTES};
        peer_say(&bench.peer,
                 (Message){.type = MESSAGE_PIECE, .piece = {bytes, (int64_t)reply->size}});
    }
    assert_false(session_is_busy(bench.peer.session));
    assert_holds(bench.printed, "Transferring: 12 of 20 kB");
    packet_release(reply);
    finish(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_are_found_by_name_or_number),
        cmocka_unit_test(bad_commands_send_nothing_and_say_why),
        cmocka_unit_test(no_command_is_hidden_by_the_spelling_of_another),
        cmocka_unit_test(every_request_of_a_host_has_a_command),
        cmocka_unit_test(rulings_and_removals_name_their_players),
        cmocka_unit_test(enter_starts_or_goes_on),
        cmocka_unit_test(a_command_is_never_done_twice),
        cmocka_unit_test(every_command_has_help_and_lists_are_safe),
        cmocka_unit_test(an_outage_is_told_once_with_the_way_to_replay_it),
        cmocka_unit_test(a_reply_that_is_slow_to_make_and_to_come_is_waited_for_with_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
