/* Reads the heads of HTTP/1 requests, strictly and with no I/O. Only GET and HEAD pass, and
 * never with a body, so where one request ends and the next begins is never in doubt. */
#ifndef RACE24_SERVER_NET_HTTP_HTTP_H
#define RACE24_SERVER_NET_HTTP_HTTP_H

#include "common/base/memory.h"
#include "protocol/message.h"

typedef enum {
    HTTP_INCOMPLETE = 0,
    HTTP_SWITCHING = 101,
    HTTP_OK = 200,
    HTTP_NOT_MODIFIED = 304,
    HTTP_BAD_REQUEST = 400,
    HTTP_FORBIDDEN = 403,
    HTTP_NOT_FOUND = 404,
    HTTP_BAD_METHOD = 405,
    HTTP_TIMEOUT = 408,
    HTTP_MISDIRECTED = 421,
    HTTP_UPGRADE_REQUIRED = 426,
    HTTP_HEAD_TOO_LARGE = 431,
    HTTP_BAD_VERSION = 505,
} HttpStatus;

/* The texts hold no control character but tab. A header that was not sent is NULL. */
typedef struct {
    bool head_only;
    bool last;    /* the connection ends after the response */
    bool upgrade; /* a GET that asks for WebSocket */
    bool takes_gzip;
    const char *path, *query;
    const char *host;          /* only what a name, an address and a port are made of */
    const char *forwarded_for; /* the last of X-Forwarded-For, which the nearest proxy has added */
    const char *origin, *languages, *known_tags, *websocket_key, *websocket_version;
} HttpRequest;

/* All zeros is ready. It holds memory only while a head is incomplete. */
typedef struct {
    ARRAY(char) head;
    bool done;
} HttpReader;

/* Takes the next head off the front of untrusted `input`; call it until it gives HTTP_INCOMPLETE.
 * HTTP_OK fills in `request`, valid until the next call. After any other the stream is lost. */
HttpStatus http_read(HttpReader *reader, Bytes *input, HttpRequest *request);

/* Whether the request that is being read, or could not be, is a HEAD. */
bool http_is_reading_head_only(const HttpReader *reader);

/* Releases what is held, and leaves the reader ready for a new stream. */
void http_reader_free(HttpReader *reader);

/* Whether `text` begins with `prefix`, in either case. */
bool http_begins(const char *text, const char *prefix);

#endif
