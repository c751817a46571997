/* Practice alone: a chosen level, the hand of the day, and being shown. */
#include "common/coach/ladder.h"
#include "common/coach/practice.h"
#include "protocol/cards.h"
#include "tests/scenario/scene.h"

static Hand hand_of(const Message *reply)
{
    return cards_from_wire(reply->ok.hands.items[0].cards);
}

static SoloWork work_on(const Message *dealt)
{
    return (SoloWork){dealt->ok.hands.items[0].cards, .target = dealt->ok.target};
}

SCENARIO(every_level_deals_a_hand_whose_shown_solution_is_right)
{
    Peer *tab = scene_hello(scene, (Hello){.role = "guest"});
    for (int level = LEVEL_LEAST; level <= LEVEL_MOST; level++) {
        scene_wait(scene, 1000);
        const Message *dealt = ASK(tab, SOLO_DEAL, .solo_deal = {.level = level});
        assert_int_equal(dealt->ok.level, level);
        SoloWork work = work_on(dealt);
        const Method *method = ASK(tab, SOLO_SHOW, .solo_show = work)->ok.method;
        assert_int_equal(method->steps.count, work.cards.count - 1);
        work.expr = method->expr;
        assert_reply(ASK(tab, SOLO_SUBMIT, .solo_submit = work), "correct");
    }
    assert_reply(ASK(tab, SOLO_DEAL, .solo_deal = {.level = LEVEL_MOST + 1}), "bad_message");
    assert_reply(ASK(tab, SOLO_DEAL, .solo_deal = {.level = -1}), "bad_message");
    assert_int_equal(scene->store.rows[FACT_PRACTICE].count, 0);
}

SCENARIO(a_days_hand_depends_on_the_day_alone)
{
    enum { DAY = 20270131 };
    Rng rng;
    Study offline;
    DealRules rules = practice_daily(DAY, &rng);
    assert_int_equal(deal_hands(&rules, &rng, NULL, 0, &offline, 1, NULL), 1);
    Peer *tab = scene_hello(scene, (Hello){.role = "guest"});
    for (int again = 0; again < 2; again++) {
        Hand hand = hand_of(ASK(tab, SOLO_DEAL, .solo_deal = {.day = DAY, .edition = "krypto"}));
        assert_true(hand_same(&hand, &offline.puzzle.hand));
    }
    Hand next = hand_of(ASK(tab, SOLO_DEAL, .solo_deal = {.day = 20270201}));
    assert_false(hand_same(&next, &offline.puzzle.hand));
}

SCENARIO(no_solution_is_shown_for_an_impossible_hand_or_a_live_one)
{
    Peer *tab = scene_hello(scene, (Hello){.role = "guest"});
    SoloWork ones = {{(int64_t[]){1, 1, 1, 1}, 4}}, live = {{(int64_t[]){8, 3, 8, 3}, 4}};
    assert_reply(ASK(tab, SOLO_SHOW, .solo_show = ones), "unsolvable");
    scene_join(scene, "Ana");
    host_deal(host, "3 3 8 8");
    assert_reply(ASK(tab, SOLO_SHOW, .solo_show = live), "live_hand");
}

SCENARIO(copying_a_shown_solution_is_no_solve_in_a_pupils_record)
{
    Peer *ana = scene_join(scene, "Ana");
    const Message *dealt = ASK(ana, SOLO_DEAL, .solo_deal = {.at_level = true});
    assert_string_equal(dealt->ok.name, "Ana");
    SoloWork work = work_on(dealt);
    work.expr = ASK(ana, SOLO_SHOW, .solo_show = work)->ok.solution;
    assert_reply(ASK(ana, SOLO_SUBMIT, .solo_submit = work), "correct");
    assert_int_equal(scene->store.rows[FACT_PRACTICE].count, 1);
    assert_false(scene->store.rows[FACT_PRACTICE].items[0]->practice.solved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_deals_a_hand_whose_shown_solution_is_right),
        cmocka_unit_test(a_days_hand_depends_on_the_day_alone),
        cmocka_unit_test(no_solution_is_shown_for_an_impossible_hand_or_a_live_one),
        cmocka_unit_test(copying_a_shown_solution_is_no_solve_in_a_pupils_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
