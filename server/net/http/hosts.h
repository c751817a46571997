/* The names that this server goes by, and what a request's Host and Origin say of where it comes
 * from. No I/O. */
#ifndef RACE24_SERVER_NET_HTTP_HOSTS_H
#define RACE24_SERVER_NET_HTTP_HOSTS_H

#include "server/limits.h"
#include "server/net/http/http.h"

typedef struct {
    const char *scheme;        /* "http" or "https"; NULL if none is written */
    char name[HOST_NAME_SIZE]; /* in lower case, with no final dot; IPv6 keeps its brackets */
    int port;                  /* 0 if none is written */
} Host;

typedef struct {
    size_t count;
    Host items[HOST_NAMES_MAX];
} HostList;

enum { HOST_URL_SIZE = HOST_NAME_SIZE + sizeof "https://:65535" };

/* Reads [SCHEME://]NAME[:PORT][/], which is also the form of a Host and of an Origin. NULL is no
 * host. hosts_read_list takes several, with commas between. */
bool hosts_read(const char *text, Host *host);
bool hosts_read_list(const char *text, HostList *list);

/* False for an IP address and for localhost, which no stranger can make lead here. */
bool hosts_is_name(const Host *host);

/* Whether a request may have this Host. An empty list allows any. */
bool hosts_allow(const HostList *list, const char *host);

/* Such as "https://race24.example". With no scheme, it is plain HTTP, by default on `own_port`. */
const char *hosts_url(const Host *host, int own_port, char url[HOST_URL_SIZE]);

/* For a request from this machine: whether a proxy has passed it on for someone else. */
bool hosts_is_forwarded(const HttpRequest *request, int own_port);

/* Whether the page that made the request came from this server. Programs send no Origin. */
bool hosts_is_same_origin(const HttpRequest *request, bool forwarded);

#endif
