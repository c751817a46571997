/* Levels in the game: sprints, bands, typed sums and practice that counts. */
#include <string.h>

#include "common/coach/skill.h"
#include "protocol/cards.h"
#include "server/limits.h"
#include "tests/scenario/scene.h"

static void set_level(Peer *host, const Peer *pupil, int level, bool fixed)
{
    assert_ok(ASK(host, SET_LEVEL, .set_level = {pupil->welcome.player, .level = level, fixed}));
}

static const Message *take_solution(Peer *pupil)
{
    return ASK(pupil, SKIP, .skip = {pupil->state.round});
}

static void solve(Peer *pupil, int hands)
{
    for (int i = 0; i < hands; i++) {
        scene_wait(pupil->scene, 5000);
        assert_reply(peer_solve(pupil), "correct");
    }
}

SCENARIO(in_a_sprint_each_works_through_their_own_hands_and_then_waits)
{
    Peer **pupils = scene_class(scene, 2), *ana = pupils[0], *bo = pupils[1];
    host_set(host, "mode=sprint rounds=3 seconds=0");
    SAY(host, START);
    int64_t first = ana->state.round, bos = bo->state.round;
    assert_int_not_equal(first, bos);
    solve(ana, 1);
    assert_true(ana->state.round > first && ana->state.round > bos);
    assert_int_equal(ana->state.turn, 2);
    assert_false(ana->you.solved);
    assert_int_equal(bo->state.round, bos);
    assert_reply(ASK(ana, SUBMIT, .submit = {bos, peer_solution(bo)}), "too_late");

    const char *solution = take_solution(ana)->ok.solution;
    assert_non_null(solution);
    solve(ana, 1);
    assert_phase(ana, "reveal");
    assert_phase(bo, "round");
    assert_int_equal(ana->you.hands_solved, 2);
    assert_int_equal(host->state.solved, 1);
    assert_int_equal(host->state.faces.count, 0);

    solve(bo, 3);
    scene_wait(scene, 1);
    assert_phase(ana, "over");
    assert_int_equal(host->state.hands_solved, 5);
    int64_t last = bo->state.round;
    host_set(host, "mode=everyone");
    SAY(host, START);
    assert_true(ana->state.round > last);
}

SCENARIO(a_sprint_runs_on_one_clock_and_takes_late_arrivals)
{
    Peer *ana = scene_join(scene, "Ana");
    host_set(host, "mode=sprint rounds=0 seconds=120");
    SAY(host, START);
    solve(ana, 12);
    assert_int_equal(ana->state.remaining_ms.value, 60000);
    Peer *late = scene_join(scene, "Late");
    solve(late, 1);
    assert_true(host->state.goal > 0);
    scene_wait(scene, 55001);
    assert_phase(late, "over");
}

SCENARIO(a_sprint_survives_a_restart)
{
    Peer **pupils = scene_class(scene, 2), *ana = pupils[0];
    host_set(host, "mode=sprint rounds=8 seconds=600");
    SAY(host, START);
    Message answer = {MESSAGE_SUBMIT, {true, 99}, .submit = {ana->state.round, peer_solution(ana)}};
    int64_t points = peer_ask(ana, answer)->verdict.points;
    solve(ana, 4);
    ASK(ana, HINT, .hint.round = ana->state.round);
    State state = ana->state;
    You you = ana->you;
    scene_crash(scene);
    peer_return(ana);
    SAY(host, RESUME);
    assert_int_equal(ana->state.round, state.round);
    assert_int_equal(ana->state.turn, 6);
    assert_int_equal(ana->state.target, state.target);
    assert_int_equal(ana->you.score, you.score);
    assert_int_equal(ana->you.level, you.level);
    assert_int_equal(ana->you.hints_used, 1);
    assert_int_equal(ana->you.hands_solved, 5);
    assert_int_equal(peer_ask(ana, answer)->verdict.points, points);
    assert_int_equal(ana->you.score, you.score);
    peer_return(pupils[1]);
    solve(ana, 3);
    assert_phase(ana, "reveal");
    solve(pupils[1], 1);
}

SCENARIO(an_answer_to_the_sprints_own_number_is_kept_once)
{
    Peer *ana = scene_join(scene, "Ana");
    host_set(host, "mode=sprint");
    SAY(host, START);
    Message answer = {MESSAGE_SUBMIT, {true, 99}, .submit = {ana->state.round - 1, "1+2"}};
    assert_reply(peer_ask(ana, answer), "too_late");
    assert_reply(peer_ask(ana, answer), "too_late");
    assert_int_equal(scene->store.rows[FACT_ATTEMPT].count, 1);
    assert_int_equal(scene->store.rows[FACT_ATTEMPT].items[0]->attempt.table, 0);
}

SCENARIO(a_stuck_pupil_is_offered_a_hint_and_then_the_solution)
{
    Peer *ana = scene_join(scene, "Ana");
    host_set(host, "mode=sprint seconds=0");
    SAY(host, START);
    int64_t hint_ms = ana->you.hint_in_ms.value;
    assert_true(hint_ms > 0 && ana->you.solution_in_ms.value > hint_ms);
    for (int i = 0; i < 3; i++)
        peer_submit(ana, "1+1");
    assert_true(ana->you.hint_in_ms.set && ana->you.hint_in_ms.value == 0);
    assert_true(ana->you.solution_in_ms.value > 0);
}

SCENARIO(the_teacher_sees_who_is_stuck_in_a_sprint_though_they_try_nothing)
{
    Peer *ana = scene_join(scene, "Ana");
    host_set(host, "mode=sprint seconds=0");
    SAY(host, START);
    scene_wait(scene, ana->you.hint_in_ms.value - 1);
    assert_string_equal(host_row(host, ana)->status, "working");
    scene_wait(scene, CLOCK_SAVE_MS + 1);
    assert_string_equal(host_row(host, ana)->status, "stuck");
    solve(ana, 1);
    assert_string_equal(host_row(host, ana)->status, "working");
}

SCENARIO(nobody_is_in_a_round_without_cards)
{
    Peer *ana = scene_join(scene, "Ana");
    set_level(host, ana, LEVEL_MOST, true);
    host_set(host, "mode=sprint seconds=0");
    SAY(host, START);
    Peer *late = scene_join(scene, "Late");
    assert_string_equal(late->heard.items[1]->state.phase, "lobby");
    assert_phase(late, "round");
    assert_true(late->state.cards.count > 0);
}

SCENARIO(a_level_is_learnt_kept_and_can_be_fixed)
{
    ASK(host, SAVE_ROSTER, .save_roster = {"5B", .pupils = {&(PupilRow){.name = "Ana"}, 1}});
    Peer *ana = scene_join(scene, "Ana");
    int64_t start = ana->you.level;
    host_set(host, "mode=sprint rounds=0 seconds=0");
    SAY(host, START);
    solve(ana, 12);
    int64_t risen = ana->you.level;
    assert_true(risen > start);
    SAY(host, NEW_LESSON);
    scene_crash(scene);
    ana = scene_join(scene, "Ana");
    assert_int_equal(ana->you.level, risen);

    assert_reply(ASK(host, SET_LEVEL, .set_level = {ana->welcome.player, .level = LEVEL_MOST + 1}),
                 "bad_message");
    assert_ok(ASK(host, SET_LEVEL, .set_level = {.pupil = 1, 4, true}));
    SAY(host, START);
    for (int i = 0; i < 6; i++)
        take_solution(ana);
    assert_int_equal(ana->you.level, 4);
    assert_true(host_row(host, ana)->fixed);
}

SCENARIO(with_levels_each_band_has_a_hand_and_the_projector_a_wall_for_each)
{
    Peer **pupils = scene_class(scene, 3);
    set_level(host, pupils[0], 1, false);
    set_level(host, pupils[1], 1, false);
    set_level(host, pupils[2], LEVEL_MOST, false);
    host_set(host, "levels=on auto_next=off");
    SAY(host, START);
    Hand hands[] = {peer_hand(pupils[0]), peer_hand(pupils[1]), peer_hand(pupils[2])};
    assert_true(hand_same(&hands[0], &hands[1]));
    assert_false(hand_same(&hands[0], &hands[2]));
    assert_int_equal(pupils[0]->state.round, pupils[2]->state.round);
    solve(pupils[2], 1);
    scene_crash(scene);
    for (int i = 0; i < 3; i++)
        peer_return(pupils[i]);

    SAY(host, RESUME);
    assert_true(pupils[2]->you.solved);
    solve(pupils[0], 1);
    assert_phase(pupils[0], "round");
    solve(pupils[1], 1);
    assert_phase(pupils[0], "reveal");
    assert_int_equal(pupils[0]->wall.methods.items[0].found, 2);
    assert_int_equal(host->wall.parts, 2);
    assert_int_equal(host->wall.part, 2);
}

SCENARIO(an_adaptive_hand_is_shared_and_suits_most_of_the_class)
{
    Peer **pupils = scene_class(scene, 6);
    const int levels[] = {1, 3, 5, 5, 9, 9};
    for (int i = 0; i < 6; i++)
        set_level(host, pupils[i], levels[i], false);
    host_set(host, "difficulty=adaptive");
    SAY(host, START);
    Hand own = peer_hand(pupils[0]), shown = peer_hand(host);
    assert_true(hand_same(&own, &shown));
    assert_int_equal(scene->store.rows[FACT_HAND].items[0]->hand.level, 5);
}

SCENARIO(a_knockouts_final_suits_those_who_are_in_it)
{
    Peer **pupils = scene_class(scene, 8);
    host_set(host, "mode=tables knockout=on table_size=2 rounds=1 stage_rounds=3 auto_next=off "
                   "difficulty=adaptive");
    SAY(host, START);
    for (int deals = 0; !host->state.stage || strcmp(host->state.stage, "final") != 0; deals++) {
        assert_true(deals < 10);
        for (int i = 0; i < 8; i++)
            if (!pupils[i]->you.watching && !pupils[i]->state.winner)
                peer_solve(pupils[i]);
        ASK(host, NEXT, .next = {SOME_INT(host->state.round)});
    }
    for (int i = 0; i < 8; i++)
        set_level(host, pupils[i], pupils[i]->you.watching ? 1 : 12, true);
    ASK(host, NEXT, .next = {SOME_INT(host->state.round)});
    size_t hands = scene->store.rows[FACT_HAND].count;
    assert_int_equal(scene->store.rows[FACT_HAND].items[hands - 1]->hand.level, 12);
}

SCENARIO(a_typed_step_is_judged_without_telling_the_value)
{
    Peer *ana = scene_join(scene, "Ana");
    host_deal(host, "7 8 4 8");
    assert_reply(ASK(ana, STEP, .step = {1, "7*8", "56"}), "turned_off");
    host_set(host, "sums=on");
    host_deal(host, "7 8 4 8");
    assert_false(ana->state.preview);
    Message wrong = {MESSAGE_STEP, {true, 50}, .step = {2, "7 × 8", "54"}};
    assert_reply(peer_ask(ana, wrong), "wrong_value");
    assert_null(peer_ask(ana, wrong)->verdict.value);
    assert_int_equal(scene->store.rows[FACT_ATTEMPT].count, 1);
    assert_string_equal(scene->store.rows[FACT_ATTEMPT].items[0]->attempt.typed, "7 * 8 = 54");
    assert_reply(ASK(ana, STEP, .step = {2, "7*8", "56"}), "correct");
    assert_reply(ASK(ana, STEP, .step = {2, "7/8", "7/8"}), "correct");
    assert_reply(ASK(ana, STEP, .step = {2, "7*8", "lots"}), "invalid");
    assert_reply(ASK(ana, STEP, .step = {2, "7", "7"}), "invalid");
    assert_false(ana->you.solved);
    assert_int_equal(ana->you.score, 0);
    assert_int_equal(host->history.count, 0);
}

SCENARIO(practice_between_matches_is_at_the_pupils_level_and_recorded)
{
    Peer *ana = scene_join(scene, "Ana"), *tab = scene_hello(scene, (Hello){.role = "guest"});
    set_level(host, ana, 3, false);
    SoloDeal asking = {.at_level = true, .token = ana->welcome.token};
    Ok dealt = ASK(tab, SOLO_DEAL, .solo_deal = asking)->ok;
    assert_int_equal(dealt.level, 3);
    Hand hand = cards_from_wire(dealt.hands.items[0].cards);
    Study study;
    study_puzzle(&(Puzzle){hand, .target = dealt.target.value}, &study);
    SoloWork work = {dealt.hands.items[0].cards, "1", .target = dealt.target};
    ASK(tab, SOLO_SUBMIT, .solo_submit = work);
    scene_wait(scene, 7000);
    work.expr = study.methods[0].text;
    for (int i = 0; i < 2; i++)
        assert_reply(ASK(tab, SOLO_SUBMIT, .solo_submit = work), "correct");
    assert_int_equal(scene->store.rows[FACT_PRACTICE].count, 1);
    const PracticeFact *fact = &scene->store.rows[FACT_PRACTICE].items[0]->practice;
    assert_true(fact->solved && fact->player == ana->welcome.player);
    assert_int_equal(fact->tries, 2);
    assert_int_equal(fact->elapsed_ms, 7000);
    SAY(host, START);
    assert_reply(ASK(tab, SOLO_DEAL, .solo_deal = asking), "wrong_phase");
}

/* A level shows in its number, and in any card, target, dots or expression of its hands. */
static void assert_tells_of_nobody_else(const Message *message, const Peer *own)
{
    const State *state = &message->state;
    assert_int_not_equal(message->type, MESSAGE_SEATS);
    assert_int_not_equal(message->type, MESSAGE_CONSOLE);
    if (message->type == MESSAGE_STATE && state->round > 0) {
        assert_true(state->table == 0 && state->seated.count == 0 && state->winner == NULL);
        assert_true(own != NULL ||
                    (state->faces.count + state->cards.count == 0 && state->dots == 0 &&
                     state->solution == NULL && state->target == 24));
    }
    if (message->type == MESSAGE_YOU)
        assert_true(own != NULL && strcmp(message->you.name, own->welcome.name) == 0);
    if (message->type == MESSAGE_BOARD)
        assert_int_equal(message->board.tables.count, 0);
    for (size_t i = 0; message->type == MESSAGE_HISTORY && i < message->history.entries.count;
         i++) {
        const Entry *entry = &message->history.entries.items[i];
        assert_true(entry->mine ||
                    (entry->expr == NULL && entry->value == NULL && entry->table == 0));
    }
}

static bool was_dealt_to(const Scene *scene, const Peer *pupil, const Hand *hand)
{
    char cards[HAND_TEXT_SIZE];
    hand_format(hand, cards);
    for (size_t p = 0; p < scene->store.rows[FACT_PLAY].count; p++) {
        const PlayFact *play = &scene->store.rows[FACT_PLAY].items[p]->play;
        for (size_t h = 0;
             play->player == pupil->welcome.player && h < scene->store.rows[FACT_HAND].count; h++) {
            const HandFact *fact = &scene->store.rows[FACT_HAND].items[h]->hand;
            if (fact->round == play->round && fact->table == play->table &&
                strcmp(fact->cards, cards) == 0)
                return true;
        }
    }
    return false;
}

SCENARIO(no_message_to_a_classmate_or_the_projector_tells_a_level)
{
    Peer **pupils = scene_class(scene, 3), *screen = scene_hello(scene, (Hello){.role = "screen"});
    for (int i = 0; i < 3; i++)
        set_level(host, pupils[i], 1 + 4 * i, false);
    const char *games[] = {"mode=sprint rounds=0 seconds=0",
                           "mode=everyone levels=on auto_next=off"};
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        host_set(host, games[game]);
        SAY(host, START);
        for (int i = 0; i < 3; i++) {
            peer_submit(pupils[i], "1+1");
            ASK(pupils[i], HINT, .hint.round = pupils[i]->state.round);
            solve(pupils[i], 1);
        }
        SAY(host, END);
    }
    Peer *onlookers[] = {screen, scene_hello(scene, (Hello){.role = "screen"}),
                         scene_hello(scene, (Hello){.token = pupils[0]->welcome.token}), pupils[0],
                         pupils[2]};
    for (size_t o = 0; o < COUNT_OF(onlookers); o++) {
        const Peer *peer = onlookers[o], *own = peer->welcome.player != 0 ? peer : NULL;
        for (size_t i = 0; i < peer->heard.count; i++) {
            const Message *message = peer->heard.items[i];
            assert_tells_of_nobody_else(message, own);
            TextList faces = message->type == MESSAGE_STATE  ? message->state.faces
                             : message->type == MESSAGE_WALL ? message->wall.faces
                                                             : (TextList){0};
            Hand hand;
            if (own != NULL && faces.count > 0)
                assert_true(cards_read((IntList){0}, faces, &hand, NULL) &&
                            was_dealt_to(scene, own, &hand));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_sprint_each_works_through_their_own_hands_and_then_waits),
        cmocka_unit_test(a_sprint_runs_on_one_clock_and_takes_late_arrivals),
        cmocka_unit_test(a_sprint_survives_a_restart),
        cmocka_unit_test(an_answer_to_the_sprints_own_number_is_kept_once),
        cmocka_unit_test(a_stuck_pupil_is_offered_a_hint_and_then_the_solution),
        cmocka_unit_test(the_teacher_sees_who_is_stuck_in_a_sprint_though_they_try_nothing),
        cmocka_unit_test(nobody_is_in_a_round_without_cards),
        cmocka_unit_test(a_level_is_learnt_kept_and_can_be_fixed),
        cmocka_unit_test(with_levels_each_band_has_a_hand_and_the_projector_a_wall_for_each),
        cmocka_unit_test(an_adaptive_hand_is_shared_and_suits_most_of_the_class),
        cmocka_unit_test(a_knockouts_final_suits_those_who_are_in_it),
        cmocka_unit_test(a_typed_step_is_judged_without_telling_the_value),
        cmocka_unit_test(practice_between_matches_is_at_the_pupils_level_and_recorded),
        cmocka_unit_test(no_message_to_a_classmate_or_the_projector_tells_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
