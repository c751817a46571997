#include <string.h>

#include "tests/unit/store/fixture.h"

enum { ANA = 1, BO, CY };

static const HandFact easy = {.cards = "1 2 3 4", .solvable = true, .dots = 1, .difficulty = 50};
static const HandFact hard = {.cards = "3 3 8 8", .solvable = true, .dots = 3, .difficulty = 990};
static const RoundFact timed_out = {.outcome = "time"};

/* A hand that all three have, and miss unless they solve it. */
static void deal(Fixture *fixture, RoundFact round, HandFact hand)
{
    add_round(fixture, round, hand);
    for (int64_t player = ANA; player <= CY; player++)
        add_ending(fixture, player, round.outcome != NULL ? "missed" : NULL);
}

static void solve(Fixture *fixture, int64_t player, const char *expr, int64_t ms)
{
    add_ending(fixture, player, "solved");
    add_attempt(fixture, (AttemptFact){.player = player,
                                       .result = "correct",
                                       .expr = expr,
                                       .method = strlen(expr),
                                       .points = 100,
                                       .elapsed_ms = ms});
}

static void slip(Fixture *fixture, int64_t player, const char *kind)
{
    add_attempt(fixture, (AttemptFact){.player = player,
                                       .result = "wrong_value",
                                       .expr = "1+2+3*4",
                                       .value = "15",
                                       .slip = kind});
}

static void other(Fixture *fixture, int64_t player, const char *result, int64_t points)
{
    add_attempt(fixture, (AttemptFact){.player = player, .result = result, .points = points});
}

static Fixture *class_of_three(const char *mode)
{
    Fixture *fixture = fixture_new();
    fixture_open(fixture);
    ADD(fixture, ROSTER, .roster = {1, "5B"});
    ADD(fixture, PUPIL, .pupil = {1, 1, "Ana", "007", "Red", true, 0, 0});
    add_seat(fixture, ANA, "Ana", 1);
    add_seat(fixture, BO, "=1+1", 0);
    add_seat(fixture, CY, "Cy", 0);
    add_match(fixture, mode, 1, 3);
    return fixture;
}

static const Records *ask(Fixture *fixture, Message request)
{
    fixture_commit(fixture);
    Message reply = fixture_ask(fixture, request);
    assert_int_equal(reply.type, MESSAGE_OK);
    return reply.ok.records;
}

static const MatchReport *match_report(Fixture *fixture)
{
    return ask(fixture, (Message){MESSAGE_MATCH_REPORT, .match_report = {fixture->match}})->match;
}

#define assert_tally(tally, faced_, solved_, tries_) \
    do {                                             \
        assert_int_equal((tally)->faced, faced_);    \
        assert_int_equal((tally)->solved, solved_);  \
        assert_int_equal((tally)->tries, tries_);    \
    } while (0)

static void play_two_hands(Fixture *fixture)
{
    deal(fixture, timed_out, easy);
    slip(fixture, BO, "brackets");
    slip(fixture, BO, "brackets");
    slip(fixture, CY, "brackets");
    solve(fixture, BO, "(1+2+3)*4", 2000);
    solve(fixture, ANA, "1*2*3*4", 3000);
    solve(fixture, CY, "4*3*2*1", 9000);
    deal(fixture, timed_out, hard);
    slip(fixture, CY, "near_miss");
    solve(fixture, ANA, "8/(3-8/3)", 40000);
}

TEST(reports_rates_times_methods_and_slips)
{
    Fixture *fixture = class_of_three("everyone");
    play_two_hands(fixture);
    const MatchReport *report = match_report(fixture);
    assert_tally(report->tally, 6, 4, 8);
    assert_int_equal(report->tally->median_ms.value, 6000);
    assert_tally(report->by_dots.items[1].tally, 3, 1, 2);
    const HandRow *hand = &report->hands.items[0];
    assert_string_equal(hand->first, "=1+1");
    assert_int_equal(hand->times_ms.items[2], 9000);
    assert_string_equal(hand->methods.items[0].expr, "1*2*3*4");
    assert_int_equal(hand->methods.items[0].found, 2);
    assert_string_equal(report->slips.items[0].message, "2 pupils needed brackets");
    assert_int_equal(report->slips.items[0].times, 3);
    assert_non_null(strstr(report->advice.items[0], "order of operations"));
    assert_non_null(
        strstr(report->advice.items[1], "1 of 3 solved it. One way is 8 ÷ (3 − 8 ÷ 3)"));
    const ResultRow *rows = report->standings.items;
    assert_int_equal(rows[0].score, 200);
    assert_int_equal(rows[1].rank, 2);
    assert_int_equal(rows[2].rank, 2);
    fixture_free(fixture);
}

TEST(only_first_answers_to_real_hands_move_the_rates)
{
    Fixture *fixture = class_of_three("everyone");
    deal(fixture, (RoundFact){.practice = true, .outcome = "time"}, easy);
    slip(fixture, CY, "swapped");
    add_attempt(fixture, (AttemptFact){.player = ANA, .result = "correct", .expr = "1*2*3*4"});
    play_two_hands(fixture);
    other(fixture, BO, "invalid", 0);
    other(fixture, BO, "hint", -10);
    other(fixture, BO, "keep_trying", 0);
    other(fixture, BO, "too_late", 0);
    other(fixture, CY, "correction", -500);
    other(fixture, ANA, "already_solved", 0);
    slip(fixture, ANA, "swapped");
    add_attempt(
        fixture,
        (AttemptFact){
            .player = ANA, .result = "correct", .bonus = true, .points = 10, .elapsed_ms = 50000});
    deal(fixture, (RoundFact){.outcome = "called"}, (HandFact){.cards = "1 1 1 1"});
    slip(fixture, CY, "swapped");
    other(fixture, BO, "unsolvable", 100);
    deal(fixture, (RoundFact){0}, easy);

    const MatchReport *report = match_report(fixture);
    assert_tally(report->tally, 6, 4, 8);
    assert_int_equal(report->tally->median_ms.value, 6000);
    assert_int_equal(report->tally->hints, 1);
    assert_int_equal(report->tally->bonuses, 1);
    assert_int_equal(report->slips.count, 2);
    assert_int_equal(report->hands.items[3].called, 1);
    assert_int_equal(report->standings.items[1].score, 190);
    assert_int_equal(report->standings.items[2].score, -400);
    assert_int_equal(report->standings.items[2].corrected, -500);
    fixture_free(fixture);
}

TEST(a_long_silence_counts_and_the_harder_hand_is_taught)
{
    Fixture *fixture = class_of_three("everyone");
    deal(fixture, timed_out, easy);
    deal(fixture, (RoundFact){.outcome = "host", .elapsed_ms = 120000}, hard);
    const MatchReport *report = match_report(fixture);
    assert_tally(report->tally, 6, 0, 0);
    assert_non_null(strstr(report->advice.items[0], "3 3 8 8"));
    fixture_free(fixture);
}

TEST(nobody_is_marked_down_for_hands_that_they_missed)
{
    Fixture *fixture = class_of_three("everyone");
    ADD(fixture, ENTRANT, .entrant = {1, CY, .first_round = 2});
    add_round(fixture, timed_out, easy);
    solve(fixture, ANA, "1*2*3*4", 1);
    solve(fixture, BO, "1*2*3*4", 1);
    add_round(fixture, timed_out, easy); /* Bo has left, and Cy has come */
    solve(fixture, ANA, "1*2*3*4", 1);
    add_ending(fixture, CY, "missed");
    slip(fixture, CY, "brackets");
    const ResultRow *rows = match_report(fixture)->standings.items;
    assert_tally(rows[0].tally, 2, 2, 2);
    assert_tally(rows[1].tally, 1, 1, 1);
    assert_tally(rows[2].tally, 1, 0, 1);
    fixture_free(fixture);
}

TEST(a_card_that_another_took_is_no_failure)
{
    Fixture *fixture = class_of_three("race");
    RoundFact race = {.outcome = "solved", .settings = "mode=race\n"};
    add_round(fixture, race, easy);
    solve(fixture, ANA, "1*2*3*4", 1);
    add_ending(fixture, BO, "taken");
    deal(fixture, race, hard);
    const MatchReport *report = match_report(fixture);
    assert_tally(report->tally, 2, 1, 1);
    assert_tally(report->standings.items[0].tally, 2, 1, 1);
    assert_tally(report->standings.items[1].tally, 1, 0, 0);
    fixture_free(fixture);
}

TEST(follows_a_pupil_from_seat_to_seat)
{
    Fixture *fixture = class_of_three("everyone");
    play_two_hands(fixture);
    add_match(fixture, "everyone", 1, 0);
    add_seat(fixture, 4, "Ana", 1);
    ADD(fixture, ENTRANT, .entrant = {2, 4, .first_round = 3});
    for (int i = 0; i < 4; i++) {
        deal(fixture, timed_out, easy);
        add_ending(fixture, 4, "missed");
        slip(fixture, 4, "swapped");
        if (i != 0)
            solve(fixture, 4, "1*2*3*4", 1000 * i);
    }
    const PupilReport *report =
        ask(fixture, (Message){MESSAGE_PUPIL_REPORT, .pupil_report = {.player = ANA}})->pupil;
    assert_int_equal(report->about->matches, 2);
    assert_tally(report->tally, 6, 5, 9);
    assert_tally(report->by_dots.items[0].tally, 5, 4, 8);
    assert_tally(report->matches.items[1].tally, 4, 3, 7);
    assert_true(report->operators.items[0].avoided);
    assert_int_equal(report->operators.items[0].others_percent.value, 50);
    assert_false(report->operators.items[2].avoided);
    const int64_t bests[] = {1000, 3, 300, 3};
    for (size_t i = 0; i < COUNT_OF(bests); i++)
        assert_int_equal(report->bests.items[i].value, bests[i]);
    assert_string_equal(report->bests.items[1].expr, "8/(3-8/3)");
    assert_non_null(strstr(report->advice.items[0], "the wrong way round, 4 times"));
    assert_non_null(strstr(report->advice.items[1], "Practise addition"));

    const Records *listed = ask(fixture, (Message){.type = MESSAGE_LIST_PUPILS});
    assert_int_equal(listed->pupils.count, 3);
    assert_string_equal(listed->pupils.items[0].title, "5B");
    assert_int_equal(listed->pupils.items[1].player, CY);
    fixture_free(fixture);
}

TEST(a_late_call_is_recalled_by_the_round_that_it_was_about)
{
    Fixture *fixture = class_of_three("everyone");
    play_two_hands(fixture);
    add_attempt(fixture, (AttemptFact){.player = BO,
                                       .earlier = 1,
                                       .kind = "give_up",
                                       .request = 5,
                                       .digest = 1,
                                       .result = "too_late"});
    fixture_commit(fixture);
    for (int64_t round = 1; round <= 2; round++) {
        Query query = {{MESSAGE_GIVE_UP, .id = {true, 5}},
                       .room = 1,
                       .player = BO,
                       .round = round,
                       .digest = 1};
        store_answer(fixture->store, &query);
        assert_int_equal(query.recalled != NULL, round == 1);
        arena_free(&query.arena);
    }
    fixture_free(fixture);
}

TEST(long_lists_come_in_pages)
{
    Fixture *fixture = class_of_three("everyone");
    deal(fixture, timed_out, easy);
    for (int i = 0; i < 2001; i++)
        other(fixture, i == 5 ? BO : ANA, "invalid", 0);
    for (int i = 0; i < 500; i++)
        add_match(fixture, "race", 0, 0);
    const Records *page = ask(fixture, (Message){MESSAGE_ATTEMPT_LOG, .attempt_log = {.match = 1}});
    assert_true(page->more && page->attempts.count == 2000);
    page = ask(fixture, (Message){MESSAGE_ATTEMPT_LOG, .attempt_log = {.match = 1, .after = 2000}});
    assert_true(!page->more && page->attempts.count == 1);
    page = ask(fixture, (Message){MESSAGE_ATTEMPT_LOG, .attempt_log = {.match = 1, .player = BO}});
    assert_true(page->attempts.count == 1 && page->attempts.items[0].seq == 6);
    page = ask(fixture, (Message){.type = MESSAGE_LIST_MATCHES});
    assert_true(page->more && page->matches.items[499].match == 2);
    page = ask(fixture, (Message){MESSAGE_LIST_MATCHES, .list_matches = {.before = 2}});
    assert_true(!page->more && page->matches.items[0].players == 3);
    fixture_free(fixture);
}

static const char *exported(Fixture *fixture, Export request)
{
    Bytes bytes = ask(fixture, (Message){MESSAGE_EXPORT, .export = request})->file->bytes;
    return memcpy(arena_new(&fixture->arena, bytes.count + 1, 1), bytes.items, bytes.count);
}

TEST(exports_numbers_plain_and_text_as_text)
{
    Fixture *fixture = class_of_three("everyone");
    deal(fixture, timed_out, hard);
    add_attempt(
        fixture,
        (AttemptFact){.player = BO, .result = "wrong_value", .typed = "8/3", .value = "8/3"});
    add_attempt(fixture, (AttemptFact){
                             .player = BO, .result = "wrong_value", .typed = "3-8", .value = "-5"});
    other(fixture, BO, "hint", -10);
    const char *results = exported(fixture, (Export){.separator = "semicolon"});
    assert_non_null(strstr(
        results, ";5B;ABCD;everyone;1;Ana;0;1;0;0;0;0;;Red;;;'007;1;0;classic;0;0;0;0;;\r\n"));
    assert_non_null(strstr(results, ";3;'=1+1;-10;1;0;2;1;0;;;;;;2;0;classic;0;0;0;0;;\r\n"));
    const char *attempts = exported(fixture, (Export){.table = "attempts", .match = 1});
    assert_non_null(strstr(attempts, ",'3 3 8 8,24,3,'=1+1,submit,'8/3,wrong_value,'8/3,"));
    assert_non_null(strstr(attempts, ",'3-8,wrong_value,-5,"));
    fixture_free(fixture);
}

static HandFact own_hand(int64_t player, int64_t level)
{
    HandFact hand = easy;
    hand.player = player;
    hand.level = level;
    return hand;
}

static void step(Fixture *fixture, int64_t player, const char *result)
{
    add_attempt(fixture, (AttemptFact){.player = player, .kind = "step", .result = result});
}

/* Ana solves two, skips one and is cut short. Bo skips one after trying. Cy sits on one. */
static Fixture *after_a_sprint(void)
{
    Fixture *fixture = class_of_three("sprint");
    RoundFact sprint = {.turn = 1, .settings = "mode=sprint\n", .outcome = "time"};
    add_round(fixture, sprint, own_hand(CY, 1));
    add_ending(fixture, CY, "missed");
    add_hand(fixture, own_hand(ANA, 2));
    step(fixture, ANA, "step_wrong");
    step(fixture, ANA, "step_right");
    solve(fixture, ANA, "1*2*3*4", 4000);
    add_hand(fixture, own_hand(ANA, 2));
    other(fixture, ANA, "skipped", 0);
    add_ending(fixture, ANA, "skipped");
    add_hand(fixture, own_hand(BO, 5));
    slip(fixture, BO, "brackets");
    other(fixture, BO, "skipped", 0);
    add_ending(fixture, BO, "skipped");
    add_hand(fixture, own_hand(ANA, 2));
    solve(fixture, ANA, "1*2*3*4", 8000);
    add_hand(fixture, own_hand(ANA, 3));
    add_ending(fixture, ANA, "missed");
    return fixture;
}

TEST(a_sprint_is_counted_by_hand_and_shown_by_level)
{
    Fixture *fixture = after_a_sprint();
    const MatchReport *report = match_report(fixture);
    assert_tally(report->tally, 6, 2, 3);
    assert_int_equal(report->tally->skipped, 2);
    assert_int_equal(report->tally->unfinished, 2);
    assert_int_equal(report->by_level.count, 4);
    assert_tally(report->by_level.items[1].tally, 3, 2, 2);
    assert_int_equal(report->hands.count, 2);
    assert_string_equal(report->hands.items[0].whose, "=1+1");
    assert_int_equal(report->hands.items[1].round, 1 + 3);
    assert_int_equal(report->hands.items[1].turn, 2);
    assert_non_null(strstr(report->advice.items[0], "One pupil solved no hand"));

    const PupilReport *ana =
        ask(fixture, (Message){MESSAGE_PUPIL_REPORT, .pupil_report = {1}})->pupil;
    assert_tally(ana->tally, 4, 2, 2);
    assert_tally(report->standings.items[0].tally, 4, 2, 2);
    assert_int_equal(ana->matches.items[0].level, 3);
    Bytes csv = ask(fixture, (Message){.type = MESSAGE_EXPORT})->file->bytes;
    char *text = memcpy(arena_new(&fixture->arena, csv.count + 1, 1), csv.items, csv.count);
    assert_non_null(strstr(text, ",Ana,200,4,2,2,0,0,6000,Red,,,'007,1,0,classic,1,1,2,1,2,3\r\n"));
    fixture_free(fixture);
}

TEST(the_log_names_a_sprints_hands_as_their_players_knew_them)
{
    Fixture *fixture = after_a_sprint();
    add_attempt(fixture,
                (AttemptFact){.player = ANA, .table = 5, .result = "too_late", .at = 9000});
    const Records *log =
        ask(fixture, (Message){MESSAGE_ATTEMPT_LOG, .attempt_log = {1, .round = 1 + 5}});
    assert_int_equal(log->attempts.count, 2);
    assert_int_equal(log->attempts.items[0].turn, 3);
    assert_int_equal(log->attempts.items[0].table, 0);
    assert_int_equal(log->attempts.items[0].elapsed_ms, 8000);
    assert_int_equal(log->attempts.items[1].elapsed_ms, 9000);
    fixture_free(fixture);
}

TEST(a_band_has_a_row_only_if_someone_was_in_it)
{
    Fixture *fixture = class_of_three("everyone");
    add_round(fixture, (RoundFact){.settings = "levels=on\n", .outcome = "time"}, own_hand(0, 1));
    solve(fixture, ANA, "1*2*3*4", 4000);
    add_ending(fixture, BO, "missed");
    add_hand(fixture, own_hand(0, 3));
    add_hand(fixture, own_hand(0, 5));
    add_ending(fixture, CY, "missed");
    const MatchReport *report = match_report(fixture);
    assert_tally(report->tally, 3, 1, 1);
    assert_int_equal(report->hands.count, 2);
    assert_int_equal(report->more_hands, 0);
    assert_int_equal(report->hands.items[1].level, 5);
    assert_tally(report->hands.items[1].tally, 1, 0, 0);
    /* To work through Cy's hand in front of the class would single Cy out. */
    assert_null(strstr(report->advice.items[0], "Work through"));
    fixture_free(fixture);
}

TEST(says_what_is_missing_or_wrong)
{
    const struct {
        Message request;
        const char *code;
    } cases[] = {
        {{MESSAGE_MATCH_REPORT, .match_report = {9}}, "not_found"},
        {{MESSAGE_ATTEMPT_LOG, .attempt_log = {.match = -1}}, "not_found"},
        {{.type = MESSAGE_PUPIL_REPORT}, "not_found"},
        {{MESSAGE_EXPORT, .export = {.match = 9}}, "not_found"},
        {{MESSAGE_EXPORT, .export = {.table = "seats"}}, "bad_message"},
        {{MESSAGE_EXPORT, .export = {.separator = "|"}}, "bad_message"},
        {{.type = MESSAGE_READ_ROSTER}, "bad_roster"},
    };
    Fixture *fixture = class_of_three("everyone");
    assert_non_null(strstr(match_report(fixture)->advice.items[0], "Too few hands"));
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(fixture_ask(fixture, cases[i].request).error.code, cases[i].code);
    fixture_free(fixture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_rates_times_methods_and_slips),
        cmocka_unit_test(only_first_answers_to_real_hands_move_the_rates),
        cmocka_unit_test(a_long_silence_counts_and_the_harder_hand_is_taught),
        cmocka_unit_test(nobody_is_marked_down_for_hands_that_they_missed),
        cmocka_unit_test(a_card_that_another_took_is_no_failure),
        cmocka_unit_test(follows_a_pupil_from_seat_to_seat),
        cmocka_unit_test(a_late_call_is_recalled_by_the_round_that_it_was_about),
        cmocka_unit_test(long_lists_come_in_pages),
        cmocka_unit_test(exports_numbers_plain_and_text_as_text),
        cmocka_unit_test(a_sprint_is_counted_by_hand_and_shown_by_level),
        cmocka_unit_test(the_log_names_a_sprints_hands_as_their_players_knew_them),
        cmocka_unit_test(a_band_has_a_row_only_if_someone_was_in_it),
        cmocka_unit_test(says_what_is_missing_or_wrong),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
