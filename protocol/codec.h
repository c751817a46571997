/* Messages to and from MessagePack, driven by the schema's tables. */
#ifndef RACE24_PROTOCOL_CODEC_H
#define RACE24_PROTOCOL_CODEC_H

#include "common/base/memory.h"
#include "protocol/message.h"

/* An encoded message without its framing, shared by all who send it. The count is not atomic:
 * hand a packet to another thread only whole. */
typedef struct Packet {
    size_t references;
    struct Packet *translation; /* owned: the same message in another language, and so on */
    int language;               /* of a translation */
    bool is_reply;
    size_t size;
    uint8_t bytes[];
} Packet;

/* The caller holds the one reference. */
Packet *codec_encode(const Message *message);
Packet *packet_retain(Packet *packet);
void packet_release(Packet *packet); /* NULL is allowed */

/* `packet` takes the caller's reference to `translation`. */
void packet_add_translation(Packet *packet, int language, Packet *translation);

/* The translation into `language`, or else `packet` itself. */
Packet *packet_in_language(Packet *packet, int language);

typedef enum {
    DECODE_OK,
    DECODE_BAD_FRAME,    /* not exactly one MessagePack map within the limits */
    DECODE_UNKNOWN_TYPE, /* a newer peer's message, perhaps */
    DECODE_BAD_FIELD,
} DecodeStatus;

typedef struct {
    DecodeStatus status;
    const char *field; /* for DECODE_BAD_FIELD: its name, a static string */
} Decoded;

/* Reads untrusted bytes. The message's texts are valid UTF-8 but otherwise unclean, and live in
 * `arena`. Its `type` and `id` are filled in as far as they could be read, whatever the status. */
Decoded codec_decode(const uint8_t *bytes, size_t size, Arena *arena, Message *message);

#endif
