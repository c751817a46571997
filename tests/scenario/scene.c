#include "tests/scenario/scene.h"

#include <stdio.h>
#include <string.h>

#include "common/coach/study.h"
#include "protocol/cards.h"
#include "server/game/state/job.h"

enum { START_MS = 1000000 };
#define START_DATE INT64_C(1800000000000)

static void merge_history(Peer *peer, const History *history)
{
    for (size_t i = 0; i < history->entries.count; i++) {
        const Entry *entry = &history->entries.items[i];
        size_t place = peer->history.count;
        while (place > 0 && peer->history.items[place - 1].seq != entry->seq)
            place--;
        if (place > 0)
            peer->history.items[place - 1] = *entry;
        else
            ARRAY_PUSH(peer->history, *entry);
    }
}

static void merge_rows(Peer *peer, const Seats *seats)
{
    if (seats->reset)
        peer->rows.count = 0;
    for (size_t i = 0; i < seats->rows.count; i++) {
        size_t place = 0;
        while (place < peer->rows.count &&
               peer->rows.items[place].player != seats->rows.items[i].player)
            place++;
        if (place < peer->rows.count)
            peer->rows.items[place] = seats->rows.items[i];
        else
            ARRAY_PUSH(peer->rows, seats->rows.items[i]);
    }
}

static const Message *decode(Scene *scene, const Packet *packet)
{
    Message *message = arena_new(&scene->arena, 1, sizeof *message);
    Decoded decoded = codec_decode(packet->bytes, packet->size, &scene->arena, message);
    assert_int_equal(decoded.status, DECODE_OK);
    return message;
}

static void hear(Peer *peer, const Message *message)
{
    ARRAY_PUSH(peer->heard, message);
#define KEEP(UPPER, lower)                \
    if (message->type == MESSAGE_##UPPER) \
    peer->lower = message->lower
    KEEP(WELCOME, welcome);
    KEEP(STATE, state);
    KEEP(YOU, you);
    KEEP(WALL, wall);
    KEEP(BOARD, board);
    KEEP(DOOR, door);
    KEEP(CONSOLE, console);
    KEEP(ERROR, error);
    if (peer->scene->forgetful)
        return;
    if (message->type == MESSAGE_HISTORY)
        merge_history(peer, &message->history);
    if (message->type == MESSAGE_SEATS)
        merge_rows(peer, &message->seats);
}

static void step_only(Scene *scene, Event event)
{
    event.now = scene->now;
    event.date = START_DATE + scene->now;
    game_step(scene->game, &event);
}

static void save(Scene *scene, const Batch *batch)
{
    scene->waiting = scene->disk == DISK_WAITS ? batch : NULL;
    if (scene->disk == DISK_WORKS) {
        fake_store_commit(&scene->store, batch);
        step_only(scene, (Event){.kind = EVENT_SAVED});
    } else if (scene->disk == DISK_FAILS) {
        step_only(scene, (Event){.kind = EVENT_SAVE_FAILED, .cause = "the disk is full"});
    }
}

/* A shared packet is decoded once, or large classes would take long. */
typedef struct {
    const Packet *packet;
    const Message *message;
} LastDecoded;

static void carry_out(Scene *scene, const Effect *effect, LastDecoded *last)
{
    Peer *peer = effect->link > 0 ? scene->peers.items[effect->link - 1] : NULL;
    bool listening = peer != NULL && peer->link == effect->link && !peer->closed;
    if (effect->kind == EFFECT_SEND && listening) {
        if (last->packet != effect->packet)
            *last = (LastDecoded){effect->packet, decode(scene, effect->packet)};
        peer->bytes += effect->packet->size;
        hear(peer, last->message);
    } else if (effect->kind == EFFECT_CLOSE && listening) {
        peer->closed = true;
    } else if (effect->kind == EFFECT_SAVE) {
        save(scene, effect->batch);
    } else if (effect->kind == EFFECT_QUERY) {
        fake_store_answer(&scene->store, effect->query);
        step_only(scene, (Event){.kind = EVENT_ANSWERED, .query = effect->query});
    } else if (effect->kind == EFFECT_SCRUB) {
        scene->scrubs[effect->at_rest]++;
        step_only(scene, (Event){EVENT_SCRUBBED, .cause = scene->scrub_failure,
                                 .put_off = scene->is_large && !effect->at_rest});
    } else if (effect->kind == EFFECT_JOB && scene->holds_decks && effect->job->kind == JOB_DECK) {
        ARRAY_PUSH(scene->held_decks, effect->job);
    } else if (effect->kind == EFFECT_JOB) {
        job_run(effect->job);
        step_only(scene, (Event){.kind = EVENT_JOB_DONE, .job = effect->job});
    } else if (effect->kind == EFFECT_NOTICE) {
        ARRAY_PUSH(scene->notices, arena_copy_text(&scene->arena, effect->notice));
    }
}

static void settle(Scene *scene)
{
    for (bool busy = true; busy;) {
        Effects effects = game_flush(scene->game);
        LastDecoded last = {0};
        scene->deadline = effects.deadline;
        for (size_t i = 0; i < effects.count; i++)
            carry_out(scene, &effects.items[i], &last);
        if (effects.deadline <= scene->now)
            step_only(scene, (Event){.kind = EVENT_TICK});
        busy = effects.count > 0 || effects.deadline <= scene->now;
    }
}

void scene_step(Scene *scene, Event event)
{
    step_only(scene, event);
    if (!scene->in_one_turn)
        settle(scene);
}

void scene_wait(Scene *scene, int64_t ms)
{
    int64_t end = scene->now + ms;
    while (scene->deadline <= end) {
        scene->now = scene->deadline;
        scene_step(scene, (Event){.kind = EVENT_TICK});
    }
    scene->now = end;
}

void scene_mend_disk(Scene *scene)
{
    scene->disk = DISK_WORKS;
    if (scene->waiting != NULL)
        save(scene, scene->waiting);
    settle(scene);
}

void scene_finish_deck(Scene *scene)
{
    Job *job = scene->held_decks.items[--scene->held_decks.count];
    job_run(job);
    scene_step(scene, (Event){.kind = EVENT_JOB_DONE, .job = job});
}

static void start(Scene *scene)
{
    static const char *const addresses[] = {"192.0.2.7", "198.51.100.9"};
    Phrase why;
    scene->options.seed[sizeof scene->options.seed - 1]++;
    scene->game = game_new(&scene->options);
    fake_store_load(&scene->store, scene->game);
    assert_true(game_open(scene->game, scene->now, START_DATE + scene->now, &why));
    scene_step(scene, (Event){.kind = EVENT_NETWORK, .addresses = {addresses, 2}, .port = 2424});
}

Scene *scene_new(const GameOptions *options)
{
    Scene *scene = memory_new(1, sizeof *scene);
    if (options != NULL)
        scene->options = *options;
    scene->options.host_key = SCENE_KEY;
    scene->now = START_MS;
    start(scene);
    scene->host = scene_hello(scene, (Hello){.role = "host", .key = SCENE_KEY});
    return scene;
}

void scene_free(Scene *scene)
{
    game_free(scene->game);
    for (size_t i = 0; i < scene->peers.count; i++) {
        Peer *peer = scene->peers.items[i];
        if (peer->link == i + 1) {
            free(peer->heard.items);
            free(peer->history.items);
            free(peer->rows.items);
        }
    }
    free(scene->peers.items);
    free(scene->notices.items);
    free(scene->held_decks.items);
    fake_store_free(&scene->store);
    arena_free(&scene->arena);
    free(scene);
}

void scene_crash(Scene *scene)
{
    game_free(scene->game);
    for (size_t i = 0; i < scene->peers.count; i++)
        scene->peers.items[i]->closed = true;
    scene->disk = DISK_WORKS;
    scene->waiting = NULL;
    start(scene);
    peer_return(scene->host);
}

static void open_link(Peer *peer)
{
    ARRAY_PUSH(peer->scene->peers, peer);
    peer->link = peer->scene->peers.count;
    peer->closed = false;
    peer->heard.count = peer->history.count = 0;
    peer->error = (Refusal){0};
    scene_step(peer->scene, (Event){.kind = EVENT_OPENED,
                                    .link = peer->link,
                                    .peer = peer->scene->address,
                                    .remote = peer->scene->from_afar});
}

Peer *scene_connect(Scene *scene)
{
    Peer *peer = arena_new(&scene->arena, 1, sizeof *peer);
    peer->scene = scene;
    open_link(peer);
    return peer;
}

void peer_send_bytes(Peer *peer, const void *bytes, size_t size)
{
    scene_step(peer->scene,
               (Event){.kind = EVENT_FRAME, .link = peer->link, .frame = {bytes, size}});
}

static void send(Peer *peer, const Message *message)
{
    Packet *packet = codec_encode(message);
    peer_send_bytes(peer, packet->bytes, packet->size);
    packet_release(packet);
}

static void greet(Peer *peer, Hello hello)
{
    hello.version = hello.version != 0 ? hello.version : PROTOCOL_VERSION;
    send(peer, &(Message){MESSAGE_HELLO, .hello = hello});
}

Peer *scene_hello(Scene *scene, Hello hello)
{
    Peer *peer = scene_connect(scene);
    greet(peer, hello);
    return peer;
}

Peer *scene_join(Scene *scene, const char *name)
{
    return scene_hello(scene, (Hello){.name = name});
}

Peer **scene_class(Scene *scene, int count)
{
    Peer **peers = arena_new(&scene->arena, (size_t)count, sizeof(Peer *));
    scene->in_one_turn = true;
    for (int i = 0; i < count; i++) {
        char name[NUMBER_TEXT_SIZE];
        snprintf(name, sizeof name, "P%d", i + 1);
        peers[i] = scene_join(scene, name);
    }
    scene->in_one_turn = false;
    settle(scene);
    return peers;
}

void peer_drop(Peer *peer)
{
    peer->closed = true;
    scene_step(peer->scene, (Event){.kind = EVENT_CLOSED, .link = peer->link});
}

void peer_return(Peer *peer)
{
    peer_drop(peer);
    open_link(peer);
    if (peer->welcome.token != NULL)
        greet(peer, (Hello){.token = peer->welcome.token});
    else
        greet(peer, (Hello){.role = "host", .key = SCENE_KEY, .room = peer->welcome.room});
}

const Message *peer_reply(const Peer *peer, uint64_t id)
{
    for (size_t i = peer->heard.count; i > 0; i--)
        if (peer->heard.items[i - 1]->id.set && peer->heard.items[i - 1]->id.value == id)
            return peer->heard.items[i - 1];
    return NULL;
}

const Message *peer_ask(Peer *peer, Message request)
{
    if (!request.id.set)
        request.id = (RequestId){true, ++peer->next_id};
    size_t before = peer->heard.count;
    send(peer, &request);
    const Message *reply = NULL;
    for (size_t i = before; i < peer->heard.count; i++) {
        if (peer->heard.items[i]->id.set && peer->heard.items[i]->id.value == request.id.value) {
            assert_null(reply);
            reply = peer->heard.items[i];
        }
    }
    return reply;
}

const char *reply_word(const Message *reply)
{
    if (reply == NULL)
        return "no reply";
    if (reply->type == MESSAGE_VERDICT)
        return reply->verdict.result;
    return reply->type == MESSAGE_ERROR ? reply->error.code : "ok";
}

void host_set(Peer *host, const char *settings)
{
    Configure change = {0};
    Phrase why;
    char *name = arena_copy_text(&host->scene->arena, settings);
    while (*name != '\0') {
        char *value = name + strcspn(name, "="), *end = name + strcspn(name, " ");
        char *next = *end != '\0' ? end + 1 : end;
        *value++ = *end = '\0';
        assert_true(settings_read(&change, settings_find(name), value, &why));
        name = next;
    }
    assert_ok(ASK(host, CONFIGURE, .configure = change));
}

const Message *host_deal(Peer *host, const char *cards)
{
    Hand hand;
    assert_int_equal(hand_parse(cards, &hand), HAND_OK);
    return ASK(host, DEAL, .deal.faces = cards_faces_to_wire(&hand, &host->scene->arena));
}

const Message *peer_submit(Peer *peer, const char *expr)
{
    return ASK(peer, SUBMIT, .submit = {peer->state.round, expr});
}

const Message *peer_give_up(Peer *peer)
{
    return ASK(peer, GIVE_UP, .give_up = {peer->state.round});
}

Hand peer_hand(const Peer *peer)
{
    Hand hand;
    assert_true(cards_read(peer->state.cards, peer->state.faces, &hand, NULL));
    return hand;
}

const char *peer_solution(Peer *peer)
{
    Hand hand = peer_hand(peer);
    Topic topic;
    assert_true(topic_parse(peer->state.edition, peer->state.operators, NULL, &topic, NULL));
    Puzzle puzzle = puzzle_of_topic(topic, &hand, peer->state.target);
    Study study;
    study_puzzle(&puzzle, &study);
    return study.solvable ? arena_copy_text(&peer->scene->arena, study.methods[0].text) : NULL;
}

const Message *peer_solve(Peer *peer)
{
    return peer_submit(peer, peer_solution(peer));
}

const SeatRow *host_row(const Peer *host, const Peer *player)
{
    for (size_t i = 0; i < host->rows.count; i++)
        if (host->rows.items[i].player == player->welcome.player)
            return &host->rows.items[i];
    return NULL;
}

size_t peer_count(const Peer *peer, MessageType type)
{
    size_t count = 0;
    for (size_t i = 0; i < peer->heard.count; i++)
        count += peer->heard.items[i]->type == type;
    return count;
}

bool peer_has_seen(const Peer *peer, const char *text)
{
    bool seen = false;
    size_t length = strlen(text);
    for (size_t i = 0; !seen && i < peer->heard.count; i++) {
        Packet *packet = codec_encode(peer->heard.items[i]);
        for (size_t at = 0; !seen && at + length <= packet->size; at++)
            seen = memcmp(packet->bytes + at, text, length) == 0;
        packet_release(packet);
    }
    return seen;
}
