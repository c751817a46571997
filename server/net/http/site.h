/* What each HTTP request is answered with: an embedded file, the pages' words, the WebSocket
 * handshake or a refusal. A path is only ever looked up in a table, never on a disk. No I/O. */
#ifndef RACE24_SERVER_NET_HTTP_SITE_H
#define RACE24_SERVER_NET_HTTP_SITE_H

#include "common/base/embedded.h"
#include "server/net/http/http.h"

typedef struct Site Site;

enum { RESPONSE_HEAD_SIZE = 1280 };

typedef struct {
    HttpStatus status;
    bool last; /* close after it */
    char head[RESPONSE_HEAD_SIZE];
    size_t head_size;
    Bytes body; /* valid until site_free */
} Response;

/* The files must outlive the site. */
Site *site_new(const EmbeddedFile *files, size_t count);
void site_free(Site *site); /* NULL is allowed */

void site_answer(Site *site, const HttpRequest *request, Response *response);

/* The answer to a request that could not be read. */
void site_refuse(HttpStatus status, Response *response);

#endif
