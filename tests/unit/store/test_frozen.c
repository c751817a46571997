/* A promise to schools: results from an earlier version open whole in every later one. The values
 * here are those that the players were told when the sample was made. */
#include <stdio.h>
#include <string.h>

#include "server/game/game.h"
#include "server/store/migrate.h"
#include "tests/unit/store/fixture.h"

static int open_sample(void **state)
{
    Fixture *fixture = fixture_new();
    Fixture cases = {.folder = CASES_DIR "/databases"};
    fixture_sql(fixture, (const char *)fixture_read(&cases, "version-1.sql").items);
    arena_free(&cases.arena);
    fixture_open(fixture);
    *state = fixture;
    return 0;
}

static int close_sample(void **state)
{
    fixture_free(*state);
    return 0;
}

static const Records *ask(Fixture *fixture, Message request)
{
    Message reply = fixture_ask(fixture, request);
    assert_int_equal(reply.type, MESSAGE_OK);
    return reply.ok.records;
}

static const MatchReport *report_on(Fixture *fixture, int64_t match)
{
    return ask(fixture, (Message){MESSAGE_MATCH_REPORT, .match_report = {match}})->match;
}

static void every_score_and_attempt_is_there(void **state)
{
    static const struct {
        const char *mode;
        size_t attempts, hands, players;
        int64_t scores[6];
    } matches[] = {
        {"everyone", 15, 4, 6, {140, 129, 100, -7, -20, -20}},
        {"race", 2, 1, 6, {100, 0, 0, 0, 0, -20}},
        {"tables", 23, 9, 6, {7, 5, 1, 1, 0, 0}},
        {"everyone", 1, 1, 1, {130}},
        {"everyone", 2, 1, 6, {130, 0, 0, 0, 0, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(matches); i++) {
        const MatchReport *report = report_on(*state, (int64_t)i + 1);
        assert_string_equal(report->about->mode, matches[i].mode);
        assert_int_equal(report->hands.count, matches[i].hands);
        assert_int_equal(report->standings.count, matches[i].players);
        for (size_t place = 0; place < matches[i].players; place++)
            assert_int_equal(report->standings.items[place].score, matches[i].scores[place]);
        Message log = {MESSAGE_ATTEMPT_LOG, .attempt_log = {.match = (int64_t)i + 1}};
        assert_int_equal(ask(*state, log)->attempts.count, matches[i].attempts);
    }
}

static void the_details_are_there(void **state)
{
    const MatchReport *lesson = report_on(*state, 1), *knockout = report_on(*state, 3);
    assert_string_equal(lesson->slips.items[0].message, "2 pupils needed brackets");
    assert_true(lesson->hands.items[0].practice);
    assert_int_equal(lesson->hands.items[2].called, 1);
    assert_string_equal(lesson->teams.items[0].name, "Red");
    assert_string_equal(knockout->about->champion, "Zoë Müller");
    assert_int_equal(knockout->bracket.count, 3);
    const Records *listed = ask(*state, (Message){.type = MESSAGE_LIST_PUPILS});
    assert_string_equal(listed->pupils.items[3].name, "李波");
    assert_int_equal(listed->pupils.items[3].matches, 4);
    assert_true(listed->pupils.items[5].unlisted);
    assert_string_equal(store_host_key(((Fixture *)*state)->store),
                        "00000000000000000000000000000000");
}

static void read_stage(void *stage, const Fact *fact)
{
    if (fact->kind != FACT_ROUND)
        return;
    *(int64_t *)stage = fact->round.stage;
    assert_string_equal(fact->round.knockout, "final");
}

/* The released columns keep their names, though the game calls them `stage` and `knockout`. */
TEST(seating_holds_the_stage_and_stage_holds_the_part_of_a_knockout)
{
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    ADD(fixture, ROOM, .room = {.id = 1, .match = 1});
    add_match(fixture, "tables", 0, 0);
    add_round(fixture, (RoundFact){.stage = 3, .knockout = "final"}, (HandFact){0});
    fixture_commit(fixture);
    assert_string_equal(fixture_sql(fixture, "SELECT seating || stage FROM rounds"), "3final");

    int64_t stage = 0;
    Phrase why;
    assert_true(store_load(fixture->store, read_stage, &stage, &why));
    assert_int_equal(stage, 3);
    fixture_free(fixture);
}

static void restore(void *game, const Fact *fact)
{
    game_restore(game, fact);
}

/* Gives the game a message on link 1, and notes the latest of each type that comes back. */
static void send_to(Game *game, Fixture *fixture, Message message, Message heard[])
{
    Packet *packet = codec_encode(&message);
    game_step(game, &(Event){EVENT_FRAME, .link = 1, .frame = {packet->bytes, packet->size}});
    packet_release(packet);
    for (Effects effects; (effects = game_flush(game)).count > 0;) {
        for (const Effect *effect = effects.items; effect < effects.items + effects.count;
             effect++) {
            if (effect->kind == EFFECT_SAVE) {
                assert_null(store_commit(fixture->store, effect->batch));
                game_step(game, &(Event){.kind = EVENT_SAVED});
            } else if (effect->kind == EFFECT_SEND) {
                codec_decode(effect->packet->bytes, effect->packet->size, &fixture->arena,
                             &message);
                heard[message.type] = message;
            }
        }
    }
}

static void the_running_match_goes_on(void **state)
{
    Fixture *fixture = *state;
    Game *game = game_new(&(GameOptions){.host_key = "key"});
    Message *heard = arena_new(&fixture->arena, MESSAGE_TYPE_COUNT, sizeof *heard);
    Phrase why;
    assert_true(store_load(fixture->store, restore, game, &why));
    assert_true(game_open(game, 0, 0, &why));
    game_step(game, &(Event){EVENT_OPENED, .link = 1});

    Hello hello = {.version = 1, .token = "00000000000000000000000000000007"};
    send_to(game, fixture, (Message){MESSAGE_HELLO, .hello = hello}, heard);
    assert_string_equal(heard[MESSAGE_WELCOME].welcome.room, "CJMX");
    assert_string_equal(heard[MESSAGE_STATE].state.phase, "paused");
    assert_int_equal(heard[MESSAGE_STATE].state.round, 10);
    assert_int_equal(heard[MESSAGE_YOU].you.score, 130);

    send_to(game, fixture, (Message){MESSAGE_SUBMIT, {true, 4242}, .submit = {10, "8/(3-8/3)"}},
            heard);
    assert_int_equal(heard[MESSAGE_VERDICT].verdict.points, 130);
    game_free(game);
}

#define SOLVED(seq, round, seat) \
    "(1, " #seq ", 1, " #round ", 1, " #seat ", 'submit', 0, 0, 'correct', 0, 100, 5, 0)"

/* Three seats and four hands. Seat 2 never answers, seat 3 leaves after the first hand and seat 1
 * solves only the first two. The last was closed at once. Seat 3 has more time, and 2 is removed.
 */
static Fixture *open_unclear_lesson(const char *mode)
{
    Fixture *fixture = fixture_new();
    char sql[2048];
    fixture_sql(fixture, (const char *)store_migrations[0].bytes);
    snprintf(
        sql, sizeof sql,
        "PRAGMA application_id = 0x52616365; PRAGMA user_version = 1;"
        "INSERT INTO rooms VALUES (1, 'ABCD', NULL, '', NULL, NULL, 4, 2, 0, 0);"
        "INSERT INTO pupils VALUES (1, NULL, 'Cy', NULL, NULL, 1, 1000);"
        "INSERT INTO seats VALUES (1, 1, NULL, 'Ana', 'a', 'active', 0, 0),"
        " (2, 1, NULL, 'Bo', 'b', 'removed', 0, 0), (3, 1, 1, 'Cy', 'c', 'active', 30, 0);"
        "INSERT INTO matches VALUES (1, 1, NULL, '%s', 1, 2, NULL);"
        "INSERT INTO entrants (match_id, seat_id, first_round) SELECT 1, id, 1 FROM seats;"
        "INSERT INTO rounds SELECT 1, column1, 1, column1, 0, 'mode=%s\n', 24, 0, NULL, 0, 0, NULL,"
        " 9, column2 FROM (VALUES (1, 'time'), (2, 'time'), (3, 'time'), (4, 'host'));"
        "INSERT INTO hands SELECT 1, round_number, 1, '1 2 3 4', 1, 1, 0, 2 + (turn = 1) FROM "
        "rounds;"
        "INSERT INTO attempts (match_id, seq, room_id, round_number, table_number, seat_id, kind,"
        " request_id, digest, result, bonus, points, elapsed_ms, made_at)"
        " VALUES " SOLVED(1, 1, 1) ", " SOLVED(2, 2, 1),
        mode, mode);
    fixture_sql(fixture, sql);
    fixture_open(fixture);
    return fixture;
}

/* The class's figure, and then each player's. */
static const char *rates(Fixture *fixture)
{
    const MatchReport *report = report_on(fixture, 1);
    char *text = arena_new(&fixture->arena, 64, 1);
    for (size_t i = 0; i <= report->standings.count; i++) {
        const Tally *tally = i == 0 ? report->tally : report->standings.items[i - 1].tally;
        snprintf(text + strlen(text), 64 - strlen(text), "%d/%d ", (int)tally->solved,
                 (int)tally->faced);
    }
    return text;
}

TEST(figures_that_cannot_be_known_stay_as_released_whoever_is_deleted)
{
    static const char *const cases[][3] = {
        {"everyone", "2/7 2/2 0/1 0/1 ", "0/5 0/1 0/1 "},
        {"race", "2/3 2/2 0/0 0/0 ", "0/1 0/0 0/0 "},
        {"tables", "2/3 2/2 0/0 0/0 ", "0/1 0/0 0/0 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Fixture *fixture = open_unclear_lesson(cases[i][0]);
        assert_string_equal(rates(fixture), cases[i][1]);
        assert_true(report_on(fixture, 1)->standings.items[2].removed);
        assert_string_equal(fixture_sql(fixture, "SELECT more_seconds FROM pupils"), "30");
        ADD(fixture, ERASE, .erase = {.player = 1});
        fixture_commit(fixture);
        assert_string_equal(rates(fixture), cases[i][2]);
        assert_string_equal(fixture_sql(fixture, "PRAGMA foreign_key_check"), "");
        fixture_free(fixture);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_score_and_attempt_is_there),
        cmocka_unit_test(the_details_are_there),
        cmocka_unit_test(seating_holds_the_stage_and_stage_holds_the_part_of_a_knockout),
        cmocka_unit_test(the_running_match_goes_on),
        cmocka_unit_test(figures_that_cannot_be_known_stay_as_released_whoever_is_deleted),
    };
    return cmocka_run_group_tests(tests, open_sample, close_sample);
}
