/* A stage for the pure game: a clock, a store in memory, and peers who remember what they were
 * sent. Each call returns once the game has nothing more to do, so a test reads as a trace. */
#ifndef RACE24_TESTS_SCENARIO_SCENE_H
#define RACE24_TESTS_SCENARIO_SCENE_H

#include "server/game/game.h"
#include "tests/scenario/fake_store.h"
#include "tests/test.h"

#define SCENE_KEY "the-host-key"

typedef struct Scene Scene;

typedef struct {
    Scene *scene;
    LinkId link;
    bool closed;
    uint64_t next_id;
    size_t bytes;
    ARRAY(const Message *) heard; /* every message, in order */
    ARRAY(Entry) history;         /* merged by seq */
    ARRAY(SeatRow) rows;          /* merged by player */
    Welcome welcome;              /* these hold the latest of their type */
    State state;
    You you;
    Wall wall;
    Board board;
    Door door;
    Console console;
    Refusal error;
} Peer;

typedef enum { DISK_WORKS, DISK_FAILS, DISK_WAITS } Disk;

struct Scene {
    Game *game;
    GameOptions options;
    FakeStore store;
    Disk disk;
    const Batch *waiting; /* for a disk that waits */
    int scrubs[2];        /* how many were asked for during play, and at rest */
    const char *scrub_failure;
    bool is_large; /* the store can finish a scrub only at rest */
    int64_t now, deadline;
    ARRAY(Peer *) peers;
    ARRAY(const char *) notices;
    Peer *host;
    uint64_t address; /* that new links come from */
    bool holds_decks; /* their jobs wait for scene_finish_deck */
    ARRAY(Job *) held_decks;
    bool from_afar;   /* new links come from another device */
    bool in_one_turn; /* events gather without a flush */
    bool forgetful;   /* peers merge no history or rows, which is slow in large classes */
    Arena arena;
};

/* Starts a server, and connects `scene->host`. `options` may be NULL. */
Scene *scene_new(const GameOptions *options);
void scene_free(Scene *scene);

/* Opens a test with `scene` and `host`. */
#define SCENARIO(name)                                            \
    static void name##_body(Scene *scene, Peer *host);            \
    TEST(name)                                                    \
    {                                                             \
        Scene *scene = scene_new(NULL);                           \
        name##_body(scene, scene->host);                          \
        scene_free(scene);                                        \
    }                                                             \
    static void name##_body(Scene *scene __attribute__((unused)), \
                            Peer *host __attribute__((unused)))

void scene_step(Scene *scene, Event event);
void scene_wait(Scene *scene, int64_t ms);

/* Ends the wait of a disk that waits, or mends one that fails. */
void scene_mend_disk(Scene *scene);

void scene_finish_deck(Scene *scene);

/* As kill -9 and a new start. Only the host comes back by itself. */
void scene_crash(Scene *scene);

Peer *scene_connect(Scene *scene);
Peer *scene_hello(Scene *scene, Hello hello);
Peer *scene_join(Scene *scene, const char *name);

/* Joins "P1", "P2" and so on, all at once. The array lasts as long as the scene. */
Peer **scene_class(Scene *scene, int count);

void peer_drop(Peer *peer);

/* Connects again, with the token or the key, and remembers nothing else. */
void peer_return(Peer *peer);

void peer_send_bytes(Peer *peer, const void *bytes, size_t size);

/* Gives the request an id if it has none, and returns the reply; NULL if none has come. */
const Message *peer_ask(Peer *peer, Message request);
const Message *peer_reply(const Peer *peer, uint64_t id);

#define ASK(peer, TYPE, ...) peer_ask(peer, (Message){.type = MESSAGE_##TYPE, __VA_ARGS__})
#define SAY(peer, TYPE) peer_ask(peer, (Message){.type = MESSAGE_##TYPE})

/* "ok", a verdict's result or an error's code. */
const char *reply_word(const Message *reply);
#define assert_reply(reply, word) assert_string_equal(reply_word(reply), word)
#define assert_ok(reply) assert_reply(reply, "ok")
#define assert_phase(peer, word) assert_string_equal((peer)->state.phase, word)

/* Changes settings, given as "mode=race rounds=3". */
void host_set(Peer *host, const char *settings);
const Message *host_deal(Peer *host, const char *cards);

const Message *peer_submit(Peer *peer, const char *expr);
const Message *peer_give_up(Peer *peer);

/* A right answer to the peer's cards, or NULL; and sending it. */
const char *peer_solution(Peer *peer);
const Message *peer_solve(Peer *peer);

Hand peer_hand(const Peer *peer);
const SeatRow *host_row(const Peer *host, const Peer *player);
size_t peer_count(const Peer *peer, MessageType type);

/* Whether the text is anywhere in what the peer has been sent. */
bool peer_has_seen(const Peer *peer, const char *text);

#endif
