/* Quick hashes, which guard no secret. They are the same on every platform, and some are stored,
 * so they must never change. */
#ifndef RACE24_COMMON_BASE_HASH_H
#define RACE24_COMMON_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* 64-bit FNV-1a, of some bytes or of a string without its terminator. */
uint64_t hash_bytes(const void *bytes, size_t size);
uint64_t hash_text(const char *text);

/* Spreads each bit of a number over all 64: the finaliser of SplitMix64. */
static inline uint64_t hash_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* One key for two, whose order matters. */
static inline uint64_t hash_pair(uint64_t first, uint64_t second)
{
    return hash_mix(first) + second;
}

#endif
