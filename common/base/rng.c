/* The seed is the cipher's key, the nonce is zero, and the stream is what it makes of zeros. */
#include "common/base/rng.h"

#include <assert.h>

static const uint8_t zeros[CHACHA_BLOCK_SIZE];

void rng_seed(Rng *rng, const uint8_t seed[RNG_SEED_BYTES])
{
    *rng = (Rng){.used = sizeof rng->block};
    chacha_set_key(&rng->cipher, seed);
    chacha_set_nonce(&rng->cipher, zeros);
}

void rng_seed_number(Rng *rng, uint64_t seed)
{
    uint8_t bytes[RNG_SEED_BYTES] = {0};
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)(seed >> (i * 8));
    rng_seed(rng, bytes);
}

void rng_bytes(Rng *rng, void *out, size_t count)
{
    uint8_t *bytes = out;
    for (size_t i = 0; i < count; i++) {
        if (rng->used == sizeof rng->block) {
            chacha_crypt(&rng->cipher, sizeof rng->block, rng->block, zeros);
            rng->used = 0;
        }
        bytes[i] = rng->block[rng->used++];
    }
}

uint64_t rng_next(Rng *rng)
{
    uint8_t bytes[8];
    rng_bytes(rng, bytes, sizeof bytes);
    uint64_t value = 0;
    for (int i = 0; i < 8; i++)
        value |= (uint64_t)bytes[i] << (i * 8);
    return value;
}

uint64_t rng_below(Rng *rng, uint64_t bound)
{
    assert(bound > 0);
    /* Without the lowest 2^64 mod bound draws, every remainder is equally common. */
    uint64_t surplus = -bound % bound;
    uint64_t draw = rng_next(rng);
    while (draw < surplus)
        draw = rng_next(rng);
    return draw % bound;
}
