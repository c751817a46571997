/* The server's side of WebSocket framing (RFC 6455), with no extensions and no I/O. */
#ifndef RACE24_SERVER_NET_HTTP_WEBSOCKET_H
#define RACE24_SERVER_NET_HTTP_WEBSOCKET_H

#include "protocol/message.h"

typedef enum {
    OPCODE_CONTINUATION = 0,
    OPCODE_TEXT = 1,
    OPCODE_BINARY = 2,
    OPCODE_CLOSE = 8,
    OPCODE_PING = 9,
    OPCODE_PONG = 10,
} Opcode;

typedef enum {
    CLOSE_NORMAL = 1000,
    CLOSE_GOING_AWAY = 1001,
    CLOSE_PROTOCOL_ERROR = 1002,
    CLOSE_UNSUPPORTED_DATA = 1003,
    CLOSE_BAD_TEXT = 1007,
    CLOSE_TOO_BIG = 1009,
} CloseCode;

enum { WEBSOCKET_HEADER_MAX_BYTES = 14, WEBSOCKET_ACCEPT_SIZE = 29 };

/* All zeros is ready. It holds memory only while a message is incomplete, and only for bytes
 * that have really come. */
typedef struct {
    uint8_t *bytes; /* the message so far, then the current frame's payload */
    size_t capacity;
    uint32_t gathered;       /* from the message's earlier fragments */
    uint32_t size, received; /* of the current frame */
    uint8_t header[WEBSOCKET_HEADER_MAX_BYTES], header_bytes;
    bool fragmented;
} WebSocketReader;

typedef enum {
    WEBSOCKET_INCOMPLETE,
    WEBSOCKET_MESSAGE, /* payload: a whole binary message */
    WEBSOCKET_PING,    /* payload: to send back */
    WEBSOCKET_REFUSED, /* code: a text message, or one that is too long */
    WEBSOCKET_CLOSED,  /* code: the peer has closed, or has broken the protocol */
} WebSocketStatus;

typedef struct {
    WebSocketStatus status;
    Bytes payload; /* valid until the next call */
    int code;      /* to close with; nothing more may be read */
} WebSocketItem;

/* Takes the next item off the front of untrusted `input`; call it until it gives
 * WEBSOCKET_INCOMPLETE. `limit` bounds a message, however it is fragmented. */
WebSocketItem websocket_read(WebSocketReader *reader, Bytes *input, uint32_t limit);

/* Releases what is held, and leaves the reader ready for a new stream. */
void websocket_reader_free(WebSocketReader *reader);

/* The header of one whole, unmasked frame. Returns its length. */
size_t websocket_write_header(uint8_t out[WEBSOCKET_HEADER_MAX_BYTES], Opcode opcode, size_t size);

/* The answer to a Sec-WebSocket-Key. False unless the key is 16 bytes in base 64. */
bool websocket_accept(const char *key, char accept[WEBSOCKET_ACCEPT_SIZE]);

#endif
