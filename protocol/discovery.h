/* Finding servers on a LAN. A client sends a query by UDP to the server's port number: to each
 * interface's IPv4 broadcast address, and to DISCOVERY_GROUP on each IPv6 interface. A server
 * answers the sender, and is found at the address that the reply came from.
 *
 *     query   "RACE24?"  version  nonce (8)  zeros up to DISCOVERY_BYTES
 *     reply   "RACE24!"  version  nonce (8)  server (8)  port (2)  name length (1)  name
 *
 * Numbers are big-endian. A reply holds no secret, and is never longer than a query, so a forged
 * sender gains nothing by it. Readers accept later versions and ignore further bytes. */
#ifndef RACE24_PROTOCOL_DISCOVERY_H
#define RACE24_PROTOCOL_DISCOVERY_H

#include "protocol/message.h"

enum { DISCOVERY_BYTES = 128, DISCOVERY_NAME_SIZE = 64 };

/* All nodes on the link: every IPv6 interface listens there, so a server joins no group. */
#define DISCOVERY_GROUP "ff02::1"

typedef struct {
    uint64_t nonce;  /* the query's */
    uint64_t server; /* random at each start: tells two servers from one with two addresses */
    int port;        /* TCP */
    char name[DISCOVERY_NAME_SIZE]; /* the machine's; once read, it is safe to print */
} DiscoveryReply;

/* A query is always DISCOVERY_BYTES long. */
void discovery_write_query(uint64_t nonce, uint8_t out[DISCOVERY_BYTES]);

/* Returns the length. */
size_t discovery_write_reply(const DiscoveryReply *reply, uint8_t out[DISCOVERY_BYTES]);

/* These read untrusted bytes, and give false for a datagram of any other kind. */
bool discovery_read_query(const uint8_t *bytes, size_t size, uint64_t *nonce);
bool discovery_read_reply(const uint8_t *bytes, size_t size, DiscoveryReply *reply);

#endif
