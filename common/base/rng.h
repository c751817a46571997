/* Seeded randomness: the ChaCha20 stream. A seed gives the same numbers on every platform, and
 * what has been drawn tells nothing of what comes next, so deals and tokens can share a stream. */
#ifndef RACE24_COMMON_BASE_RNG_H
#define RACE24_COMMON_BASE_RNG_H

#include <nettle/chacha.h>
#include <stddef.h>
#include <stdint.h>

#define RNG_SEED_BYTES CHACHA_KEY_SIZE

/* A plain value: a copy repeats the stream from that point. */
typedef struct {
    struct chacha_ctx cipher;
    uint8_t block[CHACHA_BLOCK_SIZE];
    size_t used;
} Rng;

void rng_seed(Rng *rng, const uint8_t seed[RNG_SEED_BYTES]);

/* For tests and replays: 64 bits are too few to keep a token secret. */
void rng_seed_number(Rng *rng, uint64_t seed);

uint64_t rng_next(Rng *rng);

/* Each of 0 to bound - 1, equally often. `bound` is at least 1. */
uint64_t rng_below(Rng *rng, uint64_t bound);

void rng_bytes(Rng *rng, void *out, size_t count);

#endif
