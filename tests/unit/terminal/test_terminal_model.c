/* The player's model and its session, against a server played by the test. */
#include "client/terminal/app/model/destination.h"
#include "client/terminal/app/view/plain.h"
#include "protocol/limits.h"
#include "tests/unit/terminal/peer.h"

static void type(Model *model, const char *text)
{
    for (; *text; text++)
        model_act(model, *text == '\n' ? INTENT_CHECK : INTENT_TYPE, *text);
}

static Line built(const Model *model)
{
    Line line;
    builder_text(&model->builder, line.text);
    return line;
}

static void judge(Peer *peer, const char *result, const char *value, int64_t points)
{
    peer_reply(peer, (Message){.type = MESSAGE_VERDICT,
                               .verdict = {result, "Because", points, .value = value}});
}

TEST(an_answer_is_resent_unchanged_after_a_drop)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    type(model, "8/(3-8/3) = 24\n");
    assert_int_equal(peer_hear(&peer), MESSAGE_SUBMIT);
    uint64_t id = peer.last.id.value;
    session_disconnected(peer.session, peer.now);
    assert_int_equal(peer_hear(&peer), MESSAGE_UNKNOWN);

    peer_welcome(&peer);
    assert_string_equal(peer.last.hello.token, "token");
    peer_state(&peer, (State){.round = 2, .cards = CARDS(1, 2, 3, 4)});
    assert_int_equal(peer_hear(&peer), MESSAGE_SUBMIT);
    assert_int_equal(peer.last.id.value, id);
    assert_int_equal(peer.last.submit.round, 1);
    assert_string_equal(peer.last.submit.expr, "8/(3-8/3)");
    judge(&peer, "correct", "24", 130);
    assert_string_equal(model->feedback.headline.text, "8/(3-8/3) = 24 ✅ +130");
    assert_false(session_is_busy(peer.session));
    peer_finish(&peer, model);
}

TEST(a_drop_keeps_the_expression_and_buys_no_second_hint)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    type(model, "8/(3-");
    model_act(model, INTENT_HINT, 0);
    model_act(model, INTENT_HINT, 0);
    assert_int_equal(peer_hear(&peer), MESSAGE_HINT);
    assert_string_equal(peer.last.hint.expr, "8/(3-");
    session_disconnected(peer.session, peer.now);
    peer_welcome(&peer);
    peer_state(&peer, (State){.round = 1, .cards = CARDS(3, 3, 8, 8)});
    assert_int_equal(peer_hear(&peer), MESSAGE_UNKNOWN);
    assert_string_equal(built(model).text, "8/(3-");
    assert_holds(model->feedback.message.text, "try that again");
    peer_finish(&peer, model);
}

TEST(requests_keep_within_the_servers_rate)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    for (int i = 0; i < SESSION_MAX_REQUESTS + 1; i++)
        model_submit(model, "1");
    assert_holds(model->feedback.message.text, "Too much");
    int64_t start = peer.now;
    for (int sent = 1; sent <= SESSION_MAX_REQUESTS; sent++) {
        if (peer_hear(&peer) != MESSAGE_SUBMIT) {
            peer.now = session_deadline(peer.session);
            assert_int_equal(peer_hear(&peer), MESSAGE_SUBMIT);
        }
        assert_true(sent <= PLAYER_BURST + (peer.now - start) * PLAYER_PER_SECOND / 1000);
        judge(&peer, "wrong_cards", NULL, 0);
    }
    assert_true(peer.now - start < 11000);
    peer_finish(&peer, model);
}

TEST(a_silent_link_is_pinged_and_then_replaced)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    assert_true(session_deadline(peer.session) <= peer.now + PING_EVERY_MS);
    peer.now = session_deadline(peer.session);
    assert_int_equal(peer_hear(&peer), MESSAGE_PING);
    peer.now += SESSION_PATIENCE_MS;
    assert_int_equal(peer_hear(&peer), MESSAGE_UNKNOWN);
    for (int i = 0; i < 40; i++) {
        assert_int_equal(peer.session->status, SESSION_OFFLINE);
        assert_in_range(session_deadline(peer.session) - peer.now, 1, SESSION_RETRY_MAX_MS);
        peer.now = session_deadline(peer.session);
        assert_int_equal(peer_hear(&peer), MESSAGE_HELLO);
        session_disconnected(peer.session, peer.now);
    }
    peer_finish(&peer, model);
}

TEST(each_refusal_ends_or_retries)
{
    static const struct {
        const char *code;
        SessionStatus status;
    } cases[] = {{"bad_token", SESSION_ENDED},
                 {"replaced", SESSION_ENDED},
                 {"removed", SESSION_OFFLINE},
                 {"shutdown", SESSION_OFFLINE},
                 {"newer_code", SESSION_ONLINE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Peer peer;
        Model *model = peer_start(&peer, "en");
        peer_say(&peer, (Message){.type = MESSAGE_ERROR, .error = {cases[i].code, "Why"}});
        assert_int_equal(peer.session->status, cases[i].status);
        peer_finish(&peer, model);
    }
}

TEST(what_is_unknown_is_tolerated)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    static const uint8_t newer[] = "\x81\xa4type\xa3new";
    session_receive(peer.session, (Bytes){newer, sizeof newer - 1}, peer.now);
    session_receive(peer.session, (Bytes){newer, 3}, peer.now);
    type(model, "3+3\n");
    assert_int_equal(peer_hear(&peer), MESSAGE_SUBMIT);
    judge(&peer, "newer_result", NULL, 0);
    assert_string_equal(model->feedback.message.text, "Because");
    peer_state(&peer,
               (State){.phase = "intermission", .round = 1, .cards = CARDS(1, 2, 3, 4, 5, 6, 7)});
    assert_false(model_is_playing(model));
    assert_int_equal(peer.session->status, SESSION_ONLINE);
    peer_finish(&peer, model);
}

TEST(history_is_merged_by_seq_and_bounded)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    const Entry entries[] = {{9, 1, .result = "correct"},
                             {4, 1, .result = "wrong_value"},
                             {9, 1, .result = "correct", .expr = "3*8"}};
    peer_say(&peer, (Message){.type = MESSAGE_HISTORY, .history = {{entries, COUNT_OF(entries)}}});
    const Attempts *attempts = &model->room.attempts;
    assert_int_equal(attempts->count, 2);
    assert_int_equal(attempts->items[0].seq, 4);
    assert_string_equal(attempts->items[1].expr, "3*8");
    for (int64_t seq = 10; seq < 10 + ATTEMPTS_MAX; seq++)
        attempts_merge(&model->room.attempts, &(Entry){seq, 1, .result = "invalid"});
    assert_int_equal(attempts->count, ATTEMPTS_MAX);
    assert_int_equal(attempts->items[0].seq, 10);
    peer_finish(&peer, model);
}

TEST(after_a_check_a_sign_goes_on_and_a_card_starts_afresh)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    type(model, "3+3\n\n");
    assert_int_equal(peer_hear(&peer), MESSAGE_SUBMIT);
    judge(&peer, "wrong_cards", NULL, 0);
    assert_string_equal(model->feedback.headline.text, "Invalid Expression ❌");
    type(model, "\n");
    assert_int_equal(peer_hear(&peer), MESSAGE_UNKNOWN);
    type(model, "+8+3");
    assert_string_equal(built(model).text, "3+3+8+");
    assert_string_equal(model->feedback.message.text, "You have already used the 3");
    type(model, "8\n(3");
    assert_string_equal(built(model).text, "(3");
    peer_finish(&peer, model);
}

TEST(a_new_deal_resets_and_a_pause_does_not)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    type(model, "3+");
    peer_state(&peer, (State){.phase = "paused",
                              .round = 1,
                              .cards = CARDS(3, 3, 8, 8),
                              .remaining_ms = SOME_INT(5000)});
    type(model, "8");
    assert_string_equal(built(model).text, "3+");
    assert_int_equal(model_time_left(model, peer.now + 60000), 5000);
    model_say(model, TONE_BAD, "Wrong", "");
    peer_state(&peer,
               (State){.round = 2, .cards = CARDS(3, 3, 8, 8), .remaining_ms = SOME_INT(5000)});
    assert_string_equal(built(model).text, "");
    assert_int_equal(model->feedback.tone, TONE_NONE);
    peer_say(&peer,
             (Message){.type = MESSAGE_YOU, .you = {.round = 2, .remaining_ms = SOME_INT(9000)}});
    assert_int_equal(model_time_left(model, peer.now + 6000), 3000);
    peer_finish(&peer, model);
}

TEST(the_buzzer_takes_a_claim_a_step_and_the_answer)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    State round = {.round = 2, .cards = CARDS(1, 2, 3, 4), .buzzer = true};
    peer_state(&peer, round);
    type(model, "(1+2+3)*4\n6*");
    assert_int_equal(peer_hear(&peer), MESSAGE_CLAIM);
    peer_reply(&peer, (Message){.type = MESSAGE_OK});
    round.claim = &(Claim){7, "Ana", false, 3000};
    peer_state(&peer, round);
    type(model, "4\n\n");
    assert_int_equal(peer_hear(&peer), MESSAGE_LAST_STEP);
    assert_string_equal(peer.last.last_step.expr, "6*4");
    assert_int_equal(peer_hear(&peer), MESSAGE_SUBMIT);
    assert_string_equal(peer.last.submit.expr, "(1+2+3)*4");
    peer_finish(&peer, model);
}

TEST(a_refused_claim_gives_the_keys_back)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    peer_state(&peer, (State){.round = 2, .cards = CARDS(1, 2, 3, 4), .buzzer = true});
    type(model, "\n");
    assert_true(model->naming);
    assert_int_equal(peer_hear(&peer), MESSAGE_CLAIM);
    peer_reply(&peer, (Message){.type = MESSAGE_ERROR, .error = {"claim_refused", "Ben has it"}});
    assert_false(model->naming);
    peer_finish(&peer, model);
}

TEST(no_answer_makes_a_frame_that_would_close_the_link)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    char text[MODEL_ANSWER_MAX_BYTES + 1] = "";
    memset(text, 0xff, MODEL_ANSWER_MAX_BYTES); /* each becomes three bytes */
    model_submit(model, text);
    assert_int_equal(peer_hear(&peer), MESSAGE_UNKNOWN);
    assert_holds(model->feedback.message.text, "too long");
    memset(text, '1', MODEL_ANSWER_MAX_BYTES);
    model_submit(model, text);
    assert_in_range(peer.session->requests[0].packet->size, MODEL_ANSWER_MAX_BYTES,
                    FRAME_MAX_BYTES);
    peer_finish(&peer, model);
}

static void keep_line(void *context, Style style, const char *text)
{
    (void)style;
    line_add(context, "\n", text);
}

TEST(the_line_mode_holds_early_lines_and_warns_once_of_the_time)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    Line said = {""};
    Plain plain;
    plain_start(&plain, model, (Printer){keep_line, &said, .look.utf8 = true}, true);
    peer_state(&peer, (State){.phase = "lobby"});
    assert_int_equal(plain_line(&plain, "3*8", peer.now), PLAIN_LATER);
    peer_state(&peer, (State){.round = 2,
                              .cards = CARDS(1, 2, 3),
                              .remaining_ms = SOME_INT(60000),
                              .total_ms = 60000});
    assert_int_equal(plain_line(&plain, "3*8", peer.now), PLAIN_TAKEN);
    assert_int_equal(plain_line(&plain, "quit", peer.now), PLAIN_LATER);
    said = line_of("");
    int64_t due = plain_tick(&plain, peer.now);
    plain_tick(&plain, due);
    plain_tick(&plain, due + 1000);
    assert_string_equal(said.text, "Time left: 10 s");
    peer_finish(&peer, model);
}

TEST(addresses_are_read_as_people_give_them)
{
    static const char *const cases[][3] = {
        {"lab-3", "lab-3:2424", ""},
        {"10.0.0.5:80", "10.0.0.5:80", ""},
        {"::1", "[::1]:2424", ""},
        {"[fe80::1%eth0]:99", "[fe80::1%eth0]:99", ""},
        {"http://10.0.0.5:2424/?room=AB12&x", "10.0.0.5:2424", "AB12"},
        {""},
        {":80"},
        {"a:"},
        {"a:0"},
        {"a:65536"},
        {"a:b"},
        {"[::1"},
        {"[::1]80"},
        {"[]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Destination address;
        assert_int_equal(destination_parse(cases[i][0], &address), cases[i][1] != NULL);
        if (cases[i][1]) {
            assert_string_equal(destination_format(&address).text, cases[i][1]);
            assert_string_equal(address.room, cases[i][2]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_is_resent_unchanged_after_a_drop),
        cmocka_unit_test(a_drop_keeps_the_expression_and_buys_no_second_hint),
        cmocka_unit_test(requests_keep_within_the_servers_rate),
        cmocka_unit_test(a_silent_link_is_pinged_and_then_replaced),
        cmocka_unit_test(each_refusal_ends_or_retries),
        cmocka_unit_test(what_is_unknown_is_tolerated),
        cmocka_unit_test(history_is_merged_by_seq_and_bounded),
        cmocka_unit_test(after_a_check_a_sign_goes_on_and_a_card_starts_afresh),
        cmocka_unit_test(a_new_deal_resets_and_a_pause_does_not),
        cmocka_unit_test(the_buzzer_takes_a_claim_a_step_and_the_answer),
        cmocka_unit_test(a_refused_claim_gives_the_keys_back),
        cmocka_unit_test(no_answer_makes_a_frame_that_would_close_the_link),
        cmocka_unit_test(the_line_mode_holds_early_lines_and_warns_once_of_the_time),
        cmocka_unit_test(addresses_are_read_as_people_give_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
