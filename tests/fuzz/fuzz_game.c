/* Messages into a live game. The input is a list of steps: a byte that picks one of `Step`, a
 * byte for its argument, and for a message as many bytes as that says.
 *
 * Whatever comes in, all that goes out decodes, every request on a link that stays open gets one
 * reply, and what was stored can be loaded. */
#include "tests/fuzz/fuzz.h"
#include "tests/scenario/fake_store.h"

typedef enum {
    STEP_HOST, /* these four send a message */
    STEP_ANA,
    STEP_BO,
    STEP_STRANGER,
    STEP_WAIT,   /* seconds */
    STEP_REOPEN, /* one of the four links */
    STEP_HOLD,   /* odd: jobs wait from now on; even: they run */
    STEP_CRASH,
    STEP_COUNT
} Step;

enum { PEERS = STEP_WAIT };

typedef struct {
    Game *game;
    FakeStore store;
    int64_t now;
    LinkId last_link;
    struct {
        LinkId link; /* 0: closed */
        int owed;    /* replies */
        char token[64];
    } peers[PEERS];
    bool holding;
    ARRAY(Job *) jobs;
} Bench;

static void step(Bench *bench, Event event)
{
    event.now = event.date = bench->now;
    game_step(bench->game, &event);
}

static void hear(Bench *bench, const Effect *effect)
{
    Arena arena = {0};
    Message message = {0};
    if (effect->kind == EFFECT_SEND) {
        const Packet *packet = effect->packet;
        assert(codec_decode(packet->bytes, packet->size, &arena, &message).status == DECODE_OK);
    }
    for (int i = 0; i < PEERS; i++) {
        if (bench->peers[i].link != effect->link)
            continue;
        if (effect->kind == EFFECT_CLOSE)
            bench->peers[i].link = 0;
        bench->peers[i].owed -= message.id.set;
        assert(bench->peers[i].owed >= 0);
        if (message.type == MESSAGE_WELCOME && message.welcome.token != NULL)
            strncpy(bench->peers[i].token, message.welcome.token, sizeof bench->peers[i].token - 1);
        if (message.type == MESSAGE_YOU)
            assert(fuzz_is_safe(message.you.name));
    }
    arena_free(&arena);
}

static void carry_out(Bench *bench, const Effect *effect)
{
    if (effect->kind == EFFECT_SAVE) {
        fake_store_commit(&bench->store, effect->batch);
        step(bench, (Event){.kind = EVENT_SAVED});
    } else if (effect->kind == EFFECT_QUERY) {
        fake_store_answer(&bench->store, effect->query);
        step(bench, (Event){.kind = EVENT_ANSWERED, .query = effect->query});
    } else if (effect->kind == EFFECT_SCRUB) {
        step(bench, (Event){.kind = EVENT_SCRUBBED});
    } else if (effect->kind == EFFECT_JOB) {
        ARRAY_PUSH(bench->jobs, effect->job);
    } else if (effect->kind == EFFECT_NOTICE) {
        assert(fuzz_is_safe(effect->notice));
    } else {
        hear(bench, effect);
    }
}

static void settle(Bench *bench)
{
    for (bool more = true; more;) {
        Effects effects = game_flush(bench->game);
        for (size_t i = 0; i < effects.count; i++)
            carry_out(bench, &effects.items[i]);
        more = effects.count > 0 || (!bench->holding && bench->jobs.count > 0);
        while (!bench->holding && bench->jobs.count > 0) {
            Job *job = bench->jobs.items[--bench->jobs.count];
            job_run(job);
            step(bench, (Event){.kind = EVENT_JOB_DONE, .job = job});
        }
    }
    for (int i = 0; !bench->holding && i < PEERS; i++)
        assert(bench->peers[i].link == 0 || bench->peers[i].owed == 0);
}

static void send_frame(Bench *bench, int peer, Bytes frame)
{
    Arena arena = {0};
    Message message;
    codec_decode(frame.items, frame.count, &arena, &message);
    bool greets = message.type == MESSAGE_HELLO &&
                  game_link_traits(bench->game, bench->peers[peer].link).role == ROLE_STRANGER;
    /* A `hello` needs no id, and only its refusal repeats one. */
    if (!greets || !message.id.set) {
        bench->peers[peer].owed += message.id.set;
        step(bench, (Event){.kind = EVENT_FRAME, .link = bench->peers[peer].link, .frame = frame});
    }
    arena_free(&arena);
}

static void reopen(Bench *bench, int peer)
{
    const Hello hellos[] = {
        [STEP_HOST] = {PROTOCOL_VERSION, "host", .key = "key"},
        [STEP_ANA] = {PROTOCOL_VERSION, .name = "Ana", .token = bench->peers[peer].token},
        [STEP_BO] = {PROTOCOL_VERSION, .name = "Bo", .token = bench->peers[peer].token},
    };
    step(bench, (Event){.kind = EVENT_CLOSED, .link = bench->peers[peer].link});
    bench->peers[peer].link = ++bench->last_link;
    bench->peers[peer].owed = 0;
    step(bench, (Event){.kind = EVENT_OPENED, .link = bench->last_link});
    if (peer != STEP_STRANGER) {
        Packet *hello = codec_encode(&(Message){MESSAGE_HELLO, .hello = hellos[peer]});
        bench->peers[peer].token[0] = '\0';
        send_frame(bench, peer, (Bytes){hello->bytes, hello->size});
        packet_release(hello);
    }
}

static void restart(Bench *bench)
{
    Phrase why;
    if (bench->game != NULL)
        game_free(bench->game);
    bench->jobs.count = 0;
    bench->game = game_new(&(GameOptions){
        .seed = {(uint8_t)bench->last_link, (uint8_t)(bench->last_link >> 8)}, .host_key = "key"});
    fake_store_load(&bench->store, bench->game);
    assert(game_open(bench->game, bench->now, bench->now, &why));
    for (int peer = 0; peer < PEERS; peer++)
        reopen(bench, peer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Bench bench = {.now = 1000};
    restart(&bench);
    for (Bytes input = {data, size}; input.count > 0;) {
        settle(&bench);
        Step kind = fuzz_take_byte(&input) % STEP_COUNT;
        uint8_t argument = fuzz_take_byte(&input);
        if (kind == STEP_WAIT) {
            bench.now += 1000 * (int64_t)argument;
            step(&bench, (Event){.kind = EVENT_TICK});
        } else if (kind == STEP_REOPEN) {
            reopen(&bench, argument % PEERS);
        } else if (kind == STEP_HOLD) {
            bench.holding = argument % 2;
        } else if (kind == STEP_CRASH) {
            restart(&bench);
        } else {
            send_frame(&bench, (int)kind, fuzz_take(&input, argument));
        }
    }
    bench.holding = false;
    settle(&bench);
    game_free(bench.game);
    fake_store_free(&bench.store);
    free(bench.jobs.items);
    return 0;
}
