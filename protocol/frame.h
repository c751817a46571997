/* Framing on TCP: a 4-byte big-endian length, then that many bytes. */
#ifndef RACE24_PROTOCOL_FRAME_H
#define RACE24_PROTOCOL_FRAME_H

#include "protocol/message.h"

enum { FRAME_HEADER_BYTES = 4 };

void frame_write_header(uint8_t header[FRAME_HEADER_BYTES], size_t size);

/* Splits a stream into frames. All zeros is ready. It holds memory only while a frame is
 * incomplete, and only for bytes that have really come. */
typedef struct {
    uint8_t *partial;
    size_t capacity;
    uint32_t size, received;
    uint8_t header_bytes;
} FrameReader;

typedef enum { FRAME_READY, FRAME_INCOMPLETE, FRAME_TOO_LONG } FrameStatus;

/* Takes the next frame off the front of `input`; call it until it gives FRAME_INCOMPLETE.
 * `frame` is valid until the next call, and no longer than `input`'s bytes. After
 * FRAME_TOO_LONG the stream is lost. */
FrameStatus frame_read(FrameReader *reader, Bytes *input, size_t limit, Bytes *frame);

/* Releases what is held, and leaves the reader ready for a new stream. */
void frame_reader_free(FrameReader *reader);

#endif
