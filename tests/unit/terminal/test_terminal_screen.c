/* The full screen, drawn on a grid and played by keys and clicks. */
#include "client/terminal/app/model/solo.h"
#include "client/terminal/app/view/describe.h"
#include "client/terminal/app/view/screen.h"
#include "common/text/text.h"
#include "tests/unit/terminal/peer.h"

typedef struct {
    Solo *solo;
    Screen screen;
    Grid grid;
    char text[16384];
} Bench;

static const Look full_look = {.colour = true, .utf8 = true};

static const char *draw_at(Bench *bench, int width, int height, Look look)
{
    if (bench->solo)
        solo_serve(bench->solo, 0);
    grid_reset(&bench->grid, width, height, look);
    screen_draw(&bench->screen, &bench->grid, 1000);
    size_t length = 0;
    for (int i = 0; i < width * height; i++) {
        length +=
            text_copy(bench->grid.cells[i].text, bench->text + length, sizeof bench->text - length);
        if (i % width == width - 1)
            length += text_copy("\n", bench->text + length, sizeof bench->text - length);
    }
    return bench->text;
}

static const char *draw(Bench *bench)
{
    return draw_at(bench, 80, 24, full_look);
}

static void start_solo(Bench *bench, const char *cards)
{
    Hand hand;
    assert_int_equal(hand_parse(cards, &hand), HAND_OK);
    *bench = (Bench){.solo = solo_new(&(SoloRules){.target = 24, .first.hand = hand},
                                      LANGUAGE_ENGLISH, 1, NULL)};
    bench->screen.model = solo_model(bench->solo);
    draw(bench);
}

static void finish(Bench *bench)
{
    solo_free(bench->solo);
    grid_free(&bench->grid);
}

static const char *type(Bench *bench, const char *keys)
{
    for (; *keys; keys++)
        screen_key(&bench->screen, &bench->grid,
                   (Key){.kind = *keys == '\n' ? KEY_ENTER : KEY_TEXT, *keys});
    return draw(bench);
}

static void click_at(Bench *bench, int x, int y)
{
    screen_key(&bench->screen, &bench->grid, (Key){.kind = KEY_CLICK, .x = x, .y = y});
    draw(bench);
}

static void click_card(Bench *bench, int place)
{
    click_at(bench, 6 + 13 * place, 8);
}

/* Clicks where a text last stands on the screen. */
static void click(Bench *bench, const char *label)
{
    const char *found = strstr(bench->text, label), *row = bench->text;
    assert_non_null(found);
    while (strstr(found + 1, label))
        found = strstr(found + 1, label);
    int y = 0;
    for (const char *end; (end = strchr(row, '\n')) < found; row = end + 1)
        y++;
    char before[1024];
    text_copy(row, before, (size_t)(found - row) + 1);
    click_at(bench, text_width(before), y);
}

static bool is_dimmed(const Bench *bench, int place)
{
    return bench->grid.cells[8 * 80 + 6 + 13 * place].style == STYLE_DIM;
}

TEST(an_answer_is_built_and_checked_by_clicks)
{
    Bench bench;
    start_solo(&bench, "3 8 8 5");
    click_card(&bench, 0);
    click(&bench, "+");
    click_card(&bench, 0);
    assert_holds(bench.text, "› 3+ ");
    click_card(&bench, 2);
    assert_holds(bench.text, "= 11 │");
    assert_true(is_dimmed(&bench, 0) && !is_dimmed(&bench, 1) && is_dimmed(&bench, 2));
    click(&bench, "Undo");
    assert_false(is_dimmed(&bench, 2));
    type(&bench, "8+8+5");
    click(&bench, "Check");
    assert_holds(bench.text, "That makes 24!");
    assert_holds(bench.text, "  3+8+8+5 = 24 ✅    ");
    assert_holds(bench.text, "1 solved");
    finish(&bench);
}

TEST(wrong_and_malformed_answers_say_why)
{
    Bench bench;
    start_solo(&bench, "3 3 8 8");
    assert_holds(type(&bench, "3+3+8+8\n"), "3+3+8+8 = 22 ❌");
    assert_holds(type(&bench, "3+3\n"), "Invalid Expression ❌");
    assert_holds(type(&bench, "8*8/(3-3)\n"), "divide by zero");
    assert_holds(type(&bench, "c))*\n"), "Invalid Expression ❌");
    assert_holds(type(&bench, "c5"), "5 isn't one of your cards");
    finish(&bench);
}

TEST(no_character_is_left_out_in_silence)
{
    static const char *const cases[][3] = {
        {"1.2+12", "› 1 2+12 ", "You can't use \".\""},
        {"12^1*2", "› 12 1*2 ", "Powers aren't allowed"},
        {"12+5+1", "› 12++1 ", "5 isn't one of your cards"},
        {"2*2+12", "› 2*+12 ", "already used the 2"},
        {"1=2+12", "› 1 2+12 ", "before the = sign"},
        {"1+2=3*12", "› 1+2*12 ", "3 isn't one of your cards"},
    };
    Bench bench;
    start_solo(&bench, "1 2 12 12");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_holds(type(&bench, cases[i][0]), cases[i][1]);
        assert_holds(bench.text, cases[i][2]);
        assert_null(strstr(type(&bench, "c"), cases[i][2]));
    }
    finish(&bench);
}

TEST(the_target_may_stand_on_either_side_of_an_equals_sign)
{
    Bench bench;
    start_solo(&bench, "1 2 12 12");
    assert_holds(type(&bench, "24 = 12+12*(2-1)"), "› 12+12*(2-1) ");
    assert_null(strstr(bench.text, "isn't one of your cards"));
    assert_holds(type(&bench, "\n"), "That makes 24!");
    assert_holds(type(&bench, "24=(12-1)*2+12 = 34\n"), "(12-1)*2+12 = 34 ❌");
    finish(&bench);
}

TEST(clear_shuffle_and_new_deal_do_what_they_say)
{
    Bench bench;
    start_solo(&bench, "1 2 3 4");
    const Builder *builder = &bench.screen.model->builder;
    assert_holds(type(&bench, "1+s"), "› 1+ ");
    assert_memory_not_equal(builder->order, ((int[]){0, 1, 2, 3}), 4 * sizeof(int));
    for (int place = 0; place < 4; place++)
        assert_int_equal(is_dimmed(&bench, place), builder_card(builder, place).value.num == 1);
    assert_holds(type(&bench, "c"), "Type, or click");
    assert_holds(type(&bench, "1+2\nn"), "Hand 2");
    assert_holds(bench.text, "The last hand was 1 2 3 4");
    assert_null(strstr(bench.text, "Invalid"));
    assert_int_equal(builder->count, 0);
    finish(&bench);
}

TEST(give_up_encourages_or_deals_again)
{
    Bench bench;
    start_solo(&bench, "3 3 8 8");
    assert_null(strstr(bench.text, "●"));
    assert_holds(bench.text, "may be impossible");
    assert_holds(type(&bench, "g"), "Keep trying");
    assert_holds(bench.text, "Give Up ❌");
    assert_holds(type(&bench, "h"), "1/3");
    assert_holds(type(&bench, "n"), "One answer: 8/(3-8/3)");
    finish(&bench);

    start_solo(&bench, "1 2 3 4");
    assert_holds(type(&bench, "1*2*3*4\ng"), "solved this one already");
    finish(&bench);
    start_solo(&bench, "1 1 1 1");
    assert_holds(type(&bench, "g"), "Hand 2");
    assert_holds(bench.text, "1 1 1 1 was impossible");
    finish(&bench);
}

TEST(pasted_letters_are_no_shortcuts_and_small_screens_reach_the_history)
{
    Bench bench;
    start_solo(&bench, "3 3 8 8");
    assert_int_equal(
        screen_key(&bench.screen, &bench.grid, (Key){.kind = KEY_TEXT, 'q', .pasted = true}),
        WISH_NONE);
    assert_int_equal(screen_key(&bench.screen, &bench.grid, (Key){.kind = KEY_TEXT, 'Q'}),
                     WISH_QUIT);
    assert_holds(draw_at(&bench, 50, 16, full_look), "T Scores");
    click(&bench, "T Scores");
    assert_holds(draw_at(&bench, 50, 16, full_look), "History");
    finish(&bench);
}

TEST(brackets_round_a_fraction_card_are_not_doubled)
{
    Hand hand;
    assert_int_equal(hand_parse("1/2 3 4 5", &hand), HAND_OK);
    SoloRules rules = {.target = 24, .first.hand = hand, .topic.edition = EDITION_FRACTIONS};
    Bench bench = {.solo = solo_new(&rules, LANGUAGE_ENGLISH, 1, NULL)};
    bench.screen.model = solo_model(bench.solo);
    draw(&bench);
    assert_holds(type(&bench, "(3+4+5)/(1/2"), "› (3+4+5)/(1/2 ");
    assert_holds(type(&bench, ")\n"), "(3+4+5)/(1/2) = 24 ✅");
    finish(&bench);
}

static void start_sums(Bench *bench, Edition edition, const char *cards)
{
    SoloRules rules = {.target = 24, .topic.edition = edition, .sums = true};
    assert_int_equal(hand_parse(cards, &rules.first.hand), HAND_OK);
    *bench = (Bench){.solo = solo_new(&rules, LANGUAGE_ENGLISH, 1, NULL)};
    bench->screen.model = solo_model(bench->solo);
    draw(bench);
}

TEST(with_sums_on_the_screen_works_nothing_out)
{
    Bench bench;
    start_sums(&bench, EDITION_CLASSIC, "1 3 7 7");
    assert_null(strstr(type(&bench, "7*7"), "49"));
    assert_holds(type(&bench, "=48\n"), "7 * 7 = 48 ❌");
    assert_null(strstr(bench.text, "49"));
    assert_holds(type(&bench, "49\n"), "7 * 7 = 49 ✅");
    assert_holds(type(&bench, "49-1-3\n"), "One step at a time");
    assert_holds(type(&bench, "uu\n48\n"), "49 - 1 = 48 ✅");
    assert_holds(type(&bench, "48/3=16\n"), "That isn't 24 yet");
    assert_holds(type(&bench, "uu49-3=46\n"), "49 - 3 = 46 ✅");
    type(&bench, "c7-1=6\n");
    type(&bench, "7-3=4\n");
    assert_holds(type(&bench, "6*4=24\n"), "(7-1)*(7-3) = 24 ✅");
    assert_holds(type(&bench, "\n"), "1 solved");
    finish(&bench);
}

TEST(steps_may_make_fractions_and_use_any_edition)
{
    static const struct {
        Edition edition;
        const char *cards, *steps[4], *answer;
    } cases[] = {
        {EDITION_CLASSIC, "3 3 8 8", {"8/3=8/3\n", "3-8/3=1/3\n", "8/1/3=24\n"}, "8/(3-8/3) = 24"},
        {EDITION_FRACTIONS, "1/2 6 3 6", {"6/3=2\n", "2*6=12\n", "12/1/2=24\n"}, "/(1/2) = 24"},
        {EDITION_DECIMALS, "0.5 3 4 4", {"3*0,5=1,5\n", "1.5*4=6\n", "6*4=24\n"}, "*4*4 = 24"},
        {EDITION_INTEGERS, "-3 1 1 8", {"1-8=-7\n", "-7-1=-8\n", "-3*-8=24\n"}, "-1) = 24"},
        {EDITION_POWERS, "5 1 1 1", {"5w=25\n", "25-1=24\n", "1*1=1\n", "24*1=24\n"}, "(5^2-1)*"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Bench bench;
        start_sums(&bench, cases[i].edition, cases[i].cards);
        for (size_t step = 0; step < 4 && cases[i].steps[step]; step++)
            type(&bench, cases[i].steps[step]);
        assert_holds(bench.text, cases[i].answer);
        assert_holds(bench.text, "1 solved");
        finish(&bench);
    }
}

static void deal_in_sprint(Peer *peer, int64_t turn, const char *phase)
{
    peer_state(peer, (State){phase, 10 + turn, CARDS(1, 2, 3, 4), .mode = "sprint", .turn = turn,
                             .rounds = 3, .hints = true});
    You you = {.round = 10 + turn,
               .hands_solved = turn > 1,
               .hint_in_ms = SOME_INT(20000),
               .solution_in_ms = SOME_INT(40000)};
    peer_say(peer, (Message){.type = MESSAGE_YOU, .you = you});
}

static void press_at(Bench *bench, char key, int64_t at)
{
    screen_key(&bench->screen, &bench->grid, (Key){KEY_TEXT, key, .at = at});
}

TEST(a_sprint_offers_a_hint_and_then_the_solution)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    Bench bench = {.screen.model = model};
    deal_in_sprint(&peer, 1, "round");
    assert_holds(type(&bench, "1*2*3*4\n"), "Sprint · Hand 1 of 3");
    assert_int_equal(peer_hear(&peer), MESSAGE_SUBMIT);
    peer_reply(&peer, (Message){.type = MESSAGE_VERDICT, .verdict = {"correct", "Yes", 100, "24"}});
    deal_in_sprint(&peer, 2, "round");
    assert_holds(draw(&bench), "1*2*3*4 = 24 ✅ +100");
    assert_int_equal(screen_deadline(&bench.screen, peer.now), peer.now + 20000);
    model->you_at -= 20000;
    assert_holds(draw(&bench), "Stuck? Press H");
    model->you_at -= 20000;
    assert_holds(draw(&bench), "Press N to see an answer");

    press_at(&bench, 'n', peer.now + 40000);
    assert_int_equal(peer_hear(&peer), MESSAGE_SKIP);
    Method method = {"4*6", {(const char *[]){"1 + 2 = 3", "3 + 3 = 6"}, 2}, 0};
    peer_reply(&peer,
               (Message){.type = MESSAGE_OK, .ok = {.method = &method, .solution = "(1+2+3)*4"}});
    deal_in_sprint(&peer, 3, "round");
    assert_holds(draw(&bench), "One answer: (1+2+3)*4");
    assert_holds(bench.text, "1 + 2 = 3; 3 + 3 = 6");
    press_at(&bench, 'n', peer.now + 200);
    assert_int_equal(peer_hear(&peer), MESSAGE_UNKNOWN);
    deal_in_sprint(&peer, 3, "reveal");
    assert_holds(draw(&bench), "You have finished! Hands solved: 1");
    assert_holds(bench.text, "P Practise");
    finish(&bench);
    peer_finish(&peer, model);
}

TEST(a_seated_pupil_practises_on_the_server_s_hands_and_alone_if_it_refuses)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    peer_state(&peer, (State){.phase = "lobby"});
    peer_say(&peer, (Message){.type = MESSAGE_YOU, .you = {.level = 1}});
    Bench bench = {.solo = solo_for_seat(model, 1)};
    bench.screen.model = solo_model(bench.solo);
    draw(&bench);
    assert_int_equal(peer_hear(&peer), MESSAGE_SOLO_DEAL);
    assert_true(peer.last.solo_deal.at_level);
    Ok dealt = {.hands = {&(DealtHand){.cards = CARDS(2, 3, 4)}, 1}, .target = SOME_INT(9)};
    peer_reply(&peer, (Message){.type = MESSAGE_OK, .ok = dealt});
    assert_holds(draw(&bench), "Practice · Hand 1");
    assert_holds(type(&bench, "2+3+4\n"), "2+3+4 = 9 ✅");
    assert_int_equal(peer_hear(&peer), MESSAGE_SOLO_SUBMIT);
    assert_int_equal(peer.last.solo_submit.target.value, 9);
    peer_reply(&peer, (Message){.type = MESSAGE_VERDICT, .verdict = {"correct", "Yes"}});
    assert_int_equal(model->feedback.tone, TONE_NONE);

    type(&bench, "n");
    assert_int_equal(peer_hear(&peer), MESSAGE_SOLO_DEAL);
    peer_reply(&peer, (Message){.type = MESSAGE_ERROR, .error = {"wrong_phase", "Later"}});
    assert_holds(type(&bench, "h"), "Hand 2");
    assert_int_equal(peer_hear(&peer), MESSAGE_UNKNOWN);
    finish(&bench);
    peer_finish(&peer, model);
}

#define HOSTILE \
    "李\033[2J\xc2\x9b\a\u202e👩‍👩‍👧 é and a very long tail to be cut off somewhere"

static void send_hostile_room(Peer *peer, const char *phase, bool watching)
{
    const Standing people[] = {
        {HOSTILE, INT64_MAX, 7, true, 1}, {HOSTILE, .score = INT64_MIN}, {.name = ""}};
    const TableView tables[] = {{1, {people, 3}, HOSTILE, CARDS(1, 2, 3), 9, .winner = HOSTILE},
                                {.table = 2}};
    const Method methods[] = {{HOSTILE, {(const char *[]){HOSTILE}, 1}, 2}, {.expr = ""}};
    const Entry entries[] = {{1, 2, .result = HOSTILE, HOSTILE, HOSTILE, HOSTILE},
                             {2, 2, .result = "correct", HOSTILE}};
    peer_state(peer, (State){phase, 2, CARDS(99, -3, INT64_MIN, 0, 12, 7),
                             .remaining_ms = SOME_INT(INT64_MAX), .leaders = {people, 3}, .dots = 7,
                             .total_ms = -1, .winner = HOSTILE, .table = 1, .seated = {people, 2},
                             .claim = &(Claim){3, HOSTILE, false, INT64_MIN}, .stage = HOSTILE,
                             .champion = watching ? HOSTILE : NULL, .goal = 1,
                             .teams = {&(TeamScore){HOSTILE, .mean_tenths = INT64_MIN}, 1}});
    peer_say(peer, (Message){.type = MESSAGE_YOU, .you = {.name = HOSTILE, .watching = watching}});
    peer_say(peer, (Message){.type = MESSAGE_WALL,
                             .wall = {2, .methods = {methods, 2}, .more = INT64_MAX}});
    peer_say(peer, (Message){.type = MESSAGE_BOARD,
                             .board = {"", .tables = {tables, 2}, .bracket = {tables, 2}}});
    peer_say(peer, (Message){.type = MESSAGE_HISTORY, .history = {{entries, 2}}});
    peer_say(peer, (Message){.type = MESSAGE_ERROR, .error = {"newer", HOSTILE}});
}

static void assert_safe_rows(const char *text, int width, bool utf8)
{
    for (const char *end; (end = strchr(text, '\n')); text = end + 1) {
        char row[2048], clean[2048];
        text_copy(text, row, (size_t)(end - text) + 1);
        text_clean_to_show(row, clean, sizeof clean);
        assert_string_equal(row, clean);
        assert_int_equal(utf8 ? text_width(row) : (int)strlen(row), width);
    }
}

TEST(every_phase_is_safe_at_every_size_whatever_the_server_sends)
{
    static const char *const phases[] = {"lobby", "round", "paused", "reveal", "over", HOSTILE};
    static const int sizes[][2] = {{1, 1}, {7, 5}, {30, 10}, {45, 34}, {80, 24}, {120, 33}};
    for (size_t i = 0; i < 2 * COUNT_OF(phases); i++) {
        Peer peer;
        Model *model = peer_start(&peer, words_language_tag((int)i % words_language_count()));
        Bench bench = {.screen.model = model};
        send_hostile_room(&peer, phases[i / 2], i % 2);
        for (size_t s = 0; s < COUNT_OF(sizes); s++) {
            Look look = {.utf8 = (s + i) % 3 != 0};
            assert_safe_rows(draw_at(&bench, sizes[s][0], sizes[s][1], look), sizes[s][0],
                             look.utf8);
        }
        finish(&bench);
        peer_finish(&peer, model);
    }
}

TEST(a_pause_hides_the_cards_and_a_setting_the_preview)
{
    Peer peer;
    Model *model = peer_start(&peer, "en");
    Bench bench = {.screen.model = model};
    assert_holds(type(&bench, "3*8"), "= 24");
    State round = {.round = 1, .cards = CARDS(3, 3, 8, 8), .remaining_ms = SOME_INT(41500)};
    peer_state(&peer, round);
    assert_null(strstr(draw(&bench), "= 24"));
    assert_holds(bench.text, "0:42");
    assert_int_equal(screen_deadline(&bench.screen, peer.now), peer.now + 500);
    round.phase = "paused";
    peer_state(&peer, round);
    assert_holds(draw(&bench), "paused");
    assert_null(strpbrk(bench.text, "38"));
    assert_null(strstr(bench.text, "█"));
    finish(&bench);
    peer_finish(&peer, model);
}

TEST(solvers_who_have_left_do_not_outnumber_the_players)
{
    State room = {.solved = 3, .players = 2};
    assert_string_equal(describe_progress(LANGUAGE_ENGLISH, &room).text, "3 of 3 solved");
    room.players = 5;
    assert_string_equal(describe_progress(LANGUAGE_ENGLISH, &room).text, "3 of 5 solved");
}

TEST(only_what_changed_is_written)
{
    Grid shown = {0}, next = {0};
    grid_reset(&shown, 10, 3, (Look){.utf8 = true});
    grid_reset(&next, 10, 3, (Look){.utf8 = true});
    grid_text(&shown, (Rect){0, 1, 10, 1}, ALIGN_LEFT, STYLE_PLAIN, "ab李c");
    grid_text(&next, (Rect){0, 1, 10, 1}, ALIGN_LEFT, STYLE_PLAIN, "ab李c");
    Output out = {0};
    grid_diff(&shown, &next, &out);
    assert_int_equal(out.count, 0);
    grid_text(&next, (Rect){3, 1, 1, 1}, ALIGN_LEFT, STYLE_PLAIN, "x");
    grid_diff(&shown, &next, &out);
    ARRAY_PUSH(out, '\0');
    assert_string_equal(out.items, "\033[?25l\033[2;3H\033[0m x");
    free(out.items);
    grid_free(&shown);
    grid_free(&next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_is_built_and_checked_by_clicks),
        cmocka_unit_test(wrong_and_malformed_answers_say_why),
        cmocka_unit_test(no_character_is_left_out_in_silence),
        cmocka_unit_test(the_target_may_stand_on_either_side_of_an_equals_sign),
        cmocka_unit_test(clear_shuffle_and_new_deal_do_what_they_say),
        cmocka_unit_test(give_up_encourages_or_deals_again),
        cmocka_unit_test(pasted_letters_are_no_shortcuts_and_small_screens_reach_the_history),
        cmocka_unit_test(brackets_round_a_fraction_card_are_not_doubled),
        cmocka_unit_test(with_sums_on_the_screen_works_nothing_out),
        cmocka_unit_test(steps_may_make_fractions_and_use_any_edition),
        cmocka_unit_test(a_sprint_offers_a_hint_and_then_the_solution),
        cmocka_unit_test(a_seated_pupil_practises_on_the_server_s_hands_and_alone_if_it_refuses),
        cmocka_unit_test(every_phase_is_safe_at_every_size_whatever_the_server_sends),
        cmocka_unit_test(a_pause_hides_the_cards_and_a_setting_the_preview),
        cmocka_unit_test(solvers_who_have_left_do_not_outnumber_the_players),
        cmocka_unit_test(only_what_changed_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
