#include "tests/pupils/classroom.h"

#include <string.h>

#include "common/base/bounds.h"

/* Where no hint is offered, those who would take one ask for it after this long. */
enum { ASKING_MS = 30000 };

static int by_slowness(const void *a, const void *b)
{
    const Learner *first = a, *second = b;
    return (first->mind.slowness > second->mind.slowness) -
           (first->mind.slowness < second->mind.slowness);
}

Classroom *classroom_new(int number, Kind kind, int size)
{
    Classroom *room = memory_new(1, sizeof *room);
    Rng rng;
    rng_seed_number(&rng, (uint64_t)number);
    room->size = size;
    room->scene = scene_new(&(GameOptions){.seed = {(uint8_t)number, (uint8_t)(number >> 8)}});
    room->scene->forgetful = true;
    for (int i = 0; i < size; i++) {
        room->pupils[i] = (Learner){mind_draw(kind, &rng), .first_solve_ms = INT64_MAX};
        rng_seed_number(&room->pupils[i].rng, rng_next(&rng));
    }
    qsort(room->pupils, (size_t)size, sizeof(Learner), by_slowness);

    /* They join in any order, or ties in the seating would sort them by ability for nothing. */
    Peer **peers = scene_class(room->scene, size);
    for (int left = size; left > 0; left--) {
        uint64_t chosen = rng_below(&rng, (uint64_t)left);
        room->pupils[left - 1].peer = peers[chosen];
        peers[chosen] = peers[left - 1];
    }
    return room;
}

void classroom_free(Classroom *room)
{
    scene_free(room->scene);
    free(room);
}

static bool in_sprint(const Learner *pupil)
{
    return strcmp(pupil->peer->state.mode, "sprint") == 0;
}

static int64_t offered_at(const Learner *pupil, OptInt in_ms)
{
    return in_ms.set ? pupil->sight.age_ms + in_ms.value : INT64_MAX;
}

static void plan(Learner *pupil)
{
    const Peer *peer = pupil->peer;
    Sight *sight = &pupil->sight;
    sight->age_ms = peer->scene->now - pupil->dealt_at;
    sight->solution_ms = offered_at(pupil, peer->you.solution_in_ms);
    sight->hint_ms = in_sprint(pupil)    ? offered_at(pupil, peer->you.hint_in_ms)
                     : peer->state.hints ? ASKING_MS
                                         : INT64_MAX;
    pupil->move = tactic_move(pupil->tactic, &pupil->effort, sight);
}

static void finish(Learner *pupil, bool solved, int64_t points)
{
    if (pupil->hands < HANDS_NOTED)
        pupil->first[pupil->hands] = (HandNote){pupil->sight.level, solved, points,
                                                pupil->peer->scene->now - pupil->dealt_at};
    pupil->hands++;
    pupil->solves += solved;
    pupil->working = false;
}

/* Puts down a hand that is over, and takes up a new one. */
static void look(Learner *pupil)
{
    const Peer *peer = pupil->peer;
    bool open = strcmp(peer->state.phase, "round") == 0 && peer->state.winner == NULL;
    if (pupil->working && (!open || peer->state.round != pupil->round)) {
        if (!in_sprint(pupil))
            finish(pupil, false, 0);
        pupil->working = false;
    }
    if (!open || peer->state.round == pupil->round || peer->you.watching)
        return;
    Hand hand = peer_hand(peer);
    pupil->working = true;
    pupil->round = peer->state.round;
    pupil->dealt_at = peer->scene->now;
    pupil->effort = mind_try(&pupil->mind, &hand, peer->state.target, &pupil->rng);
    pupil->sight = (Sight){(int)peer->you.level, pupil->honest_level, (int)peer->state.turn};
    plan(pupil);
}

static void act(Classroom *room, Learner *pupil)
{
    Peer *peer = pupil->peer;
    switch (pupil->move.deed) {
    case DO_SOLVE: {
        const Message *reply = peer_solve(peer);
        assert_reply(reply, "correct");
        finish(pupil, true, reply->verdict.points);
        if (pupil->solves == 1)
            pupil->first_solve_ms = room->scene->now - room->started_at;
        return;
    }
    case DO_SKIP:
        if (in_sprint(pupil))
            assert_ok(ASK(peer, SKIP, .skip = {pupil->round}));
        finish(pupil, false, 0);
        return;
    case DO_SLIP:
        assert_reply(peer_submit(peer, "0"), "wrong_cards");
        pupil->sight.slips++;
        break;
    case DO_HINT:
        assert_ok(ASK(peer, HINT, .hint.round = pupil->round));
        mind_take_hint(&pupil->effort, pupil->move.at_ms);
        pupil->sight.hints++;
        break;
    }
    plan(pupil);
}

void classroom_play(Classroom *room, const char *settings, int64_t most_ms)
{
    Scene *scene = room->scene;
    host_set(scene->host, settings);
    assert_ok(SAY(scene->host, START));
    room->started_at = scene->now;
    while (strcmp(scene->host->state.phase, "over") != 0) {
        Learner *next = NULL;
        int64_t due = least_of(scene->deadline, room->started_at + most_ms);
        for (Learner *pupil = room->pupils; pupil < room->pupils + room->size; pupil++) {
            look(pupil);
            if (pupil->working && pupil->dealt_at + pupil->move.at_ms < due) {
                next = pupil;
                due = pupil->dealt_at + pupil->move.at_ms;
            }
        }
        scene_wait(scene, due - scene->now);
        if (next != NULL)
            act(room, next);
        else if (due == room->started_at + most_ms)
            SAY(scene->host, END);
    }
    room->lasted_ms = scene->now - room->started_at;
    for (int i = 0; i < room->size; i++) {
        look(&room->pupils[i]);
        room->pupils[i].score += room->pupils[i].peer->you.score;
    }
}
