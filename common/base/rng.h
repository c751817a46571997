/* Seeded randomness: the ChaCha20 stream. A seed gives the same numbers on every platform, and
 * what has been drawn tells nothing of what comes next, so deals and tokens can share a stream. */
#ifndef RACE24_COMMON_BASE_RNG_H
#define RACE24_COMMON_BASE_RNG_H

#include <stddef.h>
#include <stdint.h>

#define RNG_SEED_BYTES 32

/* A plain value: a copy repeats the stream from that point. */
typedef struct {
    uint32_t input[16];
    uint8_t block[64];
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
