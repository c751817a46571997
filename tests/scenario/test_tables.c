/* Tables, their seating, the buzzer rule and teams. */
#include <stdio.h>
#include <string.h>

#include "tests/scenario/scene.h"

enum { MOST_TABLES = 32 };

/* Checks that no table has fewer than two or more than `most`, and returns how many there are. */
static int check_tables(Peer **pupils, int count, int most)
{
    int sizes[MOST_TABLES] = {0}, tables = 0;
    for (int i = 0; i < count; i++)
        if (!pupils[i]->closed)
            tables += sizes[pupils[i]->state.table]++ == 0;
    assert_int_equal(sizes[0], 0);
    for (int table = 1; table < MOST_TABLES; table++)
        if (sizes[table] != 0)
            assert_in_range(sizes[table], 2, most);
    return tables;
}

static Peer *at_table(Peer **pupils, int table, int place)
{
    for (;; pupils++)
        if ((*pupils)->state.table == table && place-- == 0)
            return *pupils;
}

SCENARIO(tables_race_in_parallel_for_different_hands_of_equal_dots)
{
    Peer **pupils = scene_class(scene, 12);
    host_set(host, "mode=tables");
    SAY(host, START);
    assert_int_equal(check_tables(pupils, 12, 4), 3);
    for (int table = 1; table <= 3; table++) {
        Peer *first = at_table(pupils, table, 0), *next = at_table(pupils, table % 3 + 1, 0);
        Hand own = peer_hand(first), other = peer_hand(next);
        assert_false(hand_same(&own, &other));
        assert_phase(first, "round");
        assert_null(next->state.solution);
        assert_int_equal(peer_solve(first)->verdict.points, next->state.dots);
        assert_reply(peer_solve(at_table(pupils, table, 1)), "too_late");
        assert_string_equal(host->board.tables.items[table - 1].winner, first->you.name);
    }
    assert_phase(pupils[0], "reveal");
}

TEST(nobody_sits_alone_whatever_the_numbers)
{
    for (int size = 2; size <= 6; size++) {
        Scene *scene =
            scene_new(&(GameOptions){.settings = {.mode = "tables", .table_size = SOME_INT(size)}});
        Peer *pupils[15];
        int most = size == 2 ? 3 : size;
        for (int count = 1; count <= 15; count++) {
            pupils[count - 1] = scene_join(scene, "Sam");
            SAY(scene->host, DEAL);
            if (count > 1)
                check_tables(pupils, count, most);
        }
        for (int gone = 0; gone < 13; gone++) {
            peer_drop(pupils[gone * 7 % 15]);
            SAY(scene->host, DEAL);
            check_tables(pupils, 15, most);
            /* So many at once would be an outage, in which the tables wait for them. */
            SAY(scene->host, PAUSE);
            scene_wait(scene, 60000);
        }
        scene_free(scene);
    }
}

SCENARIO(a_late_arrival_plays_at_once_and_an_empty_table_holds_nothing_up)
{
    Peer **pupils = scene_class(scene, 7);
    host_set(host, "mode=tables");
    SAY(host, START);
    Peer *late = scene_join(scene, "Late");
    assert_int_equal(late->state.seated.count, 4);
    for (int i = 0; i < 7; i++)
        if (pupils[i]->state.table != late->state.table)
            peer_drop(pupils[i]);
    assert_reply(peer_solve(late), "correct");
    assert_phase(late, "reveal");
}

SCENARIO(winners_move_up_and_the_last_move_down)
{
    Peer **pupils = scene_class(scene, 4);
    host_set(host, "mode=tables table_size=2 stage_rounds=2 ladder=on");
    SAY(host, START);
    Peer *top = at_table(pupils, 1, 0), *falling = at_table(pupils, 1, 1),
         *rising = at_table(pupils, 2, 1);
    for (int turn = 0; turn < 2; turn++) {
        assert_int_equal(rising->state.table, 2);
        peer_solve(top);
        peer_solve(rising);
        SAY(host, NEXT);
    }
    assert_int_equal(top->state.table, 1);
    assert_int_equal(rising->state.table, 1);
    assert_int_equal(falling->state.table, 2);
}

static void note_tables(Peer **pupils, int count, int64_t *tables)
{
    for (int i = 0; i < count; i++)
        tables[i] = pupils[i]->state.table;
}

static int count_moved(Peer **pupils, int count, const int64_t *tables)
{
    int moved = 0;
    for (int i = 0; i < count; i++)
        moved += !pupils[i]->closed && pupils[i]->state.table != tables[i];
    return moved;
}

SCENARIO(whoever_drops_out_of_thirteen_in_pairs_at_most_one_other_moves)
{
    Peer **pupils = scene_class(scene, 13);
    host_set(host, "mode=tables table_size=2");
    for (int gone = 0; gone < 13; gone++) {
        int64_t tables[13];
        SAY(host, START);
        note_tables(pupils, 13, tables);
        peer_drop(pupils[gone]);
        SAY(host, DEAL);
        assert_in_range(count_moved(pupils, 13, tables), 0, 1);
        check_tables(pupils, 13, 3);
        peer_return(pupils[gone]);
        SAY(host, END);
    }
}

SCENARIO(an_arrival_at_full_tables_is_joined_by_one_pupil)
{
    int64_t tables[28];
    Peer *pupils[29];
    memcpy(pupils, scene_class(scene, 28), 28 * sizeof(Peer *));
    host_set(host, "mode=tables");
    SAY(host, START);
    note_tables(pupils, 28, tables);
    pupils[28] = scene_join(scene, "Late");
    assert_int_equal(pupils[28]->state.table, 8);
    SAY(host, DEAL);
    assert_int_equal(count_moved(pupils, 28, tables), 1);
    assert_int_equal(check_tables(pupils, 29, 4), 8);
}

SCENARIO(after_an_outage_and_a_restart_everyone_has_their_own_table)
{
    int64_t tables[30];
    Peer **pupils = scene_class(scene, 30);
    host_set(host, "mode=tables ladder=on stage_rounds=5");
    SAY(host, START);
    note_tables(pupils, 30, tables);
    for (int restarts = 0; restarts < 2; restarts++) {
        for (int i = 4; i < 30; i++)
            peer_drop(pupils[i]);
        SAY(host, DEAL);
        if (restarts > 0)
            scene_crash(scene);
        for (int i = restarts > 0 ? 0 : 4; i < 30; i++)
            peer_return(pupils[i]);
        assert_int_equal(count_moved(pupils, 30, tables), 0);
        assert_int_equal(check_tables(pupils, 30, 4), 8);
    }
}

SCENARIO(a_deal_during_an_outage_moves_nobody_to_keep_the_absent_company)
{
    Peer **pupils = scene_class(scene, 8);
    host_set(host, "mode=tables table_size=2 stage_rounds=9");
    SAY(host, START);
    Peer *early = at_table(pupils, 1, 0);
    peer_drop(early);
    SAY(host, DEAL);
    int64_t tables[8];
    note_tables(pupils, 8, tables);
    for (int i = 0; i < 8; i++)
        if (pupils[i] != early)
            peer_drop(pupils[i]);
    SAY(host, DEAL);
    for (int i = 0; i < 8; i++)
        if (pupils[i] != early)
            peer_return(pupils[i]);
    assert_int_equal(count_moved(pupils, 8, tables), 0);
}

SCENARIO(the_teacher_moves_or_swaps_pupils_from_the_next_deal)
{
    Peer **pupils = scene_class(scene, 7);
    host_set(host, "mode=tables");
    SAY(host, START);
    Peer *mover = at_table(pupils, 1, 0), *other = at_table(pupils, 2, 0);
    int64_t player = mover->welcome.player, swap = other->welcome.player;
    assert_reply(ASK(host, MOVE_PLAYER, .move_player = {swap, .table = 1}), "full");
    assert_reply(ASK(host, MOVE_PLAYER, .move_player = {player, .table = 3}), "bad_message");
    assert_ok(ASK(host, MOVE_PLAYER, .move_player = {player, .table = 2}));
    assert_int_equal(host_row(host, mover)->next_table, 2);
    scene_crash(scene);
    for (int i = 0; i < 7; i++)
        peer_return(pupils[i]);
    assert_int_equal(mover->state.table, 1);
    SAY(host, DEAL);
    assert_int_equal(mover->state.table, 2);

    other = at_table(pupils, 1, 0);
    assert_ok(ASK(host, MOVE_PLAYER, .move_player = {player, .swap = other->welcome.player}));
    SAY(host, DEAL);
    assert_int_equal(mover->state.table, 1);
    assert_int_equal(other->state.table, 2);
}

SCENARIO(a_table_shows_its_winners_own_answer_and_no_scores_that_are_hidden)
{
    Peer **pupils = scene_class(scene, 2);
    host_set(host, "mode=tables leaderboard=off");
    host_deal(host, "1 2 3 4");
    assert_reply(peer_submit(pupils[1], "(4+2)*(3+1)"), "correct");
    assert_string_equal(host->board.tables.items[0].solution, "(4+2)*(3+1)");
    assert_true(pupils[0]->state.scores_hidden);
}

/* P1 to P7 in the groups Red, Blue, Red, Blue, Red, blue, Red. */
static Peer **grouped_class(Scene *scene)
{
    PupilRow rows[7] = {{0}};
    char names[7][3];
    for (int i = 0; i < 7; i++) {
        snprintf(names[i], sizeof names[i], "P%d", i + 1);
        rows[i] = (PupilRow){.name = names[i], .group = i % 2 == 0 ? "Red" : "Blue"};
    }
    rows[5].group = "blue";
    assert_ok(ASK(scene->host, SAVE_ROSTER, .save_roster = {"5B", {rows, 7}, .roster = 0}));
    return scene_class(scene, 7);
}

SCENARIO(groups_sit_together)
{
    Peer **pupils = grouped_class(scene);
    host_set(host, "mode=tables seating=group");
    SAY(host, START);
    for (int i = 0; i < 7; i++)
        assert_int_equal(pupils[i]->state.table, i % 2 == 0 ? 2 : 1);
}

SCENARIO(ratings_follow_pupils_to_the_next_lesson_unseen)
{
    Peer **pupils = grouped_class(scene);
    for (int turn = 0; turn < 3; turn++) {
        SAY(host, DEAL);
        for (int i = 3; i < 7; i++)
            peer_solve(pupils[i]);
    }
    SAY(host, NEW_LESSON);
    scene_crash(scene);
    pupils = scene_class(scene, 7);
    host_set(host, "mode=tables seating=rating");
    SAY(host, START);
    for (int i = 0; i < 7; i++)
        assert_int_equal(pupils[i]->state.table, i < 3 ? 2 : 1);
    assert_false(peer_has_seen(pupils[0], "rating"));
}

SCENARIO(teams_of_different_sizes_are_fair)
{
    Peer **pupils = grouped_class(scene);
    host_set(host, "teams=groups goal=1000");
    SAY(host, START);
    for (int i = 0; i < 7; i++)
        ASK(host, CORRECT, .correct = {pupils[i]->welcome.player, .points = i == 1 ? 12 : 10});
    scene_crash(scene);
    const TeamScore *teams = host->state.teams.items;
    assert_string_equal(teams[0].name, "Blue");
    assert_int_equal(teams[0].mean_tenths, 107);
    assert_int_equal(teams[1].mean_tenths, 100);
    assert_int_equal(teams[1].players, 4);
    assert_int_equal(host->state.total, 72);
    assert_int_equal(host->state.goal, 1000);
}

SCENARIO(automatic_teams_are_even_and_take_in_late_arrivals)
{
    scene_class(scene, 8);
    host_set(host, "teams=auto team_count=3");
    SAY(host, START);
    assert_non_null(scene_join(scene, "Late")->you.team);
    assert_int_equal(host->state.teams.count, 3);
    for (int i = 0; i < 3; i++)
        assert_int_equal(host->state.teams.items[i].players, 3);
}

static const Message *claim(Peer *peer)
{
    return ASK(peer, CLAIM, .claim = {peer->state.round});
}

static const Message *name_step(Peer *peer, const char *step)
{
    return ASK(peer, LAST_STEP, .last_step = {peer->state.round, step});
}

static Peer **buzzer_table(Scene *scene)
{
    Peer **pupils = scene_class(scene, 2);
    host_set(scene->host, "mode=tables buzzer=on");
    host_deal(scene->host, "1 2 3 4");
    return pupils;
}

SCENARIO(a_claim_names_the_last_step_and_then_finishes)
{
    Peer **pupils = buzzer_table(scene);
    assert_false(pupils[0]->state.preview);
    assert_reply(peer_submit(pupils[0], "(1+2+3)*4"), "claim_needed");
    assert_ok(claim(pupils[0]));
    assert_reply(claim(pupils[1]), "claim_refused");
    assert_string_equal(pupils[1]->state.claim->name, "P1");
    assert_reply(name_step(pupils[0], "24"), "invalid");
    scene_wait(scene, 2999);
    assert_ok(name_step(pupils[0], "4×6"));
    assert_false(peer_has_seen(pupils[1], "4 * 6"));
    scene_wait(scene, 14999);
    assert_int_equal(peer_submit(pupils[0], "(1+2+")->verdict.points, 0);
    assert_reply(peer_submit(pupils[0], "(1+2+3)*4"), "correct");
}

SCENARIO(each_kind_of_failed_claim_costs_a_point_and_frees_the_card)
{
    Peer **pupils = buzzer_table(scene);
    claim(pupils[0]);
    assert_reply(name_step(pupils[0], "4*5"), "claim_failed");
    assert_reply(claim(pupils[0]), "claim_refused");
    claim(pupils[1]);
    scene_wait(scene, 3000);
    assert_null(pupils[0]->state.claim);
    claim(pupils[0]);
    name_step(pupils[0], "3*8");
    assert_reply(peer_submit(pupils[0], "(1+2+3)*4"), "wrong_ending");
    scene_wait(scene, 3000);
    claim(pupils[1]);
    name_step(pupils[1], "3*8");
    scene_wait(scene, 15000);
    claim(pupils[0]);
    name_step(pupils[0], "3*8");
    assert_reply(peer_submit(pupils[0], "1+2+3+4"), "wrong_value");
    assert_int_equal(pupils[0]->you.score, -3);
    assert_int_equal(pupils[1]->you.score, -2);
    assert_phase(pupils[0], "round");
}

SCENARIO(a_claim_at_the_bell_may_be_finished)
{
    Peer **pupils = buzzer_table(scene);
    scene_wait(scene, 59000);
    claim(pupils[0]);
    name_step(pupils[0], "6*4");
    scene_wait(scene, 10000);
    assert_reply(peer_submit(pupils[0], "(1+2+3)*4"), "correct");
}

SCENARIO(a_new_table_size_or_seating_holds_from_the_next_deal)
{
    Peer **pupils = grouped_class(scene);
    host_set(host, "mode=tables table_size=2");
    SAY(host, START);
    assert_int_equal(check_tables(pupils, 7, 3), 3);
    host_set(host, "table_size=4");
    SAY(host, DEAL);
    assert_int_equal(check_tables(pupils, 7, 4), 2);
    host_set(host, "seating=group");
    SAY(host, DEAL);
    for (int i = 0; i < 7; i++)
        assert_int_equal(pupils[i]->state.table, i % 2 == 0 ? 2 : 1);
}

SCENARIO(whoever_reloads_during_a_deal_gets_their_own_table_back)
{
    Peer **pupils = scene_class(scene, 10);
    host_set(host, "mode=tables ladder=on");
    SAY(host, START);
    Peer *top = at_table(pupils, 1, 0), *bottom = at_table(pupils, 3, 0);
    peer_drop(top);
    peer_drop(bottom);
    SAY(host, DEAL);
    peer_return(top);
    peer_return(bottom);
    assert_int_equal(top->state.table, 1);
    assert_int_equal(bottom->state.table, 3);
    assert_int_equal(scene_join(scene, "Late")->state.table, 3);
}

SCENARIO(a_claimed_card_cannot_be_voted_away)
{
    Peer **pupils = scene_class(scene, 3);
    host_set(host, "mode=tables buzzer=on");
    host_deal(host, "1 2 3 4");
    claim(pupils[0]);
    for (int i = 1; i < 3; i++)
        assert_reply(ASK(pupils[i], SKIP, .skip = {1}), "wrong_phase");
    name_step(pupils[0], "6*4");
    assert_reply(peer_submit(pupils[0], "(1+2+3)*4"), "correct");
}

SCENARIO(a_table_that_skips_waits_and_if_all_do_the_next_deal_comes_at_once)
{
    Peer **pupils = scene_class(scene, 6);
    host_set(host, "mode=tables");
    SAY(host, START);
    Peer *waiting = at_table(pupils, 1, 2);
    for (int place = 0; place < 2; place++)
        ASK(at_table(pupils, 1, place), SKIP, .skip = {1});
    peer_drop(at_table(pupils, 1, 0));
    assert_int_equal(waiting->state.skip_votes, waiting->state.skip_needed);
    assert_reply(peer_solve(waiting), "too_late");
    for (int place = 0; place < 2; place++)
        ASK(at_table(pupils, 2, place), SKIP, .skip = {1});
    assert_int_equal(waiting->state.round, 2);
}

SCENARIO(the_projector_gets_the_wall_of_the_next_table_when_its_own_is_deleted)
{
    Peer **pupils = scene_class(scene, 4);
    host_set(host, "mode=tables table_size=2 auto_next=off");
    SAY(host, START);
    SAY(host, REVEAL);
    Peer *first[] = {at_table(pupils, 1, 0), at_table(pupils, 1, 1)},
         *other = at_table(pupils, 2, 0);
    for (size_t i = 0; i < COUNT_OF(first); i++)
        assert_ok(ASK(host, ERASE, .erase = {.player = first[i]->welcome.player}));
    assert_memory_equal(host->wall.cards.items, other->state.cards.items, 4 * sizeof(int64_t));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_race_in_parallel_for_different_hands_of_equal_dots),
        cmocka_unit_test(nobody_sits_alone_whatever_the_numbers),
        cmocka_unit_test(a_late_arrival_plays_at_once_and_an_empty_table_holds_nothing_up),
        cmocka_unit_test(winners_move_up_and_the_last_move_down),
        cmocka_unit_test(whoever_drops_out_of_thirteen_in_pairs_at_most_one_other_moves),
        cmocka_unit_test(an_arrival_at_full_tables_is_joined_by_one_pupil),
        cmocka_unit_test(after_an_outage_and_a_restart_everyone_has_their_own_table),
        cmocka_unit_test(a_deal_during_an_outage_moves_nobody_to_keep_the_absent_company),
        cmocka_unit_test(the_teacher_moves_or_swaps_pupils_from_the_next_deal),
        cmocka_unit_test(a_table_shows_its_winners_own_answer_and_no_scores_that_are_hidden),
        cmocka_unit_test(groups_sit_together),
        cmocka_unit_test(ratings_follow_pupils_to_the_next_lesson_unseen),
        cmocka_unit_test(teams_of_different_sizes_are_fair),
        cmocka_unit_test(automatic_teams_are_even_and_take_in_late_arrivals),
        cmocka_unit_test(a_claim_names_the_last_step_and_then_finishes),
        cmocka_unit_test(each_kind_of_failed_claim_costs_a_point_and_frees_the_card),
        cmocka_unit_test(a_claim_at_the_bell_may_be_finished),
        cmocka_unit_test(a_new_table_size_or_seating_holds_from_the_next_deal),
        cmocka_unit_test(whoever_reloads_during_a_deal_gets_their_own_table_back),
        cmocka_unit_test(a_claimed_card_cannot_be_voted_away),
        cmocka_unit_test(a_table_that_skips_waits_and_if_all_do_the_next_deal_comes_at_once),
        cmocka_unit_test(the_projector_gets_the_wall_of_the_next_table_when_its_own_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
