/* The limits that both ends of a link rely on. */
#ifndef RACE24_PROTOCOL_LIMITS_H
#define RACE24_PROTOCOL_LIMITS_H

enum {
    FRAME_MAX_BYTES = 4 * 1024,                /* from a client */
    HOST_FRAME_MAX_BYTES = 1024 * 1024,        /* from a host, after `welcome` */
    SERVER_FRAME_MAX_BYTES = 64 * 1024 * 1024, /* the largest is a CSV export */
    FRAME_MAX_DEPTH = 30,                      /* of nested maps and lists */

    PLAYER_BURST = 20, /* requests; also for screens and guests */
    PLAYER_PER_SECOND = 5,
    HOST_BURST = 2000,
    HOST_PER_SECOND = 1000,

    NONCE_LEAST = 16, /* characters */
    NONCE_MOST = 64,

    PING_EVERY_MS = 20 * 1000, /* at the latest */
    SILENCE_MAX_MS = 60 * 1000,
};

#endif
