#include "server/net/http/http.h"

#include <string.h>
#include <strings.h>

#include "server/limits.h"

#define ALPHANUMERIC "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define TOKEN_CHARACTERS ALPHANUMERIC "!#$%&'*+-.^_`|~"
#define HOST_CHARACTERS ALPHANUMERIC "-._:[]%"
#define BLANKS " \t"

enum { HOST_MAX_BYTES = 255 + 6 }; /* a name and a port */

/* Needed only while a head is being read. */
typedef struct {
    bool old_version, connection_upgrade, upgrade_websocket;
} HeadFlags;

bool http_begins(const char *text, const char *prefix)
{
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static bool same(const char *a, const char *b)
{
    return strcasecmp(a, b) == 0;
}

static bool list_has(const char *list, const char *word)
{
    while (*(list += strspn(list, BLANKS ","))) {
        size_t length = strcspn(list, BLANKS ",");
        if (length == strlen(word) && http_begins(list, word))
            return true;
        list += length;
    }
    return false;
}

/* Whether a list such as "br, gzip ;q=0.5" has the word, with a weight above 0. */
static bool list_accepts(const char *list, const char *word)
{
    for (; *(list += strspn(list, BLANKS ",")); list += strcspn(list, ",")) {
        size_t length = strcspn(list, BLANKS ",;");
        if (length != strlen(word) || !http_begins(list, word))
            continue;
        const char *weight = list + length + strspn(list + length, BLANKS ";");
        if (!http_begins(weight, "q="))
            return true;
        char first = weight[2 + strspn(weight + 2, "0.")];
        return first >= '1' && first <= '9';
    }
    return false;
}

static const char *last_in(const char *list)
{
    const char *comma = strrchr(list, ',');
    return comma ? comma + 1 + strspn(comma + 1, BLANKS) : list;
}

/* Ends `text` at its first `separator`, and returns what follows; NULL if there is none. */
static char *cut(char *text, char separator)
{
    char *at = strchr(text, separator);
    if (!at)
        return NULL;
    *at = '\0';
    return at + 1;
}

static bool is_token(const char *text)
{
    return text[0] != '\0' && text[strspn(text, TOKEN_CHARACTERS)] == '\0';
}

static HttpStatus read_request_line(char *method, HttpRequest *request, HeadFlags *flags)
{
    char *target = cut(method, ' ');
    char *version = target ? cut(target, ' ') : NULL;
    if (!version || !is_token(method) || strncmp(version, "HTTP/", 5) != 0)
        return HTTP_BAD_REQUEST;
    flags->old_version = strcmp(version, "HTTP/1.0") == 0;
    if (!flags->old_version && strcmp(version, "HTTP/1.1") != 0)
        return HTTP_BAD_VERSION;
    request->last = flags->old_version;
    request->head_only = strcmp(method, "HEAD") == 0;
    if (!request->head_only && strcmp(method, "GET") != 0)
        return HTTP_BAD_METHOD;

    const char *query = cut(target, '?');
    request->query = query ? query : "";
    request->path = target;
    if (http_begins(target, "http://")) { /* as a proxy may send it */
        const char *path = strchr(target + strlen("http://"), '/');
        request->path = path ? path : "/";
    }
    return request->path[0] == '/' ? HTTP_OK : HTTP_BAD_REQUEST;
}

static bool set_once(const char **header, const char *value)
{
    bool first = *header == NULL;
    *header = value;
    return first;
}

static bool read_header(char *name, HttpRequest *request, HeadFlags *flags)
{
    char *value = cut(name, ':');
    if (!value || !is_token(name))
        return false;
    value += strspn(value, BLANKS);
    for (size_t end = strlen(value); end > 0 && strchr(BLANKS, value[end - 1]); end--)
        value[end - 1] = '\0';

    if (same(name, "host"))
        return set_once(&request->host, value) && strlen(value) <= HOST_MAX_BYTES &&
               value[strspn(value, HOST_CHARACTERS)] == '\0';
    if (same(name, "origin"))
        return set_once(&request->origin, value);
    if (same(name, "sec-websocket-key"))
        return set_once(&request->websocket_key, value);
    if (same(name, "sec-websocket-version"))
        return set_once(&request->websocket_version, value);
    if (same(name, "content-length"))
        return strcmp(value, "0") == 0;
    if (same(name, "accept-language"))
        request->languages = value;
    if (same(name, "accept-encoding"))
        request->takes_gzip = list_accepts(value, "gzip");
    if (same(name, "x-forwarded-for"))
        request->forwarded_for = last_in(value);
    if (same(name, "if-none-match"))
        request->known_tags = value;
    if (same(name, "upgrade"))
        flags->upgrade_websocket |= list_has(value, "websocket");
    if (same(name, "connection")) {
        flags->connection_upgrade |= list_has(value, "upgrade");
        request->last |= list_has(value, "close");
    }
    return !same(name, "transfer-encoding");
}

/* `line` is the first of several, each ended by a line feed alone. */
static HttpStatus read_head(char *line, HttpRequest *request)
{
    *request = (HttpRequest){0};
    HeadFlags flags = {0};
    char *next = cut(line, '\n');
    HttpStatus status = read_request_line(line, request, &flags);
    if (status != HTTP_OK)
        return status;
    for (line = next; line && *line; line = next) {
        next = cut(line, '\n');
        if (!read_header(line, request, &flags))
            return HTTP_BAD_REQUEST;
    }
    request->upgrade = flags.connection_upgrade && flags.upgrade_websocket && !flags.old_version &&
                       !request->head_only;
    return request->host || flags.old_version ? HTTP_OK : HTTP_BAD_REQUEST;
}

static char last_of(const HttpReader *reader)
{
    return reader->head.count > 0 ? reader->head.items[reader->head.count - 1] : '\0';
}

HttpStatus http_read(HttpReader *reader, Bytes *input, HttpRequest *request)
{
    if (reader->done)
        http_reader_free(reader);
    while (input->count > 0) {
        uint8_t byte = *input->items++;
        input->count--;
        if (last_of(reader) == '\r') {
            if (byte != '\n')
                return HTTP_BAD_REQUEST;
            reader->head.count--;
        }
        if ((byte < ' ' && byte != '\t' && byte != '\r' && byte != '\n') || byte == 0x7f)
            return HTTP_BAD_REQUEST;
        if (byte == '\n' && reader->head.count == 0)
            continue; /* empty lines may come before a request */
        if (byte == '\n' && last_of(reader) == '\n') {
            ARRAY_PUSH(reader->head, '\0');
            reader->done = true;
            return read_head(reader->head.items, request);
        }
        if (reader->head.count + 1 >= HTTP_HEAD_MAX_BYTES)
            return HTTP_HEAD_TOO_LARGE;
        ARRAY_PUSH(reader->head, (char)byte);
    }
    return HTTP_INCOMPLETE;
}

bool http_is_reading_head_only(const HttpReader *reader)
{
    /* Reading the request line puts a 0 in place of the space. */
    const char *head = reader->head.items;
    return reader->head.count > 4 && memcmp(head, "HEAD", 4) == 0 &&
           (head[4] == ' ' || head[4] == '\0');
}

void http_reader_free(HttpReader *reader)
{
    free(reader->head.items);
    *reader = (HttpReader){0};
}
