/* The frame splitter and the codec. The input is read as one message, and as a stream. */
#include "protocol/codec.h"
#include "protocol/frame.h"
#include "protocol/limits.h"
#include "tests/fuzz/fuzz.h"

/* What decodes can be encoded, and that encoding then survives another round trip unchanged. */
static void check_message(Bytes frame)
{
    Arena arena = {0};
    Message first, second;
    Decoded decoded = codec_decode(frame.items, frame.count, &arena, &first);
    assert(decoded.status != DECODE_BAD_FIELD || decoded.field != NULL);
    if (decoded.status == DECODE_OK) {
        Packet *once = codec_encode(&first);
        assert(codec_decode(once->bytes, once->size, &arena, &second).status == DECODE_OK);
        assert(second.type == first.type && second.id.set == first.id.set);
        assert(second.id.value == first.id.value);
        Packet *twice = codec_encode(&second);
        assert(twice->size == once->size && memcmp(twice->bytes, once->bytes, once->size) == 0);
        packet_release(once);
        packet_release(twice);
    }
    arena_free(&arena);
}

static void read_frames(Bytes input, size_t piece, Transcript *transcript)
{
    FrameReader reader = {0};
    FrameStatus status = FRAME_INCOMPLETE;
    while (input.count > 0 && status != FRAME_TOO_LONG) {
        Bytes arrived = fuzz_take(&input, piece), frame;
        while ((status = frame_read(&reader, &arrived, FRAME_MAX_BYTES, &frame)) == FRAME_READY) {
            assert(frame.count <= FRAME_MAX_BYTES);
            transcript_add(transcript, status, frame.items, frame.count);
        }
        /* A claimed length alone buys no memory. */
        assert(reader.capacity <= 2 * (size_t)reader.received + 64);
    }
    transcript_add(transcript, status, NULL, 0);
    frame_reader_free(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_message((Bytes){data, size});
    fuzz_any_split_reads_the_same(read_frames, (Bytes){data, size});
    return 0;
}
