#include "server/net/http/websocket.h"

#include <string.h>

#include <nettle/base64.h>
#include <nettle/sha1.h>

#include "common/base/memory.h"
#include "common/text/text.h"

enum { FINAL = 0x80, RESERVED = 0x70, OPCODE = 0x0f, CONTROL = 0x08 }; /* in the first byte */
enum { MASKED = 0x80, LENGTH = 0x7f };                                 /* in the second */
enum { SHORT_MAX = 125, TWO_BYTE_LENGTH = 126, EIGHT_BYTE_LENGTH = 127, MASK_BYTES = 4 };

static WebSocketItem item(WebSocketStatus status, int code)
{
    return (WebSocketItem){.status = status, .code = code};
}

static size_t length_bytes(const uint8_t header[2])
{
    int length = header[1] & LENGTH;
    return length <= SHORT_MAX ? 0 : length == TWO_BYTE_LENGTH ? 2 : 8;
}

static bool header_is_whole(const WebSocketReader *reader)
{
    return reader->header_bytes >= 2 &&
           reader->header_bytes == 2 + length_bytes(reader->header) + MASK_BYTES;
}

static bool start_is_legal(const WebSocketReader *reader)
{
    const uint8_t *header = reader->header;
    if ((header[0] & RESERVED) || !(header[1] & MASKED))
        return false;
    switch (header[0] & OPCODE) {
    case OPCODE_CONTINUATION:
        return reader->fragmented;
    case OPCODE_TEXT:
    case OPCODE_BINARY:
        return !reader->fragmented;
    case OPCODE_CLOSE:
    case OPCODE_PING:
    case OPCODE_PONG:
        return (header[0] & FINAL) && (header[1] & LENGTH) <= SHORT_MAX;
    default:
        return false;
    }
}

/* Judges the header as soon as each part of it is known. */
static WebSocketItem check_header(WebSocketReader *reader, uint32_t limit)
{
    const uint8_t *header = reader->header;
    if (reader->header_bytes == 2 && !start_is_legal(reader))
        return item(WEBSOCKET_CLOSED, CLOSE_PROTOCOL_ERROR);
    if (reader->header_bytes != 2 + length_bytes(header))
        return item(WEBSOCKET_INCOMPLETE, 0);

    size_t count = length_bytes(header);
    uint64_t size = count == 0 ? header[1] & LENGTH : 0;
    for (size_t i = 0; i < count; i++)
        size = size << 8 | header[2 + i];
    bool padded = (count == 2 && size <= SHORT_MAX) || (count == 8 && size <= UINT16_MAX);
    if (padded || size > INT64_MAX)
        return item(WEBSOCKET_CLOSED, CLOSE_PROTOCOL_ERROR);
    if ((header[0] & OPCODE) == OPCODE_TEXT)
        return item(WEBSOCKET_REFUSED, CLOSE_UNSUPPORTED_DATA);
    if (!(header[0] & CONTROL) && reader->gathered + size > limit)
        return item(WEBSOCKET_REFUSED, CLOSE_TOO_BIG);
    reader->size = (uint32_t)size;
    return item(WEBSOCKET_INCOMPLETE, 0);
}

static void unmask_payload(WebSocketReader *reader, Bytes *input)
{
    size_t missing = reader->size - reader->received;
    size_t count = input->count < missing ? input->count : missing;
    size_t at = (size_t)reader->gathered + reader->received;
    reader->bytes = memory_grow(reader->bytes, &reader->capacity, at + count + 1, 1);
    const uint8_t *mask = reader->header + reader->header_bytes - MASK_BYTES;
    for (size_t i = 0; i < count; i++)
        reader->bytes[at + i] = input->items[i] ^ mask[(reader->received + i) % MASK_BYTES];
    reader->received += (uint32_t)count;
    input->items += count;
    input->count -= count;
}

static int answer_to_close(Bytes payload)
{
    if (payload.count == 0)
        return CLOSE_NORMAL;
    int code = payload.count == 1 ? 0 : payload.items[0] << 8 | payload.items[1];
    bool may_be_sent = (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) ||
                       (code >= 3000 && code <= 4999);
    if (!may_be_sent)
        return CLOSE_PROTOCOL_ERROR;
    return text_is_utf8((const char *)payload.items + 2, payload.count - 2) ? code : CLOSE_BAD_TEXT;
}

static WebSocketItem finish_frame(WebSocketReader *reader)
{
    Bytes payload = {reader->bytes + reader->gathered, reader->size};
    reader->header_bytes = 0;
    reader->received = 0;
    switch (reader->header[0] & OPCODE) {
    case OPCODE_CLOSE:
        return item(WEBSOCKET_CLOSED, answer_to_close(payload));
    case OPCODE_PING:
        return (WebSocketItem){.status = WEBSOCKET_PING, .payload = payload};
    case OPCODE_PONG:
        return item(WEBSOCKET_INCOMPLETE, 0);
    default:
        reader->gathered += reader->size;
        reader->fragmented = !(reader->header[0] & FINAL);
        if (reader->fragmented)
            return item(WEBSOCKET_INCOMPLETE, 0);
        payload = (Bytes){reader->bytes, reader->gathered};
        reader->gathered = 0;
        return (WebSocketItem){.status = WEBSOCKET_MESSAGE, .payload = payload};
    }
}

WebSocketItem websocket_read(WebSocketReader *reader, Bytes *input, uint32_t limit)
{
    WebSocketItem next = item(WEBSOCKET_INCOMPLETE, 0);
    while (next.status == WEBSOCKET_INCOMPLETE && input->count > 0) {
        if (!header_is_whole(reader)) {
            reader->header[reader->header_bytes++] = *input->items++;
            input->count--;
            next = check_header(reader, limit);
        }
        if (header_is_whole(reader)) {
            unmask_payload(reader, input);
            if (reader->received == reader->size)
                next = finish_frame(reader);
        }
    }
    if (next.status == WEBSOCKET_INCOMPLETE && reader->header_bytes == 0 && !reader->fragmented)
        websocket_reader_free(reader);
    return next;
}

void websocket_reader_free(WebSocketReader *reader)
{
    free(reader->bytes);
    *reader = (WebSocketReader){0};
}

size_t websocket_write_header(uint8_t out[WEBSOCKET_HEADER_MAX_BYTES], Opcode opcode, size_t size)
{
    out[0] = (uint8_t)(FINAL | opcode);
    out[1] = size <= SHORT_MAX    ? (uint8_t)size
             : size <= UINT16_MAX ? TWO_BYTE_LENGTH
                                  : EIGHT_BYTE_LENGTH;
    size_t count = length_bytes(out);
    for (size_t i = 0; i < count; i++)
        out[2 + i] = (uint8_t)((uint64_t)size >> (8 * (count - 1 - i)));
    return 2 + count;
}

bool websocket_accept(const char *key, char accept[WEBSOCKET_ACCEPT_SIZE])
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static const char suffix[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    enum { KEY_DIGITS = 22 };
    if (strspn(key, digits) != KEY_DIGITS || strcmp(key + KEY_DIGITS, "==") != 0)
        return false;

    struct sha1_ctx sha1;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&sha1);
    sha1_update(&sha1, strlen(key), (const uint8_t *)key);
    sha1_update(&sha1, strlen(suffix), (const uint8_t *)suffix);
    sha1_digest(&sha1, sizeof digest, digest);
    base64_encode_raw(accept, sizeof digest, digest);
    accept[BASE64_ENCODE_RAW_LENGTH(sizeof digest)] = '\0';
    return true;
}
