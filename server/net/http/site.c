#include "server/net/http/site.h"

#include <assert.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <zlib.h>

#include "common/base/hash.h"
#include "server/net/http/page_words.h"
#include "server/net/http/websocket.h"

typedef struct {
    const char *name, *value;
} Pair;

static const Pair PAGES[] = {
    {"/", "play.html"},
    {"/solo", "solo.html"},
    {"/screen", "screen.html"},
    {"/host", "host/index.html"},
};

static const Pair TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".png", "image/png"},
    {".ico", "image/x-icon"},
    {".woff2", "font/woff2"},
};

static const struct {
    const char *path, *prefixes[4];
} WORD_FILES[] = {
    {"/words/ui.json", {"ui.", "rules.", "maths.decimal_mark", NULL}},
    {"/words/host.json", {"host.", "slip.", "level.", NULL}},
    {"/words/solo.json", {"solo.", "level.", "game.already_solved", NULL}},
    {"/words/browser.json", {"browser.", NULL}},
};

static const struct {
    HttpStatus status;
    const char *reason, *headers, *explanation;
} STATUSES[] = {
    {HTTP_BAD_REQUEST, "Bad Request", "", "The request is malformed, or has a body.\n"},
    {HTTP_SWITCHING, "Switching Protocols", "Upgrade: websocket\r\nConnection: Upgrade\r\n", ""},
    {HTTP_OK, "OK", "", ""},
    {HTTP_NOT_MODIFIED, "Not Modified", "", ""},
    {HTTP_FORBIDDEN, "Forbidden", "", "Only this server's own pages may connect.\n"},
    {HTTP_NOT_FOUND, "Not Found", "", "No such page. Race24 has /, /solo, /screen and /host.\n"},
    {HTTP_BAD_METHOD, "Method Not Allowed", "Allow: GET, HEAD\r\n", "Use GET or HEAD.\n"},
    {HTTP_TIMEOUT, "Request Timeout", "", "The request took too long to arrive.\n"},
    {HTTP_MISDIRECTED, "Misdirected Request", "",
     "This server does not go by that name. See its --host-name.\n"},
    {HTTP_UPGRADE_REQUIRED, "Upgrade Required",
     "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n", "This is for WebSocket 13.\n"},
    {HTTP_HEAD_TOO_LARGE, "Request Header Fields Too Large", "", "The request is too long.\n"},
    {HTTP_BAD_VERSION, "HTTP Version Not Supported", "", "Use HTTP/1.1.\n"},
};

/* Made when it is first asked for. */
typedef struct {
    Bytes body, gzip; /* the second may be empty */
    uint64_t tag;
    bool by_language;
} Resource;

struct Site {
    const EmbeddedFile *files;
    size_t count;
    const HostList *names;
    Resource *pages; /* by file */
    Resource *words; /* by language, then by row of WORD_FILES */
    Arena arena;
};

Site *site_new(const EmbeddedFile *files, size_t count, const HostList *names)
{
    Site *site = memory_new(1, sizeof *site);
    site->files = files;
    site->count = count;
    site->names = names;
    site->pages = arena_new(&site->arena, count, sizeof(Resource));
    site->words =
        arena_new(&site->arena, words_language_count() * COUNT_OF(WORD_FILES), sizeof(Resource));
    return site;
}

void site_free(Site *site)
{
    if (site)
        arena_free(&site->arena);
    free(site);
}

__attribute__((format(printf, 2, 3))) static void add(Response *response, const char *format, ...)
{
    size_t room = sizeof response->head - response->head_size;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(response->head + response->head_size, room, format, arguments);
    va_end(arguments);
    assert(length >= 0 && (size_t)length < room);
    response->head_size += (size_t)length;
}

/* Returns the status's explanation. */
static const char *begin(Response *response, HttpStatus status, bool last)
{
    size_t row = COUNT_OF(STATUSES) - 1;
    while (row > 0 && STATUSES[row].status != status)
        row--;
    *response = (Response){.status = STATUSES[row].status, .last = last};
    add(response, "HTTP/1.1 %d %s\r\n%s%s", (int)response->status, STATUSES[row].reason,
        STATUSES[row].headers, last ? "Connection: close\r\n" : "");
    return STATUSES[row].explanation;
}

/* Only what a browser can show as a document has any use for a policy. */
static void add_security_headers(Response *response, const char *type, const char *host)
{
    add(response, "X-Content-Type-Options: nosniff\r\n"
                  "Cross-Origin-Resource-Policy: same-origin\r\n");
    if (http_begins(type, "text/javascript") || http_begins(type, "text/css"))
        return;
    add(response, "Content-Security-Policy: default-src 'none'; script-src 'self'; "
                  "style-src 'self'; img-src 'self' data:; font-src 'self'; base-uri 'none'; "
                  "form-action 'self'; frame-ancestors 'none'; connect-src 'self'");
    /* Older Safari does not count WebSocket as 'self'. A policy cannot name an IPv6 address. A
     * proxy may speak TLS, and may have left its port out. */
    if (host && host[0] != '\0' && !strpbrk(host, "[]%_")) {
        const char *port = strchr(host, ':') ? "" : ":*";
        add(response, " ws://%s%s wss://%s%s", host, port, host, port);
    }
    add(response, "\r\nX-Frame-Options: DENY\r\nReferrer-Policy: no-referrer\r\n");
}

static void add_body(Response *response, const char *type, Bytes body)
{
    add(response, "Content-Type: %s\r\nContent-Length: %" PRIu64 "\r\n", type,
        (uint64_t)body.count);
    response->body = body;
}

static void refuse(Response *response, HttpStatus status, bool last)
{
    const char *explanation = begin(response, status, last);
    const char *type = "text/plain; charset=utf-8";
    add_security_headers(response, type, NULL);
    add_body(response, type, (Bytes){(const uint8_t *)explanation, strlen(explanation)});
}

/* The program never sets a locale, so the names of days and months are the English ones. */
static void finish(Response *response, int64_t date, bool head_only)
{
    char text[sizeof "Sun, 06 Nov 1994 08:49:37 GMT"];
    const struct tm *parts = gmtime(&(time_t){date / 1000});
    if (parts && strftime(text, sizeof text, "%a, %d %b %Y %H:%M:%S GMT", parts) > 0)
        add(response, "Date: %s\r\n", text);
    add(response, "\r\n");
    if (head_only)
        response->body.count = 0;
}

void site_refuse(const HttpReader *reader, HttpStatus status, Occasion occasion, Response *response)
{
    refuse(response, status, true);
    finish(response, occasion.date, http_is_reading_head_only(reader));
}

static void answer_upgrade(const HttpRequest *request, bool forwarded, Response *response)
{
    char accept[WEBSOCKET_ACCEPT_SIZE];
    const char *version = request->websocket_version;
    if (!request->upgrade || !version || strcmp(version, "13") != 0) {
        refuse(response, HTTP_UPGRADE_REQUIRED, true);
    } else if (!request->websocket_key || !websocket_accept(request->websocket_key, accept)) {
        refuse(response, HTTP_BAD_REQUEST, true);
    } else if (!hosts_is_same_origin(request, forwarded)) {
        refuse(response, HTTP_FORBIDDEN, true);
    } else {
        begin(response, HTTP_SWITCHING, false);
        add(response, "Sec-WebSocket-Accept: %s\r\n", accept);
    }
}

static const char *type_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(TYPES); i++)
        if (strcmp(extension, TYPES[i].name) == 0)
            return TYPES[i].value;
    return "application/octet-stream";
}

/* Browsers keep files but ask each time, so a new version of the server shows at once. */
static void serve(const HttpRequest *request, Resource *resource, const char *name,
                  Response *response)
{
    if (resource->tag == 0)
        resource->tag = hash_bytes(resource->body.items, resource->body.count);
    bool gzip = request->takes_gzip && resource->gzip.count > 0;
    char tag[20];
    snprintf(tag, sizeof tag, "\"%016" PRIx64 "%s\"", resource->tag, gzip ? "z" : "");
    const char *known = request->known_tags;
    bool unchanged = known && (strstr(known, tag) || strcmp(known, "*") == 0);

    begin(response, unchanged ? HTTP_NOT_MODIFIED : HTTP_OK, request->last);
    add(response, "ETag: %s\r\nCache-Control: no-cache\r\nVary: %s\r\n", tag,
        resource->by_language ? "Accept-Language, Accept-Encoding" : "Accept-Encoding");
    add_security_headers(response, type_of(name), request->host);
    if (gzip && !unchanged)
        add(response, "Content-Encoding: gzip\r\n");
    if (!unchanged)
        add_body(response, type_of(name), gzip ? resource->gzip : resource->body);
}

/* The pages are compressed by the build, but the words are put together here. Empty on failure. */
static Bytes gzip_of(Bytes body, Arena *arena)
{
    enum { GZIP_WINDOW = MAX_WBITS + 16 };
    z_stream stream = {.next_in = (Bytef *)body.items, .avail_in = (uInt)body.count};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, GZIP_WINDOW, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        return (Bytes){0};
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    uint8_t *bytes = stream.next_out = arena_new(arena, stream.avail_out, 1);
    Bytes gzip = {bytes, deflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0};
    deflateEnd(&stream);
    return gzip;
}

static bool serve_words(Site *site, const HttpRequest *request, Response *response)
{
    for (size_t i = 0; i < COUNT_OF(WORD_FILES); i++) {
        if (strcmp(request->path, WORD_FILES[i].path) != 0)
            continue;
        Language language = page_words_language(request->query, request->languages);
        Resource *resource = &site->words[language * COUNT_OF(WORD_FILES) + i];
        if (!resource->body.items) {
            const char *json = page_words_json(language, WORD_FILES[i].prefixes, &site->arena);
            resource->body = (Bytes){(const uint8_t *)json, strlen(json)};
            resource->gzip = gzip_of(resource->body, &site->arena);
            resource->by_language = true;
        }
        serve(request, resource, request->path, response);
        return true;
    }
    return false;
}

static const char *file_for(const char *path)
{
    for (size_t i = 0; i < COUNT_OF(PAGES); i++) {
        if (!http_begins(path, PAGES[i].name)) /* people type these, in any case */
            continue;
        const char *rest = path + strlen(PAGES[i].name);
        if (rest[0] == '\0' || strcmp(rest, "/") == 0)
            return PAGES[i].value;
    }
    return path + 1;
}

static bool serve_file(Site *site, const HttpRequest *request, Response *response)
{
    const char *name = file_for(request->path);
    for (size_t i = 0; i < site->count; i++) {
        if (strcmp(name, site->files[i].path) != 0)
            continue;
        site->pages[i].body = (Bytes){site->files[i].bytes, site->files[i].size};
        site->pages[i].gzip = (Bytes){site->files[i].gzip, site->files[i].gzip_size};
        serve(request, &site->pages[i], name, response);
        return true;
    }
    return false;
}

void site_answer(Site *site, const HttpRequest *request, Occasion occasion, Response *response)
{
    if (!hosts_allow(site->names, request->host))
        refuse(response, HTTP_MISDIRECTED, true);
    else if (strcmp(request->path, "/ws") == 0)
        answer_upgrade(request, occasion.forwarded, response);
    else if (!serve_words(site, request, response) && !serve_file(site, request, response))
        refuse(response, HTTP_NOT_FOUND, request->last);
    finish(response, occasion.date, request->head_only);
}
