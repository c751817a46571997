/* Reading addresses. Whether a host exists is for the resolver to say. */
#include "client/terminal/app/model/destination.h"

#include <string.h>

#include "common/base/number.h"
#include "protocol/message.h"

enum { PORT_MAX = 65535 };

static bool copy_part(const char *text, size_t length, char *out, size_t size)
{
    if (length == 0 || length >= size)
        return false;
    memcpy(out, text, length);
    out[length] = '\0';
    return true;
}

bool destination_parse(const char *text, Destination *out)
{
    *out = (Destination){.port = PROTOCOL_DEFAULT_PORT};
    if (strncmp(text, "http://", strlen("http://")) == 0)
        text += strlen("http://");
    const char *end = text + strcspn(text, "/?");
    const char *room = strstr(end, "room=");
    if (room) {
        room += strlen("room=");
        if (!copy_part(room, strcspn(room, "&#"), out->room, sizeof out->room))
            return false;
    }
    const char *host_end = memchr(text, text[0] == '[' ? ']' : ':', (size_t)(end - text));
    const char *rest = host_end;
    if (text[0] == '[') {
        if (!host_end)
            return false;
        text++;
        rest++;
    } else if (!host_end || memchr(host_end + 1, ':', (size_t)(end - host_end - 1))) {
        rest = host_end = end; /* no port, or a bare IPv6 address */
    }
    int64_t port = out->port;
    if (rest < end &&
        (*rest != ':' || number_parse(rest + 1, (size_t)(end - rest - 1), &port) != NUMBER_OK))
        return false;
    if (port < 1 || port > PORT_MAX)
        return false;
    out->port = (int)port;
    return copy_part(text, (size_t)(host_end - text), out->host, sizeof out->host);
}

Line destination_format(const Destination *address)
{
    bool is_ipv6 = strchr(address->host, ':') != NULL;
    return line_format(is_ipv6 ? "[%s]:%d" : "%s:%d", address->host, address->port);
}
