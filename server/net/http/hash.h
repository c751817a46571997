/* A hash that guards no secret. */
#ifndef RACE24_SERVER_NET_HTTP_HASH_H
#define RACE24_SERVER_NET_HTTP_HASH_H

#include <stddef.h>
#include <stdint.h>

/* FNV-1a. */
uint64_t hash_quick(const void *bytes, size_t size);

#endif
