/* What each HTTP request is answered with: an embedded file, the pages' words, the WebSocket
 * handshake or a refusal. A path is only ever looked up in a table, never on a disk. No I/O. */
#ifndef RACE24_SERVER_NET_HTTP_SITE_H
#define RACE24_SERVER_NET_HTTP_SITE_H

#include "common/base/embedded.h"
#include "server/net/http/hosts.h"

typedef struct Site Site;

enum { RESPONSE_HEAD_SIZE = 1536 };

typedef struct {
    HttpStatus status;
    bool last; /* close after it */
    char head[RESPONSE_HEAD_SIZE];
    size_t head_size;
    Bytes body; /* valid until site_free */
} Response;

/* What an answer depends on besides its request. */
typedef struct {
    int64_t date;   /* milliseconds since 1970 */
    bool forwarded; /* by a proxy on this machine */
} Occasion;

/* The files, and the names that it answers to, must outlive the site. */
Site *site_new(const EmbeddedFile *files, size_t count, const HostList *names);
void site_free(Site *site); /* NULL is allowed */

void site_answer(Site *site, const HttpRequest *request, Occasion occasion, Response *response);

/* The answer to a request that could not be read. */
void site_refuse(const HttpReader *reader, HttpStatus status, Occasion occasion,
                 Response *response);

#endif
