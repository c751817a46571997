#include "protocol/frame.h"

#include <string.h>

#include "common/base/memory.h"

void frame_write_header(uint8_t header[FRAME_HEADER_BYTES], size_t size)
{
    for (int i = 0; i < FRAME_HEADER_BYTES; i++)
        header[i] = (uint8_t)(size >> (8 * (FRAME_HEADER_BYTES - 1 - i)));
}

static const uint8_t *take(Bytes *input, size_t count)
{
    const uint8_t *taken = input->items;
    input->items += count;
    input->count -= count;
    return taken;
}

FrameStatus frame_read(FrameReader *reader, Bytes *input, size_t limit, Bytes *frame)
{
    if (reader->header_bytes == 0)
        frame_reader_free(reader);
    for (; reader->header_bytes < FRAME_HEADER_BYTES; reader->header_bytes++) {
        if (input->count == 0)
            return FRAME_INCOMPLETE;
        reader->size = reader->size << 8 | *take(input, 1);
    }
    if (reader->size > limit)
        return FRAME_TOO_LONG;

    size_t missing = reader->size - reader->received;
    if (reader->received == 0 && input->count >= missing) {
        *frame = (Bytes){take(input, missing), missing};
    } else {
        size_t count = input->count < missing ? input->count : missing;
        if (count == 0)
            return FRAME_INCOMPLETE;
        reader->partial =
            memory_grow(reader->partial, &reader->capacity, reader->received + count, 1);
        memcpy(reader->partial + reader->received, take(input, count), count);
        reader->received += (uint32_t)count;
        if (count < missing)
            return FRAME_INCOMPLETE;
        *frame = (Bytes){reader->partial, reader->size};
    }
    reader->header_bytes = 0;
    return FRAME_READY;
}

void frame_reader_free(FrameReader *reader)
{
    free(reader->partial);
    *reader = (FrameReader){0};
}
