/* Two hashes, neither of which guards a secret. */
#ifndef RACE24_SERVER_NET_HTTP_HASH_H
#define RACE24_SERVER_NET_HTTP_HASH_H

#include <stddef.h>
#include <stdint.h>

enum { SHA1_BYTES = 20 };

/* FNV-1a. */
uint64_t hash_quick(const void *bytes, size_t size);

/* SHA-1, which the WebSocket handshake demands. */
void hash_sha1(const void *bytes, size_t size, uint8_t digest[SHA1_BYTES]);

#endif
