/* Many clients in one thread. They decode as little as they can, so that what is timed is the
 * server; but an `error`, a closed link or a verdict other than `correct` ends the benchmark. */
#ifndef RACE24_TESTS_BENCH_LOAD_CROWD_H
#define RACE24_TESTS_BENCH_LOAD_CROWD_H

#include "common/maths/hand.h"
#include "protocol/codec.h"

typedef ARRAY(uint8_t) Buffer;
typedef enum { OVER_TCP, OVER_WEBSOCKET } Transport;

typedef struct {
    int socket;
    Transport transport;
    bool is_player, awaits_handshake;
    Buffer unread;
    bool dealt;    /* its latest `state` is an open round */
    int64_t round; /* of that state */
    Hand hand;     /* likewise */
    int64_t target;
    double asked_at, waited; /* for its latest verdict */
} Client;

/* All but `bytes` and `replies` count players alone. */
typedef struct {
    int epoll;
    Client *clients;
    int count, capacity;
    int entered, dealt, verdicts, replies;
    double arrived_at; /* when the kernel got the bytes being read */
    double dealt_at;   /* the latest such time of a deal */
    int64_t bytes;
    int64_t file_bytes, file_next; /* of all exports so far; and of the latest */
    uint64_t last_id;
    char room[16];           /* from the latest `ok` that named one */
    const Client *witness;   /* whose bytes are kept in `witnessed` */
    Buffer witnessed, state; /* the latter is the last one decoded, since most are the same */
    bool state_is_round;
    int64_t state_round, state_target;
    Hand state_hand;
} Crowd;

Crowd crowd_new(int capacity);
void crowd_free(Crowd *crowd);

/* A connection that reads frames of `transport`, and has sent nothing. */
Client *crowd_connect(Crowd *crowd, int port, Transport transport, bool is_player);

/* These say hello, and do not wait for the answer. `room` may be NULL. */
Client *crowd_add_host(Crowd *crowd, int port, const char *room);
Client *crowd_add_player(Crowd *crowd, int port, Transport transport, const char *room);

void crowd_write(const Client *client, const void *bytes, size_t size);
void crowd_request(Crowd *crowd, Client *client, Message message);

/* Each reads what comes: until the counter has that value; until a time; until all is quiet. */
void crowd_await(Crowd *crowd, const int *counter, int value);
void crowd_read_until(Crowd *crowd, double time);
void crowd_settle(Crowd *crowd, double quiet_seconds);

void buffer_add(Buffer *buffer, const void *bytes, size_t size);

#endif
