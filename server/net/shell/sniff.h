/* Tells from a connection's first bytes what it speaks. A frame starts with its length, and no
 * legal length looks like the start of HTTP or TLS. */
#ifndef RACE24_SERVER_NET_SHELL_SNIFF_H
#define RACE24_SERVER_NET_SHELL_SNIFF_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
    SPEECH_UNKNOWN,
    SPEECH_FRAMES, /* also whatever is nothing else: it earns `bad_frame` */
    SPEECH_HTTP,
    SPEECH_TLS,
    SPEECH_WEBSOCKET, /* never sniffed: HTTP turns into it */
} Speech;

enum { SNIFF_BYTES = 4 }; /* always enough */

Speech sniff(const uint8_t *bytes, size_t count);

#endif
