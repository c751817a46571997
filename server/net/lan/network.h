/* This machine's addresses, as the system gives them. Nothing here sends or looks up a name. */
#ifndef RACE24_SERVER_NET_LAN_NETWORK_H
#define RACE24_SERVER_NET_LAN_NETWORK_H

#include <uv.h>

#include "server/limits.h"
#include "server/net/lan/address.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in ip4;
    struct sockaddr_in6 ip6;
} Endpoint;

enum { ADDRESS_TEXT_SIZE = 46, ENDPOINT_TEXT_SIZE = 96 };

typedef struct {
    size_t count;
    char items[ADDRESSES_MAX][ADDRESS_TEXT_SIZE];
} AddressList;

/* Reads an IPv4 or IPv6 address, the latter with or without brackets, or "localhost". */
bool network_parse(const char *text, int port, Endpoint *endpoint);

Address network_address(const struct sockaddr *endpoint);
int network_port(const Endpoint *endpoint);

/* "10.0.0.5:2424" or "[fd00::5]:2424". Returns `out`. */
const char *network_join(const char *address, int port, char out[ENDPOINT_TEXT_SIZE]);

/* Where a server that is bound to `bound` can be reached, the likeliest first; at least one. */
AddressList network_list(const Endpoint *bound);

/* Whether browsers refuse to connect to the port, because it is another protocol's. */
bool network_browsers_block(int port);

/* Whether `peer` shares a network with our address `own`. */
bool network_is_neighbour(const Address *own, const Address *peer);

#endif
