#include "server/net/http/hosts.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/number.h"

#define DIGITS "0123456789"
#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" DIGITS "-._"

static size_t name_length(const char *text)
{
    if (text[0] != '[')
        return strspn(text, NAME_CHARACTERS);
    size_t inside = strspn(text + 1, NAME_CHARACTERS ":%");
    return inside > 0 && text[1 + inside] == ']' ? inside + 2 : 0;
}

/* Returns what follows the host, or NULL if `text` begins with none. */
static const char *read_host(const char *text, Host *host)
{
    *host = (Host){0};
    if (http_begins(text, "http://") || http_begins(text, "https://")) {
        host->scheme = text[4] == ':' ? "http" : "https";
        text += strlen(host->scheme) + strlen("://");
    }
    size_t length = name_length(text), kept = length - (length > 0 && text[length - 1] == '.');
    if (kept == 0 || kept >= sizeof host->name || text[kept - 1] == '.')
        return NULL;
    for (size_t i = 0; i < kept; i++)
        host->name[i] = (char)tolower((unsigned char)text[i]);
    text += length;
    if (*text == ':') {
        int64_t port;
        length = strspn(++text, DIGITS);
        if (number_parse(text, length, &port) != NUMBER_OK || port < 1 || port > UINT16_MAX)
            return NULL;
        host->port = (int)port;
        text += length;
    }
    return text + (*text == '/');
}

bool hosts_read(const char *text, Host *host)
{
    const char *rest = text != NULL ? read_host(text, host) : NULL;
    return rest != NULL && *rest == '\0';
}

bool hosts_read_list(const char *text, HostList *list)
{
    for (list->count = 0; list->count < HOST_NAMES_MAX; text++) {
        text = read_host(text + strspn(text, " "), &list->items[list->count++]);
        if (text == NULL || *text != ',')
            return text != NULL && *text == '\0';
    }
    return false;
}

bool hosts_is_name(const Host *host)
{
    const char *name = host->name;
    return name[0] != '[' && name[strspn(name, DIGITS ".")] != '\0' &&
           strcmp(name, "localhost") != 0;
}

bool hosts_allow(const HostList *list, const char *host)
{
    Host asked;
    if (list->count == 0 || host == NULL)
        return true;
    if (!hosts_read(host, &asked))
        return false;
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(asked.name, list->items[i].name) == 0)
            return true;
    return !hosts_is_name(&asked);
}

const char *hosts_url(const Host *host, int own_port, char url[HOST_URL_SIZE])
{
    int port = host->port == 0 && host->scheme == NULL ? own_port : host->port;
    int length = snprintf(url, HOST_URL_SIZE, "%s://%s",
                          host->scheme != NULL ? host->scheme : "http", host->name);
    if (port != 0)
        snprintf(url + length, HOST_URL_SIZE - (size_t)length, ":%d", port);
    return url;
}

/* A browser names the port that it has connected to, and a proxy's is not ours. */
bool hosts_is_forwarded(const HttpRequest *request, int own_port)
{
    enum { HTTP_PORT = 80 };
    Host host;
    return request->forwarded_for != NULL || (hosts_read(request->host, &host) &&
                                              (host.port != 0 ? host.port : HTTP_PORT) != own_port);
}

/* The schemes may differ, as a proxy may speak HTTPS. One may also leave its port out of Host, as
 * nginx's $host does. */
bool hosts_is_same_origin(const HttpRequest *request, bool forwarded)
{
    Host origin, host;
    if (request->origin == NULL)
        return true;
    return hosts_read(request->origin, &origin) && origin.scheme != NULL &&
           hosts_read(request->host, &host) && strcmp(origin.name, host.name) == 0 &&
           (origin.port == host.port || (forwarded && host.port == 0));
}
