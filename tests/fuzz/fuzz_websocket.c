/* WebSocket framing. The input is read as a client's stream, and is then sent as a message. */
#include "server/net/http/websocket.h"
#include "tests/fuzz/fuzz.h"

enum { LIMIT = 300, CONTROL_MAX_BYTES = 125, MASKED = 0x80 };

static void read_items(Bytes input, size_t piece, Transcript *transcript)
{
    WebSocketReader reader = {0};
    WebSocketItem item = {0};
    while (input.count > 0 && item.status == WEBSOCKET_INCOMPLETE) {
        Bytes arrived = fuzz_take(&input, piece);
        while ((item = websocket_read(&reader, &arrived, LIMIT)).status == WEBSOCKET_MESSAGE ||
               item.status == WEBSOCKET_PING) {
            assert(item.payload.count <=
                   (item.status == WEBSOCKET_PING ? CONTROL_MAX_BYTES : LIMIT));
            transcript_add(transcript, item.status, item.payload.items, item.payload.count);
        }
        assert(reader.capacity <= 2 * (LIMIT + CONTROL_MAX_BYTES + 1));
    }
    assert(item.status == WEBSOCKET_INCOMPLETE || (item.code >= 1000 && item.code <= 4999));
    transcript_add(transcript, item.status, &item.code, sizeof item.code);
    websocket_reader_free(&reader);
}

static void check_round_trip(Bytes payload)
{
    static const uint8_t mask[4] = {0x12, 0x00, 0xff, 0x9c};
    uint8_t *frame = memory_new(WEBSOCKET_HEADER_MAX_BYTES + payload.count, 1);
    size_t size = websocket_write_header(frame, OPCODE_BINARY, payload.count);
    frame[1] |= MASKED;
    memcpy(frame + size, mask, sizeof mask);
    size += sizeof mask;
    for (size_t i = 0; i < payload.count; i++)
        frame[size++] = payload.items[i] ^ mask[i % sizeof mask];

    WebSocketReader reader = {0};
    WebSocketItem item = websocket_read(&reader, &(Bytes){frame, size}, LIMIT);
    assert(item.status == (payload.count <= LIMIT ? WEBSOCKET_MESSAGE : WEBSOCKET_REFUSED));
    if (item.status == WEBSOCKET_MESSAGE)
        assert(item.payload.count == payload.count &&
               memcmp(item.payload.items, payload.items, payload.count) == 0);
    websocket_reader_free(&reader);
    free(frame);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_any_split_reads_the_same(read_items, (Bytes){data, size});
    check_round_trip((Bytes){data, size});
    return 0;
}
