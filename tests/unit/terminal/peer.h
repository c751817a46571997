/* The server's end of a session, played by a test. */
#ifndef RACE24_TESTS_UNIT_TERMINAL_PEER_H
#define RACE24_TESTS_UNIT_TERMINAL_PEER_H

#include <string.h>

#include "client/terminal/app/model/model.h"
#include "tests/test.h"

typedef struct {
    Session *session;
    int64_t now;
    Message last; /* that the client sent */
    Arena arena;
} Peer;

#define CARDS(...) ((IntList){(const int64_t[]){__VA_ARGS__}, COUNT_OF(((int64_t[]){__VA_ARGS__}))})

#define assert_holds(text, part)                       \
    do {                                               \
        if (!strstr(text, part))                       \
            fail_msg("no \"%s\" in:\n%s", part, text); \
    } while (0)

static inline void peer_say(Peer *peer, Message message)
{
    Packet *packet = codec_encode(&message);
    session_receive(peer->session, (Bytes){packet->bytes, packet->size}, peer->now);
    packet_release(packet);
}

/* The type of the client's next message, which goes to `last`; MESSAGE_UNKNOWN if it has none. */
static inline MessageType peer_hear(Peer *peer)
{
    Packet *packet = NULL;
    SessionOrder order;
    while ((order = session_next(peer->session, peer->now, &packet)) != SESSION_SEND) {
        if (order == SESSION_WAIT)
            return MESSAGE_UNKNOWN;
        if (order == SESSION_OPEN)
            session_connected(peer->session, peer->now);
    }
    Decoded decoded = codec_decode(packet->bytes, packet->size, &peer->arena, &peer->last);
    packet_release(packet);
    assert_int_equal(decoded.status, DECODE_OK);
    return peer->last.type;
}

static inline void peer_reply(Peer *peer, Message reply)
{
    reply.id = peer->last.id;
    peer_say(peer, reply);
}

/* Waits for the client to connect, and seats it as Ana, player 7. */
static inline void peer_welcome(Peer *peer)
{
    if (session_deadline(peer->session) > peer->now)
        peer->now = session_deadline(peer->session);
    assert_int_equal(peer_hear(peer), MESSAGE_HELLO);
    peer_say(peer, (Message){.type = MESSAGE_WELCOME, .welcome = {1, "ROOM", 7, "Ana", "token"}});
}

static inline void peer_state(Peer *peer, State state)
{
    state.phase = state.phase ? state.phase : "round";
    state.target = 24;
    peer_say(peer, (Message){.type = MESSAGE_STATE, .state = state});
}

/* A seated player in round 1, with the cards 3 3 8 8. */
static inline Model *peer_start(Peer *peer, const char *language)
{
    Model *model = model_new(&(Hello){.name = "Ana", .language = language}, 1);
    *peer = (Peer){.session = &model->session, .now = 1000};
    peer_welcome(peer);
    peer_state(peer,
               (State){.round = 1, .cards = CARDS(3, 3, 8, 8), .hints = true, .preview = true});
    return model;
}

static inline void peer_finish(Peer *peer, Model *model)
{
    arena_free(&peer->arena);
    model_free(model);
}

#endif
