/* A walk over MessagePack's lengths that allocates nothing. msgpack-c allocates a container at
 * the size that it claims, so five bytes could ask for 8 GiB: it gets only what passes here. */
#ifndef RACE24_PROTOCOL_OUTLINE_H
#define RACE24_PROTOCOL_OUTLINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Whether the bytes are exactly one whole value, nested at most FRAME_MAX_DEPTH deep. */
bool outline_is_sound(const uint8_t *bytes, size_t size);

#endif
