/* The ChaCha20 block function of RFC 8439, with a zero nonce and a 64-bit block counter. */
#include "common/base/rng.h"

#include <assert.h>
#include <string.h>

enum { KEY_WORD = 4, COUNTER_WORD = 12, DOUBLE_ROUNDS = 10 };

static uint32_t rotate(uint32_t word, int bits)
{
    return word << bits | word >> (32 - bits);
}

static void quarter_round(uint32_t *x, int a, int b, int c, int d)
{
    x[a] += x[b];
    x[d] = rotate(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = rotate(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = rotate(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = rotate(x[b] ^ x[c], 7);
}

static void refill(Rng *rng)
{
    uint32_t x[16];
    memcpy(x, rng->input, sizeof x);
    for (int round = 0; round < DOUBLE_ROUNDS; round++) {
        for (int i = 0; i < 4; i++)
            quarter_round(x, i, 4 + i, 8 + i, 12 + i);
        for (int i = 0; i < 4; i++)
            quarter_round(x, i, 4 + (i + 1) % 4, 8 + (i + 2) % 4, 12 + (i + 3) % 4);
    }
    for (size_t i = 0; i < sizeof rng->block; i++)
        rng->block[i] = (uint8_t)((x[i / 4] + rng->input[i / 4]) >> (i % 4 * 8));
    rng->used = 0;
    if (++rng->input[COUNTER_WORD] == 0)
        rng->input[COUNTER_WORD + 1]++;
}

void rng_seed(Rng *rng, const uint8_t seed[RNG_SEED_BYTES])
{
    *rng =
        (Rng){.input = {0x61707865, 0x3320646E, 0x79622D32, 0x6B206574}, .used = sizeof rng->block};
    for (int i = 0; i < RNG_SEED_BYTES; i++)
        rng->input[KEY_WORD + i / 4] |= (uint32_t)seed[i] << (i % 4 * 8);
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
        if (rng->used == sizeof rng->block)
            refill(rng);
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
